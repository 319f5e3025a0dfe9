/** Each entry's buttons, which copy its permalink or its text. */

import { copy } from "../common/clipboard.js";
import { all } from "../common/dom.js";
import { permalink } from "../common/site.js";
import { toast } from "../common/toast.js";
import { cardText, failureParts } from "../search/card-view.js";
import { loadDeck } from "../search/deck.js";

export function startSharing() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("entry-actions"));
  for (const entry of all("[data-entry]")) {
    const id = entry.dataset.entry ?? "";
    // A book's own template may have neither.
    const [head = entry] = all(".entry-head", entry);
    const name = all("[data-anchor]", entry)[0]?.textContent ?? id;
    head.append(template.content.cloneNode(true));
    const [linkButton, textButton] = all("[data-copy]", head);
    linkButton.ariaLabel = `Copy link to ${name}`;
    textButton.ariaLabel = `Copy text of ${name}`;
    linkButton.addEventListener("click", () => copy(permalink(id), "Link copied"));
    textButton.addEventListener("click", () => copyRule(id).catch((error) => toast(...failureParts(error))));
  }
}

/** @param {string} id */
async function copyRule(id) {
  const deck = await loadDeck();
  const card = deck.byId.get(id);
  if (card) await copy(cardText(card, deck), "Text copied");
}
