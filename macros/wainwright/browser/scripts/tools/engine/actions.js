/**
 * Runs a button's steps. A run stops at the first question or roll that has no answer yet, and is replayed
 * from the start once it has one. So a half-done action is just a list of answers, which is easy to save.
 */

import { Dice } from "./dice.js";
import { BLANK, evaluate } from "./evaluate.js";
import { Fraction } from "./fraction.js";
import { renamed } from "./renames.js";
import { withoutRow, withRow } from "./rows.js";
import { rowCount, run, sheetOf } from "./run.js";
import { RuleError } from "./types.js";
import { asTyped } from "./values.js";

/** @import {Cells, Input, Roll, Step, Tool, Tree, Typed} from "./types.js" */
/**
 * @typedef {{total?: number, detail?: string, typed?: [string, string][]}} Answer
 * @typedef {{action: string, prefix: string, answers: Answer[]}} Press `prefix` names the row, if any.
 * @typedef {{ask: Input[], cells: Cells} | {label: string, dice: Dice}} Need
 * @typedef {Generator<Need, void, Answer>} Work
 */

export function actionOf(/** @type {Tool} */ tool, /** @type {Press} */ { action, prefix }) {
  const sheet = prefix
    ? tool.sheet.inputs.find(({ name }) => prefix.startsWith(`${name}.`))?.rows
    : tool.sheet;
  return sheet?.actions.find(({ name }) => name === action);
}

/** @returns {{typed: Typed, lines: string[], need?: Need}} */
export function perform(/** @type {Tool} */ tool, /** @type {Typed} */ before, /** @type {Press} */ press) {
  let typed = before;
  let outcome = run(tool.sheet, typed, tool.entries);
  /** @type {string[]} */
  const lines = [];

  function change(/** @type {Typed} */ changed) {
    typed = changed;
    outcome = run(tool.sheet, typed, tool.entries);
    for (const [key, message] of outcome.errors) {
      throw new RuleError(`That would leave ${key} wrong. ${message}`);
    }
  }

  /** @returns {Generator<Need, Fraction, Answer>} */
  function* totalOf(/** @type {string} */ label, /** @type {Dice} */ dice) {
    const { total = 0, detail = "" } = dice.count ? yield { label, dice } : { total: dice.lowest };
    lines.push(`${label}. Rolled ${total}${/^\d/.test(detail) ? ":" : ""} ${detail}`.trim() + ".");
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
        const answer = yield { ask: step.ask, cells: cells() };
        const questions = sheetOf(step.ask);
        const asked = run(questions, renamed(questions, answer.typed ?? []), tool.entries, "", cells());
        for (const [key, message] of asked.errors) throw new RuleError(`${key}: ${message}`);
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
      if (!step.each) yield* steps(step.steps, prefix, local);
      for (let number = 1; step.each && number <= rowCount(outcome, step.each);) {
        const count = rowCount(outcome, step.each);
        yield* steps(step.steps, `${step.each}.${number}.`, local);
        if (rowCount(outcome, step.each) === count) number++;
      }
    }
  }

  const work = steps(actionOf(tool, press)?.steps ?? [], press.prefix, new Map());
  let next = work.next();
  for (const answer of press.answers) next = work.next(answer);
  return { typed, lines, need: next.value ?? undefined };
}
