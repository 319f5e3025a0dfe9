/** Dice as exact distributions, like `rules/dice.py`, that can also be rolled. */

import { Fraction } from "./fraction.js";
import { RuleError } from "./types.js";

/**
 * @typedef {Map<number, bigint>} Weights
 * @typedef {{total: number, faces: number[]}} Rolled
 * @typedef {{notation: string, weights: Weights, count: number, kind: string, roll: () => Rolled}} Term
 */

const MAX_DICE = 100;
const MAX_SPREAD = 2000;

export class Dice {
  /** @type {Weights | undefined} */
  #weights;

  constructor(/** @type {Term[]} */ terms = [], bonus = 0) {
    this.terms = terms;
    this.bonus = bonus;
    this.count = sum(terms.map((term) => term.count));
    this.lowest = bonus + sum(terms.map((term) => Math.min(...term.weights.keys())));
    this.highest = bonus + sum(terms.map((term) => Math.max(...term.weights.keys())));
    checkSize(this.count, this.highest - this.lowest);
  }

  get weights() {
    return this.#weights ??= this.terms.map((term) => term.weights).reduce(
      convolve,
      new Map([[this.bonus, 1n]]),
    );
  }

  get mean() {
    const meanOf = (/** @type {Term} */ { weights }) =>
      new Fraction(
        [...weights].reduce((all, [total, ways]) => all + BigInt(total) * ways, 0n),
        outcomes(weights),
      );
    return this.terms.map(meanOf).reduce((a, b) => a.plus(b), new Fraction(this.bonus));
  }

  get notation() {
    const parts = this.terms.map((term) =>
      term.kind ? `${grouped(term.notation)} ${term.kind}` : term.notation
    );
    if (this.bonus || !parts.length) parts.push(`${this.bonus}`);
    return parts.join(" + ").replaceAll("+ -", "- ");
  }

  plus(/** @type {Dice} */ other) {
    return new Dice([...this.terms, ...other.terms], this.bonus + other.bonus);
  }

  scaled(times = 1, over = 1) {
    if (times < 0 || over < 1) {
      throw new RuleError("dice can only be multiplied or divided by a positive number");
    }
    const scale = (/** @type {number} */ total) => Math.floor(total * times / over) + 0;
    if (!this.terms.length || !times) return new Dice([], scale(this.bonus));
    if (times === over) return this;
    /** @type {Weights} */
    const weights = new Map();
    for (const [total, ways] of this.weights) add(weights, scale(total), ways);
    const notation = grouped(this.notation) + (times > 1 ? ` × ${times}` : "") +
      (over > 1 ? ` ÷ ${over}` : "");
    const roll = () => {
      const { total, faces } = this.roll();
      return { total: scale(total), faces };
    };
    return new Dice([{ notation, weights, count: this.count, kind: "", roll }]);
  }

  typed(/** @type {string} */ kind) {
    if (!this.terms.length && !this.bonus) return this;
    const { notation } = new Dice(this.terms.map((term) => ({ ...term, kind: "" })), this.bonus);
    return new Dice([{ notation, weights: this.weights, count: this.count, kind, roll: () => this.roll() }]);
  }

  chanceAtLeast(/** @type {Fraction} */ target) {
    const hits = [...this.weights].filter(([total]) => BigInt(total) * target.bottom >= target.top);
    return new Fraction(outcomes(new Map(hits)), outcomes(this.weights));
  }

  /** @returns {Rolled & {detail: string}} `detail` gives the dice as they fell, by damage type. */
  roll() {
    const rolls = this.terms.map((term) => ({ ...term.roll(), kind: term.kind }));
    const details = rolls.map(({ total, faces, kind }) =>
      kind ? `${total} ${kind} (${faces.join(", ")})` : `(${faces.join(", ")})`
    );
    return {
      total: this.bonus + sum(rolls.map((rolled) => rolled.total)),
      faces: rolls.flatMap((rolled) => rolled.faces),
      detail: this.count > 1 || this.bonus ? details.join(" + ") : "",
    };
  }
}

export function pool(/** @type {number} */ count, /** @type {number} */ sides) {
  if (count < 0 || sides < 1) throw new RuleError(`${count}d${sides} cannot be rolled`);
  checkSize(count, count * (sides - 1));
  if (!count) return new Dice();
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from(
      { length: before.length + sides - 1 },
      (_, at) => window += (before[at] ?? 0n) - (before[at - sides] ?? 0n),
    );
  }
  const weights = new Map(ways.map((weight, at) => [at + count, weight]));
  return new Dice([{
    notation: `${count}d${sides}`,
    weights,
    count,
    kind: "",
    roll: roller(count, sides, sum),
  }]);
}

export function d20(advantage = false, disadvantage = false) {
  if (advantage === disadvantage) return pool(1, 20);
  const weights = new Map(
    Array.from({ length: 20 }, (_, at) => [at + 1, BigInt(advantage ? 2 * at + 1 : 39 - 2 * at)]),
  );
  const roll = roller(2, 20, (faces) => advantage ? Math.max(...faces) : Math.min(...faces));
  return new Dice([{
    notation: `${advantage ? "higher" : "lower"} of 2d20`,
    weights,
    count: 2,
    kind: "",
    roll,
  }]);
}

/** Reads a stat's dice, as the build writes them. */
export function readDice(/** @type {string} */ notation) {
  const [count, sides, bonus = 0] = notation.replaceAll(" ", "").split(/d|(?=[+-])/).map(Number);
  return pool(count, sides).plus(new Dice([], bonus));
}

export function outcomes(/** @type {Weights} */ weights) {
  return [...weights.values()].reduce((a, b) => a + b, 0n);
}

function roller(
  /** @type {number} */ count,
  /** @type {number} */ sides,
  /** @type {(faces: number[]) => number} */ keep,
) {
  return () => {
    const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
    return { total: keep(faces), faces };
  };
}

function convolve(/** @type {Weights} */ first, /** @type {Weights} */ second) {
  /** @type {Weights} */
  const weights = new Map();
  for (const [one, oneWays] of first) {
    for (const [other, otherWays] of second) add(weights, one + other, oneWays * otherWays);
  }
  return weights;
}

function add(/** @type {Weights} */ weights, /** @type {number} */ total, /** @type {bigint} */ ways) {
  weights.set(total, (weights.get(total) ?? 0n) + ways);
}

function sum(/** @type {number[]} */ numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}

function checkSize(/** @type {number} */ count, /** @type {number} */ spread) {
  if (count > MAX_DICE) throw new RuleError(`${count} dice is past the limit of ${MAX_DICE} in one roll`);
  if (spread > MAX_SPREAD) {
    throw new RuleError(`a roll's lowest and highest totals can be at most ${MAX_SPREAD} apart`);
  }
}

function grouped(/** @type {string} */ notation) {
  return notation.includes(" ") ? `(${notation})` : notation;
}
