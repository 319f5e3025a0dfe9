/** The answer in words at the top of a tool, or what stands in its way. */

import { element, fill } from "../../common/dom.js";
import { tr, trn } from "../../common/words.js";
import { BLANK } from "../engine/evaluate.js";
import { firstFault } from "../engine/faults.js";
import { writeCell } from "../engine/values.js";

/** @import {Tool} from "../engine/types.js" */
/** @import {View} from "./field.js" */

/** @returns {View} */
export function answerView(/** @type {Tool} */ { sheet }) {
  const node = element("div", { class: "tool-answer", role: "status" });
  const alarm = (/** @type {string} */ text) => element("p", { class: "alarm" }, text);
  let shown = "";
  return {
    node,
    update(outcome) {
      const { answer, warnings, errors, cells } = outcome;
      const [first, ...others] = errors.size
        ? [`${tr("No answer yet.")} ${firstFault(sheet, outcome)}`]
        : warnings;
      const figures = sheet.results.filter(({ main }) => main && !errors.size).map(({ name, label, style }) =>
        `${label} ${writeCell(cells.get(name) ?? BLANK, style)}`
      );
      const words = JSON.stringify([answer, first, others, figures]);
      if (words === shown) return;
      shown = words;
      const more = trn("{count} more warning", "{count} more warnings", others.length);
      const open = Boolean(node.querySelector("details[open]"));
      fill(
        node,
        answer && element("p", {}, answer),
        figures.length > 0 &&
          element(
            "p",
            { class: "main-figures screen-only" },
            ...figures.map((text) => element("span", {}, text)),
          ),
        first && alarm(first),
        others.length > 0 &&
          element("details", { class: "fold", open }, element("summary", {}, more), ...others.map(alarm)),
      );
    },
  };
}
