/**
 * Writes out a result as plain arithmetic, each number over the name of where it came from. What changes nothing
 * is left out, and a part that has no plain words is given as its value.
 */

import { element } from "../../common/dom.js";
import { LANGUAGE } from "../../common/language.js";
import { tr, trParts } from "../../common/words.js";
import { Dice } from "../engine/dice.js";
import { evaluate } from "../engine/evaluate.js";
import { Fraction } from "../engine/fraction.js";
import { isPick, write, writeCell } from "../engine/values.js";

/** @import {Cells, Entries, Result, Sheet, Tree, Value} from "../engine/types.js" */
/**
 * @typedef {(string | Node)[]} Pieces
 * @typedef {{pieces: Pieces, binding: number}} Phrase One that binds less tightly than its place gets brackets.
 */

const [WORDS, SUM, PRODUCT, POWER, SINGLE] = [0, 1, 2, 3, 4];

/** @type {Record<string, [string, number, string[]]>} A sign, its binding, and what changes nothing on each side. */
const OPERATORS = {
  "+": ["+", SUM, ["0", "0"]],
  "-": ["−", SUM, ["", "0"]],
  "*": ["×", PRODUCT, ["1", "1"]],
  "/": ["÷", PRODUCT, ["", "1"]],
  "**": [tr("to the power of"), POWER, ["", "1"]],
};

/** @type {Record<string, string>} The arguments are a, b, c and d. */
const PHRASES = {
  "//": tr("{a} ÷ {b}, rounded down"),
  "// dice": tr("{a} ÷ {b}, rounded down"),
  "%": tr("what is left over from {a} ÷ {b}"),
  "- sign": "−{a}",
  floor: tr("{a}, rounded down"),
  ceil: tr("{a}, rounded up"),
  round: tr("{a}, rounded"),
  min: tr("{a}, but at most {b}"),
  max: tr("{a}, but at least {b}"),
  "min list": tr("the lowest of {a}"),
  "max list": tr("the highest of {a}"),
  "max dice": tr("the highest roll of {a}"),
  "mean list": tr("the average of {a}"),
  "mean dice": tr("the average of {a}"),
  chance: tr("the chance that {a} reaches {b}"),
  tries_to_reach: tr("the average tries, at a chance of {a} each to add {b}, to reach {c}"),
  chance_to_reach: tr("the chance, at {a} a try to add {b}, of reaching {c} in {d} tries"),
};

/** @type {Record<string, [string, string]>} How to say that a comparison holds, and the one that holds if not. */
const COMPARISONS = {
  "==": [tr("{a} is {b}"), "!="],
  "!=": [tr("{a} is not {b}"), "=="],
  "<": [tr("{a} is less than {b}"), ">="],
  "<=": [tr("{a} is at most {b}"), ">"],
  ">": [tr("{a} is more than {b}"), "<="],
  ">=": [tr("{a} is at least {b}"), "<"],
};

/** The functions that are not worth a word when they give back their first argument. */
const LIMITS = ["floor", "ceil", "round", "min", "max", "default"];

const isFigure = (/** @type {Value} */ value) => value instanceof Fraction || value instanceof Dice;
const exact = (/** @type {Value} */ value) => value instanceof Fraction ? `${value}` : write(value);
const single = (/** @type {string | Node} */ piece) => ({ pieces: [piece], binding: SINGLE });

/** @returns {Pieces} */
function worded(/** @type {string} */ words, /** @type {Pieces[]} */ ...[a, b, c, d]) {
  return trParts(words, { a, b, c, d }).flat().filter(Boolean);
}

const both = (/** @type {Pieces} */ a, /** @type {Pieces} */ b) => worded(tr("{a} and {b}"), a, b);

function within(/** @type {Phrase} */ { pieces, binding }, /** @type {number} */ place) {
  return binding < place ? ["(", ...pieces, ")"] : pieces;
}

/** @returns {Phrase} */
function joined(/** @type {Phrase[]} */ phrases, /** @type {string} */ sign, /** @type {number} */ binding) {
  if (phrases.length === 1) return phrases[0];
  return { pieces: phrases.flatMap((phrase, at) => [at ? sign : "", ...within(phrase, binding)]), binding };
}

