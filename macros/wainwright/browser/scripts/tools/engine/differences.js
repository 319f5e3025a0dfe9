/** Says how two states of a tool differ, for a step that wrote nothing in the log. */

import { tr, trn } from "../../common/words.js";
import { labelOf } from "./faults.js";
import { currentKey } from "./renames.js";
import { run } from "./run.js";
import { write } from "./values.js";

/** @import {Outcome} from "./run.js" */
/** @import {Tool, Typed} from "./types.js" */

const MOST_NAMED = 3;

/** Such as "Sailor 2, Wage from 3 gp to 5 gp". It is empty if nothing that a reader sees has changed. */
export function differences(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ before,
  /** @type {Typed} */ after,
) {
  const outcomes = [before, after].map((typed) => run(tool.sheet, typed, tool.entries));
  const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((key) => {
    const [, spec] = currentKey(tool.sheet, key);
    if (!spec || spec.hidden || before.get(key) === after.get(key)) return [];
    const [from, to] = outcomes.map((/** @type {Outcome} */ outcome, at) => {
      if (outcome.errors.has(key)) return `“${[before, after][at].get(key) ?? ""}”`;
      const holder = key.includes(".") ? outcome.rows.get(key.slice(0, -spec.name.length)) : outcome;
      return write(holder?.cells.get(spec.name)?.value ?? null, spec.style);
    });
    return from === to
      ? []
      : tr("{label} from {from} to {to}", { label: labelOf(tool.sheet, key), from, to });
  });
  const more = changes.length > MOST_NAMED
    ? `; ${trn("and {count} more", "and {count} more", changes.length - MOST_NAMED)}`
    : "";
  return changes.slice(0, MOST_NAMED).join("; ") + more;
}
