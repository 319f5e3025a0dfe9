/** Filters and sorts one table of entries, as the page's address says. */

import { all, closest, element, fill } from "../common/dom.js";
import { currentAnchor } from "../common/site.js";
import { tr } from "../common/words.js";
import { rememberList } from "../reading/way-back.js";
import { readQuery, writeQuery } from "./address.js";
import { answer, SORT, sortOf } from "./facets.js";
import { filterForm } from "./filter-form.js";
import { Rows } from "./rows.js";
import { cellText, WordBoxes } from "./word-boxes.js";

/** @import {Change} from "./controls.js" */
/** @import {Facet} from "./facets.js" */

/**
 * @param {HTMLElement} list
 * @param {string} name What its keys in the address start with.
 */
export async function startList(list, name) {
  const [table] = all("table", list);
  const [body] = all("tbody", table);
  const rows = all("tr", body);
  const headings = all("thead th", table);
  // On a phone, the styles put it before them.
  headings[0].parentElement?.setAttribute("data-label", tr("Sort by"));
  const columns = headings.map(({ dataset }) => dataset.column ?? "");
  /** @type {{ fields: Facet[], synonyms: string[][] }} */
  const { fields, synonyms } = JSON.parse(list.querySelector("template")?.content.textContent ?? "");
  // The name and the summary are no fields, and sort by their text.
  const facets = [
    ...fields,
    ...columns.flatMap((name, nth) => {
      if (fields.some((field) => field.name === name)) return [];
      const texts = rows.map((row) => cellText(row, nth));
      return [{ name, label: headings[nth].textContent ?? "", texts }];
    }),
  ];
  const boxes = new WordBoxes(rows, columns, facets, synonyms);
  const drawn = new Rows(body);
  let query = readQuery(name);

  /** @type {Change} */
  function change(drop, added) {
    const typed = added.filter(([, value]) => value.trim());
    query = query.filter((pair) => !drop(pair));
    for (const [key, value] of typed) query.push([key, value.trim()]);
    writeQuery(name, query);
    show(false);
  }

  async function show(/** @type {boolean} */ isAtOnce) {
    const [asked, unready] = [query, query.filter(([key]) => boxes.needs(key))];
    if (unready.length) {
      list.setAttribute("aria-busy", "true");
      form.showWaiting();
      await Promise.allSettled(unready.map(([key]) => boxes.prepare(key)));
      if (asked !== query) return;
    }
    list.removeAttribute("aria-busy");
    const found = answer(facets, boxes, query);
    const { facet, isDescending } = sortOf(facets, query);
    for (const [nth, heading] of headings.entries()) {
      if (columns[nth] !== facet?.name) heading.removeAttribute("aria-sort");
      else heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
    }
    form.show(query, found.terms, found.rows.length);
    drawn.show(found.rows.map((row) => rows[row]), isAtOnce);
  }

  /** A link lands on its row, even one that a filter hides or that waits behind the button. */
  function showTarget() {
    const [{ hash }, anchor] = [location, currentAnchor()];
    const row = anchor && rows.find(({ id }) => id === anchor);
    if (!row || row.isConnected || !list.isConnected) return;
    if (!drawn.shown.includes(row)) change(() => true, []);
    drawn.drawAll();
    location.replace(hash);
  }

  const title = table.querySelector("caption")?.firstChild?.textContent?.trim() ?? "";
  const form = filterForm({ title, total: rows.length, facets: fields, columns }, change);
  list.prepend(form.node);
  list.append(drawn.more);
  // A box is ready by its first letter. If this fails, that letter tries again.
  form.node.addEventListener("focusin", ({ target }) => {
    const key = closest(target, "[data-words]")?.dataset.words;
    if (key) boxes.prepare(key).catch(() => {});
  });
  for (const [nth, heading] of headings.entries()) {
    const button = element("button", { type: "button", class: "sort-button" }, ...heading.childNodes);
    fill(heading, button);
    // Each press moves on: ascending, descending, then the book's own order.
    const turns = [columns[nth], `-${columns[nth]}`, ""];
    button.addEventListener("click", () => {
      // A heading stays in view down the list, but a new order is read from its start.
      if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
      const sort = query.find(([key]) => key === SORT)?.[1];
      change(([key]) => key === SORT, [[SORT, turns[sort ? turns.indexOf(sort) + 1 : 0]]]);
    });
  }
  addEventListener("popstate", () => {
    query = readQuery(name);
    if (list.isConnected) show(true);
  });
  addEventListener("hashchange", showTarget);
  const showing = show(true);
  const isLate = list.hasAttribute("aria-busy");
  if (isLate) await showing;
  showTarget();
  rememberList(list, form.panel, drawn);
  if (isLate) dispatchEvent(new Event("wainwright-list-ready"));
}
