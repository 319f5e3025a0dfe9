/** Sends a result to the section of its entry that the query is about. */

import { sectionAnchor } from "./anchors.js";
import { formsOf, wordsOf } from "./words.js";

/** @typedef {import("./deck.js").Card} Card */

/**
 * @param {Card} card
 * @param {Set<string>[]} found For each word of the query, the words of the card that it matched.
 * @returns {Card} The card itself, if the query is about the entry as a whole.
 */
export function atSection(card, found) {
  if (!card.sections) return card;
  const lines = (card.text ?? "").split("\n");
  const names = [card.name, ...card.aliases ?? []].join(" ");
  const sought = found.filter((terms) => !count([terms], names));
  const opening = [card.summary, card.kind, card.system, card.figures, lines.slice(0, card.sections[0][2])];
  let [best, most] = [card, count(sought, opening.join(" "))];
  for (const [nth, [name, slug, start]] of card.sections.entries()) {
    const text = lines.slice(start + 1, card.sections[nth + 1]?.[2]).join(" ");
    // Of two headings that match, the one with fewer other words is meant.
    const score = count(sought, `${name} ${text}`) + count(sought, name) / (wordsOf(name).length + 1);
    if (score <= most) continue;
    const url = `${card.url.split("#")[0]}#${sectionAnchor(card, slug)}`;
    [best, most] = [{ ...card, name: `${card.name} › ${name}`, url }, score];
  }
  return best;
}

/**
 * How many of the query's words the text has.
 * @param {Set<string>[]} found
 * @param {string} text
 */
function count(found, text) {
  const forms = wordsOf(text).flatMap(formsOf);
  return found.filter((terms) => forms.some((form) => terms.has(form))).length;
}
