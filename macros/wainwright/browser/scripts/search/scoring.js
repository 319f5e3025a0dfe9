/** Measures the signs that a place answers a question. Its score is their sum, each times its weight. */

import { FILLER, stemOf } from "./english.js";
import { likelihoodIn } from "./query.js";
import { quoteFrom } from "./quoting.js";
import { remembering } from "./remembering.js";
import { SIGNS } from "./weights.js";
import { wordsOf } from "./words.js";

/** @import {Place} from "./places.js" */
/** @import {Question} from "./question.js" */
/** @typedef {Partial<Record<keyof SIGNS, number | boolean>>} Signs `weights.js` says what each one is. */

/** A place that lacks a clue counts as having this much of it. */
const TRACE = 0.05;
/** A text of no more words than this is short. */
const FEW_WORDS = 15;

/** @param {Signs} signs */
export function scoreOf(signs) {
  const names = /** @type {(keyof SIGNS)[]} */ (Object.keys(signs));
  return sumOf(names, (name) => SIGNS[name] * Number(signs[name]));
}

/**
 * The signs that are quick to see.
 * @param {Question} question
 * @param {number} nth
 * @returns {Signs}
 */
export function glance({ index, clues, asked, meanings, systems, wants, wordiness }, nth) {
  const { type, card, system, names } = index.places[nth];
  return {
    words: sumOf(clues, ({ importance, strengths }) => importance * strengths[nth]),
    breadth: sumOf(asked, ({ weight, strengths }) => weight * Math.log(1 + strengths[nth] / TRACE)),
    page: sumOf(asked, ({ weight, byPage }) => weight * (byPage.get(index.pages[nth]) ?? 0)),
    topic: sumOf(asked, ({ bySystem }) => bySystem.get(system) ?? 0),
    system: systems.get(system) ?? 0,
    systemWords: sumOf(clues, ({ stem }) => meanings.get(stem)?.get(system) ?? 0),
    noSystem: !system && type !== "aside" && meanings.size > 0,
    thing: Boolean(card.figures),
    thingInPassing: card.figures ? wordiness : 0,
    length: Math.log(2 + index.lengths[nth] / FEW_WORDS),
    tool: type === "tool",
    bare: card.type === "page" && index.lengths[nth] < FEW_WORDS,
    verdict: wants.verdict && type === "ruling",
    finePoint: wants.finePoint && type === "ruling",
    wordyRuling: type === "ruling" ? wordiness : 0,
    sum: wants.sum && type === "tool",
    aliases: Math.log(names.length),
    overview: wants.overview && (card.type === "page" || card.id.startsWith("table--")),
  };
}

/**
 * All the signs, and the line that best answers.
 * @param {Question} question
 * @param {number} nth
 * @param {string[]} labels Of the stats that were asked for by value.
 */
export function study(question, nth, labels) {
  const { clues, index, wants, kinds, pairs, forms } = question;
  const place = index.places[nth];
  const { names, parent, card, type } = place;
  const { quote, together } = quoteFrom(place, clues, index, labels);
  const { heads, cells = [], links, isStats } = quote?.line ?? {};
  const isNamedRow = heads && !isStats && (!links || type === "tool");
  const ownNames = card.type === "page" ? [] : names;
  /** @type {Signs} */
  const signs = {
    ...glance(question, nth),
    name: naming(question, ownNames.slice(0, 1)),
    anyName: naming(question, isNamedRow ? [...ownNames, cells[0]] : ownNames),
    parentName: naming(question, parent?.names ?? []),
    kind: type === "entry" && kinds.some((kind) => tellingTerms(card.kind).has(kind)),
    figure: wants.figure && askingForFigure(question, place),
    sentence: together,
    verbatim: sumOf(clues, ({ word, weight }) => wordsIn(place).has(word) ? weight : 0),
    pairs: pairs.filter((pair) => index.says(nth, pair)).length,
    form: forms.filter(({ answer }) => answer.test(index.texts[nth])).length,
  };
  return { quote, signs };
}

/**
 * How much of one of the names the question has, times how much of the question that takes.
 * @param {Question} question
 * @param {string[]} names
 */
function naming({ clues, meanings, terms }, names) {
  const total = sumOf(clues, ({ weight }) => weight) || 1;
  const degrees = names.map(tellingTerms).map((name) => {
    const needed = [...name].filter((term) => !meanings.has(term));
    const ofName = sumOf(needed, (term) => terms.get(term) ?? 0) / (needed.length || 1);
    return ofName * sumOf(clues, (clue) => clue.weight * likelihoodIn(clue, name)) / total;
  });
  return Math.max(0, ...degrees);
}

/**
 * How surely the question has both the place's name and the label of one of its stats.
 * @param {Question} question
 * @param {Place} place
 */
function askingForFigure({ asked, meanings, terms }, { names, card }) {
  const name = tellingTerms(names[0]);
  const needed = [...name].filter((term) => !meanings.has(term));
  const named = Math.min(1, ...(needed.length ? needed : [...name]).map((term) => terms.get(term) ?? 0));
  const labels = tellingTerms(named && card.figures?.map(([label]) => label).join(" ") || "");
  const others = asked.filter(({ stem }) => !name.has(stem));
  return named * Math.max(0, ...others.map((clue) => likelihoodIn(clue, labels)));
}

const tellingTerms = remembering((/** @type {string} */ text) =>
  new Set(wordsOf(text).filter((word) => !FILLER.has(word)).map(stemOf))
);

const wordsIn = remembering((/** @type {Place} */ { names, card, setting, lines }) =>
  new Set(
    wordsOf([names, card.summary, setting, card.figures, lines.map(({ cells }) => cells)].flat(2).join(" ")),
  )
);

/** @type {<T>(items: T[], amountOf: (item: T) => number) => number} */
const sumOf = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);
