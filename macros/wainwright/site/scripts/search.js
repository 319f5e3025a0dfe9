/** The search engine, as a script of its own. See `loadScript`. */

import { createSearch } from "./finding/ranking.js";

Object.assign(document.currentScript ?? {}, { provided: createSearch });
