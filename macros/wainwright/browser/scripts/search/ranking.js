/** Finds the places that match a query, and puts the likeliest first. */

import { FILLER, WEAK } from "./english.js";
import { statReader } from "./narrowing.js";
import { placesIn } from "./places.js";
import { stemsOf } from "./query.js";
import { questionReader } from "./question.js";
import { glance, scoreOf, study } from "./scoring.js";
import { fold } from "./words.js";

/** @import {Card, Deck, Pages} from "./deck.js" */
/** @import {Place} from "./places.js" */
/** @import {Quote} from "./quoting.js" */
/** @typedef {{ card: Card, quote: Quote | null, isMatch: (word: string) => boolean }} Result */

/** These are added to a score. They are set by hand, since the questions seldom try them. */
const BONUSES = { beingRead: 0.4, begunName: 6, statValue: 14, aside: -1.5 };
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
  const rank = createRanker(deck, pages);
  /**
   * @param {string} query
   * @param {string} nearSystem The system being read, which wins a close call.
   * @returns {Result[]}
   */
  return (query, nearSystem = "") => {
    const { ranked, clues } = rank(query, nearSystem);
    // The small words of a phrase would be marked wherever they stand.
    const marked = new Set(
      clues.flatMap(({ wordings }) => wordings).flatMap(({ terms }) =>
        terms.filter((term) => terms.length === 1 || !FILLER.has(term) && !WEAK.has(term))
      ),
    );
    const isMatch = (/** @type {string} */ word) => stemsOf(word).some((stem) => marked.has(stem));
    // An entry and its sections are one result.
    const ids = ranked.map(({ place }) => place.card.id);
    return ranked.filter(({ place }, at) => ids.indexOf(place.card.id) === at).slice(0, MOST_RESULTS)
      .map(({ place, quote }) => ({ card: place.card, quote: quote ?? firstLineOf(place), isMatch }));
  };
}

/**
 * @param {Deck} deck
 * @param {Pages} pages
 */
export function createRanker(deck, pages) {
  const places = placesIn(deck, pages);
  const read = questionReader(places, pages);
  const readStats = statReader(pages.fields);
  const joinedNames = places.map(({ names }) => names.map(joined));
  const synonyms = pages.synonyms.map((group) => group.map(joined));

  return (/** @type {string} */ query, nearSystem = "") => {
    const question = read(query);
    const { clues, systems } = question;
    const [folded, whole, stats] = [fold(query), joined(query), readStats(clues)];
    const withoutSystem = clues.map(({ stem, isSystem }) => isSystem ? "" : stem).join("") || whole;
    const rewordings = synonyms.filter((group) => group.includes(whole)).flat();
    const candidates = places.flatMap((place, nth) => {
      const [names, isEntry] = [joinedNames[nth], place.type === "entry"];
      const isWhereMeant = !systems.size || systems.has(place.system);
      const isMeant = isEntry &&
        (rewordings.includes(names[0]) || isWhereMeant && names.includes(withoutSystem));
      /** Above 0 if the query names it, which beats any score. */
      const exact = exactness(place, names, folded, whole) || (isMeant ? 0.5 : 0);
      const held = stats.filter(({ labels, value }) =>
        place.card.figures?.some(([label, shown]) => labels.includes(label) && stemsOf(shown)[0] === value)
      );
      if (!exact && !held.length && !clues.some(({ own }) => own[nth])) return [];
      const bonus = (place.system && place.system === nearSystem ? BONUSES.beingRead : 0) +
        (isEntry && names[0].startsWith(whole) ? BONUSES.begunName : 0) +
        (place.type === "aside" ? BONUSES.aside : 0) +
        // A stat that is only part of a question, as in "fireball at 5th level", is not what it asks for.
        (held.length && BONUSES.statValue * (held.flatMap(({ words }) => words).length / clues.length) ** 2);
      const labels = held.flatMap((stat) => stat.labels);
      const score = bonus + (exact ? 0 : scoreOf(glance(question, nth)));
      return { place, nth, exact, bonus, labels, score };
    });
    const ranked = candidates.sort(byRank).slice(0, MOST_REREAD).map((candidate) => {
      const { quote, signs } = candidate.exact
        ? { quote: null, signs: { system: systems.get(candidate.place.system) ?? 0 } }
        : study(question, candidate.nth, candidate.labels);
      return { ...candidate, quote, signs, score: candidate.bonus + scoreOf(signs) };
    });
    return { ranked: ranked.sort(byRank), clues };
  };
}

const joined = (/** @type {string} */ text) => stemsOf(text).join("");

/** @returns {Quote | null} */
function firstLineOf(/** @type {Place} */ { card, lines: [line] }) {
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
