/**
 * Every word that a reader sees or hears goes through these. A message is one string in double quotes, since the
 * linker, in `bundles.py`, puts the book's own words in its place. Given a variable, they only fill it in.
 */

/** @param {Record<string, unknown>} values For the message's `{named}` placeholders. */
export function tr(/** @type {string} */ message, values = {}) {
  return trParts(message, values).join("");
}

/**
 * For a sentence with elements in it.
 * @template Value
 * @param {Record<string, Value>} values
 */
export function trParts(/** @type {string} */ message, values) {
  return message.split(/\{(\w+)\}/).map((part, index) => index % 2 ? values[part] : part);
}

/**
 * @param {string | Record<string, string>} one The linker may put in a language, and a text for each of its forms.
 * @param {string} other
 * @param {number} count
 */
export function trn(one, other, count, values = {}) {
  const text = typeof one === "string"
    ? count === 1 && one
    : one[new Intl.PluralRules(one.language).select(count)];
  return tr(text || other, { count, ...values });
}
