/** Picks the sentence, row or stats of a place that best answer a query. */

import { FILLER } from "./english.js";
import { sentencesOf } from "./lines.js";
import { likelihoodIn } from "./query.js";

/** @import {Line} from "./lines.js" */
/** @import {Place} from "./places.js" */
/** @import {Clue} from "./question.js" */
/** @import {TextIndex} from "./text-index.js" */
/** @typedef {{ line: Line, sentence: number }} Quote */
/** @typedef {{ quote: Quote | null, terms: string[], held: Set<string> }} Piece */

/** @type {WeakMap<Place, Piece[]>} The next keystroke will want most of the same places. */
const remembered = new WeakMap();

/**
 * @param {Place} place
 * @param {Clue[]} clues
 * @param {TextIndex} index
 * @param {string[]} labels Of the stats that were asked for by value.
 * @returns {{ quote: Quote | null, together: number }} No quote, if the name and summary say as much. `together`
 * weighs the clues that one sentence has.
 */
export function quoteFrom(place, clues, index, labels) {
  const pieces = remembered.get(place) ?? piecesOf(place, index);
  remembered.set(place, pieces);
  const title = new Set(index.vocabulary.add([...place.names, place.parent?.names[0]].join(" ")));
  const inTitle = clues.map((clue) => likelihoodIn(clue, title));
  let best = { quote: /** @type {Quote | null} */ (null), together: 0, merit: 0 };
  for (const { quote, terms, held } of pieces) {
    const found = clues.map((clue) => likelihoodIn(clue, held));
    if (!found.some(Boolean)) continue;
    const together = clues.reduce(
      (sum, { weight }, at) => sum + weight * Math.max(found[at], inTitle[at]),
      0,
    );
    const sideBySide = clues.slice(1).reduce((sum, next, at) => {
      const isPair = found[at] && found[at + 1] &&
        terms.some((term, nth) => isWording(clues[at], term) && isWording(next, terms[nth + 1]));
      return sum + (isPair ? clues[at].weight + next.weight : 0);
    }, 0);
    // Of two rows with the number that was typed, the one that it heads is meant.
    const lead = clues.some((clue) => quote?.line.heads && isWording(clue, terms[0])) ? 0.01 : 0;
    const merit = together + sideBySide / 4 + lead;
    if (merit > best.merit) best = { quote, together, merit };
  }
  const asked = place.card.figures?.filter(([label]) => labels.includes(label)) ?? [];
  return asked.length ? { ...best, quote: statQuote(asked) } : best;
}

/** @param {Clue} clue @param {string} term */
function isWording({ wordings }, term) {
  return wordings.some(({ terms, likelihood }) => likelihood >= 0.5 && terms.includes(term));
}

/**
 * The name and the summary come first, so that they win a tie.
 * @param {Place} place
 * @param {TextIndex} index
 * @returns {Piece[]}
 */
function piecesOf({ names, card, lines }, index) {
  const piece = (/** @type {Quote | null} */ quote, /** @type {string[]} */ terms, heads = "") => ({
    quote,
    terms: terms.filter((term) => !FILLER.has(term)),
    held: new Set([...terms, ...index.vocabulary.add(heads)]),
  });
  const { vocabulary } = index;
  return [
    ...[...names, card.summary ?? ""].map((text) => piece(null, vocabulary.add(text))),
    ...lines.flatMap((line) =>
      line.heads
        ? piece({ line, sentence: 0 }, index.termsOf(line), line.heads.join(" "))
        : sentencesOf(line.cells[0] ?? "").map((text, sentence) =>
          piece({ line, sentence }, vocabulary.add(text))
        )
    ),
    ...(card.figures ?? []).map((figure) => piece(statQuote([figure]), vocabulary.add(figure.join(" ")))),
  ];
}

/** @param {[string, string][]} figures */
function statQuote(figures) {
  const line = {
    heads: figures.map(([label]) => label),
    cells: figures.map(([, value]) => value),
    isStats: true,
  };
  return { line, sentence: 0 };
}
