/** The panel that asks for what a button needs next: some figures, a choice or a roll. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { Dice } from "../engine/dice.js";
import { readNumber } from "../engine/fraction.js";
import { holderOf, titleOf } from "../engine/rows.js";
import { run, sheetOf } from "../engine/run.js";
import { neutralNumber } from "../engine/typed-numbers.js";
import { write } from "../engine/values.js";
import { edited } from "../session.js";
import { field } from "./field.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Cells, Input, Typed} from "../engine/types.js" */
/** @import {Session} from "../session.js" */

const MOST_PAD_KEYS = 25;
const MOST_CHOICE_BUTTONS = 4;

export function questionView(/** @type {Session} */ session) {
  const node = element("dialog", { class: "question screen-only" });
  let shown = "";
  node.addEventListener("cancel", () => session.cancel());

  function update(/** @type {Outcome} */ outcome) {
    const { pending } = session.state;
    const asking = JSON.stringify([pending?.action, pending?.prefix, pending?.answers]);
    if (asking === shown) return;
    shown = asking;
    const question = session.question;
    if (!question) return node.close();
    const { label, need, lines, pending: { prefix, draft } } = question;
    const rows = holderOf(session.tool.sheet, prefix);
    const row = outcome.rows.get(prefix);
    const title = rows && row ? `${titleOf(rows, prefix, row.cells)}: ${label}` : label;
    const form = "dice" in need
      ? rollForm(need.label, need.dice, new Map(draft), session)
      : choiceForm(need.ask, session) ?? askForm(need.ask, need.cells, new Map(draft), session);
    node.setAttribute("aria-label", title);
    fill(
      node,
      element("p", { class: "tool-title" }, title),
      lines.length > 0 && element("p", { class: "question-so-far" }, lines.join(" ")),
      form,
    );
    if (!node.open) node.showModal();
    const first = form.querySelector(".field:not([hidden]) :is(input, select), [autofocus]");
    if (first instanceof HTMLElement) first.focus();
  }

  return { node, update };
}

export function autoRollSwitch(/** @type {Session} */ session) {
  const box = element("input", { type: "checkbox", checked: session.state.autoRoll });
  box.addEventListener("change", () => session.setAutoRoll(box.checked));
  return {
    node: element("div", { class: "chips" }, element("label", {}, box, tr("Always roll for me"))),
    update: () => void (box.checked = session.state.autoRoll),
  };
}

function askForm(
  /** @type {Input[]} */ inputs,
  /** @type {Cells} */ cells,
  /** @type {Typed} */ typed,
  /** @type {Session} */ session,
) {
  const { entries } = session.tool;
  const fields = inputs.map((spec) =>
    field(spec, spec.name, entries, (text) => {
      typed = edited(typed, spec.name, text);
      isSound();
      session.draft([...typed]);
    })
  );

  function isSound() {
    const outcome = run(sheetOf(inputs), typed, entries, "", cells);
    for (const view of fields) view.update(outcome, typed);
    return outcome.errors.size === 0;
  }

  isSound();
  return form(
    () => isSound() && session.answer({ typed: [...typed] }),
    element("div", { class: "fields" }, ...fields.map((view) => view.node)),
    choices(session, element("button", { class: "button primary" }, tr("Continue"))),
  );
}

/** A question that is one short choice takes one tap. Null for any other. */
function choiceForm(/** @type {Input[]} */ [spec, ...others], /** @type {Session} */ session) {
  const { name, label, help, options } = spec;
  const isPlain = !others.length && !spec.many && !spec.optional && !spec.when && !spec.fill;
  if (!isPlain || !options.length || options.length > MOST_CHOICE_BUTTONS) return null;
  const buttons = options.map(({ key, label }) =>
    button(label, () => session.answer({ typed: [[name, key]] }), {
      class: "button primary",
      autofocus: key === spec.default,
    })
  );
  return element(
    "div",
    {},
    element("p", {}, label),
    help && element("p", { class: "field-help" }, help),
    element("div", { class: "buttons", role: "group", "aria-label": label }, ...buttons),
    choices(session),
  );
}

/** The reader gives what the dice show, and the tool adds any bonus. */
function rollForm(
  /** @type {string} */ label,
  /** @type {Dice} */ dice,
  /** @type {Typed} */ draft,
  /** @type {Session} */ session,
) {
  const bare = new Dice(dice.terms);
  const totals = [...bare.weights.keys()].sort((a, b) => a - b);
  const hasPad = totals.length <= MOST_PAD_KEYS;
  const input = element("input", {
    type: "text",
    inputmode: hasPad ? "none" : bare.lowest >= 0 && "numeric",
    autocomplete: "off",
    autofocus: true,
    value: draft.get("roll"),
  });
  const error = element("p", { class: "field-error", role: "alert" });
  // One button for both, so that a typed roll is never thrown away.
  const main = element("button", { class: "button primary" });
  const nameButton = () => fill(main, input.value.trim() ? tr("Use my roll") : tr("Roll"));
  input.addEventListener("input", () => {
    nameButton();
    session.draft([["roll", input.value]]);
  });
  nameButton();

  function use(/** @type {number} */ shown) {
    const detail = dice.bonus ? `(${shown} ${dice.bonus < 0 ? "−" : "+"} ${Math.abs(dice.bonus)})` : "";
    session.answer({ total: shown + dice.bonus, detail });
  }

  function submit() {
    const entered = readNumber(neutralNumber(input.value, false))?.toNumber() ?? NaN;
    if (!input.value.trim()) {
      const { total, detail } = dice.roll();
      session.answer({ total, detail });
    } else if (bare.weights.has(entered)) use(entered);
    else {fill(
        error,
        tr("Enter a total that these dice can roll, from {lowest} to {highest}.", {
          lowest: bare.lowest,
          highest: bare.highest,
        }),
      );}
  }

  const keys = () => totals.map((total) => button(`${total}`, () => use(total), { tabindex: "-1" }));
  return form(
    submit,
    element("p", {}, `${label}.`),
    element(
      "label",
      { class: "own-roll" },
      tr("Your own roll ({dice}, with no bonus)", { dice: write(bare) }),
      input,
    ),
    error,
    hasPad && element("div", { class: "pad" }, ...keys()),
    autoRollSwitch(session).node,
    choices(session, main),
  );
}

/** @param {HTMLElement} [main] */
function choices(/** @type {Session} */ session, main) {
  return element("div", { class: "buttons" }, button(tr("Cancel"), () => session.cancel()), main);
}

function form(/** @type {() => void} */ onSubmit, /** @type {(HTMLElement | false)[]} */ ...children) {
  const node = element("form", {}, ...children);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return node;
}
