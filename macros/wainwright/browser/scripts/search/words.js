/** Reduces text to the words that search compares, so that case, accents and punctuation do not count. */

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th" };
const WORD = /\d+(?:[/.]\d+)+|[\p{L}\p{M}\p{N}]+/gu;
/** Runs of the scripts in which no space need part one word from the next. */
export const UNSPACED =
  /([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\u30fc\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+)/u;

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

/**
 * "1/2" and "1,500" are one word each. Unspaced text, such as Japanese, is cut into overlapping pairs of
 * characters, which finds any word in it with no dictionary.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const words = fold(text).replace(/(\d),(?=\d{3})/g, "$1").replaceAll("⁄", "/").match(WORD) ?? [];
  if (!UNSPACED.test(text)) return words;
  return words.flatMap((word) =>
    word.split(UNSPACED).flatMap((run, nth) => nth % 2 ? pairsIn(run) : run || [])
  );
}

/** @param {string} run */
function pairsIn(run) {
  const characters = [...run];
  return characters.length > 1 ? characters.slice(1).map((next, at) => characters[at] + next) : [run];
}
