/** Works out which rows a query leaves, and in what order. `site/views/lists.py` writes the facets. */

import { LANGUAGE } from "../common/language.js";
import { tr } from "../common/words.js";
import { fold } from "../search/fold.js";
import { readNumber } from "../tools/engine/fraction.js";
import { doubtAbout, ownNumber } from "../tools/engine/typed-numbers.js";

/** @import {Query} from "./address.js" */
/** @import {WordBoxes} from "./word-boxes.js" */

/**
 * @typedef {object} Facet One field. It has `numbers`, `held` or `texts`, with an item for each row.
 * @property {string} name
 * @property {string} label
 * @property {string} [unit]
 * @property {[key: string, label: string][]} [choices] In their order.
 * @property {(number | number[] | null)[]} [numbers] A range has both its ends.
 * @property {number[][]} [held] Places in `choices`.
 * @property {string[]} [texts]
 */
/**
 * @typedef {object} Term What one pair of a query means.
 * @property {string} words
 * @property {(row: number) => boolean} [test]
 * @property {string} [fault] Why it cannot be met as it was meant.
 */

// These keys have a hyphen, which no field's name can have.
export const SEARCH = "search-for";
export const SORT = "sort-by";
/** @type {Record<string, { words: string, term: string, holds: (ends: number[], limit: number) => boolean }>} */
export const BOUNDS = {
  min: {
    words: tr("at least"),
    term: tr("{label} at least {limit}"),
    holds: (ends, limit) => Math.max(...ends) >= limit,
  },
  over: {
    words: tr("over"),
    term: tr("{label} over {limit}"),
    holds: (ends, limit) => Math.max(...ends) > limit,
  },
  max: {
    words: tr("at most"),
    term: tr("{label} at most {limit}"),
    holds: (ends, limit) => Math.min(...ends) <= limit,
  },
  under: {
    words: tr("under"),
    term: tr("{label} under {limit}"),
    holds: (ends, limit) => Math.min(...ends) < limit,
  },
};
const COLLATOR = new Intl.Collator(LANGUAGE.locale, { numeric: true });

/**
 * A row must meet every key of the query, by any one of that key's values.
 * @param {Facet[]} facets
 * @param {WordBoxes} boxes
 * @param {Query} query
 * @returns {{ rows: number[], terms: Term[] }} There is a term for each pair.
 */
export function answer(facets, boxes, query) {
  const terms = query.map(([key, value]) => termOf(facets, boxes, key, value));
  let rows = [...boxes.rows.keys()];
  for (const key of new Set(query.map(([key]) => key))) {
    const tests = terms.flatMap(({ test }, nth) => test && query[nth][0] === key ? [test] : []);
    if (tests.length) rows = rows.filter((row) => tests.some((test) => test(row)));
  }
  const { facet, isDescending } = sortOf(facets, query);
  return { rows: facet ? sorted(rows, facet, isDescending ? -1 : 1) : rows, terms };
}

export function sortOf(/** @type {Facet[]} */ facets, /** @type {Query} */ query) {
  const sort = query.find(([key]) => key === SORT)?.[1] ?? "";
  const name = sort.replace(/^-/, "");
  return { facet: facets.find((facet) => facet.name === name), isDescending: sort !== name };
}

/** The choice that a value of the address names, whatever its case or its way of writing a number. */
export function choiceOf(/** @type {Facet} */ { choices = [], numbers }, /** @type {string} */ value) {
  const plain = numbers ? numberIn : fold;
  return choices.find(([key]) => key === value) ?? choices.find(([key]) => plain(key) === plain(value));
}

/**
 * @param {Facet[]} facets
 * @param {WordBoxes} boxes
 * @param {string} key
 * @param {string} value
 * @returns {Term}
 */
