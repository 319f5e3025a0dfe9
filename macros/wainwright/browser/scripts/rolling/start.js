/** Rolls a page's dice and tables at a tap or a key. What does the rolling loads on first use. */

import { all, element } from "../common/dom.js";
import { loadScript, once } from "../common/site.js";
import { toast } from "../common/toast.js";
import { failureParts } from "../search/record-view.js";
import { loadBook } from "../search/loading.js";
import { GROUP, markDice } from "./marking.js";

const loadRolls = once(async () => /** @type {import("../rolls.js").Rolls} */ (await loadScript("rolls.js")));

export function startRolling() {
  for (const article of all("article.md-typeset")) markDice(article);
  // A listener is added only once, however often the page's content is swapped.
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("keyup", explainKeys);
}

/** @param {Event} event */
async function onClick({ target }) {
  if (!(target instanceof HTMLElement)) return;
  const { dice, part } = target.dataset;
  const table = target.matches(".roll-bar button") && target.closest(".roll");
  try {
    if (dice) toast(element("span", {}, (await loadRolls()).rollInText(dice, part !== undefined)));
    else if (table instanceof HTMLElement) await (await loadRolls()).rollTable(table, loadBook);
  } catch (error) {
    toast(...failureParts(error));
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  if (!isDice(target) || event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (step) {
    const group = target.closest(GROUP);
    const dice = all("[data-dice][role]", group ?? document)
      .filter((other) => other.closest(GROUP) === group && other.offsetParent);
    // Dice in a shut fold take no focus, so the next is tried.
    for (let nth = dice.indexOf(target) + step; dice[nth] && document.activeElement === target; nth += step) {
      dice[nth].focus();
    }
  } else if (key === "Enter" || key === " ") target.click();
  else return;
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
function explainKeys({ target, key }) {
  if (key === "Tab" && isDice(target)) toast("Enter rolls. The left and right arrows reach other dice.");
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLElement}
 */
function isDice(target) {
  return target instanceof HTMLElement && "dice" in target.dataset;
}
