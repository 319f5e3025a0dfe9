/** Finds the ticked entries that matter to a result, by working it out again without each. */

import { BLANK } from "./evaluate.js";
import { run } from "./run.js";
import { asTyped, isPick, write } from "./values.js";

/** @import {Cell, Cells, Entries, Pick, Result, Tool, Tree, Typed} from "./types.js" */

/** @returns {[Pick, Cell][]} Each entry, and what the result would be without it. */
export function contributions(
  /** @type {Result} */ result,
  /** @type {Tool} */ { sheet, entries },
  /** @type {Typed} */ typed,
  /** @type {Cells} */ cells,
) {
  const picksOf = (/** @type {string} */ name) => [cells.get(name)?.value ?? []].flat().filter(isPick);
  const lists = sheet.inputs.filter(({ many, unique }) => many && unique);
  // A picked entry may bring others with it, as a hull does its fittings.
  const bringers = sheet.inputs.filter(({ many }) => !many).flatMap(({ name }) => picksOf(name));
  const ids = new Set([
    ...bringers.flatMap(({ id }) => Object.values(entries[id].stats).flatMap(linksIn)),
    ...lists.flatMap(({ name }) => picksOf(name).map(({ id }) => id)),
  ]);
  const shown = (/** @type {Cells} */ all) => write(all.get(result.name)?.value ?? null, result.style);
  return [...ids].flatMap((id) => {
    const fewer = new Map(typed);
    for (const { name } of lists) {
      const others = picksOf(name).filter((pick) => pick.id !== id);
      if (others.length < picksOf(name).length) fewer.set(name, asTyped(others));
    }
    const other = run(sheet, fewer, unlinked(entries, bringers, id));
    if (other.errors.size || shown(other.cells) === shown(cells)) return [];
    return [[{ id, name: entries[id].name }, other.cells.get(result.name) ?? BLANK]];
  });
}

/** @returns {string[]} The ids in a stat that is a list of entries. */
function linksIn(/** @type {Tree} */ [kind, ...items]) {
  return kind === "list" ? items.filter((item) => item[0] === "pick").map((item) => item[1]) : [];
}

/** @returns {Entries} The same, but that none of `holders` lists the entry `id`. */
function unlinked(/** @type {Entries} */ entries, /** @type {Pick[]} */ holders, /** @type {string} */ id) {
  const changed = { ...entries };
  for (const holder of holders) {
    const stats = Object.entries(entries[holder.id].stats).map(([name, tree]) => [
      name,
      linksIn(tree).includes(id) ? tree.filter((item) => item[1] !== id) : tree,
    ]);
    changed[holder.id] = { ...entries[holder.id], stats: Object.fromEntries(stats) };
  }
  return changed;
}
