/** What a page with calculators or trackers also runs. */

import { all } from "./common/dom.js";
import { mount } from "./tools/mount.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const book = new URL("../..", script.src).pathname;
for (const section of all("[data-tool]")) mount(section, book);