/** One line for the result, after lines for the hidden results behind it. Null if there is nothing to say. */
export function working(
  /** @type {Result} */ result,
  /** @type {Sheet} */ sheet,
  /** @type {Cells} */ cells,
  /** @type {Entries} */ entries,
) {
  /** @type {Map<string, HTMLElement | null>} By the result's name. */
  const lines = new Map();
  const cell = (/** @type {Tree} */ tree) => evaluate(tree, cells, entries);
  const valueOf = (/** @type {Tree} */ tree) => cell(tree).value;
  const term = (/** @type {string} */ text, /** @type {string} */ source) =>
    single(element("span", { class: "term" }, text, element("small", {}, ` ${source}`)));
  const specOf = (/** @type {string} */ name) =>
    [...sheet.inputs, ...sheet.results].find((spec) => spec.name === name);
  const labelOf = (/** @type {string} */ name) => specOf(name)?.label ?? name.replace(/[._]/g, " ");

  function explain(/** @type {Result} */ spec) {
    const { name, label, formula, style, why } = spec;
    if (lines.has(name)) return;
    const own = why && valueOf(why);
    const pieces = own
      ? [`${own}`]
      : reckoning(formula, label, writeCell(cell(formula), style), spec === result);
    lines.set(name, pieces && element("li", {}, ...pieces));
  }

  /** @returns {Pieces | null} */
  function reckoning(
    /** @type {Tree} */ tree,
    /** @type {string} */ label,
    /** @type {string} */ text,
    isLast = false,
  ) {
    let test = typeof valueOf(tree) === "boolean" ? tree : null;
    for (
      let inner;
      (inner = tree[0] === "if" ? tree[valueOf(tree[1]) ? 2 : 3] : behind(tree));
      tree = inner
    ) {
      if (tree[0] === "if") test = tree[1];
    }
    const [head, answer] = [`${label}: `, element("strong", {}, text)];
    const value = valueOf(tree);
    // If the branch has no value only because a stat is missing, the test does not explain the result.
    if (value === null && tree[0] !== "none") return null;
    const { pieces } = figure(tree);
    const sum = [head, ...pieces, " → ", answer];
    if (isFigure(value) && pieces.length > 1) return sum;
    const since = test && reason(test);
    if (since) {
      return [head, ...trParts("{answer}, since {reason}.", { answer: [answer], reason: since }).flat()];
    }
    return isLast && isFigure(value) && pieces[0] instanceof Node ? sum : null;
  }

  /** The formula of the hidden result that a tree names, if it does. */
  function behind(/** @type {Tree} */ [kind, name]) {
    return kind === "name"
      ? sheet.results.find((spec) => spec.name === name && spec.hidden)?.formula
      : undefined;
  }

  /** @returns {Pieces | null} The fact that settled a test. */
  function reason(/** @type {Tree} */ tree) {
    const [kind, first, ...rest] = tree;
    const holds = Boolean(valueOf(tree));
    if (kind === "name") {
      const formula = behind(tree);
      const inner = formula && reason(formula);
      const named = { label: labelOf(first) };
      return inner || [holds ? tr("“{label}” applies", named) : tr("“{label}” does not apply", named)];
    }
    if (kind === "and" || kind === "or") {
      const parts = tree.slice(1).filter((part) => Boolean(valueOf(part)) === holds);
      const facts = (holds === (kind === "and") ? parts : parts.slice(0, 1)).map(reason).filter((fact) =>
        fact !== null
      );
      return facts.length ? facts.reduce(both) : null;
    }
    if (kind === "call" && first === "not") return reason(rest[0]);
    if (kind !== "call" || !COMPARISONS[first] || !rest.every((side) => isFigure(valueOf(side)))) return null;
    const [words] = COMPARISONS[holds ? first : COMPARISONS[first][1]];
    if (rest[0][0] === "name" && rest[1][0] === "number" && ["==", "!="].includes(first)) {
      return worded(words, [tr("“{text}”", { text: labelOf(rest[0][1]) })], [write(valueOf(rest[1]))]);
    }
    const [left, right] = rest.map((side) => within(figure(side), SUM));
    if (![...left, ...right].some((piece) => piece instanceof Node)) return null;
    return worded(words, left, right);
  }

  /** @returns {Phrase[]} The items of a list, each with its source where that is known. */
  function items(/** @type {Tree} */ tree) {
    const [kind, first, subject] = tree;
    const value = valueOf(tree);
    if (!Array.isArray(value)) return value === null ? [] : [figure(tree)];
    if (kind === "list") return tree.slice(1).flatMap(items);
    if (kind === "call" && first === "default" && exact(valueOf(subject)) === exact(value)) {
      return items(subject);
    }
    if (kind === "stat") {
      const givers = [valueOf(subject)].flat().filter(isPick).filter(({ id }) => first in entries[id].stats);
      return givers.map(({ id, name }) => term(writeCell(cell(["stat", first, ["pick", id]])), name));
    }
    return value.filter((item) => item !== null).map((item) => single(write(item)));
  }

  /** @returns {Phrase} */
  function figure(/** @type {Tree} */ tree) {
    const [kind, first, ...rest] = tree;
    const found = cell(tree);
    const plain = single(writeCell(found));
    if (kind === "if") return figure(rest[valueOf(first) ? 0 : 1]);
    if (kind === "name") {
      const spec = specOf(first);
      if (spec && "formula" in spec && spec.hidden) explain(spec);
      return term(writeCell(found, { ...spec?.style, prefix: "", signed: false }), labelOf(first));
    }
    if (kind === "stat") return term(writeCell(found), write(valueOf(rest[0])));
    if (kind !== "call" || !isFigure(found.value)) return plain;
    if (first === "dice" && rest[0][0] === "number") return plain;
    if (first === "dice") {
      const dice = {
        number: within(figure(rest[0]), SINGLE),
        die: [`${LANGUAGE.die_letter}${valueOf(rest[1])}`],
      };
      return { pieces: trParts("{number} {die}s", dice).flat().filter(Boolean), binding: SUM };
    }
    if (first === "dice flat" || first === "typed") return figure(rest[0]);
    if (first === "sum" || first === "sum dice") {
      const terms = items(rest[0]);
      return terms.length ? joined(terms, " + ", SUM) : plain;
    }
    const values = rest.map((part) => exact(valueOf(part)));
    if (LIMITS.includes(first)) {
      // The side that is worked out comes before its limit, however the formula has them.
      const isLimit = rest[0][0] === "number" || behind(rest[0]);
      if (first !== "default" && rest.length === 2 && isLimit) {
        [rest, values].forEach((list) => list.reverse());
      }
      if (values[0] === exact(found.value)) return figure(rest[0]);
      if (first === "default") return figure(rest[1]);
    }
    const operator = first !== "- sign" && OPERATORS[first.split(" ")[0]];
    if (operator) return infix(operator, rest, values);
    return PHRASES[first] ? phrase(first, rest) : plain;
  }

  /** @returns {Phrase} */
  function infix(
    /** @type {[string, number, string[]]} */ [sign, binding, idle],
    /** @type {Tree[]} */ [left, right],
    /** @type {string[]} */ values,
  ) {
    if (values[1] === idle[1]) return figure(left);
    if (values[0] === idle[0]) return figure(right);
    const isNegative = values[1].startsWith("-");
    const after = within(figure(right), isNegative ? Infinity : sign === "+" ? binding : binding + 1);
    return {
      pieces: [...within(figure(left), binding + Number(binding === POWER)), ` ${sign} `, ...after],
      binding,
    };
  }

  /** @returns {Phrase} */
  function phrase(/** @type {string} */ name, /** @type {Tree[]} */ parts) {
    const lists = parts.map(items);
    const isUniform = new Set([valueOf(parts[0])].flat().map(exact)).size === 1;
    if (["min list", "max list"].includes(name) && isUniform && lists[0].length) return lists[0][0];
    const place = ["//", "// dice", "%", "- sign"].includes(name) ? POWER : SUM;
    const said = lists.map((list) =>
      list.length > 1
        ? list.map((item) => within(item, SINGLE)).reduce(both)
        : within(list[0] ?? single(tr("none")), place)
    );
    return { pieces: worded(PHRASES[name], ...said), binding: WORDS };
  }

  explain(result);
  const said = [...lines.values()].filter(Boolean);
  return said.length ? element("ol", { class: "working" }, ...said) : null;
}
