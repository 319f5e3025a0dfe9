/** Reduces text to the words that search compares, so that case, accents, punctuation and plurals do not count. */

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th" };

/** @param {string} text */
export function fold(text) {
  return text.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f'’‘ʼ`]/g, "")
    .replace(/[ßæœøłđðþ]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {string} text */
export function wordsOf(text) {
  return (fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(singular);
}

/** @param {string} word */
function singular(word) {
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=ss|sh|ch|x)es$|(?<=.[^s])s$/, "");
}

/**
 * A word with its rough stem, so that "steer", "steered" and "steering" meet. The word itself stays, since
 * half of it may be all that has been typed.
 * @param {string} word
 */
export function formsOf(word) {
  const stem = word.replace(/(?<=...)(ing|ed|e)$/, "");
  return stem === word ? [word] : [word, stem.replace(/([bdgmnprt])\1$/, "$1")];
}
