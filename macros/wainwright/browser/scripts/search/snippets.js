/** Picks the sentence, row or stats of a document that best answer a query. */

import { STOP_WORDS } from "./english.js";
import { likelihoodIn } from "./query.js";
import { sentencesOf } from "./records.js";

/** @import {Line} from "./records.js" */
/** @import {Doc} from "./documents.js" */
/** @import {Keyword} from "./question.js" */
/** @import {TextIndex} from "./text-index.js" */
/** @typedef {{ line: Line, sentence: number }} Snippet */
/** @typedef {{ snippet: Snippet | null, terms: string[], held: Set<string> }} Candidate */

/** @type {WeakMap<Doc, Candidate[]>} The next keystroke will want most of the same documents. */
const cache = new WeakMap();

/**
 * @param {Doc} doc
 * @param {Keyword[]} keywords
 * @param {TextIndex} index
 * @param {string[]} labels Of the stats that were asked for by value.
 * @returns {{ snippet: Snippet | null, together: number }} There is no snippet if the name or
 * summary matches as well. `together` is the weight of the keywords that the best sentence has.
 */
export function bestSnippet(doc, keywords, index, labels) {
  const candidates = cache.get(doc) ?? candidatesOf(doc, index);
  cache.set(doc, candidates);
  const title = new Set(index.vocabulary.add([...doc.names, doc.parent?.names[0]].join(" ")));
  const inTitle = keywords.map((keyword) => likelihoodIn(keyword, title));
  let best = { snippet: /** @type {Snippet | null} */ (null), together: 0, score: 0 };
  for (const { snippet, terms, held } of candidates) {
    const found = keywords.map((keyword) => likelihoodIn(keyword, held));
    if (!found.some(Boolean)) continue;
    const together = keywords.reduce(
      (sum, { weight }, at) => sum + weight * Math.max(found[at], inTitle[at]),
      0,
    );
    const sideBySide = keywords.slice(1).reduce((sum, next, at) => {
      const isPair = found[at] && found[at + 1] &&
        terms.some((term, nth) => isExpansion(keywords[at], term) && isExpansion(next, terms[nth + 1]));
      return sum + (isPair ? keywords[at].weight + next.weight : 0);
    }, 0);
    // If two rows have a keyword, the one that starts with it wins.
    const lead = keywords.some((keyword) => snippet?.line.heads && isExpansion(keyword, terms[0])) ? 0.01 : 0;
    const score = together + sideBySide / 4 + lead;
    if (score > best.score) best = { snippet, together, score };
  }
  const asked = doc.record.figures?.filter(([label]) => labels.includes(label)) ?? [];
  return asked.length ? { ...best, snippet: statSnippet(asked) } : best;
}

/** @param {Keyword} keyword @param {string} term */
function isExpansion({ expansions }, term) {
  return expansions.some(({ terms, likelihood }) => likelihood >= 0.5 && terms.includes(term));
}

/**
 * The name and the summary come first, so that they win a tie.
 * @param {Doc} doc
 * @param {TextIndex} index
 * @returns {Candidate[]}
 */
function candidatesOf({ names, record, lines }, index) {
  const candidate = (/** @type {Snippet | null} */ snippet, /** @type {string[]} */ terms, heads = "") => ({
    snippet,
    terms: terms.filter((term) => !STOP_WORDS.has(term)),
    held: new Set([...terms, ...index.vocabulary.add(heads)]),
  });
  const { vocabulary } = index;
  return [
    ...[...names, record.summary ?? ""].map((text) => candidate(null, vocabulary.add(text))),
    ...lines.flatMap((line) =>
      line.heads
        ? candidate({ line, sentence: 0 }, index.termsOf(line), line.heads.join(" "))
        : sentencesOf(line.cells[0] ?? "").map((text, sentence) =>
          candidate({ line, sentence }, vocabulary.add(text))
        )
    ),
    ...(record.figures ?? []).map((figure) =>
      candidate(statSnippet([figure]), vocabulary.add(figure.join(" ")))
    ),
  ];
}

/** @param {[string, string][]} figures */
function statSnippet(figures) {
  const line = {
    heads: figures.map(([label]) => label),
    cells: figures.map(([, value]) => value),
    isStats: true,
  };
  return { line, sentence: 0 };
}
