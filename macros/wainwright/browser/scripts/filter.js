/** The part of search that filters a list or the A to Z, as a script of its own. See `loadScript`. */

import { createFilter } from "./search/filter.js";

Object.assign(document.currentScript ?? {}, { provided: createFilter });
