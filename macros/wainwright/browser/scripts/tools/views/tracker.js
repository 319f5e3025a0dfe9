/** What a tracker has around its sheet: notices about storage, the log, and the bar with Undo. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { firstFault } from "../engine/faults.js";
import { historyView, mainActionViews } from "./action.js";
import { download, gameFileButtons } from "./game-file.js";
import { latestView } from "./latest.js";
import { autoRollSwitch } from "./question.js";

/** @import {Session} from "../session.js" */
/** @import {SavedStore} from "../storage.js" */
/** @import {View} from "./field.js" */

/** @returns {View} */
export function unreadableNotice(/** @type {SavedStore} */ store) {
  const kept = () => store.unreadable().map(([, text]) => text);
  const node = element(
    "p",
    { class: "tool-notice screen-only" },
    tr("A saved game could not be read, so this one started afresh. The old one is kept."),
    " ",
    button(tr("Download it"), () => download("saved-game.txt", kept().join("\n"))),
    " ",
    button(tr("Discard it"), () => {
      store.discardUnreadable();
      update();
    }),
  );
  const holder = element("div");
  const update = () => kept().length ? holder.append(node) : node.remove();
  return { node: holder, update };
}

/** @returns {View} */
export function logView(/** @type {Session} */ session) {
  const list = element("ol", { reversed: true, tabindex: "0", "aria-label": tr("Log, latest first") });
  const autoRoll = autoRollSwitch(session);
  const clear = button(tr("Clear everything"), () => session.clear());
  const node = element(
    "div",
    { class: "tool-log" },
    element("details", { class: "fold log", open: true }, element("summary", {}, tr("Log")), list),
    element("div", { class: "buttons screen-only" }, autoRoll.node, ...gameFileButtons(session), clear),
  );
  /** @type {string[]} */
  let shown = [];
  return {
    node,
    update() {
      autoRoll.update();
      if (shown === session.state.log) return;
      shown = session.state.log;
      fill(list);
      for (const line of shown) list.prepend(element("li", {}, line));
    },
  };
}

/**
 * Stays at the bottom of the screen, so that each result is seen without scrolling.
 * @returns {View}
 */
export function barView(/** @type {Session} */ session, /** @type {SavedStore} */ store) {
  const { sheet } = session.tool;
  const latest = latestView();
  const unsaved = element("div", { class: "alarm", role: "alert" });
  const history = historyView(session);
  const actions = mainActionViews(session);
  const buttons = element("div", { class: "buttons" }, ...actions.map((view) => view.node));
  return {
    node: element("div", { class: "tool-bar screen-only" }, unsaved, buttons, latest.node, history.node),
    update(outcome, typed) {
      const text = firstFault(sheet, outcome) || session.notice ||
        (session.state.log.at(-1) ?? tr("Nothing has happened yet."));
      if (store.isBlocked && !unsaved.textContent) {
        fill(
          unsaved,
          tr("This browser is not letting the tracker save. Use Save to a file before you leave."),
        );
      }
      for (const view of [history, ...actions]) view.update(outcome, typed);
      latest.show(text);
    },
  };
}
