/** Starts the service worker once the page has loaded, so that its downloads never hold the page up. */

import { IS_PREVIEW, ROOT } from "../common/site.js";

export function keepOfflineCopy() {
  if (IS_PREVIEW || ROOT.protocol === "file:") return;
  addEventListener("load", async () => {
    try {
      const registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
      await registration.update();
    } catch {
      // With no connection, no HTTPS or no storage, the site works as any other does.
    }
  });
}
