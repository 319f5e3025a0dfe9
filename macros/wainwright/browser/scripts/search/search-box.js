/** The search box in the header, and its list of results. */

import { all, fill } from "../common/dom.js";
import { decoded, ROOT } from "../common/site.js";
import { cardLink, failureParts } from "./card-view.js";
import { loadSearch } from "./deck.js";

const MOST_RESULTS = 20;

export function startSearchBox() {
  const [form] = all("[data-search]");
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const [status, list] = all("[role=status], [role=listbox]", form);
  /** @type {HTMLAnchorElement[]} */
  let results = [];
  let chosen = 0;

  async function update() {
    form.classList.add("is-open");
    if (input.value.trim() && !results.length) fill(status, "Searching…");
    try {
      const { deck, search } = await loadSearch();
      const query = input.value.trim();
      const thisSystem = decoded(location.pathname.slice(ROOT.pathname.length)).split("/")[0];
      const cards = query ? search(query, thisSystem).slice(0, MOST_RESULTS) : [];
      results = cards.map((card, nth) => cardLink(card, deck, nth === 0));
      fill(status, query && (cards.length ? `Results: ${cards.length}` : `Nothing matches “${query}”.`));
    } catch (error) {
      results = [];
      fill(status, ...failureParts(error));
    }
    results.forEach((link, nth) =>
      Object.assign(link, { id: `search-result-${nth}`, role: "option", tabIndex: -1 })
    );
    fill(list, ...results);
    status.classList.toggle("visually-hidden", results.length > 0);
    choose(0);
  }

  /** @param {number} nth */
  function choose(nth) {
    chosen = nth;
    list.hidden = !results.length || !form.classList.contains("is-open");
    input.ariaExpanded = String(!list.hidden);
    results.forEach((link, other) => link.ariaSelected = String(other === nth));
    if (list.hidden) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", results[nth].id);
    results[nth].scrollIntoView({ block: "nearest" });
  }

  function close() {
    if (!form.classList.contains("is-open")) return;
    form.classList.remove("is-open");
    input.blur();
    choose(0);
  }

  input.addEventListener("focus", () => {
    input.select();
    update();
  });
  input.addEventListener("input", update);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !results.length || event.isComposing) return;
    event.preventDefault();
    choose((chosen + step + results.length) % results.length);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A quick reader presses Enter before the index has arrived.
    if (!results.length) await update();
    results[chosen]?.click();
  });
  form.addEventListener("reset", close);
  list.addEventListener("click", close);
  // Not on blur: a phone's reader puts the keyboard away to see more results.
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(form) || close());
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    const isTyping = event.target instanceof Element && event.target.matches(":read-write, select");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
  });
}
