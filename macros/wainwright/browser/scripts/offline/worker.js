/** The service worker. It keeps a copy of the book, for when the network fails. It is the same for every version. */

import { answer } from "./answers.js";
import { formerCaches, readState, ROOT } from "./store.js";
import { keepSeen, setWish, status, update, updates } from "./update.js";

/** @import {Wish} from "./store.js" */
/**
 * @typedef {object} Message What a page sends. With neither, it asks for the status and an update.
 * @property {string[]} [seen] What it loaded without the worker.
 * @property {Wish} [wish]
 */
/**
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {Message} data
 * @property {(answer: Promise<Response>) => void} respondWith
 * @property {(work: Promise<unknown>) => void} waitUntil
 */
/**
 * @typedef {object} WorkerScope The part of a service worker's global object that is used here.
 * @property {{ claim(): Promise<void>, matchAll(options: object): Promise<{ url: string, postMessage(data: unknown): void }[]> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const REPORT_EVERY_MS = 250;
/** @type {Promise<void> | undefined} */
let nextReport;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const later = (/** @type {Promise<unknown>} */ work) => event.waitUntil(work.catch(() => {}));
  // If the storage fails, the site still works as any other does.
  event.respondWith(answer(request, later).catch(() => fetch(request)));
});
updates.addEventListener("change", reportSoon);

/** It starts at once, to keep what is read while the copy arrives. But a copy of the former kind serves until then. */
async function install() {
  if ((await formerCaches()).length) {
    await update();
    if (!(await readState()).isWhole) throw new Error("The new copy is not whole yet");
  }
  await worker.skipWaiting();
}

async function takeOver() {
  await Promise.all((await formerCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function obey(/** @type {Message} */ { seen, wish }) {
  if (seen) return keepSeen(seen).catch(() => {});
  if (wish !== undefined) await setWish(wish);
  await Promise.all([report(), update()]);
  await reportSoon();
}

function reportSoon() {
  return nextReport ??= new Promise((resolve) => setTimeout(resolve, REPORT_EVERY_MS)).then(() => {
    nextReport = undefined;
    return report();
  });
}

async function report() {
  const offline = await status();
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (offline) page.postMessage({ root: ROOT.href, offline });
  }
}
