/** Where this book is, and how to load more of it. */

import { element } from "./dom.js";

const script = /** @type {HTMLScriptElement} */ (document.getElementById("wainwright"));
const source = new URL(script.src);

export const ROOT = new URL("../..", source);
export const VERSION = source.searchParams.get("v");
export const IS_PREVIEW = "preview" in script.dataset;

/** @param {string} id */
export function permalink(id) {
  const url = new URL(`go/${id}/`, script.dataset.siteUrl || ROOT);
  // From disk, a folder's address opens no page.
  return url.protocol === "file:" ? `${url}index.html` : url.href;
}

/**
 * A link within this page keeps its query, which may hold a calculator's inputs.
 * @param {string} path From the site's root.
 */
export function addressOf(path) {
  const url = new URL(path, ROOT);
  if (url.hash && url.pathname === location.pathname) url.search = location.search;
  return url.href;
}

/**
 * Runs one of the site's scripts, and gives what it left in `document.currentScript.provided`.
 * Unlike `fetch` and `import`, this works from disk.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function loadScript(name) {
  return new Promise((resolve, reject) => {
    const tag = element("script", { src: new URL(name + source.search, source).href });
    tag.onload = () => resolve(Reflect.get(tag, "provided"));
    tag.onerror = () => reject(new Error("That could not be loaded. Check the connection."));
    document.head.append(tag);
  });
}

/**
 * Remembers a success, and tries again after a failure.
 * @template Loaded
 * @param {() => Promise<Loaded>} load
 * @returns {() => Promise<Loaded>}
 */
export function once(load) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  return () =>
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
}

/** @param {string} text Part of an address, which may have been mangled on its way here. */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
