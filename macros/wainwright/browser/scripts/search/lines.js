/** A card's text as paragraphs and rows. */

/**
 * @typedef {object} Line
 * @property {string[]} cells A paragraph has one.
 * @property {string[]} [heads] Only a row has them. The rows of one table share the same list.
 * @property {string[]} [links] The ids that a page's line links to.
 * @property {boolean} [isStats] It is made of the card’s figures.
 */

/**
 * One for each line of the text, where the heads of a table are a line with no cells.
 * @param {import("./deck.js").Card} card
 * @returns {Line[]}
 */
export function textLines(card) {
  /** @type {Line[]} */
  const lines = card.text?.split("\n").map((text) => ({ cells: [text] })) ?? [];
  for (const [start, [heads, ...rows]] of card.grids ?? []) {
    lines.splice(start, rows.length + 1, { cells: [] }, ...rows.map((cells) => ({ cells, heads })));
  }
  return lines;
}

/**
 * @param {import("./deck.js").Card} card
 * @returns {Line[]}
 */
export function rollLines({ table }) {
  if (!table) return [];
  const heads = [table.dice, ...table.heads];
  return table.rows.map(([, label, text]) => {
    const cells = text.split(" | ");
    // A cell may have a | of its own, and then the row stays in one piece.
    return { cells: [label, ...cells.length > table.heads.length ? [text] : cells], heads };
  });
}

/** @param {string} text */
export function sentencesOf(text) {
  return text.match(/.+?(?:[.!?]†?\s+(?=\p{Lu})|[。！？]|$)/gu) ?? [];
}
