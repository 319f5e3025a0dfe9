/**
 * The service worker. It keeps one whole version of the book, for when the network fails.
 *
 * Pages come from the network first, so a reload shows a new deploy. A page asks for its scripts, records and
 * pinned rules by version, and the copy answers only with that version.
 */

import { withoutSentenceEnd } from "../common/query.js";

/**
 * @typedef {object} Plan What `site/publish/offline.py` writes above this script. Paths start from the site's root.
 * @property {string} version
 * @property {string} stylesVersion What this version's pages ask for its stylesheets by.
 * @property {string[]} files What the copy holds, if the host serves it.
 * @property {Record<string, string[]>} packs Those of the files that hold entries' pages, and the pages in each.
 * @property {string[]} stamped The files that name their version. A copy needs them all.
 * @property {string[]} needed The scripts and styles, which it needs too.
 * @property {string[]} unkept The PDFs and large files.
 * @property {Record<string, string>} forwards Where each permalink leads.
 */
/** @typedef {{ request: Request, respondWith(answer: Promise<Response>): void, waitUntil(work: Promise<void>): void }} WorkerEvent */
/**
 * @typedef {object} WorkerScope The part of a service worker's global object that is used here.
 * @property {Plan} plan
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { version, stylesVersion, files, packs, stamped, needed, unkept, forwards } = worker.plan;
const PACK_OF = new Map(Object.entries(packs).flatMap(([pack, pages]) => pages.map((page) => [page, pack])));
const ROOT = new URL(".", location.href);
// Books on one host share their caches, so each names its own.
const CACHE_PREFIX = `wainwright ${ROOT.pathname} `;
const PATIENCE_MS = 2500;
const RELOAD_PATIENCE_MS = 15_000;
// These mean that the host will never serve a file. Any other failure may be temporary, so the next visit retries.
const NOT_SERVED = [400, 401, 403, 404, 405, 406, 410, 415];
const HTML = { "Content-Type": "text/html; charset=utf-8" };
const NAMED_BY_CONTENT = /\.[0-9a-f]{8}\.min\.\w+$/;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const { request } = event;
  const path = pathOf(url);
  const file = [path, `${path}index.html`, `${path}.html`, `${path}/index.html`]
    .find((name) => files.includes(name) || PACK_OF.has(name) || Object.hasOwn(forwards, name));
  if (file) return event.respondWith(answer(request, file));
  const isUnkept = unkept.includes(path);
  // Anything else may belong to another book, further down the same host, so the network is asked first.
  if (!isUnkept && request.mode !== "navigate") return;
  // The browser's own cache may hold a PDF from before the last deploy.
  const fresh = fetch(request, isUnkept ? { cache: "no-cache" } : undefined);
  event.respondWith(request.mode === "navigate" ? fresh.catch(() => offlinePage(isUnkept)) : fresh);
});

function pathOf(/** @type {URL} */ url) {
  const path = url.pathname.slice(ROOT.pathname.length);
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The 404 page, which cannot look for the site's root without a connection, and so is told. */
async function offlinePage(/** @type {boolean} */ isUnkept) {
  const page = await (await stored("404.html", version))?.text();
  if (!page) return Response.error();
  const base = `<base href="${ROOT}" data-offline="${isUnkept ? "unkept" : "unknown"}">`;
  return new Response(page.replace(/<base [^>]*>/, () => base), { status: 404, headers: HTML });
}

/** Stores all of this version, or none of it. */
async function download() {
  const copies = await Promise.all(files.map(copyOf));
  await caches.delete(CACHE_PREFIX + version);
  const cache = await caches.open(CACHE_PREFIX + version);
  await Promise.all(files.map((file, nth) => copies[nth] && cache.put(addressOf(file), copies[nth])));
  await worker.skipWaiting();
}

/**
 * Null for an attachment that the host does not serve, such as `_headers`.
 * @param {string} file
 */
async function copyOf(file) {
  const response = await fetch(`${addressOf(file)}?v=${version}`, { cache: "no-cache" });
  const body = await response.blob();
  if (NOT_SERVED.includes(response.status) && !stamped.includes(file) && !needed.includes(file)) return null;
  // Some hosts give the 404 page its own status, even by name.
  const isSound = (response.ok || file === "404.html") &&
    (!stamped.includes(file) || (await body.text()).includes(version));
  if (!isSound) throw new Error(`${file} is missing, or from another deploy`);
  // A fresh response, since a browser refuses a stored one that was redirected.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** The version before this one stays too, for the tabs that still show it. */
async function takeOver() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  await Promise.all(ours.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(request, file) {
  const url = new URL(request.url);
  // If a deploy has moved the rule since, the page that this leads to sends the reader on.
  const onward = redirection(url, file);
  if (onward) return onward;
  const wanted = request.mode !== "navigate" && url.searchParams.get("v");
  const copy = await stored(file, wanted && wanted !== stylesVersion ? wanted : version);
  if (!copy) return fetch(request);
  if (wanted || NAMED_BY_CONTENT.test(file)) return copy;

  const patience = ["no-cache", "reload"].includes(request.cache) ? RELOAD_PATIENCE_MS : PATIENCE_MS;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (got) => got.status < 500 ? got : copy,
    () => copy,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(() => resolve(copy), patience))]);
}

/** For a permalink, and for a folder without its slash, where the links of its page would go astray. */
function redirection(/** @type {URL} */ asked, /** @type {string} */ file) {
  const isPermalink = Object.hasOwn(forwards, file);
  if (!isPermalink && file !== `${pathOf(asked)}/index.html`) return null;
  const to = new URL(isPermalink ? forwards[file] : addressOf(file), ROOT);
  to.search = withoutSentenceEnd(asked.search);
  return Response.redirect(to);
}

/**
 * @param {string} file
 * @param {string} wanted A version.
 */
async function stored(file, wanted) {
  const pack = PACK_OF.get(file);
  // Another version's packs hold other pages.
  if (pack && wanted !== version) return undefined;
  const copy = await caches.match(addressOf(pack ?? file), { cacheName: CACHE_PREFIX + wanted });
  if (!copy || !pack) return copy;
  const { parts, pages } = /** @type {{ parts: string[], pages: number[][] }} */ (await copy.json());
  const page = pages[packs[pack].indexOf(file)].map((part) => parts[part]).join("");
  return new Response(page, { headers: HTML });
}

/** @param {string} file */
function addressOf(file) {
  return ROOT + file.split("/").map(encodeURIComponent).join("/");
}
