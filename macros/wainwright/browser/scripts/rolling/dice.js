/** Rolls dice as they are written, such as `2d6 + 1d4` or `1d6 × 10`. */

/**
 * Each face is exactly as likely as the others: a draw from the uneven top of the range is thrown away.
 * @param {number} sides
 */
function rollDie(sides) {
  const limit = 2 ** 32 - 2 ** 32 % sides;
  for (;;) {
    const [draw] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < limit) return draw % sides + 1;
  }
}

/**
 * A d66 is two six-sided dice, read as the digits of one number.
 * @param {string} sides
 */
function rollFace(sides) {
  if (/^666?$/.test(sides)) return Number([...sides].map(() => rollDie(6)).join(""));
  return rollDie(sides === "%" ? 100 : Number(sides));
}

/**
 * @param {string} notation
 * @returns {{ total: number, working: string }} The working is such as `[3, 6] + 5`.
 */
export function roll(notation) {
  const plain = notation.toLowerCase().replace(/[\s,]/g, "").replace(/[x*]/g, "×").replace(/[-–]/g, "−");
  let [sum, product, working] = [0, 0, ""];
  for (const [, sign, count, sides] of plain.matchAll(/([+−×]?)(?=[\dd])(\d*)(?:d(\d+|%))?/g)) {
    const faces = sides ? Array.from({ length: Number(count || 1) }, () => rollFace(sides)) : [Number(count)];
    const value = faces.reduce((a, b) => a + b);
    if (sign === "×") product *= value;
    else [sum, product] = [sum + product, sign === "−" ? -value : value];
    working += (sign && ` ${sign} `) + (sides ? `[${faces.join(", ")}]` : count);
  }
  return { total: sum + product, working };
}

/**
 * @param {string} notation
 * @param {boolean} isPart The text adds something that only the reader knows.
 */
export function rollInText(notation, isPart) {
  const { total, working } = roll(notation);
  return `${notation}: ${working} = ${total}${isPart ? ", before the rest of the sum" : ""}`;
}
