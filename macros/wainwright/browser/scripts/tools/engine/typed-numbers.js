/** The twin of `rules/typed_numbers.py`. It also turns the neutral form back into the book's own, for a box. */

import { LANGUAGE } from "../../common/language.js";
import { tr } from "../../common/words.js";
import { readNumber } from "./fraction.js";
import { RuleError } from "./types.js";

export const LOOKS_GROUPED = /^[+−-]?[1-9]\d{0,2}[.,]\d{3}$/;
const UNCLEAR = /\p{Nd}[., ]\p{Nd}.*\?$/u;
const SPACED_GROUP = /(?:^|[^\d.,])[1-9]\d{0,2} \d{3}(?!\d)/;
const BETWEEN_ITEMS = /;|,(?: |$)/;

export function neutralNumber(/** @type {string} */ typed, hasDecimals = true) {
  const { decimal, group, group_size } = LANGUAGE;
  let text = plain(typed);
  if (group !== "," && !text.includes(decimal) && LOOKS_GROUPED.test(text)) {
    return hasDecimals ? `${typed}?` : text.replace(/[.,]/, "");
  }
  const marks = { ",": ",", ".": ". \xa0\u202f" }[group] ?? "'’ \xa0\u202f";
  const grouped = `[1-9]\\d{0,2}(?:[${marks}]\\d{${group_size}})*[${marks}]\\d{3}`;
  const own = text.match(`^([+−-]?)(${grouped}|\\d*)(?:[${decimal}](\\d+))?$`);
  if (own) text = own[1] + own[2].replace(/\D/g, "") + (own[3] ? `.${own[3]}` : "");
  const number = readNumber(text);
  return !number || `${number}` === `${readNumber(typed)}` ? typed : text;
}

/** What is wrong with a neutral text that was not clear as it was typed. Empty for any other. */
export function doubtAbout(/** @type {string} */ typed, isList = false) {
  if (!UNCLEAR.test(typed)) return "";
  const [text, { decimal }] = [typed.slice(0, -1), LANGUAGE];
  return isList
    ? tr(
      "“{text}” can be read in two ways. Put a semicolon between numbers, and no mark for thousands inside one.",
      { text },
    )
    : tr("“{text}” can be read in two ways. Use “{mark}” for decimals, and no mark for thousands.", {
      text,
      mark: decimal,
    });
}

export function checkClear(/** @type {string} */ typed, isList = false) {
  const doubt = doubtAbout(typed, isList);
  if (doubt) throw new RuleError(doubt);
}

/** A neutral number as a reader would type it, with no mark for thousands. */
export function ownNumber(/** @type {string} */ neutral) {
  if (LANGUAGE.group === ",") return neutral;
  if (UNCLEAR.test(neutral)) return neutral.slice(0, -1);
  return readNumber(neutral) ? neutral.replaceAll(",", "").replace(".", LANGUAGE.decimal) : neutral;
}

/** @param {boolean} hasDecimals */
export function neutralList(/** @type {string} */ typed, hasDecimals) {
  if (LANGUAGE.decimal !== ",") return typed.replace(/[^\s,]+/g, (word) => neutralNumber(word));
  const text = plain(typed);
  if (!LANGUAGE.group.trim() && SPACED_GROUP.test(text) && !BETWEEN_ITEMS.test(text)) return `${typed}?`;
  const items = text.split(BETWEEN_ITEMS).flatMap((part) => {
    const isOne = part !== text && readNumber(neutralNumber(part));
    return (isOne ? [part.trim()] : part.split(" ")).filter(Boolean).flatMap((word) => {
      const isRun = !hasDecimals && /^[+−-]?\d+(?:,[+−-]?\d\d?){2,}$/.test(word);
      return isRun ? word.split(",") : neutralNumber(word, hasDecimals);
    });
  });
  return items.some((item) => UNCLEAR.test(item) || /\d,\d/.test(item)) ? `${typed}?` : items.join(", ");
}

function plain(/** @type {string} */ typed) {
  return typed.replace(/[\u061c\u200e\u200f]/g, "").replace(/\p{Nd}/gu, latinDigit)
    .replaceAll("٫", ".").replaceAll("٬", ",").trim();
}

/** Unicode gives each script's digits in a run from 0 to 9. */
function latinDigit(/** @type {string} */ digit) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}
