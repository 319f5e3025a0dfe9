/** The twin of `rules/evaluate.py`. */

import { tr } from "../../common/words.js";
import { Dice, pool } from "./dice.js";
import { Fraction, fraction } from "./fraction.js";
import { call, withinLimits } from "./functions.js";
import { RuleError } from "./types.js";
import { HOUSE_MARK, isPick, writeCell } from "./values.js";

/** @import {Cell, Cells, Entries, Tree, Value} from "./types.js" */

const MAX_SENTENCE = 5000;

/** @type {Cell} */
export const BLANK = { value: null, house: false };

/** @returns {Cell} */
export function evaluate(
  /** @type {Tree} */ tree,
  /** @type {Cells} */ cells,
  /** @type {Entries} */ entries,
) {
  let house = false;

  /** @returns {Value} */
  function value(/** @type {Tree} */ [kind, ...parts]) {
    const [first, second, third] = parts;
    switch (kind) {
      case "number":
        return fraction(first);
      case "text":
      case "toggle":
        return first;
      case "dice":
        return pool(first, second, third);
      case "pick":
        return { id: first, name: entries[first].name };
      case "name": {
        const cell = cells.get(first) ?? BLANK;
        house ||= cell.house;
        return cell.value;
      }
      case "stat":
        if (second[0] !== "list") return stat(value(second), first);
        return second.slice(1).flatMap((/** @type {Tree} */ item) => statsOf(item, first));
      case "list":
        return withinLimits(parts.flatMap(value).filter((item) => item !== null));
      case "if": {
        const test = evaluate(first, cells, entries);
        const chosen = value(test.value ? second : third);
        house ||= test.house && !(chosen instanceof Fraction || chosen instanceof Dice);
        return chosen;
      }
      case "and":
        return parts.every(value);
      case "or":
        return parts.some(value);
      case "call":
        if (first === "is_house") return evaluate(second, cells, entries).house;
        return first === "default" ? defaulted(second, third) : call(first, parts.slice(1).map(value));
      case "show":
        return writeCell(evaluate(second, cells, entries), first);
      case "say":
        return sentence(parts.map((part) => `${value(part)}`));
    }
    return null;
  }

  /** A house figure that was not needed leaves no mark. */
  function defaulted(/** @type {Tree} */ wanted, /** @type {Tree} */ other) {
    const [first, second] = [value(wanted), evaluate(other, cells, entries)];
    house ||= second.house && [first].flat().includes(null);
    return call("default", [first, second.value]);
  }

  function statsOf(/** @type {Tree} */ item, /** @type {string} */ name) {
    const cell = evaluate(item, cells, entries);
    const found = [stat([cell.value].flat().filter((one) => one !== null), name)].flat();
    house ||= cell.house && found.some((one) => one !== null);
    return found;
  }

  /** @returns {Value} */
  function stat(/** @type {Value} */ subject, /** @type {string} */ name) {
    if (Array.isArray(subject)) return subject.flatMap((item) => stat(item, name));
    if (!isPick(subject) || !Object.hasOwn(entries[subject.id].stats, name)) return null;
    house ||= entries[subject.id].house.includes(name);
    return value(entries[subject.id].stats[name]);
  }

  return { value: value(tree), house };
}

/** For what only shows or hides something. A formula that is absent, or that fails, gives null. */
export function valueOrNull(
  /** @type {Tree | null} */ tree,
  /** @type {Cells} */ cells,
  /** @type {Entries} */ entries,
) {
  try {
    return tree && evaluate(tree, cells, entries).value;
  } catch (error) {
    if (error instanceof RuleError) return null;
    throw error;
  }
}

function sentence(/** @type {string[]} */ parts) {
  let text = "";
  for (const part of parts) {
    text += text.endsWith(".") || text.endsWith(`.${HOUSE_MARK}`) ? part.replace(/^\./, "") : part;
  }
  if (text.length > MAX_SENTENCE) throw new RuleError(tr("a sentence is past the limit of 5,000 characters"));
  return text.trim();
}
