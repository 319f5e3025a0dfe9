/** Loads the book's cards, and the search over them. `search/records.py` writes both files of data. */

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
 * @property {string} [text]
 * @property {string} [ours]
 * @property {string[]} [aliases]
 * @property {string[]} [formerly]
 * @property {[label: string, value: string][]} [figures]
 * @property {boolean} [stat_block]
 * @property {string[]} [rulings]
 * @property {[name: string, slug: string, line: number][]} [sections]
 * @property {[line: number, rows: string[][]][]} [grids]
 * @property {{ dice: string, heads: string[], fromZero: boolean, rows: Row[] }} [table]
 */
/** @typedef {[highest: number, label: string, text: string, ...links: string[]]} Row */
/** @typedef {{ houseNote: string, cards: Card[] }} DeckFile */
/** @typedef {DeckFile & { byId: Map<string, Card> }} Deck */
/**
 * @typedef {object} Passage See `search/passages.py`.
 * @property {"page" | "table" | "PDF" | "entry" | "labels"} kind
 * @property {string} url
 * @property {string} [name]
 * @property {string} [page]
 * @property {string} [heading]
 * @property {string} [system]
 * @property {string} [card]
 * @property {boolean} [is_aside]
 * @property {string[]} [heads]
 * @property {import("./lines.js").Line[]} [lines]
 */
/**
 * @typedef {object} Pages What only search needs.
 * @property {Record<string, [short: string, full: string]>} systems
 * @property {string[][]} synonyms
 * @property {[key: string, label: string][]} fields
 * @property {string[]} excluded The pages that are kept out of search.
 * @property {Passage[]} passages
 */
/**
 * @typedef {object} Engine
 * @property {typeof import("./query.js").createFilter} createFilter
 * @property {typeof import("./ranking.js").createSearch} createSearch
 * @property {typeof import("./result-view.js").resultLink} resultLink
 */

export const loadDeck = once(async () => {
  const file = /** @type {DeckFile} */ (await loadData("cards.js"));
  const ids = file.cards.flatMap((card) =>
    [card.id, ...card.formerly ?? []].map((id) => /** @type {const} */ ([id, card]))
  );
  return { ...file, byId: new Map(ids) };
});

export const loadEngine = once(() => /** @type {Promise<Engine>} */ (loadScript("search.js")));

export const loadSearch = once(async () => {
  const [deck, engine, pages] = await Promise.all([loadDeck(), loadEngine(), loadData("passages.js")]);
  return { deck, engine, search: engine.createSearch(deck, /** @type {Pages} */ (pages)) };
});

/** @param {string} name */
async function loadData(name) {
  const file = /** @type {{ version: string }} */ (await loadScript(name));
  if (file.version !== VERSION) throw new Error("The book has changed since this page was opened.");
  return /** @type {unknown} */ (file);
}
