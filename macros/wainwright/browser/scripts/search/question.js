/** Reads a query against a book: its keywords, and the systems and stats that it names. */

import { ASKS_FOR, COMMON_WORDS, FORMS, normalize, stemOf, STOP_WORDS } from "./english.js";
import { queryParser, stemsOf, synonymRules } from "./query.js";
import { labelsByName, statsIn } from "./stats.js";
import { TextIndex } from "./text-index.js";
import { KEYWORDS } from "./weights.js";
import { wordsOf } from "./words.js";

/** @import {Doc, IndexFile} from "./documents.js" */
/** @import {Token} from "./query.js" */
/** @import {Matches} from "./text-index.js" */
/**
 * @typedef {object} Weighting
 * @property {boolean} isSystem It names a system.
 * @property {number} importance
 * @property {number} weight Its importance times its rarity.
 */
/** @typedef {Token & Matches & Weighting} Keyword */
/** @typedef {ReturnType<ReturnType<typeof questionReader>>} Question */

/** How many keywords a question usually has. About as many of its words are stop words. */
const USUAL_KEYWORDS = 4;
/** How strongly a word points to a system, when it names only one of the system's things. */
const BY_EXAMPLE = 0.6;

/**
 * @param {Doc[]} docs
 * @param {IndexFile} file
 */
export function questionReader(docs, file) {
  const index = new TextIndex(docs);
  const entryNames = docs.filter(({ type }) => type === "entry").map(({ names }) => names);
  const parse = queryParser(index.vocabulary, synonymRules(file.synonyms, entryNames, file.thesaurus));
  const systemTerms = termsForSystems(docs, file.systems);
  const labels = labelsByName(file.fields);

  return (/** @type {string} */ typed) => {
    const [query, words] = [normalize(typed), wordsOf(typed)];
    const tokens = [...new Map(parse(typed).map((token) => [token.stem, token])).values()];
    const share = (USUAL_KEYWORDS / tokens.length) ** KEYWORDS.sharing;
    /** @type {Keyword[]} */
    const keywords = tokens.map(({ word, stem, expansions }) => {
      const token = {
        word,
        stem,
        expansions: expansions.filter(({ terms }) => index.postingsOf(terms).length),
      };
      const [matches, importance] = [
        index.find(token),
        share * (COMMON_WORDS.has(stem) ? KEYWORDS.common : 1),
      ];
      const isSystem = systemTerms.has(stem);
      return { ...token, ...matches, isSystem, importance, weight: importance * matches.rarity };
    });
    const expansions = keywords.flatMap((keyword) => keyword.expansions);
    return {
      index,
      systemTerms,
      keywords,
      /** The keywords that name no system. */
      subject: keywords.filter(({ isSystem }) => !isSystem),
      /** Each term that a keyword may stand for, with how likely it is meant. */
      terms: greatestOf(
        expansions.flatMap(({ terms, likelihood }) =>
          terms.map((term) => ({ key: term, value: likelihood }))
        ),
      ),
      /** Each system that a keyword points to, with how likely it is meant. */
      systems: greatestOf(keywords.flatMap(({ stem }) => {
        const degrees = [...systemTerms.get(stem) ?? []];
        const most = Math.max(...degrees.map(([, degree]) => degree));
        return degrees.map(([id, degree]) => ({ key: id, value: degree / most }));
      })),
      stats: statsIn(keywords, labels),
      /** Each keyword with the stop word before or after it. */
      pairs: words.slice(1).map((next, at) => [words[at], next])
        .filter(([one, next]) => STOP_WORDS.has(one) !== STOP_WORDS.has(next)).map((pair) =>
          pair.map(stemOf)
        ),
      forms: FORMS.filter(({ question }) => question.test(query)),
      /** Above 0 if the query is longer than usual. */
      wordiness: Math.log((1 + words.length) / (2 * USUAL_KEYWORDS)),
      wants: {
        yesOrNo: ASKS_FOR.yesOrNo.test(query),
        edgeCase: ASKS_FOR.edgeCase.test(query),
        /** A short query may be just a name and a stat. */
        stat: ASKS_FOR.number.test(query) || tokens.length < USUAL_KEYWORDS,
      },
    };
  };
}

/** Of the numbers given for each key, keeps the greatest. */
function greatestOf(/** @type {{ key: string, value: number }[]} */ pairs) {
  return new Map(pairs.sort((a, b) => a.value - b.value).map(({ key, value }) => [key, value]));
}

/**
 * The words of a system's name point to it. So does any entry of the kind that it is named for: a cart is a
 * vehicle, so "cart" points to Land vehicles.
 * @param {Doc[]} docs
 * @param {IndexFile["systems"]} systems
 * @returns {Map<string, Map<string, number>>} For a term, how strongly it points to each system.
 */
function termsForSystems(docs, systems) {
  const degrees = new Map();
  if (Object.keys(systems).length < 2) return degrees;
  const add = (/** @type {string} */ term, /** @type {string} */ system, /** @type {number} */ degree) =>
    degrees.set(term, (degrees.get(term) ?? new Map()).set(system, degree));
  const titles = new Map(Object.entries(systems).map(([id, names]) => [id, stemsOf(names.join(" "))]));
  for (const { type, record, system, names } of docs) {
    if (type !== "entry" || !titles.get(system)?.includes(stemsOf(record.kind).join(" "))) continue;
    for (const terms of names.map(stemsOf)) if (terms.length === 1) add(terms[0], system, BY_EXAMPLE);
  }
  for (const [system, terms] of titles) for (const term of terms) add(term, system, 1);
  return degrees;
}
