/** The range, average, chart and Roll button under a dice result. */

import { button, element, fill } from "../../common/dom.js";
import { tr, trParts } from "../../common/words.js";
import { outcomes } from "../engine/keeping.js";
import { writeNumber } from "../engine/fraction.js";

/** @import {Dice} from "../engine/types.js" */

const MOST_BARS = 60;

export function diceDetails(/** @type {Dice} */ dice, /** @type {string} */ label) {
  const rolled = element("span", { role: "status", class: "rolled" });

  function roll() {
    const { total, detail } = dice.roll();
    const sum = element("strong", {}, `${total}`);
    fill(rolled, .../^\d/.test(detail) ? trParts("{total} in all:", { total: sum }) : [sum], ` ${detail}`);
  }

  const range = tr("{lowest} to {highest}, average {average}", {
    lowest: dice.lowest,
    highest: dice.highest,
    average: writeNumber(dice.mean),
  });
  return element(
    "div",
    { class: "dice" },
    element("div", {}, chart(dice), element("span", { class: "dice-range" }, range)),
    button(tr("Roll"), roll, { "aria-label": tr("Roll {what}", { what: label }) }),
    rolled,
  );
}

function chart(/** @type {Dice} */ dice) {
  const totals = [...dice.weights.keys()].sort((a, b) => a - b);
  const perBar = Math.ceil(totals.length / MOST_BARS);
  const all = outcomes(dice.weights);
  const shares = totals.map((total) => Number((dice.weights.get(total) ?? 0n) * 1_000_000n / all));
  const heights = shares.filter((_, index) => index % perBar === 0);
  const tallest = Math.max(...heights);
  const bars = heights.map((height) => element("span", { style: `height:${100 * height / tallest}%` }));
  const likeliest = totals[shares.indexOf(Math.max(...shares))];
  const description = tr("How likely each total is. None is likelier than {likeliest}.", { likeliest });
  return element("div", { class: "dice-chart", role: "img", "aria-label": description }, ...bars);
}
