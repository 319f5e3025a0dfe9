/** How the book's language writes numbers and dice: `NumberFormat` in `rules/language.py`. */

export const LANGUAGE = {
  locale: "en",
  decimal: ".",
  group: ",",
  group_size: 3,
  least_grouped: 4,
  minus: "-",
  percent: "#%",
  separator: ", ",
  die_letter: "d",
};
Object.assign(
  LANGUAGE,
  JSON.parse(globalThis.document?.getElementById("wainwright")?.dataset.language ?? "{}"),
);

/** @param {string} digits Of a whole number, with no sign. */
export function grouped(digits) {
  const { group, group_size, least_grouped } = LANGUAGE;
  const gaps = new RegExp(`\\B(?=(?:\\d{${group_size}})*\\d{3}$)`, "g");
  return digits.length < least_grouped ? digits : digits.replace(gaps, group);
}

export function withOwnLetter(/** @type {string} */ notation) {
  return notation.replace(/(^|[^a-zà-öø-ԯ_])d(?=[\dF])/g, `$1${LANGUAGE.die_letter}`);
}

/** What stands between a list's items. */
export function separator(hasNumbers = false) {
  return hasNumbers && LANGUAGE.decimal === "," ? "; " : LANGUAGE.separator;
}
