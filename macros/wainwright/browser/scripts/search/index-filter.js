/** Filters the A to Z page. The filter lives in the address, so it can be sent and survives Back. */

import { all, fill } from "../common/dom.js";
import { wordsOf } from "./words.js";

export function startIndexFilter() {
  const [index] = all("[data-index]");
  const form = index?.querySelector("form");
  if (!form) return;
  const fields = /** @type {HTMLInputElement[]} */ (all("[name]", form));
  const rows = all("li", index).map((row) => ({ row, words: wordsOf(row.textContent ?? "") }));

  function filter() {
    const { q, system, kind } = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const typed = wordsOf(q);
    for (const { row, words } of rows) {
      row.hidden = Boolean(system && system !== row.dataset.system || kind && kind !== row.dataset.kind) ||
        !typed.every((start) => words.some((word) => word.startsWith(start)));
    }
    const letters = all("nav a", index);
    for (const [nth, section] of all("section", index).entries()) {
      section.hidden = letters[nth].hidden = !section.querySelector("li:not([hidden])");
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    fill(all("[role=status]", index)[0], `${shown} of ${rows.length} entries`);
  }

  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = asked.get(field.name) ?? "";
    // A list given a value that it lacks shows a blank, where "All" is the truth.
    field.value ||= "";
  }
  filter();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    filter();
    const url = new URL(location.href);
    for (const { name, value } of fields) {
      value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
    }
    url.hash = "";
    history.replaceState(null, "", url);
  });
}
