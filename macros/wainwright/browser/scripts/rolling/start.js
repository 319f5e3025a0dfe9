/** Rolls a page's dice and tables at a tap or a key. What does the rolling loads on first use. */

import { all, closest } from "../common/dom.js";
import { loadScript, once } from "../common/site.js";
import { recall } from "../common/tab-memory.js";
import { toast } from "../common/toast.js";
import { tr } from "../common/words.js";
import { failureParts } from "../search/record-view.js";
import { GROUP, MARK, markDice, TRAY_KEY } from "./marking.js";

const loadRolls = once(async () => /** @type {import("../rolls.js").Rolls} */ (await loadScript("rolls.js")));

export function startRolling() {
  for (const article of all("article.md-typeset")) markDice(article);
  if (recall(TRAY_KEY)?.isOpen) loadRolls().catch(() => {});
  // A listener is added only once, however often the page's content is swapped.
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("keyup", explainKeys);
}

/** @param {MouseEvent} event */
async function onClick(event) {
  let target = closest(event.target, `a, ${MARK}, .roll-bar button, .roll-again`);
  if (!target || target.matches("a")) return;
  if (event.detail && !target.matches(".roll-bar button")) target = nearestTo(event, target);
  try {
    await (await loadRolls()).onTap(target);
  } catch (error) {
    toast(...failureParts(error));
  }
}

/** A thumb's targets are taller than a line, so those of two lines overlap. The nearer one is meant. */
function nearestTo(/** @type {MouseEvent} */ { clientX, clientY }, /** @type {HTMLElement} */ hit) {
  const distance = (/** @type {Element} */ mark) =>
    Math.min(...[...mark.getClientRects()].map(({ top, bottom }) => Math.abs((top + bottom) / 2 - clientY)));
  const layer = hit.closest(".roll-tray, .preview");
  const marks = document.elementsFromPoint(clientX, clientY)
    .filter((mark) => mark.matches(`${MARK}, .roll-again`) && mark.closest(".roll-tray, .preview") === layer);
  return /** @type {HTMLElement} */ (marks.sort((a, b) => distance(a) - distance(b))[0] ?? hit);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  if (key === "Enter" && closest(target, ".roll-bar [type=number]")) {
    closest(target, ".roll-bar")?.querySelector("button")?.click();
  }
  if (!isDice(target) || event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (step) {
    const group = target.closest(GROUP);
    const dice = all(`:is(${MARK})[role]`, group ?? document)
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
  if (key === "Tab" && isDice(target)) toast(tr("Enter rolls. The left and right arrows reach other dice."));
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLElement}
 */
function isDice(target) {
  return target instanceof HTMLElement && target.matches(MARK);
}
