/** A tool's buttons: those of its sheet, and Undo and Redo. */

import { button, element } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { isEnabled, isShown } from "../engine/actions.js";
import { valueOrNull } from "../engine/evaluate.js";
import { firstFault } from "../engine/faults.js";

/** @import {Action} from "../engine/types.js" */
/** @import {Session} from "../session.js" */
/** @import {View} from "./field.js" */

const GRAYED = "[aria-disabled=true]";

/** @returns {View} */
export function actionView(
  /** @type {Action} */ action,
  /** @type {string} */ prefix,
  /** @type {Session} */ session,
) {
  const { tool } = session;
  /** Why it is grayed out, if it is. A `disabled` button would take no tap, and so could not say. */
  let reason = "";
  const node = button(
    action.label,
    () => reason ? session.refuse(reason) : session.press(action.name, prefix),
  );
  node.classList.toggle("primary", action.main);
  return {
    node,
    update(outcome) {
      const { cells, errors } = outcome;
      const whyNot = () => `${valueOrNull(action.why_not, cells, tool.entries) ?? ""}`;
      reason = firstFault(tool.sheet, outcome) ||
        (isEnabled(action, cells, tool)
          ? ""
          : whyNot() || tr("“{button}” cannot be used just now.", { button: action.label }));
      node.setAttribute("aria-disabled", `${Boolean(reason)}`);
      node.title = reason;
      // While an input is at fault, the tests cannot be worked out, so the buttons stay as they were.
      if (!errors.size) node.hidden = !isShown(action, cells, tool);
    },
  };
}

/** The tool's own main buttons, as against those of its rows. */
export function mainActionViews(/** @type {Session} */ session) {
  return session.tool.sheet.actions.filter(({ main }) => main).map((action) =>
    actionView(action, "", session)
  );
}

/** @returns {View} */
export function historyView(/** @type {Session} */ session) {
  const undo = button(tr("Undo"), () => session.travel("undo"));
  const redo = button(tr("Redo"), () => session.travel("redo"));
  return {
    node: element("div", { class: "history" }, undo, redo),
    update() {
      const hadFocus = [undo, redo].find((node) => node === document.activeElement);
      undo.disabled = !session.state.undo.length;
      redo.disabled = !session.state.redo.length;
      if (hadFocus?.disabled) (hadFocus === undo ? redo : undo).focus({ preventScroll: true });
    },
  };
}

/** Runs an update. If the control with the focus goes away, the focus moves to what comes next. */
export function keepingFocus(/** @type {HTMLElement} */ within, /** @type {() => void} */ update) {
  const focused = document.activeElement;
  const isOurs = within.contains(focused);
  const row = focused?.closest(".row");
  const wasGrayed = focused?.matches(GRAYED);
  update();
  const isLost = !focused?.isConnected || focused.closest("[hidden], :disabled") ||
    (!wasGrayed && focused.matches(GRAYED));
  if (!isOurs || !isLost) return;
  const near = row?.isConnected && !row.closest("[hidden]") ? row : within;
  const next = near.querySelector(`.row:not([hidden]) .primary:not([hidden], ${GRAYED})`) ??
    near.closest("[role=group]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
