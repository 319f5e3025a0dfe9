/** What rolls dice and tables, as a script of its own. See `loadScript`. */

import { rollInText } from "./rolling/dice.js";
import { rollTable } from "./rolling/tables.js";

const rolls = { rollInText, rollTable };
/** @typedef {typeof rolls} Rolls */

Object.assign(document.currentScript ?? {}, { provided: rolls });
