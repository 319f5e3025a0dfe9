/** What a tap does: on dice, on a roll in a sentence, on a table's or a generator's button, or on one part. */

import { copy } from "../common/clipboard.js";
import { all, element, fill } from "../common/dom.js";
import { tr } from "../common/words.js";
import { roll, written } from "./dice.js";
import { rollCellsOf } from "./marking.js";
import { contentOf, rollAgain, rollParts, rowsLine } from "./results.js";
import { markRows, rollRows, spansOf } from "./rows.js";
import { addToTray, saveTray } from "./tray.js";

/** @import {Child} from "../common/dom.js" */
/** @import {Sum} from "./die.js" */

/** @type {WeakMap<Element, HTMLElement>} The line in the tray that repeats what a table or generator shows. */
const echoes = new WeakMap();

export async function onTap(/** @type {HTMLElement} */ target) {
  const box = target.closest(".roll, .generator");
  if (target.matches("[data-dice]")) rollDice(target);
  else if (target.matches("[data-roll-on]")) await rollOn(target);
  else if (target.matches(".roll-again")) {
    await rollPartAgain(/** @type {HTMLElement} */ (target.parentElement));
  } else if (!(box instanceof HTMLElement)) return;
  else if (target.matches("[data-copy-roll]")) await copy(wordsOf(box), tr("Result copied"));
  else await (box.matches(".roll") ? rollTable : generate)(box, target.dataset.name ?? "");
}

function rollDice(/** @type {HTMLElement} */ mark) {
  const { dice, sum = "", alone } = mark.dataset;
  const { total, working } = roll(JSON.parse(sum));
  const source = mark.closest(".entry, .preview")?.querySelector("h1, h2, h3, h4, strong")?.textContent;
  const title = [dice, source?.trim()].filter(Boolean).join(" · ");
  const doubt = alone !== undefined && element("em", {}, tr("The dice alone. See the text for the rest."));
  addToTray(...resultParts(written(total), [title], working), doubt);
}

async function rollOn(/** @type {HTMLElement} */ mark) {
  const holder = await rollParts(
    element("span", {}, element("span", { "data-roll-on": mark.dataset.rollOn })),
  );
  const [part] = all(".roll-part", holder);
  // Within a result, it is a roll that a circle left over.
  if (!mark.closest(".roll-part")) addToTray(...resultParts(part.dataset.total, [part], part.title));
  else {
    mark.replaceWith(part);
    all(":scope > button", part)[0].focus();
    keepInStep(part);
  }
}

async function rollPartAgain(/** @type {HTMLElement} */ part) {
  const total = await rollAgain(part);
  if (part.matches(".roll-tray .roll-words > *")) {
    const item = /** @type {HTMLElement} */ (part.closest("li"));
    fill(item, ...resultParts(total, [part], part.title));
    all(":scope > button", part)[0].focus();
  }
  keepInStep(part);
}

async function rollTable(/** @type {HTMLElement} */ box, /** @type {string} */ name) {
  const field = box.querySelector("input[type=number]");
  if (field instanceof HTMLInputElement && !field.reportValidity()) return;
  /** @type {Sum} */
  let sum = JSON.parse(box.dataset.sum ?? "");
  if (field instanceof HTMLInputElement && field.valueAsNumber) {
    const isAdded = (field.dataset.sign === "+") === field.valueAsNumber > 0;
    sum = [isAdded ? "+" : "-", sum, Math.abs(field.valueAsNumber)];
  }
  const { total, working } = rollRows(sum, rollCellsOf(box).map(spansOf), "again" in box.dataset);
  const rows = markRows(box, total).map((cells) =>
    cells.map((cell) => [...labelOf(cell, cells.length), ...contentOf(cell)])
  );
  const words = await whileWaiting(box, rollParts(element("span", {}, ...rowsLine(rows, total)), box));
  const shownWorking = working === `[${total}]` ? "" : working;
  show(box, written(total), resultParts(written(total), [words], shownWorking), name);
}

/** Three or more results of one row would be hard to tell apart without their headings. */
function labelOf(/** @type {Element} */ cell, /** @type {number} */ count) {
  const top = all("tr", cell.closest("table") ?? cell).find((row) => row.textContent?.trim());
  const head = top?.querySelector(".roll-dice") && !top.querySelector("[data-rolls]") &&
    top.children[[...cell.parentElement?.children ?? []].indexOf(cell)]?.textContent?.trim();
  return count > 2 && head && cell.textContent?.trim() ? [element("small", {}, `${head}: `)] : [];
}

async function generate(/** @type {HTMLElement} */ box, /** @type {string} */ name) {
  const sentence = element("div", {}, ...contentOf(all(".generator-text", box)[0]));
  show(box, "", resultParts("", [await whileWaiting(box, rollParts(sentence))], ""), name);
  all("[data-copy-roll]", box)[0].hidden = false;
}

/** The last result is dimmed while tables load, and goes if they fail to. */
async function whileWaiting(/** @type {HTMLElement} */ box, /** @type {Promise<HTMLElement>} */ rolling) {
  const [result] = all(".roll-result", box);
  box.setAttribute("aria-busy", "true");
  try {
    return await rolling;
  } catch (error) {
    fill(result);
    throw error;
  } finally {
    box.removeAttribute("aria-busy");
  }
}

/**
 * @param {HTMLElement} box
 * @param {string} total
 * @param {Child[]} parts
 * @param {string} name
 */
function show(box, total, parts, name) {
  fill(all(".roll-result", box)[0], ...parts);
  const item = addToTray(...resultParts(total, [wordsOf(box)], name));
  // The result itself is read aloud, and once is enough.
  item.setAttribute("aria-live", "off");
  item.classList.add("roll-echo");
  item.tabIndex = -1; // A tap then shows all of it.
  echoes.set(box, item);
  saveTray();
}

function keepInStep(/** @type {HTMLElement} */ part) {
  const box = part.closest(".roll, .generator"), echo = box && echoes.get(box);
  if (echo) fill(all(".roll-words", echo)[0], wordsOf(box));
  saveTray();
}

function wordsOf(/** @type {Element} */ box) {
  return all(".roll-result .roll-words", box)[0].innerText.trim();
}

/**
 * @param {string | null | undefined} total
 * @param {Child[]} words
 * @param {string} working
 */
function resultParts(total, words, working) {
  return [
    Boolean(total) && element("strong", { class: "roll-total" }, total),
    " ",
    element("div", { class: "roll-words" }, ...words),
    " ",
    Boolean(working) && element("small", { class: "roll-working" }, working),
  ];
}
