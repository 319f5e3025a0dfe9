/** Finds the places that match a query, and puts the likeliest first. */

import { WEAK } from "./english.js";
import { statReader, systemTerms } from "./narrowing.js";
import { placesIn } from "./places.js";
import { queryReader, stemsOf } from "./query.js";
import { quoteFrom } from "./quoting.js";
import { INHERITED, scoresFor, termsOf, wholeNameWeight } from "./scoring.js";
import { TextIndex } from "./text-index.js";
import { fold } from "./words.js";

/** @import {Card, Deck, Pages} from "./deck.js" */
/** @import {Place} from "./places.js" */
/** @import {Quote} from "./quoting.js" */
/** @import {Clue} from "./scoring.js" */
/** @typedef {{ card: Card, quote: Quote | null, isMatch: (word: string) => boolean }} Result */
/**
 * @typedef {object} Candidate
 * @property {Place} place
 * @property {number} exact Above 0 if the query names it, which beats any score.
 * @property {number} score
 * @property {number} weight What its type and system multiply its score by.
 * @property {string[]} labels Those of its stats that have the value asked for.
 */

const TYPE_WEIGHTS = {
  entry: 1,
  ruling: 0.97,
  section: 0.95,
  tool: 0.85,
  table: 0.8,
  page: 0.8,
  PDF: 0.7,
  aside: 0.45,
};
const WORD_WEIGHTS = { system: 0.2, weak: 0.55 };
const SYSTEM_WEIGHTS = { notNamed: 0.4, beingRead: 1.1 };
const BEGUN_NAME_WEIGHT = 1.5;
const BONUSES = { wholeName: 0.5, oneSentence: 0.2, sideBySide: 0.12 };
const MOST_RESULTS = 20;
/** Only so many of the best places are read again, sentence by sentence. */
const MOST_REREAD = 40;
/** @type {Pages} */
const NO_PAGES = { systems: {}, synonyms: [], fields: [], excluded: [], passages: [] };

/**
 * @param {Deck} deck
 * @param {Pages} pages
 */
