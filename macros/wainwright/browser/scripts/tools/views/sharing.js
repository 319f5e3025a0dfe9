/** What a calculator has under its sheet: ways to send it on, print it or reset it. */

import { copy } from "../../common/clipboard.js";
import { button, element, fill } from "../../common/dom.js";
import { idsOf, withInputs } from "../address.js";
import { evaluate } from "../engine/evaluate.js";
import { asTyped, HOUSE_MARK } from "../engine/values.js";
import { actionView } from "./sheet.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Entries, Send} from "../engine/types.js" */
/** @import {Session} from "../session.js" */
/** @import {View} from "./field.js" */

/** @returns {View} */
export function sharingView(/** @type {Session} */ session, /** @type {HTMLElement} */ section) {
  const { tool } = session;
  const status = element("p", { role: "status", class: "field-help" });
  const tracker = section.querySelector(/** @type {"a"} */ ("[data-send]"))?.href ?? "";
  const send = element("a", { class: "button primary" }, tool.send?.label);
  const actions = tool.sheet.actions.filter((action) => action.main).map((a) => actionView(a, "", session));

  function copyLink() {
    const url = withInputs(
      `${location.href.split(/[?#]/)[0]}#${section.id}`,
      idsOf(tool),
      session.state.typed,
    );
    return copy(url.href, "Link copied, with these inputs");
  }

  const buttons = element(
    "div",
    { class: "buttons" },
    ...actions.map((view) => view.node),
    tool.send && send,
    tool.isCard && button("Print card", () => print()),
    button("Copy link", copyLink),
    button("Reset", () => session.change(() => new Map())),
  );
  return {
    node: element("div", { class: "screen-only" }, buttons, status),
    update(outcome, typed) {
      fill(status, session.notice);
      for (const view of actions) view.update(outcome, typed);
      const row = tool.send && rowToSend(tool.send, outcome, tool.entries);
      send.hidden = !row;
      if (row && tool.send) send.href = withInputs(tracker, [tool.send.to], row).href;
    },
  };
}

/** @returns {[string, string][] | null} */
function rowToSend(
  /** @type {Send} */ send,
  /** @type {Outcome} */ { cells, errors },
  /** @type {Entries} */ entries,
) {
  if (errors.size || (send.when && !evaluate(send.when, cells, entries).value)) return null;
  return Object.entries(send.set).flatMap(([name, tree]) => {
    const { value, house } = evaluate(tree, cells, entries);
    const mark = house && typeof value !== "string" ? HOUSE_MARK : "";
    return value === null
      ? []
      : [/** @type {[string, string]} */ ([`${send.rows}.${name}`, asTyped(value) + mark])];
  });
}
