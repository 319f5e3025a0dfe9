/**
 * Runs a button's steps. A run stops at the first question or roll that has no answer yet, and is replayed
 * from the start once it has one. So a half-done action is just a list of answers, which is easy to save.
 */

import { tr } from "../../common/words.js";
import { Dice } from "./dice.js";
import { BLANK, evaluate, valueOrNull } from "./evaluate.js";
import { firstFault } from "./faults.js";
import { Fraction } from "./fraction.js";
import { renamed } from "./renames.js";
import { holderOf, rowsOf, sheetAt, titleOf, withoutRow, withRow } from "./rows.js";
import { rowCount, run, sheetOf } from "./run.js";
import { RuleError } from "./types.js";
import { asTyped } from "./values.js";

/** @import {Outcome} from "./run.js" */
/** @import {Action, Cells, Input, Roll, Step, Tool, Tree, Typed} from "./types.js" */
/**
 * @typedef {{total?: number, detail?: string, typed?: [string, string][]}} Answer
 * @typedef {{action: string, prefix: string, answers: Answer[], draft?: [string, string][]}} Press `prefix`
 *   names the row, if any. `draft` is what has been typed toward the next answer.
 * @typedef {{ask: Input[], cells: Cells} | {label: string, dice: Dice}} Need
 * @typedef {Generator<Need, void, Answer>} Work
 */

const MAX_REPEATS = 200;

export function actionOf(/** @type {Tool} */ tool, /** @type {Press} */ { action, prefix }) {
  return sheetAt(tool.sheet, prefix)?.actions.find(({ name }) => name === action);
}

export function isShown(
  /** @type {Action} */ { when },
  /** @type {Cells} */ cells,
  /** @type {Tool} */ tool,
) {
  return !when || Boolean(valueOrNull(when, cells, tool.entries));
}

export function isEnabled(
  /** @type {Action} */ { enabled },
  /** @type {Cells} */ cells,
  /** @type {Tool} */ tool,
) {
  return !enabled || Boolean(valueOrNull(enabled, cells, tool.entries));
}

/** Runs a button, and then each one that presses itself: those of the rows, and last the tool's own. */
export function perform(/** @type {Tool} */ tool, /** @type {Typed} */ before, /** @type {Press} */ press) {
  let done = runSteps(tool, before, actionOf(tool, press)?.steps ?? [], press.prefix, press.answers);
  for (const prefix of [...done.outcome.rows.keys(), ""]) {
    for (const { auto, when, steps } of sheetAt(tool.sheet, prefix)?.actions ?? []) {
      const cells = (prefix ? done.outcome.rows.get(prefix) : done.outcome)?.cells;
      if (done.need || !auto || !cells || !valueOrNull(when, cells, tool.entries)) continue;
      const next = runSteps(tool, done.typed, steps, prefix, press.answers.slice(done.used));
      done = { ...next, lines: [...done.lines, ...next.lines], used: done.used + next.used };
    }
  }
  return done;
}

