/** Lifts an entry, ruling or section out of its own page. So it looks just as it does there, and the site holds it only once. */

import { all, element } from "../common/dom.js";
import { decoded, ROOT } from "../common/site.js";
import { tr, trParts } from "../common/words.js";
import { markDice } from "../rolling/marking.js";
import { readPage, readSection } from "../reading/sections.js";

/** @import {Book, BookRecord} from "../search/records.js" */

/**
 * @param {BookRecord} record
 * @param {Book} book
 */
export async function excerptOf(record, book) {
  const excerpt = await (record.type === "page" ? sectionAlone : entryAlone)(record, book);
  pointAt(new URL(record.url.split("#")[0], ROOT), excerpt);
  const shown = document.adoptNode(excerpt);
  const cited = await Promise.all((record.cited ?? []).map((id) => citedRuling(id, book)));
  const [note] = all(":scope > :is(.house-note, .entry-source, .entry-referrers)", shown);
  for (const fold of cited) shown.insertBefore(fold, note ?? null);
  raiseHeadings(shown);
  for (const fold of all("details.ruling", shown)) fold.setAttribute("open", "");
  markDice(shown);
  return shown;
}

/** Another entry's ruling, which a handout would otherwise cite and leave out. */
async function citedRuling(/** @type {string} */ id, /** @type {Book} */ book) {
  const record = /** @type {BookRecord} */ (book.byId.get(id));
  const ruling = await entryAlone(record, book);
  pointAt(new URL(record.url.split("#")[0], ROOT), ruling);
  return all("details", ruling)[0];
}

/** Under a heading that leads back to its page, as an entry's would. Its anchors may clash with another's. */
async function sectionAlone(/** @type {BookRecord} */ record, /** @type {Book} */ book) {
  const content = (await readSection(record.id))?.content;
  if (!content) throw new Error(`There is no ${record.id}`);
  for (const part of all("[id]:not(svg, svg *, input), [data-entry], [data-section]", content)) {
    for (const name of ["id", "data-entry", "data-section"]) part.removeAttribute(name);
  }
  for (const unused of all(".headerlink, .moved, .pdfs, [data-tool]", content)) unused.remove();
  raiseHeadings(content, 3);
  const title = element("a", { href: new URL(record.url, ROOT).href }, record.name);
  const section = asEntry(title, record.kind, content, book);
  section.dataset.pinnedSection = record.id;
  return section;
}

async function entryAlone(/** @type {BookRecord} */ record, /** @type {Book} */ book) {
  const [path, anchor] = record.url.split("#");
  const found = (await readPage(path))?.getElementById(decoded(anchor));
  if (!found) throw new Error(`${path} has no ${anchor}`);
  return record.type === "ruling"
    ? rulingAlone(found, record, book)
    : found instanceof HTMLTableRowElement
    ? rowAlone(found, record, book)
    : copyOf(found);
}

function copyOf(/** @type {Element} */ part) {
  return /** @type {HTMLElement} */ (part.cloneNode(true));
}

/** A ruling's name says little alone, so its rule's name heads it. */
function rulingAlone(
  /** @type {HTMLElement} */ text,
  /** @type {BookRecord} */ record,
  /** @type {Book} */ book,
) {
  const entry = book.records.find((other) => other.rulings?.includes(record.id));
  const rule = element(
    "a",
    { "data-ref": entry?.id, href: new URL(entry?.url ?? "", ROOT).href },
    record.kind,
  );
  return asEntry(rule, `${record.system} · ${tr("ruling")}`, copyOf(text.closest("details") ?? text), book);
}

