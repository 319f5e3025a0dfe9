/** What a page with a table of entries also runs. */

import { all } from "./common/dom.js";
import { startList } from "./lists/list.js";

/** @type {Map<string, number>} */
const counts = new Map();
for (const list of all("[data-list]")) {
  const slug = list.dataset.list?.split("/")[1] ?? "";
  const nth = (counts.get(slug) ?? 0) + 1;
  counts.set(slug, nth);
  // No slug holds two hyphens in a row, so no two tables share a name.
  startList(list, nth > 1 ? `${slug}--${nth}` : slug);
}
