/** A result as a bar, with any named marks along it. */

import { element } from "../../common/dom.js";
import { valueOrNull } from "../engine/evaluate.js";
import { numbersIn } from "../engine/track.js";

/** @import {Cells, Entries, Meter, Tree} from "../engine/types.js" */

/** A CSS length for a point on a scale from 0 to `whole`. */
export function percent(/** @type {number} */ part, /** @type {number} */ whole) {
  return `${100 * Math.min(1, Math.max(0, part / whole || 0))}%`;
}

export function meterPicture(
  /** @type {Meter} */ meter,
  /** @type {string} */ label,
  /** @type {Cells} */ cells,
  /** @type {Entries} */ entries,
) {
  const numbers = (/** @type {Tree} */ tree) => numbersIn(valueOrNull(tree, cells, entries));
  const [[value], [max]] = [numbers(meter.value), numbers(meter.max)];
  if (value === undefined || max === undefined) return null;
  // A value past the end stretches the scale, so that the excess shows.
  const scale = Math.max(value, max);
  const marks = meter.marks.flatMap(([name, tree]) =>
    numbers(tree).map((at) => element("span", { style: `right:calc(100% - ${percent(at, scale)})` }, name))
  );
  const bar = element("div", {
    class: "meter-bar",
    role: "meter",
    "aria-label": label,
    "aria-valuemin": "0",
    "aria-valuenow": `${Math.max(0, value)}`,
    "aria-valuemax": `${scale}`,
    style: `--within:${percent(Math.min(value, max), scale)};--value:${percent(value, scale)}`,
  });
  return element(
    "div",
    { class: "meter" },
    bar,
    marks.length > 0 && element("div", { class: "meter-marks" }, ...marks),
  );
}
