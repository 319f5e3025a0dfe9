/** Knows how strongly each place speaks of each term. The sums are those of BM25F. */

import { FILLER } from "./english.js";
import { Vocabulary } from "./vocabulary.js";
import { CLUES, FIELDS, KIN } from "./weights.js";

/** @import {Line} from "./lines.js" */
/** @import {Place} from "./places.js" */
/** @import {Sought} from "./query.js" */
/**
 * @typedef {object} Found
 * @property {number} rarity
 * @property {Float32Array} own Each place's strength by its own words, from 0 to 1.
 * @property {Float32Array} strengths The same, with what it has from the rest of its entry.
 * @property {Map<string, number>} byPage The greatest strength on each page.
 * @property {Map<string, number>} bySystem Each system's share of the very word that was typed.
 */

/** In a text of more words than this, each counts for less. */
const USUAL_LENGTH = 50;
/** A word in fewer places than this tells little more for being rarer. */
const RARE_ENOUGH = 4;
const LONGEST_RANGE = 100;

export class TextIndex {
  vocabulary = new Vocabulary();
  /** @type {Map<string, number[]>} For each term, a place's number and then its strength there, and so on. */
  postings = new Map();
  /** @type {string[]} Each place's terms in order, in which to look for a phrase. */
  texts = [];
  /** @type {number[]} How many words of prose each place has. */
  lengths = [];

  /** @param {Place[]} places */
  constructor(places) {
    this.places = places;
    const numbers = new Map(places.map((place, nth) => [place, nth]));
    /** For each place, the number of its entry, or else its own. */
    this.entries = places.map((place, nth) => numbers.get(place.parent ?? place) ?? nth);
    this.pages = places.map(({ card }) => card.url.split("#")[0]);
    for (const [nth, place] of places.entries()) {
      for (const [term, weight] of this.weigh(place)) {
        const list = this.postings.get(term);
        if (list) list.push(nth, weight / (weight + 1));
        else this.postings.set(term, [nth, weight / (weight + 1)]);
      }
    }
  }

  /** @param {Place} place */
  weigh({ names, card, setting, lines, echoes, parent }) {
    /** @type {Map<string, number>} */
    const weights = new Map();
    const add = (/** @type {Iterable<string>} */ terms, /** @type {number} */ weight) => {
      for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + weight);
    };
    /** @type {string[]} */
    const runs = [];
    const noted = (/** @type {string[]} */ terms) => (runs.push(terms.join(" ")), terms);
    const distinct = (/** @type {string} */ text) => new Set(noted(this.vocabulary.add(text)));
    // The fewer words a name has, the more each one says.
    for (const [nth, name] of names.entries()) {
      const terms = [...distinct(name)];
      const weight = (nth ? FIELDS.alias : parent ? FIELDS.heading : FIELDS.name) /
        Math.sqrt(terms.filter((term) => !FILLER.has(term)).length || 1);
      for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, weight));
    }
    add(distinct(card.summary ?? ""), FIELDS.summary);
    add(distinct(setting), FIELDS.setting);
    add(distinct(card.figures?.join(" ") ?? ""), FIELDS.figure);
    add(new Set(this.vocabulary.add(echoes.join(" "))), FIELDS.retold);
    add(distinct([...new Set(lines.map((line) => line.heads))].join(" ")), FIELDS.text);
    const texts = lines.map((line) => noted(this.termsOf(line)));
    // A reader wants one row of a table, so a long table is no worse a match than a short one.
    const length = texts.reduce((sum, terms, nth) => sum + (lines[nth].heads ? 0 : terms.length), 0);
    const dilution = Math.sqrt(Math.max(length, USUAL_LENGTH / 2) / USUAL_LENGTH);
    for (const [nth, terms] of texts.entries()) {
      const { links, heads } = lines[nth];
      if (!heads) add(terms, (links ? FIELDS.retold : FIELDS.text) / dilution);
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

  /** Whether a place has these terms in a row. */
  says(/** @type {number} */ nth, /** @type {string[]} */ terms) {
    return this.texts[nth].includes(` ${terms.join(" ")} `);
  }

  /** A phrase's postings are made when first asked for. It is as strong as its weakest term. */
  postingsOf(/** @type {string[]} */ terms) {
    const phrase = terms.join(" ");
    if (terms.length > 1 && !this.postings.has(phrase)) {
      const lists = terms.map((term) => this.postings.get(term) ?? []).sort((a, b) => a.length - b.length);
      const held = lists[0].filter((nth, at) => at % 2 === 0 && this.says(nth, terms));
      const strengthsIn = (/** @type {number} */ nth) => lists.map((list) => list[list.indexOf(nth) + 1]);
      this.postings.set(phrase, held.flatMap((nth) => [nth, Math.min(...strengthsIn(nth))]));
    }
    return this.postings.get(phrase) ?? [];
  }

  /** About 1 for a word in a few places, and less for a common one. */
  rarity(/** @type {number} */ count) {
    const inverse = (/** @type {number} */ count) => Math.log(1 + this.places.length / (count + RARE_ENOUGH));
    return (inverse(count) / inverse(1)) ** CLUES.rarity;
  }

  /**
   * @param {Sought} sought
   * @returns {Found}
   */
  find({ stem, wordings }) {
    const [own, likelihoods, inEntry] = [0, 0, 0].map(() => new Float32Array(this.places.length));
    for (const { terms, likelihood } of wordings) {
      const list = this.postingsOf(terms);
      // A rare word for a common one is no surer a sign than the common one.
      const rarity = this.rarity(Math.max(list.length, this.postingsOf([stem]).length) / 2);
      // A common word is seldom what was meant by another.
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
      return Math.max(strength, KIN.parent * own[entry], KIN.other * inEntry[entry]);
    });
    const [byPage, bySystem] = [new Map(), new Map()];
    own.forEach((strength, nth) => {
      if (strength) byPage.set(this.pages[nth], Math.max(byPage.get(this.pages[nth]) ?? 0, strength));
    });
    const ruled = this.postingsOf([stem]).filter((_, at) => at % 2 === 0).map((nth) => this.places[nth])
      .filter(({ type }) => type !== "aside");
    for (const { system } of ruled) {
      bySystem.set(system, (bySystem.get(system) ?? 0) + 1 / (ruled.length + 2));
    }
    const count = likelihoods.reduce((sum, likelihood) => sum + likelihood, 0);
    return { rarity: count && this.rarity(count), own, strengths, byPage, bySystem };
  }
}
