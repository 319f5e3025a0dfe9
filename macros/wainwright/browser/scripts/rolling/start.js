/** Prepares a page's roll tables. */

import { all } from "../common/dom.js";

export function startRolling() {
  for (const table of all("table[data-roll]")) table.classList.add("can-roll");
}
