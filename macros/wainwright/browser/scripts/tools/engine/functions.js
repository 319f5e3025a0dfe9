/** The twin of `rules/functions.py`. The build has checked the types, so arguments are taken on trust. */

import { LANGUAGE } from "../../common/language.js";
import { tr } from "../../common/words.js";
import { d20, Dice, pool } from "./dice.js";
import { Fraction, readNumber } from "./fraction.js";
import { chanceToReach, triesToReach } from "./tries.js";
import { checkClear, LOOKS_GROUPED, neutralNumber } from "./typed-numbers.js";
import { RuleError } from "./types.js";
import { isPick } from "./values.js";

/** @import {Single, Value} from "./types.js" */
/** @typedef {Record<string, (...values: any[]) => any>} Functions */

const MAX_ITEMS = 500;
const MAX_NUMBER = 10 ** 15;
const MAX_BITS = 20_000;
const MAX_SHARE_PARTS = 1000;

/** @type {Record<string, (a: Fraction, b: Fraction) => Value>} */
const ARITHMETIC = {
  "+": (a, b) => a.plus(b),
  "-": (a, b) => a.minus(b),
  "*": (a, b) => a.times(b),
  "/": (a, b) => a.over(b),
  "//": (a, b) => a.over(b).floor(),
  "%": (a, b) => a.minus(a.over(b).floor().times(b)),
  "**": power,
  "- sign": (a) => a.negated(),
  "<": (a, b) => a.compare(b) < 0,
  "<=": (a, b) => a.compare(b) <= 0,
  ">": (a, b) => a.compare(b) > 0,
  ">=": (a, b) => a.compare(b) >= 0,
  floor: (a) => a.floor(),
  ceil: (a) => a.negated().floor().negated(),
  round: (a) => a.round(),
  abs: (a) => a.abs(),
  min: lesser,
  max: greater,
};

/** @type {Functions} These work on each item of any list that they are given. */
const MAPPING = {
  ...ARITHMETIC,
  "==": (a, b) => identity(a) === identity(b),
  "!=": (a, b) => identity(a) !== identity(b),
  not: (a) => !a,
  to_number: (text) => {
    if (LANGUAGE.decimal === "," && LOOKS_GROUPED.test(text.trim())) checkClear(`${text}?`);
    const number = readNumber(neutralNumber(text));
    if (!number) throw new RuleError(tr("'{text}' is not a number", { text }));
    return number;
  },
  default: (a, b) => a ?? b,
  dice: (count, sides) => pool(count.whole(), sides.whole()),
  "dice flat": (number) => new Dice([], number.whole()),
  d20: (up, down) => d20(Boolean(up), Boolean(down)),
  "+ dice": (a, b) => a.plus(b),
  "- dice": (a, b) => a.minus(b),
  "* dice": (dice, { top, bottom }) => {
    if (bottom > MAX_SHARE_PARTS) {
      throw new RuleError(tr("dice can only be multiplied by a whole number or a simple fraction"));
    }
    return dice.scaled(Number(top), Number(bottom));
  },
  "* rolls": (a, b) => a.times(b),
  "// dice": (dice, over) => dice.scaled(1, over.whole()),
  typed: (dice, kind) => dice.typed(kind),
  highest: (dice, count) => dice.keeping(count.whole()),
  lowest: (dice, count) => dice.keeping(count.whole(), true),
  exploding: (count, sides) => {
    if (`${sides}` === "1") throw new RuleError(tr("a die of one side cannot explode"));
    return pool(count.whole(), sides.whole(), "exploding");
  },
  "min rolls": (a, b) => a.better(b, true),
  "max rolls": (a, b) => a.better(b),
  "min dice": (dice) => dice.lowest,
  "max dice": (dice) => dice.highest,
  "mean dice": (dice) => dice.mean,
  chance: (dice, target) => dice.chanceAtLeast(target),
  tries_to_reach: (chance, gain, total) => triesToReach(chance, gain, total.whole()),
  chance_to_reach: (chance, gain, total, tries) => chanceToReach(chance, gain, total.whole(), tries.whole()),
  steps: (first, last, step) => {
    const length = Math.min(Number(last.minus(first).over(step).floor().top) + 1, MAX_ITEMS + 1);
    return Array.from({ length }, (_, index) => first.plus(step.times(new Fraction(index))));
  },
};

