/** Words an outcome's errors for a reader, who knows labels and not keys. */

import { tr } from "../../common/words.js";
import { currentKey } from "./renames.js";
import { sheetAt } from "./rows.js";

/** @import {Outcome} from "./run.js" */
/** @import {Input, Sheet} from "./types.js" */

/** The message for a bad choice lists the keys to type, as `wainwright calc` needs. A form shows them already, so no reader sees it. */
export function inFormWords(/** @type {Input | undefined} */ spec, /** @type {string} */ message) {
  return spec?.type === "choice" && message.startsWith("Choose one of")
    ? tr("Choose from the list.")
    : message;
}

/** The first error, after the label of its input. */
export function firstFault(/** @type {Sheet} */ sheet, /** @type {Outcome} */ { errors }) {
  for (const [key, message] of errors) {
    return `${labelOf(sheet, key)}: ${inFormWords(currentKey(sheet, key)[1], message)}`;
  }
  return "";
}

/** The label of an input or a result, after that of any row that holds it. */
export function labelOf(/** @type {Sheet} */ sheet, /** @type {string} */ key) {
  const [name, row, column] = key.split(".");
  const rows = sheet.inputs.find((input) => input.name === name);
  const { inputs, results } = sheetAt(sheet, row ? key : "") ?? sheet;
  const label = [...inputs, ...results].find((spec) => spec.name === (column ?? name))?.label ??
    tr("The answer");
  return `${row ? `${rows?.row_label || rows?.label} ${row}, ` : ""}${label}`;
}
