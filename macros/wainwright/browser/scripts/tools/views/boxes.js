/** The controls that are typed in: a box of text, a number with steps, and a running total. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { Fraction, fraction, readNumber, writeNumber } from "../engine/fraction.js";
import { MAX_TEXT, neutralInput } from "../engine/inputs.js";
import { ownInput } from "../engine/number-lists.js";
import { doubtAbout, neutralNumber } from "../engine/typed-numbers.js";

/** @import {Input, Value} from "../engine/types.js" */
/** @import {MakeControl} from "./controls.js" */

const ZERO = new Fraction(0);

const padFor = (/** @type {Input} */ spec) => spec.decimals ? "decimal" : "numeric";

/** @type {MakeControl} */
export function textBox(spec, report, id) {
  // A phone's number pad has no minus sign or comma.
  const hasPad = spec.type === "number" && !spec.many && !spec.style.signed && spec.min?.[0] === "number" &&
    !spec.min[1].startsWith("-");
  const [inputmode, maxlength] = [hasPad && padFor(spec), spec.type === "text" && `${MAX_TEXT}`];
  const input = element("input", { type: "text", id, inputmode, maxlength, autocomplete: "off" });
  /** What the tool holds. The box keeps the reader's own keystrokes until the edit ends. */
  let held = "";
  let [goesOn, isReporting] = [false, false];

  function endEdit() {
    goesOn = false;
    if (input.value !== held) input.value = held;
  }

  input.addEventListener("beforeinput", () => {
    const isAllSelected = !input.selectionStart && input.selectionEnd === input.value.length;
    if (input.value && isAllSelected) goesOn = false;
  });
  input.addEventListener("input", () => {
    isReporting = true;
    report(neutralInput(spec, input.value), goesOn);
    [goesOn, isReporting] = [true, false];
  });
  for (const type of ["change", "blur"]) input.addEventListener(type, endEdit);
  input.addEventListener("focus", () => spec.many || input.select());
  return {
    node: input,
    input,
    show(text) {
      held = ownInput(spec, text);
      if (!isReporting) endEdit();
    },
  };
}

/** @type {MakeControl} */
export function stepper(spec, report, id) {
  const box = textBox(spec, report, id);
  /** @type {{text: string, limits: Value[]}} */
  let shown = { text: "", limits: [] };

  function step(/** @type {number} */ direction) {
    const next = (readNumber(shown.text) ?? ZERO).plus(fraction(spec.step).times(new Fraction(direction)));
    report(`${(passedLimit(next, shown.limits) ?? next).toNumber()}`);
  }

  box.node.addEventListener("keydown", (event) => {
    const direction = ["ArrowDown", "", "ArrowUp"].indexOf(event.key) - 1;
    if (Math.abs(direction) !== 1) return;
    event.preventDefault();
    step(direction);
  });
  const less = button("−", () => step(-1), {
    "aria-label": tr("Lower {label}", { label: spec.label }),
    tabindex: "-1",
  });
  const more = button("+", () => step(1), {
    "aria-label": tr("Raise {label}", { label: spec.label }),
    tabindex: "-1",
  });
  return {
    node: element("div", { class: "stepper" }, less, box.node, more),
    input: box.input,
    show(text, limits) {
      shown = { text, limits };
      box.show(text, limits);
    },
  };
}

/** @type {MakeControl} A number, with buttons that ask for an amount to add to it or take from it. */
export function runningTotal(spec, report, id) {
  const total = stepper(spec, report, id);
  /** @type {{text: string, limits: Value[]}} */
  let shown = { text: "", limits: [] };
  const openers = /** @type {const} */ ([[tr("Add"), 1], [tr("Take away"), -1]]).map((
    [words, direction],
    at,
  ) => button(`${words}…`, () => ask(words, direction, openers[at])));
  const changer = element("div", { class: "changer screen-only" }, ...openers);

  function ask(
    /** @type {string} */ words,
    /** @type {number} */ direction,
    /** @type {HTMLElement} */ opener,
  ) {
    const amount = element("input", {
      type: "text",
      inputmode: padFor(spec),
      autocomplete: "off",
      placeholder: tr("Amount"),
      "aria-label": direction > 0 ? tr("Amount to add") : tr("Amount to take away"),
    });
    const error = element("p", { class: "field-error", role: "alert" });

    function close() {
      fill(changer, ...openers);
      opener.focus();
    }

    function apply() {
      const typed = neutralNumber(amount.value, spec.decimals), by = readNumber(typed);
      if (doubtAbout(typed)) return fill(error, doubtAbout(typed));
      if (!by || by.top < 0n || !(spec.decimals || by.bottom === 1n)) {
        return fill(
          error,
          spec.decimals
            ? tr("Enter a number, with no minus sign.")
            : tr("Enter a whole number, with no minus sign."),
        );
      }
      const next = (readNumber(shown.text) ?? ZERO).plus(by.times(new Fraction(direction)));
      const limit = passedLimit(next, shown.limits);
      if (limit) {
        return fill(
          error,
          tr("That makes {total}, but the limit is {limit}.", {
            total: writeNumber(next),
            limit: writeNumber(limit),
          }),
        );
      }
      close();
      report(`${next.toNumber()}`);
    }

    amount.addEventListener("keydown", (event) => {
      const work = { Enter: apply, Escape: close }[event.key];
      if (!work) return;
      event.preventDefault();
      work();
    });
    fill(
      changer,
      amount,
      button(words, apply, { class: "button primary" }),
      button(tr("Cancel"), close),
      error,
    );
    amount.focus();
  }

  return {
    node: element("div", { class: "running-total" }, total.node, changer),
    input: total.input,
    show(text, limits) {
      shown = { text, limits };
      total.show(text, limits);
    },
  };
}

/** The limit that a number lies beyond, if any. */
function passedLimit(/** @type {Fraction} */ number, /** @type {Value[]} */ [low, high]) {
  if (low instanceof Fraction && number.compare(low) < 0) return low;
  return high instanceof Fraction && number.compare(high) > 0 ? high : null;
}
