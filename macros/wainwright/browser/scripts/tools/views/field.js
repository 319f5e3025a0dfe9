/** One input with its label, help and error. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { BLANK, valueOrNull } from "../engine/evaluate.js";
import { inFormWords } from "../engine/faults.js";
import { asTyped, HOUSE_MARK, write } from "../engine/values.js";
import { control } from "./controls.js";

/** @import {Outcome} from "../engine/run.js" */
/** @import {Entries, Input, Tree, Typed, Value} from "../engine/types.js" */
/** @typedef {{node: HTMLElement, update: (outcome: Outcome, typed: Typed) => void}} View */
/** @typedef {{text: string | null, value: Value}} Kept An input's value, and what was typed for it. */

let fieldsMade = 0;

/** @returns {View} `report` is given null when the reader gives the input back to its fill or default. */
export function field(
  /** @type {Input} */ spec,
  /** @type {string} */ key,
  /** @type {Entries} */ entries,
  /** @type {(text: string | null, goesOn?: boolean) => void} */ report,
  { marksTypingOver = false, refusal = /** @type {() => string} */ (() => "") } = {},
) {
  const id = `field-${++fieldsMade}`;
  /** @type {Kept | null} What it holds now, unless that is at fault. */
  let sound = null;
  /** @type {Kept | null} What it held before the latest edit. */
  let before = null;
  /** @type {Kept | null} What the button under it goes back to. */
  let wayBack = null;
  const { node: controlNode, input, show } = control(spec, (text, goesOn) => {
    if (!goesOn) before = sound ?? before;
    report(text, goesOn);
  }, id);
  const mark = element("span", { class: "house-mark", title: tr("House figure") });
  const words = [spec.label, spec.style.unit && ` (${spec.style.unit})`, mark];
  const help = spec.help && element("p", { class: "field-help", id: `${id}-help` }, spec.help);
  const error = element("p", { class: "field-error", id: `${id}-error` });
  const restore = button("", () => report(wayBack?.text ?? null), { class: "restore screen-only" });
  const isWide = spec.many || spec.running || !input || spec.type === "text";
  const node = element(
    input ? "div" : "fieldset",
    { class: `field field-${spec.type}${isWide ? " field-wide" : ""}`, "data-input": key },
    input ? element("label", { for: id }, ...words) : element("legend", {}, ...words),
    controlNode,
    element("div", { class: "field-notes" }, error, restore, help),
  );
  (input ?? node).setAttribute("aria-describedby", `${id}-error${help ? ` ${id}-help` : ""}`);

  function update(/** @type {Outcome} */ { cells, errors }, /** @type {Typed} */ typed) {
    const message = errors.get(key);
    const { value, house } = cells.get(spec.name) ?? BLANK;
    const valueOf = (/** @type {Tree | null} */ tree) => valueOrNull(tree, cells, entries);
    const isAsTyped = message || (spec.type === "number" || spec.type === "text");
    const own = isAsTyped ? typed.get(key) : undefined;
    show(
      house && own ? own.replace(HOUSE_MARK, "") : own ?? asTyped(value),
      [spec.min, spec.max].map(valueOf),
    );
    const hasNoChoices = spec.type === "choice" && !spec.options.length;
    const filled = marksTypingOver && typed.has(key) ? valueOf(spec.fill) : null;
    const sorted = (/** @type {Value} */ list) => `${[list].flat().map(asTyped).sort()}`;
    const isTypedOver = filled !== null && sorted(filled) !== sorted(value);
    sound = message ? null : { text: typed.get(key) ?? null, value };
    wayBack = (message && before) || (isTypedOver ? { text: null, value: filled } : null);
    restore.hidden = !wayBack;
    node.classList.toggle("is-typed-over", isTypedOver);
    const back = wayBack && tr("Go back to {value}", { value: write(wayBack.value, spec.style) });
    fill(restore, back && (message ? back : `${tr("Changed.")} ${back}`));
    node.hidden = !message && (spec.hidden || hasNoChoices || Boolean(spec.when && !valueOf(spec.when)));
    input?.setAttribute("aria-invalid", `${Boolean(message)}`);
    fill(mark, house && HOUSE_MARK);
    const kept = asTyped(value) === ""
      ? tr("It is still blank.")
      : tr("It is still {value}.", { value: write(value) });
    const refused = refusal() && `${refusal()} ${kept}`;
    fill(error, message ? inFormWords(spec, message) : refused);
    if (message) node.closest("details")?.setAttribute("open", "");
  }

  return { node, update };
}
