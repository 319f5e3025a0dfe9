/** Each entry's buttons, which copy its permalink or its text. */

import { all, element } from "../common/dom.js";
import { permalink } from "../common/site.js";
import { toast } from "../common/toast.js";
import { cardText, failureParts } from "../finding/card-view.js";
import { loadDeck } from "../finding/deck.js";

export function startSharing() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("entry-actions"));
  for (const entry of all("[data-entry]")) {
    const id = entry.dataset.entry ?? "";
    const [head, heading] = all(".entry-head, [data-anchor]", entry);
    head.append(template.content.cloneNode(true));
    const [linkButton, textButton] = all("[data-copy]", head);
    linkButton.ariaLabel = `Copy link to ${heading.textContent}`;
    textButton.ariaLabel = `Copy text of ${heading.textContent}`;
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

/**
 * @param {string} text
 * @param {string} done
 */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    const field = element("textarea", { readonly: true, rows: "3" }, text);
    toast(element("label", {}, "Copy this:", field));
    field.focus();
    field.select();
  }
}
