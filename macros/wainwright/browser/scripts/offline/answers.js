/**
 * Answers a page's requests, from the host or from the copy.
 *
 * A page comes from the host first, so a reload shows a new deploy. Any other file comes from the copy, if that has it as
 * it is in the page's version.
 */

import { withoutSentenceEnd } from "../common/query.js";
import { hostVersion, keep, planOf, VERSION_PATH } from "./download.js";
import {
  addressOf,
  findAt,
  HTML,
  keyOf,
  lookUp,
  pathOf,
  readState,
  ROOT,
  stored,
  storedPlan,
} from "./store.js";

/** @import {SiteVersion} from "../common/site.js" */
/** @import {BookFile, Plan} from "./store.js" */
/** @typedef {(work: Promise<unknown>) => void} Later Keeps the worker alive for work that follows an answer. */

const PATIENCE_MS = 2500;
const RELOAD_PATIENCE_MS = 15_000;
const BY_DIGEST = /^\?v=([0-9a-f]{12})$/;
const KEPT_WHEN_SEEN = ["image", "font", "style", "script"];

/**
 * The version of the page that was last opened.
 * @type {Promise<SiteVersion | undefined> | undefined}
 */
let opened;

/**
 * @param {Request} request
 * @param {Later} later
 * @returns {Promise<Response>}
 */
export async function answer(request, later) {
  const url = new URL(request.url);
  const isVisit = request.mode === "navigate";
  // An author's own `?v=2` is no digest, and a link to a PDF always means the newest.
  const wanted = !isVisit && !url.pathname.endsWith(".pdf") && url.search.match(BY_DIGEST)?.[1];
  const exact = wanted && await lookUp(keyOf({ path: pathOf(url), digest: wanted }));
  if (exact) return exact;

  const state = await readState();
  const copy = await storedPlan(state.version);
  if (!copy) return fetch(request);
  if (pathOf(url) === VERSION_PATH) {
    const site = await (opened ?? copy.site);
    const headers = { "Content-Type": "text/javascript" };
    return site
      ? new Response(`document.currentScript.provided = ${JSON.stringify(site)};`, { headers })
      : fetch(request);
  }
  // If a deploy has moved the rule since, the page that this leads to sends the reader on.
  const onward = redirection(url, copy);
  if (onward) return onward;
  if (wanted) return answerByVersion(request, wanted, later);

  const latest = await storedPlan(state.latest) ?? copy;
  const home = [copy, latest].find((plan) => findAt(plan.files, url));
  const file = findAt(home?.files, url);
  if (home && file?.path.endsWith(".html")) return answerPage(request, file, home, later);
  // A page that is new since the copy, or one of another book further down the same host.
  if (isVisit) {
    opened = file
      ? patiently(hostVersion(), request).then((site) => site ?? copy.site)
      : quietly(hostVersion());
  }
  return answerFile(request, file, copy, later);
}

/**
 * A script is asked for by its own digest, and a pinned rule's page by the site's version.
 * @param {Request} request
 * @param {string} wanted
 * @param {Later} later
 */
async function answerByVersion(request, wanted, later) {
  const url = new URL(request.url);
  const plan = await storedPlan(wanted);
  const copy = await stored(findAt(plan?.files, url));
  if (copy) return copy;
  const response = await fetch(request);
  if (response.ok && (plan || KEPT_WHEN_SEEN.includes(request.destination))) {
    later(keepAsOpened(url, response.clone()));
  }
  return response;
}

/**
 * @param {Request} request
 * @param {BookFile} file
 * @param {Plan} plan The one that has the file.
 * @param {Later} later
 */
async function answerPage(request, file, plan, later) {
  const isVisit = request.mode === "navigate";
  const site = isVisit ? quietly(hostVersion()) : undefined;
  const asking = quietly(fetch(request, { cache: "no-cache" }));
  const copy = await stored(file);
  const fresh = await (copy ? patiently(asking, request) : asking);
  if (!fresh || (copy && isRefusal(fresh))) {
    if (isVisit) opened = Promise.resolve(plan.site);
    return copy ?? (isVisit ? offlinePage(plan, true) : Response.error());
  }
  if (site) {
    // A page that has changed must never be given the copy's records, however slow the host is.
    opened = quietly(fresh.clone().text()).then(async (text) =>
      text?.includes(file.digest) ? await patiently(site, request) ?? plan.site : site
    );
  }
  if (fresh.ok) later(keepAsOpened(new URL(request.url), fresh.clone()));
  return fresh;
}

