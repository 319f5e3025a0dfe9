/** Reads a query against a book: its clues, the systems that it names, and what sort of answer it wants. */

import { FILLER, FORMS, KIND_ASKED, stemOf, WANTS, WEAK } from "./english.js";
import { systemTerms } from "./narrowing.js";
import { queryReader, rewordingsFrom } from "./query.js";
import { TextIndex } from "./text-index.js";
import { THESAURUS } from "./thesaurus.js";
import { CLUES } from "./weights.js";
import { fold, wordsOf } from "./words.js";

/**
 * @typedef {object} Worth
 * @property {boolean} isSystem It names a system.
 * @property {number} importance
 * @property {number} weight Its importance times its rarity.
 */
/** @typedef {import("./query.js").Sought & import("./text-index.js").Found & Worth} Clue */

/** How many clues a question usually has. About as many of its words are filler. */
const USUAL_CLUES = 4;

/**
 * @param {import("./places.js").Place[]} places
 * @param {import("./deck.js").Pages} pages
 * @returns {(query: string) => Question}
 */
export function questionReader(places, { synonyms, systems }) {
  const index = new TextIndex(places);
  const namings = places.filter(({ type }) => type === "entry").map(({ names }) => names);
  const read = queryReader(index.vocabulary, rewordingsFrom(synonyms, namings, THESAURUS));
  const meanings = systemTerms(places, systems);
  return (query) => new Question(fold(query), read(query), index, meanings);
}

export class Question {
  /**
   * @param {string} query Folded.
   * @param {import("./query.js").Sought[]} sought
   * @param {TextIndex} index
   * @param {ReturnType<systemTerms>} meanings
   */
  constructor(query, sought, index, meanings) {
    this.index = index;
    this.meanings = meanings;
    const distinct = [...new Map(sought.map((each) => [each.stem, each])).values()];
    const share = (USUAL_CLUES / distinct.length) ** CLUES.sharing;
    /** @type {Clue[]} */
    this.clues = distinct.map(({ word, stem, wordings }) => {
      const each = { word, stem, wordings: wordings.filter(({ terms }) => index.postingsOf(terms).length) };
      const [found, importance] = [index.find(each), share * (WEAK.has(stem) ? CLUES.weak : 1)];
      const isSystem = meanings.has(stem);
      return { ...each, ...found, isSystem, importance, weight: importance * found.rarity };
    });
    /** The clues that say what is asked, and not where. */
    this.asked = this.clues.filter(({ isSystem }) => !isSystem);
    const wordings = this.clues.flatMap((clue) => clue.wordings).sort((a, b) => a.likelihood - b.likelihood);
    /** Each term that a clue may stand for, with how likely it is meant. */
    this.terms = new Map(
      wordings.flatMap(({ terms, likelihood }) => terms.map((term) => [term, likelihood])),
    );
    /** @type {Map<string, number>} Each system that a clue stands for, with how likely it is meant. */
    this.systems = new Map(
      this.clues.flatMap(({ stem }) => {
        const degrees = [...meanings.get(stem) ?? []];
        const most = Math.max(...degrees.map(([, degree]) => degree));
        return degrees.map(([id, degree]) => /** @type {const} */ ([id, degree / most]));
      }).sort((a, b) => a[1] - b[1]),
    );
    const words = wordsOf(query);
    this.pairs = words.slice(1).map((next, at) => [words[at], next])
      .filter(([one, next]) => FILLER.has(one) !== FILLER.has(next)).map((pair) => pair.map(stemOf));
    /** Above 0 if it is longer than usual. */
    this.wordiness = Math.log((1 + words.length) / (2 * USUAL_CLUES));
    this.forms = FORMS.filter(({ question }) => question.test(query));
    this.kinds = query.match(KIND_ASKED)?.flatMap(wordsOf).map(stemOf) ?? [];
    this.wants = {
      verdict: WANTS.verdict.test(query),
      finePoint: WANTS.finePoint.test(query),
      overview: WANTS.overview.test(query),
      sum: WANTS.sum.test(query),
      figure: WANTS.figure.test(query) || distinct.length < USUAL_CLUES,
    };
  }
}
