/** What stands above a list: its search box, its filters, and a line that says what they have left. */

import { copy } from "../common/clipboard.js";
import { button, element, fill } from "../common/dom.js";
import { publicPageAddress } from "../common/site.js";
import { tr, trn } from "../common/words.js";
import { wordsControl } from "./controls.js";
import { SEARCH, SORT } from "./facets.js";
import { filterFold } from "./filter-fold.js";

/** @import {Query} from "./address.js" */
/** @import {Change} from "./controls.js" */
/** @import {Facet, Term} from "./facets.js" */

// A table of up to so many rows is read at a glance.
const MOST_WITHOUT_FILTERS = 5;
const MOST_WITHOUT_SEARCH = 12;

/**
 * @param {{ title: string, total: number, facets: Facet[], columns: string[] }} list
 * @param {Change} change
 */
export function filterForm({ title, total, facets, columns }, change) {
  const search = total > MOST_WITHOUT_SEARCH
    ? [wordsControl(SEARCH, tr("Find in {list}", { list: title }), change)]
    : [];
  const isColumn = (/** @type {Facet} */ { name }) => columns.includes(name);
  const ordered = [...facets.filter(isColumn), ...facets.filter((facet) => !isColumn(facet))];
  const offered = total > MOST_WITHOUT_FILTERS ? ordered : [];
  const filters = filterFold(offered, change);

  const count = element("span", { role: "status" });
  const chips = element("span", { class: "list-terms screen-only" });
  const faults = element("p", { class: "list-faults", role: "alert" });
  const state = element("div", { class: "list-state", tabindex: "-1" }, count, chips);
  const inputs = element(
    "div",
    { class: "screen-only" },
    search[0]?.node,
    offered.length > 0 && filters.node,
  );
  const node = element(
    "div",
    { class: "list-form", role: "group", "aria-label": tr("Filter {list}", { list: title }) },
    inputs,
    faults,
    state,
  );

  /** The button that was pressed is about to go, so the focus moves to the line that held it. */
  function remove(/** @type {Parameters<Change>[0]} */ drop) {
    state.focus({ preventScroll: true });
    change(drop, []);
  }

  return {
    node,
    panel: filters.panel,
    showWaiting() {
      state.hidden = false;
      count.textContent = tr("Searching…");
    },
    /**
     * @param {Query} query
     * @param {Term[]} terms
     * @param {number} shown
     */
    show(query, terms, shown) {
      for (const control of [...search, filters]) control.show(query);
      // A column's heading shows its own sort.
      const said = query.map((pair, nth) => ({ pair, ...terms[nth] }))
        .filter(({ pair: [key, value] }) => key !== SORT || !columns.includes(value.replace(/^-/, "")));
      state.hidden = !query.length && !search.length;
      count.textContent = said.length
        ? trn("{shown} of {count} entry", "{shown} of {count} entries", total, { shown })
        : trn("{count} entry", "{count} entries", total);
      // A printed page has no buttons, but must still say what it leaves out.
      count.dataset.terms = said.map(({ words }) => ` · ${words}`).join("");
      const fault = terms.flatMap(({ fault }) => fault ?? []).join(" ");
      if (faults.textContent !== fault) faults.textContent = fault;
      fill(
        chips,
        ...said.map(({ pair, words }) =>
          button(words, () => remove((other) => other === pair), {
            class: "list-term",
            "aria-label": tr("Remove {name}", { name: words }),
          })
        ),
        said.length > 0 && button(tr("Clear"), () => remove(() => true), { class: "list-action" }),
        query.length > 0 &&
          button(tr("Copy link"), () => copy(publicPageAddress(), tr("Link copied")), {
            class: "list-action",
          }),
      );
    },
  };
}
