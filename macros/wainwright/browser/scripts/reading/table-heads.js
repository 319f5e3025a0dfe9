/** Keeps a long table's column heads under the page's header. */

import { all } from "../common/dom.js";

export function startTableHeads() {
  for (const type of ["scroll", "resize"]) addEventListener(type, placeHeads, { passive: true });
}

/**
 * Nothing in a box that scrolls sideways can stick to the window. So the box of a table that fits stops scrolling,
 * and the head of a wider one is moved from here.
 */
function placeHeads() {
  const line = Math.max(0, all(".md-header")[0]?.getBoundingClientRect().bottom ?? 0);
  const placings = all(".table-scroll > table > thead").map((head) => {
    const table = /** @type {HTMLElement} */ (head.parentElement);
    const box = /** @type {HTMLElement} */ (table.parentElement);
    const { top, bottom, height, width } = table.getBoundingClientRect();
    const isPassing = top < line && bottom > line && height > innerHeight / 2;
    const how = !isPassing ? "" : Math.floor(width) > box.clientWidth ? "moved" : "stuck";
    const start = top + (table.querySelector("caption")?.offsetHeight ?? 0);
    const shift = Math.max(0, Math.min(line, bottom - head.offsetHeight) - start);
    return { box, head, how, offset: how === "moved" ? shift : line };
  });
  for (const { box, head, how, offset } of placings) {
    if (how !== (box.dataset.head ?? "")) box.dataset.head = how;
    if (how) head.style.setProperty("--head-offset", `${offset}px`);
  }
}
