/** The anchor of a section, as `site/views/prose.py` writes it. */

/**
 * @param {import("./deck.js").Card} card
 * @param {string} slug
 */
export function sectionAnchor(card, slug) {
  return `${card.id.replace("/", "--")}---${slug}`;
}
