/** The twin of `rules/keeping.py`. */

import { tr } from "../../common/words.js";
import { RuleError } from "./types.js";

/** @typedef {Map<number, bigint>} Weights For each total, the number of equally likely ways to roll it. */

const MAX_WORK = 500_000;

/**
 * @param {[die: Weights, count: number][]} groups
 * @param {number} keep If it is negative, the lowest are kept.
 */
export function keptWeights(groups, keep) {
  const faces = groups.flatMap(([die], nth) => [...die].map(([face, ways]) => ({ face, ways, nth })))
    .sort((a, b) => (b.face - a.face) * keep);
  const waysLeft = groups.map(([die]) => outcomes(die));
  const counts = groups.map(([, count]) => count), spare = sum(counts) - Math.abs(keep);
  /** @type {Weights} */
  const done = new Map();
  let states = new Map([[counts.join(), new Map([[0, 1n]])]]), work = 0;
  for (const { face, ways, nth } of faces) {
    waysLeft[nth] -= ways;
    const before = states;
    states = new Map();
    for (const [key, sums] of before) {
      const waiting = key.split(",").map(Number), wanted = sum(waiting) - spare;
      work += (waiting[nth] + 1) * (sums.size + groups.length);
      if (work > MAX_WORK) {
        throw new RuleError(tr("that is too many dice to keep and still work out their odds"));
      }
      for (let showing = 0, orders = 1n; showing <= waiting[nth]; showing++) {
        const rest = waiting.map((count, at) => at === nth ? count - showing : count);
        let times = orders * ways ** BigInt(showing), into = done;
        orders = orders * BigInt(rest[nth]) / BigInt(showing + 1);
        if (showing >= wanted) times = rest.reduce((all, n, at) => all * waysLeft[at] ** BigInt(n), times);
        else states.set(rest.join(), into = states.get(rest.join()) ?? new Map());
        if (!times) continue;
        for (const [total, count] of sums) add(into, total + face * Math.min(showing, wanted), count * times);
      }
    }
  }
  return done;
}

export function outcomes(/** @type {Weights} */ weights) {
  return [...weights.values()].reduce((a, b) => a + b, 0n);
}

export function add(/** @type {Weights} */ weights, /** @type {number} */ total, /** @type {bigint} */ ways) {
  weights.set(total, (weights.get(total) ?? 0n) + ways);
}

export function sum(/** @type {number[]} */ numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}
