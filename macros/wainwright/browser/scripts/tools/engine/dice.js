/** Dice as exact distributions, like `rules/dice.py`, that can also be rolled. */

import { tr } from "../../common/words.js";
import { keptOf, MAX_EXPLOSIONS, throwDie } from "../../rolling/die.js";
import { Fraction } from "./fraction.js";
import { add, keptWeights, outcomes, sum } from "./keeping.js";
import { RuleError } from "./types.js";

/** @import {Pool} from "../../rolling/die.js" */
/** @import {Weights} from "./keeping.js" */
/**
 * @typedef {{total: number, working: string}} Rolled The working adds up to the total, as `2 + 5 + 3` does.
 * @typedef {{notation: string, weights: Weights, count: number, kind: string, roll: () => Rolled,
 *   pool?: Pool}} Term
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
    const mostTotals = terms.reduce((all, term) => all * term.weights.size, 1);
    checkSize(this.count, Math.min(this.highest - this.lowest, mostTotals - 1));
  }

  get weights() {
    return this.#weights ??= this.terms.map((term) => term.weights).reduce(
      (all, weights) => convolve(all, weights),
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
    return joined(parts, this.bonus);
  }

  plus(/** @type {Dice} */ other) {
    return new Dice([...this.terms, ...other.terms], this.bonus + other.bonus);
  }

  minus(/** @type {Dice} */ other) {
    if (!other.terms.length) return new Dice(this.terms, this.bonus - other.bonus);
    const rolled = new Dice(other.terms);
    const { terms } = rolled.#mapped((total) => 0 - total, (text) => `-${text}`);
    return new Dice([...this.terms, ...terms], this.bonus - other.bonus);
  }

  times(/** @type {Dice} */ other) {
    if (!this.terms.length) return other.scaled(this.bonus);
    if (!other.terms.length) return this.scaled(other.bonus);
    checkSize(this.count + other.count, this.weights.size * other.weights.size - 1);
    return this.#combined(other, (a, b) => a * b + 0, (a, b) => `${a} × ${b}`);
  }

  better(/** @type {Dice} */ other, isLower = false) {
    const words = isLower ? tr("lower of {a} and {b}") : tr("higher of {a} and {b}");
    return this.#combined(other, isLower ? Math.min : Math.max, (a, b) => tr(words, { a, b }));
  }

  /**
   * @param {Dice} other
   * @param {(a: number, b: number) => number} join
   * @param {(a: string, b: string) => string} write
   */
  #combined(other, join, write) {
    if (!this.terms.length && !other.terms.length) return new Dice([], join(this.bonus, other.bonus));
    const roll = () => {
      const [a, b] = [this.roll(), other.roll()];
      return { total: join(a.total, b.total), working: write(grouped(a.working), grouped(b.working)) };
    };
    const notation = write(grouped(this.notation), grouped(other.notation));
    return single(notation, convolve(this.weights, other.weights, join), this.count + other.count, roll);
  }

  keeping(/** @type {number} */ count, isLowest = false) {
    const pools = this.terms.flatMap((term) => term.pool ? [term.pool] : []);
    if (this.bonus || pools.length < this.terms.length) {
      throw new RuleError(tr("only plain dice can be kept; add a bonus or a type afterwards"));
    }
    if (count < 0) throw new RuleError(tr("the number of dice to keep cannot be negative"));
    if (!count || count >= this.count) return count ? this : new Dice();
    const keep = isLowest ? -count : count;
    const words = isLowest ? tr("lowest {count} of {dice}") : tr("highest {count} of {dice}");
    const notation = pools.length > 1
      ? tr(words, { count, dice: `(${this.notation})` })
      : `${this.notation}k${isLowest ? "l" : "h"}${count}`;
    const roll = () => {
      const faces = pools.flatMap(thrown);
      return {
        total: sum(keptOf(faces, keep).map((at) => faces[at])),
        working: tr(words, { count, dice: `[${faces.join(", ")}]` }),
      };
    };
    const weights = keptWeights(pools.map(([kind, size, sides]) => [dieOf(kind, sides), size]), keep);
    return single(notation, weights, this.count, roll);
  }

  scaled(times = 1, over = 1) {
    if (times < 0 || over < 1) {
      throw new RuleError(tr("dice can only be multiplied or divided by a positive number"));
    }
    const scale = (/** @type {number} */ total) => Math.floor(total * times / over) + 0;
    if (!this.terms.length || !times) return new Dice([], scale(this.bonus));
    if (times === over) return this;
    return this.#mapped(
      scale,
      (text) => text + (times > 1 ? ` × ${times}` : "") + (over > 1 ? ` ÷ ${over}` : ""),
    );
  }

  /**
   * @param {(total: number) => number} change
   * @param {(text: string) => string} write
   */
  #mapped(change, write) {
    /** @type {Weights} */
    const weights = new Map();
    for (const [total, ways] of this.weights) add(weights, change(total), ways);
    return single(write(grouped(this.notation)), weights, this.count, () => {
      const { total, working } = this.roll();
      return { total: change(total), working: write(grouped(working)) };
    });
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
    const working = joined(rolls.map((rolled) => rolled.working), this.bonus);
    const byType = rolls.map(({ total, working, kind }) => kind ? `${total} ${kind} (${working})` : working);
    const detail = rolls.some(({ kind }) => kind) ? joined(byType, this.bonus) : `(${working})`;
    const total = this.bonus + sum(rolls.map((rolled) => rolled.total));
    return { total, working, detail: working === `${total}` ? "" : detail };
  }
}

