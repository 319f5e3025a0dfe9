/** The lines under a result: the amounts that add up to it, or a few words on each of its items. */

import { element } from "../../common/dom.js";
import { BLANK, evaluate, valueOrNull } from "../engine/evaluate.js";
import { rowsOf } from "../engine/rows.js";
import { isPick, write, writeCell } from "../engine/values.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Cell, Entries, Result, Tree} from "../engine/types.js" */

export function bill(
  /** @type {Result} */ { items, style },
  /** @type {Outcome} */ outcome,
  /** @type {Entries} */ entries,
) {
  if (!items || valueOrNull(items.values, outcome.cells, entries) === null) return null;
  const names = [valueOrNull(items.names, outcome.cells, entries) ?? []].flat();
  const amounts = cellsOf(items.values, outcome, entries);
  const isWords = amounts.some(({ value }) => typeof value === "string");
  const lines = names.map((name, at) =>
    element(
      "li",
      {},
      isWords ? element("strong", {}, `${write(name)}:`) : element("span", {}, write(name)),
      " ",
      writeCell(amounts[at] ?? BLANK, { ...style, unit: "" }),
    )
  );
  return element("ul", { class: isWords ? "bill bill-of-words" : "bill" }, ...lines);
}

/** @returns {Cell[]} The items of a list. Each has its own house mark where that can be told, or else the list's. */
function cellsOf(/** @type {Tree} */ tree, /** @type {Outcome} */ outcome, /** @type {Entries} */ entries) {
  const [kind, first, subject] = tree;
  const cell = (/** @type {Tree} */ part) => evaluate(part, outcome.cells, entries);
  if (kind === "list") {
    return tree.slice(1).flatMap((part) => cellsOf(part, outcome, entries)).filter(({ value }) =>
      value !== null
    );
  }
  const { value, house } = cell(tree);
  const items = [value].flat();
  const [rows, column] = kind === "name" ? first.split(".") : [];
  const own = kind === "stat"
    ? [cell(subject).value].flat().filter(isPick).map(({ id }) => cell(["stat", first, ["pick", id]]))
    : rowsOf(outcome, column ? rows : "").map(([, row]) => row.cells.get(column) ?? BLANK);
  return items.map((item, at) => ({
    value: item,
    house: own.length === items.length ? own[at].house : house,
  }));
}
