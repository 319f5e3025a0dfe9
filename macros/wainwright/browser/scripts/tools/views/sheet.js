/** Lays out a sheet's fields, results and buttons. A row is a small sheet inside another. */

import { button, element, fill } from "../../common/dom.js";
import { evaluate } from "../engine/evaluate.js";
import { withoutRow, withRow } from "../engine/rows.js";
import { field } from "./field.js";
import { resultView } from "./result.js";

/** @import {Action, Input, Sheet, Tree} from "../engine/types.js" */
/** @import {Session} from "../session.js" */
/** @import {View} from "./field.js" */
/** @import {LinkTo} from "./result.js" */
/** @typedef {{session: Session, linkTo: LinkTo}} Context */

/** @returns {View} */
export function sheetView(
  /** @type {Sheet} */ sheet,
  /** @type {string} */ prefix,
  /** @type {Context} */ context,
) {
  const { session, linkTo } = context;
  const { tool } = session;
  const fields = sheet.inputs.map((spec) => {
    const key = prefix + spec.name;
    const report = (/** @type {string} */ text) => session.edit(key, text, sheet.inputs);
    return spec.rows ? rowsView(spec, spec.rows, context) : field(spec, key, tool.entries, report);
  });
  const results = sheet.results.filter((r) => !r.hidden).map((r) => resultView(r, sheet, tool, linkTo));
  const actions = sheet.actions.filter((a) => prefix || !a.main).map((a) => actionView(a, prefix, session));

  const group = (/** @type {string} */ name, /** @type {View[]} */ views) =>
    element("div", { class: name }, ...views.map((view) => view.node));
  const fieldsIn = (/** @type {string} */ fold) =>
    group(
      tool.isCard ? "fields screen-only" : "fields",
      fields.filter((_, index) => sheet.inputs[index].fold === fold),
    );
  const folds = [...new Set(sheet.inputs.map((spec) => spec.fold))].filter(Boolean).map((fold) =>
    element("details", { class: "fold screen-only" }, element("summary", {}, fold), fieldsIn(fold))
  );
  const [figures, buttons] = [group("results", results), group("buttons screen-only", actions)];
  const parts = tool.isTracker
    ? [figures, buttons, ...folds, fieldsIn("")]
    : [fieldsIn(""), ...folds, buttons, figures];
  return {
    node: element("div", { class: "sheet" }, ...parts),
    update: (outcome, typed) =>
      [...fields, ...results, ...actions].forEach((view) => view.update(outcome, typed)),
  };
}

/** @returns {View} */
export function actionView(
  /** @type {Action} */ action,
  /** @type {string} */ prefix,
  /** @type {Session} */ session,
) {
  const node = button(action.label, () => session.press(action.name, prefix));
  node.classList.toggle("primary", action.main);
  return {
    node,
    update({ cells, errors }) {
      const holds = (/** @type {Tree | null} */ test) =>
        !test || evaluate(test, cells, session.tool.entries).value;
      const hadFocus = document.activeElement === node;
      node.disabled = errors.size > 0 || !holds(action.enabled);
      node.hidden = !errors.size && !holds(action.when);
      if (hadFocus && (node.hidden || node.disabled)) focusAround(node);
    },
  };
}

/** Keeps a keyboard's place when the control that had it goes away. */
export function focusAround(/** @type {Element} */ node) {
  const group = node.parentElement?.closest("[role=group]");
  if (group instanceof HTMLElement) group.focus({ preventScroll: true });
}

/** @returns {View} */
function rowsView(/** @type {Input} */ spec, /** @type {Sheet} */ sheet, /** @type {Context} */ context) {
  const { session } = context;
  /** @type {View[]} */
  const rows = [];
  const list = element("div", { class: "rows" });
  const error = element("p", { class: "field-error" });
  const add = button(spec.add, () => session.change((typed) => withRow(session.tool, typed, spec.name)));
  const node = element(
    "fieldset",
    { class: "field field-wide", "data-input": spec.name },
    element("legend", {}, spec.label),
    list,
    error,
    spec.add && add,
  );
  return {
    node,
    update(outcome, typed) {
      const own = [...outcome.rows].filter(([prefix]) => prefix.startsWith(`${spec.name}.`));
      for (const gone of rows.splice(own.length)) gone.node.remove();
      for (const [prefix] of own.slice(rows.length)) {
        rows.push(rowView(spec, sheet, prefix, context));
        list.append(rows[rows.length - 1].node);
      }
      own.forEach(([, row], index) => rows[index].update(row, typed));
      node.hidden = !own.length && !spec.add;
      add.disabled = own.length >= spec.most;
      fill(error, outcome.errors.get(spec.name));
    },
  };
}

/** @returns {View} */
function rowView(
  /** @type {Input} */ spec,
  /** @type {Sheet} */ sheet,
  /** @type {string} */ prefix,
  /** @type {Context} */ context,
) {
  const { session } = context;
  const nameInput = sheet.inputs.find((input) => input.type === "text")?.name ?? "";
  const [title, answer] = [element("strong"), element("span")];
  const remove = button("Remove", () => {
    focusAround(node);
    session.change((typed) => withoutRow(session.tool, typed, prefix), `Removed ${title.textContent}.`);
  });
  const body = sheetView(sheet, prefix, context);
  const head = element("p", { class: "row-head" }, title, " ", answer);
  // Out of the way of a hurried thumb, if the row has a fold.
  (body.node.querySelector(".fold") ?? head).append(remove);
  const node = element("div", { class: "row", role: "group", tabindex: "-1" }, head, body.node);
  return {
    node,
    update(outcome, typed) {
      const name = `${
        outcome.cells.get(nameInput)?.value || `${spec.row_label || spec.label} ${prefix.split(".")[1]}`
      }`;
      node.setAttribute("aria-label", name);
      fill(title, name);
      fill(answer, outcome.answer);
      body.update(outcome, typed);
    },
  };
}
