/** Keeps a calculator's inputs in the page's address, as `system/id.input=value`. */

import { queryOf } from "../common/query.js";
import { FRESH } from "./engine/game.js";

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

/** The keys that look like a tool's input, but name none of these tools. */
export function strayKeys(/** @type {string[]} */ ids) {
  const keys = [...new URLSearchParams(location.search).keys()];
  return keys.filter((key) => key.includes("/") && !ids.includes(key.split(".")[0]));
}

/** `address` with the inputs of one tool replaced, and those of others left alone. */
export function withInputs(
  /** @type {string} */ address,
  /** @type {Ids} */ ids,
  /** @type {[string, string][]} */ typed,
) {
  const url = new URL(address);
  const others = [...url.searchParams].filter(([key]) => !ids.includes(key.split(".")[0]));
  url.search = queryOf([...others, ...typed.map(([key, value]) => [`${ids[0]}.${key}`, value])]);
  return url;
}

/** @returns {Store} */
export function addressStore(/** @type {Ids} */ ids, /** @type {string} */ anchor) {
  let retry = 0;
  const now = () => JSON.stringify(readAddress(ids));
  let seen = now();
  return {
    load() {
      clearTimeout(retry);
      seen = now();
      return { ...FRESH, typed: readAddress(ids) };
    },
    isStale: () => now() !== seen,
    save(state) {
      clearTimeout(retry);
      const url = withInputs(location.href, ids, state.typed);
      url.hash = anchor;
      try {
        history.replaceState(history.state, "", url);
        seen = now();
      } catch {
        // Safari limits how often the address may change.
        retry = setTimeout(() => this.save(state), 2000);
      }
    },
  };
}
