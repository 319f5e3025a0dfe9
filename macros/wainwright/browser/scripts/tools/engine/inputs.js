/** The twin of `rules/inputs.py`. */

import { tr } from "../../common/words.js";
import { Fraction, readNumber, writeNumber } from "./fraction.js";
import { isNumberList, numbersIn } from "./number-lists.js";
import { checkClear, neutralList, neutralNumber } from "./typed-numbers.js";
import { RuleError } from "./types.js";

/** @import {Input, Single, Tree, Value} from "./types.js" */
/** @typedef {(tree: Tree) => Value} ValueOf */

export const MAX_TEXT = 80;
export const TOGGLE_HINT = tr("Choose true or false.");

export function neutralInput(/** @type {Input} */ spec, /** @type {string} */ typed) {
  if (spec.type !== "number") return typed;
  return (spec.many ? neutralList : neutralNumber)(typed, spec.decimals);
}

/** @returns {Value} */
export function readInput(
  /** @type {Input} */ spec,
  /** @type {string} */ typed,
  /** @type {ValueOf} */ valueOf,
) {
  if (spec.type === "rows") {
    if (!/^\d{1,3}$/.test(typed) || Number(typed) > spec.most) {
      throw new RuleError(tr("Enter from 0 to {most} rows.", { most: spec.most }));
    }
    return new Fraction(Number(typed));
  }
  if (spec.type === "number") checkClear(typed, spec.many);
  if (!spec.many) return readOne(spec, typed.trim(), valueOf);
  const items = itemsOf(spec, typed);
  if (items.length < spec.fewest || items.length > spec.most) {
    throw new RuleError(
      tr("Enter from {fewest} to {most} of these.", { fewest: spec.fewest, most: spec.most }),
    );
  }
  if (spec.unique && new Set(items).size < items.length) throw new RuleError(tr("Choose each only once."));
  return items.map((item) => readOne(spec, item, valueOf));
}

export function itemsOf(/** @type {Input} */ spec, /** @type {string} */ typed) {
  if (isNumberList(spec)) return numbersIn(spec, typed);
  const items = spec.many ? typed.split(",") : [typed];
  return items.map((item) => item.trim()).filter(Boolean);
}

export function optionFor(/** @type {Input} */ spec, /** @type {string} */ typed) {
  return spec.options.find(({ key }) => key.toLowerCase() === typed.toLowerCase());
}

export function readToggle(/** @type {string} */ typed) {
  return /^(true|yes|on|false|no|off)$/i.test(typed) ? /^(true|yes|on)$/i.test(typed) : null;
}

/** @returns {Single} */
function readOne(/** @type {Input} */ spec, /** @type {string} */ typed, /** @type {ValueOf} */ valueOf) {
  if (spec.optional && !typed) return null;
  if (spec.type === "text") {
    if ([...typed].length > MAX_TEXT) {
      throw new RuleError(tr("Use at most {limit} characters.", { limit: MAX_TEXT }));
    }
    return typed;
  }
  if (spec.type === "toggle") {
    const isOn = readToggle(typed);
    if (isOn === null) throw new RuleError(TOGGLE_HINT);
    return isOn;
  }
  if (spec.type === "choice") {
    const option = optionFor(spec, typed);
    if (!option) throw new RuleError(`Choose one of: ${spec.options.map(({ key }) => key).join(", ")}.`);
    return /** @type {Single} */ (valueOf(option.value));
  }
  return checked(spec, readNumber(typed), valueOf);
}

export function checked(
  /** @type {Input} */ spec,
  /** @type {Fraction | null} */ number,
  /** @type {ValueOf} */ valueOf,
) {
  const [low, high] = [spec.min, spec.max].map((bound) => bound && valueOf(bound));
  if (!(low instanceof Fraction && high instanceof Fraction)) {
    throw new RuleError(tr("Its limits cannot be worked out."));
  }
  if (
    !number || number.compare(low) < 0 || number.compare(high) > 0 || !(spec.decimals || number.bottom === 1n)
  ) {
    const limits = { low: writeNumber(low), high: writeNumber(high) };
    throw new RuleError(
      spec.decimals
        ? tr("Enter a number from {low} to {high}.", limits)
        : tr("Enter a whole number from {low} to {high}.", limits),
    );
  }
  return number;
}
