/** Reduces text to the words that search compares, so that case and punctuation do not count. */

import { normalize } from "./english.js";

const WORD = /\d+(?:[/.]\d+)+|[\p{L}\p{M}\p{N}]+/gu;
/** Runs of the scripts in which no space need part one word from the next. */
export const UNSPACED =
  /([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\u30fc\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+)/u;

/**
 * "1/2" and "1,500" are one word each. Unspaced text, such as Japanese, is cut into overlapping pairs of
 * characters, which finds any word in it with no dictionary.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const words = normalize(text).replace(/(\d),(?=\d{3})/g, "$1").replaceAll("⁄", "/").match(WORD) ?? [];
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
