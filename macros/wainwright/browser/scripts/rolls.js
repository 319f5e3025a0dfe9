/** What rolls dice and tables, as a script of its own. See `loadScript`. */

import { onTap } from "./rolling/taps.js";

const rolls = { onTap };
/** @typedef {typeof rolls} Rolls */

Object.assign(document.currentScript ?? {}, { provided: rolls });
