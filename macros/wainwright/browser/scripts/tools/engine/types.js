/** The shapes of the JSON that the build writes. `rules/sheet.py` describes each field. */

/**
 * @typedef {import("./fraction.js").Fraction} Fraction
 * @typedef {import("./dice.js").Dice} Dice
 * @typedef {{id: string, name: string}} Pick
 * @typedef {Fraction | boolean | string | Dice | Pick | null} Single
 * @typedef {Single | Single[]} Value
 * @typedef {{value: Value, house: boolean}} Cell
 * @typedef {Map<string, Cell>} Cells
 * @typedef {Map<string, string>} Typed Inputs as text, by key.
 * @typedef {any[]} Tree A formula: its kind, then its parts.
 * @typedef {Record<string, {name: string, stats: Record<string, Tree>, house: string[]}>} Entries
 * @typedef {{unit?: string, prefix?: string, signed?: boolean, percent?: boolean, places?: number,
 *   lower?: boolean, fraction?: boolean, name?: boolean, forms?: [string, string][]}} Style
 * @typedef {{key: string, label: string, value: Tree, formerly: string[]}} Option
 * @typedef {{name: string, label: string, type: string, default: string, style: Style, help: string,
 *   fill: Tree | null, min: Tree | null, max: Tree | null, step: string, decimals: boolean, running: boolean,
 *   max_typed: Tree | null,
 *   options: Option[], other_row: boolean, only: Tree | null, resets: string[], optional: boolean,
 *   many: boolean, unique: boolean, fewest: number, most: number,
 *   when: Tree | null, fold: string, hidden: boolean, add: string, row_label: string,
 *   rows: Sheet | null, formerly: string[], former_toggles: Record<string, string>}} Input
 * @typedef {{value: Tree, max: Tree, marks: [string, Tree][]}} Meter
 * @typedef {{name: string, label: string, formula: Tree, style: Style, see: string[], hidden: boolean,
 *   fold: string, main: boolean, why: Tree | null, meter: Meter | null,
 *   items: {names: Tree, values: Tree} | null}} Result
 * @typedef {{name: string, label: Tree, dice: Tree, again: Tree | null}} Roll
 * @typedef {{when: Tree | null, ask: Input[], roll: Roll | null, let: Record<string, Tree>,
 *   set: Record<string, Tree>, add: string, say: Tree | null, remove: boolean, each: string,
 *   as_long_as: Tree | null, steps: Step[]}} Step
 * @typedef {{name: string, label: string, steps: Step[], when: Tree | null, enabled: Tree | null,
 *   main: boolean, fold: string, auto: boolean, on_send: boolean, why_not: Tree | null}} Action
 * @typedef {{when: Tree | null, by: Tree[]}} Order
 * @typedef {{at: Tree, end: Tree, marks: [string, Tree][], note: Tree, places: Order | null,
 *   turns: Order | null}} Track
 * @typedef {{inputs: Input[], results: Result[], order: string[], answer: Tree | null, warnings: Tree[],
 *   actions: Action[], formerly: string[], track: Track | null, upgrade: Step[],
 *   links: {to: string, set: Record<string, Tree>}[], received: string[]}} Sheet
 * @typedef {{label: string, to: string, rows: string, when: Tree | null, set: Record<string, Tree>}} Send
 * @typedef {{id: string, name: string, isTracker: boolean, isCard: boolean, sheet: Sheet, entries: Entries,
 *   send: Send | null}} Tool
 */

/** A mistake in an input or a formula, worded for the reader. */
export class RuleError extends Error {}
