/** A short notice at the foot of the screen. */

import { all, fill } from "./dom.js";

const SHOWN_MS = 4000;
let timer = 0;

/** @param {import("./dom.js").Child[]} parts A notice with a control in it stays until a tap outside it. */
export function toast(...parts) {
  const [box] = all("[data-toast]");
  fill(box, ...parts);
  clearTimeout(timer);
  if (!box.childElementCount) timer = window.setTimeout(() => fill(box), SHOWN_MS);
  document.onpointerdown = (event) => event.composedPath().includes(box) || fill(box);
}
