/**
 * How much each thing counts in a search. `tests/benchmarks/fit_search.js` fits these numbers to a list of
 * questions, and writes them here.
 */

/** What a word counts for, by where it is in a place. At 1, it has half its greatest strength. */
export const FIELDS = {
  name: 3.51,
  /** The name of a ruling or a section, which is only a heading within its entry. */
  heading: 0.67,
  alias: 1.2,
  summary: 0.8,
  setting: 1.5,
  text: 0.43,
  row: 0.17,
  rowName: 0.68,
  figure: 0.37,
  /** A page's line that links to a rule, both where it stands and in that rule. */
  retold: 0.22,
};

/** How much a place has of what the rest of its entry says. */
export const KIN = { parent: 0.79, other: 0.2 };

/** How likely it is that the book's word is what was meant by another. */
export const REWORDINGS = {
  /** As "steerable" is of "steer". */
  family: 0.87,
  /** As "warhorse" is of "horse". */
  compound: 0.41,
  synonym: 0.79,
  alias: 0.21,
  alike: 0.97,
  hinted: 0.78,
  /** Multiplies the two above, if the book also has the word that was typed. */
  needless: 0.87,
};

export const CLUES = {
  /** What an everyday word counts for, beside any other. */
  weak: 0.68,
  /** At 0, a rare word counts for no more than a common one. */
  rarity: 0.58,
  /** At 1, the words of a query count for the same in all, however many they are. */
  sharing: 0.54,
};

/** What each sign adds to a place's score. */
export const SIGNS = {
  /** It has the query's words, best of all rare ones in its name. */
  words: 3.31,
  /** It has something of every word, and not just much of one. */
  breadth: 0.47,
  /** It has the very words that were typed, with the same endings. */
  verbatim: 0.7,
  /** One sentence or row has them together. */
  sentence: 1.75,
  /** It has a word beside the same small word, as in "on board". */
  pairs: 0.59,
  /** It has the form of an answer to the question. */
  form: 1.19,
  /** The query is mostly its name. */
  name: 1.93,
  /** The same, for its name, an alias or a row's name. */
  anyName: 2.76,
  /** The same, for the entry that it is a part of. */
  parentName: 3.64,
  /** The query asks for something of its kind. */
  kind: 2.28,
  /** The query asks for one of its stats. */
  figure: 3.63,
  /** It is in the system that the query names. */
  system: 3.19,
  /** Several words name that system, as "delver wagon" does, or one does so by the system's own name. */
  systemWords: 1.14,
  /** It is in none of several systems, and so may speak for any. */
  noSystem: 0.9,
  /** The query's words are mostly used in its system. */
  topic: 1.08,
  /** Its page has the query's words. */
  page: 1.96,
  /** It has stats, and so is likelier a thing that the question is set among than the rule that it wants. */
  thing: -0.82,
  /** The same, the more so the longer the question is. */
  thingInPassing: -1.49,
  /** It is a ruling, and the query wants a yes or a no. */
  verdict: 0.6,
  /** It is a ruling, and the query raises a fine point. */
  finePoint: 1.04,
  /** It is a ruling, the more so the longer the question is. */
  wordyRuling: 0.92,
  /** It is a calculator or a computed table, and the query has numbers. */
  sum: 1.53,
  /** It has many aliases, and so matches one by chance. */
  aliases: -0.17,
  /** It is a page or a table, and the query compares things. */
  overview: 1.86,
  /** It is long, and so has more words by chance. */
  length: -0.95,
  /** It is a calculator or a computed table. */
  tool: -1.7,
  /** It is a page's heading or table, with little or no prose. */
  bare: -1.41,
};
