/** Measures how well a document answers a question. Its score is the sum of its features, each times its weight. */

import { stemOf, STOP_WORDS } from "./english.js";
import { memoize } from "./memoize.js";
import { likelihoodIn } from "./query.js";
import { bestSnippet } from "./snippets.js";
import { FEATURES } from "./weights.js";
import { wordsOf } from "./words.js";

/** @import {Doc} from "./documents.js" */
/** @import {Question} from "./question.js" */
/** @typedef {Partial<Record<keyof FEATURES, number | boolean>>} Features `weights.js` describes each one. */

/** A document that lacks a keyword counts as having this much of it, so that the logarithm is finite. */
const SMOOTHING = 0.05;
/** A text of no more words than this is short. */
const FEW_WORDS = 15;

/** @param {Features} features */
export function scoreOf(features) {
  const names = /** @type {(keyof FEATURES)[]} */ (Object.keys(features));
  return sumOf(names, (name) => FEATURES[name] * Number(features[name]));
}

/**
 * The features that are quick enough to measure for every document that matches.
 * @param {Question} question
 * @param {number} nth The document's number.
 * @returns {Features}
 */
export function firstPassFeatures({ index, keywords, subject, systems, wants, wordiness }, nth) {
  const { type, record, system, names } = index.docs[nth];
  return {
    words: sumOf(keywords, ({ importance, strengths }) => importance * strengths[nth]),
    coverage: sumOf(subject, ({ weight, strengths }) => weight * Math.log(1 + strengths[nth] / SMOOTHING)),
    system: systems.get(system) ?? 0,
    topic: sumOf(subject, ({ bySystem }) => bySystem.get(system) ?? 0),
    page: sumOf(subject, ({ weight, byPage }) => weight * (byPage.get(index.pages[nth]) ?? 0)),
    hasStats: Boolean(record.figures),
    hasStatsInLongQuery: record.figures ? wordiness : 0,
    rulingForYesOrNo: type === "ruling" && wants.yesOrNo,
    rulingForEdgeCase: type === "ruling" && wants.edgeCase,
    rulingInLongQuery: type === "ruling" ? wordiness : 0,
    aliases: Math.log(names.length),
    shortPage: record.type === "page" && index.lengths[nth] < FEW_WORDS,
    length: Math.log(2 + index.lengths[nth] / FEW_WORDS),
    tool: type === "tool",
  };
}

/**
 * All the features, for reranking the best documents, and the snippet that best answers.
 * @param {Question} question
 * @param {number} nth
 * @param {string[]} labels Of the stats that were asked for by value.
 */
export function rerankFeatures(question, nth, labels) {
  const { keywords, index, wants, pairs, forms } = question;
  const doc = index.docs[nth];
  const { snippet, together } = bestSnippet(doc, keywords, index, labels);
  const { heads, cells = [], links, isStats } = snippet?.line ?? {};
  const rowNames = heads && !isStats && (!links || doc.type === "tool") ? [cells[0]] : [];
  const names = doc.record.type === "page" ? [] : doc.names;
  /** @type {Features} */
  const features = {
    ...firstPassFeatures(question, nth),
    name: nameMatch(question, names.slice(0, 1)),
    anyName: nameMatch(question, [...names, ...rowNames]),
    parentName: nameMatch(question, doc.parent?.names ?? []),
    stat: wants.stat && statMatch(question, doc),
    sentence: together,
    verbatim: sumOf(keywords, ({ word, weight }) => wordsIn(doc).has(word) ? weight : 0),
    pairs: pairs.filter((pair) => index.hasPhrase(nth, pair)).length,
    form: forms.filter(({ answer }) => answer.test(index.texts[nth])).length,
  };
  return { snippet, features };
}

/**
 * For the best of the names: the share of it that is in the question, times the share of the question that is in it.
 * @param {Question} question
 * @param {string[]} names
 */
function nameMatch({ keywords, systemTerms, terms }, names) {
  const total = sumOf(keywords, ({ weight }) => weight) || 1;
  const degrees = names.map(contentTerms).map((name) => {
    const needed = [...name].filter((term) => !systemTerms.has(term));
    const ofName = sumOf(needed, (term) => terms.get(term) ?? 0) / (needed.length || 1);
    return ofName * sumOf(keywords, (keyword) => keyword.weight * likelihoodIn(keyword, name)) / total;
  });
  return Math.max(0, ...degrees);
}

/**
 * How surely the question has both the document's name and the label of one of its stats.
 * @param {Question} question
 * @param {Doc} doc
 */
function statMatch({ subject, systemTerms, terms }, { names, record }) {
  const name = contentTerms(names[0]);
  const needed = [...name].filter((term) => !systemTerms.has(term));
  const named = Math.min(1, ...(needed.length ? needed : [...name]).map((term) => terms.get(term) ?? 0));
  const labels = contentTerms(named && record.figures?.map(([label]) => label).join(" ") || "");
  const others = subject.filter(({ stem }) => !name.has(stem));
  return named * Math.max(0, ...others.map((keyword) => likelihoodIn(keyword, labels)));
}

const contentTerms = memoize((/** @type {string} */ text) =>
  new Set(wordsOf(text).filter((word) => !STOP_WORDS.has(word)).map(stemOf))
);

const wordsIn = memoize((/** @type {Doc} */ { names, record, context, lines }) => {
  const texts = [names, record.summary, context, record.figures, lines.map(({ cells }) => cells)];
  return new Set(wordsOf(texts.flat(2).join(" ")));
});

/** @type {<T>(items: T[], amountOf: (item: T) => number) => number} */
const sumOf = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);
