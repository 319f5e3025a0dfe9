/** Rolls dice as the build read them. */

import { grouped } from "../common/language.js";
import { keptOf, throwDie } from "./die.js";

/** @import {Pool, Sum} from "./die.js" */
/** @typedef {{total: number, working: string}} Rolled The working is such as `[3, 6] + 5`. */

/** @returns {Rolled} */
export function roll(/** @type {Sum} */ sum) {
  if (typeof sum === "number") return { total: sum, working: written(sum) };
  if (sum.length === 4) return rollPool(sum);
  const [sign, ...sides] = sum;
  const [a, b] = sides.map((side, at) => {
    const { total, working } = roll(side);
    const isSum = side.length === 3 && side[0] !== "×";
    return { total, working: isSum && (sign === "×" || (at && sign === "-")) ? `(${working})` : working };
  });
  const total = sign === "×" ? a.total * b.total : a.total + (sign === "+" ? b.total : -b.total);
  return { total: total + 0, working: `${a.working} ${sign === "-" ? "−" : sign} ${b.working}` };
}

export function written(/** @type {number} */ total) {
  const digits = `${Math.abs(total)}`;
  return (total < 0 ? "−" : "") + (digits.length > 4 ? grouped(digits) : digits);
}

/** A die that does not count is in round brackets, and the faces of one that exploded are joined by +. */
function rollPool(/** @type {Pool} */ [kind, length, sides, keep]) {
  const dice = Array.from({ length }, () => throwDie(kind, sides, draw));
  const values = dice.map((faces) => faces.reduce((a, b) => a + b));
  const kept = keptOf(values, keep);
  const shown = dice.map((faces, at) => {
    const text = kind === "fate" ? "−0+"[faces[0] + 1] : faces.join("+");
    return kept.includes(at) ? text : `(${text})`;
  });
  return { total: kept.reduce((sum, at) => sum + values[at], 0), working: `[${shown.join(", ")}]` };
}

/** Each face is exactly as likely as the others: a draw from the uneven top of the range is thrown away. */
function draw(/** @type {number} */ sides) {
  const limit = 2 ** 32 - 2 ** 32 % sides;
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % sides + 1;
  }
}
