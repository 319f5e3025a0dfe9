/** Writes the query of an address so that it survives being pasted into a sentence. */

/**
 * Slashes and commas stay readable. A final full stop or comma is escaped, or it would pass for the sentence's.
 * @param {string[][]} pairs
 */
export function queryOf(pairs) {
  const query = `${new URLSearchParams(pairs)}`.replaceAll("%2F", "/").replaceAll("%2C", ",");
  return query.replace(/\.$/, "%2E").replace(/,$/, "%2C");
}

/**
 * Without the punctuation that a sentence has left on its end.
 * @param {string} query
 */
export function withoutSentenceEnd(query) {
  return query.replace(/[.,;:!?)\]]+$/, "");
}
