/**
 * Remembers where the reader is, which folds are open and what has the focus, for Back and reload. A browser shuts the folds,
 * so its own memory of the scroll would point at other text.
 *
 * The history's state holds only a key, since it can no longer be written as the page is left.
 */

import { all, closest } from "../common/dom.js";
import { recall, remember } from "../common/tab-memory.js";
import { focusByName, focusName } from "./focus.js";

/** @import {FocusName} from "./focus.js" */
/** @typedef {{ scroll: number, open: string[], focus?: FocusName }} Place */

// A list looks after its own folds.
const FOLDS = "article details:not([data-list] *), article .tool-opener, .tabbed-set > input";

/** The key of the visit on screen, and its scroll. They are kept here, since `popstate` comes after both change. */
let key = "";
let scroll = 0;
/** @type {FocusName | undefined} The link that the keyboard followed from this visit. */
let focus;
/** @type {Place | null} Where this visit was left, if the reader has come back to it. */
let left = null;
/** The content that `key` stands for. Instant navigation swaps it before the next visit begins. */
let content = document.querySelector("main");
/** Whether the last move was Back or Forward, or the page's own load. A link always starts a fresh visit. */
let isStep = Boolean(history.state);

export function keepPlace() {
  addEventListener("scroll", () => scroll = scrollY, { passive: true });
  const saveNow = () => {
    scroll = scrollY;
    save();
  };
  // A key press makes a click too, whose `detail` is 0.
  addEventListener("click", ({ target, detail }) => {
    const link = closest(target, "article a");
    focus = link && !detail ? focusName(link) : undefined;
  }, { capture: true });
  for (const type of ["click", "pagehide"]) addEventListener(type, saveNow, { capture: true });
  // A phone may discard a tab that is out of sight, and load it afresh later.
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("popstate", () => {
    save();
    isStep = true;
    if (isNewVisit()) key = ""; // A further step may come before this one has begun.
  });
  addEventListener("click", ({ target }) => {
    if (closest(target, "a")) isStep = false;
  }, { capture: true });
  // The calculators start after this script, and a list may have to wait for search.
  for (const type of ["DOMContentLoaded", "wainwright-list-ready"]) addEventListener(type, restorePlace);
}

/**
 * Call it whenever the page or its anchor has changed.
 * @returns {boolean} Whether the reader has come back, and is again where they were.
 */
export function beginVisit() {
  key = isInstant() ? location.href : history.state?.visit ?? `${Math.random()}`;
  left = (isInstant() ? isStep : history.state) ? recall(`place ${key}`) : null;
  content = document.querySelector("main");
  focus = undefined;
  if (!isInstant()) history.replaceState({ ...history.state, visit: key }, "");
  restorePlace();
  return Boolean(left);
}

/** Whether the history is at a step of the visit on screen, as a phone's open search is. */
export function isSameVisit() {
  return history.state?.visit === key;
}

/** Whether the history has moved to a step that `beginVisit` has not been told of. */
export function isNewVisit() {
  return !isInstant() && !isSameVisit();
}

export function restorePlace() {
  if (!left) return;
  // A calculator makes its own folds as it opens, so it goes first.
  for (const kind of ["input, button", "details"]) {
    for (const fold of all(FOLDS).filter((each) => each.matches(kind))) {
      if (isOpen(fold) === left.open.includes(nameOf(fold))) continue;
      if (fold instanceof HTMLDetailsElement) fold.open = !fold.open;
      else fold.click();
    }
  }
  scrollTo(0, left.scroll);
  if (left.focus) focusByName(left.focus);
}

/** Material's instant navigation replaces the history's state, and then only the address tells the visit. */
export function isInstant() {
  return document.getElementById("__config")?.textContent?.includes('"navigation.instant"');
}

function isOpen(/** @type {HTMLElement} */ fold) {
  return fold.matches("[open], [aria-expanded=true], :checked");
}

/** Identifies a fold. Its position among the page's folds would not do, since scripts and new deploys add some. */
function nameOf(/** @type {HTMLElement} */ fold) {
  return `${fold.closest("[id]")?.id} ${fold.querySelector("summary")?.textContent ?? ""}`;
}

function save() {
  if (content?.isConnected) {
    remember(`place ${key}`, { scroll, focus, open: all(FOLDS).filter(isOpen).map(nameOf) });
  }
}
