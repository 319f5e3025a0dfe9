/** Repeated tries, like `rules/tries.py`. Sums stay whole until the end, as reducing a fraction is slow. */

import { tr } from "../../common/words.js";
import { Fraction } from "./fraction.js";
import { outcomes } from "./keeping.js";
import { RuleError } from "./types.js";

/** @import {Dice} from "./types.js" */

const MAX_TRIES = 500;
const MAX_WORK = 2_000_000;

/** The last result, since one calculator tends to ask twice. */
let remembered = { key: "", ways: [1n] };

export function triesToReach(
  /** @type {Fraction} */ chance,
  /** @type {Dice} */ gain,
  /** @type {number} */ total,
) {
  const successes = weighted(waysShort(chance, gain, total), outcomes(gain.weights));
  if (!successes.top) return successes;
  return chance.top ? successes.over(chance) : null;
}

export function chanceToReach(
  /** @type {Fraction} */ chance,
  /** @type {Dice} */ gain,
  /** @type {number} */ total,
  /** @type {number} */ tries,
) {
  if (tries < 0 || tries > MAX_TRIES) {
    throw new RuleError(tr("the number of tries must be from 0 to {limit}", { limit: MAX_TRIES }));
  }
  let orders = 1n;
  const ways = waysShort(chance, gain, total).slice(0, tries + 1).map((short, wins) => {
    if (wins) orders = orders * BigInt(tries - wins + 1) / BigInt(wins);
    return orders * chance.top ** BigInt(wins) * (chance.bottom - chance.top) ** BigInt(tries - wins) * short;
  });
  return new Fraction(1).minus(weighted(ways, outcomes(gain.weights), chance.bottom ** BigInt(tries)));
}

/** The sum of `ways[k] / each ** k`, divided by `over`. */
function weighted(/** @type {bigint[]} */ ways, /** @type {bigint} */ each, over = 1n) {
  return new Fraction(
    ways.reduce((all, next) => (all + next) * each, 0n),
    each ** BigInt(ways.length) * over,
  );
}

/** For 0, 1, 2... successes, the number of ways that their rolls are still short of the total. */
function waysShort(/** @type {Fraction} */ chance, /** @type {Dice} */ gain, /** @type {number} */ total) {
  if (chance.top < 0n || chance.top > chance.bottom || chance.bottom > 1_000_000n) {
    throw new RuleError(tr("the chance must be from 0 to 1, with at most six decimals"));
  }
  if (gain.lowest < 1) throw new RuleError(tr("each success must add at least 1"));
  if (total * total * gain.weights.size > MAX_WORK * gain.lowest) {
    throw new RuleError(tr("the total is too large to work out with these dice"));
  }
  const rolls = [...gain.weights];
  const key = `${total} ${rolls}`;
  if (remembered.key === key) return remembered.ways;
  const ways = [];
  // Index 0 of `short` stands for the lowest total that so many successes can roll.
  for (let lowest = 0, short = [1n]; lowest < total; lowest += gain.lowest) {
    ways.push(short.reduce((a, b) => a + b));
    const before = short;
    const room = Math.min(total - lowest - gain.lowest, before.length + gain.highest - gain.lowest);
    short = new Array(Math.max(0, room)).fill(0n);
    for (const [roll, rollWays] of rolls) {
      const shift = roll - gain.lowest;
      for (let at = 0; at < before.length && at + shift < room; at++) {
        short[at + shift] += before[at] * rollWays;
      }
    }
  }
  remembered = { key, ways };
  return ways;
}
