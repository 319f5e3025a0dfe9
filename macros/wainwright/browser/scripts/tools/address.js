/** Keeps a calculator's inputs in the page's address, as `system/id.input=value`. */

import { FRESH } from "./session.js";

/** @import {Tool} from "./engine/types.js" */
/** @import {Store} from "./session.js" */

/** @typedef {[string, ...string[]]} Ids A tool's id, then its former ids. */

/** @returns {Ids} */
export function idsOf(/** @type {Tool} */ tool) {
  return [tool.id, ...tool.sheet.formerly];
}

/** @returns {[string, string][]} */
export function readAddress(/** @type {Ids} */ ids) {
  const own = [...new URLSearchParams(location.search)].filter(([key]) => ids.includes(key.split(".")[0]));
  return own.map(([key, value]) => [key.slice(key.indexOf(".") + 1), value]);
}

/** `address` with the inputs of one tool replaced, and those of others left alone. */
export function withInputs(
  /** @type {string} */ address,
  /** @type {Ids} */ ids,
  /** @type {[string, string][]} */ typed,
) {
  const url = new URL(address);
  const others = [...url.searchParams].filter(([key]) => !ids.includes(key.split(".")[0]));
  const query = new URLSearchParams([...others, ...typed.map(([key, value]) => [`${ids[0]}.${key}`, value])]);
  url.search = `${query}`.replaceAll("%2F", "/").replaceAll("%2C", ",");
  return url;
}

/** @returns {Store} */
export function addressStore(/** @type {Ids} */ ids, /** @type {string} */ anchor) {
  let retry = 0;
  return {
    load: () => ({ ...FRESH, typed: readAddress(ids) }),
    isStale: () => false,
    save(state) {
      clearTimeout(retry);
      const url = withInputs(location.href, ids, state.typed);
      url.hash = anchor;
      try {
        history.replaceState(history.state, "", url);
      } catch {
        // Safari limits how often the address may change.
        retry = setTimeout(() => this.save(state), 2000);
      }
    },
  };
}
