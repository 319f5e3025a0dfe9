/** Makes buttons of the dice and rolls that the build has marked. */

import { all, element } from "../common/dom.js";
import { ROOT } from "../common/site.js";
import { tr } from "../common/words.js";

/** @import {Sum} from "./die.js" */
/** @typedef {(string | [notation: string, sum: Sum, isAlone: boolean])[]} MarkedText */

export const TRAY_KEY = `rolls.${ROOT.pathname}`;
export const MARK = "[data-dice], [data-roll-on]";
/** The dice of one of these share a tab stop. */
export const GROUP = ".roll-result, .roll-tray, details, .tabbed-block, .entry, article";

/** @param {Element} root */
export function markDice(root) {
  for (const box of all(".roll", root)) rollCellsOf(box);
  const groups = new Set();
  for (const mark of all(MARK, root)) {
    if ("rest" in mark.dataset || mark.closest(".generator-text, a")) continue;
    // A roll on a table is a link to it, until there is a script to roll it.
    const link = mark.querySelector("a");
    link?.replaceWith(...link.childNodes);
    const { dice = "" } = mark.dataset, words = mark.textContent ?? "";
    mark.setAttribute("role", "button");
    mark.setAttribute(
      "aria-label",
      tr("Roll {what}", { what: dice.includes(words) ? dice : `${words} ${dice}`.trim() }),
    );
    mark.tabIndex = groups.has(mark.closest(GROUP)) ? -1 : 0;
    groups.add(mark.closest(GROUP));
  }
}

/**
 * The same, for plain text that is not part of a page.
 * @param {Element} root
 * @param {MarkedText[]} texts Each text that has dice, cut around them.
 */
export function markKnownDice(root, texts = []) {
  const wordsOf = (/** @type {MarkedText[0]} */ part) => typeof part === "string" ? part : part[0];
  const known = new Map(texts.map((parts) => [parts.map(wordsOf).join(""), parts]));
  for (const holder of all("p, dd, td", root)) {
    const parts = known.get(holder.textContent ?? "")?.map((part) => {
      if (typeof part === "string") return part;
      const [dice, sum, isAlone] = part;
      return element(
        "span",
        { "data-dice": dice, "data-sum": JSON.stringify(sum), "data-alone": isAlone },
        dice,
      );
    });
    if (parts) holder.replaceChildren(...parts);
  }
  markDice(root);
}

/**
 * The cell of rolls in each of a table's rows. They are noted at once, since a filter takes rows off the page.
 * The note is kept on the table, as each of the site's scripts has its own copy of this module.
 * @param {Element & {rollCells?: HTMLElement[]}} box
 */
export function rollCellsOf(box) {
  return box.rollCells ??= all("[data-rolls]", box);
}
