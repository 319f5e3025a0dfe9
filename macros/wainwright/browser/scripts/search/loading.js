/** Loads the book's records, and the search over them, on first use. `search/index.py` writes the data. */

import { loadScript, once, VERSION } from "../common/site.js";

/** @import {IndexFile} from "./documents.js" */
/** @import {RecordsFile} from "./records.js" */
/**
 * @typedef {object} Engine
 * @property {typeof import("./query.js").createFilter} createFilter
 * @property {typeof import("./ranking.js").createSearch} createSearch
 * @property {typeof import("./result-view.js").resultLink} resultLink
 */

export const loadBook = once(async () => {
  const file = /** @type {RecordsFile} */ (await loadData("records.js"));
  const ids = file.records.flatMap((record) =>
    [record.id, ...record.formerly ?? []].map((id) => /** @type {const} */ ([id, record]))
  );
  return { ...file, byId: new Map(ids) };
});

export const loadEngine = once(() => /** @type {Promise<Engine>} */ (loadScript("search.js")));

export const loadSearch = once(async () => {
  const [book, engine, index] = await Promise.all([loadBook(), loadEngine(), loadData("search-index.js")]);
  return { book, engine, search: engine.createSearch(book, /** @type {IndexFile} */ (index)) };
});

/** @param {string} name */
async function loadData(name) {
  const file = /** @type {{ version: string }} */ (await loadScript(name));
  if (file.version !== VERSION) throw new Error("The book has changed since this page was opened.");
  return /** @type {unknown} */ (file);
}
