/** Finds dice in text. */

const DICE = String.raw`\d*d(?:\d+|%)`;
const NUMBER = String.raw`\d+(?:,\d{3})*`;
const SIGN = String.raw`\s*[-+−–×x*]\s*`;
// A number is no part of the roll if it is a decimal, a fraction, or a rate such as "2 per level".
const END = String.raw`(?![\p{L}\p{N}%!]|[.,/]\d)`;
const RATE = String.raw`(?!\s*(?:[×*/÷]|x\s)\s*\p{L}(?!\d)|\s+(?:per|times|for (?:each|every))\b)`;
const ROLL = new RegExp(
  String
    .raw`(^|[^\p{L}\p{N}_.,])((?:${NUMBER}\s*[+×*]\s*){0,4}${DICE}(?:${SIGN}(?:${DICE}|${NUMBER}${RATE}))*)${END}`,
  "giu",
);
const MOST_DICE = 100;
const MOST_SIDES = 1000;

/**
 * `isPart` says that the text goes on to add something of its own, as `2d6 + your level` does.
 * @param {string} text
 */
export function diceIn(text) {
  const found = [];
  for (const { 1: before, 2: notation, index } of text.matchAll(ROLL)) {
    const start = index + before.length, end = start + notation.length;
    const canRoll = [...notation.matchAll(/(\d*)d(\d+)/gi)].every(([, count, sides]) =>
      Number(count || 1) >= 1 && Number(count) <= MOST_DICE && Number(sides) > 1 &&
      Number(sides) <= MOST_SIDES
    );
    const isPart = /^\)?\s*(?:[+−×*÷/]|[-–x]\s|(?:plus|minus|times)\b)/.test(text.slice(end, end + 9)) ||
      /[+−×*÷]\s*\(?$/.test(text.slice(Math.max(0, start - 4), start));
    if (canRoll) found.push({ start, end, notation: notation.replace(/\s+/g, " "), isPart });
  }
  return found;
}
