/** Brings the copy up to the host's version, and says how it stands. */

import { ALTERED, download, hostVersion, keep, planOf } from "./download.js";
import {
  addressOf,
  changeState,
  findAt,
  formerCaches,
  keepOnly,
  keyOf,
  lookUp,
  PLAN_PATH,
  readState,
  storedKeys,
  storedPlan,
} from "./store.js";

/** @import {BookFile, Plan, Wish} from "./store.js" */
/**
 * @typedef {object} Status Sizes are in bytes.
 * @property {boolean} isReady Whether every rule is kept.
 * @property {boolean} isBehind Whether the host has a later version than the copy.
 * @property {Wish} wish
 * @property {number} rulesLacking
 * @property {number} lacking What it would take to keep everything.
 * @property {{ done: number, total: number }} [progress] While files are arriving.
 * @property {"connection" | "storage"} [failure] Why the last try stopped short.
 */

// With the plan and the page that the reader opened, a first visit then stays within 5 MB.
const MOST_UNASKED = 4_500_000;
// A browser opens six connections to a host, and the reader's own pages need some.
const LANES = 4;

/** Dispatches "change" whenever the status may have changed. */
export const updates = new EventTarget();
/** @type {{ goal: string, stopper: AbortController, ended: Promise<void> } | undefined} */
let running;
/** @type {Status["progress"]} */
let progress;
/** @type {Status["failure"]} */
let failure;

const announce = () => updates.dispatchEvent(new Event("change"));
const sizeOf = (/** @type {BookFile[]} */ files) => files.reduce((sum, file) => sum + file.size, 0);
const everyFile = (/** @type {Plan} */ plan) => Object.values(plan.groups).flat();
const planKey = (/** @type {Plan} */ plan) => keyOf({ path: PLAN_PATH, digest: plan.site.version });

/** @returns {Promise<Status | undefined>} */
export async function status() {
  const { version, latest, isWhole = false, wish = "" } = await readState();
  const plan = await storedPlan(latest) ?? await storedPlan(version);
  if (!plan) return undefined;
  const held = await storedKeys();
  const [rulesLacking, lacking] = [plan.groups.rules, everyFile(plan)]
    .map((files) => sizeOf(files.filter((file) => !held.has(keyOf(file)))));
  return { isReady: isWhole, isBehind: latest !== version, wish, rulesLacking, lacking, progress, failure };
}

/** It can be called at any time, and goes on from where the last try stopped. */
export async function update() {
  try {
    const plan = await planOf((await hostVersion()).version);
    if (!plan) return;
    const { wish = "" } = await readState();
    const goal = `${plan.site.version} ${wish}`;
    if (running?.goal !== goal) {
      const stopper = new AbortController();
      const ended = stop().then(() => fetchVersion(plan, wish, stopper.signal)).catch((error) => {
        if (!stopper.signal.aborted) fail(error);
      }).finally(() => {
        if (running?.stopper === stopper) running = undefined;
        progress = undefined;
        announce();
      });
      running = { goal, stopper, ended };
    }
    await running.ended;
  } catch (error) {
    fail(error);
  }
}

/** With no wish, what was kept only on request is deleted. */
export async function setWish(/** @type {Wish} */ wish) {
  await stop();
  failure = undefined;
  await changeState({ wish });
  const { version, latest } = await readState();
  const plans = (await Promise.all([version, latest].map(storedPlan))).flatMap((plan) => plan ?? []);
  const basics = (/** @type {Plan} */ plan) => [...plan.groups.rules, ...unasked(plan)].map(keyOf);
  if (!wish) await keepOnly(new Set(plans.flatMap((plan) => [planKey(plan), ...basics(plan)])));
}

/** Keeps what a page loaded before this worker was there to see it. */
export async function keepSeen(/** @type {string[]} */ addresses) {
  const plan = await planOf((await readState()).latest ?? (await hostVersion()).version);
  await Promise.allSettled(addresses.map(async (address) => {
    const file = findAt(plan?.files, new URL(address));
    if (!file || await lookUp(keyOf(file))) return;
    const cached = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (cached && await keep(file, await cached.blob())) return;
    if (!plan?.groups.rules.includes(file) && !file.place) await update(); // The rules come first.
    if (!await lookUp(keyOf(file))) await download(file);
  }));
  announce();
}

