/** Shows a record, on the page or as text for a chat. Both keep the marks on what is the book's own. */

import { all, button, element } from "../common/dom.js";
import { permalink } from "../common/site.js";
import { tr } from "../common/words.js";
import { markKnownDice } from "../rolling/marking.js";
import { linesOf, wholeText } from "./records.js";

/** @import {Child} from "../common/dom.js" */
/** @import {Book, BookRecord, Line} from "./records.js" */

const HOUSE_MARK = "†";
/** A preview shows a text of up to this many characters whole. Of a longer one it shows about half as many. */
const LONGEST_UNCUT = 900;

/**
 * The parts of a preview, in which dice can be rolled.
 * @param {BookRecord} record
 * @param {Book} book
 */
export function previewParts(record, book) {
  const about = record.summary ? [element("p", {}, record.summary)] : openingOf(record);
  const holder = element("div", {}, ...recordParts(record, book, ...about, figuresView(record.figures)));
  markKnownDice(holder, record.dice);
  // Tab goes on through the page from the link, so it does not stop in a preview.
  for (const dice of all("[tabindex]", holder)) dice.tabIndex = -1;
  return [...holder.children];
}

/**
 * A record's name and marks, around what it says.
 * @param {BookRecord} record
 * @param {Book} book
 * @param {Child[]} body
 */
export function recordParts(record, book, ...body) {
  const isMarked = body.some((part) => part instanceof Node && part.textContent?.includes(HOUSE_MARK));
  return [
    element(
      "div",
      { class: "record-head" },
      element("strong", {}, record.name),
      " ",
      element("small", {}, [record.system, record.kind].filter(Boolean).join(" · ")),
      " ",
      record.ours && element("span", { class: "ours-tag" }, record.ours),
    ),
    ...body,
    isMarked && element("p", { class: "house-note" }, houseNote(book)),
  ];
}

/** @param {[label: string, value: string][]} figures */
export function figuresView(figures = []) {
  const pairs = figures.map(([label, value]) => {
    const marked = value.endsWith(HOUSE_MARK) && "figure-house";
    return element("div", {}, element("dt", {}, label), " ", element("dd", { class: marked }, value));
  });
  return pairs.length > 0 && element("dl", {}, ...pairs);
}

/** A ruling is always whole. An entry is cut only between paragraphs or rows, and says so. */
export function openingOf(/** @type {BookRecord} */ record) {
  const lines = linesOf(wholeText(record));
  const lengths = lines.map(({ cells }) => cells.join(" ").length);
  let left = LONGEST_UNCUT / 2;
  const isWhole = record.type === "ruling" ||
    lengths.reduce((sum, length) => sum + length, 0) <= LONGEST_UNCUT;
  const shown = lines.filter((_, nth) => isWhole || (left -= lengths[nth - 1] ?? 0) > 0);
  return [...linesView(shown), shown.length < lines.length && element("p", {}, "…")];
}

/** @param {Line[]} lines */
function linesView(lines) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return lines.map(({ cells, heads }, nth) => {
    if (!heads) return element("p", {}, cells[0]);
    if (heads === lines[nth - 1]?.heads) return null;
    const rows = lines.filter((line) => line.heads === heads).map((line) => row("td", line.cells));
    return element("table", {}, element("thead", {}, row("th", heads)), element("tbody", {}, ...rows));
  });
}

/**
 * @param {BookRecord} record An entry's.
 * @param {Book} book
 */
export function recordText(record, book) {
  const rulings = [...record.rulings ?? [], ...record.cited ?? []].flatMap((id) => book.byId.get(id) ?? []);
  const rule = [
    `${record.name} (${[record.system, record.ours].filter(Boolean).join("; ")})`,
    record.summary,
    record.stat_block && record.figures?.map(([label, value]) => `${label}: ${value}`).join(" · "),
    plainText(record),
    ...rulings.map((ruling) => `${ruling.ours} (${ruling.name}): ${plainText(ruling)}`),
  ].filter(Boolean).join("\n");
  return [rule, rule.includes(HOUSE_MARK) && houseNote(book), permalink(record.id)].filter(Boolean).join(
    "\n",
  );
}

function plainText(/** @type {BookRecord} */ record) {
  const rows = wholeText(record).flatMap((part) =>
    typeof part === "string" ? [[part]] : [part.heads, ...part.rows]
  );
  return rows.map((cells) => cells.join(" | ").replace(/( \| )+$/, "")).join("\n");
}

/**
 * What to show when the records do not load.
 * @param {unknown} error
 */
export function failureParts(error) {
  return [error instanceof Error ? error.message : String(error), " ", reloadButton()];
}

/**
 * What to show when the records lack a rule. On a slow link, they may be those of an old offline copy.
 * @param {string} words
 */
export function missingParts(words) {
  const doubt = ` ${tr("If the rule is new, this device’s copy of the book may be out of date.")} `;
  return navigator.serviceWorker?.controller ? [words, doubt, reloadButton()] : [words];
}

const reloadButton = () => button(tr("Reload"), () => location.reload());

/** @param {Book} book */
function houseNote(book) {
  return `${HOUSE_MARK} ${book.houseNote}`;
}
