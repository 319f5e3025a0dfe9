/** Rolls on a table, marks the row, and goes on to each table that the row links to. */

import { all, element, fill } from "../common/dom.js";
import { addressOf } from "../common/site.js";
import { roll } from "./dice.js";

/** @typedef {import("../search/records.js").Book} Deck */

const MOST_ROLLS = 20;

/**
 * @param {HTMLElement} box Holds the table, its button and its result.
 * @param {() => Promise<Deck>} loadDeck
 */
export async function rollTable(box, loadDeck) {
  const { roll: dice = "", highest = "", table: id = "", fromZero } = box.dataset;
  const { nth, said } = rollRow(dice, highest.split(" ").map(Number), fromZero !== undefined);
  const row = mark(box, nth);
  const cells = all(":scope > :not(:first-child, .screen-only, :empty)", row);
  const line = resultLine(said, ...cells.flatMap((cell, at) => [at > 0 && " | ", ...copyOf(cell)]));
  const [result] = all(".roll-result", box);
  fill(result, line);
  const links = all("a[data-ref]", row).map((link) => link.dataset.ref ?? "");
  if (!links.length) return;
  const deck = await loadDeck();
  if (line.isConnected) result.append(...follow(links, [id], deck, { left: MOST_ROLLS }));
}

/**
 * @param {string[]} links
 * @param {string[]} path The tables that led here. None is rolled again, so every chain ends.
 * @param {Deck} deck
 * @param {{ left: number }} rolls
 * @returns {Generator<HTMLElement>}
 */
function* follow(links, path, deck, rolls) {
  for (const card of links.map((id) => deck.byId.get(id))) {
    if (!card?.table) continue;
    const link = element("a", { href: addressOf(card.url) }, card.name);
    if (path.includes(card.id) || rolls.left-- <= 0) {
      yield element("p", {}, "→ Roll on ", link, " yourself, to go on.");
      continue;
    }
    const { dice, rows, fromZero } = card.table;
    const { nth, said } = rollRow(dice, rows.map(([highest]) => highest), fromZero);
    const [, , text, ...onward] = rows[nth];
    for (const box of all(".roll").filter((box) => box.dataset.table === card.id)) {
      mark(box, nth);
      fill(all(".roll-result", box)[0]);
    }
    const line = resultLine(said, text);
    line.prepend("→ ", link, ", ");
    yield line;
    yield* follow(onward, [...path, card.id], deck, rolls);
  }
}

/**
 * A roll above the last row is rolled again.
 * @param {string} dice
 * @param {number[]} highests Of each row.
 * @param {boolean} isFromZero
 */
function rollRow(dice, highests, isFromZero) {
  for (;;) {
    const { total: rolled, working } = roll(dice);
    const total = isFromZero ? rolled % 100 : rolled;
    const nth = highests.findIndex((highest) => total <= highest);
    if (nth >= 0) return { nth, said: `rolled ${total}${working === `[${rolled}]` ? "" : ` (${working})`}` };
  }
}

/**
 * @param {HTMLElement} box
 * @param {number} nth
 */
function mark(box, nth) {
  const rows = all("tbody tr", box);
  for (const row of rows) row.removeAttribute("aria-current");
  rows[nth].setAttribute("aria-current", "true");
  return rows[nth];
}

/**
 * @param {string} said
 * @param {import("../common/dom.js").Child[]} parts
 */
function resultLine(said, ...parts) {
  return element("p", {}, `${said}: `, element("strong", {}, ...parts));
}

/** @param {HTMLElement} cell */
function copyOf(cell) {
  return [...cell.cloneNode(true).childNodes];
}
