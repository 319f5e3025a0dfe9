/** Finds and names rows, and adds and removes them in a sheet's typed inputs. */

import { tr } from "../../common/words.js";
import { valueOrNull } from "./evaluate.js";
import { Fraction } from "./fraction.js";
import { rowCount, run } from "./run.js";
import { RuleError } from "./types.js";

/** @import {Outcome} from "./run.js" */
/** @import {Cells, Input, Sheet, Tool, Typed} from "./types.js" */

/** The input that holds the row with this prefix, such as `crew` for `crew.1.`. */
export function holderOf(/** @type {Sheet} */ sheet, /** @type {string} */ prefix) {
  return sheet.inputs.find(({ name }) => prefix.startsWith(`${name}.`));
}

/** The sheet itself or, for a prefix such as `crew.1.`, that of its rows. */
export function sheetAt(/** @type {Sheet} */ sheet, /** @type {string} */ prefix) {
  return prefix ? holderOf(sheet, prefix)?.rows : sheet;
}

export function rowsOf(/** @type {Outcome} */ outcome, /** @type {string} */ name) {
  return [...outcome.rows].filter(([prefix]) => prefix.startsWith(`${name}.`));
}

export function titleInput(/** @type {Sheet | null} */ sheet) {
  return sheet?.inputs.find(({ type }) => type === "text");
}

export function titleOf(/** @type {Input} */ spec, /** @type {string} */ prefix, /** @type {Cells} */ cells) {
  const own = cells.get(titleInput(spec.rows)?.name ?? "")?.value;
  return `${own || `${spec.row_label || spec.label} ${prefix.split(".")[1]}`}`;
}

/** `values` is by the names of the row's inputs. */
export function withRow(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ typed,
  /** @type {string} */ name,
  /** @type {Typed} */ values = new Map(),
) {
  const spec = tool.sheet.inputs.find((input) => input.name === name);
  const number = rowCount(run(tool.sheet, typed, tool.entries), name) + 1;
  if (!spec?.rows || number > spec.most) {
    throw new RuleError(tr("There is room for only {most}. Remove one first.", { most: number - 1 }));
  }
  const changed = new Map(typed).set(name, `${number}`);
  for (const [column, value] of values) changed.set(`${name}.${number}.${column}`, value);
  return withOwnTitle(tool, changed, spec, number);
}

/** After a removal, a name that is filled in from the row's number may be taken. It then gets a later number. */
function withOwnTitle(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ typed,
  /** @type {Input} */ spec,
  /** @type {number} */ number,
) {
  const input = titleInput(spec.rows);
  const key = `${spec.name}.${number}.${input?.name}`;
  if (!input?.fill || typed.get(key)?.trim()) return typed;
  const rows = rowsOf(run(tool.sheet, typed, tool.entries), spec.name).map(([, { cells }]) => cells);
  const cells = new Map(rows.pop());
  const taken = rows.map((row) => row.get(input.name)?.value);
  typed.delete(key);
  for (let later = number; later <= 2 * number; later++) {
    const title = valueOrNull(
      input.fill,
      cells.set("row", { value: new Fraction(later), house: false }),
      tool.entries,
    );
    if (!taken.includes(title)) return later === number ? typed : typed.set(key, `${title}`);
  }
  return typed;
}

export function withoutRow(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ typed,
  /** @type {string} */ prefix,
) {
  const [name, removed] = prefix.split(".");
  const outcome = run(tool.sheet, typed, tool.entries);
  const kept = new Map(typed);
  // A name filled in from its row's number must not change as the row moves up.
  for (const input of sheetAt(tool.sheet, prefix)?.inputs ?? []) {
    for (const [rowPrefix, row] of outcome.rows) {
      const value = row.cells.get(input.name)?.value;
      if (input.type === "text" && rowPrefix.startsWith(`${name}.`) && typeof value === "string") {
        kept.set(rowPrefix + input.name, value);
      }
    }
  }
  /** @type {Typed} */
  const changed = new Map();
  for (const [key, value] of kept) {
    const [rows, number, column] = key.split(".");
    if (rows !== name || !(Number(number) >= Number(removed))) changed.set(key, value);
    else if (number !== removed) changed.set(`${name}.${Number(number) - 1}.${column}`, value);
  }
  return changed.set(name, `${rowCount(outcome, name) - 1}`);
}
