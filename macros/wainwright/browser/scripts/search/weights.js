/**
 * How much each thing counts in a search. `tests/benchmarks/fit_search.js` fits these numbers to a list of
 * questions, and writes them here.
 */

/** What a word counts for, by where it is in a place. At 1, it has half its greatest strength. */
export const FIELDS = {
  name: 6.33,
  /** The name of a ruling or a section, which is only a heading within its entry. */
  heading: 1.54,
  alias: 1.84,
  summary: 0.81,
  setting: 1.5,
  text: 0.56,
  rowName: 0.49,
  figure: 0.39,
  /** A page's line that links to a rule, both where it stands and in that rule. */
  retold: 0.19,
};

/** How much a place has of what the rest of its entry says. */
export const KIN = { parent: 0.74, other: 0.25 };

/** How likely it is that the book's word is what was meant by another. */
export const REWORDINGS = {
  synonym: 0.77,
  alias: 0.21,
  alike: 0.96,
  hinted: 0.73,
  /** Multiplies the two above, if the book also has the word that was typed. */
  needless: 0.85,
};

export const CLUES = {
  /** What an everyday word counts for, beside any other. */
  weak: 0.61,
  /** At 0, a rare word counts for no more than a common one. */
  rarity: 0.59,
  /** At 1, the words of a query count for the same in all, however many they are. */
  sharing: 0.77,
};

/** What each sign adds to a place's score. */
export const SIGNS = {
  /** It has the query's words, best of all rare ones in its name. */
  words: 3.91,
  /** It has something of every word, and not just much of one. */
  breadth: 0.45,
  /** It has the very words that were typed. */
  verbatim: 0.93,
  /** One sentence or row has them together. */
  sentence: 1.27,
  /** It has a word beside the same small word, as in "on board". */
  pairs: 0.92,
  /** The query is mostly its name. */
  name: 2.32,
  /** The same, for its name, an alias or a row's name. */
  anyName: 2.95,
  /** The same, for the entry that it is a part of. */
  parentName: 2.7,
  /** The query asks for one of its stats. */
  figure: 2.39,
  /** It is in the system that the query names. */
  system: 3.34,
  /** The rest of its system often names it. */
  mentions: 0.32,
  /** It is a ruling, and the query wants a yes or a no. */
  verdict: 0.79,
  /** It is long, and so has more words by chance. */
  length: -0.92,
  /** It is a calculator or a computed table. */
  tool: -1.69,
  /** Its page is not in the handbook. */
  aside: -1.44,
  /** It is a page's heading or table, with little or no prose. */
  bare: -1.7,
};
