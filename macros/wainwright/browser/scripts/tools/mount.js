/** Puts one calculator's or tracker's live form in place of its worked example. */

import { all, element, fill } from "../common/dom.js";
import { ROOT } from "../common/site.js";
import { addressStore, idsOf } from "./address.js";
import { HOUSE_MARK } from "./engine/values.js";
import { Session } from "./session.js";
import { SavedStore } from "./storage.js";
import { answerView } from "./views/answer.js";
import { takeArrival } from "./views/arrival.js";
import { footerView } from "./views/calculator.js";
import { leftOverNotice } from "./views/left-over.js";
import { questionView } from "./views/question.js";
import { sheetView } from "./views/sheet.js";
import { holdingStill, ignoreSecondTaps } from "./views/thumb.js";
import { barView, logView, unreadableNotice } from "./views/tracker.js";

/** @import {Tool} from "./engine/types.js" */

export function mount(/** @type {HTMLElement} */ section, /** @type {Tool} */ tool) {
  // The root's path tells two books on one host apart.
  const keys = idsOf(tool).map((id) => `wainwright ${ROOT.pathname} ${id}`);
  const saved = tool.isTracker ? new SavedStore(tool.id, keys) : null;
  const store = saved ?? addressStore(idsOf(tool), section.id);
  const session = new Session(tool, store, () => keepStill(update));
  const links = new Map(all("[data-links] [data-ref]", section).map((link) => [link.dataset.ref, link]));

  function linkTo(/** @type {string} */ id, label = "") {
    const link = /** @type {HTMLElement} */ (links.get(id)?.cloneNode(true));
    if (label) fill(link, label);
    return link;
  }

  const sheet = sheetView(tool.sheet, "", { session, linkTo });
  const question = questionView(session);
  const common = [leftOverNotice(session), answerView(tool), sheet];
  const views = saved
    ? [unreadableNotice(saved), ...common, logView(session), barView(session, saved)]
    : [...common, footerView(session, section)];
  const [legend] = all("[data-legend]", section);
  const live = element("div", { class: "tool-live", role: "group", "aria-label": tool.name, tabindex: "-1" });
  fill(live, ...views.map((view) => view.node), question.node);
  sheet.node.after(legend);
  all(".tool-example", section)[0].replaceWith(live);
  const keepStill = holdingStill(live);
  ignoreSecondTaps(live);

  function update() {
    const { outcome, typed } = session;
    // A question that closes hands the focus back, and the views then pass it on.
    question.update(outcome);
    for (const view of views) view.update(outcome, typed);
    legend.hidden = !sheet.node.textContent?.includes(HOUSE_MARK);
  }

  update();
  for (const event of ["storage", "pageshow", "popstate"]) addEventListener(event, () => session.refresh());
  if (saved) takeArrival(session, live);
}
