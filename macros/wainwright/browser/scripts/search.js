/** The search engine, as a script of its own. See `loadScript`. */

import { createFilter } from "./search/query.js";
import { createSearch } from "./search/ranking.js";
import { resultLink } from "./search/result-view.js";

Object.assign(document.currentScript ?? {}, { provided: { createFilter, createSearch, resultLink } });
