/** What a page with calculators or trackers also runs. */

import { all, element } from "./common/dom.js";
import { tr } from "./common/words.js";
import { idsOf, strayKeys } from "./tools/address.js";
import { unpack } from "./tools/engine/unpack.js";
import { mount } from "./tools/mount.js";
import { mountWhenOpened } from "./tools/opener.js";

const sections = all("[data-tool]");
const ids = sections.flatMap((section) => {
  const tool = unpack(section.querySelector("template")?.content.textContent ?? "");
  (section.matches(".tool-page") ? mount : mountWhenOpened)(section, tool);
  return idsOf(tool);
});

const stray = strayKeys(ids);
if (stray.length) {
  const words = tr("This link has values for no tool on this page, so they were not used: {keys}.", {
    keys: stray.join(", "),
  });
  sections[0].before(element("p", { class: "tool-notice screen-only", role: "alert" }, words));
}