/** @type {Record<string, (items: any[], other: any) => any>} */
const OF_LISTS = {
  "min list": (items) => items.length ? items.reduce(lesser) : null,
  "max list": (items) => items.length ? items.reduce(greater) : null,
  sum: total,
  "sum dice": (items) => items.reduce((a, b) => a.plus(b), new Dice([], 0)),
  "mean list": (items) => items.length ? total(items).over(new Fraction(items.length)) : null,
  sort_by: (items, keys) =>
    paired([items, keys]).map((_, at) => at).sort((a, b) => keys[a].compare(keys[b])).map((at) => items[at]),
  unique: (items) =>
    items.filter((item, at) => items.findIndex((other) => identity(other) === identity(item)) === at),
};

/** @type {Functions} These take a missing list as an empty one. */
const OF_ANY_LISTS = {
  in: (item, items) => items.map(identity).includes(identity(item)),
  "count toggles": (items) => items.filter(Boolean).length,
  count: (items) => items.length,
  any: (items) => items.some(Boolean),
  all: (items) => items.length > 0 && items.every(Boolean),
  where: (items, keep) => paired([items, keep]).filter(([, kept]) => kept).map(([item]) => item),
  item: (items, position) => {
    const isInside = position && position.top >= position.bottom &&
      position.compare(new Fraction(items.length)) <= 0;
    return isInside ? items[position.whole() - 1] : null;
  },
};

const HANDLES_NONE = new Set(["==", "!=", "not", "default", "d20", ...Object.keys(OF_ANY_LISTS)]);

/** @returns {Value} */
export function call(/** @type {string} */ key, /** @type {Value[]} */ values) {
  const first = values.find(Array.isArray);
  if (key in MAPPING && first) {
    const columns = values.map((value) => Array.isArray(value) ? value : first.map(() => value));
    return paired(columns).map((row) => /** @type {Single} */ (call(key, row)));
  }
  const missing = HANDLES_NONE.has(key) ? [] : null;
  const given = values.map((value, at) => takesList(key, at) && !Array.isArray(value) ? missing : value);
  if (!HANDLES_NONE.has(key) && given.flat().includes(null)) return null;
  /** @type {Functions[string]} */
  const apply = MAPPING[key] ?? OF_LISTS[key] ?? OF_ANY_LISTS[key];
  return withinLimits(apply(...given));
}

function takesList(/** @type {string} */ key, /** @type {number} */ at) {
  return !(key in MAPPING) && (key === "in" ? at === 1 : key !== "item" || at === 0);
}

/** @returns {Value} */
export function withinLimits(/** @type {Value | number} */ result) {
  const value = typeof result === "number" ? new Fraction(result) : result;
  const isTooLarge = value instanceof Dice
    ? Math.max(value.highest, -value.lowest) > MAX_NUMBER
    : value instanceof Fraction &&
      (value.abs().top > BigInt(MAX_NUMBER) * value.bottom || value.bits() > MAX_BITS);
  if (isTooLarge) throw new RuleError(tr("a number grew too large"));
  if (Array.isArray(value) && value.length > MAX_ITEMS) {
    throw new RuleError(tr("a list is past the limit of {limit} items", { limit: MAX_ITEMS }));
  }
  return value;
}

function power(/** @type {Fraction} */ base, /** @type {Fraction} */ exponent) {
  if (BigInt(base.bits()) * exponent.abs().top > BigInt(MAX_BITS) * exponent.bottom) {
    throw new RuleError(tr("a number grew too large"));
  }
  const { top, bottom } = exponent.top < 0n ? new Fraction(1).over(base) : base;
  const times = BigInt(exponent.abs().whole());
  return new Fraction(top ** times, bottom ** times);
}

function lesser(/** @type {Fraction} */ a, /** @type {Fraction} */ b) {
  return a.compare(b) <= 0 ? a : b;
}

function greater(/** @type {Fraction} */ a, /** @type {Fraction} */ b) {
  return a.compare(b) >= 0 ? a : b;
}

function total(/** @type {Fraction[]} */ items) {
  return items.reduce((a, b) => a.plus(b), new Fraction(0));
}

/** Something that === can compare. Two texts that differ only in letter case are equal. */
function identity(/** @type {Single} */ value) {
  if (typeof value === "string") return value.toLowerCase();
  return isPick(value) ? value.id : value instanceof Fraction ? `${value}` : value;
}

function paired(/** @type {Single[][]} */ lists) {
  if (lists.some((list) => list.length !== lists[0].length)) {
    throw new RuleError(tr("two lists have different lengths"));
  }
  return lists[0].map((_, index) => lists.map((list) => list[index]));
}
