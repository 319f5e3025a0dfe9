/** WebKit empties each field that has `autocomplete="off"` when Back brings a page out of its cache. */

import { all } from "../common/dom.js";

export function keepFields() {
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    for (const field of all("[autocomplete=off]")) {
      field.removeAttribute("autocomplete");
      addEventListener("pageshow", () => field.setAttribute("autocomplete", "off"), { once: true });
    }
  });
}
