/** Words an outcome's errors for a reader, who knows labels and not keys. */

import { sheetAt } from "./rows.js";

/** @import {Outcome} from "./run.js" */
/** @import {Input, Sheet} from "./types.js" */

/** The message for a bad choice lists the keys to type, as `wainwright calc` needs. A form shows them already. */
export function inFormWords(/** @type {Input | undefined} */ spec, /** @type {string} */ message) {
  return spec?.type === "choice" && message.startsWith("Choose one of") ? "Choose from the list." : message;
}

/** The first error, after the label of its input and of any row that holds it. */
export function firstFault(/** @type {Sheet} */ sheet, /** @type {Outcome} */ { errors }) {
  for (const [key, message] of errors) {
    const [name, row, column] = key.split(".");
    const rows = sheet.inputs.find((input) => input.name === name);
    const { inputs, results } = sheetAt(sheet, row ? key : "") ?? sheet;
    const isAtFault = (/** @type {{name: string}} */ spec) => spec.name === (column ?? name);
    const label = [...inputs, ...results].find(isAtFault)?.label ?? "The answer";
    const words = inFormWords(inputs.find(isAtFault), message);
    return `${row ? `${rows?.row_label || rows?.label} ${row}, ` : ""}${label}: ${words}`;
  }
  return "";
}
