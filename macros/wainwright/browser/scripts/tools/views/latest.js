/** The words in a tracker's bar. They end with the outcome, so it is their first sentences that make way. */

import { all, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";

const FEWEST_LINES = 3;
const MOST_LINES = 7;

export function latestView() {
  const node = element("p", { role: "status", tabindex: "0" });

  /** As much as fits below the sheet's buttons. A tap on the words, or the focus, shows the rest. */
  function fit() {
    const sentences = all("span", node);
    for (const sentence of sentences) sentence.classList.remove("is-cut");
    if (node.matches(":focus")) return;
    const groups = all(".sheet > .buttons", node.closest(".tool") ?? node);
    const lowest = Math.max(0, ...groups.map((group) => group.getBoundingClientRect().bottom));
    const bar = node.parentElement?.offsetHeight ?? 0;
    // It is measured as from the top of the page, where a game is played.
    const free = innerHeight - (lowest + scrollY) - (bar - node.offsetHeight);
    const line = parseFloat(getComputedStyle(node).lineHeight);
    const room = Math.min(Math.max(free, FEWEST_LINES * line), MOST_LINES * line);
    for (const sentence of sentences.slice(0, -1)) {
      if (node.scrollHeight <= room + 1) break;
      sentence.classList.add("is-cut");
    }
  }

  function show(/** @type {string} */ text) {
    const sentences = text.replace(/([.!?]†? )(?=\p{Lu})/gu, "$1\n").split("\n");
    const spans = sentences.map((sentence) => element("span", { "data-more": tr("More…") }, sentence));
    if (text !== node.textContent) fill(node, ...spans);
    fit();
  }

  for (const type of ["focus", "blur"]) node.addEventListener(type, fit);
  return { node, show };
}
