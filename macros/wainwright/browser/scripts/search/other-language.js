/**
 * What search knows of any language but English. The linker puts this in the place of `english.js`, which says
 * what each export is for.
 *
 * Words keep their accents here, since a stemmer needs them, and since they tell "dé" from "de". A word that is
 * typed without them is respelled as the book has it.
 */

import { LANGUAGE } from "../common/language.js";
import { fold } from "./fold.js";
import { memoize } from "./memoize.js";
import { LISTED_WORDS, snowballStem } from "./snowball.js";

const [CODE] = LANGUAGE.locale.split("-");
export const DECIMAL = LANGUAGE.decimal;
const LETTERS = new Intl.Collator(LANGUAGE.locale, { sensitivity: "base" });
// A plain space is no group's mark, since it also parts one number from the next.
const GROUP = /\s/.test(LANGUAGE.group) ? "\u00a0\u202f" : LANGUAGE.group;
const GROUPED_NUMBER = new RegExp(
  String.raw`(^|[^\d.,])([1-9]\d{0,2}(?:[${GROUP}]\d{3})+)(?!\d)`,
  "g",
);
const CUT_AGAIN = ["ru", "tr"];
/** Snowball does not join these plurals to their singulars, as in "poções", "itens" and "animais". */
const PORTUGUESE_PLURALS =
  /** @type {const} */ ([[/[oõaã]es$|ãos$/, "ão"], [/ns$/, "m"], [/(...)ais$/, "$1al"]]);

/**
 * An apostrophe parts words, as in "l'épée" and "Cairn'de". Russian is often written with е for ё.
 * @param {string} text
 */
export function normalize(text) {
  const plain = text
    .replace(GROUPED_NUMBER, (_, before, number) => before + number.replace(/\D/g, ""))
    .normalize("NFKC").toLocaleLowerCase(LANGUAGE.locale)
    .replace(/[\u0301\u0307\u00ad]/g, "")
    .replaceAll("ё", "е")
    .replace(/[−–]/g, "-")
    .replace(/[\s'’‘ʼ`]+/g, " ")
    .trim();
  if (DECIMAL !== ",") return plain;
  return plain.replace(/\d+(,\d+)+/g, (run) => run.replaceAll(",", run.split(",").length > 2 ? " " : "."));
}

export const stemOf = memoize((/** @type {string} */ word) => {
  const plurals = CODE === "pt" ? PORTUGUESE_PLURALS : [];
  const singular = plurals.reduce((each, [ending, own]) => each.replace(ending, own), word);
  return /\d/.test(word) ? word : settledStem(singular);
});

/**
 * Some stemmers cut a word that has no ending, so "cüceler" gives "cüce" but "cüce" gives "cüç".
 * @param {string} word
 * @returns {string}
 */
function settledStem(word) {
  const stem = snowballStem(word) || word;
  return CUT_AGAIN.includes(CODE) && stem.length < word.length ? settledStem(stem) : stem;
}

/** Cyrillic has a key for each letter. German writes ä as ae where it has none. */
export const bareOf = memoize((/** @type {string} */ word) => {
  const bare = word.replace(/\P{sc=Cyrl}+/gu, fold).replaceAll("ı", "i");
  return CODE === "de" ? bare.replace(/([aou])e/g, "$1") : bare;
});

/** The French "de" is no way to write "dé". @param {string} one @param {string} other */
export function isAlike(one, other) {
  return bareOf(one) === bareOf(other) && !STOP_WORDS.has(one) && LETTERS.compare(one, other) === 0;
}

/**
 * @param {string} typed
 * @param {import("./vocabulary.js").Vocabulary} vocabulary
 */
export function respelled(typed, vocabulary) {
  if (vocabulary.words.has(typed) || STOP_WORDS.has(typed)) return typed;
  const [bare, bareStem] = [bareOf(typed), bareOf(stemOf(typed))];
  const begun = [...vocabulary.words.keys()].filter((word) => bareOf(word).startsWith(bare));
  const same = begun.find((word) => bareOf(word) === bare);
  // Without its accents, a word may have another's stem: "ölüm" is no form of "ol", though "olum" is.
  if (vocabulary.has(typed)) return typed === bare && same || typed;
  if (begun.length) return same ?? typed;
  // A stemmer may know an ending only after the right letters, as it knows "lar" after "ışık" but not "isik".
  const isStem = (/** @type {string} */ term) =>
    bareOf(term) === bareStem ||
    bare.startsWith(bareOf(term)) && stemOf(term + bare.slice(bareOf(term).length)) === term;
  return [...vocabulary.words].find(([, term]) => isStem(term))?.[0] ?? typed;
}

// The lists have words that matter in a game, such as "Weg" and "жизнь", so only the shortest are dropped.
export const STOP_WORDS = new Set(LISTED_WORDS.filter((word) => word.length <= 2));
export const COMMON_WORDS = new Set(LISTED_WORDS.map(stemOf));

const NEVER = /(?!)/;
export const ASKS_FOR = { yesOrNo: NEVER, edgeCase: NEVER, number: NEVER };
export const COMPARISONS = { before: {}, after: {} };
/** @type {typeof import("./english.js").FORMS} */
export const FORMS = [];
export const ENDING = NEVER;
