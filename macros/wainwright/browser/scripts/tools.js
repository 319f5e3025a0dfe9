/** What a page with calculators or trackers also runs. */

import { all } from "./common/dom.js";
import { mount } from "./tools/mount.js";

for (const section of all("[data-tool]")) mount(section);
