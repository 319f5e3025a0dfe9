/** Loads the book's records, and the search over them, on first use. `search/index.py` writes the data. */

import { loadScript, once } from "../common/site.js";

/** @import {IndexFile} from "./documents.js" */
/** @import {RecordsFile} from "./records.js" */
/**
 * @typedef {object} Engine
 * @property {typeof import("./ranking.js").createSearch} createSearch
 * @property {typeof import("./result-view.js").resultLink} resultLink
 */

export const loadFilter = once(
  () => /** @type {Promise<typeof import("./filter.js").createFilter>} */ (loadScript("filter.js")),
);

export const loadBook = once(async () => {
  const file = /** @type {RecordsFile} */ (await loadScript("records.js"));
  const ids = file.records.flatMap((record) =>
    [record.id, ...record.formerly ?? []].map((id) => /** @type {const} */ ([id, record]))
  );
  return { ...file, byId: new Map(ids) };
});

export const loadEngine = once(() => /** @type {Promise<Engine>} */ (loadScript("search.js")));

export const loadSearch = once(async () => {
  const [book, engine, index] = await Promise.all([loadBook(), loadEngine(), loadScript("search-index.js")]);
  return { book, engine, search: engine.createSearch(book, /** @type {IndexFile} */ (index)) };
});
