/** Splits a query into tokens, and expands each into the terms of the book that it may stand for. */

import { respelled, stemOf, STOP_WORDS } from "./english.js";
import { memoize } from "./memoize.js";
import { EXPANSIONS } from "./weights.js";
import { wordsOf } from "./words.js";

/** @import {Vocabulary} from "./vocabulary.js" */
/**
 * @typedef {object} Expansion
 * @property {string[]} terms A word, or several in a row.
 * @property {number} likelihood
 * @property {boolean} [isSynonym] It is another way to write or say the word, and no guess from its letters.
 */
/** @typedef {{ word: string, stem: string, expansions: Expansion[] }} Token A word of the query. */
/** @typedef {[typed: string[], meant: string[], likelihood: number, isEnglish?: boolean]} SynonymRule */

/** @param {string} text */
export const stemsOf = (text) => wordsOf(text).map(stemOf);

/**
 * @param {string[][]} synonyms
 * @param {string[][]} entryNames Each entry's name, and then its aliases. An alias stands for the name anywhere.
 * @param {string[]} thesaurus
 * @returns {SynonymRule[]} Any of the phrases typed may stand for any of those meant.
 */
export function synonymRules(synonyms, entryNames = [], thesaurus = []) {
  /** @type {SynonymRule[]} */
  const rules = synonyms.map((group) => [group, group, EXPANSIONS.synonym]);
  for (const [name, ...aliases] of entryNames) {
    for (const alias of aliases) {
      const initials = wordsOf(name).map((word) => STOP_WORDS.has(word) ? "" : word[0]).join("");
      rules.push([[alias], [name], initials === alias.toLowerCase() ? 1 : EXPANSIONS.alias]);
    }
  }
  for (const line of thesaurus) {
    const [groups, relatedWords] = line.split(": ");
    const related = relatedWords?.split(" ") ?? [];
    for (const similar of groups.split(", ").map((group) => group.split(" "))) {
      rules.push([similar, similar, EXPANSIONS.similar, true], [similar, related, EXPANSIONS.related, true]);
    }
  }
  return rules;
}

/**
 * @param {Vocabulary} vocabulary
 * @param {SynonymRule[]} rules
 * @returns {(query: string) => Token[]}
 */
export function queryParser(vocabulary, rules) {
  /** @type {Map<string, { typed: string[], rule: SynonymRule }[]>} */
  const byFirstStem = new Map();
  // A line of the thesaurus gives two rules for the same phrases.
  const stemsOfEach = memoize((/** @type {string[]} */ phrases) => phrases.map(stemsOf));
  for (const rule of rules) {
    for (const typed of stemsOfEach(rule[0])) {
      if (!byFirstStem.has(typed[0])) byFirstStem.set(typed[0], []);
      byFirstStem.get(typed[0])?.push({ typed, rule });
    }
  }
  const isListed = (/** @type {string} */ word) => byFirstStem.has(stemOf(word));
  const guessWhole = memoize((/** @type {string} */ word) => vocabulary.guess(word, false, isListed(word)));

  return (query) => {
    const words = wordsOf(query).flatMap((word) =>
      isListed(word) ? word : vocabulary.split(respelled(word, vocabulary))
    );
    const stems = words.map(stemOf);
    /** @type {Token[]} */
    const tokens = words.map((word, at) => {
      const guesses = at < words.length - 1 ? guessWhole(word) : vocabulary.guess(word, true, isListed(word));
      const expansions = [...guesses].map(([term, likelihood]) => ({ terms: [term], likelihood }));
      return { word, stem: stems[at], expansions };
    });
    const isKept = words.map((word) => !STOP_WORDS.has(word));

    for (const [at, word] of words.entries()) {
      // Two words may be one in the book, as "great sword" is.
      const joined = word + words[at + 1];
      if (at + 1 < words.length && !STOP_WORDS.has(word) && !/\d/.test(joined) && vocabulary.has(joined)) {
        for (const each of tokens.slice(at, at + 2)) {
          each.expansions.push({ terms: [stemOf(joined)], likelihood: 1, isSynonym: true });
        }
      }
      for (const { typed, rule: [, meant, usual, isEnglish] } of byFirstStem.get(stems[at]) ?? []) {
        if (typed.some((stem, nth) => stem !== stems[at + nth])) continue;
        const isInBook = isEnglish && typed.length === 1 && vocabulary.has(word);
        // The thesaurus counts for less if the book has the typed word itself, and least in a short query.
        const likelihood = usual * (isInBook ? EXPANSIONS.whenInBook ** (1 + 4 / words.length ** 2) : 1);
        const expansions = meant.map(stemsOf)
          .filter((terms) => terms.length && terms.every((term) => vocabulary.terms.has(term)))
          .map((terms) => ({ terms, likelihood, isSynonym: true }));
        for (const each of tokens.slice(at, at + typed.length)) each.expansions.push(...expansions);
        // Stop words are kept if together they are a phrase with a meaning, such as "how much is".
        if (typed.length > 1 && !isKept.slice(at, at + typed.length).includes(true)) {
          [isKept[at], tokens[at].expansions] = [true, expansions];
        }
      }
    }
    return isKept.includes(true) ? tokens.filter((_, at) => isKept[at]) : tokens;
  };
}

/**
 * How likely it is that the terms hold what the token means, from 0 to 1.
 * @param {Token} token
 * @param {Set<string>} terms
 */
export function likelihoodIn({ expansions }, terms) {
  let best = 0;
  for (const expansion of expansions) {
    if (expansion.likelihood > best && expansion.terms.every((term) => terms.has(term))) {
      best = expansion.likelihood;
    }
  }
  return best;
}
