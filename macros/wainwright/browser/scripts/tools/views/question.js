/** The panel that asks for what a button needs next: some figures, or a roll. */

import { button, element, fill } from "../../common/dom.js";
import { run, sheetOf } from "../engine/run.js";
import { edited } from "../session.js";
import { field } from "./field.js";
import { focusAround } from "./sheet.js";

/** @import {Cells, Dice, Input, Typed} from "../engine/types.js" */
/** @import {Session} from "../session.js" */

export function questionView(/** @type {Session} */ session) {
  const node = element("dialog", { class: "question screen-only" });
  /** @type {Element | null} */
  let opener = null;
  let shown = "null";
  node.addEventListener("cancel", () => session.cancel());

  function update() {
    const asking = JSON.stringify(session.state.pending);
    if (asking === shown) return;
    shown = asking;
    const question = session.question;
    if (!question) {
      node.close();
      if (opener?.matches("[hidden], :disabled")) focusAround(opener);
      opener = null;
      return;
    }
    const { title, need, lines } = question;
    const form = "dice" in need
      ? rollForm(need.label, need.dice, session)
      : askForm(need.ask, need.cells, session);
    node.setAttribute("aria-label", title);
    fill(
      node,
      element("p", { class: "tool-title" }, title),
      lines.length > 0 && element("p", { class: "question-so-far" }, lines.join(" ")),
      form,
    );
    opener ??= document.activeElement;
    if (!node.open) node.showModal();
    form.querySelector(/** @type {"button"} */ ("[autofocus]"))?.focus();
  }

  return { node, update };
}

export function autoRollSwitch(/** @type {Session} */ session) {
  const box = element("input", { type: "checkbox", checked: session.state.autoRoll });
  box.addEventListener("change", () => session.setAutoRoll(box.checked));
  return { box, node: element("div", { class: "chips" }, element("label", {}, box, "Always roll for me")) };
}

function askForm(/** @type {Input[]} */ inputs, /** @type {Cells} */ cells, /** @type {Session} */ session) {
  const { entries } = session.tool;
  /** @type {Typed} */
  let typed = new Map();
  const fields = inputs.map((spec) =>
    field(spec, spec.name, entries, (text) => {
      typed = edited(typed, spec.name, text, inputs);
      isSound();
    })
  );

  function isSound() {
    const outcome = run(sheetOf(inputs), typed, entries, "", cells);
    for (const view of fields) view.update(outcome, typed);
    return outcome.errors.size === 0;
  }

  isSound();
  fields[0].node.querySelector("input, select")?.setAttribute("autofocus", "");
  return form(
    () => isSound() && session.answer({ typed: [...typed] }),
    element("div", { class: "fields" }, ...fields.map((view) => view.node)),
    choices(session, element("button", { class: "button primary" }, "Continue")),
  );
}

function rollForm(/** @type {string} */ label, /** @type {Dice} */ dice, /** @type {Session} */ session) {
  const input = element("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  const error = element("p", { class: "field-error", role: "alert" });

  const main = element("button", { class: "button primary", autofocus: true }, "Roll");
  // One button for both, so that a typed roll is never thrown away.
  input.addEventListener("input", () => fill(main, input.value.trim() ? "Use my roll" : "Roll"));

  function submit() {
    const entered = /^\s*-?\d+\s*$/.test(input.value) ? Number(input.value) : NaN;
    if (!input.value.trim()) {
      const { total, detail } = dice.roll();
      session.answer({ total, detail });
    } else if (dice.weights.has(entered)) session.answer({ total: entered });
    else fill(error, `Enter a total that these dice can roll, from ${dice.lowest} to ${dice.highest}.`);
  }

  return form(
    submit,
    element("p", {}, `${label}.`),
    element(
      "label",
      {},
      `Your own roll (${dice.notation}, ${dice.bonus ? "in all" : "with no bonus"})`,
      input,
    ),
    error,
    autoRollSwitch(session).node,
    choices(session, main),
  );
}

function choices(/** @type {Session} */ session, /** @type {HTMLElement} */ main) {
  return element("div", { class: "buttons" }, button("Cancel", () => session.cancel()), main);
}

function form(/** @type {() => void} */ onSubmit, /** @type {HTMLElement[]} */ ...children) {
  const node = element("form", {}, ...children);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return node;
}
