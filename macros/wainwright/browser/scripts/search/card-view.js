/** Shows a card, on the page or as text for a chat. Both keep the marks on what is the book's own. */

import { all, button, element } from "../common/dom.js";
import { addressOf, permalink } from "../common/site.js";
import { markDice } from "../rolling/marking.js";

/** @typedef {import("./deck.js").Card} Card */
/** @typedef {import("./deck.js").Deck} Deck */

const HOUSE_MARK = "†";

/**
 * The parts of a preview, in which dice can be rolled.
 * @param {Card} card
 * @param {Deck} deck
 * @param {boolean} withFigures
 */
export function cardParts(card, deck, withFigures) {
  const holder = element("div", {}, ...plainParts(card, deck, withFigures));
  markDice(holder);
  // Tab goes on through the page from the link, so it does not stop in a preview.
  for (const dice of all("[tabindex]", holder)) dice.tabIndex = -1;
  return [...holder.children];
}

/**
 * @param {Card} card
 * @param {Deck} deck
 * @param {boolean} withFigures
 */
function plainParts(card, deck, withFigures) {
  const about = card.summary ?? card.excerpt ?? "";
  const figures = withFigures && card.figures || [];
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
    about && element("p", {}, about),
    figures.length > 0 && element("dl", {}, ...figures.map(figureView)),
    (about + figures).includes(HOUSE_MARK) && element("p", { class: "house-note" }, houseNote(deck)),
  ];
}

/** @param {[string, string]} figure */
function figureView([label, value]) {
  const marked = value.endsWith(HOUSE_MARK) && "figure-house";
  return element("div", {}, element("dt", {}, label), " ", element("dd", { class: marked }, value));
}

/**
 * @param {Card} card
 * @param {Deck} deck
 * @param {boolean} withFigures
 */
export function cardLink(card, deck, withFigures) {
  return element("a", { class: "card", href: addressOf(card.url) }, ...plainParts(card, deck, withFigures));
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
  return [
    error instanceof Error ? error.message : String(error),
    " ",
    button("Reload", () => location.reload()),
  ];
}

/** @param {Deck} deck */
function houseNote(deck) {
  return `${HOUSE_MARK} ${deck.houseNote}`;
}
