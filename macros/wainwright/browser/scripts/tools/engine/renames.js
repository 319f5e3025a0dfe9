/** The twin of `rules/renames.py`. It also finds the values that no input takes under any name. */

import { itemsOf, optionFor, readToggle } from "./inputs.js";
import { HOUSE_MARK } from "./values.js";

/** @import {Input, Sheet, Typed} from "./types.js" */

/** The same inputs under today's names. Nothing else is changed. */
export function renamed(/** @type {Sheet} */ sheet, /** @type {Iterable<[string, string]>} */ pairs) {
  const typed = new Map(pairs);
  /** @type {Typed} */
  const current = new Map();
  for (const [key, text] of typed) {
    const [newKey, spec] = currentKey(sheet, key);
    const isFree = !typed.has(newKey) && !current.has(newKey);
    current.set(isFree ? newKey : key, spec ? withCurrentChoices(spec, text) : text);
  }
  for (const [key, text] of [...current]) {
    const prefix = key.slice(0, key.lastIndexOf(".") + 1);
    const name = key.slice(prefix.length);
    const isOn = readToggle(unmarked(text).trim());
    const spec = inputsAt(sheet, prefix).find((input) => Object.hasOwn(input.former_toggles, name));
    if (!spec || isOn === null) continue;
    current.delete(key);
    if (!isOn) continue;
    const listed = unmarked(current.get(prefix + spec.name) ?? spec.default);
    const items = withCurrentChoices(spec, `${listed},${spec.former_toggles[name]}`).split(",");
    current.set(prefix + spec.name, [...new Set(items.filter(Boolean))].join(","));
  }
  return current;
}

/** Splits off what the sheet has no place for: a value whose input or row is gone, or a choice that is. */
export function sortOut(/** @type {Sheet} */ sheet, /** @type {Typed} */ typed) {
  /** @type {Typed[]} */
  const [usable, leftOver] = [new Map(), new Map()];
  for (const [key, text] of typed) {
    const [newKey, spec] = currentKey(sheet, key);
    if (!spec || newKey !== key || !hasRowFor(sheet, typed, key)) {
      leftOver.set(key, text);
      continue;
    }
    const items = spec.type === "choice" ? itemsOf(spec, unmarked(text)) : [];
    const gone = items.filter((item) => !optionFor(spec, item));
    if (gone.length) leftOver.set(key, gone.join(","));
    if (spec.rows && Number(text) > spec.most) {
      leftOver.set(key, text);
      usable.set(key, `${spec.most}`);
    } else if (!gone.length) usable.set(key, text);
    else if (spec.many) usable.set(key, items.filter((item) => !gone.includes(item)).join(","));
  }
  return { usable, leftOver };
}

function hasRowFor(/** @type {Sheet} */ sheet, /** @type {Typed} */ typed, /** @type {string} */ key) {
  const [name, row, ...rest] = key.split(".");
  const rows = named(sheet.inputs, name);
  if (row === undefined || !rows) return true;
  const count = Math.min(Number(typed.get(name) ?? (rows.fill ? rows.most : rows.default)), rows.most);
  return rest.length === 1 && /^[1-9]\d*$/.test(row) && Number(row) <= count;
}

function named(/** @type {Input[]} */ inputs, /** @type {string} */ name) {
  return inputs.find((spec) => name === spec.name || spec.formerly.includes(name));
}

function inputsAt(/** @type {Sheet} */ sheet, /** @type {string} */ prefix) {
  return prefix ? named(sheet.inputs, prefix.split(".")[0])?.rows?.inputs ?? [] : sheet.inputs;
}

/** @returns {[string, Input | undefined]} */
export function currentKey(/** @type {Sheet} */ sheet, /** @type {string} */ key) {
  const words = key.split(".");
  const last = words.length - 1;
  let spec = named(sheet.inputs, words[0]);
  if (spec) words[0] = spec.name;
  if (last) spec = named(inputsAt(sheet, key), words[last]);
  if (spec) words[last] = spec.name;
  return [words.join("."), spec];
}

function withCurrentChoices(/** @type {Input} */ spec, /** @type {string} */ text) {
  const current = (/** @type {string} */ item) =>
    spec.options.find(({ formerly }) => formerly.includes(item.trim().toLowerCase()))?.key ?? item;
  return unmarked(text).split(",").map(current).join(",") + text.slice(unmarked(text).length);
}

function unmarked(/** @type {string} */ text) {
  return text.endsWith(HOUSE_MARK) ? text.slice(0, -1) : text;
}
