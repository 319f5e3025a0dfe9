/** Puts what was rolled in the place of each `[[roll: ...]]` in a result. */

import { all, element, fill } from "../common/dom.js";
import { loadScript, once, ROOT } from "../common/site.js";
import { tr } from "../common/words.js";
import { roll, written } from "./dice.js";
import { markDice } from "./marking.js";
import { markRows, rollRows } from "./rows.js";

/** @import {Sum} from "./die.js" */
/** @import {Spans} from "./rows.js" */
/**
 * A table or a generator, as `site/render/rolls.py` writes it.
 * @typedef {{name: string, url: string, base: string, text?: string, dice: string, sum: Sum, again: boolean,
 *   modifier?: string, rows: [Spans, string[]][]}} Table
 */

const PART = "[data-exact], [data-roll-on]";
// Past either, a roll is left for the reader to tap. That ends any circle.
const DEEPEST = 10;
const MOST_ROLLS = 200;

const loadTables = once(async () =>
  /** @type {{tables: Record<string, Table>}} */ (await loadScript("roll-tables.js")).tables
);

/**
 * Rolls level by level, so that a circle in one part takes no rolls from the others.
 * @param {HTMLElement} holder It is not yet on the page, so nothing half done is ever shown.
 * @param {Element | null} own The table that is being rolled, whose mark stays where it is.
 */
export async function rollParts(holder, own = null) {
  const tables = holder.querySelector("[data-roll-on]") ? await loadTables() : {};
  for (let depth = 0, count = 0; depth < DEEPEST && count < MOST_ROLLS; depth++) {
    for (const mark of all(PART, holder)) {
      mark.replaceWith(rolledPart(mark, tables, own));
      count++;
    }
  }
  markDice(holder);
  return holder;
}

/** Rolls one part again, from the mark that it keeps. */
export async function rollAgain(/** @type {HTMLElement} */ part) {
  const mark = element("span", JSON.parse(part.dataset.again ?? ""));
  const [fresh] = (await rollParts(element("span", {}, mark), part.closest(".roll"))).children;
  // The button stays, and so keeps the focus.
  fill(all(":scope > span", part)[0], ...fresh.firstChild?.childNodes ?? []);
  part.title = fresh.getAttribute("title") ?? "";
  return fresh.getAttribute("data-total");
}

/**
 * The cells of each row that fits, as one line.
 * @param {Node[][][]} rows
 * @param {number} total
 */
export function rowsLine(rows, total) {
  const between = (/** @type {(Node | string)[][]} */ parts, /** @type {string} */ mark) =>
    parts.flatMap((nodes, at) => at ? [mark, ...nodes] : nodes);
  const isFilled = (/** @type {Node[]} */ nodes) =>
    nodes.some((node) => node instanceof Element || node.textContent?.trim());
  const lines = rows.map((cells) => between(cells.filter(isFilled), " · "));
  return rows.length ? between(lines, " / ") : [tr("No row fits {total}", { total })];
}

/**
 * A copy of what an element holds, which is right on any page.
 * @param {Element | DocumentFragment} source
 * @param {string | URL} base Where its links start from.
 */
export function contentOf(source, base = location.href) {
  const copy = /** @type {Element} */ (source.cloneNode(true));
  for (const extra of all(".entry-actions, .row-pin, .roll-bar, .roll-result", copy)) extra.remove();
  for (const node of copy.querySelectorAll("*")) {
    for (const name of ["id", "role", "tabindex", "srcset"]) node.removeAttribute(name);
    for (const name of ["href", "src"].filter((name) => node.hasAttribute(name))) {
      node.setAttribute(name, new URL(node.getAttribute(name) ?? "", base).href);
    }
  }
  // A result may stand within a sentence, where a paragraph cannot.
  const paragraphs = all("p", copy), isOne = paragraphs.length === 1 && copy.children.length === 1;
  for (const each of paragraphs) each.replaceWith(element(isOne ? "span" : "div", {}, ...each.childNodes));
  return [...copy.childNodes];
}

/**
 * @param {HTMLElement} mark
 * @param {Record<string, Table>} tables
 * @param {Element | null} own
 */
function rolledPart(mark, tables, own) {
  const { dice = "", sum = "", rollOn } = mark.dataset;
  const kept = rollOn ? { "data-roll-on": rollOn } : { "data-dice": dice, "data-sum": sum, "data-exact": "" };
  if (rollOn && !tables[rollOn]) {
    throw new Error(tr("This page and its tables are from different versions of the book."));
  }
  const { name, total, working, nodes } = rollOn ? onTable(tables[rollOn], rollOn, own) : ofDice(dice, sum);
  return element(
    "span",
    { class: "roll-part", title: working, "data-total": total, "data-again": JSON.stringify(kept) },
    element("span", {}, ...nodes),
    element("button", {
      type: "button",
      class: "roll-again",
      "aria-label": tr("Roll {what} again", { what: name }),
    }),
  );
}

function ofDice(/** @type {string} */ name, /** @type {string} */ sum) {
  const { total, working } = roll(JSON.parse(sum));
  return { name, total: written(total), working: `${name}: ${working}`, nodes: [written(total)] };
}

/**
 * @param {Table} table
 * @param {string} key
 * @param {Element | null} own
 */
function onTable({ name, base, text, dice, sum, again, modifier, rows }, key, own) {
  const read = (/** @type {string} */ markup) => {
    // The markup is the build's own copy of part of a page.
    const template = Object.assign(element("template"), { innerHTML: markup });
    return contentOf(template.content, new URL(base, ROOT));
  };
  if (text !== undefined) return { name, total: undefined, working: name, nodes: read(text) };
  const { total, working, fitting } = rollRows(sum, rows.map(([spans]) => spans), again);
  for (const box of all(".roll").filter((box) => box !== own && box.dataset.table === key)) {
    markRows(box, total);
    fill(all(".roll-result", box)[0]);
  }
  const nodes = rowsLine(fitting.map((nth) => rows[nth][1].map(read)), total);
  if (modifier) nodes.push(` ${tr("(rolled with no {modifier})", { modifier })}`);
  return { name, total: written(total), working: `${name}, ${dice}: ${working}`, nodes };
}
