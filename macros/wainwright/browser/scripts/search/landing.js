/** Takes a reader to the anchor in the address, even if it is in a fold, renamed or on another page. */

import { all } from "../common/dom.js";
import { addressOf, decoded } from "../common/site.js";
import { sectionAnchor } from "./anchors.js";
import { failureParts } from "./card-view.js";
import { loadDeck } from "./deck.js";
import { toast } from "../common/toast.js";

export function startLanding() {
  addEventListener("hashchange", land);
  // A link to the anchor that is already in the address changes no hash, but its fold may have been shut.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) land();
  });
}

export function land() {
  const anchor = decoded(location.hash.slice(1));
  const target = document.getElementById(anchor);
  if (target?.closest("details, .tabbed-block")) {
    reveal(target);
    target.scrollIntoView();
  } else if (!target && anchor.includes("--")) {
    forward(anchor).catch((error) => toast(...failureParts(error)));
  }
}

/** Opens each fold and tab that the element is in. */
function reveal(/** @type {HTMLElement} */ target) {
  for (let box = /** @type {Element} */ (target); box.parentElement; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (box.matches(".tabbed-block")) {
      const switches = all(":scope > input", box.closest(".tabbed-set") ?? box);
      switches[[...box.parentElement.children].indexOf(box)]?.click();
    }
  }
}

/** @param {string} anchor */
async function forward(anchor) {
  const { byId } = await loadDeck();
  const [owner, slug] = anchor.split("---");
  const card = byId.get(owner.replace("--", "/")) ?? byId.get(owner);
  if (!card) return toast("That rule is no longer in this book. Try the search box.");
  const url = new URL(addressOf(card.url));
  if (card.sections?.some((section) => section[1] === slug)) url.hash = sectionAnchor(card, slug);
  url.search = location.search;
  if (url.href !== location.href) location.replace(url);
}
