/** Shows a card, on the page or as text for a chat. Both keep the marks on what is the book's own. */

import { all, button, element } from "../common/dom.js";
import { permalink } from "../common/site.js";
import { markDice } from "../rolling/marking.js";
import { rollLines, textLines } from "./lines.js";

/** @import {Child} from "../common/dom.js" */
/** @import {Card, Deck} from "./deck.js" */
/** @import {Line} from "./lines.js" */

const HOUSE_MARK = "†";
/** A preview shows a text of up to this many characters whole. Of a longer one it shows about half as many. */
const LONGEST_UNCUT = 900;

/**
 * The parts of a preview, in which dice can be rolled.
 * @param {Card} card
 * @param {Deck} deck
 */
export function previewParts(card, deck) {
  const about = card.summary ? [element("p", {}, card.summary)] : openingOf(card);
  const holder = element("div", {}, ...cardParts(card, deck, ...about, figuresView(card.figures)));
  markDice(holder);
  // Tab goes on through the page from the link, so it does not stop in a preview.
  for (const dice of all("[tabindex]", holder)) dice.tabIndex = -1;
  return [...holder.children];
}

/**
 * A card's name and marks, around what it says.
 * @param {Card} card
 * @param {Deck} deck
 * @param {Child[]} body
 */
export function cardParts(card, deck, ...body) {
  const isMarked = body.some((part) => part instanceof Node && part.textContent?.includes(HOUSE_MARK));
  return [
    element(
      "div",
      { class: "card-head" },
      element("strong", {}, card.name),
      " ",
      element("small", {}, [card.system, card.kind].filter(Boolean).join(" · ")),
      " ",
      card.ours && element("span", { class: "ours-tag" }, card.ours),
    ),
    ...body,
    isMarked && element("p", { class: "house-note" }, houseNote(deck)),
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
export function openingOf(/** @type {Card} */ card) {
  const lines = [...textLines(card), ...rollLines(card)].filter(({ cells }) => cells.length);
  const lengths = lines.map(({ cells }) => cells.join(" ").length);
  let left = LONGEST_UNCUT / 2;
  const isWhole = card.type === "ruling" || lengths.reduce((sum, length) => sum + length, 0) <= LONGEST_UNCUT;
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
 * @param {Card} card An entry's.
 * @param {Deck} deck
 */
export function cardText(card, deck) {
  const rulings = (card.rulings ?? []).flatMap((id) => deck.byId.get(id) ?? []);
  const rule = [
    `${card.name} (${[card.system, card.ours].filter(Boolean).join("; ")})`,
    card.summary,
    card.stat_block && card.figures?.map(([label, value]) => `${label}: ${value}`).join(" · "),
    card.text,
    card.table && [card.table.dice, ...card.table.heads].join(" | "),
    ...card.table?.rows.map(([, label, text]) => `${label} | ${text}`) ?? [],
    ...rulings.map((ruling) => `${ruling.ours} (${ruling.name}): ${ruling.text}`),
  ].filter(Boolean).join("\n");
  return [rule, rule.includes(HOUSE_MARK) && houseNote(deck), permalink(card.id)].filter(Boolean).join("\n");
}

/**
 * What to show when the cards do not load.
 * @param {unknown} error
 */
export function failureParts(error) {
  return [error instanceof Error ? error.message : String(error), " ", reloadButton()];
}

/**
 * What to show when the cards lack a rule. On a slow link, they may be those of an old offline copy.
 * @param {string} words
 */
export function missingParts(words) {
  const doubt = " If the rule is new, this device’s copy of the book may be out of date. ";
  return navigator.serviceWorker?.controller ? [words, doubt, reloadButton()] : [words];
}

const reloadButton = () => button("Reload", () => location.reload());

/** @param {Deck} deck */
function houseNote(deck) {
  return `${HOUSE_MARK} ${deck.houseNote}`;
}
