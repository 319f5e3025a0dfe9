/** Loads the book's cards, and the search over them. `site/publish/cards.py` writes the cards. */

import { loadScript, once, VERSION } from "../common/site.js";

/**
 * @typedef {object} Card
 * @property {"entry" | "ruling" | "tool" | "page"} type
 * @property {string} id
 * @property {string} name
 * @property {string} url
 * @property {string} kind
 * @property {string} [system]
 * @property {string} [summary]
 * @property {string} [excerpt]
 * @property {string} [text]
 * @property {string} [ours]
 * @property {string[]} [aliases]
 * @property {string[]} [formerly]
 * @property {[label: string, value: string][]} [figures]
 * @property {boolean} [stat_block]
 * @property {string[]} [rulings]
 * @property {[name: string, slug: string, line: number][]} [sections]
 * @property {{ dice: string, heads: string[], fromZero: boolean, rows: Row[] }} [table]
 */
/** @typedef {[highest: number, label: string, text: string, ...links: string[]]} Row */
/** @typedef {{ version: string, houseNote: string, synonyms: string[][], cards: Card[] }} DeckFile */
/** @typedef {DeckFile & { byId: Map<string, Card> }} Deck */

export const loadDeck = once(async () => {
  const file = /** @type {DeckFile} */ (await loadScript("cards.js"));
  if (file.version !== VERSION) throw new Error("The book has changed since this page was opened.");
  const ids = file.cards.flatMap((card) =>
    [card.id, ...card.formerly ?? []].map((id) => /** @type {const} */ ([id, card]))
  );
  return { ...file, byId: new Map(ids) };
});

export const loadSearch = once(async () => {
  const [deck, provided] = await Promise.all([loadDeck(), loadScript("search.js")]);
  const createSearch = /** @type {typeof import("./ranking.js").createSearch} */ (provided);
  return { deck, search: createSearch(deck) };
});
