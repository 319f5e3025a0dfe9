/** The twin of `rules/number_lists.py`. It also writes a list so that it can be read in only one way. */

import { LANGUAGE } from "../../common/language.js";
import { tr } from "../../common/words.js";
import { fraction } from "./fraction.js";
import { checkClear, ownNumber } from "./typed-numbers.js";
import { RuleError } from "./types.js";

/** @import {Input} from "./types.js" */

const GROUPED = /^[+−-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const PLAINLY_GROUPED = /^[+−-]?\d,\d{3}(\.\d+)?$|,0/;

export function numbersIn(/** @type {Input} */ spec, /** @type {string} */ typed) {
  const isSpaced = /,\s+\S/.test(typed);
  return typed.split(/\s+/).map((word) => word.replace(/^,+|,+$/g, "")).flatMap((word) => {
    const parts = word.split(",");
    if (!parts.slice(1).some((part, at) => couldBeOne(spec, `${parts[at]},${part}`))) {
      return parts.filter(Boolean);
    }
    if (GROUPED.test(word) && (isSpaced || PLAINLY_GROUPED.test(word))) return parts.join("");
    throw new RuleError(
      tr("“{text}” can be read in two ways. Put a space between numbers, and no comma inside one.", {
        text: word,
      }),
    );
  });
}

function couldBeOne(/** @type {Input} */ { min, max }, /** @type {string} */ pair) {
  if (!GROUPED.test(pair)) return false;
  const digits = pair.split(",")[0].replace(/^\D/, "").length + 3;
  return [min, max].some((bound) =>
    bound?.[0] !== "number" || fraction(bound[1]).abs().toNumber() >= 10 ** (digits - 1)
  );
}

export function isNumberList(/** @type {Input | undefined} */ spec) {
  return spec?.type === "number" && spec.many;
}

/** The list with a comma and a space between its numbers, and no comma inside one. Null if it is ambiguous. */
export function tidied(/** @type {Input} */ spec, /** @type {string} */ typed) {
  try {
    checkClear(typed, true);
    return numbersIn(spec, typed).join(", ");
  } catch (error) {
    if (error instanceof RuleError) return null;
    throw error;
  }
}

/** An input's neutral text, as a reader would type it. */
export function ownInput(/** @type {Input} */ spec, /** @type {string} */ neutral) {
  if (spec.type !== "number") return neutral;
  const list = spec.many && LANGUAGE.decimal === "," && tidied(spec, neutral);
  return list ? list.split(", ").map(ownNumber).join("; ") : ownNumber(neutral);
}

/** For a list that a tool wrote, which never has a comma inside a number. */
export function spaced(/** @type {string} */ written) {
  return written.replace(/,(?=\S)/g, ", ");
}
