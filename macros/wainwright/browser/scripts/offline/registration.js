/** Starts the service worker once the page has loaded, so that its downloads never hold the page up. */

import { IS_PREVIEW, ROOT } from "../common/site.js";
import { showStatus } from "./status.js";

/** @import {Message} from "./worker.js" */

const SCRIPT = new URL("service-worker.js", ROOT).href;
// A browser stops a worker that no page has spoken to for a few minutes, even in the middle of a download.
const REMIND_EVERY_MS = 20_000;

export function keepOfflineCopy() {
  if (IS_PREVIEW || ROOT.protocol === "file:") return;
  const wasSeenByWorker = navigator.serviceWorker?.controller?.scriptURL === SCRIPT;
  addEventListener("load", async () => {
    try {
      const registration = await navigator.serviceWorker.register(SCRIPT);
      listenTo(registration, wasSeenByWorker);
      await registration.update();
    } catch {
      // With no connection, no HTTPS or no storage, the site works as any other does.
    }
  });
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} wasSeenByWorker
 */
function listenTo(registration, wasSeenByWorker) {
  const tell = (/** @type {Message} */ message) => registration.active?.postMessage(message);
  let isArriving = false;
  const greet = () => {
    tell({});
    if (wasSeenByWorker || !registration.active) return;
    wasSeenByWorker = true;
    reportSeen(tell);
  };
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data?.root !== ROOT.href) return;
    isArriving = Boolean(data.offline.progress);
    showStatus(data.offline, (wish) => tell({ wish }));
  });
  navigator.serviceWorker.addEventListener("controllerchange", greet);
  addEventListener("online", greet);
  setInterval(() => isArriving && tell({}), REMIND_EVERY_MS);
  greet();
}

/** Tells the worker what this page has loaded without it. A picture that is still on its way follows when it has come. */
function reportSeen(/** @type {(message: Message) => void} */ tell) {
  tell({ seen: [location.href] });
  const now = performance.now();
  const wasMissed = (/** @type {PerformanceEntry} */ { name, startTime }) =>
    name.startsWith(ROOT.href) && (startTime < now || !navigator.serviceWorker.controller);
  new PerformanceObserver((loaded) => {
    const seen = loaded.getEntries().filter(wasMissed).map(({ name }) => name);
    if (seen.length) tell({ seen });
  }).observe({ type: "resource", buffered: true });
}
