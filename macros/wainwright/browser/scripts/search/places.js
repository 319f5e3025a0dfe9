/** Cuts the book into the places that a search can lead to. */

import { sectionAnchor } from "./anchors.js";
import { rollLines, textLines } from "./lines.js";

/** @import {Card, Deck, Pages} from "./deck.js" */
/** @import {Line} from "./lines.js" */

/**
 * @typedef {object} Place
 * @property {"entry" | "section" | "ruling" | "tool" | "table" | "page" | "aside" | "PDF"} type
 * @property {Card} card What its result shows. A page's is made for the purpose.
 * @property {string} system The id of its system, if it has one.
 * @property {string[]} names
 * @property {string} setting The name of what it is in, and its kind.
 * @property {Line[]} lines
 * @property {string[]} echoes What other text says of it. This is searched, and never shown.
 * @property {Place} [parent] The entry of a section or a ruling.
 */

/**
 * @param {Deck} deck
 * @param {Pages} pages
 * @returns {Place[]}
 */
export function placesIn(deck, { passages, systems, excluded }) {
  const cards = deck.cards.filter((card) => !excluded.includes(card.url.split("#")[0]));
  const byAnchor = new Map(cards.map((card) => [anchorOf(card.id), cardPlace(card)]));
  const places = [...byAnchor.values()];
  for (const parent of [...places]) {
    places.push(...sectionPlaces(parent));
    for (const ruling of parent.card.rulings?.flatMap((id) => byAnchor.get(anchorOf(id)) ?? []) ?? []) {
      Object.assign(ruling, { parent, setting: "ruling" });
    }
  }
  for (
    const { kind, name = "", url, page = "", system = "", card, is_aside, heads, heading, ...rest }
      of passages
  ) {
    const lines = (rest.lines ?? []).map((line) => ({
      ...line,
      heads: kind === "table" ? heads ?? [] : undefined,
    }));
    const owner = byAnchor.get(card ?? "");
    if (owner && kind === "labels") owner.echoes.push(...lines.flatMap((line) => line.cells));
    else if (owner) {
      owner.lines = owner.lines.concat(lines);
      if (name !== owner.card.name) owner.setting += ` ${kind === "table" ? kind : ""} ${name}`;
    } else if (!card) {
      const where = [kind !== "page" && kind, page !== name && page].filter(Boolean).join(" · ") || kind;
      places.push({
        type: is_aside ? "aside" : kind === "table" || kind === "PDF" ? kind : "page",
        card: { type: "page", id: url, name, url, kind: where, system: systems[system]?.[0] },
        system,
        names: kind === "PDF" ? [name, kind] : heading ? [name, `${heading} ${kind}`] : [name],
        setting: `${kind} ${page} ${kind === "PDF" ? "print" : ""}`,
        lines,
        echoes: lines.length ? [] : heads ?? [],
      });
      for (const { cells, links = [], heads = [] } of is_aside ? [] : lines) {
        for (const id of links.length < 3 ? links : []) {
          byAnchor.get(anchorOf(id))?.echoes.push(...heads, ...cells);
        }
      }
    }
  }
  return places;
}

const anchorOf = (/** @type {string} */ id) => id.replace("/", "--");

/**
 * @param {Card} card
 * @returns {Place}
 */
function cardPlace(card) {
  return {
    type: card.type,
    card,
    system: card.type === "tool" ? card.id.split("--")[1] : card.id.split("/")[0],
    names: [card.name, ...card.aliases ?? []],
    setting: `${card.kind} ${card.table ? "table roll" : ""}`,
    lines: [...textLines(card).slice(0, card.sections?.[0][2]), ...rollLines(card)],
    echoes: [],
  };
}

/**
 * @param {Place} parent
 * @returns {Place[]}
 */
function sectionPlaces(parent) {
  const { type, id, name, url, system, kind, ours, sections = [] } = parent.card;
  const lines = sections.length ? textLines(parent.card) : [];
  return sections.map(([heading, slug, start], nth) => ({
    type: "section",
    card: {
      ...{ type, id, system, kind, ours },
      name: `${name} › ${heading}`,
      url: `${url.split("#")[0]}#${sectionAnchor(parent.card, slug)}`,
    },
    system: parent.system,
    names: [heading],
    setting: "",
    lines: lines.slice(start + 1, sections[nth + 1]?.[2]),
    echoes: [],
    parent,
  }));
}
