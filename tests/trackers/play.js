/** Plays a tracker with no browser. `conftest.py` gives it a job as JSON, and reads back what it prints. */

import { isEnabled, isShown } from "../../macros/wainwright/browser/scripts/tools/engine/actions.js";
import { valueOrNull } from "../../macros/wainwright/browser/scripts/tools/engine/evaluate.js";
import { readGame, writeGame } from "../../macros/wainwright/browser/scripts/tools/engine/game.js";
import { sortOut } from "../../macros/wainwright/browser/scripts/tools/engine/renames.js";
import * as rows from "../../macros/wainwright/browser/scripts/tools/engine/rows.js";
import { trackOf } from "../../macros/wainwright/browser/scripts/tools/engine/track.js";
import { unpack } from "../../macros/wainwright/browser/scripts/tools/engine/unpack.js";
import { asTyped } from "../../macros/wainwright/browser/scripts/tools/engine/values.js";
import { Session } from "../../macros/wainwright/browser/scripts/tools/session.js";

const job = await new Response(Deno.stdin.readable).json();
const tool = unpack(job.tool);
let saved = job.saved;
const store = {
  load: () => saved && readGame(saved).game,
  save: (game) => saved = writeGame(tool.id, game),
  isStale: () => false,
};
const session = new Session(tool, store, () => {});

let seed = job.seed ?? 1;
Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
const oneOf = (items) => items[Math.floor(Math.random() * items.length)];

function check(holds, rule) {
  if (!holds) throw new Error(`${rule}. ${session.notice} ${JSON.stringify(session.state.typed)}`);
}

function enabledButtons() {
  const { outcome } = session;
  return [["", outcome], ...outcome.rows].flatMap(([prefix, { cells }]) => {
    const actions = rows.sheetAt(tool.sheet, prefix).actions;
    return actions.filter((one) => isShown(one, cells, tool) && isEnabled(one, cells, tool)).map((one) => ({
      ...one,
      prefix,
    }));
  });
}

/** Any value that a reader could validly give, or undefined to leave the input alone. */
function randomText(spec, cells) {
  if (spec.type === "toggle") return oneOf(["true", "false"]);
  if (spec.options.length) return oneOf(spec.options).key;
  if (spec.type !== "number") return undefined;
  const [low, high] = [spec.min, spec.max].map((bound) => valueOrNull(bound, cells, tool.entries)?.whole());
  return `${Math.max(low, Math.min(high, oneOf([0, 1, 3, 8, 15, 40])))}`;
}

function answerAtRandom() {
  for (let question; (question = session.question);) {
    const { dice, ask, cells } = question.need;
    const typed = ask?.map((spec) => [spec.name, randomText(spec, cells)]).filter(([, text]) => text);
    session.answer(dice ? { total: dice.roll().total } : { typed });
  }
}

function playAtRandom(count) {
  const now = () => JSON.stringify([session.state.typed, session.state.log]);
  const pressed = new Set();
  for (let step = 0; step < count; step++) {
    const before = now();
    const buttons = enabledButtons();
    if (!buttons.length) {
      session.travel("undo");
      continue;
    }
    const mains = buttons.filter(({ main }) => main);
    const { name, prefix } = oneOf(mains.length && Math.random() < 0.5 ? mains : buttons);
    session.press(name, prefix);
    answerAtRandom();
    pressed.add(name);
    check(!session.notice && !session.state.pending, `No button fails, but ${prefix}${name} did`);
    check(!session.outcome.errors.size, "No input is left at fault");
    const { track } = view();
    check(!track || track.turn || enabledButtons().some((one) => one.main), "The game can always go on");
    const after = now();
    session.travel("undo");
    check(now() === before, "Undo restores the state");
    session.travel("redo");
    check(now() === after, "Redo restores it again");
    const { typed, log } = readGame(saved).game;
    check(JSON.stringify([typed, log]) === after, "A saved game opens as it was");
  }
  return [...pressed];
}

function view() {
  const { outcome, typed, state, notice, question } = session;
  const tracked = tool.sheet.inputs.find((spec) => spec.rows?.track);
  const sheets = [["", outcome], ...outcome.rows];
  return {
    answer: outcome.answer,
    notice,
    log: state.log,
    cells: Object.fromEntries(
      sheets.flatMap(([prefix, { cells }]) =>
        [...cells].map(([name, { value }]) => [prefix + name, asTyped(value)])
      ),
    ),
    errors: [...outcome.errors],
    leftOver: [...sortOut(tool.sheet, typed).leftOver],
    asks: question && (question.need.label ?? question.need.ask.map(({ name }) => name).join()),
    buttons: enabledButtons().map(({ prefix, name }) => prefix + name),
    track: tracked && trackOf(tracked, tracked.rows.track, outcome, tool.entries),
    saved,
  };
}

const MOVES = {
  type: (values) => Object.entries(values).forEach(([key, text]) => session.edit(key, `${text}`)),
  press(button, ...replies) {
    check(enabledButtons().some(({ prefix, name }) => prefix + name === button), `${button} is not offered`);
    const at = button.lastIndexOf(".") + 1;
    session.press(button.slice(at), button.slice(0, at));
    MOVES.reply(...replies);
  },
  reply(...replies) {
    for (const reply of replies) {
      check(session.question, `Nothing asks for ${JSON.stringify(reply)}`);
      session.answer(typeof reply === "number" ? { total: reply } : { typed: Object.entries(reply) });
    }
  },
  add: (name) => session.change((typed) => rows.withRow(tool, typed, name)),
  remove: (prefix) => session.change((typed) => rows.withoutRow(tool, typed, prefix)),
  travel: (way) => session.travel(way),
  clear: () => session.clear(),
  open: (text) => session.open(text),
  random: playAtRandom,
};

const views = [view()];
for (const [move, ...values] of job.moves) views.push({ gave: MOVES[move](...values), ...view() });
console.log(JSON.stringify(views));
