/** Finds the words of a query that say where to look: a system's name, or a stat with its value. */

import { stemsOf } from "./query.js";

/** @import {Pages} from "./deck.js" */
/** @import {Place} from "./places.js" */
/** @import {Sought} from "./query.js" */

/** How far a word means a system, when it only names one of the system's things. */
const BY_EXAMPLE = 0.6;

/**
 * A system is meant by the words of its name, and by any entry of the kind that it is named for: a cart is a
 * vehicle, so "cart" means Land vehicles.
 * @param {Place[]} places
 * @param {Pages["systems"]} systems
 * @returns {Map<string, Map<string, number>>} For a term, how far it means each system.
 */
export function systemTerms(places, systems) {
  const meanings = new Map();
  if (Object.keys(systems).length < 2) return meanings;
  const mean = (/** @type {string} */ term, /** @type {string} */ system, /** @type {number} */ degree) =>
    meanings.set(term, (meanings.get(term) ?? new Map()).set(system, degree));
  const titles = new Map(Object.entries(systems).map(([id, names]) => [id, stemsOf(names.join(" "))]));
  for (const { type, card, system, names } of places) {
    if (type !== "entry" || !titles.get(system)?.includes(stemsOf(card.kind).join(" "))) continue;
    for (const terms of names.map(stemsOf)) if (terms.length === 1) mean(terms[0], system, BY_EXAMPLE);
  }
  for (const [system, terms] of titles) for (const term of terms) mean(term, system, 1);
  return meanings;
}

/**
 * @param {Pages["fields"]} fields
 * @returns {(sought: Sought[]) => { labels: string[], value: string, words: Sought[] }[]} Each stat that a
 * query asks for, as in "cr 5" or "3rd level". Its field goes by its key, its label or the label's initials.
 */
export function statReader(fields) {
  /** @type {Map<string, string[]>} */
  const labelsOf = new Map();
  for (const [key, label] of fields) {
    const terms = stemsOf(label);
    const initials = terms.length > 1 ? terms.map((term) => term[0]).join("") : "";
    for (const name of [stemsOf(key).join(" "), terms.join(" "), initials].filter(Boolean)) {
      labelsOf.set(name, [...labelsOf.get(name) ?? [], label]);
    }
  }
  return (sought) =>
    sought.flatMap((number, at) => {
      if (!/^[\d./]+$/.test(number.stem)) return [];
      const before = (/** @type {number} */ far, near = 0) =>
        sought.slice(Math.max(at - far, 0), Math.max(at - near, 0));
      for (
        const words of [
          before(2),
          before(1),
          sought.slice(at + 1, at + 3),
          sought.slice(at + 1, at + 2),
          before(2, 1),
        ]
      ) {
        const labels = labelsOf.get(words.map(({ stem }) => stem).join(" "));
        if (labels) return [{ labels, value: number.stem, words: [...words, number] }];
      }
      return [];
    });
}