/** An entry that is only a row has each cell under its column's head, which suits a phone and paper alike. */
function rowAlone(
  /** @type {HTMLTableRowElement} */ row,
  /** @type {BookRecord} */ record,
  /** @type {Book} */ book,
) {
  const table = row.closest("table");
  const heads = table?.tHead?.rows[0].cells ?? [];
  const cells = [...row.cells].filter((cell) => !cell.matches("th, .cell-empty") && !isChance(cell));
  const lines = cells.map((cell) =>
    element(
      "div",
      {},
      element("dt", {}, heads[cell.cellIndex]?.textContent),
      " ",
      element("dd", {}, ...copyOf(cell).childNodes),
    )
  );
  const stats = element(
    "div",
    { class: "stat-block stat-groups" },
    element("div", { class: "stat-group" }, element("dl", { class: "stat-lines" }, ...lines)),
  );
  const section = asEntry(record.name, `${record.system} · ${record.kind}`, stats, book);
  if (record.ours) {
    all(".entry-kind", section)[0].append(" ", element("span", { class: "ours-tag" }, record.ours));
  }
  section.append(...creditsUnder(table, record));
  Object.assign(section, { id: row.id }).dataset.entry = record.id;
  return section;
}

function isChance(/** @type {HTMLElement} */ cell) {
  return cell.matches(".roll-table td:last-child");
}

/** The credits under a table that cover this entry. `site/templates/rows.html` marks them. */
function creditsUnder(/** @type {Element | null} */ table, /** @type {BookRecord} */ record) {
  const credits = [];
  let note = table?.closest(".list, .roll")?.nextElementSibling;
  for (; note?.matches(".house-note, .entry-source"); note = note.nextElementSibling) {
    const { partsOf, of, ofAllBut } = copyOf(note).dataset;
    const isListed = (of ?? ofAllBut)?.split(" ").includes(record.id.split("/")[1]);
    if (partsOf === record.id) credits.push(copyOf(note));
    else if (isListed === (of !== undefined)) {
      const source = copyOf(all(":scope > span", note)[0]);
      credits.push(element("p", { class: "entry-source" }, ...trParts("Source: {source}", { source })));
    }
  }
  return credits;
}

/**
 * @param {Node | string} title
 * @param {string} kind
 * @param {HTMLElement} content
 * @param {Book} book
 */
function asEntry(title, kind, content, book) {
  const heading = element("h2", { "data-anchor": true }, title);
  return element(
    "section",
    { class: "entry" },
    element("div", { class: "entry-head" }, heading, element("p", { class: "entry-kind" }, kind)),
    content,
    content.textContent?.includes("†") && !content.querySelector(".house-note") &&
      element("p", { class: "house-note" }, `† ${book.houseNote}`),
  );
}

/** Its links and pictures were written for its own page. */
function pointAt(/** @type {URL} */ home, /** @type {HTMLElement} */ excerpt) {
  const absolute = (/** @type {string} */ address) => new URL(address, home).href;
  for (const name of ["href", "src", "poster", "srcset"]) {
    for (const part of excerpt.querySelectorAll(name === "href" ? "a[href], image[href]" : `[${name}]`)) {
      const old = part.getAttribute(name) ?? "";
      part.setAttribute(
        name,
        name === "srcset" ? old.replace(/[^\s,]\S*(?=\s+[\d.]+[wx])/g, absolute) : absolute(old),
      );
    }
  }
  // A handout is printed whole, however little of it has been on the screen.
  for (const picture of all("[loading]", excerpt)) picture.removeAttribute("loading");
}

/** Whatever its level on its own page, an entry is one level below this page's title. */
function raiseHeadings(/** @type {HTMLElement} */ excerpt, top = 2) {
  const headings = all("h1, h2, h3, h4, h5, h6", excerpt);
  const levels = headings.map((heading) => Number(heading.tagName[1]));
  headings.forEach((old, nth) => {
    const heading = document.createElement(`h${Math.min(6, levels[nth] - Math.min(...levels) + top)}`);
    for (const { name, value } of old.attributes) heading.setAttribute(name, value);
    heading.append(...old.childNodes);
    old.replaceWith(heading);
  });
}
