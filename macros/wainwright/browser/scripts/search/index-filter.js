/** Filters the A to Z page. The filter lives in the address, so it can be sent and survives Back. */

import { copy } from "../common/clipboard.js";
import { all, button, fill } from "../common/dom.js";
import { once, publicPageAddress } from "../common/site.js";
import { tr, trn } from "../common/words.js";
import { failureParts } from "./record-view.js";
import { loadFilter } from "./loading.js";

export function startIndexFilter() {
  const [index] = all("[data-index]");
  const form = index?.querySelector("form");
  if (!form) return;
  const fields = /** @type {HTMLInputElement[]} */ (all("[name]", form));
  const [rows, [status]] = [all("li", index), all("[role=status]", index)];
  const prepare = once(async () => {
    const texts = rows.map((row) => row.textContent ?? "");
    return (await loadFilter())([{ texts }], JSON.parse(form.dataset.synonyms ?? ""));
  });
  const copyLink = button(tr("Copy link"), () => copy(publicPageAddress(), tr("Link copied")), {
    class: "list-action",
  });
  form.append(copyLink);

  async function filter() {
    const values = () => Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const matcher = values().q
      ? await prepare().catch((error) => fill(status, ...failureParts(error)))
      : null;
    if (matcher === undefined) return;
    const { q, system, kind } = values();
    const found = matcher?.(q);
    copyLink.hidden = !(q || system || kind);
    for (const [nth, row] of rows.entries()) {
      row.hidden = Boolean(system && system !== row.dataset.system || kind && kind !== row.dataset.kind) ||
        found?.rows.has(nth) === false;
    }
    const letters = all("nav a", index);
    for (const [nth, section] of all("section", index).entries()) {
      section.hidden = letters[nth].hidden = !section.querySelector("li:not([hidden])");
    }
    fill(
      status,
      trn("{shown} of {count} entry", "{shown} of {count} entries", rows.length, {
        shown: rows.filter((row) => !row.hidden).length,
      }),
      ...found?.notes.map((note) => ` · ${note}`) ?? [],
    );
  }

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    for (const field of fields) {
      field.value = asked.get(field.name) ?? "";
      // A list given a value that it lacks shows a blank, where "All" is the truth.
      field.value ||= "";
    }
    filter();
  }

  readAddress();
  addEventListener("popstate", () => index.isConnected && readAddress());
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
