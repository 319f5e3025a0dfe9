/** Filters the A to Z page. The filter lives in the address, so it can be sent and survives Back. */

import { all, fill } from "../common/dom.js";
import { once } from "../common/site.js";
import { failureParts } from "./record-view.js";
import { loadEngine } from "./loading.js";

export function startIndexFilter() {
  const [index] = all("[data-index]");
  const form = index?.querySelector("form");
  if (!form) return;
  const fields = /** @type {HTMLInputElement[]} */ (all("[name]", form));
  const [rows, [status]] = [all("li", index), all("[role=status]", index)];
  const loadFilter = once(async () => {
    const texts = rows.map((row) => row.textContent ?? "");
    return (await loadEngine()).createFilter(texts, JSON.parse(form.dataset.synonyms ?? ""));
  });

  async function filter() {
    const values = () => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const matcher = values().q
      ? await loadFilter().catch((error) => fill(status, ...failureParts(error)))
      : null;
    if (matcher === undefined) return;
    const { q, system, kind } = values();
    const matches = matcher?.(q);
    for (const [nth, row] of rows.entries()) {
      row.hidden = Boolean(system && system !== row.dataset.system || kind && kind !== row.dataset.kind) ||
        matches?.[nth] === false;
    }
    const letters = all("nav a", index);
    for (const [nth, section] of all("section", index).entries()) {
      section.hidden = letters[nth].hidden = !section.querySelector("li:not([hidden])");
    }
    fill(status, `${rows.filter((row) => !row.hidden).length} of ${rows.length} entries`);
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
    history.replaceState(history.state, "", url);
  });
}
