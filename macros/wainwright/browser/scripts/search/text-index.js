/** An inverted index: how strongly each document matches each term, by BM25F. */

import { STOP_WORDS } from "./english.js";
import { Vocabulary } from "./vocabulary.js";
import { FIELDS, INHERITED, KEYWORDS } from "./weights.js";

/** @import {Line} from "./records.js" */
/** @import {Doc} from "./documents.js" */
/** @import {Token} from "./query.js" */
/**
 * @typedef {object} Matches
 * @property {number} rarity The inverse document frequency.
 * @property {Float32Array} own Each document's strength by its own words, from 0 to 1.
 * @property {Float32Array} strengths The same, with what it inherits from the rest of its entry.
 * @property {Map<string, number>} byPage The greatest strength on each page.
 * @property {Map<string, number>} bySystem Each system's share of the documents that have the typed word.
 */

/** In a text of more words than this, each counts for less. */
const USUAL_LENGTH = 50;
/** A word in fewer documents than this gains little by being rarer still. */
const RARE_ENOUGH = 4;
const LONGEST_RANGE = 100;

export class TextIndex {
  vocabulary = new Vocabulary();
  /** @type {Map<string, number[]>} For each term, a document's number and then its strength there, and so on. */
  postings = new Map();
  /** @type {string[]} Each document's terms in order, in which to look for a phrase. */
  texts = [];
  /** @type {number[]} How many words of prose each document has. */
  lengths = [];

  /** @param {Doc[]} docs */
  constructor(docs) {
    this.docs = docs;
    const numbers = new Map(docs.map((doc, nth) => [doc, nth]));
    /** For each document, the number of its entry, or else its own. */
    this.entries = docs.map((doc, nth) => numbers.get(doc.parent ?? doc) ?? nth);
    this.pages = docs.map(({ record }) => record.url.split("#")[0]);
    for (const [nth, doc] of docs.entries()) {
      for (const [term, weight] of this.weigh(doc)) {
        const list = this.postings.get(term);
        if (list) list.push(nth, weight / (weight + 1));
        else this.postings.set(term, [nth, weight / (weight + 1)]);
      }
    }
  }

