/** The fold of filters: a button for each field, and one field's controls at a time, so the rows stay near. */

import { button, element } from "../common/dom.js";
import { tr } from "../common/words.js";
import { facetControl } from "./controls.js";

/** @import {Query} from "./address.js" */
/** @import {Change} from "./controls.js" */
/** @import {Facet} from "./facets.js" */

/** @typedef {{ open: number | null }} Panel The place of the field that is showing. Null if the fold is shut. */

export function filterFold(/** @type {Facet[]} */ facets, /** @type {Change} */ change) {
  const controls = facets.map((facet) => facetControl(facet, change));
  const buttons = facets.map(({ label }, nth) =>
    button(label, () => {
      pick(nth);
      // The keyboard goes straight to the controls, past the other buttons, and Escape brings it back.
      controls[nth].node.focus({ preventScroll: true });
    }, { class: false, "aria-label": tr("Filter by {label}", { label }) })
  );
  const node = element(
    "details",
    { class: "list-fold" },
    element("summary", {}, tr("Filters")),
    element("div", { class: "list-fields" }, ...buttons),
    ...controls.map(({ node }) => node),
  );
  let picked = 0;

  function pick(/** @type {number} */ place) {
    picked = place;
    for (const [nth, { node }] of controls.entries()) {
      node.hidden = nth !== picked;
      buttons[nth].setAttribute("aria-expanded", `${nth === picked}`);
    }
  }

  pick(0);
  node.addEventListener("keydown", ({ key }) => key === "Escape" && buttons[picked].focus());
  return {
    node,
    show: (/** @type {Query} */ query) => controls.forEach(({ show }) => show(query)),
    /** @type {Panel} */
    panel: {
      get open() {
        return node.open ? picked : null;
      },
      set open(place) {
        node.open = place !== null;
        pick(place ?? 0);
      },
    },
  };
}
