/** How each kind of die falls, for the dice of both pages and tools. */

/**
 * Dice as `rules/notation.py` read them.
 * @typedef {[kind: string, size: number, sides: number, keep: number]} Pool
 * @typedef {number | Pool | [sign: string, left: any, right: any]} Sum Each side of a sign is a `Sum`.
 */

export const MAX_EXPLOSIONS = 9;

/**
 * @param {string} kind
 * @param {number} sides
 * @param {(sides: number) => number} draw Gives from 1 to `sides`.
 * @returns {number[]} One face, or each face of a die that explodes.
 */
export function throwDie(kind, sides, draw) {
  if (kind === "digits") return [Number([...`${sides}`].map((digit) => draw(Number(digit))).join(""))];
  const faces = [draw(sides)];
  if (kind === "fate") return [faces[0] - 2];
  if (kind === "from-zero") return [faces[0] % sides];
  while (kind === "exploding" && faces.at(-1) === sides && faces.length <= MAX_EXPLOSIONS) {
    faces.push(draw(sides));
  }
  return faces;
}

/**
 * The positions of the dice that count.
 * @param {number[]} faces
 * @param {number} keep As in a `Pool`.
 */
export function keptOf(faces, keep) {
  return [...faces.keys()].sort((a, b) => (faces[b] - faces[a]) * keep).slice(0, Math.abs(keep) || undefined);
}
