/** Writes the query of an address so that it survives being pasted into a sentence. */

/**
 * Slashes and commas stay readable. If the last value ends as a sentence might, a `&` after it keeps it whole.
 * @param {string[][]} pairs
 */
export function queryOf(pairs) {
  const query = `${new URLSearchParams(pairs)}`.replaceAll("%2F", "/").replaceAll("%2C", ",");
  return withoutSentenceEnd(query) === query ? query : `${query}&`;
}

/**
 * Without the punctuation that a sentence has left on its end. A browser has escaped these: » ’ ” …
 * Any program ends a link before " or >, so one of those that arrives belongs to the last value.
 * @param {string} query
 */
export function withoutSentenceEnd(query) {
  return query.replace(/([.,;:!?)\]*]|%C2%BB|%E2%80%9[9D]|%E2%80%A6)+$/, "");
}
