/** Knows how strongly each place speaks of each term. The sums are those of BM25F. */

import { FILLER } from "./english.js";
import { Vocabulary } from "./vocabulary.js";

/** @import {Line} from "./lines.js" */
/** @import {Place} from "./places.js" */
/** @import {Sought} from "./query.js" */

/** What a word counts for, by where it is. `retold` is a page's line that links to a rule. */
const WEIGHTS = {
  name: 6,
  alias: 4,
  summary: 2,
  setting: 2,
  parent: 2,
  rowName: 2,
  text: 1,
  figure: 0.8,
  retold: 0.5,
  echo: 0.4,
};
/** The weight at which a term has half its greatest strength. */
const SATURATION = 1.8;
/** In a text of more words than this, each counts for less. */
const USUAL_LENGTH = 50;
/** A word in fewer places than this tells little more for being rarer. */
const RARE_ENOUGH = 6;
const LONGEST_RANGE = 100;

export class TextIndex {
  vocabulary = new Vocabulary();
  /** @type {Map<string, number[]>} For each term, a place's number and then its strength there, and so on. */
  postings = new Map();

  /** @param {Place[]} places */
  constructor(places) {
    this.size = places.length;
    for (const [nth, place] of places.entries()) {
      for (const [term, weight] of this.weigh(place)) {
        const list = this.postings.get(term);
        if (list) list.push(nth, weight / (weight + SATURATION));
        else this.postings.set(term, [nth, weight / (weight + SATURATION)]);
      }
    }
  }

  /** @param {Place} place */
  weigh({ names, card, setting, lines, echoes, type, parent }) {
    /** @type {Map<string, number>} */
    const weights = new Map();
    const add = (/** @type {Iterable<string>} */ terms, /** @type {number} */ weight) => {
      for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + weight);
    };
    const distinct = (/** @type {string} */ text) => new Set(this.vocabulary.add(text));
    // The fewer words a name has, the more each one says.
    for (const [nth, name] of names.entries()) {
      const terms = [...distinct(name)];
      const weight = (nth ? WEIGHTS.alias : WEIGHTS.name) /
        Math.sqrt(terms.filter((term) => !FILLER.has(term)).length || 1);
      for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, weight));
    }
    add(distinct(card.summary ?? ""), WEIGHTS.summary);
    add(distinct(setting), WEIGHTS.setting);
    add(distinct(parent?.names.join(" ") ?? ""), WEIGHTS.parent);
    add(distinct(card.figures?.join(" ") ?? ""), WEIGHTS.figure);
    add(distinct(echoes.join(" ")), WEIGHTS.echo);
    add(distinct([...new Set(lines.map((line) => line.heads))].join(" ")), WEIGHTS.text);
    const texts = lines.map((line) => this.termsOf(line));
    // A reader wants one row of a table, so a long table is no worse a match than a short one.
    const length = texts.reduce((sum, terms, nth) => sum + (lines[nth].heads ? 0 : terms.length), 0);
    const dilution = 0.5 + 0.5 * Math.max(length, USUAL_LENGTH / 2) / USUAL_LENGTH;
    for (const [nth, terms] of texts.entries()) {
      const { links, heads } = lines[nth];
      const weight = links && type !== "tool" ? WEIGHTS.retold : WEIGHTS.text;
      if (!heads) add(terms, weight / dilution);
      else {
        add(terms.filter((term) => !weights.has(term)), weight);
        add(this.vocabulary.add(lines[nth].cells[0]), weight * WEIGHTS.rowName);
      }
    }
    return weights;
  }

  /** A row for the rolls 2–10 has each of those numbers. */
  termsOf(/** @type {Line} */ { cells, heads }) {
    const [, low, high] = (heads && cells[0].match(/^(\d+)[–-](\d+)$/) || []).map(Number);
    const between = Array.from({ length: Math.min(high - low, LONGEST_RANGE) }, (_, nth) => low + nth);
    return this.vocabulary.add([...cells, ...between].join(" "));
  }

  /**
   * @param {Sought} sought
   * @returns {{ rarity: number, strengths: Float32Array }} A strength for each place, from 0 to 1.
   */
  find({ wordings }) {
    const [strengths, likelihoods] = [new Float32Array(this.size), new Float32Array(this.size)];
    for (const { terms, likelihood } of wordings) {
      const [first, ...others] = terms.map((term) => this.postings.get(term) ?? []);
      const elsewhere = others.map((list) =>
        new Map(list.flatMap((nth, at) => at % 2 ? [] : [[nth, list[at + 1]]]))
      );
      for (let at = 0; at < first.length; at += 2) {
        const nth = first[at];
        const strength = elsewhere.reduce(
          (least, other) => Math.min(least, other.get(nth) ?? 0),
          first[at + 1],
        );
        strengths[nth] = Math.max(strengths[nth], strength * likelihood);
        if (strength) likelihoods[nth] = Math.max(likelihoods[nth], likelihood);
      }
    }
    const count = likelihoods.reduce((sum, likelihood) => sum + likelihood, 0);
    // A word that no name or summary has is rare by chance, and tells less of what is asked.
    const peak = strengths.reduce((most, strength) => Math.max(most, strength), 0);
    return { rarity: count && Math.log(1 + this.size / (count + RARE_ENOUGH)) * peak ** 0.8, strengths };
  }
}
