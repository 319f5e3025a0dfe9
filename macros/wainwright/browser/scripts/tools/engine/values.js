/** Writes values for a reader, like `rules/values.py`, and back into the text of an input. */

import { LANGUAGE, separator, withOwnLetter } from "../../common/language.js";
import { tr } from "../../common/words.js";
import { Dice } from "./dice.js";
import { Fraction, rounded, writeChance, writeNumber } from "./fraction.js";

/** @import {Cell, Pick, Style, Value} from "./types.js" */

export const HOUSE_MARK = "†";
/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/** @returns {value is Pick} */
export function isPick(/** @type {Value} */ value) {
  return typeof value === "object" && value !== null && "id" in value;
}

/** @returns {string} */
export function write(/** @type {Value} */ value, /** @type {Style} */ style = {}) {
  const { unit = "", prefix = "" } = style;
  if (value === null) return "—";
  if (typeof value === "boolean") return value ? tr("Yes") : tr("No");
  if (typeof value === "string") return style.lower ? value.toLowerCase() : value;
  if (Array.isArray(value)) {
    const between = separator(value.some((item) => item instanceof Fraction));
    return value.map((item) => write(item, style)).join(between) || tr("None");
  }
  if (value instanceof Dice) return withUnit(withOwnLetter(value.notation), unit);
  if (!(value instanceof Fraction)) return write(value.name, style);
  if (style.percent) return writeChance(value);
  const isFraction = style.fraction && value.bottom > 1n;
  const digits = isFraction ? `${value}` : writeNumber(value, style.places);
  const sign = style.signed && value.top >= 0n ? "+" : "";
  return withUnit(prefix + sign + digits, unitAfter(rounded(value, isFraction ? 9 : style.places), style));
}

function unitAfter(/** @type {string} */ number, /** @type {Style} */ { unit = "", forms }) {
  if (!unit || !forms?.length) return unit;
  pluralRules ??= new Intl.PluralRules([LANGUAGE.locale, "en"], { maximumFractionDigits: 9 });
  return new Map(forms).get(pluralRules.select(Number(number))) ?? unit;
}

function withUnit(/** @type {string} */ text, /** @type {string} */ unit) {
  return /^\p{L}/u.test(unit) ? `${text} ${unit}` : text + unit;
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
