/** Adds and removes rows in a sheet's typed inputs. */

import { rowCount, run } from "./run.js";
import { RuleError } from "./types.js";

/** @import {Tool, Typed} from "./types.js" */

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
    throw new RuleError(`There is room for only ${number - 1}. Remove one first.`);
  }
  const changed = new Map(typed).set(name, `${number}`);
  for (const [column, value] of values) changed.set(`${name}.${number}.${column}`, value);
  return changed;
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
  for (const input of tool.sheet.inputs.find((input) => input.name === name)?.rows?.inputs ?? []) {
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
