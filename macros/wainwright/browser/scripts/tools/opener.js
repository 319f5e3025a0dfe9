/** Keeps a calculator to one line until it is opened, or until the address leads to it or holds its inputs. */

import { all, button, closest, element, fill } from "../common/dom.js";
import { currentAnchor, decoded } from "../common/site.js";
import { tr } from "../common/words.js";
import { idsOf, readAddress } from "./address.js";
import { mount } from "./mount.js";

/** @import {Tool} from "./engine/types.js" */

export function mountWhenOpened(/** @type {HTMLElement} */ section, /** @type {Tool} */ tool) {
  const [title] = all(".tool-title", section);
  const opener = button(tool.name, () => show(!section.classList.contains("is-open")), {
    class: "tool-opener",
    "aria-expanded": "false",
  });

  const hint = element("span", { "aria-hidden": "true" }, `${tr("Calculate")} ▾`);
  opener.append(hint);

  function show(/** @type {boolean} */ isOpen) {
    section.classList.toggle("is-open", isOpen);
    opener.setAttribute("aria-expanded", `${isOpen}`);
    fill(hint, isOpen ? `${tr("Close")} ▴` : `${tr("Calculate")} ▾`);
    if (isOpen && !section.querySelector(".tool-live")) mount(section, tool);
  }

  function followAddress() {
    if (currentAnchor() === section.id) show(true);
  }

  fill(title, element("span", { class: "printed-title" }, tool.name), opener);
  if (readAddress(idsOf(tool)).length) show(true);
  followAddress();
  addEventListener("hashchange", followAddress);
  // A link to the anchor that is already in the address changes no hash, and nor does instant navigation.
  addEventListener("click", ({ target }) => {
    const link = closest(target, "a");
    if (link instanceof HTMLAnchorElement && decoded(link.hash.slice(1)) === section.id) {
      setTimeout(followAddress);
    }
  });
}
