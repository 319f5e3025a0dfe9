/**
 * A pin that is removed on the pinned page leaves a line in its place, with a way to undo it. So nothing slides under
 * the finger, and a double tap removes only one.
 */

import { button, element } from "../common/dom.js";
import { tr } from "../common/words.js";
import { writePins } from "./store.js";

export class Removals {
  /** @type {string[]} The pins, with the removed ones where they were. */
  places = [];
  /** @type {string[]} */
  pinned = [];

  /** @param {string[]} ids The pins as they now are. */
  follow(ids) {
    const unplaced = [...ids];
    this.places = this.places.map((id) => ids.includes(id) ? unplaced.shift() ?? id : id).concat(unplaced);
    this.pinned = ids;
  }

  has(/** @type {string} */ id) {
    return !this.pinned.includes(id);
  }

  /**
   * Undo is at the start of the line, away from the button that removed the pin.
   * @param {"li" | "p"} tag
   * @param {string} id
   * @param {string} name
   */
  line(tag, id, name) {
    const undo = () => writePins(this.places.filter((other) => other === id || !this.has(other)));
    return element(
      tag,
      { class: "pins-removed screen-only", "data-pinned-id": id },
      button(tr("Undo"), undo, { "aria-label": tr("Undo removing {name}", { name }) }),
      element("span", {}, tr("{name} is no longer pinned.", { name })),
    );
  }
}
