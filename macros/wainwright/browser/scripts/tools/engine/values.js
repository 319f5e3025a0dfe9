/** Writes values for a reader, like `rules/values.py`, and back into the text of an input. */

import { Dice } from "./dice.js";
import { Fraction, writeChance, writeNumber } from "./fraction.js";

/** @import {Cell, Pick, Style, Value} from "./types.js" */

export const HOUSE_MARK = "†";
const IRREGULAR = /([aiosu]|[iov]e)s$/;

/** @returns {value is Pick} */
export function isPick(/** @type {Value} */ value) {
  return typeof value === "object" && value !== null && "id" in value;
}

/** @returns {string} */
export function write(/** @type {Value} */ value, /** @type {Style} */ style = {}) {
  const { unit = "", prefix = "" } = style;
  const space = /^\p{L}/u.test(unit) ? " " : "";
  if (value === null) return "—";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return style.lower ? value.toLowerCase() : value;
  if (Array.isArray(value)) return value.map((item) => write(item, style)).join(", ") || "None";
  if (value instanceof Dice) return value.notation + space + unit;
  if (!(value instanceof Fraction)) return write(value.name, style);
  if (style.percent) return writeChance(value);
  const digits = style.fraction && value.bottom > 1n ? `${value}` : writeNumber(value, style.places);
  const sign = style.signed && value.top >= 0n ? "+" : "";
  return prefix + sign + digits + space + (digits === "1" ? singular(unit) : unit);
}

/** Drops the ending of a regular English plural, in "hours", "inches" or "miles a day". */
function singular(/** @type {string} */ unit) {
  return unit.replace(/[a-z]{3,}s(?=$| (?:a|an|of|per) )/, (word) => {
    if (/(ch|sh|ss|x)es$/.test(word)) return word.slice(0, -2);
    return IRREGULAR.test(word) ? word : word.slice(0, -1);
  });
}

/** With the mark, if an invented figure went into it. */
export function writeCell(/** @type {Cell} */ { value, house }, /** @type {Style} */ style = {}) {
  const text = write(value, style);
  const isMarked = house && !style.name && value !== null && value !== "";
  return isMarked && !text.includes(HOUSE_MARK) ? text + HOUSE_MARK : text;
}

/**
 * The text that an input would read back as this value.
 * @returns {string}
 */
export function asTyped(/** @type {Value} */ value) {
  if (Array.isArray(value)) return value.map(asTyped).join(value[0] instanceof Fraction ? ", " : ",");
  return isPick(value) ? value.id.split("/")[1] : `${value ?? ""}`;
}
