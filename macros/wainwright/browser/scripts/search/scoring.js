/** Measures the signs that a place answers a query. Its score is their sum, each times its weight. */

import { FILLER, FORMS, HOW_MUCH, stemOf, WEAK, YES_OR_NO } from "./english.js";
import { systemTerms } from "./narrowing.js";
import { likelihoodIn, queryReader, rewordingsFrom } from "./query.js";
import { quoteFrom } from "./quoting.js";
import { remembering } from "./remembering.js";
import { TextIndex } from "./text-index.js";
import { THESAURUS } from "./thesaurus.js";
import { CLUES, SIGNS } from "./weights.js";
import { fold, wordsOf } from "./words.js";

/** @import {Place} from "./places.js" */
/**
 * @typedef {object} Worth
 * @property {boolean} isSystem It names a system.
 * @property {number} importance
 * @property {number} weight Its importance times its rarity.
 */
/** @typedef {import("./query.js").Sought & import("./text-index.js").Found & Worth} Clue */
/** @typedef {Partial<Record<keyof SIGNS, number | boolean>>} Signs `weights.js` says what each one is. */

/** How many clues a question usually has. */
const USUAL_CLUES = 4;
/** A place that lacks a clue counts as having this much of it. */
const TRACE = 0.05;
/** A text of no more words than this is short. */
const FEW_WORDS = 15;

/** @param {Signs} signs */
export function scoreOf(signs) {
  const names = /** @type {(keyof SIGNS)[]} */ (Object.keys(signs));
  return sumOf(names, (name) => SIGNS[name] * Number(signs[name]));
}

/**
 * @param {Place[]} places
 * @param {import("./deck.js").Pages} pages
 * @returns {(query: string) => Question}
 */
export function questionReader(places, { synonyms, systems }) {
  const index = new TextIndex(places);
  const namings = places.filter(({ type }) => type === "entry").map(({ names }) => names);
  const read = queryReader(index.vocabulary, rewordingsFrom(synonyms, namings, THESAURUS));
  const meanings = systemTerms(places, systems);
  return (query) => new Question(query, read(query), index, meanings);
}

class Question {
  /**
   * @param {string} query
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
    this.clues = distinct.map(({ stem, wordings }) => {
      const each = { stem, wordings: wordings.filter(({ terms }) => index.postingsOf(terms).length) };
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
    this.forms = FORMS.filter(({ question }) => question.test(fold(query)));
    this.wantsVerdict = YES_OR_NO.test(fold(query));
    this.wantsFigure = HOW_MUCH.test(fold(query)) || distinct.length < USUAL_CLUES;
  }

  /**
   * The signs that are quick to see.
   * @param {number} nth
   * @returns {Signs}
   */
  glanceAt(nth) {
    const { type, card, system } = this.index.places[nth];
    return {
      words: sumOf(this.clues, ({ importance, strengths }) => importance * strengths[nth]),
      breadth: sumOf(this.asked, ({ weight, strengths }) => weight * Math.log(1 + strengths[nth] / TRACE)),
      page: sumOf(this.asked, ({ weight, byPage }) => weight * (byPage.get(this.index.pages[nth]) ?? 0)),
      topic: sumOf(this.asked, ({ bySystem }) => bySystem.get(system) ?? 0),
      noSystem: !system && type !== "aside" && this.meanings.size > 0,
      systemNamed: this.clues.some(({ stem }) => this.meanings.get(stem)?.get(system) === 1),
      hasFigures: Boolean(card.figures),
      system: this.systems.get(system) ?? 0,
      length: Math.log(2 + this.index.lengths[nth] / FEW_WORDS),
      tool: type === "tool",
      bare: card.type === "page" && this.index.lengths[nth] < FEW_WORDS,
      verdict: type === "ruling" && this.wantsVerdict,
    };
  }

  /**
   * All the signs, and the line that best answers.
   * @param {number} nth
   * @param {string[]} labels Of the stats that were asked for by value.
   */
  study(nth, labels) {
    const { clues, index } = this;
    const place = index.places[nth];
    const { names, parent, card, type } = place;
    const { quote, together } = quoteFrom(place, clues, index, labels);
    const { heads, cells = [], links, isStats } = quote?.line ?? {};
    const isNamedRow = heads && !isStats && (!links || type === "tool");
    const ownNames = card.type === "page" ? [] : names;
    /** @type {Signs} */
    const signs = {
      ...this.glanceAt(nth),
      name: this.naming(ownNames.slice(0, 1)),
      anyName: this.naming(isNamedRow ? [...ownNames, cells[0]] : ownNames),
      parentName: this.naming(parent?.names ?? []),
      figure: this.wantsFigure && this.askingForFigure(place),
      sentence: together,
      verbatim: sumOf(clues, ({ stem, weight }) => index.says(nth, [stem]) ? weight : 0),
      pairs: this.pairs.filter((pair) => index.says(nth, pair)).length,
      form: this.forms.filter(({ answer }) => answer.test(index.texts[nth])).length,
      mentions: Math.log(1 + index.mentionsOf(parent ?? place)),
    };
    return { quote, signs };
  }

  /** How much of one of the names the query has, times how much of the query that takes. */
  naming(/** @type {string[]} */ names) {
    const total = sumOf(this.clues, ({ weight }) => weight) || 1;
    const degrees = names.map(tellingTerms).map((terms) => {
      const needed = [...terms].filter((term) => !this.meanings.has(term));
      const ofName = sumOf(needed, (term) => this.terms.get(term) ?? 0) / (needed.length || 1);
      return ofName * sumOf(this.clues, (clue) => clue.weight * likelihoodIn(clue, terms)) / total;
    });
    return Math.max(0, ...degrees);
  }

  /** How surely the query has both the place's name and the label of one of its stats. */
  askingForFigure(/** @type {Place} */ { names, card }) {
    const name = tellingTerms(names[0]);
    const needed = [...name].filter((term) => !this.meanings.has(term));
    const named = Math.min(
      1,
      ...(needed.length ? needed : [...name]).map((term) => this.terms.get(term) ?? 0),
    );
    const labels = tellingTerms(named && card.figures?.map(([label]) => label).join(" ") || "");
    const others = this.asked.filter(({ stem }) => !name.has(stem));
    return named * Math.max(0, ...others.map((clue) => likelihoodIn(clue, labels)));
  }
}

const tellingTerms = remembering((/** @type {string} */ text) =>
  new Set(wordsOf(text).filter((word) => !FILLER.has(word)).map(stemOf))
);

/** @type {<T>(items: T[], amountOf: (item: T) => number) => number} */
const sumOf = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);
