/**
 * What the service worker keeps. Each file is stored under its address and digest, so versions share what they have in
 * common. A plan lists one version's files, and the state says which version is the copy.
 */

/** @import {SiteVersion} from "../common/site.js" */
/**
 * @typedef {object} BookFile
 * @property {string} path From the site's root.
 * @property {string} digest
 * @property {number} size The bytes that it takes to fetch.
 * @property {string} role A "stamped" file names its digest. A copy needs those, and any that is "needed".
 * @property {{ pack: BookFile, nth: number }} [place] Where an entry's page is, among others in one file.
 */
/**
 * @typedef {object} Plan
 * @property {SiteVersion} site
 * @property {Record<string, BookFile[]>} groups In the order of fetching: rules, fonts, small, large and pdfs.
 * @property {Map<string, BookFile>} files Those, and the pages in the packs.
 * @property {Map<string, string>} forwards Where each permalink leads.
 */
/**
 * @typedef {object} WrittenPlan What `site/publish/offline.py` writes.
 * @property {SiteVersion} site
 * @property {Record<string, [path: string, digest: string, size: number, compressed: number, role: string][]>} groups
 * @property {Record<string, [path: string, digest: string][]>} packs
 * @property {Record<string, string>} forwards
 */
/** @typedef {"" | "rules" | "everything"} Wish What the reader has asked to keep. */
/**
 * @typedef {object} State
 * @property {string} [version] The copy's.
 * @property {boolean} [isWhole] Whether it has all the rules. If so, only another whole version replaces it.
 * @property {string} [latest] The host's, when it last answered.
 * @property {Wish} [wish]
 */

export const ROOT = new URL(".", location.href);
export const PLAN_PATH = "assets/wainwright/offline.json";
export const HTML = { "Content-Type": "text/html; charset=utf-8" };
// Books on one host share their caches, so each names its own.
const CACHE_PREFIX = `wainwright ${ROOT.pathname} `;
const CACHE = `${CACHE_PREFIX}files`;
const STATE_KEY = `${ROOT}service-worker.js?state`;

/** @type {Map<string, Plan>} */
const plans = new Map();
let lastChange = Promise.resolve();

export const openStore = () => caches.open(CACHE);

export const lookUp = (/** @type {string} */ key) => caches.match(key, { cacheName: CACHE });

/** Earlier releases kept each version in a cache of its own. */
export async function formerCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {string} path */
export function addressOf(path) {
  return ROOT + path.split("/").map(encodeURIComponent).join("/");
}

/** @param {{ path: string, digest: string }} file */
export function keyOf({ path, digest }) {
  return `${addressOf(path)}?v=${digest}`;
}

/** @param {URL} url */
export function pathOf(url) {
  const path = url.pathname.slice(ROOT.pathname.length);
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/**
 * Hosts also serve `x.html` as `x`, and `index.html` as its folder.
 * @template Found
 * @param {Map<string, Found> | undefined} byPath
 * @param {URL} url
 */
export function findAt(byPath, url) {
  const path = pathOf(url);
  return [path, `${path}index.html`, `${path}.html`, `${path}/index.html`]
    .map((name) => byPath?.get(name)).find(Boolean);
}

export async function storedKeys() {
  return new Set((await (await openStore()).keys()).map((request) => request.url));
}

/** @param {BookFile | undefined} file */
export async function stored(file) {
  if (!file) return undefined;
  const pack = file.place && await lookUp(keyOf(file.place.pack));
  if (!pack || !file.place) return lookUp(keyOf(file));
  const { parts, pages } = /** @type {{ parts: string[], pages: number[][] }} */ (await pack.json());
  return new Response(pages[file.place.nth].map((part) => parts[part]).join(""), { headers: HTML });
}

/** @returns {Promise<State>} */
export async function readState() {
  return await (await lookUp(STATE_KEY))?.json() ?? {};
}

/** One change waits for another, so that neither is lost. */
export function changeState(/** @type {State} */ change) {
  const write = async () =>
    (await openStore()).put(STATE_KEY, new Response(JSON.stringify({ ...await readState(), ...change })));
  return lastChange = lastChange.then(write, write);
}

/** @param {string | undefined} version */
export async function storedPlan(version) {
  if (!version) return undefined;
  if (!plans.has(version)) {
    const response = await lookUp(keyOf({ path: PLAN_PATH, digest: version }));
    if (response) {
      plans.set(version, readPlan(await response.json(), response.headers.has("Host-Compresses")));
    }
  }
  return plans.get(version);
}

/** Deletes every file but these. */
export async function keepOnly(/** @type {Set<string>} */ keys) {
  const store = await openStore();
  for (const key of await storedKeys()) if (!keys.has(key) && key !== STATE_KEY) await store.delete(key);
  plans.clear();
}

/**
 * @param {WrittenPlan} written
 * @param {boolean} hostCompresses
 * @returns {Plan}
 */
function readPlan({ site, groups: rows, packs, forwards }, hostCompresses) {
  /** @type {Record<string, BookFile[]>} */
  const groups = {};
  for (const [group, files] of Object.entries(rows)) {
    groups[group] = files.map(([path, digest, size, compressed, role]) => (
      { path, digest, size: hostCompresses ? compressed : size, role }
    ));
  }
  const files = new Map(Object.values(groups).flat().map((file) => [file.path, file]));
  for (const pack of groups.rules) {
    packs[pack.path]?.forEach(([path, digest], nth) =>
      files.set(path, { path, digest, size: 0, role: "stamped", place: { pack, nth } })
    );
  }
  return { site, groups, files, forwards: new Map(Object.entries(forwards)) };
}
