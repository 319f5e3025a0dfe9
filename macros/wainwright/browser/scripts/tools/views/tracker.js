/** What a tracker has around its sheet: notices about storage, the log, and the bar with Undo. */

import { button, element, fill } from "../../common/dom.js";
import { firstFault } from "./answer.js";
import { autoRollSwitch } from "./question.js";
import { actionView } from "./sheet.js";

/** @import {Session} from "../session.js" */
/** @import {SavedStore} from "../storage.js" */
/** @import {View} from "./field.js" */

const LONG_LINE = 130;

/** @returns {View} */
export function storageNotices(/** @type {SavedStore} */ store) {
  const node = element("div", { class: "screen-only" });

  function update() {
    const kept = store.unreadable().map(([, text]) => text);
    const discard = () => {
      store.discardUnreadable();
      update();
    };
    const notice = (/** @type {(string | Node)[]} */ ...parts) =>
      element("p", { class: "tool-notice" }, ...parts);
    const download = `data:text/plain;charset=utf-8,${encodeURIComponent(kept.join("\n"))}`;
    fill(
      node,
      store.isBlocked &&
        notice("This browser is not letting the tracker save. It works, but a reload will lose it."),
      kept.length > 0 && notice(
        "A saved game could not be read, so this one started afresh. The old one is kept: ",
        element("a", { href: download, download: "saved-game.txt" }, "download it"),
        ". ",
        button("Discard it", discard),
      ),
    );
  }

  return { node, update };
}

/** @returns {View} */
export function logView(/** @type {Session} */ session) {
  const list = element("ol", { reversed: true, tabindex: "0", "aria-label": "Log, latest first" });
  const autoRoll = autoRollSwitch(session);
  const restart = button(
    "Clear everything",
    () => session.change(() => new Map(), "Cleared. Undo brings it all back."),
  );
  const node = element(
    "div",
    {},
    element("div", { class: "buttons screen-only" }, autoRoll.node, restart),
    element("details", { class: "fold log", open: true }, element("summary", {}, "Log"), list),
  );
  return {
    node,
    update() {
      autoRoll.box.checked = session.state.autoRoll;
      fill(list, ...session.state.log.map((line) => element("li", {}, line)).reverse());
    },
  };
}

/**
 * Stays at the bottom of the screen, so that each result is seen without scrolling.
 * @returns {View}
 */
export function barView(/** @type {Session} */ session) {
  const latest = element("p", { role: "status", tabindex: "0" });
  const undo = button("Undo", () => session.undo());
  const actions = session.tool.sheet.actions.filter((a) => a.main).map((a) => actionView(a, "", session));
  const buttons = element("div", { class: "buttons" }, undo, ...actions.map((view) => view.node));
  return {
    node: element("div", { class: "tool-bar screen-only" }, latest, buttons),
    update(outcome, typed) {
      const text = firstFault(session.tool, outcome) || session.notice ||
        (session.state.log.at(-1) ?? "Nothing has happened yet.");
      if (text !== latest.textContent) {
        fill(latest, text);
        latest.classList.toggle("is-long", text.length > LONG_LINE);
        latest.scrollTop = latest.scrollHeight; // The outcome comes last.
      }
      undo.disabled = session.state.undo.length === 0;
      for (const view of actions) view.update(outcome, typed);
    },
  };
}
