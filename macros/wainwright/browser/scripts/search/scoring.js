/** Scores places by the words of a query. */

import { FILLER, stemOf } from "./english.js";
import { likelihoodIn } from "./query.js";
import { wordsOf } from "./words.js";

/**
 * @typedef {import("./query.js").Sought & { weight: number, strengths: Float32Array }} Clue Something sought,
 * with how much it tells, and its strength in each place.
 */

/** How much a ruling or a section has of what its entry says. */
export const INHERITED = 0.9;
/** How much a place has of what any other part of its entry says. */
const SHARED = 0.5;
/** At this strength, a place fully covers a clue. */
const ENOUGH = 0.3;

/**
 * A place that covers every clue beats one that is strong on a few.
 * @param {Clue[]} clues
 * @param {number[]} entries For each place, the number of its entry, or else its own.
 */
export function scoresFor(clues, entries) {
  const [scores, covered] = [new Float32Array(entries.length), new Float32Array(entries.length)];
  const total = clues.reduce((sum, { weight }) => sum + weight, 0);
  for (const { weight, strengths } of clues) {
    const inEntry = new Float32Array(entries.length);
    entries.forEach((entry, nth) => inEntry[entry] = Math.max(inEntry[entry], strengths[nth]));
    entries.forEach((entry, nth) => {
      const strength = Math.max(strengths[nth], SHARED * inEntry[entry], INHERITED * strengths[entry]);
      scores[nth] += weight * strength;
      covered[nth] += weight * Math.min(strength / ENOUGH, 1);
    });
  }
  return scores.map((score, nth) =>
    clues.some(({ strengths }) => strengths[nth]) ? score * (covered[nth] / total) ** 1.5 : 0
  );
}

/**
 * The weight of the clues that spell out one of the names in full, or 0.
 * @param {string[]} names
 * @param {Clue[]} clues
 * @param {Map<string, unknown>} optional Terms that the query may leave out.
 */
export function wholeNameWeight(names, clues, optional) {
  const weights = names.map((name) => {
    const terms = new Set(wordsOf(name).filter((word) => !FILLER.has(word)).map(stemOf));
    const found = clues.filter((clue) => likelihoodIn(clue, terms));
    const covered = termsOf(found);
    const isWhole = [...terms].every((term) => covered.has(term) || optional.has(term));
    return isWhole ? found.reduce((sum, clue) => sum + clue.weight * likelihoodIn(clue, terms), 0) : 0;
  });
  return Math.max(0, ...weights);
}

/** @param {Clue[]} clues */
export function termsOf(clues) {
  return new Set(clues.flatMap(({ wordings }) => wordings.flatMap(({ terms }) => terms)));
}
