/** Reads what was typed as a list of things sought, each of which a text may put in several ways. */

import { FILLER, MEASURES, stemOf } from "./english.js";
import { Vocabulary } from "./vocabulary.js";
import { wordsOf } from "./words.js";

/** @typedef {{ terms: string[], likelihood: number }} Wording A text has it if it has all of the terms. */
/** @typedef {{ stem: string, wordings: Wording[] }} Sought */

const LIKELIHOODS = { synonym: 0.7, measure: 0.5, alias: 0.35 };

/** @param {string} text */
export const stemsOf = (text) => wordsOf(text).map(stemOf);

/**
 * @param {Vocabulary} vocabulary
 * @param {string[][]} synonyms
 * @param {string[][]} namings Each entry's name, and then its aliases. An alias stands for the name anywhere.
 * @returns {(query: string) => Sought[]}
 */
export function queryReader(vocabulary, synonyms, namings = []) {
  const groups = [...synonyms, ...MEASURES].map((group, nth) => ({
    phrases: group.map(stemsOf),
    likelihood: nth < synonyms.length ? LIKELIHOODS.synonym : LIKELIHOODS.measure,
  }));
  const rewordings = [
    ...groups.flatMap(({ phrases, likelihood }) =>
      phrases.flatMap((typed) =>
        phrases.filter((terms) => terms !== typed).map((terms) => ({ typed, terms, likelihood }))
      )
    ),
    ...namings.flatMap(([name, ...aliases]) =>
      aliases.map((alias) => {
        const terms = stemsOf(name).filter((term) => !FILLER.has(term));
        const isShortFor = terms.map((term) => term[0]).join("") === alias.toLowerCase();
        return { typed: stemsOf(alias), terms, likelihood: isShortFor ? 1 : LIKELIHOODS.alias };
      })
    ),
  ].filter(({ typed, terms }) => typed.length && terms.length);
  const listed = new Set(groups.flatMap(({ phrases }) => phrases.flat()));

  return (query) => {
    const words = wordsOf(query).flatMap((word) => listed.has(stemOf(word)) ? word : vocabulary.split(word));
    const stems = words.map(stemOf);
    const sought = words.map((word, at) => {
      const guesses = [...vocabulary.guess(word, at === words.length - 1)];
      return {
        stem: stems[at],
        wordings: guesses.map(([term, likelihood]) => ({ terms: [term], likelihood })),
      };
    });
    /** Another way to put some words in a row. */
    const reword = (/** @type {number} */ at, /** @type {number} */ count, /** @type {Wording} */ wording) =>
      sought.slice(at, at + count).forEach(({ wordings }) => wordings.push(wording));

    for (const [at, word] of words.entries()) {
      const joined = word + words[at + 1];
      if (at + 1 < words.length && !FILLER.has(word) && !/\d/.test(joined) && vocabulary.has(joined)) {
        reword(at, 2, { terms: [stemOf(joined)], likelihood: 1 });
      }
      for (const { typed, ...wording } of rewordings) {
        if (typed.every((stem, nth) => stem === stems[at + nth])) reword(at, typed.length, wording);
      }
    }
    const telling = sought.filter((_, at) => !FILLER.has(words[at]));
    return telling.length ? telling : sought;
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
  const read = queryReader(vocabulary, synonyms);
  return (query) => {
    const sought = read(query);
    return held.map((terms) => sought.every((each) => likelihoodIn(each, terms)));
  };
}
