/** Draws a list's rows. Laying out a long table takes a while, so it is done in steps that a key can cut short. */

import { button, fill } from "../common/dom.js";
import { trn } from "../common/words.js";

const FIRST_ROWS = 20;
const ROWS_IN_A_STEP = 50;
const PAUSE_MS = 100;
const STEP_MS = 20;
// Further rows wait behind a button, since merely removing them would slow the next filter.
const MOST_UNASKED = 800;

export class Rows {
  timer = 0;
  limit = MOST_UNASKED;

  /** @param {HTMLElement} body The table's body, with every row in it. */
  constructor(body) {
    this.body = body;
    /** @type {Element[]} */
    this.shown = [...body.children];
    this.more = button("", () => {
      const next = this.shown[body.childElementCount];
      this.drawAll();
      next.querySelector("a")?.focus();
    }, { hidden: true });
    addEventListener("beforeprint", () => this.drawAll());
  }

  /**
   * @param {Element[]} rows
   * @param {boolean} isAtOnce For a page that is opening, and may be about to scroll.
   */
  show(rows, isAtOnce) {
    const isSame = rows.length === this.shown.length && rows.every((row, nth) => row === this.shown[nth]);
    if (isSame && !(isAtOnce && rows.length > this.limit)) return;
    this.shown = rows;
    this.limit = MOST_UNASKED;
    fill(this.body);
    this.draw(isAtOnce ? Infinity : FIRST_ROWS, PAUSE_MS);
  }

  drawAll() {
    this.limit = Infinity;
    this.draw(Infinity, 0);
  }

  draw(/** @type {number} */ count, /** @type {number} */ pause) {
    const { body, shown, limit, more } = this;
    clearTimeout(this.timer);
    body.append(...shown.slice(body.childElementCount, Math.min(body.childElementCount + count, limit)));
    more.hidden = body.childElementCount < limit || shown.length <= limit;
    more.textContent = trn("Show all {count} entry", "Show all {count} entries", shown.length);
    if (body.childElementCount < Math.min(shown.length, limit)) {
      this.timer = setTimeout(() => this.draw(ROWS_IN_A_STEP, STEP_MS), pause);
    }
  }
}
