/** Cuts the book into the places that a search can lead to. */

import { sectionAnchor } from "./anchors.js";
import { rollLines, textLines } from "./lines.js";

/** @import {Card, Deck, Pages, Passage} from "./deck.js" */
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

/** A line with more links than this is a list of rules, and retells none. */
const MOST_RETOLD = 2;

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
  for (const passage of passages) {
    const owner = byAnchor.get(passage.card ?? "");
    if (owner) addTo(owner, passage);
    if (passage.card) continue;
    const place = passagePlace(passage, systems);
    places.push(place);
    for (const { cells, links = [], heads = [] } of passage.is_aside ? [] : place.lines) {
      if (links.length > MOST_RETOLD) continue;
      for (const id of links) byAnchor.get(anchorOf(id))?.echoes.push(...heads, ...cells);
    }
  }
  return places;
}

/**
 * @param {Place} owner
 * @param {Passage} passage
 */
function addTo(owner, passage) {
  const { kind, name = "" } = passage;
  if (kind === "labels") return owner.echoes.push(...linesOf(passage).flatMap((line) => line.cells));
  owner.lines = owner.lines.concat(linesOf(passage));
  if (name !== owner.card.name) owner.setting += ` ${kind === "table" ? kind : ""} ${name}`;
}

/**
 * @param {Passage} passage
 * @param {Pages["systems"]} systems
 * @returns {Place}
 */
function passagePlace(passage, systems) {
  const { kind, name = "", url, page = "", system = "", heading, heads = [] } = passage;
  const where = [kind !== "page" && kind, page !== name && page].filter(Boolean).join(" · ") || kind;
  return {
    type: passage.is_aside ? "aside" : kind === "table" || kind === "PDF" ? kind : "page",
    card: { type: "page", id: url, name, url, kind: where, system: systems[system]?.[0] },
    system,
    names: kind === "PDF" ? [name, kind] : heading ? [name, `${heading} ${kind}`] : [name],
    setting: `${kind} ${page} ${kind === "PDF" ? "print" : ""}`,
    lines: linesOf(passage),
    echoes: passage.lines ? [] : heads,
  };
}

/** @returns {Line[]} */
function linesOf(/** @type {Passage} */ { kind, lines = [], heads = [] }) {
  return kind === "table" ? lines.map((line) => ({ ...line, heads })) : lines;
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