/**
 * @param {Request} request
 * @param {BookFile | undefined} known The file as the copy knows it.
 * @param {Plan} copy
 * @param {Later} later
 */
async function answerFile(request, known, copy, later) {
  const url = new URL(request.url);
  const isVisit = request.mode === "navigate";
  const plan = isVisit && !known ? undefined : await patiently(openedPlan(), request);
  const file = findAt(plan?.files, url);
  const unchanged = await stored(file);
  // Safari plays no sound or film that comes whole when it asked for a part.
  if (unchanged && !request.headers.has("Range")) return unchanged;

  const isKept = file && KEPT_WHEN_SEEN.includes(request.destination);
  // The browser's own cache may hold the file as it was before the last deploy.
  const fresh = await quietly(isKept ? fetch(keyOf(file)) : fetch(request, known && { cache: "no-cache" }));
  if (fresh?.ok && isKept) {
    later(fresh.clone().blob().then((body) => keep(file, body, true)));
    // With the host's headers, a tab would show this again after a deploy, and not ask.
    return new Response(fresh.body, { headers: { "Content-Type": fresh.headers.get("Content-Type") ?? "" } });
  }
  if (fresh && !isRefusal(fresh)) return fresh;
  if (isVisit) opened = Promise.resolve(copy.site);
  return await stored(known) ?? fresh ?? (isVisit ? offlinePage(copy, Boolean(known)) : Response.error());
}

async function openedPlan() {
  const version = (await opened)?.version ?? (await readState()).version;
  return version ? planOf(version) : undefined;
}

/**
 * @param {URL} url
 * @param {Response} response
 */
async function keepAsOpened(url, response) {
  const body = await response.blob();
  const file = findAt((await openedPlan())?.files, url);
  if (file && !await lookUp(keyOf(file.place?.pack ?? file))) await keep(file, body);
}

/** The host is there, but has timed out, is too busy or has failed. */
function isRefusal(/** @type {Response} */ { status }) {
  return status === 408 || status === 429 || status >= 500;
}

/**
 * @template Result
 * @param {Promise<Result>} work
 */
function quietly(work) {
  return work.catch(() => undefined);
}

/**
 * Gives nothing if the work fails, or takes longer than the reader would wait.
 * @template Result
 * @param {Promise<Result>} work
 * @param {Request} request
 * @returns {Promise<Result | undefined>}
 */
function patiently(work, request) {
  const patience = ["no-cache", "reload"].includes(request.cache) ? RELOAD_PATIENCE_MS : PATIENCE_MS;
  return Promise.race([quietly(work), new Promise((resolve) => setTimeout(resolve, patience))]);
}

/**
 * For a permalink, and for a folder without its slash, where the links of its page would go astray.
 * @param {URL} asked
 * @param {Plan} plan
 */
function redirection(asked, plan) {
  const index = `${pathOf(asked)}/index.html`;
  const isFolder = findAt(plan.files, asked)?.path === index;
  const target = isFolder ? addressOf(index) : findAt(plan.forwards, asked);
  if (!target) return null;
  const to = new URL(target, ROOT);
  to.search = withoutSentenceEnd(asked.search);
  return Response.redirect(to);
}

/**
 * The 404 page, which cannot look for the site's root without a connection, and so is told.
 * @param {Plan} plan
 * @param {boolean} isUnkept Whether the book has the file.
 */
async function offlinePage(plan, isUnkept) {
  const page = await (await stored(plan.files.get("404.html")))?.text();
  if (!page) return Response.error();
  // The address that the page was built with stays, under a name that means nothing to the browser.
  const base = `<base href="${ROOT}" data-offline="${isUnkept ? "unkept" : "unknown"}" data-built-for=`;
  return new Response(page.replace("<base href=", () => base), { status: 404, headers: HTML });
}
