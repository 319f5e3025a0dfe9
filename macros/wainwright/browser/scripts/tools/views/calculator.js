/** What a calculator has under its sheet: ways to send it on, print it, undo or reset it. */

import { all, button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { withInputs } from "../address.js";
import { evaluate, valueOrNull } from "../engine/evaluate.js";
import { asTyped, HOUSE_MARK } from "../engine/values.js";
import { historyView, mainActionViews } from "./action.js";
import { autoRollSwitch } from "./question.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Entries, Tree} from "../engine/types.js" */
/** @import {Session} from "../session.js" */
/** @import {View} from "./field.js" */

/** @returns {View} */
export function footerView(/** @type {Session} */ session, /** @type {HTMLElement} */ section) {
  const { tool } = session;
  const { sheet, send, entries } = tool;
  const status = element("p", { role: "status", class: "field-help" });
  const sending = send &&
    linkView(all("[data-send]", section)[0], entries, { ...send, prefix: send.rows && `${send.rows}.` });
  sending?.node.classList.add("primary");
  const links = sheet.links.map((link, index) =>
    linkView(all("[data-opens]", section)[index], entries, link)
  );
  const actions = mainActionViews(session);
  const [history, autoRoll] = [historyView(session), autoRollSwitch(session)];

  const buttons = element(
    "div",
    { class: "buttons" },
    ...actions.map((view) => view.node),
    sending?.node,
    tool.isCard && button(tr("Print card"), () => print()),
    button(tr("Reset"), () => session.change(() => new Map())),
    history.node,
  );
  const others = links.length > 0 && element(
    "div",
    { class: "buttons" },
    element("p", { class: "field-help" }, tr("Open a calculator with these figures:")),
    ...links.map((view) => view.node),
  );
  return {
    node: element("div", { class: "screen-only" }, buttons, autoRoll.node, status, others),
    update(outcome, typed) {
      fill(status, session.notice);
      // Once it is on, no question is asked about a roll, so this is the only place to turn it off.
      autoRoll.node.hidden = !session.state.autoRoll && !autoRoll.node.contains(document.activeElement);
      for (const view of [...actions, ...links, history, autoRoll, sending]) view?.update(outcome, typed);
    },
  };
}

/**
 * A link that carries figures to another tool.
 * @param {HTMLElement} plain The link to that tool, as the page has it.
 * @param {Entries} entries
 * @param {{to: string, set: Record<string, Tree>, when?: Tree | null, prefix?: string}} link
 * @returns {View}
 */
function linkView(plain, entries, { to, set, when, prefix = "" }) {
  const address = new URL(plain.getAttribute("href") ?? "", location.href).href;
  const node = element("a", { class: "button" }, plain.textContent);
  return {
    node,
    update(/** @type {Outcome} */ { cells, errors }) {
      node.hidden = errors.size > 0 || Boolean(when && !valueOrNull(when, cells, entries));
      if (node.hidden) return;
      /** @type {[string, string][]} */
      const typed = [];
      for (const [name, tree] of Object.entries(set)) {
        const { value, house } = evaluate(tree, cells, entries);
        const mark = house && typeof value !== "string" ? HOUSE_MARK : "";
        if (value !== null) typed.push([prefix + name, asTyped(value) + mark]);
      }
      node.href = withInputs(address, [to], typed).href;
    },
  };
}
