/** The line at the foot of the menu that says whether the book is ready offline, and the dialog that it opens. */

import { all, button, element, fill } from "../common/dom.js";
import { tr } from "../common/words.js";

/** @import {Wish} from "./store.js" */
/** @import {Status} from "./update.js" */

const FAILURES = {
  connection: tr("Some files did not arrive. Check the connection, and try again."),
  storage: tr("This device has no room for more. Free some space, and try again."),
};
/** @type {ReturnType<typeof createView> | undefined} */
let view;

/**
 * @param {Status} status
 * @param {(wish: Wish) => void} ask
 */
export function showStatus(status, ask) {
  view ??= createView(ask);
  view.show(status);
  placeStatus();
}

/** Instant navigation replaces the menu, so this is called again after it. */
export function placeStatus() {
  if (view && !view.opener.isConnected) all("#site-menu")[0]?.append(view.opener);
}

function createView(/** @type {(wish: Wish) => void} */ ask) {
  const keep = (/** @type {Wish} */ wish) => {
    // Otherwise a browser that is short of room may delete the copy.
    navigator.storage?.persist?.();
    ask(wish);
  };
  const summary = element("p", { role: "status" });
  const note = element(
    "p",
    { class: "offline-note" },
    tr("Everything includes the pictures and PDFs. Later changes to them are fetched too."),
  );
  const bar = element("progress", { "aria-label": tr("Download") });
  const count = element("span");
  const meter = element("p", { class: "offline-progress" }, bar, count);
  const keepRules = button("", () => keep("rules"));
  const keepEverything = button("", () => keep("everything"), { class: "button primary" });
  const stop = button(tr("Stop"), () => ask("rules"));
  const keepLess = button(tr("Remove pictures and PDFs"), () => ask(""));
  const close = button(tr("Close"), () => dialog.close(), { autofocus: true });
  const dialog = element(
    "dialog",
    { class: "offline-dialog screen-only", "aria-label": tr("Offline copy") },
    element("h2", {}, tr("Offline copy")),
    summary,
    note,
    meter,
    element("div", {}, keepRules, keepEverything, stop, keepLess, close),
  );
  const open = () => {
    document.body.append(dialog);
    // The phone's menu shuts first, so the focus comes back to its button.
    setTimeout(() => dialog.open || dialog.showModal());
  };
  const opener = button("", open, { class: "offline-status", "aria-haspopup": "dialog" });

  function show(/** @type {Status} */ status) {
    const { isReady, isBehind, wish, rulesLacking, lacking, progress, failure } = status;
    const focused = document.activeElement;
    const isKeepingAll = wish === "everything" && Boolean(progress);
    say(opener, headline(status));
    opener.toggleAttribute("data-ready", isReady && !isBehind);
    opener.toggleAttribute("data-busy", Boolean(progress));
    const isLetDown = failure && !progress && (wish === "everything" && lacking || !isReady || isBehind);
    say(summary, isLetDown ? `${whatIsKept(status)} ${FAILURES[failure]}` : whatIsKept(status));
    say(keepRules, tr("Keep the rules ({size})", { size: megabytes(rulesLacking) }));
    say(keepEverything, tr("Keep everything ({size})", { size: megabytes(lacking) }));
    meter.hidden = !progress;
    if (progress) {
      Object.assign(bar, { max: progress.total, value: progress.done });
      say(
        count,
        tr("{done} of {total}", { done: megabytes(progress.done), total: megabytes(progress.total) }),
      );
    }
    keepRules.hidden = !rulesLacking || Boolean(progress);
    note.hidden = keepEverything.hidden = lacking === rulesLacking || isKeepingAll;
    stop.hidden = !isKeepingAll;
    keepLess.hidden = !wish || Boolean(progress);
    if (focused instanceof HTMLElement && focused.hidden && dialog.open) close.focus();
  }
  return { opener, show };
}

function headline(/** @type {Status} */ { isReady, isBehind, progress }) {
  if (!isReady) return progress ? tr("Saving for offline…") : tr("Not ready offline");
  if (isBehind) return progress ? tr("Ready offline, updating…") : tr("Offline copy is out of date");
  return tr("Ready offline");
}

function whatIsKept(/** @type {Status} */ { isReady, isBehind, lacking }) {
  if (!isReady) return tr("Only some of the rules are on this device. Each page that you open is kept.");
  if (isBehind) {
    return tr(
      "The book has changed. This device keeps the earlier version until all of the new one has arrived.",
    );
  }
  return lacking
    ? tr("Every rule is on this device, and so is each picture that you have seen.")
    : tr("The whole book is on this device, with every picture and PDF.");
}

/** A screen reader would read the same words again if they were put back. */
function say(/** @type {HTMLElement} */ place, /** @type {string} */ words) {
  if (place.textContent !== words) fill(place, words);
}

function megabytes(/** @type {number} */ bytes) {
  const format = new Intl.NumberFormat(document.documentElement.lang || undefined, {
    style: "unit",
    unit: "megabyte",
  });
  return format.format(Math.ceil(bytes / 100_000) / 10);
}
