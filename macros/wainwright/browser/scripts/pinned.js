/** What the pinned page also runs, as a script of its own. See `loadScript`. */

import { startPinnedPage } from "./pins/page.js";

Object.assign(document.currentScript ?? {}, { provided: startPinnedPage });