/** @returns {{typed: Typed, outcome: Outcome, lines: string[], used: number, need?: Need}} `used` counts answers. */
export function runSteps(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ before,
  /** @type {Step[]} */ firstSteps,
  /** @type {string} */ firstPrefix,
  /** @type {Answer[]} */ answers,
) {
  let repeats = 0;
  let typed = before;
  let outcome = run(tool.sheet, typed, tool.entries);
  /** @type {string[]} */
  const lines = [];

  function change(/** @type {Typed} */ changed) {
    typed = changed;
    outcome = run(tool.sheet, typed, tool.entries);
    if (outcome.errors.size) {
      throw new RuleError(`${tr("That step was not applied.")} ${firstFault(tool.sheet, outcome)}`);
    }
  }

  /** @returns {Input} A question, with the other rows as its options if it asks for one. */
  function offered(/** @type {Input} */ spec, /** @type {string} */ own, /** @type {Cells} */ local) {
    const rows = spec.other_row && holderOf(tool.sheet, own);
    if (!rows) return spec;
    const isOffered = (/** @type {[string, Outcome]} */ [prefix, { cells }]) =>
      prefix !== own &&
      (!spec.only || evaluate(spec.only, new Map([...local, ...cells]), tool.entries).value);
    const options = rowsOf(outcome, rows.name).filter(isOffered).map(
      ([prefix, { cells }]) => {
        const key = prefix.split(".")[1];
        return { key, label: titleOf(rows, prefix, cells), value: ["number", key], formerly: [] };
      },
    );
    if (!options.length && !spec.optional) {
      throw new RuleError(`${spec.label}: ${tr("There is none to choose.")}`);
    }
    return { ...spec, options, default: spec.optional ? "" : options[0]?.key ?? "" };
  }

  /** @returns {Generator<Need, Fraction, Answer>} */
  function* totalOf(/** @type {string} */ label, /** @type {Dice} */ dice) {
    const { total = 0, detail = "" } = dice.count ? yield { label, dice } : { total: dice.lowest };
    lines.push(
      `${label}. ${tr("Rolled {total}", { total })}${/^\d/.test(detail) ? ":" : ""} ${detail}`.trim() + ".",
    );
    return new Fraction(total);
  }

  /** @returns {Work} */
  function* steps(/** @type {Step[]} */ list, /** @type {string} */ prefix, /** @type {Cells} */ outer) {
    const local = new Map(outer);
    const cells = () => new Map([...local, ...(outcome.rows.get(prefix) ?? outcome).cells]);
    const cell = (/** @type {Tree} */ tree) => evaluate(tree, cells(), tool.entries);

    /** @returns {Work} */
    function* roll(/** @type {Roll} */ { name, label: labelTree, dice: diceTree, again }) {
      const [label, wanted] = [`${cell(labelTree).value}`, cell(diceTree).value];
      const rolls = [wanted].flat().map((dice) => dice instanceof Dice ? dice : null);
      do {
        const totals = [];
        for (const dice of rolls) totals.push(dice && (yield* totalOf(label, dice)));
        local.set(name, { value: Array.isArray(wanted) ? totals : totals[0], house: false });
      } while (again && rolls.some((dice) => dice?.count) && cell(again).value);
    }

    for (const step of list) {
      if (step.when && !cell(step.when).value) continue;
      if (step.ask.length) {
        const questions = sheetOf(step.ask.map((spec) => offered(spec, prefix, local)));
        const answer = yield { ask: questions.inputs, cells: cells() };
        const asked = run(questions, renamed(questions, answer.typed ?? []), tool.entries, "", cells());
        if (asked.errors.size) throw new RuleError(firstFault(questions, asked));
        for (const { name } of step.ask) local.set(name, asked.cells.get(name) ?? BLANK);
      }
      if (step.roll) yield* roll(step.roll);
      for (const [name, tree] of Object.entries(step.let)) local.set(name, cell(tree));
      if (Object.keys(step.set).length) {
        const changed = new Map(typed);
        for (const [name, tree] of Object.entries(step.set)) {
          const { value } = cell(tree);
          value === null ? changed.delete(prefix + name) : changed.set(prefix + name, asTyped(value));
        }
        change(changed);
      }
      if (step.add) {
        const columns = tool.sheet.inputs.find(({ name }) => name === step.add)?.rows?.inputs ?? [];
        const given = [...local].filter(([name]) => columns.some((input) => input.name === name));
        change(
          withRow(tool, typed, step.add, new Map(given.map(([name, { value }]) => [name, asTyped(value)]))),
        );
      }
      const said = step.say && cell(step.say).value;
      if (said) lines.push(`${said}`);
      if (step.remove) return change(withoutRow(tool, typed, prefix));
      if (!step.each && !step.as_long_as) yield* steps(step.steps, prefix, local);
      while (step.as_long_as && cell(step.as_long_as).value) {
        if (++repeats > MAX_REPEATS) {
          throw new RuleError(
            tr("The steps repeated past the limit of {limit} times.", { limit: MAX_REPEATS }),
          );
        }
        yield* steps(step.steps, prefix, local);
      }
      for (let number = 1; step.each && number <= rowCount(outcome, step.each);) {
        const count = rowCount(outcome, step.each);
        yield* steps(step.steps, `${step.each}.${number}.`, local);
        if (rowCount(outcome, step.each) === count) number++;
      }
    }
  }

  const work = steps(firstSteps, firstPrefix, new Map());
  let [need, used] = [work.next().value, 0];
  // A saved answer may be of the wrong kind, if the button has since gained a step. It is then kept for later.
  while (need && used < answers.length && ("dice" in need) === ("total" in answers[used])) {
    need = work.next(answers[used++]).value;
  }
  return { typed, outcome, lines, used, need: need ?? undefined };
}
