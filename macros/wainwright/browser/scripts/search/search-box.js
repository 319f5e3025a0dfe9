/** The search box in the header, and its list of results. Nothing here may move the page behind it. */

import { all, fill } from "../common/dom.js";
import { decoded, ROOT } from "../common/site.js";
import { tr } from "../common/words.js";
import { returnFocus } from "../reading/focus.js";
import { failureParts } from "./record-view.js";
import { loadSearch } from "./loading.js";
import { rememberMatch, startScrollingToMatches } from "./scroll-to-match.js";

/** @type {Record<string, number>} How many results a key moves by. */
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 };
const PHONE = matchMedia("(max-width: 44.99em), (pointer: coarse)");

/** @typedef {{ query: string, isOpen: boolean }} Kept */

/** @returns {Kept | undefined} */
const kept = () => history.state?.search;

export function startSearchBox() {
  const [form] = all("[data-search]");
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const [status, list] = all("[role=status], [role=listbox]", form);
  const steps = searchHistory(input, show);
  const isOpen = () => form.classList.contains("is-open");
  /** @type {HTMLAnchorElement[]} */
  let results = [];
  let chosen = 0;
  /** @type {EventTarget | null} What had the focus before the box. */
  let earlier = null;

  async function update() {
    if (input.value.trim() && !results.length) fill(status, tr("Searching…"));
    try {
      const { book, engine, search } = await loadSearch();
      const query = input.value.trim();
      const thisSystem = decoded(location.pathname.slice(ROOT.pathname.length)).split("/")[0];
      const found = query ? search(query, thisSystem) : [];
      results = found.map((result, nth) => engine.resultLink(result, book, nth === 0));
      fill(
        status,
        query &&
          (found.length ? `${tr("Results")}: ${found.length}` : tr("Nothing matches “{query}”.", { query })),
      );
    } catch (error) {
      results = [];
      fill(status, ...failureParts(error));
    }
    for (const [nth, link] of results.entries()) {
      Object.assign(link, { id: `search-result-${nth}`, tabIndex: -1 }).setAttribute("role", "option");
    }
    fill(list, ...results);
    status.classList.toggle("visually-hidden", results.length > 0);
    choose(0);
  }

  /** @param {number} nth */
  function choose(nth) {
    chosen = nth;
    list.hidden = !results.length || !isOpen();
    input.setAttribute("aria-expanded", String(!list.hidden));
    results.forEach((link, other) => link.setAttribute("aria-selected", String(other === nth)));
    if (list.hidden) return input.removeAttribute("aria-activedescendant");
    const { id, offsetTop, offsetHeight } = results[nth];
    input.setAttribute("aria-activedescendant", id);
    // `scrollIntoView` would scroll the page too.
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  }

  /** @param {boolean} isShown */
  function show(isShown) {
    form.classList.toggle("is-open", isShown);
    if (isShown) return update();
    input.blur();
    choose(0);
  }

  function open() {
    steps.opened();
    show(true);
  }

  function close() {
    if (!isOpen()) return;
    show(false);
    steps.closed();
  }

  /** The reader has left search with nowhere else to go. */
  function dismiss() {
    if (!isOpen()) return;
    close();
    returnFocus(earlier);
  }

  input.addEventListener("focus", ({ relatedTarget }) => {
    if (!isOpen()) earlier = relatedTarget;
    input.select();
    open();
  });
  input.addEventListener("input", open);
  input.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (!results.length) return;
    const isArrow = Math.abs(step) === 1;
    const next = isArrow ? (chosen + step + results.length) % results.length : chosen + step;
    choose(Math.max(0, Math.min(next, results.length - 1)));
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A quick reader presses Enter before the index has arrived.
    if (!results.length) await update();
    results[chosen]?.click();
  });
  form.addEventListener("reset", dismiss);
  list.addEventListener("click", (event) => {
    const link = results.find((result) => event.composedPath().includes(result));
    // With a key held, the result opens elsewhere, and the list stays for the next.
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    steps.picked();
    rememberMatch(link);
    link.blur();
    show(false);
  });
  // Not on blur: a phone's reader puts the keyboard away to see more results.
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(form) || close());
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dismiss();
    const isTyping = event.target instanceof Element && event.target.matches(":read-write, select");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
  });
  startScrollingToMatches();
}

/**
 * Keeps the query in the tab's history. On a phone, open search is a step of its own there, which Back undoes.
 * @param {HTMLInputElement} input
 * @param {(isOpen: boolean) => void} show Opens or closes search, as the history now says.
 */
function searchHistory(input, show) {
  const state = (/** @type {boolean} */ isOpen) => ({
    ...history.state,
    search: { query: input.value, isOpen },
  });
  let isWanted = false;
  let isGoingBack = false;

  function opened() {
    isWanted = true;
    if (PHONE.matches && !kept()?.isOpen) history.pushState(state(true), "");
  }

  function closed() {
    isWanted = false;
    if (isGoingBack || !kept()?.isOpen) return;
    isGoingBack = true;
    history.back();
  }

  function picked() {
    history.replaceState(state(Boolean(kept()?.isOpen)), "");
  }

  function restore() {
    if (isGoingBack) {
      isGoingBack = false;
      // The reader may have opened search again in the meantime.
      return isWanted && opened();
    }
    input.value = kept()?.query ?? input.value;
    show(Boolean(kept()?.isOpen));
  }

  addEventListener("popstate", restore);
  // A browser fills in a form's fields as it shows the page again, so this waits for that.
  addEventListener("pageshow", () => kept() && restore());
  return { opened, closed, picked };
}
