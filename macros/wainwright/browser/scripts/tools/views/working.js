/** Writes out a formula with its numbers filled in, each over the name of where it came from. */

import { element } from "../../common/dom.js";
import { evaluate } from "../engine/evaluate.js";
import { isPick, write, writeCell } from "../engine/values.js";

/** @import {Cells, Entries, Result, Sheet, Tree, Value} from "../engine/types.js" */
/** @typedef {(string | Node)[]} Pieces */

/** @type {Record<string, [string, number]>} Each operator's sign, and how tightly it binds. */
const OPERATORS = {
  or: ["or", 1],
  and: ["and", 2],
  "==": ["=", 3],
  "!=": ["≠", 3],
  "<": ["<", 3],
  "<=": ["≤", 3],
  ">": [">", 3],
  ">=": ["≥", 3],
  in: ["is among", 3],
  "+": ["+", 4],
  "-": ["−", 4],
  "*": ["×", 5],
  "/": ["÷", 5],
  "%": ["mod", 5],
  "**": ["^", 6],
};

/** @type {Record<string, string>} Each # is the next argument. */
const PHRASES = {
  "//": "(# ÷ #, rounded down)",
  "- sign": "−#",
  not: "not #",
  floor: "(#, rounded down)",
  ceil: "(#, rounded up)",
  min: "the lesser of (#, #)",
  max: "the greater of (#, #)",
  "min list": "the lowest of (#)",
  "max list": "the highest of (#)",
  "max dice": "the highest roll of #",
  "mean list": "the average of #",
  "mean dice": "the average of #",
  sum: "the sum of (#)",
  dice: "# dice of # sides",
  typed: "# #",
  chance: "the chance that (#) reaches #",
  tries_to_reach: "the average tries, at a chance of # each to add #, to reach #",
  chance_to_reach: "the chance, at # a try to add #, of reaching # in # tries",
};

function isBlank(/** @type {Value} */ value) {
  return [value].flat().every((item) => item === null);
}

function commas(/** @type {Pieces[]} */ items) {
  return items.flatMap((pieces, index) => index ? [", ", ...pieces] : pieces);
}

/** One line for the result, after lines for the choices and hidden results behind it. */
export function working(
  /** @type {Result} */ result,
  /** @type {Sheet} */ sheet,
  /** @type {Cells} */ cells,
  /** @type {Entries} */ entries,
) {
  /** @type {Map<string, HTMLElement>} By their text, so that none is said twice. */
  const lines = new Map();
  const explained = new Set();
  const cell = (/** @type {Tree} */ tree) => evaluate(tree, cells, entries);
  const term = (/** @type {string} */ text, /** @type {string} */ source) =>
    element("span", { class: "term" }, text, element("small", {}, ` ${source}`));
  const named = (/** @type {string} */ name) =>
    [...sheet.inputs, ...sheet.results].find((spec) => spec.name === name);

  function addLine(/** @type {Pieces} */ pieces) {
    const line = element("li", {}, ...pieces);
    lines.set(`${line.textContent}`, line);
  }

  function explain(/** @type {Result} */ { name, label, formula, style }) {
    if (explained.has(name)) return;
    explained.add(name);
    const value = element("strong", {}, writeCell(cell(formula), style));
    addLine([`${label}: `, ...describe(formula), " → ", value]);
  }

  /** @returns {Pieces} */
  function describe(/** @type {Tree} */ tree, outerBinding = 0) {
    const [kind, first, ...rest] = tree;
    if (kind === "if") {
      const holds = Boolean(cell(first).value);
      addLine([...describe(first), `? ${write(holds)}.`]);
      return describe(rest[holds ? 0 : 1], outerBinding);
    }
    if (kind === "name") {
      const spec = named(first);
      if (spec && "formula" in spec && spec.hidden) explain(spec);
      const label = spec?.label ?? first.replace(".", " ").replaceAll("_", " ");
      const { value } = cell(tree);
      return [
        typeof value === "boolean" && !outerBinding
          ? label
          : term(writeCell(cell(tree), { ...spec?.style, prefix: "" }), label),
      ];
    }
    if (kind === "list" && tree.length > 1) {
      const items = tree.slice(1).filter((item) => !isBlank(cell(item).value));
      return items.length ? commas(items.map((item) => describe(item))) : ["nothing"];
    }
    if (kind === "stat" && Array.isArray(cell(rest[0]).value)) {
      // Each figure stands over the name of the entry that gives it.
      const givers = [cell(rest[0]).value].flat().filter(isPick).filter(({ id }) =>
        first in entries[id].stats
      );
      const terms = givers.map((
        { id, name },
      ) => [term(writeCell(cell(["stat", first, ["pick", id]])), name)]);
      return terms.length ? commas(terms) : [term("none", first.replaceAll("_", " "))];
    }
    if (kind === "stat") {
      const source = rest[0][0] === "pick" ? write(cell(rest[0]).value) : first.replaceAll("_", " ");
      return [term(writeCell(cell(tree)), source)];
    }
    if (kind === "and" || kind === "or") {
      // Only the parts that were worked out, up to the one that settled it.
      const parts = tree.slice(1);
      const settled = parts.findIndex((part) => Boolean(cell(part).value) === (kind === "or"));
      return infix(kind, settled < 0 ? parts : parts.slice(0, settled + 1), outerBinding);
    }
    if (kind !== "call" || first === "d20") return [writeCell(cell(tree))];
    if (first === "dice flat") return describe(rest[0], outerBinding);
    if (first === "sum dice" || (first === "sum" && isBlank(cell(rest[0]).value))) {
      return [writeCell(cell(tree))];
    }
    if (first === "default") {
      const given = cell(rest[0]).value;
      return [given].flat().includes(null) ? [writeCell(cell(tree))] : describe(rest[0], outerBinding);
    }
    const name = first.split(" ")[0];
    const phrase = PHRASES[first] ?? (name === "//" ? PHRASES[name] : "");
    if (!phrase && name in OPERATORS) return infix(name, rest, outerBinding);
    return (phrase || `${name}(${rest.map(() => "#").join(", ")})`).split("#").flatMap(
      (words, index, all) => {
        const isEnclosed = /[(,] ?$/.test(words) && /^[),]/.test(all[index + 1]);
        return [words, ...(index < rest.length ? describe(rest[index], isEnclosed ? 0 : 7) : [])];
      },
    );
  }

  /** @returns {Pieces} */
  function infix(
    /** @type {string} */ name,
    /** @type {Tree[]} */ parts,
    /** @type {number} */ outerBinding,
  ) {
    const [sign, binding] = OPERATORS[name];
    const pieces = parts.flatMap((part, index) => [
      index ? ` ${sign} ` : "",
      ...describe(part, index || name === "**" ? binding + 1 : binding),
    ]);
    return binding < outerBinding ? ["(", ...pieces, ")"] : pieces;
  }

  explain(result);
  return element("ol", { class: "working" }, ...lines.values());
}
