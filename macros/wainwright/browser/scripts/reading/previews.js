/** Shows a linked entry's record, or section's text, beside the link: on hover, on keyboard focus, or on a first tap. */

import { closest, element, fill } from "../common/dom.js";
import { tr } from "../common/words.js";
import { previewParts } from "../search/record-view.js";
import { loadBook } from "../search/loading.js";
import { sectionId, sectionRecord } from "./sections.js";

// Long enough to pass over a link, or to cross from a link to its preview.
const HOVER_MS = 200;
const GAP = 8;
/** The name of an entry that is only this row. A preview would say no more than the row does. */
export const OWN_ROW_LINK = "tr[data-entry] > th > a";

const box = element("div", {
  id: "preview",
  class: "record preview screen-only",
  role: "dialog",
  hidden: true,
});
/** @type {HTMLAnchorElement | null} The link whose preview is showing or loading. */
let current = null;
let isLoading = false;
let timer = 0;

export function startPreviews() {
  document.body.append(box);
  let isTouch = false;
  document.addEventListener("pointerdown", ({ pointerType, target }) => {
    isTouch = pointerType !== "mouse";
    if (linkAt(target) !== current && !isInBox(target)) hide();
  });
  document.addEventListener("click", (event) => {
    const link = linkAt(event.target);
    // A key press makes a click too, whose `detail` is 0.
    if (link && (link !== current || isLoading) && isTouch && event.detail && !isRowWithOwnPage(link)) {
      event.preventDefault();
      event.stopPropagation(); // Material's instant navigation would follow the link all the same.
      if (link === current) return;
      show(link).then((isShown) => isShown || location.assign(link.href));
      // On a slow link, the reader sees that the tap was felt, and need not wait.
      timer = window.setTimeout(
        () => isLoading && open(link, link.text, [element("p", {}, tr("Loading…"))]),
        HOVER_MS,
      );
    } else if (closest(event.target, "a")) hide();
  }, { capture: true });
  document.addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType !== "mouse") return;
    clearTimeout(timer);
    const link = linkAt(target);
    if (link) timer = window.setTimeout(() => show(link), HOVER_MS);
    else if (!isInBox(target) && !current?.matches(":focus-visible")) {
      timer = window.setTimeout(hide, HOVER_MS);
    }
  });
  document.addEventListener("focusin", ({ target }) => {
    const link = linkAt(target);
    if (link?.matches(":focus-visible")) show(link);
    else if (link !== current && !isInBox(target)) hide();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  addEventListener("resize", () => current && !box.hidden && placeBeside(current.getBoundingClientRect()));
}

/**
 * @param {HTMLAnchorElement} link
 * @returns {Promise<boolean>} False if the link has no preview to give.
 */
async function show(link) {
  hide();
  current = link;
  isLoading = true;
  const book = await loadBook().catch(() => null);
  const { ref } = link.dataset;
  const record = ref ? book?.byId.get(ref) : await sectionRecord(sectionId(link)).catch(() => null);
  if (current !== link) return true;
  isLoading = false;
  if (book && record) open(link, record.name, previewParts(record, book));
  else hide();
  return Boolean(book && record);
}

/** @type {(link: HTMLAnchorElement, name: string, parts: Element[]) => void} */
function open(link, name, parts) {
  const href = link.getAttribute("href") ?? "";
  const onward = element("a", { class: "button", href, tabindex: "-1" }, tr("Go to {name}", { name }));
  fill(box, ...parts, onward);
  box.setAttribute("aria-label", tr("Preview of {name}", { name }));
  box.hidden = false;
  link.setAttribute("aria-describedby", box.id);
  placeBeside(link.getBoundingClientRect());
}

function hide() {
  clearTimeout(timer);
  current?.removeAttribute("aria-describedby");
  current = null;
  box.hidden = true;
}

/**
 * Below the link if it fits there, and otherwise on the side with more room.
 * @param {DOMRect} link
 */
function placeBeside(link) {
  const { clientHeight } = document.documentElement;
  const [above, below] = [link.top - 2 * GAP, clientHeight - link.bottom - 2 * GAP];
  box.style.maxHeight = `${Math.max(above, below)}px`;
  const top = box.offsetHeight <= below ? link.bottom + GAP : link.top - GAP - box.offsetHeight;
  box.style.top = `${scrollY + top}px`;
  // It stays within the page as a phone is turned, or the browser would zoom out to show it.
  box.style.left = `clamp(${GAP}px, ${link.left}px, 100% - ${box.offsetWidth + GAP}px)`;
}

/** @param {EventTarget | null} target */
function linkAt(target) {
  const link = closest(target, "a[data-ref], a[data-preview]");
  return link instanceof HTMLAnchorElement && !link.matches(OWN_ROW_LINK) ? link : null;
}

/** In a list whose entries have their own pages, a tap on a name goes to the page, with no preview. */
function isRowWithOwnPage(/** @type {HTMLElement} */ link) {
  return link.matches("th a") && Boolean(link.closest("article")?.querySelector(".moved p"));
}

/** @param {EventTarget | null} target */
function isInBox(target) {
  return target instanceof Node && box.contains(target);
}
