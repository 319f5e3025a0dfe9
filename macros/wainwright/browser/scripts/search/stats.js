/** Finds the stats that a query names. */

import { stemOf, STOP_WORDS } from "./english.js";
import { wordsOf } from "./words.js";

/** @import {Token} from "./query.js" */

export const isNumber = (/** @type {Token} */ { stem }) => /^[\d./]+$/.test(stem);
const isInBook = (/** @type {Token} */ { stem, expansions }) =>
  expansions.some(({ terms }) => terms[0] === stem);

/**
 * A stat goes by its field's key, its label, the label's initials or, if no stat has that name, one of its words.
 * @param {[key: string, label: string][]} fields
 * @returns {Map<string, string[]>} For the terms of each name, the labels that it may stand for.
 */
export function labelsByName(fields) {
  const termsOf = (/** @type {string} */ text) =>
    wordsOf(text).filter((word) => !STOP_WORDS.has(word)).map(stemOf);
  /** @type {Map<string, string[]>[]} */
  const [whole, partial] = [new Map(), new Map()];
  for (const [key, label] of fields) {
    const [terms, words] = [termsOf(label), wordsOf(label)];
    const initials = words.length > 1 ? stemOf(words.map((word) => word[0]).join("")) : "";
    for (const name of [termsOf(key).join(" "), terms.join(" "), initials].filter(Boolean)) {
      whole.set(name, [...whole.get(name) ?? [], label]);
    }
    for (const term of terms) partial.set(term, [...partial.get(term) ?? [], label]);
  }
  return new Map([...partial, ...whole]);
}

/**
 * The stat that is named beside a token, as in "cr 5" or "3rd level".
 * @param {Token[]} tokens
 * @param {number} at
 * @param {Map<string, string[]>} labelsOf
 * @returns {{ labels: string[], name: Token[] }[]} The likeliest is first.
 */
export function statsBeside(tokens, at, labelsOf) {
  // Where the name may start and end, counted from the token.
  return [[-3, 0], [-2, 0], [-1, 0], [1, 3], [1, 2], [-2, -1]].flatMap(([start, end]) => {
    const name = tokens.slice(Math.max(at + start, 0), Math.max(at + end, 0));
    // Words that the book lacks may spell out a key, as "challenge rating" does "cr".
    const isSpelledOut = name.length > 1 && !name.every(isInBook);
    const labels = labelsOf.get(name.map(({ stem }) => stem).join(" ")) ??
      (isSpelledOut && labelsOf.get(name.map(({ word }) => word[0]).join("")));
    return labels ? { labels, name } : [];
  });
}

/**
 * Each stat that is asked for by its value.
 * @param {Token[]} tokens
 * @param {Map<string, string[]>} labelsOf
 */
export function statsIn(tokens, labelsOf) {
  return tokens.flatMap((number, at) => {
    const [stat] = isNumber(number) ? statsBeside(tokens, at, labelsOf) : [];
    return stat ? { labels: stat.labels, value: number.stem, tokens: [...stat.name, number] } : [];
  });
}
