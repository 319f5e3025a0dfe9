/** A record is an entry, ruling or tool as plain text. `search/records.py` describes its fields. */

/** @typedef {{ heads: string[], rows: string[][] }} TextTable */
/** @typedef {(string | TextTable)[]} Text Paragraphs and tables. */
/**
 * @typedef {object} BookRecord
 * @property {"entry" | "ruling" | "tool" | "page"} type Search makes a record for each part of a page.
 * @property {string} id
 * @property {string} name
 * @property {string} url
 * @property {string} kind
 * @property {string} [system]
 * @property {string} [summary]
 * @property {Text} [text]
 * @property {[name: string, slug: string, text: Text][]} [sections]
 * @property {TextTable} [rolls]
 * @property {string} [ours]
 * @property {string[]} [aliases]
 * @property {string[]} [formerly]
 * @property {[label: string, value: string][]} [figures]
 * @property {boolean} [stat_block]
 * @property {string} [stat_words]
 * @property {string[]} [rulings]
 * @property {string[]} [cited]
 * @property {import("../rolling/marking.js").MarkedText[]} [dice]
 */
/** @typedef {{ houseNote: string, records: BookRecord[] }} RecordsFile */
/** @typedef {RecordsFile & { byId: Map<string, BookRecord> }} Book A former id finds a record too. */
/**
 * @typedef {object} Line A paragraph, or a row of a table.
 * @property {string[]} cells A paragraph has one.
 * @property {string[]} [heads] Only a row has them. The rows of one table share the same list.
 * @property {string[]} [links] The ids that a page's line links to.
 * @property {boolean} [isStats] It is made of the record's figures.
 */

/**
 * @param {BookRecord} record
 * @returns {Text} With its sections, each after its name, and then its roll table.
 */
export function wholeText({ text = [], sections = [], rolls }) {
  return [...text, ...sections.flatMap(([name, , parts]) => [name, ...parts]), ...rolls ? [rolls] : []];
}

/** @returns {Line[]} */
export function linesOf(/** @type {Text} */ text) {
  return text.flatMap((part) =>
    typeof part === "string" ? { cells: [part] } : part.rows.map((cells) => ({ cells, heads: part.heads }))
  );
}

/** @param {string} text */
export function sentencesOf(text) {
  return text.match(/.+?(?:[.!?]†?\s+(?=\p{Lu})|[。！？]|$)/gu) ?? [];
}

/** The anchor of a section, as `site/views/prose.py` writes it. */
export function sectionAnchor(/** @type {BookRecord} */ record, /** @type {string} */ slug) {
  return `${anchorOf(record.id)}---${slug}`;
}

export const anchorOf = (/** @type {string} */ id) => id.replace("/", "--");
