/** Takes a reader to what the address means, even if it is in a fold, renamed, or has a sentence's end on it. */

import { all, closest } from "../common/dom.js";
import { withoutSentenceEnd } from "../common/query.js";
import { addressOf, currentAnchor, decoded, isThisPage, ROOT } from "../common/site.js";
import { toast } from "../common/toast.js";
import { tr } from "../common/words.js";
import { onInstantNavigation } from "../reading/instant.js";
import { beginVisit, isInstant, isNewVisit, isSameVisit, keepPlace } from "../reading/place.js";
import { failureParts, missingParts } from "./record-view.js";
import { loadBook } from "./loading.js";
import { sectionAnchor } from "./records.js";

let firstQuery = "";

export function startLanding() {
  // Lists and calculators are yet to read the query. They would have escaped a bracket of their own.
  const query = withoutSentenceEnd(location.search);
  if (query !== location.search && !location.hash && !history.state) {
    history.replaceState(null, "", location.pathname + query);
  }
  firstQuery = location.search;
  onInstantNavigation(() => firstQuery = location.search);
  keepPlace();
  addEventListener("hashchange", land);
  addEventListener("popstate", () => {
    const [isSame, scroll] = [isSameVisit(), scrollY];
    // The browser's own scroll comes first. Chromium's is to the anchor, even when Back only closes search.
    setTimeout(() => {
      if (isSame) scrollTo(scrollX, scroll);
      else if (isNewVisit()) land(); // Two steps may have the same anchor, and then no hash changes.
    });
  });
  // A link can also be opened in a new tab, or copied from its menu.
  for (const type of ["pointerdown", "focusin", "click"]) {
    addEventListener(type, shortenLink, { capture: true });
  }
  let needsStep = false;
  addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = closest(target, "a");
    needsStep = false;
    if (!(link instanceof HTMLAnchorElement) || !link.href.includes("#") || !isThisPage(link)) return;
    if (link.href !== location.href || ctrlKey || metaKey || shiftKey) return;
    // A link to the address on screen changes no hash, though its fold may be shut, and adds no step for Back.
    needsStep = link.matches("[role=option]") || !isAnchorInView();
    showAnchor();
  }, { capture: true });
  addEventListener("click", ({ defaultPrevented }) => {
    if (!needsStep || defaultPrevented) return;
    history.pushState(null, "");
    setTimeout(land);
  });
}

/** A link to a place on this page has the page's present query only if it names nothing but the anchor. */
function shortenLink(/** @type {Event} */ { target }) {
  const link = closest(target, "a");
  if (!(link instanceof HTMLAnchorElement) || !link.hash || !isThisPage(link)) return;
  // Instant navigation writes out each link in full, with the query that the page opened with.
  if (!link.search || (isInstant() && link.search === firstQuery)) link.href = link.hash;
}

function isAnchorInView() {
  const { top } = (document.getElementById(currentAnchor()) ?? document.body).getBoundingClientRect();
  return top >= 0 && top < innerHeight;
}

export function land() {
  if (!beginVisit() || all("[data-not-found]").length) showAnchor();
}

function showAnchor() {
  const anchor = currentAnchor();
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
    toast(...missingParts(tr("That rule is no longer in this book. Try the search box.")));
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
  const { byId } = await loadBook();
  const [owner, slug] = anchor.split("---");
  const record = byId.get(owner.replace("--", "/")) ?? byId.get(owner);
  if (!record) return false;
  const url = new URL(addressOf(record.url), location.href);
  if (record.sections?.some((section) => section[1] === slug)) url.hash = sectionAnchor(record, slug);
  url.search = location.search;
  if (url.href !== location.href) location.replace(url);
  return true;
}
