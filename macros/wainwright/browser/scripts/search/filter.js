/**
 * Finds the rows of a list that have all that a query asks for. It reads words as search does. But a list has no
 * ranking in which a doubtful match could sink, so each word takes only the surest of its meanings.
 */

import { tr } from "../common/words.js";
import { Cells } from "./cells.js";
import { isAlike } from "./english.js";
import { readComparisons } from "./numbers.js";
import { queryParser, stemsOf, synonymRules } from "./query.js";
import { isNumber, labelsByName, statsBeside } from "./stats.js";
import { Vocabulary } from "./vocabulary.js";

/** @import {Column} from "./cells.js" */
/** @import {Test} from "./numbers.js" */
/** @import {Token} from "./query.js" */
/** @typedef {{ rows: Set<number>, notes: string[] }} Found A note tells of a word that was read as another. */
/** @typedef {{ tokens: Token[], rows: number[], note?: string }} Part Some of a query, and the rows that meet it. */

const QUOTED = /["“”„«»]([^"“”„«»]+)["“”„«»]/g;
/** A word of no more letters than this is likelier the start of another than whole. */
const BARELY_BEGUN = 2;

/**
 * @param {Column[]} columns The first holds the rows' names.
 * @param {string[][]} synonyms
 * @returns {(query: string) => Found}
 */
export function createFilter(columns, synonyms) {
  const filter = new Filter(columns, synonyms);
  return (query) => filter.find(query);
}

class Filter {
  vocabulary = new Vocabulary();

  /** @param {Column[]} columns @param {string[][]} synonyms */
  constructor(columns, synonyms) {
    this.columns = columns;
    this.shown = columns.filter(({ isHidden }) => !isHidden);
    this.everyRow = [...columns[0].texts.keys()];
    this.cells = new Cells(columns, this.vocabulary);
    this.labelsOf = labelsByName(columns.flatMap(({ name, label }) => name && label ? [[name, label]] : []));
    this.parse = queryParser(this.vocabulary, synonymRules(synonyms));
  }

  /** @returns {Found} */
  find(/** @type {string} */ query) {
    const { bare, testOf } = readComparisons(query.replace(QUOTED, " "));
    const tokens = this.parse(bare);
    /** @type {Part[]} */
    const parts = [...query.matchAll(QUOTED)].map(([, phrase]) => ({
      tokens: [],
      rows: this.shownFirst((columns) => this.cells.rowsWith(columns, [stemsOf(phrase).join(" ")])),
    }));
    const isFree = (/** @type {Token} */ token) => !parts.some((part) => part.tokens.includes(token));
    /** @type {((token: Token, stats: ReturnType<statsBeside>, at: number) => Part | false | undefined)[]} */
    const readings = [
      (token, stats, at) => isNumber(token) && this.numberPart(tokens, at, stats, isFree, testOf(token.stem)),
      (token, stats) => this.valuePart(token, stats.filter(({ name }) => name.every(isFree))),
      (_token, _stats, at) => this.labelPart(tokens.slice(at, at + 2).filter(isFree)),
      (token) => this.wordPart(token),
    ];
    for (const read of readings) {
      for (const [at, token] of tokens.entries()) {
        const part = isFree(token) && read(token, statsBeside(tokens, at, this.labelsOf), at);
        if (part) parts.push(part);
      }
    }
    const sets = parts.map(({ rows }) => new Set(rows));
    // "Armor +1" finds the entry of that name, even in a list that has a stat called Armor.
    const typed = query.trim().toLowerCase();
    const isNamed = (/** @type {number} */ row) => this.columns[0].texts[row].toLowerCase() === typed;
    return {
      rows: new Set(this.everyRow.filter((row) => sets.every((set) => set.has(row)) || isNamed(row))),
      notes: parts.flatMap(({ note }) => note ?? []),
    };
  }

  /**
   * A number belongs to a stat, as in "cr 2", or to a word that the list has before numbers, as in "fly 30".
   * @param {Token[]} tokens
   * @param {number} at
   * @param {ReturnType<statsBeside>} stats
   * @param {(token: Token) => boolean} isFree
   * @param {Test} test
   * @returns {Part}
   */
  numberPart(tokens, at, stats, isFree, test) {
    const { cells } = this;
    const [number, stat] = [tokens[at], stats.find(({ name }) => name.every(isFree))];
    const [named, start] = [this.columnsOf(stat?.labels), stat ? tokens.indexOf(stat.name[0]) : at];
    /** @type {(lead: Token | undefined, columns: Column[], name?: Token[]) => Part | false | undefined} */
    const ledBy = (lead, columns, name = []) =>
      lead && isFree(lead) && cells.rowsWithNumber(columns, () => true, lead.stem).length > 0 &&
      { tokens: [lead, ...name, number], rows: cells.rowsWithNumber(columns, test, lead.stem) };
    // In "fly speed 30" and "speed fly 30", the word says which of the stat's numbers is meant.
    const asStat = stat && (ledBy(tokens[start - 1], named, stat.name) ||
      ledBy(tokens[at - 1], named, stat.name) ||
      { tokens: [...stat.name, number], rows: cells.rowsWithValue(named, test) });
    return start < at && asStat || ledBy(tokens[at - 1], this.columns) || asStat ||
      ledBy(tokens[at + 2], this.columns) || ledBy(tokens[at + 1], this.columns) ||
      { tokens: [number], rows: cells.rowsWithNumber(this.shown, test) };
  }

  /**
   * A word beside the name of a stat that has it, as in "size large" or "fire immunity".
   * @param {Token} token
   * @param {ReturnType<statsBeside>} stats
   * @returns {Part | undefined}
   */
  valuePart(token, stats) {
    return stats.map(({ labels, name }) => ({
      tokens: [...name, token],
      rows: this.rowsWithWord(token, this.columnsOf(labels)),
    })).find(({ rows }) => rows.length);
  }

  /**
   * A stat's name with no value, such as "ritual", finds the rows that have the stat as well as the word.
   * @param {Token[]} next The name is the first of these, or both.
   * @returns {Part | undefined}
   */
  labelPart(next) {
    for (const tokens of [next, next.slice(0, 1)]) {
      const named = this.columnsOf(this.labelsOf.get(tokens.map(({ stem }) => stem).join(" ")));
      if (!named.length) continue;
      const having = this.everyRow.filter((row) => named.some(({ texts, isSet }) => (isSet ?? texts)[row]));
      const worded = tokens.length > 1 ? [] : this.rowsWithWord(tokens[0], this.shown);
      // A stat that every row has does not tell them apart.
      const isTelling = having.length < this.everyRow.length;
      return { tokens, rows: isTelling || !worded.length ? [...having, ...worded] : worded };
    }
  }

  /** @returns {Part} */
  wordPart(/** @type {Token} */ token) {
    const rows = this.shownFirst((columns) => this.rowsWithWord(token, columns));
    const [guess] = rows.length ? [] : [...token.expansions].sort((a, b) => b.likelihood - a.likelihood);
    if (!guess) return { tokens: [token], rows };
    const [word] = [...this.vocabulary.words].find(([, term]) => term === guess.terms[0]) ?? [];
    return {
      tokens: [token],
      rows: this.shownFirst((columns) => this.cells.rowsWith(columns, guess.terms)),
      note: tr("Nothing here has “{typed}”, so it is read as “{word}”.", { typed: token.word, word }),
    };
  }

  /**
   * The word itself, its synonyms, and compounds that end in it: a warhorse is a horse, but a humanoid is no human.
   * If no row has the word itself, it may be half typed.
   * @param {Token} token
   * @param {Column[]} columns
   */
  rowsWithWord({ word, stem, expansions }, columns) {
    const whole = expansions.filter(({ terms: [term], isSynonym }) =>
      isSynonym || term.endsWith(stem) || isAlike(term, stem)
    )
      .map(({ terms }) => terms.join(" "));
    const rows = word.length > BARELY_BEGUN ? this.cells.rowsWith(columns, whole) : [];
    const hasItself = rows.length && this.cells.rowsWith(columns, [stem]).length;
    return hasItself ? rows : this.cells.rowsWith(columns, [...whole, ...this.vocabulary.termsAround(word)]);
  }

  /** A reader could not see why a row matched by a hidden stat, so those count only if nothing else does. */
  shownFirst(/** @type {(columns: Column[]) => number[]} */ find) {
    const rows = find(this.shown);
    return rows.length ? rows : find(this.columns);
  }

  columnsOf(/** @type {string[]} */ labels = []) {
    return this.columns.filter(({ label = "" }) => labels.includes(label));
  }
}
