/**
 * How much each thing counts in a search. `tests/benchmarks/fit_search.js` fits these numbers to a list of
 * questions, and writes them here.
 */

/** What a word counts for, by where it is in a place. At 1, it has half its greatest strength. */
export const FIELDS = {
  name: 3.18,
  /** The name of a ruling or a section, which is only a heading within its entry. */
  heading: 0.62,
  alias: 1.49,
  summary: 0.6,
  setting: 1.11,
  text: 0.43,
  rowName: 0.44,
  figure: 0.4,
  /** A page's line that links to a rule, both where it stands and in that rule. */
  retold: 0.21,
};

/** How much a place has of what the rest of its entry says. */
export const KIN = { parent: 0.67, other: 0.52 };

/** How likely it is that the book's word is what was meant by another. */
export const REWORDINGS = {
  synonym: 0.78,
  alias: 0.26,
  alike: 0.96,
  hinted: 0.82,
  /** Multiplies the two above, if the book also has the word that was typed. */
  needless: 0.86,
};

export const CLUES = {
  /** What an everyday word counts for, beside any other. */
  weak: 0.69,
  /** At 0, a rare word counts for no more than a common one. */
  rarity: 0.59,
  /** At 1, the words of a query count for the same in all, however many they are. */
  sharing: 0.74,
};

/** What each sign adds to a place's score. */
export const SIGNS = {
  /** It has the query's words, best of all rare ones in its name. */
  words: 3.94,
  /** It has something of every word, and not just much of one. */
  breadth: 0.34,
  /** It has the very words that were typed. */
  verbatim: 1.01,
  /** One sentence or row has them together. */
  sentence: 1.21,
  /** It has a word beside the same small word, as in "on board". */
  pairs: 0.71,
  /** It has the form of an answer to the question. */
  form: 1.66,
  /** The query is mostly its name. */
  name: 2.68,
  /** The same, for its name, an alias or a row's name. */
  anyName: 2.97,
  /** The same, for the entry that it is a part of. */
  parentName: 3.19,
  /** The query asks for one of its stats. */
  figure: 2.2,
  /** It is in the system that the query names. */
  system: 3.77,
  /** The query names that system by its own name, and not by one of its things. */
  systemNamed: 1.48,
  /** It is in none of several systems, and so may speak for any. */
  noSystem: 2.97,
  /** The query's words are mostly used in its system. */
  topic: 1,
  /** Its page has the query's words. */
  page: 2.1,
  /** It has stats, and so is likelier a thing that the question is set among than the rule that it wants. */
  hasFigures: -0.51,
  /** The rest of its system often names it. */
  mentions: 0.23,
  /** It is a ruling, and the query wants a yes or a no. */
  verdict: 0.8,
  /** It is long, and so has more words by chance. */
  length: -1.37,
  /** It is a calculator or a computed table. */
  tool: -1.82,
  /** It is a page's heading or table, with little or no prose. */
  bare: -3.47,
};
