/** One result: its label linked to its rule, its value, and its working on request. */

import { button, element, fill } from "../../common/dom.js";
import { separator } from "../../common/language.js";
import { tr, trParts } from "../../common/words.js";
import { contributions } from "../engine/contributions.js";
import { Dice } from "../engine/dice.js";
import { BLANK } from "../engine/evaluate.js";
import { HOUSE_MARK, isPick, write, writeCell } from "../engine/values.js";
import { bill } from "./bill.js";
import { diceDetails } from "./dice.js";
import { meterPicture } from "./meter.js";
import { working } from "./working.js";

/** @import {Cell, Pick, Result, Sheet, Tool} from "../engine/types.js" */
/** @import {View} from "./field.js" */
/** @typedef {(id: string, label?: string) => HTMLElement} LinkTo */

const LONG_VALUE = 16;

/** @returns {View} */
export function resultView(
  /** @type {Result} */ result,
  /** @type {Sheet} */ sheet,
  /** @type {Tool} */ tool,
  /** @type {LinkTo} */ linkTo,
) {
  const value = element("div", { class: "result-value" });
  const details = element("div");
  const dice = element("div", { class: "screen-only" });
  const reasons = element("div", { class: "reasons screen-only", hidden: true });
  let showReasons = () => {};
  /** The notation of the dice that were last drawn. */
  let drawn = "";
  const why = button(tr("Why?"), () => {
    reasons.hidden = !reasons.hidden;
    why.setAttribute("aria-expanded", `${!reasons.hidden}`);
    showReasons();
  }, {
    class: "why",
    "aria-expanded": "false",
    "aria-label": tr("Why? Working for {result}", { result: result.label }),
  });
  const label = result.see.length ? linkTo(result.see[0], result.label) : result.label;
  const head = element(
    "div",
    { class: "result-label" },
    label,
    (!tool.isTracker || Boolean(result.why)) && why,
  );
  const node = element(
    "div",
    { class: "result", "data-result": result.name },
    head,
    value,
    details,
    dice,
    reasons,
  );

  return {
    node,
    update(outcome, typed) {
      const { cells, errors } = outcome;
      const cell = errors.size ? BLANK : cells.get(result.name) ?? BLANK;
      const text = writeCell(cell, result.style);
      node.hidden = tool.isCard && !errors.size && cell.value === null;
      node.classList.toggle(
        "result-wide",
        text.length > LONG_VALUE || cell.value instanceof Dice,
      );
      fill(
        details,
        !errors.size && result.meter && meterPicture(result.meter, result.label, cells, tool.entries),
        !errors.size && bill(result, outcome, tool.entries),
      );
      fill(value, ...linked(cell, linkTo) ?? [text]);
      const rollable = cell.value instanceof Dice && cell.value.count > 0 && cell.value;
      // A roll stays on show until its dice change, even while a half-typed input hides them.
      dice.hidden = !rollable;
      if (rollable && rollable.notation !== drawn) {
        drawn = rollable.notation;
        fill(dice, diceDetails(rollable, result.label));
      }
      showReasons = () => {
        if (reasons.hidden) return;
        const links = result.see.map((id) => linkTo(id)).map((link) =>
          element(
            "li",
            {},
            `${link.classList.contains("ref-ruling") ? tr("Our ruling") : tr("Rule")}: `,
            link,
          )
        );
        const lines = !errors.size && working(result, sheet, cells, tool.entries);
        const isOwn = sheet === tool.sheet && !errors.size && ![cell.value].flat().some(isPick);
        const parts = isOwn && withoutEach(contributions(result, tool, typed, cells), result, linkTo);
        const nothing = !lines && !parts && element("p", {}, tr("It follows from the choices above."));
        fill(reasons, lines, parts, links.length ? element("ul", {}, ...links) : nothing);
      };
      showReasons();
    },
  };
}

/** Names each ticked entry that changes a figure, since a formula speaks only of their stats. */
function withoutEach(
  /** @type {[Pick, Cell][]} */ found,
  /** @type {Result} */ result,
  /** @type {LinkTo} */ linkTo,
) {
  const lines = found.map(([{ id }, cell]) =>
    element(
      "li",
      {},
      ...trParts("Without {item}: {value}", { item: linkTo(id), value: writeCell(cell, result.style) }),
    )
  );
  return lines.length > 0 && element("ul", { class: "contributions" }, ...lines);
}

/** Entries as links, or null for any other value. */
function linked(/** @type {Cell} */ { value, house }, /** @type {LinkTo} */ linkTo) {
  const items = [value].flat();
  if (!items.some(isPick)) return null;
  const links = items.flatMap((
    item,
    index,
  ) => [index ? separator() : "", isPick(item) ? linkTo(item.id) : write(item)]);
  return [...links, house && HOUSE_MARK];
}