function termOf(facets, boxes, key, value) {
  if (key === SEARCH) return wordsTerm(boxes, key, value, tr("“{text}”", { text: value }));
  const [name, bound] = key === SORT ? [value.replace(/^-/, "")] : key.split(".");
  const facet = facets.find((facet) => facet.name === name);
  if (!facet || bound !== undefined && !(facet.numbers && Object.hasOwn(BOUNDS, bound))) {
    return {
      words: `${key}: ${value}`,
      fault: key === SORT
        ? tr("This list cannot be sorted by “{name}”, so that is left out.", { name })
        : tr("This list cannot be filtered by “{name}”, so that is left out.", { name: key }),
    };
  }
  const { label, numbers, held = [] } = facet;
  if (key === SORT) {
    return {
      words: value === name
        ? tr("Sorted by {label}", { label })
        : tr("Sorted by {label}, descending", { label }),
    };
  }
  const shown = numbers ? ownNumber(value) : value;
  const words = `${label}: ${shown}`;
  if (facet.texts) return wordsTerm(boxes, key, value, words);
  if (numbers) {
    const limit = numberIn(value);
    if (doubtAbout(value)) return { words, fault: `${label}: ${doubtAbout(value)}` };
    if (limit === null) {
      return {
        words,
        fault: tr("{label} needs a number such as 2 or 1/4, so “{value}” is left out.", { label, value }),
      };
    }
    const bounds = bound ? [BOUNDS[bound]] : [BOUNDS.min, BOUNDS.max];
    const test = (/** @type {number} */ row) => {
      const ends = numbers[row];
      return ends !== null && bounds.every(({ holds }) => holds(Array.isArray(ends) ? ends : [ends], limit));
    };
    if (bound) return { words: tr(bounds[0].term, { label, limit: shown }), test };
    return numbers.some((_, row) => test(row)) ? { words, test } : unheld(label, shown);
  }
  const choice = choiceOf(facet, value);
  const place = choice ? facet.choices?.indexOf(choice) ?? -1 : -1;
  return choice
    ? { words: `${label}: ${choice[1]}`, test: (row) => held[row].includes(place) }
    : unheld(label, value);
}

/** @returns {Term} */
function unheld(/** @type {string} */ label, /** @type {string} */ value) {
  return {
    words: `${label}: ${value}`,
    test: () => false,
    fault: tr("Nothing in this list has “{value}” for {label}.", { value, label }),
  };
}

/** @type {(boxes: WordBoxes, key: string, value: string, words: string) => Term} */
function wordsTerm({ filters }, key, value, words) {
  const found = filters.get(key)?.(value);
  if (found) return { words, test: (row) => found.rows.has(row), fault: found.notes.join(" ") || undefined };
  return {
    words,
    fault: tr("Search could not be loaded, so “{value}” is left out. Check the connection, or reload.", {
      value,
    }),
  };
}

function numberIn(/** @type {string} */ typed) {
  // This turns ¼ into 1/4. The space keeps 1½ from becoming 11/2.
  const number = readNumber(typed.replace(/[¼-¾⅐-⅞]/, " $&").normalize("NFKC").replace("⁄", "/"));
  return number && number.toNumber();
}

/**
 * Rows that lack the stat go last either way.
 * @param {number[]} rows
 * @param {Facet} facet
 * @param {number} sign
 */
function sorted(rows, { numbers, held, texts }, sign) {
  const lowEnds = numbers?.map((ends) => ends === null ? [] : [Array.isArray(ends) ? ends[0] : ends]);
  const keys = texts ?? held ?? lowEnds ?? [];
  const having = rows.filter((row) => keys[row].length).sort((a, b) => sign * compare(keys[a], keys[b]));
  return [...having, ...rows.filter((row) => !keys[row].length)];
}

function compare(/** @type {string | number[]} */ a, /** @type {string | number[]} */ b) {
  if (typeof a === "string" || typeof b === "string") return COLLATOR.compare(`${a}`, `${b}`);
  for (let nth = 0; nth < a.length && nth < b.length; nth++) if (a[nth] !== b[nth]) return a[nth] - b[nth];
  return a.length - b.length;
}
