/** The controls that filter a list. Each changes its own keys of the query, and shows what the query holds. */

import { element } from "../common/dom.js";
import { tr } from "../common/words.js";
import { neutralNumber, ownNumber } from "../tools/engine/typed-numbers.js";
import { BOUNDS, choiceOf } from "./facets.js";

/** @import {Query} from "./address.js" */
/** @import {Facet} from "./facets.js" */

/** @typedef {(drop: (pair: Query[number]) => boolean, added: Query) => void} Change */
/** @typedef {{ node: HTMLElement, show: (query: Query) => void }} Control */

const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @returns {Control} */
export function facetControl(/** @type {Facet} */ facet, /** @type {Change} */ change) {
  const { name, label, unit } = facet;
  const parts = facet.texts ? [wordsControl(name, tr("{label} contains", { label }), change)] : [];
  if (facet.choices) parts.push(choicesControl(facet, change));
  if (facet.numbers) {
    parts.push(boundControl(facet, ["min", "over"], change), boundControl(facet, ["max", "under"], change));
  }
  const legend = element("legend", {}, unit ? `${label} (${unit})` : label);
  return {
    node: element("fieldset", { tabindex: "-1" }, legend, ...parts.map(({ node }) => node)),
    show: (query) => parts.forEach(({ show }) => show(query)),
  };
}

/**
 * @param {string} key
 * @param {string} label
 * @param {Change} change
 * @returns {Control}
 */
export function wordsControl(key, label, change) {
  const node = element("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    "data-words": key,
    ...AS_TYPED,
  });
  node.addEventListener("input", () => change(([other]) => other === key, [[key, node.value]]));
  return { node, show: (query) => showTyped(node, query.find(([other]) => other === key)?.[1]) };
}

/** @returns {Control} */
function choicesControl(/** @type {Facet} */ facet, /** @type {Change} */ change) {
  const boxes = (facet.choices ?? []).map((choice) => {
    const box = element("input", { type: "checkbox" });
    const names = (/** @type {Query[number]} */ [key, value]) =>
      key === facet.name && choiceOf(facet, value) === choice;
    box.addEventListener("change", () => change(names, box.checked ? [[facet.name, choice[0]]] : []));
    return { box, names, label: element("label", {}, box, choice[1]) };
  });
  return {
    node: element("div", { class: "list-choices" }, ...boxes.map(({ label }) => label)),
    show: (query) => boxes.forEach(({ box, names }) => box.checked = query.some(names)),
  };
}

/**
 * One end of a range.
 * @param {Facet} facet
 * @param {string[]} bounds The one that takes in its limit, and the one that leaves it out.
 * @param {Change} change
 * @returns {Control}
 */
function boundControl({ name, label, numbers = [] }, bounds, change) {
  const keys = bounds.map((bound) => `${name}.${bound}`);
  const [loose, strict] = bounds.map((bound) => BOUNDS[bound].words);
  const options = [loose, strict].map((words, nth) => element("option", { value: keys[nth] }, words));
  const kind = element(
    "select",
    { "aria-label": tr("{label}: {a} or {b}", { label, a: loose, b: strict }) },
    ...options,
  );
  // An iPhone's number pad has no minus sign.
  const hasNegative = numbers.flat().some((number) => Number(number) < 0);
  const limit = element("input", { type: "text", inputmode: !hasNegative && "decimal", ...AS_TYPED });
  const node = element("div", { class: "list-bound" }, kind, limit);
  const hasDecimals = numbers.flat().some((number) => (number ?? 0) % 1);
  const neutral = () => neutralNumber(limit.value.trim(), hasDecimals);
  node.addEventListener("input", () => change(([key]) => keys.includes(key), [[kind.value, neutral()]]));
  return {
    node,
    show(query) {
      const [key, value] = query.find(([key]) => keys.includes(key)) ?? [kind.value];
      kind.value = key;
      limit.setAttribute("aria-label", `${label} ${key === keys[0] ? loose : strict}`);
      if (neutral() !== (value ?? "")) limit.value = ownNumber(value ?? "");
    },
  };
}

/** The spaces around what is being typed stay in the box, though the query drops them. */
function showTyped(/** @type {HTMLInputElement} */ input, value = "") {
  if (input.value.trim() !== value) input.value = value;
}
