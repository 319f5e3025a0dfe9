/** A tool's state with its history, and the text in which it is saved. */

/** @import {Press} from "./actions.js" */
/**
 * @typedef {[string, string][]} Pairs
 * @typedef {{typed: Pairs, kept: number, lines: string[]}} Moment A state to go back or forward to. Its log is
 *   the first `kept` lines of its neighbor's, and then `lines`.
 * @typedef {{typed: Pairs, log: string[], undo: Moment[], redo: Moment[], pending: Press | null,
 *   autoRoll: boolean}} Game
 */

const FORMAT_VERSION = 2;
const MAX_UNDO = 100;

/** @type {Game} */
export const FRESH = { typed: [], log: [], undo: [], redo: [], pending: null, autoRoll: false };

/** @returns {Game} The game one step on. */
export function stepped(/** @type {Game} */ game, /** @type {Pairs} */ typed, /** @type {string[]} */ log) {
  const undo = [...game.undo, momentOf(game, log)].slice(-MAX_UNDO);
  return { ...game, typed, log, undo, redo: [], pending: null };
}

/** @returns {Game} */
export function traveled(/** @type {Game} */ game, /** @type {"undo" | "redo"} */ way) {
  const moment = game[way].at(-1);
  if (!moment) return game;
  const back = way === "undo" ? "redo" : "undo";
  const log = [...game.log.slice(0, moment.kept), ...moment.lines];
  const stacks = { [way]: game[way].slice(0, -1), [back]: [...game[back], momentOf(game, log)] };
  return { ...game, ...stacks, typed: moment.typed, log, pending: null };
}

/** @returns {Moment} */
function momentOf(/** @type {Game} */ { typed, log }, /** @type {string[]} */ nextLog) {
  let kept = 0;
  while (kept < log.length && log[kept] === nextLog[kept]) kept++;
  return { typed, kept, lines: log.slice(kept) };
}

export function writeGame(/** @type {string} */ tool, /** @type {Game} */ game) {
  return JSON.stringify({ version: FORMAT_VERSION, tool, ...game });
}

/** @returns {{tool?: string, game: Game} | null} Null if the text is not a game in any known format. */
export function readGame(/** @type {string} */ text) {
  const isText = (/** @type {unknown} */ item) => typeof item === "string";
  const isTyped = (/** @type {unknown[][]} */ pairs) =>
    pairs.every((pair) => pair.length === 2 && pair.every(isText));
  const isMoment = (/** @type {Moment} */ { typed, kept, lines }) =>
    isTyped(typed) && Number.isInteger(kept) && lines.every(isText);
  const isAnswer = (/** @type {any} */ answer) => Number.isInteger(answer.total) || isTyped(answer.typed);
  const isPress = (/** @type {Press} */ { action, prefix, answers, draft = [] }) =>
    isText(action) && isText(prefix) && answers.every(isAnswer) && isTyped(draft);
  try {
    const saved = JSON.parse(text);
    const { version, tool, typed, log, undo, redo, pending, autoRoll } = saved.version === 1
      ? fromFormat1(saved)
      : saved;
    const isSound = version === FORMAT_VERSION && isTyped(typed) && log.every(isText) &&
      [...undo, ...redo].every(isMoment) && (!pending || isPress(pending));
    const game = { typed, log, undo, redo, pending: pending ?? null, autoRoll: Boolean(autoRoll) };
    return isSound ? { tool, game } : null;
  } catch {
    return null;
  }
}

/** Format 1 had no Redo, and kept a copy of the log with each step of Undo. */
function fromFormat1(/** @type {{undo: {typed: Pairs, log: string[]}[]}} */ saved) {
  const undo = saved.undo.map(({ typed, log }) => ({ typed, kept: 0, lines: log }));
  return { ...saved, version: 2, undo, redo: [] };
}
