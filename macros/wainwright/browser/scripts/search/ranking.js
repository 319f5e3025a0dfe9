/** Finds the documents that match a query, and puts the likeliest first. */

import { bareOf, COMMON_WORDS, normalize, stemOf, STOP_WORDS } from "./english.js";
import { documentsOf } from "./documents.js";
import { firstPassFeatures, rerankFeatures, scoreOf } from "./features.js";
import { stemsOf } from "./query.js";
import { questionReader } from "./question.js";
import { wordsOf } from "./words.js";

/** @import {Doc, IndexFile} from "./documents.js" */
/** @import {BookRecord, RecordsFile} from "./records.js" */
/** @import {Snippet} from "./snippets.js" */
/** @typedef {{ record: BookRecord, snippet: Snippet | null, isMatch: (word: string) => boolean }} Result */

/** These are added to a score. They are not fitted, since few of the test questions depend on them. */
const BONUSES = { currentSystem: 0.4, namePrefix: 6, statValue: 14, aside: -1.5 };
const MOST_RESULTS = 20;
/** Only so many of the best documents are reranked, since that reads them sentence by sentence. */
const MOST_RERANKED = 40;
/** @type {IndexFile} */
const EMPTY_INDEX = { systems: {}, synonyms: [], thesaurus: [], fields: [], excluded: [], parts: [] };

/**
 * @param {RecordsFile} book
 * @param {IndexFile} file
 */
export function createSearch(book, file = EMPTY_INDEX) {
  const rank = createRanker(book, file);
  /**
   * @param {string} query
   * @param {string} nearSystem The system being read, which wins a close call.
   * @returns {Result[]}
   */
  return (query, nearSystem = "") => {
    const { ranked, keywords } = rank(query, nearSystem);
    // A phrase's common words are not highlighted, since they would light up outside the phrase too.
    const marked = new Set(
      keywords.flatMap(({ expansions }) => expansions).flatMap(({ terms }) =>
        terms.filter((term) => terms.length === 1 || !STOP_WORDS.has(term) && !COMMON_WORDS.has(term))
      ),
    );
    const isMatch = (/** @type {string} */ word) => stemsOf(word).some((stem) => marked.has(stem));
    // An entry and its sections are one result.
    const ids = ranked.map(({ doc }) => doc.record.id);
    return ranked.filter(({ doc }, at) => ids.indexOf(doc.record.id) === at).slice(0, MOST_RESULTS)
      .map(({ doc, snippet }) => resultOf(doc, snippet, isMatch));
  };
}

/**
 * @param {RecordsFile} book
 * @param {IndexFile} file
 */
export function createRanker(book, file) {
  const docs = documentsOf(book.records, file);
  const read = questionReader(docs, file);
  const joinedNames = docs.map(({ names }) => names.map(joined));
  const synonyms = file.synonyms.map((group) => group.map(joined));

  return (/** @type {string} */ query, nearSystem = "") => {
    const question = read(query);
    const { keywords, systems, stats } = question;
    const [folded, whole] = [normalize(query), joined(query)];
    const withoutSystem = keywords.map(({ stem, isSystem }) => isSystem ? "" : bareOf(stem)).join("") ||
      whole;
    const sameMeaning = synonyms.filter((group) => group.includes(whole)).flat();
    const candidates = docs.flatMap((doc, nth) => {
      const [names, isEntry] = [joinedNames[nth], doc.type === "entry"];
      const isWhereMeant = !systems.size || systems.has(doc.system);
      const isMeant = isEntry &&
        (sameMeaning.includes(names[0]) || isWhereMeant && names.includes(withoutSystem));
      /** Above 0 if the query names it, which beats any score. */
      const exact = exactness(doc, names, folded, whole) || (isMeant ? 0.5 : 0);
      const held = stats.filter(({ labels, value }) =>
        doc.record.figures?.some(([label, shown]) => labels.includes(label) && stemsOf(shown)[0] === value)
      );
      if (!exact && !held.length && !keywords.some(({ own }) => own[nth])) return [];
      const bonus = (doc.system && doc.system === nearSystem ? BONUSES.currentSystem : 0) +
        (isEntry && names[0].startsWith(whole) ? BONUSES.namePrefix : 0) +
        (doc.type === "aside" ? BONUSES.aside : 0) +
        // A stat that is only part of a question, as in "fireball at 5th level", is not what it asks for.
        (held.length &&
          BONUSES.statValue * (held.flatMap(({ tokens }) => tokens).length / keywords.length) ** 2);
      const labels = held.flatMap((stat) => stat.labels);
      const score = bonus + (exact ? 0 : scoreOf(firstPassFeatures(question, nth)));
      return { doc, nth, exact, bonus, labels, score };
    });
    const ranked = candidates.sort(byRank).slice(0, MOST_RERANKED).map((candidate) => {
      const { snippet, features } = candidate.exact
        ? { snippet: null, features: { system: systems.get(candidate.doc.system) ?? 0 } }
        : rerankFeatures(question, candidate.nth, candidate.labels);
      return { ...candidate, snippet, features, score: candidate.bonus + scoreOf(features) };
    });
    return { ranked: ranked.sort(byRank), keywords };
  };
}

const joined = (/** @type {string} */ text) => stemsOf(text).map(bareOf).join("");

/**
 * An entry with stats shows a line only if that has a word of the query that its name lacks. Otherwise the reader
 * wants its stats, and not whichever line or section happens to repeat its name.
 * @param {Doc} doc
 * @param {Snippet | null} snippet
 * @param {Result["isMatch"]} isMatch
 * @returns {Result}
 */
function resultOf(doc, snippet, isMatch) {
  const entry = doc.type === "section" && doc.parent || doc;
  const named = stemsOf(entry.record.name);
  const addsWord = (/** @type {string[]} */ texts) =>
    wordsOf(texts.join(" ")).some((word) => isMatch(word) && !named.includes(stemOf(word)));
  const line = snippet?.line;
  const isNamed = entry.record.figures && !line?.heads &&
    !addsWord([...line?.cells ?? [], ...doc === entry ? [] : doc.names]);
  if (isNamed) return { record: entry.record, snippet: null, isMatch };
  return { record: doc.record, snippet: snippet ?? firstLineOf(doc), isMatch };
}

/** @returns {Snippet | null} */
function firstLineOf(/** @type {Doc} */ { record, lines: [line] }) {
  return record.summary || !line || line.heads ? null : { line, sentence: 0 };
}

/** @type {(a: { exact: number, score: number }, b: { exact: number, score: number }) => number} */
const byRank = (a, b) => b.exact - a.exact || b.score - a.score;

/**
 * 0 unless the query is one of the document's names. An entry beats the rest, and a name beats an alias.
 * @param {Doc} doc
 * @param {string[]} names
 * @param {string} folded Keeps the signs that tell "Armor +1" from "Armor -1".
 * @param {string} whole Has no spaces or hyphens, and nor have the names.
 */
function exactness({ type, record }, names, folded, whole) {
  const position = names.indexOf(whole);
  if (position < 0 || type === "section" || type === "aside" && record.url.includes("#")) return 0;
  const isLetterPerfect = position === 0 && normalize(record.name) === folded;
  if (!whole && !isLetterPerfect) return 0;
  if (record.type === "page") return type === "PDF" ? 0.4 : 0.3;
  return (type === "entry" ? 4 : 1) + Number(position === 0) + Number(isLetterPerfect);
}