  /** @param {Doc} doc */
  weigh({ names, record, context, lines, hiddenText, parent }) {
    /** @type {Map<string, number>} */
    const weights = new Map();
    const add = (/** @type {Iterable<string>} */ terms, /** @type {number} */ weight) => {
      for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + weight);
    };
    /** @type {string[]} */
    const runs = [];
    const noted = (/** @type {string[]} */ terms) => (runs.push(terms.join(" ")), terms);
    const distinct = (/** @type {string} */ text) => new Set(noted(this.vocabulary.add(text)));
    // The fewer words a name has, the more each one counts.
    for (const [nth, name] of names.entries()) {
      const terms = [...distinct(name)];
      const weight = (nth ? FIELDS.alias : parent ? FIELDS.heading : FIELDS.name) /
        Math.sqrt(terms.filter((term) => !STOP_WORDS.has(term)).length || 1);
      for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, weight));
    }
    add(distinct(record.summary ?? ""), FIELDS.summary);
    add(distinct(context), FIELDS.context);
    add(distinct(record.figures?.join(" ") ?? ""), FIELDS.figure);
    add(new Set(this.vocabulary.add(hiddenText.join(" "))), FIELDS.linking);
    add(distinct([...new Set(lines.map((line) => line.heads))].join(" ")), FIELDS.text);
    const texts = lines.map((line) => noted(this.termsOf(line)));
    // A reader wants one row of a table, so a long table is no worse a match than a short one.
    const length = texts.reduce((sum, terms, nth) => sum + (lines[nth].heads ? 0 : terms.length), 0);
    const dilution = Math.sqrt(Math.max(length, USUAL_LENGTH / 2) / USUAL_LENGTH);
    for (const [nth, terms] of texts.entries()) {
      const { links, heads } = lines[nth];
      if (!heads) add(terms, (links ? FIELDS.linking : FIELDS.text) / dilution);
      else {
        add(terms.filter((term) => !weights.has(term)), FIELDS.row);
        add(this.vocabulary.add(lines[nth].cells[0]), FIELDS.rowName);
      }
    }
    this.texts.push(` ${runs.join(" | ")} `);
    this.lengths.push(length);
    return weights;
  }

  /** A row for the rolls 2–10 has each of those numbers. */
  termsOf(/** @type {Line} */ { cells, heads }) {
    const [, low, high] = (heads && cells[0].match(/^(\d+)[–-](\d+)$/) || []).map(Number);
    const between = Array.from({ length: Math.min(high - low, LONGEST_RANGE) }, (_, nth) => low + nth);
    return this.vocabulary.add([...cells, ...between].join(" "));
  }

  /** Whether a document has these terms in a row. */
  hasPhrase(/** @type {number} */ nth, /** @type {string[]} */ terms) {
    return this.texts[nth].includes(` ${terms.join(" ")} `);
  }

  /** A phrase's postings are made when first asked for. It is as strong as its weakest term. */
  postingsOf(/** @type {string[]} */ terms) {
    const phrase = terms.join(" ");
    if (terms.length > 1 && !this.postings.has(phrase)) {
      const lists = terms.map((term) => this.postings.get(term) ?? []).sort((a, b) => a.length - b.length);
      const held = lists[0].filter((nth, at) => at % 2 === 0 && this.hasPhrase(nth, terms));
      const strengthsIn = (/** @type {number} */ nth) => lists.map((list) => list[list.indexOf(nth) + 1]);
      this.postings.set(phrase, held.flatMap((nth) => [nth, Math.min(...strengthsIn(nth))]));
    }
    return this.postings.get(phrase) ?? [];
  }

  /** About 1 for a word in a few documents, and less for a common one. */
  rarity(/** @type {number} */ count) {
    const inverse = (/** @type {number} */ count) => Math.log(1 + this.docs.length / (count + RARE_ENOUGH));
    return (inverse(count) / inverse(1)) ** KEYWORDS.rarity;
  }

  /**
   * @param {Token} token
   * @returns {Matches}
   */
  find({ stem, expansions }) {
    const [own, likelihoods, inEntry] = [0, 0, 0].map(() => new Float32Array(this.docs.length));
    for (const { terms, likelihood } of expansions) {
      const list = this.postingsOf(terms);
      // An expansion never counts as rarer than the word that was typed.
      const rarity = this.rarity(Math.max(list.length, this.postingsOf([stem]).length) / 2);
      // An uncertain expansion counts for less if it is a common word.
      const worth = likelihood * rarity * (likelihood < 1 ? this.rarity(list.length / 2) : 1);
      for (let at = 0; at < list.length; at += 2) {
        const [nth, entry] = [list[at], this.entries[list[at]]];
        own[nth] = Math.max(own[nth], list[at + 1] * worth);
        likelihoods[nth] = Math.max(likelihoods[nth], likelihood);
        if (entry !== nth) inEntry[entry] = Math.max(inEntry[entry], own[nth]);
      }
    }
    const strengths = own.map((strength, nth) => {
      const entry = this.entries[nth];
      return Math.max(strength, INHERITED.fromEntry * own[entry], INHERITED.fromPart * inEntry[entry]);
    });
    const [byPage, bySystem] = [new Map(), new Map()];
    own.forEach((strength, nth) => {
      if (strength) byPage.set(this.pages[nth], Math.max(byPage.get(this.pages[nth]) ?? 0, strength));
    });
    const holders = this.postingsOf([stem]).filter((_, at) => at % 2 === 0).map((nth) => this.docs[nth])
      .filter(({ type }) => type !== "aside");
    for (const { system } of holders) {
      bySystem.set(system, (bySystem.get(system) ?? 0) + 1 / (holders.length + 2));
    }
    const count = likelihoods.reduce((sum, likelihood) => sum + likelihood, 0);
    return { rarity: count && this.rarity(count), own, strengths, byPage, bySystem };
  }
}
