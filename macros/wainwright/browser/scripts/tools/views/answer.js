/** The answer in words at the top of a tool, or what stands in its way. */

import { element, fill } from "../../common/dom.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Tool} from "../engine/types.js" */
/** @import {View} from "./field.js" */

/** @returns {View} */
export function answerView(/** @type {Tool} */ tool) {
  const node = element("div", { class: "tool-answer", role: "status" });
  return {
    node,
    update(outcome) {
      const { answer, warnings, errors } = outcome;
      const alarms = errors.size ? [`No answer yet. ${firstFault(tool, outcome)}`] : warnings;
      if ([answer, ...alarms].join("") === node.textContent) return;
      fill(
        node,
        answer && element("p", {}, answer),
        ...alarms.map((text) => element("p", { class: "alarm" }, text)),
      );
    },
  };
}

/** The first error, after the label of its input and of any row that holds it. */
export function firstFault(/** @type {Tool} */ tool, /** @type {Outcome} */ { errors }) {
  for (const [key, message] of errors) {
    const [name, row, column] = key.split(".");
    const rows = tool.sheet.inputs.find((input) => input.name === name);
    const { inputs, results } = (row && rows?.rows) || tool.sheet;
    const label = [...inputs, ...results].find((spec) => spec.name === (column ?? name))?.label ??
      "The answer";
    return `${row ? `${rows?.row_label || rows?.label} ${row}, ` : ""}${label}: ${message}`;
  }
  return "";
}