export function createSearch(deck, pages = NO_PAGES) {
  const places = placesIn(deck, pages);
  const index = new TextIndex(places);
  const namings = places.filter(({ type }) => type === "entry").map(({ names }) => names);
  const readQuery = queryReader(index.vocabulary, pages.synonyms, namings);
  const readStats = statReader(pages.fields);
  const meanings = systemTerms(places, pages.systems);
  const numbers = new Map(places.map((place, nth) => [place, nth]));
  const entries = places.map((place, nth) => numbers.get(place.parent ?? place) ?? nth);
  const joinedNames = places.map(({ names }) => names.map(joined));
  const synonyms = pages.synonyms.map((group) => group.map(joined));

  /** @returns {Clue[]} */
  function cluesIn(/** @type {string} */ query) {
    const sought = [...new Map(readQuery(query).map((each) => [each.stem, each])).values()];
    const asksMore = sought.some(({ stem }) => !meanings.has(stem));
    return sought.map((each) => {
      const { rarity, strengths } = index.find(each);
      const weight = asksMore && meanings.has(each.stem)
        ? WORD_WEIGHTS.system
        : WEAK.has(each.stem)
        ? WORD_WEIGHTS.weak
        : 1;
      return { ...each, strengths, weight: rarity * weight };
    });
  }

  /**
   * @param {string} query
   * @param {Clue[]} clues
   * @param {string} nearSystem
   * @returns {Candidate[]}
   */
  function candidatesFor(query, clues, nearSystem) {
    const [scores, stats] = [scoresFor(clues, entries), readStats(clues)];
    const meant = clues.flatMap(({ stem }) => meanings.get(stem) ?? []);
    const fits = new Map(
      Object.keys(pages.systems).map((id) => [
        id,
        Math.max(0, ...meant.map((systems) => (systems.get(id) ?? 0) / Math.max(...systems.values()))),
      ]),
    );
    const [folded, whole] = [fold(query), joined(query)];
    const withoutSystem = clues.map(({ stem }) => meanings.has(stem) ? "" : stem).join("") || whole;
    const rewordings = synonyms.filter((group) => group.includes(whole)).flat();
    return places.flatMap((place, nth) => {
      const [names, fit] = [joinedNames[nth], fits.get(place.system) ?? 0];
      const isMeant = place.type === "entry" &&
        (rewordings.includes(names[0]) || fit > 0 && names.includes(withoutSystem));
      const exact = exactness(place, names, folded, whole) || Number(isMeant) / 2;
      const held = stats.filter(({ labels, value }) =>
        place.card.figures?.some(([label, shown]) => labels.includes(label) && stemsOf(shown)[0] === value)
      );
      if (!exact && !scores[nth] && !held.length) return [];
      const { notNamed, beingRead } = SYSTEM_WEIGHTS;
      const weight = TYPE_WEIGHTS[place.type] *
        (place.system && place.system === nearSystem ? beingRead : 1) *
        (meant.length ? notNamed + (1 - notNamed) * fit : 1) *
        (place.type === "entry" && names[0].startsWith(whole) ? BEGUN_NAME_WEIGHT : 1);
      // A stat with the value asked for gives its words twice their greatest strength.
      const byStats = held.flatMap(({ words }) => /** @type {Clue[]} */ (words))
        .reduce((sum, clue) => sum + Math.max(clue.weight, 2) * (2 - clue.strengths[nth]), 0);
      const labels = held.flatMap((stat) => stat.labels);
      return { place, exact, weight, labels, score: weight * (exact ? 1 : scores[nth] + byStats) };
    });
  }

  /**
   * Adds what only its sentences can tell.
   * @param {Candidate} candidate
   * @param {Clue[]} clues
   */
  function reread({ place, exact, weight, labels, score }, clues) {
    if (exact) return { place, exact, score, quote: null };
    const { quote, together, sideBySide } = quoteFrom(place, clues, index, labels);
    const { heads, cells = [], links, isStats } = quote?.line ?? {};
    const isNamedRow = heads && !isStats && (!links || place.type === "tool");
    const named = Math.max(
      wholeNameWeight(isNamedRow ? [...place.names, cells[0]] : place.names, clues, meanings),
      INHERITED * wholeNameWeight(place.parent?.names ?? [], clues, meanings),
    );
    const bonus = BONUSES.wholeName * named + BONUSES.oneSentence * together +
      BONUSES.sideBySide * sideBySide;
    return { place, exact, quote, score: score + weight * bonus };
  }

  /**
   * @param {string} query
   * @param {string} nearSystem The system being read, which wins a close call.
   * @returns {Result[]}
   */
  return (query, nearSystem = "") => {
    const clues = cluesIn(query);
    const best = candidatesFor(query, clues, nearSystem).sort(byRank).slice(0, MOST_REREAD);
    const ranked = best.map((candidate) => reread(candidate, clues)).sort(byRank);
    const terms = termsOf(clues);
    const isMatch = (/** @type {string} */ word) => stemsOf(word).some((stem) => terms.has(stem));
    // An entry and its sections are one result.
    const ids = ranked.map(({ place }) => place.card.id);
    return ranked.filter(({ place }, at) => ids.indexOf(place.card.id) === at).slice(0, MOST_RESULTS)
      .map(({ place, quote }) => ({ card: place.card, quote: quote ?? openingOf(place), isMatch }));
  };
}

const joined = (/** @type {string} */ text) => stemsOf(text).join("");

/** @returns {Quote | null} */
function openingOf(/** @type {Place} */ { card, lines: [line] }) {
  return card.summary || !line?.cells.length || line.heads ? null : { line, sentence: 0 };
}

/** @type {(a: { exact: number, score: number }, b: { exact: number, score: number }) => number} */
const byRank = (a, b) => b.exact - a.exact || b.score - a.score;

/**
 * 0 unless the query is one of the place's names. An entry beats the rest, and a name beats an alias.
 * @param {Place} place
 * @param {string[]} names
 * @param {string} folded Keeps the signs that tell "Armor +1" from "Armor -1".
 * @param {string} whole Has no spaces or hyphens, and nor have the names.
 */
function exactness({ type, card }, names, folded, whole) {
  const position = names.indexOf(whole);
  if (position < 0 || type === "section" || type === "aside" && card.url.includes("#")) return 0;
  const isLetterPerfect = position === 0 && fold(card.name) === folded;
  if (!whole && !isLetterPerfect) return 0;
  if (card.type === "page") return type === "PDF" ? 0.4 : 0.3;
  return (type === "entry" ? 4 : 1) + Number(position === 0) + Number(isLetterPerfect);
}
