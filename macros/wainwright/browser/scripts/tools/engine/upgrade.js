/** Carries saved inputs over to today's tool, by its former names and its `upgrade` steps. */

import { runSteps } from "./actions.js";
import { isNumberList, spaced, tidied } from "./number-lists.js";
import { currentKey, renamed } from "./renames.js";
import { sheetAt } from "./rows.js";
import { RuleError } from "./types.js";

/** @import {Tool} from "./types.js" */

/** Each comma of a saved list parts two numbers. A link may be typed by hand, so there `1,200` is one. */
export function reopened(/** @type {Tool} */ tool, /** @type {[string, string][]} */ pairs) {
  return upgraded(
    tool,
    pairs.map(([key, text]) => {
      const [, spec] = currentKey(tool.sheet, key);
      if (!spec || !isNumberList(spec)) return [key, text];
      return [key, tool.isTracker || tidied(spec, text) === null ? spaced(text) : text];
    }),
  );
}

/** @returns {[string, string][]} */
export function upgraded(/** @type {Tool} */ tool, /** @type {Iterable<[string, string]>} */ pairs) {
  let typed = renamed(tool.sheet, pairs);
  for (const prefix of new Set([...typed.keys()].map((key) => key.slice(0, key.lastIndexOf(".") + 1)))) {
    const steps = sheetAt(tool.sheet, prefix)?.upgrade ?? [];
    const retired = steps[0]?.ask.map(({ name }) => name).filter((name) => typed.has(prefix + name)) ?? [];
    if (!retired.length) continue;
    const kept = new Map(typed);
    for (const name of retired) kept.delete(prefix + name);
    /** @type {[string, string][]} */
    const values = retired.map((name) => [name, typed.get(prefix + name) ?? ""]);
    try {
      const done = runSteps(tool, kept, steps, prefix, [{ typed: values }]);
      if (!done.need) typed = done.typed;
    } catch (error) {
      // The old values stay, and are tried again once the reader has mended the input at fault.
      if (!(error instanceof RuleError)) throw error;
    }
  }
  return [...typed];
}
