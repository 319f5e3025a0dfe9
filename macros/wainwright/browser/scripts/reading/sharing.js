/** The buttons of each entry, ruling, tool and heading, which pin it, or copy its permalink or its text. */

import { copy } from "../common/clipboard.js";
import { all, closest, element } from "../common/dom.js";
import { queryOf } from "../common/query.js";
import { currentAnchor, loadScript, permalink, publicAddress } from "../common/site.js";
import { toast } from "../common/toast.js";
import { tr } from "../common/words.js";
import { addRowPins, followRenamedPins, showPins, togglePin } from "../pins/buttons.js";
import { answerPinnedPage } from "../pins/frame.js";
import { onPinsChanged } from "../pins/store.js";
import { failureParts, missingParts, recordText } from "../search/record-view.js";
import { loadBook } from "../search/loading.js";
import { restorePlace } from "./place.js";
import { OWN_ROW_LINK } from "./previews.js";
import { sectionId, wordsOf } from "./sections.js";

/** What the pinned page's script borrows from this one, so that neither has a second copy. */
const forPinnedPage = { loadBook, missingParts, addButtons, showPins, restorePlace };
/** @typedef {typeof forPinnedPage} Borrowed */

export function startSharing() {
  answerPinnedPage();
  addButtons(document);
  addRowPins();
  addRowButtons();
  showPins();
  // A listener is added only once, however often the page's content is swapped.
  addEventListener("hashchange", addRowButtons);
  document.addEventListener("click", holdRow, { capture: true });
  onPinsChanged(showPins);
  // With no connection, the next page tries again.
  followRenamedPins().catch(() => {});
  for (const holder of all("[data-pinned]")) showPinnedPage(holder).catch(showFailure);
}

/** @param {ParentNode} within */
function addButtons(within) {
  for (const entry of all("[data-entry]:not(tr)", within)) {
    const id = entry.dataset.entry ?? "";
    // A book's own template may have no head and no heading.
    const [head = entry] = all(".entry-head", entry);
    head.append(ruleButtons(id, all("[data-anchor]", entry)[0]?.textContent ?? id));
  }
  for (const heading of all("[data-section]", within)) {
    const id = sectionId(new URL(`#${heading.id}`, location.href));
    heading.after(element("div", { class: "section-actions" }, sectionButtons(id, wordsOf(heading))));
  }
  for (const section of all("[data-pinned-section]", within)) {
    const name = wordsOf(all("h2", section)[0]);
    all(".entry-head", section)[0].append(sectionButtons(section.dataset.pinnedSection ?? "", name));
  }
  for (const text of all(".ruling > div[id]", within)) {
    const name = text.previousElementSibling?.lastChild?.textContent?.trim();
    text.parentElement?.append(ruleButtons(idOf(text), tr("the ruling {name}", { name })));
  }
  for (const table of all(".computed[id]", within)) {
    const link = permalink(idOf(table));
    const name = all("caption", table)[0].textContent ?? "";
    table.append(buttons(name, () => link, () => Promise.resolve(`${tableText(table)}\n${link}`)));
  }
  for (const tool of all("[data-tool]", within)) {
    const link = () => permalink(`calc/${tool.dataset.tool}`) + inputsOf(tool);
    tool.append(buttons(tool.matches(".tracker") ? tr("this tracker") : tr("this calculator"), link));
  }
}

/** An entry that is only a table's row gets its buttons for copying once a link leads to it. */
function addRowButtons() {
  const row = document.getElementById(currentAnchor());
  if (!row?.matches("tr[data-entry]") || row.querySelector(".entry-actions")) return;
  const [id, name] = [idOf(row), all("th a", row)[0].textContent ?? ""];
  all("th", row)[0].append(buttons(name, () => permalink(id), () => ruleText(id)));
}

/** Such a row's name leads to the row itself, which should not jump away from the finger. */
function holdRow(/** @type {Event} */ { target }) {
  const row = closest(target, OWN_ROW_LINK)?.closest("tr");
  const padding = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (row) row.style.scrollMarginTop = `${row.getBoundingClientRect().top - padding}px`;
}

function sectionButtons(/** @type {string} */ id, /** @type {string} */ name) {
  return buttons(name, () => publicAddress(id).href, undefined, id);
}

function ruleButtons(/** @type {string} */ id, /** @type {string} */ name) {
  return buttons(name, () => permalink(id), () => ruleText(id), id);
}

/**
 * @param {string} name
 * @param {() => string} link
 * @param {() => Promise<string>} [text]
 * @param {string} [pinId]
 */
function buttons(name, link, text, pinId) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("entry-actions"));
  const made = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  const [pinButton, linkButton, textButton] = all("button", made);
  pinButton.dataset.pin = pinId;
  wire(pinButton, tr("Pin {name}", { name }), pinId ? () => togglePin(pinId) : undefined);
  wire(linkButton, tr("Copy link to {name}", { name }), () => copyLink(link()));
  wire(textButton, tr("Copy text of {name}", { name }), text && (() => text().then(copyText, showFailure)));
  return made;
}

/**
 * @param {HTMLElement} button
 * @param {string} label
 * @param {(() => void) | undefined} onPress Without it, the button is left out.
 */
function wire(button, label, onPress) {
  if (!onPress) return button.remove();
  button.setAttribute("aria-label", label);
  button.addEventListener("click", onPress);
}

function copyLink(/** @type {string} */ link) {
  return copy(link, new URL(link).search ? tr("Link copied, with these inputs") : tr("Link copied"));
}

function copyText(/** @type {string} */ text) {
  return copy(text, tr("Text copied"));
}

function idOf(/** @type {HTMLElement} */ anchored) {
  return anchored.id.replaceAll("--", "/");
}

/** The query of a calculator's link. Its keys may still name a former id, so only the others' are left out. */
function inputsOf(/** @type {HTMLElement} */ tool) {
  const others = all("[data-tool]").map(({ dataset }) => dataset.tool).filter((id) =>
    id !== tool.dataset.tool
  );
  const pairs = [...new URLSearchParams(location.search)]
    .filter(([key]) => key.includes("/") && !others.includes(key.split(".")[0]));
  return pairs.length ? `?${queryOf(pairs)}` : "";
}

async function ruleText(/** @type {string} */ id) {
  const book = await loadBook();
  const record = book.byId.get(id);
  if (!record) throw new Error(tr("That rule is no longer in this book."));
  return recordText(
    record.type === "ruling" ? { ...record, name: `${record.kind}: ${record.name}` } : record,
    book,
  );
}

function tableText(/** @type {HTMLElement} */ table) {
  const words = (/** @type {Element} */ part) => part.textContent?.trim().replace(/\s+/g, " ");
  return all("caption, tr, .tool-note, .house-note", table)
    .map((line) => line.matches("tr") ? [...line.children].map(words).join(" | ") : words(line))
    .join("\n");
}

async function showPinnedPage(/** @type {HTMLElement} */ holder) {
  const start =
    /** @type {typeof import("../pins/page.js").startPinnedPage} */ (await loadScript("pinned.js"));
  await start(holder, forPinnedPage);
}

function showFailure(/** @type {unknown} */ error) {
  toast(...failureParts(error));
}
