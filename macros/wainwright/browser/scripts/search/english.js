/**
 * What search knows of English. It knows no game's words: those are a book's aliases and synonyms.
 * In a book in another language, the linker puts `other-language.js` in its place.
 */

import { fold } from "./fold.js";

export const DECIMAL = ".";
/** Text as search compares it. */
export const normalize = fold;
/** A word of that text, as it is typed in haste. English has no accents left to drop. */
export const bareOf = (/** @type {string} */ word) => word;
/** Whether two terms have the same letters of the alphabet. @type {(one: string, other: string) => boolean} */
export const isAlike = (one, other) => one === other;
/**
 * A typed word, as the book spells it.
 * @type {(typed: string, vocabulary: import("./vocabulary.js").Vocabulary) => string}
 */
export const respelled = (typed) => typed;

/** Words that say nothing of what is asked for. */
export const STOP_WORDS = new Set(
  `a about actually am an and any anybody anyone anything are arent as at basically be been being but by can
  cant could did didnt do does doesnt doing dont for from gave get gets getting give gives go goes going
  gone gonna got gotta had happen happens has have he her here herself hes him himself his how i if im in
  into is isnt it its itself ive just kinda let lets many maybe me much my myself need needs now of ok okay
  on or our ourselves please really shall she shes should so some somebody someone something still that
  thats the their theirs them themselves then there theres these they theyre this those to tries try trying
  us wanna want wants was wasnt we went were weve what whats when where wheres whether which while who whos
  why will with wont would you your youre yourself`.split(/\s+/),
);

/** The first word of each group stands for the rest. */
const IRREGULAR = new Map(
  `0 zero,2 two,3 three,4 four,5 five,6 six,7 seven,8 eight,9 nine,10 ten,12 twelve,20 twenty,become became,
  begin began begun,bite bitten,blow blew blown,break broke broken,bring brought,build built,buy bought,
  catch caught,child children,choose chose chosen,deal dealt,die died dies dying,draw drew drawn,
  drive drove driven,dwarf dwarves,elf elves,fall fell fallen,feet foot ft,fight fought,find found,flee fled,
  fly flew flown,forget forgot forgotten,freeze froze frozen,grow grew grown,half halve halves halved,
  hang hung,hear heard,hide hid hidden,hold held,keep kept,knife knives,know knew known,lb lbs pound pounds,
  lead led,leave left,lose lost,make made,man men,meet met,ox oxen,pay paid,person people,ride rode ridden,
  run ran,see saw seen,sell sold,shoot shot,sink sank sunk,sit sat,sleep slept,speak spoke spoken,speed sped,
  spend spent,stand stood,steal stole stolen,stick stuck,strike struck,swim swam,swing swung,take took taken,
  tell told,thief thieves,think thought,throw threw thrown,tie tied tying,tooth teeth,use used using,
  wake woke,wear wore worn,win won,wolf wolves,woman women,write wrote written`
    .split(",").map((group) => group.trim().split(" "))
    .flatMap(([first, ...rest]) => rest.map((word) => [word, first])),
);

/** Everyday words, which count for little even in a book that seldom uses them. */
export const COMMON_WORDS = new Set(
  `1 after again all also always another back bad before best both come each else enough ever every first good
  keep know last like little look make mean more most never new next no not off one only other out over own part
  put right rule same say take than thing too up use very way work actual already anymore anyway because bit completely even
  exactly fine instead kind lot may might nice normally once pretty probably quite real simply since stuff such
  suddenly supposed sure think totally yet`.split(/\s+/).map(stemOf),
);

/** How a question shows what sort of answer it wants. */
export const ASKS_FOR = {
  yesOrNo: /^(am|are|can|could|do|does|is|must|should|will) /,
  /** How a known rule applies, as in "does it still count twice". */
  edgeCase: /\b(or|still|both|twice|also|stack|each|per|count|again|once)\b/,
  number: /\bhow (much|many|far|long|fast|big|high|heavy)\b/,
};

/**
 * The words that compare, by whether they stand before or after the number.
 * @type {Record<"before" | "after", Record<string, "<" | "<=" | ">" | ">=">>}
 */
export const COMPARISONS = {
  before: {
    "under": "<",
    "below": "<",
    "less than": "<",
    "at most": "<=",
    "up to": "<=",
    "over": ">",
    "above": ">",
    "more than": ">",
    "at least": ">=",
  },
  after: { "or less": "<=", "or lower": "<=", "or more": ">=", "or higher": ">=" },
};

/** The forms of a question, each with the terms that an answer to it tends to have. */
export const FORMS = [
  { question: /\b(can|could|able|allowed)\b/, answer: / (can|cannot|may) / },
  { question: /\b(if|when|happens)\b/, answer: / (if|when) / },
  { question: /\b(roll|check|save|dc)\b/, answer: / (roll|check|save|dc) / },
  { question: /\bhow (many|much)\b/, answer: / \d+ / },
];

/** What may follow a stem in a word of its family, as in "steer" and "steerable". */
export const ENDING =
  /^(.?er|or|.?est|ly|i?(at)?ion|ment|[ae]nc|[ae]nt|ity|al|ness|ur|abl|abil.*|less|y|iv)$/;

/**
 * A rough stem, so that "steer", "steers", "steered" and "steering" meet.
 * @param {string} word
 */
export function stemOf(word) {
  const singular = (IRREGULAR.get(word) ?? word)
    .replace(/^(\d+)(st|nd|rd|th)$/, "$1")
    .replace(/(..)ie[sd]$/, "$1y")
    .replace(/(ss|sh|ch|x)es$|(.[^su])s$|(..[^aeiouy]u)s$/, "$1$2$3");
  const stem = singular.replace(/^(.*[aeiouy].*)ing$|^(.*[aeiouy].*[^e])ed$/, "$1$2");
  if (stem.length < 3) return singular;
  // One syllable keeps its e, or "rate" would be "rat".
  const isShort = /^[^aeiou]*[aeiou][^aeiouwxy]e?$/.test(stem);
  if (stem === singular) return isShort ? stem : stem.replace(/(...)e$/, "$1");
  return isShort ? `${stem}e` : stem.replace(/(..)([bdgmnprt])\2$/, "$1$2");
}
