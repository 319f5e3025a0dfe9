/** The last few rolls, at the foot of the screen until the reader closes them. A tab keeps them across pages. */

import { button, element } from "../common/dom.js";
import { recall, remember } from "../common/tab-memory.js";
import { tr } from "../common/words.js";
import { TRAY_KEY } from "./marking.js";

const MOST_KEPT = 12;

const list = element("ol", { "aria-live": "polite", "aria-relevant": "additions", tabindex: "0" });
const tray = element(
  "aside",
  { class: "roll-tray screen-only", "aria-label": tr("Recent rolls"), hidden: true },
  list,
  button("×", close, { "aria-label": tr("Close recent rolls") }),
);

document.body.append(tray);
// What else keeps to the foot of the screen stands on top of the tray.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--tray-height", `${tray.offsetHeight}px`)
)
  .observe(tray);
tray.addEventListener("keydown", ({ key }) => key === "Escape" && close());
// Back may bring a page out of the browser's memory, with the tray as it was then.
addEventListener("pageshow", ({ persisted }) => persisted && restore());
restore();

/** @param {import("../common/dom.js").Child[]} parts */
export function addToTray(...parts) {
  const item = element("li", {}, ...parts);
  tray.hidden = false;
  list.prepend(item);
  list.children[MOST_KEPT]?.remove();
  list.scrollTop = 0;
  saveTray();
  return item;
}

export function saveTray() {
  remember(TRAY_KEY, { isOpen: !tray.hidden, markup: list.innerHTML });
}

function close() {
  tray.hidden = true;
  saveTray();
}

function restore() {
  const { isOpen = false, markup = "" } = recall(TRAY_KEY) ?? {};
  list.innerHTML = markup;
  tray.hidden = !isOpen;
}
