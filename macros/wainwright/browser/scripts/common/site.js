/** Where this book is, and how to load more of it. */

import { element } from "./dom.js";
import { tr } from "./words.js";

/**
 * @typedef {object} SiteVersion What `site/publish/versions.py` writes.
 * @property {string} version A digest of the whole site.
 * @property {Record<string, string>} assets The digest of each script.
 */

const CHANGED = tr("The book has changed since this page was opened.");
const script = /** @type {HTMLScriptElement} */ (document.getElementById("wainwright"));
const source = new URL(script.src);

export const ROOT = new URL("../..", source);
export const IS_PREVIEW = "preview" in script.dataset;

/**
 * The address to give to others, which is the published one if the book knows it.
 * @param {string} path From the site's root.
 */
export function publicAddress(path) {
  return new URL(path, script.dataset.siteUrl || ROOT);
}

/** This page's address, with its query, as it is to be given to others. */
export function publicPageAddress() {
  return publicAddress(`./${location.pathname.slice(ROOT.pathname.length)}${location.search}`).href;
}

/** @param {string} id Such as `sky/barge`, or `calc/sky/lift` for a tool. */
export function permalink(id) {
  const url = publicAddress(`go/${id}/`);
  // From disk, a folder's address opens no page.
  return url.protocol === "file:" ? `${url}index.html` : url.href;
}

/**
 * A link within this page is only its anchor. It then keeps the query as it is when the link is followed, with any
 * inputs and filters.
 * @param {string} path From the site's root.
 */
export function addressOf(path) {
  const url = new URL(path, ROOT);
  return url.hash && isThisPage(url) ? url.hash : url.href;
}

/**
 * Some hosts redirect `x.html` to `x`, and `index.html` to its folder.
 * @param {URL | HTMLAnchorElement} address
 */
export function isThisPage(address) {
  const page = (/** @type {string} */ path) => decoded(path).replace(/\.html$/, "").replace(/\/index$/, "/");
  return address.host === location.host && page(address.pathname) === page(location.pathname);
}

/** No page names the site's version, so each asks for it as it opens, past any cache, and then holds to it. */
export const loadVersion = once(
  () => /** @type {Promise<SiteVersion>} */ (run(`version.js?at=${Date.now()}`)),
);

/**
 * Runs one of the site's scripts, and gives what it left in `document.currentScript.provided`.
 * A file of the book's data names its digest there, and is refused if it is from another version than this page.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export async function loadScript(name) {
  const { assets } = await loadVersion();
  if (assets["site.js"] !== source.searchParams.get("v")) throw new Error(CHANGED);
  const provided = /** @type {{ version?: string } | undefined} */ (await run(`${name}?v=${assets[name]}`));
  if (provided?.version && provided.version !== assets[name]) throw new Error(CHANGED);
  return provided;
}

/**
 * Unlike `fetch` and `import`, this works from disk.
 * @param {string} address From this script's folder.
 * @returns {Promise<unknown>}
 */
function run(address) {
  return new Promise((resolve, reject) => {
    const tag = element("script", { src: new URL(address, source).href });
    tag.onload = () => resolve(Reflect.get(tag, "provided"));
    tag.onerror = () => reject(new Error(tr("That could not be loaded. Check the connection.")));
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

/** What follows the # of this page's address. */
export function currentAnchor() {
  return decoded(location.hash.slice(1));
}

/** @param {string} text Part of an address, which may have been mangled on its way here. */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
