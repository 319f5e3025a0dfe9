/** The form control for each type of input. Each reports its changes as text, and shows the text it is given. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { runningTotal, stepper, textBox } from "./boxes.js";

/** @import {Input, Value} from "../engine/types.js" */
/**
 * @typedef {{node: HTMLElement, input?: HTMLElement, show: (text: string, limits: Value[]) => void}} Control
 *   One with no single `input` is a group.
 * @typedef {(text: string, goesOn?: boolean) => void} Report `goesOn` is true for each keystroke of one edit
 *   after its first.
 * @typedef {(spec: Input, report: Report, id: string) => Control} MakeControl
 */

/** The most letters that a menu shows in one column of a form, and in two. */
const [ONE_COLUMN, TWO_COLUMNS] = [11, 24];
const MOST_RADIO_BUTTONS = 5;

/** @type {MakeControl} */
export function control(spec, report, id) {
  if (spec.type === "toggle") return toggle(spec, report, id);
  if (spec.running) return runningTotal(spec, report, id);
  if (spec.type !== "choice") {
    return (spec.type === "number" && !spec.many ? stepper : textBox)(spec, report, id);
  }
  if (spec.many && !spec.unique) return tally(spec, report, id);
  const isShort = spec.other_row || (spec.options.length <= MOST_RADIO_BUTTONS && !spec.optional);
  return (spec.many || isShort ? chips : menu)(spec, report, id);
}

/** @type {MakeControl} */
function toggle(_spec, report, id) {
  const input = element("input", { type: "checkbox", id });
  input.addEventListener("change", () => report(`${input.checked}`));
  return { node: input, input, show: (text) => input.checked = text === "true" };
}

/** @type {MakeControl} */
function menu(spec, report, id) {
  const options = spec.options.map(({ key, label }) => element("option", { value: key }, label));
  const input = element(
    "select",
    { id },
    spec.optional && element("option", { value: "" }, tr("None")),
    ...options,
  );
  const longest = Math.max(...spec.options.map(({ label }) => label.length));
  input.classList.toggle("is-long", longest > ONE_COLUMN);
  input.classList.toggle("is-longest", longest > TWO_COLUMNS);
  input.addEventListener("change", () => report(input.value));
  return { node: input, input, show: (text) => input.value = text };
}

/** @type {MakeControl} Radio buttons, or check boxes for a list. */
function chips(spec, report, id) {
  const options = spec.optional && !spec.many
    ? [...spec.options, { key: "", label: tr("Something else") }]
    : spec.options;
  const boxes = options.map(({ key }) =>
    element("input", { type: spec.many ? "checkbox" : "radio", name: id, value: key })
  );
  const labels = options.map(({ label }, index) => element("label", {}, boxes[index], label));
  const node = element("div", { class: "chips" }, ...labels);
  node.addEventListener(
    "change",
    () => report(boxes.filter((box) => box.checked).map((box) => box.value).join(",")),
  );
  return {
    node,
    show: (text) => boxes.forEach((box) => box.checked = text.split(/, ?/).includes(box.value)),
  };
}

/** @type {MakeControl} A list that can hold a choice many times, shown as a count of each. */
function tally(spec, report, id) {
  /** @type {string[]} */
  let keys = [];
  const add = (/** @type {string} */ key) => report([...keys, key].join(","));
  const adder = element("select", { id, "aria-label": tr("Add to {list}", { list: spec.label }) });
  fill(
    adder,
    element("option", { value: "" }, `${tr("Add")}…`),
    ...spec.options.map((o) => element("option", { value: o.key }, o.label)),
  );
  const addChosen = () => adder.value && add(adder.value);
  const confirm = button(tr("Add"), () => {
    adder.focus();
    addChosen();
  }, { hidden: true });
  // Each key that moves through a closed menu changes it, so a keyboard's choice waits for Enter or Add.
  let isByKeys = false;
  adder.addEventListener("pointerdown", () => isByKeys = false);
  adder.addEventListener("keydown", (event) => {
    isByKeys = true;
    if (event.key !== "Enter" || !adder.value) return;
    event.preventDefault();
    addChosen();
  });
  adder.addEventListener("change", () => isByKeys ? confirm.hidden = !adder.value : addChosen());

  function remove(/** @type {string} */ key) {
    report(keys.toSpliced(keys.lastIndexOf(key), 1).join(","));
    if (!keys.includes(key)) adder.focus();
  }

  const lines = spec.options.map(({ key, label }) => {
    const count = element("span");
    const less = button("−", () => remove(key), { "aria-label": tr("One less {item}", { item: label }) });
    const more = button("+", () => add(key), { "aria-label": tr("One more {item}", { item: label }) });
    return { key, label, count, node: element("div", { class: "stepper" }, less, count, more) };
  });
  return {
    node: element(
      "div",
      { class: "tally" },
      ...lines.map((line) => line.node),
      element("div", { class: "adder" }, adder, confirm),
    ),
    show(text) {
      keys = text.split(/, ?/).filter((key) => lines.some((line) => line.key === key));
      adder.value = "";
      confirm.hidden = true;
      for (const { key, label, count, node } of lines) {
        node.hidden = !keys.includes(key);
        fill(count, `${keys.filter((other) => other === key).length} × ${label}`);
      }
    },
  };
}
