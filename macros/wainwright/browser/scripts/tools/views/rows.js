/** A list of rows. With a track, only one shows at a time: the one whose turn it is, or the one that was tapped. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { rowsOf, titleOf, withoutRow, withRow } from "../engine/rows.js";
import { trackOf } from "../engine/track.js";
import { trackView } from "./track.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Input} from "../engine/types.js" */
/** @import {Session} from "../session.js" */
/** @import {View} from "./field.js" */
/** @typedef {(prefix: string) => View} BodyOf */

/** @returns {View} */
export function rowsView(
  /** @type {Input} */ spec,
  /** @type {Session} */ session,
  /** @type {BodyOf} */ bodyOf,
) {
  const { tool } = session;
  /** @type {View[]} */
  const rows = [];
  const list = element("div", { class: "rows" });
  const error = element("p", { class: "field-error" });
  const add = button(spec.add, () => {
    session.change((typed) => withRow(tool, typed, spec.name));
    // Show the new row, or the reader would type its details into another.
    if (track) choose(rowsOf(session.outcome, spec.name).at(-1)?.[0] ?? "");
  });
  const track = spec.rows?.track;
  const picture = trackView(spec.label, choose);
  /** The reader's choice of a row lasts until something is next logged. */
  let chosen = { prefix: "", log: session.state.log };
  const node = element(
    "fieldset",
    { class: `field field-wide${track ? " has-track" : ""}`, "data-input": spec.name },
    element("legend", { class: track ? "visually-hidden" : undefined }, spec.label),
    track && picture.node,
    list,
    error,
    spec.add && add,
  );
  // A row stays while it is being typed in, even if the typing passes the turn to another.
  list.addEventListener("input", () => chosen = { prefix: shown, log: session.state.log }, true);
  let shown = "";

  function choose(/** @type {string} */ prefix) {
    chosen = { prefix, log: session.state.log };
    update(session.outcome, session.typed);
  }

  function drawTrack(/** @type {Outcome} */ outcome, /** @type {[string, Outcome][]} */ own) {
    if (!track) return;
    const { lanes, turn } = trackOf(spec, track, outcome, tool.entries);
    const faulty = own.find(([, row]) => row.errors.size)?.[0];
    const wanted = [chosen.log === session.state.log && chosen.prefix, faulty, turn, shown, own[0]?.[0]];
    shown = wanted.find((prefix) => prefix && outcome.rows.has(prefix)) || "";
    picture.update(lanes, turn, shown);
    list.classList.toggle("is-out-of-turn", Boolean(turn) && turn !== shown);
  }

  /** @type {View["update"]} */
  function update(outcome, typed) {
    const own = rowsOf(outcome, spec.name);
    for (const gone of rows.splice(own.length)) gone.node.remove();
    for (const [prefix] of own.slice(rows.length)) {
      rows.push(rowView(spec, prefix, session, bodyOf(prefix)));
      list.append(rows[rows.length - 1].node);
    }
    drawTrack(outcome, own);
    own.forEach(([prefix, row], index) => {
      rows[index].node.hidden = Boolean(track) && prefix !== shown;
      if (!rows[index].node.hidden) rows[index].update(row, typed);
    });
    node.hidden = !own.length && !spec.add;
    add.disabled = own.length >= spec.most;
    fill(error, outcome.errors.get(spec.name));
  }

  return { node, update };
}

/** @returns {View} */
function rowView(
  /** @type {Input} */ spec,
  /** @type {string} */ prefix,
  /** @type {Session} */ session,
  /** @type {View} */ body,
) {
  const [title, answer] = [element("strong"), element("span")];
  const remove = button(
    tr("Remove"),
    () =>
      session.change(
        (typed) => withoutRow(session.tool, typed, prefix),
        tr("Removed {name}.", { name: title.textContent }),
      ),
  );
  const head = element("p", { class: "row-head" }, title, " ", answer);
  // Remove goes inside the row's fold, if it has one, so that it is not tapped by mistake.
  (body.node.querySelector(".fold:has(.fields)") ?? head).append(remove);
  const node = element("div", { class: "row", role: "group", tabindex: "-1" }, head, body.node);
  return {
    node,
    update(outcome, typed) {
      const name = titleOf(spec, prefix, outcome.cells);
      node.setAttribute("aria-label", name);
      fill(title, name);
      fill(answer, outcome.answer);
      body.update(outcome, typed);
    },
  };
}
