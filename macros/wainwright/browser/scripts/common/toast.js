/** A short notice at the foot of the screen. */

import { all, fill } from "./dom.js";

const SHOWN_MS = 4000;
let showing = new AbortController();

/**
 * A notice with a control in it stays until Escape, or a tap outside it.
 * @param {import("./dom.js").Child[]} parts
 */
export function toast(...parts) {
  const [box] = all("[data-toast]");
  showing.abort();
  const { signal } = showing = new AbortController();
  const dismiss = () => signal.aborted || fill(box);
  fill(box, ...parts);
  if (!box.childElementCount) setTimeout(dismiss, SHOWN_MS);
  addEventListener("pointerdown", (event) => event.composedPath().includes(box) || dismiss(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss(), { signal });
}
