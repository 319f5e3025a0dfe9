/** Tells the reader of values in a saved game or a link that the tool has no place for. */

import { button, element, fill } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { sortOut } from "../engine/renames.js";

/** @import {Session} from "../session.js" */
/** @import {View} from "./field.js" */

/** @returns {View} */
export function leftOverNotice(/** @type {Session} */ session) {
  const { sheet, isTracker } = session.tool;
  const words = element("span");
  const discard = button(
    tr("Discard them"),
    () =>
      session.change((typed) => sortOut(sheet, typed).usable, tr("Discarded the values that were not used.")),
  );
  const node = element("p", { class: "tool-notice screen-only" }, words, " ", discard);
  return {
    node,
    update(_, typed) {
      const values = [...sortOut(sheet, typed).leftOver].map(([key, text]) => `${key} = ${text}`);
      const notice = isTracker
        ? tr("This saved game has values that the tool no longer uses.")
        : tr("This link has values that the tool no longer uses.");
      node.hidden = !values.length;
      fill(
        words,
        !node.hidden &&
          `${notice} ${tr("They are kept: {values}.", { values: values.join("; ") })}`,
      );
    },
  };
}
