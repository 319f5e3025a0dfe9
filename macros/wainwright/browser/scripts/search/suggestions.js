/** On the 404 page, the entries nearest to the address that was asked for. */

import { all } from "../common/dom.js";
import { decoded, ROOT } from "../common/site.js";
import { toast } from "../common/toast.js";
import { failureParts } from "./record-view.js";
import { loadBook, loadEngine } from "./loading.js";

const MOST_SUGGESTIONS = 5;

export function startSuggestions() {
  for (const section of all("[data-suggestions]")) {
    suggest(section).catch((error) => toast(...failureParts(error)));
  }
}

/** @param {HTMLElement} section */
async function suggest(section) {
  const path = location.pathname.slice(ROOT.pathname.length).replace(/^go\/|(index)?\.html$/g, "");
  const steps = decoded(`${path}/${location.hash.slice(1)}`).split(/\/|--/).filter(Boolean);
  const [slug = "", system = ""] = steps.reverse();
  // The records alone will do here, and keep the page light.
  const [book, { createSearch, resultLink }] = await Promise.all([loadBook(), loadEngine()]);
  const search = createSearch(book);
  const bySlug = search(slug.slice(0, 100), system);
  const results = (bySlug.length ? bySlug : search(system.slice(0, 100))).slice(0, MOST_SUGGESTIONS);
  section.append(...results.map((result) => resultLink(result, book, false)));
  section.hidden = !results.length;
}
