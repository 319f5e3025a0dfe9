/** The text of a list, by column, and which of its rows have a word, a phrase or a number. */

import { memoize } from "./memoize.js";
import { numbersIn } from "./numbers.js";

/** @import {Test} from "./numbers.js" */
/** @import {Vocabulary} from "./vocabulary.js" */
/**
 * @typedef {object} Column
 * @property {string[]} texts One for each row.
 * @property {string} [name] The key of its field, if it is a stat.
 * @property {string} [label]
 * @property {(number | number[] | null)[]} [numbers] A range has both its ends.
 * @property {boolean[]} [isSet] For a toggle. Any other stat is set if it has text.
 * @property {boolean} [isHidden] The reader cannot see it in the list.
 */
/** @typedef {{ text: string, terms: string, rows: number[] }} Cell It stands for all with the same text. */

export class Cells {
  /**
   * @param {Column[]} columns
   * @param {Vocabulary} vocabulary It learns their words.
   */
  constructor(columns, vocabulary) {
    this.cellsOf = new Map(columns.map((column) => {
      /** @type {Map<string, Cell>} */
      const cells = new Map();
      for (const [row, text] of column.texts.entries()) {
        if (!cells.has(text)) {
          cells.set(text, { text, terms: ` ${vocabulary.add(text).join(" ")} `, rows: [] });
        }
        cells.get(text)?.rows.push(row);
      }
      return [column, [...cells.values()]];
    }));
    this.numbersOf = memoize(numbersIn);
  }

  /**
   * @param {Column[]} columns
   * @param {(cell: Cell) => boolean} test
   * @returns {number[]} A row may be in it twice.
   */
  rowsWhere(columns, test) {
    return columns.flatMap((column) => this.cellsOf.get(column)?.filter(test) ?? []).flatMap(({ rows }) =>
      rows
    );
  }

  /**
   * @param {Column[]} columns
   * @param {string[]} phrases Each is a term, or several with spaces between.
   */
  rowsWith(columns, phrases) {
    // A term has no character that is special in a pattern but a point, and that stands between digits.
    const pattern = new RegExp(` (?:${phrases.join("|").replaceAll(".", "\\.")}) `);
    return phrases.length ? this.rowsWhere(columns, ({ terms }) => pattern.test(terms)) : [];
  }

  /**
   * @param {Column[]} columns
   * @param {Test} test
   * @param {string} [lead] The term that must stand just before the number.
   */
  rowsWithNumber(columns, test, lead) {
    return this.rowsWhere(columns, ({ text, terms }) =>
      (!lead || terms.includes(` ${lead} `)) &&
      this.numbersOf(text).some((number) =>
        (!lead || number.lead === lead) && test(number.value, number.value)
      ));
  }

  /**
   * The value of a stat that is text, such as "2 (450 XP)", is its first number.
   * @param {Column[]} columns
   * @param {Test} test
   */
  rowsWithValue(columns, test) {
    return columns.flatMap((column) =>
      column.numbers?.flatMap((value, row) => {
        const isMet = Array.isArray(value) ? test(value[0], value[1]) : value !== null && test(value, value);
        return isMet ? row : [];
      }) ?? this.rowsWhere([column], ({ text }) => {
        const [first] = this.numbersOf(text);
        return first && test(first.value, first.value);
      })
    );
  }
}
