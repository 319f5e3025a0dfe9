/** Brings one calculator or tracker to life, in place of its worked example. */

import { all, element, fill } from "../common/dom.js";
import { ROOT } from "../common/site.js";
import { addressStore, idsOf, readAddress, withInputs } from "./address.js";
import { MAX_TEXT } from "./engine/inputs.js";
import { currentKey, renamed } from "./engine/renames.js";
import { withRow } from "./engine/rows.js";
import { HOUSE_MARK } from "./engine/values.js";
import { Session } from "./session.js";
import { SavedStore } from "./storage.js";
import { answerView } from "./views/answer.js";
import { leftOverNotice } from "./views/left-over.js";
import { questionView } from "./views/question.js";
import { sharingView } from "./views/sharing.js";
import { sheetView } from "./views/sheet.js";
import { barView, logView, storageNotices } from "./views/tracker.js";

/** @import {Tool} from "./engine/types.js" */

export function mount(/** @type {HTMLElement} */ section) {
  /** @type {Tool} */
  const tool = JSON.parse(section.querySelector("template")?.content.textContent ?? "");
  // The root's path tells two books on one host apart.
  const keys = idsOf(tool).map((id) => `wainwright ${ROOT.pathname} ${id}`);
  const saved = tool.isTracker ? new SavedStore(keys) : null;
  const session = new Session(tool, saved ?? addressStore(idsOf(tool), section.id), update);
  const links = new Map(all("[data-links] [data-ref]", section).map((link) => [link.dataset.ref, link]));

  function linkTo(/** @type {string} */ id, label = "") {
    const link = /** @type {HTMLElement} */ (links.get(id)?.cloneNode(true));
    if (label) fill(link, label);
    return link;
  }

  const sheet = sheetView(tool.sheet, "", { session, linkTo });
  const question = questionView(session);
  const views = saved
    ? [
      storageNotices(saved),
      leftOverNotice(session),
      answerView(tool),
      sheet,
      logView(session),
      barView(session),
    ]
    : [leftOverNotice(session), answerView(tool), sheet, sharingView(session, section)];
  const [legend] = all("[data-legend]", section);
  const live = element("div", { class: "tool-live", role: "group", "aria-label": tool.name, tabindex: "-1" });
  fill(live, ...views.map((view) => view.node), question.node);
  sheet.node.after(legend);
  all(".tool-example", section)[0].replaceWith(live);

  function update() {
    const { outcome, typed } = session;
    for (const view of views) view.update(outcome, typed);
    question.update();
    legend.hidden = !sheet.node.textContent?.includes(HOUSE_MARK);
  }

  update();
  if (saved) {
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => session.refresh());
    takeSentRow(session);
  }
}

/** Adds the row that another tool's link carries, once: the address is cleared so that a reload adds no more. */
function takeSentRow(/** @type {Session} */ session) {
  const { tool } = session;
  const sent = readAddress(idsOf(tool));
  const [rows, spec] = currentKey(tool.sheet, sent[0]?.[0].match(/^(.*?)\./)?.[1] ?? "");
  if (!spec?.rows) return;
  history.replaceState(history.state, "", withInputs(location.href, idsOf(tool), []));
  const values = renamed(spec.rows, sent.map(([key, value]) => [key.slice(key.indexOf(".") + 1), value]));
  // An untouched tracker's sample rows make way.
  session.change(
    (typed) => withRow(tool, typed.size ? typed : new Map([[rows, "0"]]), rows, values),
    `Added ${sent[0][1].slice(0, MAX_TEXT) || "a row"}.`,
  );
}
