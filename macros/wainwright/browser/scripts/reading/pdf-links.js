/**
 * Adds the site's version to a link to one of its PDFs as it is used, so that no browser shows an older PDF from its cache.
 * Were the build to write it there, every edit would change every page.
 */

import { closest } from "../common/dom.js";
import { loadVersion, ROOT } from "../common/site.js";

export async function startPdfLinks() {
  const site = await loadVersion().catch(() => undefined);
  if (!site || ROOT.protocol === "file:") return;
  for (const type of ["pointerdown", "click"]) {
    addEventListener(type, ({ target }) => {
      const link = closest(target, "a[href]");
      const isOurs = link instanceof HTMLAnchorElement && link.href.startsWith(ROOT.href);
      if (isOurs && link.pathname.endsWith(".pdf") && !link.search) link.search = `v=${site.version}`;
    }, { capture: true });
  }
}
