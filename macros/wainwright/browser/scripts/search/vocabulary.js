/** The words of a book, and which of them a typed word may stand for. A term is a word's stem. */

import { bareOf, COMMON_WORDS, ENDING, isAlike, stemOf, STOP_WORDS } from "./english.js";
import { EXPANSIONS } from "./weights.js";
import { UNSPACED, wordsOf } from "./words.js";

/** @typedef {Map<string, number>} Guesses Terms, each with how likely it is meant, up to 1. */

const LIKELIHOODS = { alike: 0.9, unfinished: 0.8, typo: 0.7, shortTypo: 0.25, longer: 0.25 };

export class Vocabulary {
  /** @type {Map<string, string>} Each word's term. */
  words = new Map();
  /** @type {Set<string>} */
  terms = new Set();

  /** Learns a text's words, and gives their terms. */
  add(/** @type {string} */ text) {
    return wordsOf(text).map((word) => {
      let term = this.words.get(word);
      if (term === undefined) {
        this.words.set(word, term = stemOf(word));
        this.terms.add(term);
      }
      return term;
    });
  }

  has(/** @type {string} */ word) {
    return this.terms.has(stemOf(word));
  }

  /**
   * @param {string} word
   * @param {boolean} isLast It may be half typed.
   * @param {boolean} isReal It is known to be a word, and so no typo.
   * @returns {Guesses}
   */
  guess(word, isLast, isReal) {
    const [stem, isKnown] = [stemOf(word), this.has(word)];
    /** @type {Guesses} */
    const guesses = new Map(isKnown ? [[stem, 1]] : []);
    if (/^\d/.test(word) && isKnown) return guesses;
    const [bare, isUnspaced] = [bareOf(word), UNSPACED.test(word)];
    const begun = isKnown ? LIKELIHOODS.longer : isLast ? LIKELIHOODS.unfinished : EXPANSIONS.compound;
    for (const [other, term] of this.words) {
      const likelihood = Math.max(
        isAlike(term, stem) ? LIKELIHOODS.alike : 0,
        bareOf(other).startsWith(bare) && (isLast || !isKnown && word.length > 2) ? begun : 0,
        isUnspaced && other.includes(word) ? LIKELIHOODS.unfinished : 0,
        isOfFamily(stem, term) || isOfFamily(term, stem) ? EXPANSIONS.family : 0,
        this.isPartOf(stem, term) ? EXPANSIONS.compound : 0,
      );
      if (likelihood > (guesses.get(term) ?? 0)) guesses.set(term, likelihood);
    }
    // A typo is forgiven only in a word that the book does not have.
    if (
      isKnown || isReal || COMMON_WORDS.has(stem) || STOP_WORDS.has(word) ||
      [...guesses.values()].includes(begun)
    ) {
      return guesses;
    }
    for (const term of this.nearest(word)) {
      guesses.set(term, word.length > 5 ? LIKELIHOODS.typo : LIKELIHOODS.shortTypo);
    }
    return guesses;
  }

  /** The terms of the words that start with these letters, or that end in them, as "handaxe" does in "axe". */
  termsAround(/** @type {string} */ letters) {
    const isUnspaced = UNSPACED.test(letters);
    const isAround = (/** @type {string} */ word) =>
      isUnspaced
        ? word.includes(letters)
        : word.startsWith(letters) || !STOP_WORDS.has(word) && bareOf(word).startsWith(bareOf(letters)) ||
          letters.length > 2 && word.length > letters.length + 2 && word.endsWith(letters);
    return [...this.words].flatMap(([word, term]) => isAround(word) ? term : []);
  }

  /** As "horse" is of "warhorse", and "ram" is not of "frame" or "program". */
  isPartOf(/** @type {string} */ part, /** @type {string} */ whole) {
    const at = part.length < 3 || whole.length < part.length + 3 ? -1 : whole.indexOf(part);
    if (at < 0) return false;
    const rest = [whole.slice(0, at), whole.slice(at + part.length)].filter(Boolean);
    return part.length > 4 || rest.length === 1 && (part.length > 3 || this.has(rest[0]));
  }

  /** The terms of the words that are fewest edits away. */
  nearest(/** @type {string} */ word) {
    const most = word.length < 4 || /\d/.test(word) ? 0 : word.length < 8 ? 1 : 2;
    // In a short word, another first letter makes another word.
    const near = [...this.words]
      .filter(([other]) =>
        Math.abs(other.length - word.length) <= most && (other[0] === word[0] || word.length > 5)
      )
      .map(([other, term]) => ({ term, edits: editDistance(word, other) }));
    const fewest = near.reduce((least, { edits }) => Math.min(least, edits), most);
    return near.filter(({ edits }) => edits === fewest).map(({ term }) => term);
  }

  /** An unknown word that is two known ones, such as "superheavy" or "cr5", in its parts. */
  split(/** @type {string} */ word) {
    if (this.has(word)) return [word];
    const numbered = word.match(/^(\p{L}{2,})(\d+)$|^(\d+)(\p{L}{2,})$/u);
    if (numbered) return numbered.slice(1).filter(Boolean);
    for (let at = 3; at <= word.length - 3; at++) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (!parts.every((part) => this.words.has(part))) continue;
      const isBegun = [...this.words.keys()].some((other) => bareOf(other).startsWith(bareOf(word)));
      return isBegun || this.nearest(word).length ? [word] : parts;
    }
    return [word];
  }
}

/** @param {string} stem @param {string} longer */
function isOfFamily(stem, longer) {
  if (stem.length < 3 || longer.length <= stem.length || longer[0] !== stem[0]) return false;
  const root = stem.length > 3 ? stem.replace(/[ey]$/, "") : stem;
  return longer.startsWith(root) && ENDING.test(longer.slice(root.length));
}

/**
 * How many letters must be added, dropped, changed or swapped to make one word the other.
 * @param {string} one
 * @param {string} other
 */
function editDistance(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, at) => at)];
  for (let i = 1; i <= one.length; i++) {
    const [row, above] = [[i], rows[i - 1]];
    for (let j = 1; j <= other.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(one[i - 1] !== other[j - 1]));
      if (one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[one.length][other.length];
}
