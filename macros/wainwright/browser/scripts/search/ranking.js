/** Finds the cards that match a query, and puts the likeliest first. */

// @ts-types="../vendor/minisearch/index.d.ts"
import { default as MiniSearch } from "../vendor/minisearch/index.js";
import { atSection } from "./sections.js";
import { fold, formsOf, wordsOf } from "./words.js";

/** @typedef {import("./deck.js").Card} Card */
/** @typedef {{ score: number, found: number, terms: Set<string> }} Match `found` counts the query's words. */
/** @typedef {Map<string, { id: number, score: number, terms: string[] }[]>} Hits By word of the query. */

const FIELD_WEIGHTS = { name: 6, aliases: 4, system: 2, kind: 1, summary: 1.5, headings: 2, text: 0.7 };
const TYPE_WEIGHTS = { entry: 1, tool: 0.6, ruling: 0.3, page: 0.4 };
/** Only so many results are ever shown, so only they are read again for their sections. */
const MOST_PLACED = 20;
const SYNONYM_WEIGHT = 0.5;
const NEAR_SYSTEM_WEIGHT = 1.2;
const WHOLE_NAME_WEIGHT = 3;
const FILLER = new Set(
  wordsOf(
    "a an and are at can do does for happens how i if in is it many much my of on the to what when with",
  ),
);

/** @param {import("./deck.js").DeckFile} deck */
export function createSearch({ cards, synonyms }) {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: wordsOf,
    processTerm: formsOf,
    searchOptions: { boost: FIELD_WEIGHTS, tokenize: (word) => [word], processTerm: (word) => word },
  });
  index.addAll(cards.map((card, id) => ({
    ...card,
    id,
    aliases: [...card.aliases ?? [], ...compoundsIn(card.name)].join(" "),
    headings: card.sections?.map(([name]) => name).join(" "),
    text: [card.text, card.figures?.flat().join(" "), card.table?.rows.map((row) => row[2])].join(" "),
  })));
  const names = cards.map((card) => [card.name, ...card.aliases ?? []].map(wordsOf));
  const synonymGroups = synonyms.map((group) => group.map((phrase) => wordsOf(phrase).join(" ")));

  /**
   * A typo is forgiven only in a word that the book does not have.
   * @param {string} word
   */
  function lookUp(word) {
    const swaps = [...word.slice(1)].map((next, at) =>
      word.slice(0, at) + next + word[at] + word.slice(at + 2)
    );
    const attempts = [
      formsOf(word).map((form) => ({ queries: [form], prefix: form === word || form.length > 4 })),
      word.length > 2 ? [{ queries: [word], fuzzy: 1 }, ...swaps] : [],
      word.length > 4 ? [{ queries: [word], fuzzy: 2 }] : [],
    ];
    for (const queries of attempts) {
      const hits = index.search({ combineWith: "OR", queries });
      if (hits.length) return hits;
    }
    return [];
  }

  /**
   * @param {string[]} words
   * @param {Hits} hits
   * @returns {Map<number, Match>}
   */
  function match(words, hits) {
    const matches = new Map();
    for (const hit of words.flatMap((word) => hits.get(word) ?? [])) {
      const { score = 0, found = 0, terms = [] } = matches.get(hit.id) ?? {};
      matches.set(hit.id, {
        score: score + hit.score,
        found: found + 1,
        terms: new Set([...terms, ...hit.terms]),
      });
    }
    return matches;
  }

  /**
   * @param {string[][]} wordings The query as typed comes first.
   * @param {Hits} hits
   * @returns {number[]} A score for each card.
   */
  function scoresFor(wordings, hits) {
    const scores = cards.map(() => 0);
    for (const [nth, phrasing] of wordings.entries()) {
      const words = withoutFiller(phrasing);
      for (const [id, { score, found, terms }] of match(words, hits)) {
        const isNamed = names[id].some((name) =>
          withoutFiller(name).every((word) => formsOf(word).some((form) => terms.has(form)))
        );
        const weight = TYPE_WEIGHTS[cards[id].type] * (nth ? SYNONYM_WEIGHT : 1) *
          (isNamed ? WHOLE_NAME_WEIGHT : 1);
        scores[id] = Math.max(scores[id], score * weight * (found / words.length) ** 3);
      }
    }
    return scores;
  }

  /**
   * @param {string} query
   * @param {string} nearSystem The system being read, which wins a close call.
   * @returns {Card[]}
   */
  return (query, nearSystem = "") => {
    const [folded, words] = [fold(query), wordsOf(query)];
    const wordings = phrasings(words, synonymGroups);
    const rewordings = wordings.slice(1).map((wording) => wording.join(""));
    const hits = new Map([...new Set(wordings.flatMap(withoutFiller))].map((word) => [word, lookUp(word)]));
    const scores = scoresFor(wordings, hits);
    /** @param {number} id */
    const termsIn = (id) =>
      [...hits.values()].map((found) => new Set(found.find((hit) => hit.id === id)?.terms));
    return cards
      .map((card, id) => {
        const isSynonym = card.type === "entry" && rewordings.includes(names[id][0].join(""));
        const exact = exactness(card, names[id], folded, words.join("")) || Number(isSynonym) / 2;
        const nearness = card.id.startsWith(`${nearSystem}/`) ? NEAR_SYSTEM_WEIGHT : 1;
        return { card, id, exact, score: nearness * (exact ? 1 : scores[id]) };
      })
      .filter(({ exact, score }) => exact || score)
      .sort((a, b) => b.exact - a.exact || b.score - a.score)
      .map(({ card, id }, nth) => nth < MOST_PLACED ? atSection(card, termsIn(id)) : card);
  };
}

/**
 * 0 unless the query is one of the card's names. An entry beats the rest, and a name beats an alias.
 * @param {Card} card
 * @param {string[][]} names
 * @param {string} folded Keeps the signs that tell "Armor +1" from "Armor -1".
 * @param {string} joined Has no spaces or hyphens.
 */
function exactness(card, names, folded, joined) {
  const position = names.findIndex((name) => name.join("") === joined);
  const isLetterPerfect = position === 0 && fold(card.name) === folded;
  if (position < 0 || (!joined && !isLetterPerfect)) return 0;
  return (card.type === "entry" ? 4 : 1) + Number(position === 0) + Number(isLetterPerfect);
}

/**
 * The words as typed, and then with each synonym in turn.
 * @param {string[]} words
 * @param {string[][]} groups
 */
function phrasings(words, groups) {
  const typed = ` ${words.join(" ")} `;
  const reworded = groups.flatMap((group) =>
    group.filter((phrase) => typed.includes(` ${phrase} `))
      .flatMap((phrase) => group.map((other) => typed.replace(` ${phrase} `, ` ${other} `)))
  );
  return [...new Set([typed, ...reworded])].map((phrasing) => phrasing.split(" ").filter(Boolean));
}

/**
 * Each hyphenated word of a name, written as one.
 * @param {string} name
 */
function compoundsIn(name) {
  return name.split(" ").filter((word) => word.includes("-")).map((word) => word.replaceAll("-", ""));
}

/** @param {string[]} words */
function withoutFiller(words) {
  const telling = words.filter((word) => !FILLER.has(word));
  return telling.length ? telling : words;
}
