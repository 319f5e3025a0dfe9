/** The pinned page. It shows the reader's own pins, or those of a link that someone sent. */

import { copy } from "../common/clipboard.js";
import { all, button, closest, element, fill } from "../common/dom.js";
import { addressOf, publicAddress } from "../common/site.js";
import { tr, trn } from "../common/words.js";
import { isSection, sectionRecord } from "../reading/sections.js";
import { excerptOf } from "./excerpts.js";
import { Removals } from "./removals.js";
import { MOST_PINS, onPinsChanged, PINNED_PAGE, pinsQuery, readPins, writePins } from "./store.js";

/** @import {Borrowed} from "../reading/sharing.js" */
/** @import {Book} from "../search/records.js" */

/**
 * @param {HTMLElement} holder
 * @param {Borrowed} borrowed
 */
export async function startPinnedPage(
  holder,
  { loadBook, missingParts, addButtons, showPins, restorePlace },
) {
  fill(holder, element("p", { role: "status" }, tr("Loading…")));
  const book = await loadBook();
  const sent = history.state?.showsOwnPins ? null : sentIds(book);
  const isOwn = !sent || `${sent}` === `${presentIds(readPins(), book)}`;
  const shownIds = () => isOwn ? presentIds(readPins(), book) : sent.slice(0, MOST_PINS);
  const [controls, rules] = [element("div", { class: "pins-controls screen-only" }), element("div")];
  /** @type {Map<string, Promise<HTMLElement>>} */
  const parts = new Map();
  const removals = new Removals();

  async function partFor(/** @type {string} */ id) {
    const record = ruleRecord(id, book);
    if (!record) {
      return notice(...missingParts(tr("“{id}” is not in this book. It may have been removed.", { id })));
    }
    try {
      const part = element("div", { id: anchorFor(id), "data-pinned-id": id }, await excerptOf(record, book));
      addButtons(part);
      // A ruling may be here twice, alone and in its entry.
      for (const anchored of all(".ruling > [id]", part)) anchored.removeAttribute("id");
      return part;
    } catch {
      return notice(
        tr("“{name}” could not be loaded. Check the connection, and reload this page.", {
          name: record.name,
        }),
      );
    }
  }

  /** The book's records have no sections, so each is read from its page. */
  async function learnSection(/** @type {string} */ id) {
    const unread = { type: /** @type {const} */ ("page"), id, url: id, name: id, kind: "" };
    const record = await sectionRecord(id).catch(() => unread);
    if (record) book.byId.set(id, record);
  }

  async function update() {
    if (!holder.isConnected) return;
    const ids = shownIds();
    await Promise.all(ids.filter((id) => isSection(id) && !book.byId.has(id)).map(learnSection));
    // The address bar then holds the link to send. The state tells it from a link that was sent here.
    if (isOwn) {
      history.replaceState(
        { ...history.state, showsOwnPins: true },
        "",
        ids.length ? pinsQuery(ids) : location.pathname,
      );
    }
    removals.follow(ids);
    redraw(controls, isOwn ? ownControls(removals, book) : sentControls(ids, sent.length));
    for (const id of ids) if (!parts.has(id)) parts.set(id, partFor(id));
    const loaded = await Promise.all(
      removals.places.map((id) =>
        removals.has(id) ? removals.line("p", id, nameOf(id, book)) : parts.get(id)
      ),
    );
    const isDrawn = loaded.length === rules.childElementCount &&
      loaded.every((part, nth) => part === rules.children[nth]);
    if (!isDrawn && `${ids}` === `${shownIds()}`) redraw(rules, loaded);
    showPins();
  }

  await update();
  fill(holder, controls, rules);
  showPins();
  restorePlace();
  onPinsChanged(update);
}

/**
 * The focus stays on the same button or, if that has gone, with the same pin.
 * @param {HTMLElement} holder
 * @param {import("../common/dom.js").Child[]} children
 */
function redraw(holder, children) {
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  const [label, id] = [
    focused?.getAttribute("aria-label"),
    closest(focused, "[data-pinned-id]")?.dataset.pinnedId,
  ];
  fill(holder, ...children);
  if (!id) return;
  const buttons = all("[data-pinned-id]", holder).filter(({ dataset }) => dataset.pinnedId === id)
    .flatMap((pin) => all("button", pin));
  (buttons.find((each) => each.getAttribute("aria-label") === label) ?? buttons[0])?.focus({
    preventScroll: true,
  });
}

