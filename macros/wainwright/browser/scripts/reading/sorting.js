/** Sorts a table by the column whose heading is pressed: up, down, then as the book has it. */

import { all, element, fill } from "../common/dom.js";

const ORDERS = [null, "ascending", "descending"];

export function startSorting() {
  for (const table of all("table[data-sortable]")) {
    const [body] = all("tbody", table);
    const rows = all("tr", body);
    const headings = all("thead th", table);
    for (const [column, heading] of headings.entries()) {
      const button = element("button", { type: "button", class: "sort-button" }, ...heading.childNodes);
      fill(heading, button);
      button.addEventListener("click", () => {
        const order = ORDERS[(ORDERS.indexOf(heading.ariaSort) + 1) % ORDERS.length];
        for (const other of headings) other.ariaSort = other === heading ? order : null;
        const sign = order === "descending" ? -1 : 1;
        fill(
          body,
          ...order ? rows.toSorted((a, b) => compare(keyOf(a, column), keyOf(b, column), sign)) : rows,
        );
      });
    }
  }
}

/**
 * @param {HTMLElement} row
 * @param {number} column
 * @returns {number | string | null} Null for an empty cell.
 */
function keyOf(row, column) {
  const cell = row.children[column];
  const number = cell.getAttribute("data-sort");
  return number ? Number(number) : cell.textContent?.trim().replace(/^—$/, "") || null;
}

/**
 * Empty cells go last either way.
 * @param {number | string | null} a
 * @param {number | string | null} b
 * @param {number} sign
 */
function compare(a, b, sign) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  if (typeof a === "number" && typeof b === "number") return sign * (a - b);
  return sign * String(a).localeCompare(String(b), undefined, { numeric: true });
}
