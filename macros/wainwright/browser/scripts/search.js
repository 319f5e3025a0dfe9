/** The search engine, as a script of its own. See `loadScript`. */

import { createSearch } from "./search/ranking.js";

Object.assign(document.currentScript ?? {}, { provided: createSearch });
