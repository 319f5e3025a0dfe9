/** Joins a list and its entries' pages. The tab remembers the list as it was left, and the pages lead back to that. */

import { all, closest, element, fill } from "../common/dom.js";
import { currentAnchor, ROOT } from "../common/site.js";
import { recall, remember } from "../common/tab-memory.js";

/** @import {Panel} from "../lists/filter-fold.js" */
/** @import {Rows} from "../lists/rows.js" */

/**
 * @typedef {object} Visit
 * @property {string} url
 * @property {string} title
 * @property {number} scroll
 * @property {Panel["open"]} open
 * @property {[id: string, url: string, name: string][]} rows As filtered and sorted.
 * @property {boolean} isWhole Whether every row of a very long list had been asked for.
 * @property {boolean} [isReturning]
 */

export function startWayBack() {
  followMovedAnchor();
  const [way] = all("[data-way-back]");
  const [key, back] = [keyOf(way?.dataset.wayBack), way?.querySelector("a")];
  /** @type {Visit | null} */
  const visit = recall(key);
  if (!back || !visit) return;
  const place = visit.rows.findIndex(([id]) => id === all("[data-entry]")[0].dataset.entry);
  if (place < 0) return;
  back.href = visit.url;
  back.textContent = visit.title;
  back.addEventListener("click", () => remember(key, { ...visit, isReturning: true }));
  const links = ["prev", "next"].map((rel) => {
    const row = visit.rows[place + (rel === "next" ? 1 : -1)];
    return row && element("a", { rel, href: row[1] }, row[2]);
  });
  fill(all(".entry-neighbors")[0], ...links);
}

/** Forwards an old link, such as `monsters.html#bestiary--ogre`, to the entry's own page. */
export function followMovedAnchor() {
  const link = document.getElementById(currentAnchor())?.querySelector(".moved > p > a");
  if (!(link instanceof HTMLAnchorElement)) return;
  link.search = location.search;
  location.replace(link.href);
}

/**
 * @param {HTMLElement} list
 * @param {Panel} panel
 * @param {Rows} rows
 */
export function rememberList(list, panel, rows) {
  const key = keyOf(list.dataset.list);
  const address = () => location.href.split("#")[0];
  /** @type {Visit | null} */
  const visit = recall(key);
  if (visit?.url === address()) {
    panel.open = visit.open;
    if (visit.isWhole) rows.drawAll();
    if (visit.isReturning) {
      remember(key, { ...visit, isReturning: false });
      scrollTo(0, visit.scroll);
    }
  }
  document.addEventListener("click", ({ target }) => {
    const link = closest(target, "a");
    // The link may be in a preview, which is in no list.
    if (!link || !list.isConnected || (link.closest("[data-list]") ?? list) !== list) return;
    remember(key, {
      url: address(),
      title: all("h1")[0].textContent?.replace("¶", "") ?? "",
      scroll: scrollY,
      open: panel.open,
      isWhole: rows.limit === Infinity,
      rows: rows.shown.map((row) => {
        const { dataset, href, text } = /** @type {HTMLAnchorElement} */ (row.querySelector("a"));
        return [dataset.ref ?? "", href, text];
      }),
    });
  }, { capture: true });
}

/** Books on one host share their storage, so each names its own. */
function keyOf(collection = "") {
  return `list ${ROOT.pathname} ${collection}`;
}
