/** Reads numbers with what `wordsOf` drops from them: a sign, a comparison, or the other end of a range. */

import { COMPARISONS, DECIMAL, normalize, stemOf } from "./english.js";

/** @typedef {(low: number, high: number) => boolean} Test Whether a number, or any in a range, is wanted. */

/** It is no part of dice, such as 2d6. */
const NUMBER = String.raw`[-+]?(?:\d+(?:,\d{3}|[/.]\d+)*|\.\d+)(?!d?\d|[/.]\d)`;
/** What may stand before a number. It takes a hyphen that follows a word or a number, which is no sign. */
const GAP = String.raw`^|[^\p{L}\d./]`;
const IN_TEXT = new RegExp(String.raw`(?:(\p{L}+)[ :(]+|${GAP})(${NUMBER})`, "gu");
const anyOf = (/** @type {object} */ words) => Object.keys(words).join("|") || "(?!)";
const BEFORE = String.raw`[<>]=?|[≤≥]|\b(?:${anyOf(COMPARISONS.before)})`;
const AFTER = String.raw`\+(?!\d)| (?:${anyOf(COMPARISONS.after)})\b`;
const IN_QUERY = new RegExp(`(?:(${BEFORE}) ?|${GAP})(${NUMBER})(?:-(${NUMBER})|(${AFTER}))?`, "gu");
/** @type {Record<string, string>} */
const SIGNS = { ...COMPARISONS.before, ...COMPARISONS.after, "≤": "<=", "≥": ">=", "+": ">=" };

/**
 * @param {string} text
 * @returns {{ lead: string, value: number }[]} Each with the term just before it, as "fly" is in "fly 30 ft.".
 */
export function numbersIn(text) {
  return [...plain(text).matchAll(IN_TEXT)].map(([, word, number]) => ({
    lead: word ? stemOf(word) : "",
    value: valueOf(number),
  }));
}

/**
 * @param {string} query
 * @returns {{ bare: string, testOf: (stem: string) => Test }} The query with each number on its own, as "cr 2"
 * is of "cr under 2". Ask for the numbers' tests in their order.
 */
export function readComparisons(query) {
  /** @type {[digits: string, test: Test][]} */
  const tests = [];
  const bare = plain(query).replace(IN_QUERY, (_, before = "", number, last = number, after = "") => {
    const digits = number.replace(/^[-+]|,/g, "").replace(/^\./, "0.");
    const sign = before || after.trim();
    tests.push([digits, comparison(SIGNS[sign] ?? sign, valueOf(number), valueOf(last))]);
    // What follows a number may be its own ending, as in "3rd".
    return ` ${digits.replace(".", DECIMAL)}`;
  });
  return {
    bare,
    testOf(stem) {
      const at = tests.findIndex(([digits]) => digits === stem);
      return at < 0 ? comparison("", valueOf(stem), valueOf(stem)) : tests.splice(at, 1)[0][1];
    },
  };
}

/** @type {(sign: string, first: number, last: number) => Test} */
const comparison = (sign, first, last) => (low, high) => {
  if (sign === "<") return low < first;
  if (sign === ">") return high > last;
  return (sign === ">=" || low <= last) && (sign === "<=" || high >= first);
};

const plain = (/** @type {string} */ text) => normalize(text).replaceAll("⁄", "/");

function valueOf(/** @type {string} */ number) {
  const [top, bottom = 1] = number.replaceAll(",", "").split("/").map(Number);
  return top / bottom;
}
