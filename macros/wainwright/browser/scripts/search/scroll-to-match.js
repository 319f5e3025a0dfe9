/** A result's address names a section or a table. This takes the reader on to the very paragraph or row. */

import { all } from "../common/dom.js";
import { currentAnchor, isThisPage } from "../common/site.js";
import { onInstantNavigation } from "../reading/instant.js";
import { reveal } from "./landing.js";

const KEY = "wainwright.found";
/** Enough letters to tell one line from the next. */
const LETTERS = 60;

export function startScrollingToMatches() {
  addEventListener("load", scrollSoon);
  onInstantNavigation(scrollSoon);
}

/** @param {HTMLAnchorElement} result It is about to be followed. */
export function rememberMatch(result) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([result.href, result.dataset.found ?? ""]));
  } catch {
    // With storage blocked, the reader lands at the start of the section.
  }
  if (isThisPage(result)) scrollSoon();
}

/** After the browser's own jump to the anchor. */
function scrollSoon() {
  setTimeout(() => requestAnimationFrame(scrollToMatch));
}

function scrollToMatch() {
  const text = lettersOf(takeMatch());
  for (const old of all(".is-found")) old.classList.remove("is-found");
  if (!text) return;
  const anchor = document.getElementById(currentAnchor());
  const lines = all("article :is(p, li, tr, dd, pre, summary, figcaption)").filter((line) =>
    !anchor || anchor.compareDocumentPosition(line) & Node.DOCUMENT_POSITION_FOLLOWING
  );
  const found = lines.find((line) => lettersOf(shownText(line)).includes(text.slice(0, LETTERS)));
  if (!found) return;
  reveal(found);
  found.classList.add("is-found");
  const { top, bottom } = found.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) {
    found.scrollIntoView({ block: bottom - top < innerHeight / 2 ? "center" : "start" });
  }
}

/** @returns {string} */
function takeMatch() {
  try {
    const [address = location.href, text = ""] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    sessionStorage.removeItem(KEY);
    const url = new URL(address);
    return isThisPage(url) && url.hash === location.hash ? text : "";
  } catch {
    return "";
  }
}

/** As search has it, without the tag after a link to another system. */
function shownText(/** @type {HTMLElement} */ line) {
  const copy = /** @type {HTMLElement} */ (line.cloneNode(true));
  for (const tag of all(".system-tag", copy)) tag.remove();
  return copy.textContent ?? "";
}

/** A list's own numbers are not in the page's text. */
function lettersOf(/** @type {string} */ text) {
  return text.replace(/^\s*\d+\. |[^\p{L}\p{N}]/gu, "");
}
