/** Keeps a tool steady under a thumb: a double tap acts once, and a control stays where it was touched. */

import { closest } from "../../common/dom.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

/**
 * The second tap may land on anything, since the first can open or close a question, or remove a row. Steppers,
 * Undo and Redo are meant to be tapped quickly.
 */
export function ignoreSecondTaps(/** @type {HTMLElement} */ tool) {
  /** @type {MouseEvent | undefined} */
  let first;

  function stopIfSecond(/** @type {MouseEvent} */ event) {
    const isSecond = first && event.detail > 0 && event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PX;
    if (!isSecond) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("mousedown", stopIfSecond, true);
  addEventListener("click", stopIfSecond, true);
  tool.addEventListener("click", (event) => {
    if (closest(event.target, ".button:not(.stepper > *, .history > *)") && event.detail > 0) first = event;
  }, true);
  tool.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
}

/** @returns {(update: () => void) => void} Runs an update, and scrolls to make up for what grew above. */
export function holdingStill(/** @type {HTMLElement} */ tool) {
  /** @type {Element | null} */
  let touched = null;
  for (const type of ["click", "input", "keydown"]) {
    tool.addEventListener(type, ({ target }) => {
      const control = closest(target, "button, input, select");
      // A row's own buttons and lanes are left to move, so that the track stays in view.
      touched = control && control.closest(".field")?.matches(".sheet :not(:has(.rows))") ? control : null;
    }, true);
  }
  return (update) => {
    const before = touched?.getBoundingClientRect();
    update();
    const after = touched?.getBoundingClientRect();
    if (before?.height && after?.height) scrollBy({ top: after.top - before.top, behavior: "instant" });
  };
}
