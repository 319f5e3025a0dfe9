/** Cuts the book into documents. Each is one thing that a search can lead to. */

import { tr } from "../common/words.js";
import { anchorOf, linesOf, sectionAnchor } from "./records.js";

/** @import {BookRecord, Line} from "./records.js" */
/**
 * @typedef {object} PagePart `search/pages.py` describes its fields.
 * @property {"page" | "table" | "labels" | "PDF"} kind
 * @property {string} [name]
 * @property {string} [url]
 * @property {string} [page]
 * @property {string} [system]
 * @property {boolean} [is_aside]
 * @property {string} [record]
 * @property {string} [heading]
 * @property {string[]} [heads]
 * @property {Line[]} [lines]
 */
/**
 * @typedef {object} IndexFile What search needs besides the records.
 * @property {Record<string, [short: string, full: string]>} systems
 * @property {string[][]} synonyms
 * @property {string[]} thesaurus The lines of `search/thesaurus.txt`.
 * @property {[key: string, label: string][]} fields
 * @property {string[]} excluded The pages that are kept out of search.
 * @property {PagePart[]} parts
 */
/**
 * @typedef {object} Doc
 * @property {"entry" | "section" | "ruling" | "tool" | "table" | "page" | "aside" | "PDF"} type
 * @property {BookRecord} record What its result shows.
 * @property {string} system The id of its system, if it has one.
 * @property {string[]} names
 * @property {string} context Its kind, and the name of what it is in.
 * @property {Line[]} lines
 * @property {string[]} hiddenText It is searched but never shown: labels, and the lines that link here.
 * @property {Doc} [parent] The entry of a section or a ruling.
 */

/** A line with more links than this is a list of rules, and describes none of them. */
const MOST_LINKS = 2;

/**
 * @param {BookRecord[]} records
 * @param {IndexFile} index
 * @returns {Doc[]}
 */
export function documentsOf(records, { parts, systems, excluded }) {
  const searched = records.filter(({ url }) => !excluded.includes(url.split("#")[0]));
  const byAnchor = new Map(searched.map((record) => [anchorOf(record.id), recordDocument(record)]));
  const docs = [...byAnchor.values()];
  for (const parent of [...docs]) {
    docs.push(...sectionDocuments(parent));
    for (const ruling of parent.record.rulings?.flatMap((id) => byAnchor.get(anchorOf(id)) ?? []) ?? []) {
      Object.assign(ruling, { parent, context: "ruling" });
    }
  }
  for (const part of parts) {
    const owner = byAnchor.get(part.record ?? "");
    if (owner) addTo(owner, part);
    if (part.record) continue;
    const doc = pageDocument(part, systems);
    docs.push(doc);
    for (const { cells, links = [], heads = [] } of part.is_aside ? [] : doc.lines) {
      if (links.length > MOST_LINKS) continue;
      for (const id of links) byAnchor.get(anchorOf(id))?.hiddenText.push(...heads, ...cells);
    }
  }
  return docs;
}

/** @returns {Doc} */
function recordDocument(/** @type {BookRecord} */ record) {
  const { type, id, name, aliases = [], kind, text = [], rolls } = record;
  return {
    type,
    record,
    system: type === "tool" ? id.split("--")[1] : id.split("/")[0],
    names: [name, ...aliases],
    context: `${kind} ${rolls ? "table roll" : ""}`,
    lines: linesOf(rolls ? [...text, rolls] : text),
    hiddenText: [record.stat_words ?? ""],
  };
}

/** @returns {Doc[]} */
function sectionDocuments(/** @type {Doc} */ parent) {
  const { type, id, name, url, system, kind, ours, sections = [] } = parent.record;
  return sections.map(([heading, slug, text]) => ({
    type: "section",
    record: {
      ...{ type, id, system, kind, ours },
      name: `${name} › ${heading}`,
      url: `${url.split("#")[0]}#${sectionAnchor(parent.record, slug)}`,
    },
    system: parent.system,
    names: [heading],
    context: "",
    lines: linesOf(text),
    hiddenText: [],
    parent,
  }));
}

/**
 * @param {PagePart} part
 * @param {IndexFile["systems"]} systems
 * @returns {Doc}
 */
function pageDocument(part, systems) {
  const { kind, name = "", url = "", page = "", system = "", heading, heads = [] } = part;
  const what = kind === "page" ? tr("page") : kind === "table" ? tr("table") : kind;
  const where = [kind !== "page" && what, page !== name && page].filter(Boolean).join(" · ") || what;
  return {
    type: part.is_aside ? "aside" : kind === "table" || kind === "PDF" ? kind : "page",
    record: { type: "page", id: url, name, url, kind: where, system: systems[system]?.[0] },
    system,
    names: kind === "PDF" ? [name, kind] : heading ? [name, `${heading} ${what}`] : [name],
    context: `${what} ${page} ${kind === "PDF" ? tr("Print") : ""}`,
    lines: linesIn(part),
    hiddenText: part.lines ? [] : heads,
  };
}

function addTo(/** @type {Doc} */ owner, /** @type {PagePart} */ part) {
  if (part.kind === "labels") return owner.hiddenText.push(...linesIn(part).flatMap(({ cells }) => cells));
  owner.lines = owner.lines.concat(linesIn(part));
  if (part.name !== owner.record.name) owner.context += ` ${tr("table")} ${part.name ?? ""}`;
}

/** @returns {Line[]} */
function linesIn(/** @type {PagePart} */ { kind, lines = [], heads = [] }) {
  return kind === "table" ? lines.map((line) => ({ ...line, heads })) : lines;
}
