/** Takes a reader to the anchor in the address, even if it is in a fold, renamed or on another page. */

import { addressOf, decoded } from "../common/site.js";
import { failureParts } from "./card-view.js";
import { loadDeck } from "./deck.js";
import { toast } from "../common/toast.js";

export function startLanding() {
  land();
  addEventListener("hashchange", land);
  // A link to the anchor that is already in the address changes no hash, but its fold may have been shut.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")?.href === location.href) land();
  });
}

function land() {
  const anchor = decoded(location.hash.slice(1));
  const target = document.getElementById(anchor);
  const fold = target?.closest("details");
  if (fold) {
    fold.open = true;
    target?.scrollIntoView();
  } else if (!target && anchor.includes("--")) {
    forward(anchor).catch((error) => toast(...failureParts(error)));
  }
}

/** @param {string} anchor */
async function forward(anchor) {
  const { byId } = await loadDeck();
  const card = byId.get(anchor.replace("--", "/")) ?? byId.get(anchor);
  if (!card) return toast("That rule is no longer in this book. Try the search box.");
  const url = new URL(addressOf(card.url));
  url.search = location.search;
  if (url.href !== location.href) location.replace(url);
}
