/** Makes the dice in a text into buttons, and leaves its words as they are. */

import { element } from "../common/dom.js";
import { diceIn } from "./notation.js";

const INLINE = "span, strong, em, b, i, mark, small";
const LEFT_ALONE = "a, button, code, pre, kbd, h1, h2, h3, h4, h5, h6, input, label, select, textarea, " +
  "summary, svg, script, style, form, [data-tool], [data-dice], .roll thead, .roll-result, .record-head";
/** The dice of one of these share a tab stop. */
export const GROUP = "details, .tabbed-block, .entry, article";

/** @param {Element} root */
export function markDice(root) {
  /** @type {{ node: Text, at: number }[]} A figure has its own element, so one roll may lie in several nodes. */
  const parts = [];
  let text = "";
  (function read(/** @type {Element} */ parent) {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Text) {
        parts.push({ node, at: text.length });
        text += node.data;
      } else if (node instanceof Element && !node.matches(".house-mark")) {
        const isLeft = node.matches(LEFT_ALONE), edge = isLeft || !node.matches(INLINE) ? "\0" : "";
        text += edge;
        if (!isLeft) read(node);
        text += edge;
      }
    }
  })(root);

  /** @type {Map<Element | null, HTMLElement>} */
  const firsts = new Map();
  let nth = parts.length - 1;
  // From the end, so that splitting a node moves no roll that is still to come.
  for (const { start, end, notation, isPart } of diceIn(text).reverse()) {
    for (;; nth--) {
      const { node, at } = parts[nth];
      if (at >= end) continue;
      if (end - at < node.length) node.splitText(end - at);
      const words = start > at ? node.splitText(start - at) : node;
      const mark = element("span", { "data-dice": notation, "data-part": isPart });
      words.replaceWith(mark);
      mark.append(words);
      if (at > start) continue;
      mark.setAttribute("role", "button");
      mark.setAttribute("aria-label", `Roll ${notation}`);
      mark.tabIndex = -1;
      firsts.set(mark.closest(GROUP), mark);
      break;
    }
  }
  for (const first of firsts.values()) first.tabIndex = 0;
}
