/** Keeps a calculator's inputs in the page's address, as `system/id.input=value`. */

import { FRESH } from "./session.js";

/** @import {Store} from "./session.js" */

/** @returns {[string, string][]} */
export function readAddress(/** @type {string} */ id) {
  const own = [...new URLSearchParams(location.search)].filter(([key]) => key.startsWith(`${id}.`));
  return own.map(([key, value]) => [key.slice(id.length + 1), value]);
}

/** `address` with the inputs of one tool replaced, and those of others left alone. */
export function withInputs(
  /** @type {string} */ address,
  /** @type {string} */ id,
  /** @type {[string, string][]} */ typed,
) {
  const url = new URL(address);
  const others = [...url.searchParams].filter(([key]) => !key.startsWith(`${id}.`));
  const query = new URLSearchParams([...others, ...typed.map(([key, value]) => [`${id}.${key}`, value])]);
  url.search = `${query}`.replaceAll("%2F", "/").replaceAll("%2C", ",");
  return url;
}

/** @returns {Store} */
export function addressStore(/** @type {string} */ id, /** @type {string} */ anchor) {
  let retry = 0;
  return {
    load: () => ({ ...FRESH, typed: readAddress(id) }),
    isStale: () => false,
    save(state) {
      clearTimeout(retry);
      const url = withInputs(location.href, id, state.typed);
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
