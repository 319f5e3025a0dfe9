/** Lays out a sheet's fields, results and buttons. A row is a small sheet inside another. */

import { element } from "../../common/dom.js";
import { titleInput } from "../engine/rows.js";
import { actionView, keepingFocus } from "./action.js";
import { field } from "./field.js";
import { resultView } from "./result.js";
import { rowsView } from "./rows.js";

/** @import {Sheet} from "../engine/types.js" */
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
    const { rows, name, fold } = spec;
    const key = prefix + name;
    const view = rows
      ? rowsView(spec, session, (rowPrefix) => sheetView(rows, rowPrefix, context))
      : field(spec, key, tool.entries, (text, goesOn) => session.edit(key, text, goesOn), {
        marksTypingOver: spec !== titleInput(sheet),
        refusal: () => session.refused?.key === key ? session.refused.message : "",
      });
    return { ...view, fold };
  });
  const results = sheet.results.filter((result) => !result.hidden)
    .map((result) => ({ ...resultView(result, sheet, tool, linkTo), fold: result.fold }));
  const buttonsOf = (/** @type {boolean} */ main) =>
    sheet.actions.filter((action) => action.main === main)
      .map((action) => ({ ...actionView(action, prefix, session), fold: action.fold }));
  // A tool's own main buttons are in its bar.
  const [mains, others] = [prefix ? buttonsOf(true) : [], buttonsOf(false)];

  /** The figures, buttons and fields under one fold's title, or outside all folds for "". */
  function groups(/** @type {string} */ fold) {
    const group = (/** @type {string} */ name, /** @type {(View & {fold: string})[]} */ views) => {
      const nodes = views.filter((view) => view.fold === fold).map((view) => view.node);
      return nodes.length > 0 && element("div", { class: name }, ...nodes);
    };
    return [
      group("results", results),
      group("buttons main-buttons screen-only", mains),
      group("buttons screen-only", others),
      group(tool.isCard ? "fields screen-only" : "fields", fields),
    ];
  }

  const titles = new Set(
    [...fields, ...mains, ...others, ...results].map(({ fold }) => fold).filter(Boolean),
  );
  const folds = titles.size > 0 && element(
    "div",
    { class: "folds screen-only" },
    ...[...titles].map((title) =>
      element("details", { class: "fold" }, element("summary", {}, title), ...groups(title))
    ),
  );
  const [figures, mainButtons, buttons, form] = groups("");
  const hasTrack = sheet.inputs.some(({ rows }) => rows?.track);
  const parts = tool.isTracker
    ? [mainButtons, figures, buttons, ...hasTrack ? [form, folds] : [folds, form]]
    : [element("div", { class: "form" }, form, folds, mainButtons, buttons), figures];
  const node = element("div", { class: "sheet" }, ...parts);
  /** @type {Set<string>} The keys whose folds have been opened, so that the reader can shut them again. */
  const revealed = new Set();

  return {
    node,
    update(outcome, typed) {
      const updateAll = () =>
        [...fields, ...results, ...mains, ...others].forEach((view) => view.update(outcome, typed));
      if (prefix) updateAll();
      else keepingFocus(node, updateAll);
      // In a calculator, nothing that was typed starts out hidden. A tracker's folds hold a whole game.
      sheet.inputs.forEach(({ name }, index) => {
        if (tool.isTracker || !typed.has(prefix + name) || revealed.has(name)) return;
        revealed.add(name);
        fields[index].node.closest(".fold")?.setAttribute("open", "");
      });
    },
  };
}
