/** Reads a page, or its part under one heading. Such a section's id is its address from the site's root. */

import { all, element } from "../common/dom.js";
import { decoded, loadVersion, ROOT } from "../common/site.js";
import { FRAME_NAME } from "../pins/frame.js";

/** @import {BookRecord, Text} from "../search/records.js" */

// A frame that has loaded and said nothing for this long is not one of the book's pages.
const FRAME_PATIENCE_MS = 3000;
const PATIENCE_MS = 20_000;
const HEADINGS = "h1, h2, h3, h4, h5, h6";
const BLOCKS = `p, li, dt, dd, pre, summary, table, ${HEADINGS}`;
const UNREAD =
  "nav, button, form, template, script, svg, [hidden], .headerlink, .screen-only, .md-content__button";
/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

export const isSection = (/** @type {string} */ id) => /\.html(#|$)/.test(id);

export function sectionId(/** @type {URL | HTMLAnchorElement} */ { pathname, hash }) {
  const path = pathname.slice(ROOT.pathname.length).replace(/(^|\/)$/, "$1index").replace(
    /(\.html)?$/,
    ".html",
  );
  return (path + hash).replaceAll(",", "%2C");
}

/** @returns {Promise<BookRecord | undefined>} Nothing if the book has no such section. */
export async function sectionRecord(/** @type {string} */ id) {
  const section = await readSection(id);
  if (!section) return undefined;
  for (const unread of all(UNREAD, section.content)) unread.remove();
  const kind = section.name === section.title ? "" : section.title;
  return { type: "page", id, url: id, name: section.name, kind, text: textOf(section.content) };
}

/** Its name, its page's title, and a copy of all that is under its heading. */
export async function readSection(/** @type {string} */ id) {
  const [path, anchor] = id.split("#");
  const page = await readPage(path);
  const article = page?.querySelector("article");
  const top = article?.querySelector("h1");
  const start = anchor ? page?.getElementById(decoded(anchor)) : top;
  if (!article || !top || !start || !article.contains(start)) return undefined;
  const isHeading = start.matches(HEADINGS);
  const ends = (/** @type {Element} */ part) =>
    anchor && part.matches(HEADINGS) && part.tagName <= start.tagName;
  const content = element("div", {}, !isHeading && start.cloneNode(true));
  for (
    let part = start.nextElementSibling;
    isHeading && part && !ends(part);
    part = part.nextElementSibling
  ) {
    if (part.matches(".md-source-file")) break;
    content.append(part.cloneNode(true));
  }
  return { name: wordsOf(isHeading ? start : top), title: wordsOf(top), content };
}

/** Nothing for a page that is gone, or is not this book's: anyone can write an address into a link to pins. */
export async function readPage(/** @type {string} */ path) {
  const url = new URL(path, ROOT);
  if (!url.href.startsWith(ROOT.href) || url.search) return undefined;
  if (!pages.has(path)) pages.set(path, fetchPage(url));
  return await pages.get(path)?.catch((error) => {
    pages.delete(path);
    throw error;
  });
}

async function fetchPage(/** @type {URL} */ url) {
  const markup = url.protocol === "file:"
    ? await readFramed(url)
    : await (await fetch(`${url}?v=${(await loadVersion()).version}`, {
      cache: "no-cache",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).then((response) => response.status === 404 ? new Response("") : response)).text();
  return new DOMParser().parseFromString(markup, "text/html");
}

/** @returns {Promise<string>} */
function readFramed(/** @type {URL} */ url) {
  const frame = element("iframe", { name: FRAME_NAME, src: url.href, hidden: true });
  return new Promise((resolve, reject) => {
    addEventListener(
      "message",
      ({ source, data }) => source && source === frame.contentWindow && resolve(data),
    );
    frame.onload = () => setTimeout(reject, FRAME_PATIENCE_MS);
    document.body.append(frame);
  }).finally(() => frame.remove());
}

/** @returns {Text} */
function textOf(/** @type {HTMLElement} */ content) {
  return all(BLOCKS, content).filter((block) => !block.parentElement?.closest("table")).flatMap((block) => {
    if (!(block instanceof HTMLTableElement)) return wordsOf(block, BLOCKS) || [];
    const [heads = [], ...rows] = [...block.rows].map((row) => [...row.cells].map((cell) => wordsOf(cell)));
    return /** @type {Text} */ ([{ heads, rows }]);
  });
}

export function wordsOf(/** @type {Element} */ part, without = ".headerlink") {
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const aside of all(without, copy)) aside.remove();
  return (copy.textContent ?? "").trim().replace(/\s+/g, " ");
}
