/** Takes a reader to what the address means, even if it is in a fold, renamed, or has a sentence's end on it. */

import { all, closest } from "../common/dom.js";
import { withoutSentenceEnd } from "../common/query.js";
import { addressOf, decoded, isThisPage, ROOT } from "../common/site.js";
import { toast } from "../common/toast.js";
import { beginVisit, isNewVisit, keepPlace } from "../reading/place.js";
import { sectionAnchor } from "./anchors.js";
import { failureParts, missingParts } from "./card-view.js";
import { loadDeck } from "./deck.js";

export function startLanding() {
  // Lists and calculators are yet to read the query. They would have escaped a bracket of their own.
  const query = withoutSentenceEnd(location.search);
  if (query !== location.search && !location.hash && !history.state) {
    history.replaceState(null, "", location.pathname + query);
  }
  keepPlace();
  addEventListener("hashchange", land);
  // Two steps of the history may have the same anchor. The browser's own scroll comes first.
  addEventListener("popstate", () => setTimeout(() => isNewVisit() && land()));
  addEventListener("click", (event) => {
    const link = linkWithinPage(event);
    if (link && !link.search) link.href = addressOf(link.href);
  }, { capture: true });
  addEventListener("click", (event) => {
    if (linkWithinPage(event)?.href !== location.href || event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }
    // A browser adds no step for the address that it is at, so Back would leave the page.
    if (!event.defaultPrevented) history.pushState(null, "");
    land();
  });
}

function linkWithinPage(/** @type {Event} */ { target }) {
  const link = closest(target, "a");
  return link instanceof HTMLAnchorElement && link.href.includes("#") && isThisPage(link) ? link : null;
}

export function land() {
  if (!beginVisit() || all("[data-not-found]").length) showAnchor();
}

function showAnchor() {
  const anchor = decoded(location.hash.slice(1));
  const target = document.getElementById(anchor);
  if (target?.closest("details, .tabbed-block")) {
    reveal(target);
    target.scrollIntoView();
  } else if (!target) {
    find(withoutPunctuation(anchor)).catch((error) => toast(...failureParts(error)));
  }
}

/** Opens each fold and tab that the element is in. */
export function reveal(/** @type {HTMLElement} */ target) {
  for (let box = /** @type {Element} */ (target); box.parentElement; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (box.matches(".tabbed-block")) {
      const switches = all(":scope > input", box.closest(".tabbed-set") ?? box);
      switches[[...box.parentElement.children].indexOf(box)]?.click();
    }
  }
}

/** A link that is pasted into a sentence often takes the full stop, comma, bracket or quote after it along. */
function withoutPunctuation(/** @type {string} */ text) {
  return text.replace(/((?!\/)[\p{P}\s>`|~])+$/u, "");
}

/** @param {string} anchor One that is not on this page as the address has it. */
async function find(anchor) {
  if (document.getElementById(anchor)) return location.replace(new URL(`#${anchor}`, location.href));
  if (anchor.includes("--")) {
    if (await forward(anchor.toLowerCase())) return;
    toast(...missingParts("That rule is no longer in this book. Try the search box."));
  } else if (all("[data-not-found]").length) await findPage();
}

/** On the 404 page. A permalink, and the page of an entry or a tool, each have an id in their path. */
async function findPage() {
  const asked = decoded(location.pathname.slice(ROOT.pathname.length));
  const path = withoutPunctuation(asked);
  if (path !== asked) return location.replace(ROOT + encodeURI(path) + location.search + location.hash);
  const steps = path.toLowerCase().replace(/(\/index)?(\.html)?\/?$/, "").split("/");
  await forward((steps[0] === "go" ? steps.slice(1) : [steps[0], ...steps.slice(2).slice(-1)]).join("--"));
}

/** @returns {Promise<boolean>} False if the book has nothing of that name. */
async function forward(/** @type {string} */ anchor) {
  const { byId } = await loadDeck();
  const [owner, slug] = anchor.split("---");
  const card = byId.get(owner.replace("--", "/")) ?? byId.get(owner);
  if (!card) return false;
  const url = new URL(addressOf(card.url));
  if (card.sections?.some((section) => section[1] === slug)) url.hash = sectionAnchor(card, slug);
  url.search = location.search;
  if (url.href !== location.href) location.replace(url);
  return true;
}
