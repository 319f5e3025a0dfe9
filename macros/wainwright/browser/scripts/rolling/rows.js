/** Finds the rows that a roll lands on, and marks them in a table on the page. */

import { all } from "../common/dom.js";
import { roll } from "./dice.js";
import { rollCellsOf } from "./marking.js";

/** @import {Sum} from "./die.js" */
/** @typedef {[low: number | null, high: number | null][]} Spans */

/**
 * A typed table may have a gap or an overlap, so any number of rows may fit.
 * @param {Sum} sum
 * @param {Spans[]} rows
 * @param {boolean} isAgain A roll that no row has is rolled again.
 */
export function rollRows(sum, rows, isAgain) {
  for (;;) {
    const { total, working } = roll(sum);
    const fitting = [...rows.keys()]
      .filter((nth) => rows[nth].some(([low, high]) => (low ?? total) <= total && total <= (high ?? total)));
    if (fitting.length || !isAgain) return { total, working, fitting };
  }
}

/** @returns {Spans} */
export function spansOf(/** @type {HTMLElement} */ cell) {
  return JSON.parse(cell.dataset.rolls ?? "");
}

/**
 * Marks the rows that a total fits, and gives the cells of each one's results.
 * @param {HTMLElement} box
 * @param {number} total
 */
export function markRows(box, total) {
  const cells = rollCellsOf(box);
  for (const row of new Set(cells.map((cell) => cell.parentElement))) row?.removeAttribute("aria-current");
  for (const marked of all("[aria-current]", box)) marked.removeAttribute("aria-current");
  const fitting = rollRows(total, cells.map(spansOf), false).fitting.map((nth) => cells[nth]);
  return fitting.map((cell) => {
    const results = resultsOf(cell, box), row = /** @type {Element} */ (cell.parentElement);
    const isWholeRow = row.querySelectorAll("[data-rolls]").length === 1 && row.firstElementChild === cell;
    for (const marked of isWholeRow ? [row] : [cell, ...results]) marked.setAttribute("aria-current", "true");
    return results;
  });
}

/** The twin of `results_of` in `html/roll_tables.py`. */
function resultsOf(/** @type {HTMLElement} */ cell, /** @type {HTMLElement} */ box) {
  const row = [...cell.parentElement?.children ?? []], at = row.indexOf(cell);
  const line = "sideways" in box.dataset ? all("tr", box).flatMap(({ children }) => children[at] ?? []) : row;
  const after = line.slice(line.indexOf(cell) + 1);
  const next = after.findIndex((other) => other.matches("[data-rolls], .screen-only"));
  return next < 0 ? after : after.slice(0, next);
}
