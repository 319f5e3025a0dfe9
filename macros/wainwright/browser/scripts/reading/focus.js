/** Keeps the keyboard's place in the page, for when the reader comes back from search or from a link. */

import { all } from "../common/dom.js";

/** @typedef {[name: string, nth: number]} FocusName Which of the page's links of that name. */

const nameOf = (/** @type {Element} */ control) =>
  control.getAttribute("aria-label") ?? control.textContent ?? "";
const namesakes = (/** @type {string} */ name) =>
  all("article a").filter((control) => nameOf(control) === name);

/** @returns {FocusName} It outlasts the page's elements. */
export function focusName(/** @type {HTMLElement} */ control) {
  return [nameOf(control), namesakes(nameOf(control)).indexOf(control)];
}

export function focusByName(/** @type {FocusName} */ [name, nth]) {
  namesakes(name)[nth]?.focus({ preventScroll: true });
}

/**
 * Focuses the element if it is in view, and otherwise the first text that is. Tab then goes on from there.
 * @param {EventTarget | null} earlier
 */
export function returnFocus(earlier) {
  const headerFoot = all(".md-header")[0]?.getBoundingClientRect().bottom ?? 0;
  const isInView = (/** @type {HTMLElement} */ part, top = headerFoot) => {
    const box = part.getBoundingClientRect();
    return box.height > 0 && box.top >= top && box.top < innerHeight;
  };
  if (earlier instanceof HTMLElement && isInView(earlier, 0)) return earlier.focus({ preventScroll: true });
  const text = all("article :is(h1, h2, h3, h4, p, li, tr, dt)").find((part) => isInView(part));
  if (!text) return;
  text.classList.add("focus-start");
  text.tabIndex = -1;
  text.addEventListener("blur", () => text.removeAttribute("tabindex"), { once: true });
  text.focus({ preventScroll: true });
}
