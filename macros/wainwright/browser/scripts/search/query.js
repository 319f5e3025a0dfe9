/** Reads what was typed as a list of things sought, each of which a text may put in several ways. */

import { FILLER, stemOf } from "./english.js";
import { remembering } from "./remembering.js";
import { Vocabulary } from "./vocabulary.js";
import { REWORDINGS } from "./weights.js";
import { wordsOf } from "./words.js";

/** @typedef {{ terms: string[], likelihood: number }} Wording A word, or several in a row. */
/** @typedef {{ word: string, stem: string, wordings: Wording[] }} Sought */
/** @typedef {[typed: string[], meant: string[], likelihood: number, isEnglish?: boolean]} Rewording */

/** @param {string} text */
export const stemsOf = (text) => wordsOf(text).map(stemOf);

/**
 * @param {string[][]} synonyms
 * @param {string[][]} namings Each entry's name, and then its aliases. An alias stands for the name anywhere.
 * @param {string} thesaurus
 * @returns {Rewording[]} Any of the phrases typed may stand for any of those meant.
 */
export function rewordingsFrom(synonyms, namings = [], thesaurus = "") {
  /** @type {Rewording[]} */
  const rewordings = synonyms.map((group) => [group, group, REWORDINGS.synonym]);
  for (const [name, ...aliases] of namings) {
    for (const alias of aliases) {
      const initials = wordsOf(name).map((word) => FILLER.has(word) ? "" : word[0]).join("");
      rewordings.push([[alias], [name], initials === alias.toLowerCase() ? 1 : REWORDINGS.alias]);
    }
  }
  for (const line of thesaurus.split("\n")) {
    const [groups, hints] = line.split(": ");
    const hinted = hints?.split(" ") ?? [];
    for (const alike of groups.split(", ").map((group) => group.split(" "))) {
      rewordings.push([alike, alike, REWORDINGS.alike, true], [alike, hinted, REWORDINGS.hinted, true]);
    }
  }
  return rewordings;
}

/**
 * @param {Vocabulary} vocabulary
 * @param {Rewording[]} rewordings
 * @returns {(query: string) => Sought[]}
 */
export function queryReader(vocabulary, rewordings) {
  /** @type {Map<string, { typed: string[], rewording: Rewording }[]>} */
  const byFirstStem = new Map();
  // A line of the thesaurus gives two rewordings of the same phrases.
  const stemsOfEach = remembering((/** @type {string[]} */ phrases) => phrases.map(stemsOf));
  for (const rewording of rewordings) {
    for (const typed of stemsOfEach(rewording[0])) {
      if (!byFirstStem.has(typed[0])) byFirstStem.set(typed[0], []);
      byFirstStem.get(typed[0])?.push({ typed, rewording });
    }
  }
  const isListed = (/** @type {string} */ word) => byFirstStem.has(stemOf(word));
  const guessWhole = remembering((/** @type {string} */ word) =>
    vocabulary.guess(word, false, isListed(word))
  );

  return (query) => {
    const words = wordsOf(query).flatMap((word) => isListed(word) ? word : vocabulary.split(word));
    const stems = words.map(stemOf);
    /** @type {Sought[]} */
    const sought = words.map((word, at) => {
      const guesses = at < words.length - 1 ? guessWhole(word) : vocabulary.guess(word, true, isListed(word));
      const wordings = [...guesses].map(([term, likelihood]) => ({ terms: [term], likelihood }));
      return { word, stem: stems[at], wordings };
    });
    const isTelling = words.map((word) => !FILLER.has(word));

    for (const [at, word] of words.entries()) {
      const joined = word + words[at + 1];
      if (at + 1 < words.length && !FILLER.has(word) && !/\d/.test(joined) && vocabulary.has(joined)) {
        for (const each of sought.slice(at, at + 2)) {
          each.wordings.push({ terms: [stemOf(joined)], likelihood: 1 });
        }
      }
      for (const { typed, rewording: [, meant, usual, isEnglish] } of byFirstStem.get(stems[at]) ?? []) {
        if (typed.some((stem, nth) => stem !== stems[at + nth])) continue;
        const isNeedless = isEnglish && typed.length === 1 && vocabulary.has(word);
        // One who types a word or two means those very words.
        const likelihood = usual * (isNeedless ? REWORDINGS.needless ** (1 + 4 / words.length ** 2) : 1);
        const wordings = meant.map(stemsOf)
          .filter((terms) => terms.length && terms.every((term) => vocabulary.terms.has(term)))
          .map((terms) => ({ terms, likelihood }));
        for (const each of sought.slice(at, at + typed.length)) each.wordings.push(...wordings);
        // A phrase may tell what none of its words does, as in "how much is".
        if (typed.length > 1 && !isTelling.slice(at, at + typed.length).includes(true)) {
          [isTelling[at], sought[at].wordings] = [true, wordings];
        }
      }
    }
    return isTelling.includes(true) ? sought.filter((_, at) => isTelling[at]) : sought;
  };
}

/**
 * How well some terms give what is sought, from 0 to 1.
 * @param {Sought} sought
 * @param {Set<string>} terms
 */
export function likelihoodIn({ wordings }, terms) {
  let best = 0;
  for (const wording of wordings) {
    if (wording.likelihood > best && wording.terms.every((term) => terms.has(term))) {
      best = wording.likelihood;
    }
  }
  return best;
}

/**
 * @param {string[]} texts
 * @param {string[][]} synonyms
 * @returns {(query: string) => boolean[]} Whether each text has all that is sought.
 */
export function createFilter(texts, synonyms) {
  const vocabulary = new Vocabulary();
  const held = texts.map((text) => new Set(vocabulary.add(text)));
  const read = queryReader(vocabulary, rewordingsFrom(synonyms));
  return (query) => {
    const sought = read(query);
    return held.map((terms) => sought.every((each) => likelihoodIn(each, terms)));
  };
}
