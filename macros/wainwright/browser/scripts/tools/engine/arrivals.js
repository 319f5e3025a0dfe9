/** Works out what becomes of the figures that a builder's link sends to a tracker. */

import { tr } from "../../common/words.js";
import { isNumberList, spaced } from "./number-lists.js";
import { currentKey, renamed } from "./renames.js";
import { rowsOf, titleInput, titleOf, withRow } from "./rows.js";
import { run } from "./run.js";
import { RuleError } from "./types.js";

/** @import {Pairs} from "./game.js" */
/** @import {Input, Tool, Typed} from "./types.js" */
/** @typedef {{rows: Input | null, values: Typed}} Arrival A new row or, with no `rows`, the tracker's own inputs. */

/** @returns {Arrival} */
export function readArrival(/** @type {Tool} */ { sheet }, /** @type {Pairs} */ sent) {
  const [key, spec] = currentKey(sheet, sent[0][0].split(".")[0]);
  const rows = spec?.rows && sent[0][0].includes(".") ? spec : null;
  if (!rows && !sheet.received.includes(key)) {
    throw new RuleError(tr("The tracker did not use “{key}” from this link.", { key: sent[0][0] }));
  }
  const own = rows?.rows ?? sheet;
  const values = renamed(own, sent.map(([key, text]) => [key.slice(key.indexOf(".") + 1), text]));
  for (const [name, text] of values) {
    if (isNumberList(currentKey(own, name)[1])) values.set(name, spaced(text));
  }
  return { rows, values };
}

/** Its name, if it has one. */
export function nameOf(/** @type {Tool} */ tool, /** @type {Arrival} */ { rows, values }) {
  const texts = (rows?.rows ?? tool.sheet).inputs.filter(({ type }) => type === "text");
  return values.get(texts.find(({ name }) => values.has(name))?.name ?? "") ?? "";
}

/** The prefix of the row that already has its name. */
export function namesakeOf(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ typed,
  /** @type {Arrival} */ arrival,
) {
  const { rows } = arrival;
  if (!rows) return undefined;
  const own = rowsOf(run(tool.sheet, typed, tool.entries), rows.name);
  return own.find(([prefix, { cells }]) => titleOf(rows, prefix, cells) === nameOf(tool, arrival))?.[0];
}

/** As a further row, with a number after its name if another row has that. */
export function withAdded(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ typed,
  /** @type {Arrival} */ arrival,
) {
  const { rows } = arrival;
  const values = new Map(arrival.values);
  const title = titleInput(rows?.rows ?? null)?.name ?? "";
  for (let number = 2; values.has(title) && namesakeOf(tool, typed, { rows, values }); number++) {
    values.set(title, `${arrival.values.get(title)} ${number}`);
  }
  return withRow(tool, typed, rows?.name ?? "", values);
}

/** In place of all that an earlier link could have set, in the row with this prefix or in the tracker itself. */
export function withReplaced(
  /** @type {Tool} */ tool,
  /** @type {Typed} */ typed,
  /** @type {Arrival} */ { rows, values },
  prefix = "",
) {
  const changed = new Map(typed);
  for (const key of tool.sheet.received) {
    const [name, holder] = key.split(".").reverse();
    if (holder === rows?.name && !values.has(name)) changed.delete(prefix + name);
  }
  for (const [name, text] of values) changed.set(prefix + name, text);
  return changed;
}
