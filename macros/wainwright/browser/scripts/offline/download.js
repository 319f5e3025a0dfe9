/** Fetches the book's files from the host, and stores each only if it is the file that was meant. */

import { addressOf, keyOf, lookUp, openStore, PLAN_PATH, storedPlan } from "./store.js";

/** @import {SiteVersion} from "../common/site.js" */
/** @import {BookFile, Plan} from "./store.js" */

export const VERSION_PATH = "assets/wainwright/version.js";
/** Marks a stored file that is not what its digest says. Some hosts shrink pictures, and git may change line endings. */
export const ALTERED = "Altered-By-Host";
// These mean that the host will never serve a file. Any other failure may be temporary.
const NOT_SERVED = [400, 401, 403, 404, 405, 406, 410, 415];
const LONGEST_SILENCE_MS = 30_000;

/** @type {Map<string, Promise<Plan | undefined>>} */
const arriving = new Map();

/** @returns {Promise<SiteVersion>} */
export async function hostVersion() {
  const { body } = await fetchWhole(addressOf(VERSION_PATH), "no-cache");
  const script = await body.text();
  return JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1));
}

/** @param {string} version */
export async function planOf(version) {
  const plan = await storedPlan(version);
  if (plan) return plan;
  if (!arriving.has(version)) {
    arriving.set(
      version,
      fetchPlan(version).finally(() => arriving.delete(version)),
    );
  }
  return arriving.get(version);
}

async function fetchPlan(/** @type {string} */ version) {
  const key = keyOf({ path: PLAN_PATH, digest: version });
  const { response, body } = await fetchWhole(key, "no-cache");
  if (JSON.parse(await body.text()).site.version !== version) {
    throw new Error("The plan is from another deploy");
  }
  const headers = response.headers.has("Content-Encoding") ? { "Host-Compresses": "yes" } : undefined;
  await (await openStore()).put(key, new Response(body, { headers }));
  return storedPlan(version);
}

/**
 * @param {BookFile} file
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [onProgress] Told how much of the file has come.
 * @returns {Promise<boolean>} False for a file that the host does not serve, and that a copy can do without.
 */
export async function download(file, signal, onProgress) {
  // The browser's cache may have it from a page, or may have a wrong one from half a deploy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const { response, body } = await fetchWhole(keyOf(file), cache, signal, onProgress);
    if (NOT_SERVED.includes(response.status) && !file.role) return false;
    // Some hosts give the 404 page its own status, even by name.
    if (!response.ok && file.path !== "404.html") break;
    if (await keep(file, body, true)) return true;
  }
  throw new Error(`${file.path} is missing, or from another deploy`);
}

/**
 * @param {BookFile} file
 * @param {Blob} body
 * @param {boolean} mayBeAltered Only if it came from the host by its digest, and so from no older cache.
 * @returns {Promise<boolean>} Whether it was that file.
 */
export async function keep(file, body, mayBeAltered = false) {
  const headers = new Headers({ "Content-Type": body.type });
  if (file.role === "stamped") {
    if (!(await body.text()).includes(file.digest)) return false;
  } else {
    const digest = await digestOf(body);
    if (digest !== file.digest) {
      const isStandIn = body.type.startsWith("text/html") && !file.path.endsWith(".html");
      if (!mayBeAltered || isStandIn || await lookUp(keyOf({ path: file.path, digest }))) return false;
      headers.set(ALTERED, "yes");
    }
  }
  // A fresh response, since a browser refuses a stored one that was redirected.
  await (await openStore()).put(keyOf(file), new Response(body, { headers }));
  return true;
}

/** As `short_digest` does in the build. */
async function digestOf(/** @type {Blob} */ body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 6);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Gives up on a host that falls silent, but never on one that is only slow.
 * @param {string} url
 * @param {RequestCache} cache
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [onProgress]
 */
async function fetchWhole(url, cache, signal, onProgress) {
  const fetching = new AbortController();
  const stop = () => fetching.abort();
  let silence = setTimeout(stop, LONGEST_SILENCE_MS);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  try {
    const response = await fetch(url, { cache, signal: fetching.signal });
    const reader = response.body?.getReader();
    const chunks = [];
    for (let bytes = 0, chunk; (chunk = (await reader?.read())?.value);) {
      clearTimeout(silence);
      silence = setTimeout(stop, LONGEST_SILENCE_MS);
      chunks.push(chunk);
      bytes += chunk.length;
      onProgress?.(bytes);
    }
    return { response, body: new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" }) };
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", stop);
  }
}
