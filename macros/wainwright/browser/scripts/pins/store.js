/** The reader's own pins: the ids of entries, rulings and sections, in order. */

import { ROOT } from "../common/site.js";
import { toast } from "../common/toast.js";
import { tr } from "../common/words.js";

export const PINNED_PAGE = "pinned.html";
/** A link with many more would be too long for some hosts and chat apps. */
export const MOST_PINS = 100;
// Books on one host share their storage, so each names its own.
const KEY = `wainwright.pins ${ROOT.pathname}`;
const VERSION_KEY = `${KEY} version`;
const CHANGED = "wainwright-pins";

/** @returns {string[]} */
export function readPins() {
  try {
    return localStorage.getItem(KEY)?.split(",").filter(Boolean) ?? [];
  } catch {
    return [];
  }
}

/**
 * @param {string[]} ids
 * @returns {boolean} False if they could not be kept, which the reader has been told.
 */
export function writePins(ids) {
  const unique = [...new Set(ids)];
  if (unique.length > MOST_PINS) {
    toast(tr("You can have up to {limit} pins. Remove some first.", { limit: MOST_PINS }));
    return false;
  }
  try {
    localStorage.setItem(KEY, unique.join(","));
  } catch {
    toast(tr("This browser does not let the book keep pins."));
    return false;
  }
  dispatchEvent(new Event(CHANGED));
  return true;
}

/** Whether the pins have been checked for renames in this version of the book. */
export function arePinsCurrent(/** @type {string} */ version) {
  return localStorage.getItem(VERSION_KEY) === version;
}

export function markPinsCurrent(/** @type {string} */ version) {
  localStorage.setItem(VERSION_KEY, version);
}

/** @param {() => void} update Called after a change here, in another tab, or on a page that Back has left. */
export function onPinsChanged(update) {
  for (const type of [CHANGED, "storage", "pageshow"]) addEventListener(type, update);
}

/** @param {string[]} ids */
export function pinsQuery(ids) {
  return `?ids=${ids.map(encodeURIComponent).join(",").replaceAll("%2F", "/")}`;
}