/** An entry's own anchor would not do, since a ruling or a section has none here. */
const anchorFor = (/** @type {string} */ id) => `pin-${id.replace(/[#%]|-(?=-)/g, "_")}`;

function nameOf(/** @type {string} */ id, /** @type {Book} */ book) {
  const record = ruleRecord(id, book);
  return !record ? id : record.type === "ruling" ? `${record.kind}: ${record.name}` : record.name;
}

/** The ids in the address, however a chat app or a person has passed it on. Null if it names none. */
function sentIds(/** @type {Book} */ book) {
  const typed = new URLSearchParams(location.search).getAll("ids").join(",").normalize();
  const ids = typed.split(/[\s,]+/).map((id) =>
    isSection(id) ? id.replace(/[.;:!?)>]+$/, "") : id.toLowerCase().replace(/^\p{P}+|[\p{P}>]+$/gu, "")
  ).filter(Boolean);
  return ids.length ? presentIds(ids, book) : null;
}

function presentIds(/** @type {string[]} */ ids, /** @type {Book} */ book) {
  return [...new Set(ids.map((id) => ruleRecord(id, book)?.id ?? id))];
}

function ruleRecord(/** @type {string} */ id, /** @type {Book} */ book) {
  const record = book.byId.get(id);
  return record?.type === "tool" ? undefined : record;
}

function notice(/** @type {import("../common/dom.js").Child[]} */ ...parts) {
  return element("p", { class: "pins-notice" }, ...parts);
}

function ownControls(/** @type {Removals} */ removals, /** @type {Book} */ book) {
  const { places, pinned: ids } = removals;
  if (!places.length) {
    return [
      element(
        "p",
        {},
        tr(
          "Nothing is pinned. Press the pin beside a heading or an entry’s name, or in a ruling, and it shows here.",
        ),
      ),
    ];
  }
  const rows = places.map((id) => {
    const [record, name, nth] = [ruleRecord(id, book), nameOf(id, book), ids.indexOf(id)];
    if (removals.has(id)) return removals.line("li", id, name);
    const title = record ? element("a", { href: `#${anchorFor(id)}` }, name) : name;
    const tag = record?.system ?? record?.kind;
    const others = ids.filter((other) => other !== id);
    const moveTo = (/** @type {number} */ place) => () =>
      place >= 0 && writePins([...others.slice(0, place), id, ...others.slice(place)]);
    return element(
      "li",
      { "data-pinned-id": id },
      element("span", {}, title, " ", tag && element("span", { class: "system-tag" }, tag)),
      button("↑", moveTo(nth - 1), {
        "aria-label": tr("Move {name} up", { name }),
        "aria-disabled": `${nth === 0}`,
      }),
      button("↓", moveTo(nth + 1), {
        "aria-label": tr("Move {name} down", { name }),
        "aria-disabled": `${nth === others.length}`,
      }),
      button("✕", () => writePins(others), { "aria-label": tr("Remove {name}", { name }) }),
    );
  });
  const removeAll = button(tr("Remove all"), () => confirm(tr("Remove all your pins?")) && writePins([]));
  return [element("ol", {}, ...rows), ids.length > 0 && buttonRow(ids, removeAll)];
}

function sentControls(/** @type {string[]} */ ids, /** @type {number} */ count) {
  const own = readPins();
  const isAdded = ids.every((id) => own.includes(id));
  const label = isAdded ? tr("These are in your pins") : tr("Add to my pins");
  const add = button(label, () => writePins([...readPins(), ...ids]), { disabled: isAdded });
  return [
    element(
      "p",
      {},
      tr("These rules came in a link."),
      " ",
      own.length > 0 && element("a", { href: addressOf(PINNED_PAGE) }, tr("See your own pins")),
    ),
    count > ids.length &&
    notice(
      trn(
        "The link names {count} rule, and only the first {shown} are shown.",
        "The link names {count} rules, and only the first {shown} are shown.",
        count,
        { shown: ids.length },
      ),
    ),
    buttonRow(ids, add),
  ];
}

function buttonRow(/** @type {string[]} */ ids, /** @type {HTMLElement} */ last) {
  const link = publicAddress(PINNED_PAGE + pinsQuery(ids)).href;
  return element(
    "div",
    { class: "pins-buttons" },
    button(tr("Copy link to all"), () => copy(link, tr("Link copied")), { class: "button primary" }),
    button(tr("Print"), () => print()),
    last,
  );
}
