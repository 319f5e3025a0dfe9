/** Keeps a list's filters and sort in the page's address, as `list.field=value`. */

import { queryOf } from "../common/query.js";

/** @typedef {[key: string, value: string][]} Query Such as `["size", "Large"]` or `["cr.under", "2"]`. */

let retry = 0;
/** @type {URL | null} An address that the browser has not yet taken. */
let pending = null;

/** @returns {Query} */
export function readQuery(/** @type {string} */ list) {
  const own = [...new URLSearchParams(location.search)].filter(([key]) => key.startsWith(`${list}.`));
  return own.filter(([, value]) => value.trim()).map(([key, value]) => [key.slice(list.length + 1), value]);
}

/** The rest of the address belongs to other lists and to calculators, and is left alone. */
export function writeQuery(/** @type {string} */ list, /** @type {Query} */ query) {
  const url = pending ?? new URL(location.href);
  const others = [...url.searchParams].filter(([key]) => !key.startsWith(`${list}.`));
  url.search = queryOf([...others, ...query.map(([key, value]) => [`${list}.${key}`, value])]);
  url.hash = ""; // A link to the list should not open at some entry further down.
  replaceAddress(url);
}

function replaceAddress(/** @type {URL} */ url) {
  clearTimeout(retry);
  pending = null;
  try {
    if (url.pathname === location.pathname) history.replaceState(history.state, "", url);
  } catch {
    // Safari limits how often the address may change.
    pending = url;
    retry = setTimeout(() => replaceAddress(url), 2000);
  }
}