async function stop() {
  running?.stopper.abort();
  await running?.ended;
}

function fail(/** @type {unknown} */ error) {
  failure = error instanceof DOMException && error.name === "QuotaExceededError" ? "storage" : "connection";
  announce();
}

/**
 * @param {Plan} plan
 * @param {Wish} wish
 * @param {AbortSignal} signal
 */
async function fetchVersion(plan, wish, signal) {
  const { version } = plan.site;
  const before = await readState();
  const old = before.version === version ? undefined : await storedPlan(before.version);
  failure = undefined;
  await changeState(before.isWhole ? { latest: version } : { latest: version, version });
  const hadCopy = await adoptFormerCopy(plan) || before.isWhole;

  const held = await storedKeys();
  const wasHeld = (/** @type {BookFile} */ { path }) => {
    const file = old?.files.get(path);
    return file && held.has(keyOf(file));
  };
  const renewed = everyFile(plan).filter(wasHeld);
  for (const key of renewed.map(keyOf)) if ((await lookUp(key))?.headers.has(ALTERED)) held.delete(key);

  const rules = hadCopy || wish ? plan.groups.rules : fitting(plan.groups.rules);
  const extras = wish === "everything" ? everyFile(plan) : unasked(plan);
  const lacking = (/** @type {BookFile[]} */ files) => files.filter((file) => !held.has(keyOf(file)));
  const total = sizeOf(lacking([...new Set([...rules, ...renewed, ...extras])]));
  if (total) progress = { done: 0, total };
  announce();
  const fetchLacking = async (/** @type {BookFile[]} */ files) => {
    const wanted = lacking(files);
    await fetchAll(wanted, signal);
    for (const file of wanted) held.add(keyOf(file));
  };

  await fetchLacking(rules);
  await fetchLacking(renewed);
  const isWhole = rules.length === plan.groups.rules.length;
  if (old || isWhole !== before.isWhole) await changeState({ version, isWhole });
  if (old) {
    const files = [...plan.files.values(), ...old.groups.rules];
    await keepOnly(new Set([planKey(plan), planKey(old), ...files.map(keyOf)]));
  }
  await fetchLacking(extras);
}

/** As many of the files, from the first, as may be fetched unasked. */
function fitting(/** @type {BookFile[]} */ files) {
  let room = MOST_UNASKED;
  return files.filter((file) => (room -= file.size) >= 0);
}

/** Each group that fits beside the rules. Part of a group would spend the reader's data on pictures picked by chance. */
function unasked(/** @type {Plan} */ { groups }) {
  let room = MOST_UNASKED - sizeOf(groups.rules);
  return [groups.fonts, groups.small, groups.large].flatMap((files) => {
    if (sizeOf(files) > room) return [];
    room -= sizeOf(files);
    return files;
  });
}

/**
 * A file that stalls or fails holds up only its own lane, so the others still arrive.
 * @param {BookFile[]} files
 * @param {AbortSignal} signal
 */
async function fetchAll(files, signal) {
  const waiting = [...files].reverse();
  const lane = async () => {
    for (let file; (file = waiting.pop());) {
      const { size } = file;
      let counted = 0;
      const count = (/** @type {number} */ bytes) => {
        if (progress) progress.done += Math.min(bytes, size) - counted;
        counted = Math.min(bytes, size);
        announce();
      };
      if (!await download(file, signal, count)) failure = "connection";
      count(size);
    }
  };
  for (const result of await Promise.allSettled(Array.from({ length: LANES }, lane))) {
    if (result.status === "rejected") throw result.reason;
  }
}

/** Takes over each unchanged picture from a copy of the former kind. True if there is such a copy. */
async function adoptFormerCopy(/** @type {Plan} */ plan) {
  const cacheName = (await formerCaches()).at(-1);
  for (const file of cacheName ? everyFile(plan) : []) {
    const copy = !file.role && await caches.match(addressOf(file.path), { cacheName });
    if (copy) await keep(file, await copy.blob());
  }
  return Boolean(cacheName);
}
