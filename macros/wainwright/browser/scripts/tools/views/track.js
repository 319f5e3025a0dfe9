/** Draws rows as lanes. Each lane is a button that brings up its row. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { percent } from "./meter.js";

/** @import {Lane} from "../engine/track.js" */

/** @type {Record<string, string>} By the category of the ordinal. */
const PLACES = { one: tr("{place}st"), two: tr("{place}nd"), few: tr("{place}rd"), other: tr("{place}th") };
// Endings that are still English need the English rule.
const ORDINALS = new Intl.PluralRules(PLACES.other.endsWith("}th") ? "en" : document.documentElement.lang, {
  type: "ordinal",
});
/** The room beyond the finish line or, with no line, beyond the leader. */
const RUN_OFF = 1.08;
const MARK_STYLES = 3;

export function trackView(/** @type {string} */ label, /** @type {(prefix: string) => void} */ choose) {
  const list = element("div", { class: "lanes" });
  const whose = element("strong", { role: "status" });
  const key = element("span", { class: "track-key", "aria-hidden": "true" });
  const caption = element("p", { class: "track-caption" }, whose, key);
  const node = element(
    "div",
    { class: "track", role: "group", "aria-label": tr("Track of {rows}", { rows: label }) },
    list,
    caption,
  );
  /** @type {ReturnType<typeof laneView>[]} */
  const views = [];

  function update(/** @type {Lane[]} */ lanes, /** @type {string | undefined} */ turn, shown = "") {
    for (const gone of views.splice(lanes.length)) gone.node.remove();
    for (const { prefix } of lanes.slice(views.length)) {
      views.push(laneView(() => choose(prefix)));
      list.append(views[views.length - 1].node);
    }
    const spots = (/** @type {Lane} */ lane) => [lane.at, ...lane.marks.flatMap(([, at]) => at)];
    const length = RUN_OFF * Math.max(1, ...lanes.flatMap((lane) => lane.end ?? spots(lane)));
    list.style.setProperty("--longest-name", `${Math.max(0, ...lanes.map(({ title }) => title.length))}`);
    const isLevel = lanes.every(({ place }) => place === 1) && lanes.every(({ at }) => !at);
    lanes.forEach((lane, index) => {
      views[index].draw(isLevel ? { ...lane, place: 0 } : lane, length);
      views[index].node.setAttribute("aria-pressed", `${lane.prefix === shown}`);
      views[index].node.setAttribute("aria-current", `${lane.prefix === turn}`);
    });
    const title = lanes.find(({ prefix }) => prefix === turn)?.title;
    const words = title ? tr("{name}’s turn", { name: title }) : "";
    if (words !== whose.textContent) fill(whose, words);
    const kinds = lanes[0]?.marks.map(([name], kind) =>
      lanes.some(({ marks }) => marks[kind][1].length) && element("span", {}, mark(kind), name)
    );
    fill(key, ...kinds ?? []);
    node.hidden = !lanes.length;
  }

  return { node, update };
}

function laneView(/** @type {() => void} */ onPress) {
  const [place, title, note, marks, token] = ["place", "title", "note", "marks", "token"].map((part) =>
    element("span", { class: `lane-${part}` })
  );
  const node = button("", onPress, { class: "lane" });
  fill(node, place, " ", title, " ", element("span", { class: "lane-road" }, marks, token), note);

  function draw(/** @type {Lane} */ lane, /** @type {number} */ length) {
    const ordinal = tr(PLACES[ORDINALS.select(lane.place)] ?? PLACES.other, { place: lane.place });
    fill(place, lane.place > 0 && `${lane.isTied ? "=" : ""}${ordinal}`);
    fill(title, lane.title);
    fill(note, lane.note);
    fill(
      marks,
      ...lane.marks.flatMap(([, spots], kind) =>
        spots.filter((at) => at <= length).map((at) => mark(kind, `left:${percent(at, length)}`))
      ),
      lane.end !== null &&
        element("span", { class: "finish-line", style: `left:${percent(lane.end, length)}` }),
    );
    token.style.width = percent(lane.at, length);
  }

  return { node, draw };
}

/** @param {string} [style] */
function mark(/** @type {number} */ kind, style) {
  return element("span", { class: `track-mark track-mark-${kind % MARK_STYLES}`, style });
}
