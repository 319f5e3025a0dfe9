/** The buttons that pin, and the header's way to the pinned page. */

import { all, closest, element, fill } from "../common/dom.js";
import { addressOf, loadVersion } from "../common/site.js";
import { toast } from "../common/toast.js";
import { tr } from "../common/words.js";
import { loadBook } from "../search/loading.js";
import { arePinsCurrent, markPinsCurrent, PINNED_PAGE, readPins, writePins } from "./store.js";

export function togglePin(/** @type {string} */ id) {
  const pins = readPins();
  const wasPinned = pins.includes(id);
  if (!writePins(wasPinned ? pins.filter((other) => other !== id) : [...pins, id])) return;
  if (wasPinned) toast(tr("Unpinned"));
  else toast(tr("Pinned. The pin at the top of the page leads to your pins."));
}

/** @type {HTMLElement[]} A list takes the rows that it filters out off the page, where no selector finds them. */
let rowPins = [];

/** Gives a pin to each row that names an entry. */
export function addRowPins() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("entry-actions"));
  const [model] = all("[data-pin]", document.importNode(template.content, true));
  model.className = "row-pin";
  rowPins = all(":is(.entry-table, .roll-table) th[scope=row] > [data-ref]").map((link) => {
    const pin = /** @type {HTMLElement} */ (model.cloneNode(true));
    pin.dataset.pin = link.dataset.ref;
    pin.setAttribute("aria-label", tr("Pin {name}", { name: link.textContent }));
    link.after(pin);
    return pin;
  });
  document.addEventListener("click", pressRowPin);
}

function pressRowPin(/** @type {Event} */ { target }) {
  const id = closest(target, ".row-pin")?.dataset.pin;
  if (id) togglePin(id);
}

export function showPins() {
  const pins = readPins();
  for (const button of new Set([...all("[data-pin]"), ...rowPins])) {
    button.setAttribute("aria-pressed", `${pins.includes(button.dataset.pin ?? "")}`);
  }
  all(".pins-link")[0]?.remove();
  if (!pins.length) return;
  const label = `${tr("Pinned rules")} (${pins.length})`;
  const link = element("a", { class: "header-button pins-link", href: addressOf(PINNED_PAGE), title: label });
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("entry-actions"));
  link.setAttribute("aria-label", label);
  fill(link, template.content.querySelector("svg")?.cloneNode(true), element("small", {}, `${pins.length}`));
  all("[data-search]")[0]?.after(link);
}

/** Once for each version of the book, gives the pins their present ids. */
export async function followRenamedPins() {
  if (!readPins().length) return;
  const { version } = await loadVersion();
  if (arePinsCurrent(version)) return;
  const { byId } = await loadBook();
  if (writePins(readPins().map((id) => byId.get(id)?.id ?? id))) markPinsCurrent(version);
}
