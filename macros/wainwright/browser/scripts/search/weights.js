/**
 * How much each thing counts in a search. `tests/benchmarks/fit_search.js` fits these numbers to a list of
 * questions, and writes them here.
 */

/** What a word counts for, by the field of the document that it is in. At 1, it has half its greatest strength. */
export const FIELDS = {
  name: 3.51,
  /** The name of a ruling or a section, which is only a heading within its entry. */
  heading: 0.67,
  alias: 1.2,
  summary: 0.8,
  context: 1.5,
  text: 0.43,
  row: 0.17,
  rowName: 0.68,
  figure: 0.37,
  /** A page's line that links to a rule. It counts both for its page and for that rule. */
  linking: 0.22,
};

/** How much of a match a document inherits from its entry, and from that entry's sections and rulings. */
export const INHERITED = { fromEntry: 0.79, fromPart: 0.2 };

/** How likely it is that a typed word stands for another word of the book, by how the two are related. */
export const EXPANSIONS = {
  /** As "steerable" is of "steer". */
  family: 0.87,
  /** As "warhorse" is of "horse". */
  compound: 0.41,
  synonym: 0.79,
  alias: 0.21,
  /** The thesaurus gives them the same meaning. */
  similar: 0.97,
  /** The thesaurus gives them as related. */
  related: 0.78,
  /** Multiplies the two above, if the book also has the word that was typed. */
  whenInBook: 0.87,
};

export const KEYWORDS = {
  /** What an everyday word counts for, beside any other. */
  common: 0.68,
  /** At 0, a rare word counts for no more than a common one. */
  rarity: 0.58,
  /** At 1, the words of a query count for the same in all, however many they are. */
  sharing: 0.54,
};

/** What each feature adds to a document's score. */
export const FEATURES = {
  /** It has the query's words, best of all rare ones in its name. */
  words: 3.31,
  /** It has something of every word, and not just much of one. */
  coverage: 0.47,
  /** It has the very words that were typed, with the same endings. */
  verbatim: 0.7,
  /** One sentence or row has them together. */
  sentence: 1.75,
  /** It has a word beside the same stop word, as in "on board". */
  pairs: 0.59,
  /** It has the form of an answer to the question, such as a number for "how many". */
  form: 1.19,
  /** The query is mostly its name. */
  name: 1.93,
  /** The same, for its name, an alias or a row's name. */
  anyName: 2.76,
  /** The same, for the entry that it is a part of. */
  parentName: 3.64,
  /** The query asks for one of its stats. */
  stat: 3.63,
  /** It is in the system that the query names. */
  system: 3.19,
  /** The query's words are mostly used in its system. */
  topic: 1.08,
  /** Its page has the query's words. */
  page: 1.96,
  /** It has stats. A question that mentions a thing usually wants a rule. */
  hasStats: -0.82,
  /** The same, the more so the longer the question is. */
  hasStatsInLongQuery: -1.49,
  /** It is a ruling, and the query wants a yes or a no. */
  rulingForYesOrNo: 0.6,
  /** It is a ruling, and the query asks about an edge case. */
  rulingForEdgeCase: 1.04,
  /** It is a ruling, the more so the longer the question is. */
  rulingInLongQuery: 0.92,
  /** It has many aliases, and so matches one by chance. */
  aliases: -0.17,
  /** It is long, and so has more words by chance. */
  length: -0.95,
  /** It is a calculator or a computed table. */
  tool: -1.7,
  /** It is a page's heading or table, with little or no prose. */
  shortPage: -1.41,
};
