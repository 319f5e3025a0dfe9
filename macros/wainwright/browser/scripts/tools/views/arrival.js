/** Takes in what a builder's link carries, and asks first if that would replace a row of the same name. */

import { button, element } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { idsOf, readAddress, withInputs } from "../address.js";
import { nameOf, readArrival } from "../engine/arrivals.js";
import { RuleError } from "../engine/types.js";

/** @import {Arrival} from "../engine/arrivals.js" */
/** @import {Session} from "../session.js" */

export function takeArrival(/** @type {Session} */ session, /** @type {HTMLElement} */ within) {
  const ids = idsOf(session.tool);
  const sent = readAddress(ids);
  if (!sent.length) return;
  // A reload must not send it again.
  const clearAddress = () => history.replaceState(history.state, "", withInputs(location.href, ids, []));
  try {
    const arrival = readArrival(session.tool, sent);
    if (session.receive(arrival)) clearAddress();
    else ask(session, arrival, within).addEventListener("close", clearAddress);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    session.refuse(error.message);
  }
}

function ask(
  /** @type {Session} */ session,
  /** @type {Arrival} */ arrival,
  /** @type {HTMLElement} */ within,
) {
  const title = tr("{name} is already here", { name: nameOf(session.tool, arrival) });
  const choice = (/** @type {string} */ label, /** @type {"add" | "update"} */ which) =>
    button(label, () => {
      dialog.close();
      session.receive(arrival, which);
    }, { class: "button primary" });
  const dialog = element(
    "dialog",
    { class: "question screen-only", "aria-label": title },
    element("p", { class: "tool-title" }, title),
    element(
      "p",
      {},
      tr("The link has other figures. An update keeps all that has happened to it in this game."),
    ),
    element("div", { class: "buttons" }, choice(tr("Update it"), "update"), choice(tr("Add another"), "add")),
    element("div", { class: "buttons" }, button(tr("Cancel"), () => dialog.close())),
  );
  dialog.addEventListener("close", () => dialog.remove());
  within.append(dialog);
  dialog.showModal();
  return dialog;
}
