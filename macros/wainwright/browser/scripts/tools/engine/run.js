/** The twin of `rules/run.py`. It also keeps each row's outcome, for the page to show. */

import { BLANK, evaluate } from "./evaluate.js";
import { Fraction } from "./fraction.js";
import { checked, readInput, TOGGLE_HINT } from "./inputs.js";
import { RuleError } from "./types.js";
import { HOUSE_MARK } from "./values.js";

/** @import {Cell, Cells, Entries, Input, Sheet, Single, Tree, Typed} from "./types.js" */
/**
 * @typedef {{cells: Cells, errors: Map<string, string>, answer: string, warnings: string[],
 *   rows: Map<string, Outcome>}} Outcome `rows` is by each row's prefix, such as `crew.1.`.
 */

/** @returns {Outcome} */
export function run(
  /** @type {Sheet} */ sheet,
  /** @type {Typed} */ typed,
  /** @type {Entries} */ entries,
  prefix = "",
  /** @type {Cells} */ outer = new Map(),
) {
  /** @type {Outcome} */
  const outcome = { cells: new Map(outer), errors: new Map(), answer: "", warnings: [], rows: new Map() };
  const { cells, errors } = outcome;

  function attempt(/** @type {string} */ name, /** @type {() => Cell} */ work) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      errors.set(prefix + name, error.message);
      return BLANK;
    }
  }

  for (const spec of sheet.inputs) {
    cells.set(
      spec.name,
      attempt(spec.name, () => inputCell(spec, typed.get(prefix + spec.name), cells, entries)),
    );
    for (const name of Object.keys(spec.former_toggles)) {
      if (typed.has(prefix + name)) errors.set(prefix + name, TOGGLE_HINT);
    }
    if (spec.rows) runRows(spec.name, spec.rows, typed, entries, outcome);
  }
  const formulas = new Map(sheet.results.map((result) => [result.name, result.formula]));
  const work = (/** @type {string} */ name, /** @type {Tree | null | undefined} */ tree) =>
    tree && !errors.size ? attempt(name, () => evaluate(tree, cells, entries)) : BLANK;
  for (const name of sheet.order) cells.set(name, work(name, formulas.get(name)));
  const said = [sheet.answer, ...sheet.warnings].map((tree) => work("answer", tree));
  const [answer, ...warnings] = said.map((cell) => cell.value && !errors.size ? `${cell.value}` : "");
  return { ...outcome, answer, warnings: [...outcome.warnings, ...warnings.filter(Boolean)] };
}

/** @returns {Cell} */
function inputCell(
  /** @type {Input} */ spec,
  /** @type {string | undefined} */ typed,
  /** @type {Cells} */ cells,
  /** @type {Entries} */ entries,
) {
  const valueOf = (/** @type {Tree} */ tree) => evaluate(tree, cells, entries).value;
  if (spec.when && !valueOf(spec.when)) return BLANK;
  const isBlankText = spec.type === "text" && !spec.optional && !typed?.trim();
  if (spec.fill && (typed === undefined || isBlankText)) {
    const filled = evaluate(spec.fill, cells, entries);
    if (spec.type === "number" && filled.value instanceof Fraction) checked(spec, filled.value, valueOf);
    if (filled.value !== null) return filled;
  }
  const text = typed ?? spec.default;
  const house = spec.type !== "text" && text.endsWith(HOUSE_MARK);
  return { value: readInput(spec, house ? text.slice(0, -1) : text, valueOf), house };
}

function runRows(
  /** @type {string} */ name,
  /** @type {Sheet} */ sheet,
  /** @type {Typed} */ typed,
  /** @type {Entries} */ entries,
  /** @type {Outcome} */ outcome,
) {
  const rows = Array.from({ length: rowCount(outcome, name) }, (_, index) => {
    const prefix = `${name}.${index + 1}.`;
    const outer = new Map(outcome.cells).set("row", { value: new Fraction(index + 1), house: false });
    const row = run(sheet, typed, entries, prefix, outer);
    outcome.rows.set(prefix, row);
    row.errors.forEach((message, key) => outcome.errors.set(key, message));
    outcome.warnings.push(...row.warnings);
    return row;
  });
  for (const column of [...sheet.inputs.map((spec) => spec.name), ...sheet.order]) {
    const found = rows.map((row) => row.cells.get(column) ?? BLANK);
    const value = found.map((cell) => /** @type {Single} */ (cell.value));
    outcome.cells.set(`${name}.${column}`, { value, house: found.some((cell) => cell.house) });
  }
}

export function rowCount(/** @type {Outcome} */ outcome, /** @type {string} */ name) {
  return Number(`${outcome.cells.get(name)?.value ?? 0}`);
}

/** A sheet of nothing but inputs, such as a button's questions. */
export function sheetOf(/** @type {Input[]} */ inputs) {
  const lists = { results: [], order: [], warnings: [], actions: [], formerly: [], upgrade: [], links: [] };
  return { inputs, answer: null, track: null, received: [], ...lists };
}
