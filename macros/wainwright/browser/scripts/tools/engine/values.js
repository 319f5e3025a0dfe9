/** Writes values for a reader, like `rules/values.py`, and back into the text of an input. */

import { Dice } from "./dice.js";
import { Fraction, writeChance, writeNumber } from "./fraction.js";

/** @import {Cell, Pick, Style, Value} from "./types.js" */

export const HOUSE_MARK = "†";

/** @returns {value is Pick} */
export function isPick(/** @type {Value} */ value) {
  return typeof value === "object" && value !== null && "id" in value;
}

/** @returns {string} */
export function write(/** @type {Value} */ value, /** @type {Style} */ style = {}) {
  const { unit = "", prefix = "" } = style;
  const spacedUnit = /^\p{L}/u.test(unit) ? ` ${unit}` : unit;
  if (value === null) return "—";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return style.lower ? value.toLowerCase() : value;
  if (Array.isArray(value)) return value.map((item) => write(item, style)).join(", ") || "None";
  if (value instanceof Dice) return value.notation + spacedUnit;
  if (!(value instanceof Fraction)) return write(value.name, style);
  if (style.percent) return writeChance(value);
  return prefix + (style.signed && value.top >= 0n ? "+" : "") + writeNumber(value, style.places) +
    spacedUnit;
}

/** With the mark, if an invented figure went into it. */
export function writeCell(/** @type {Cell} */ { value, house }, /** @type {Style} */ style = {}) {
  const text = write(value, style);
  return house && value !== null && !text.includes(HOUSE_MARK) ? text + HOUSE_MARK : text;
}

/**
 * The text that an input would read back as this value.
 * @returns {string}
 */
export function asTyped(/** @type {Value} */ value) {
  if (Array.isArray(value)) return value.map(asTyped).join(",");
  return isPick(value) ? value.id.split("/")[1] : `${value ?? ""}`;
}
