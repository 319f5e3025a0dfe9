/** Text without its case, accents and apostrophes. */

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th" };

/** @param {string} text */
export function fold(text) {
  return text.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f'’‘ʼ`]/g, "")
    .replace(/[ßæœøłđðþ]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}
