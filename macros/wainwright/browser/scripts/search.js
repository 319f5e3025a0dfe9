/** The search engine, as a script of its own. See `loadScript`. */

import { createSearch } from "./search/ranking.js";
import { resultLink } from "./search/result-view.js";

Object.assign(document.currentScript ?? {}, { provided: { createSearch, resultLink } });