export function pool(/** @type {number} */ count, /** @type {number} */ sides, kind = "plain") {
  if (count < 0 || sides < 1) {
    throw new RuleError(tr("{dice} cannot be rolled", { dice: `${count}d${sides}` }));
  }
  checkSize(count, count * (sides * (kind === "exploding" ? MAX_EXPLOSIONS + 1 : 1) - 1));
  if (!count) return new Dice();
  const weights = kind === "plain"
    ? plainWeights(count, sides)
    : Array(count).fill(dieOf(kind, sides)).reduce((all, die) => convolve(all, die));
  const notation = `${count}d${kind === "fate" ? "F" : sides}${kind === "exploding" ? "!" : ""}`;
  /** @type {Pool} */
  const pool = [kind, count, sides, 0];
  const roll = () => {
    const faces = thrown(pool);
    return { total: sum(faces), working: joined(faces.map(String), 0) };
  };
  return new Dice([{ notation, weights, count, kind: "", roll, pool }]);
}

export function d20(advantage = false, disadvantage = false) {
  const one = pool(1, 20), dice = "2d20";
  if (advantage === disadvantage) return one;
  const { terms } = one.better(one, disadvantage);
  return new Dice([{
    ...terms[0],
    notation: advantage ? tr("higher of {dice}", { dice }) : tr("lower of {dice}", { dice }),
  }]);
}

/** @returns {Weights} */
function dieOf(/** @type {string} */ kind, /** @type {number} */ sides) {
  const upTo = (/** @type {number} */ length) => Array.from({ length }, (_, at) => at + 1);
  if (kind === "exploding") {
    const last = (MAX_EXPLOSIONS + 1) * sides,
      again = (/** @type {number} */ face) => Math.floor((face - 1) / sides);
    const faces = upTo(last).filter((face) => face % sides || face === last);
    return new Map(faces.map((face) => [face, BigInt(sides) ** BigInt(MAX_EXPLOSIONS - again(face))]));
  }
  const faces = kind === "digits"
    ? [...`${sides}`].reduce((all, digit) => all.flatMap((n) => upTo(Number(digit)).map((d) => n * 10 + d)), [
      0,
    ])
    : upTo(sides).map((face) => kind === "fate" ? face - 2 : face);
  return new Map(faces.map((face) => [face, 1n]));
}

function plainWeights(/** @type {number} */ count, /** @type {number} */ sides) {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from(
      { length: before.length + sides - 1 },
      (_, at) => window += (before[at] ?? 0n) - (before[at - sides] ?? 0n),
    );
  }
  return new Map(ways.map((weight, at) => [at + count, weight]));
}

function thrown(/** @type {Pool} */ [kind, length, sides]) {
  const draw = (/** @type {number} */ faces) => 1 + Math.floor(Math.random() * faces);
  return Array.from({ length }, () => sum(throwDie(kind, sides, draw)));
}

/**
 * @param {string} notation
 * @param {Weights} weights
 * @param {number} count
 * @param {() => Rolled} roll
 */
function single(notation, weights, count, roll) {
  return new Dice([{ notation, weights, count, kind: "", roll }]);
}

function convolve(
  /** @type {Weights} */ first,
  /** @type {Weights} */ second,
  join = (/** @type {number} */ a, /** @type {number} */ b) => a + b,
) {
  /** @type {Weights} */
  const weights = new Map();
  for (const [one, oneWays] of first) {
    for (const [other, otherWays] of second) add(weights, join(one, other), oneWays * otherWays);
  }
  return weights;
}

function joined(/** @type {string[]} */ parts, /** @type {number} */ bonus) {
  const leads = bonus > 0 && parts[0]?.startsWith("-");
  const all = leads ? [bonus, ...parts] : bonus || !parts.length ? [...parts, bonus] : parts;
  return all.join(" + ").replaceAll("+ -", "- ");
}

function checkSize(/** @type {number} */ count, /** @type {number} */ spread) {
  if (count > MAX_DICE) {
    throw new RuleError(
      tr("{count} dice is past the limit of {limit} in one roll", { count, limit: MAX_DICE }),
    );
  }
  if (spread > MAX_SPREAD) {
    throw new RuleError(
      tr("a roll's lowest and highest totals can be at most {limit} apart", { limit: MAX_SPREAD }),
    );
  }
}

function grouped(/** @type {string} */ notation) {
  return notation.includes(" ") || notation.startsWith("-") ? `(${notation})` : notation;
}
