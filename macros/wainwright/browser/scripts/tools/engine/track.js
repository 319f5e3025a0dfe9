/** Works out a track from its rows: where each one is, its place, and whose turn it is. */

import { tr } from "../../common/words.js";
import { valueOrNull } from "./evaluate.js";
import { Fraction } from "./fraction.js";
import { rowsOf, titleOf } from "./rows.js";

/** @import {Outcome} from "./run.js" */
/** @import {Entries, Input, Order, Track, Value} from "./types.js" */
/**
 * @typedef {{prefix: string, title: string, at: number, end: number | null, note: string, place: number,
 *   isTied: boolean, marks: [string, number[]][]}} Lane A lane with no place has 0.
 */

/** The numbers in a value, for drawing. */
export function numbersIn(/** @type {Value} */ value) {
  return [value].flat().flatMap((item) => item instanceof Fraction ? item.toNumber() : []);
}

/** @returns {{lanes: Lane[], turn: string | undefined}} `turn` is a row's prefix. */
export function trackOf(
  /** @type {Input} */ spec,
  /** @type {Track} */ track,
  /** @type {Outcome} */ outcome,
  /** @type {Entries} */ entries,
) {
  const rows = rowsOf(outcome, spec.name);
  const [places, turns] = [track.places, track.turns].map((order) => ranks(order, rows, entries));
  const lanes = rows.map(([prefix, { cells, errors }]) => {
    const numbers = (/** @type {any[]} */ tree) => numbersIn(valueOrNull(tree, cells, entries));
    const place = places.get(prefix) ?? 0;
    return {
      prefix,
      title: titleOf(spec, prefix, cells),
      at: numbers(track.at)[0] ?? 0,
      end: numbers(track.end)[0] ?? null,
      // A row at fault has no results, and a note worked out without them would be false.
      note: errors.size ? tr("Check") : `${valueOrNull(track.note, cells, entries) ?? ""}`,
      place,
      isTied: [...places.values()].filter((other) => other === place).length > 1,
      marks: track.marks.map(([label, tree]) => /** @type {[string, number[]]} */ ([label, numbers(tree)])),
    };
  });
  return { lanes, turn: lanes.find(({ prefix }) => turns.get(prefix) === 1)?.prefix };
}

/** The rank of each row that takes part, from 1. Rows that tie share a rank. */
function ranks(
  /** @type {Order | null} */ order,
  /** @type {[string, Outcome][]} */ rows,
  /** @type {Entries} */ entries,
) {
  const keyed = rows.flatMap(([prefix, { cells }]) =>
    order && (!order.when || valueOrNull(order.when, cells, entries))
      ? { prefix, keys: order.by.map((tree) => valueOrNull(tree, cells, entries)) }
      : []
  );
  const ahead = (/** @type {Value[]} */ own) =>
    keyed.filter(({ keys }) => (keys.map((key, at) => compare(key, own[at])).find(Boolean) ?? 0) < 0);
  return new Map(keyed.map(({ prefix, keys }) => [prefix, ahead(keys).length + 1]));
}

function compare(/** @type {Value} */ a, /** @type {Value} */ b) {
  return a instanceof Fraction && b instanceof Fraction
    ? a.compare(b)
    : Number(a === null) - Number(b === null);
}
