/** What every page runs. The search engine and the book's records load on first use. */

import { all } from "./common/dom.js";
import { loadScript } from "./common/site.js";
import { keepOfflineCopy } from "./offline/registration.js";
import { placeStatus } from "./offline/status.js";
import { startContents } from "./reading/contents.js";
import { keepFields } from "./reading/fields.js";
import { onInstantNavigation } from "./reading/instant.js";
import { startMenu } from "./reading/menu.js";
import { startPdfLinks } from "./reading/pdf-links.js";
import { restorePlace } from "./reading/place.js";
import { startPreviews } from "./reading/previews.js";
import { startPrinting } from "./reading/printing.js";
import { startSchemeToggle } from "./reading/scheme.js";
import { startSharing } from "./reading/sharing.js";
import { startTableHeads } from "./reading/table-heads.js";
import { followMovedAnchor, startWayBack } from "./reading/way-back.js";
import { startRolling } from "./rolling/start.js";
import { startIndexFilter } from "./search/index-filter.js";
import { land, startLanding } from "./search/landing.js";
import { startSearchBox } from "./search/search-box.js";
import { startSuggestions } from "./search/suggestions.js";

/** What belongs to the page's own content, and not to the header around it. */
function startPage() {
  startSharing();
  startWayBack();
  startIndexFilter();
  startSuggestions();
  startRolling();
  land();
}

startSchemeToggle();
startMenu();
startContents();
startTableHeads();
startPreviews();
startSearchBox();
startLanding();
startPrinting();
startPdfLinks();
keepFields();
addEventListener("hashchange", followMovedAnchor);
startPage();
keepOfflineCopy();
onInstantNavigation(() => {
  startPage();
  placeStatus();
  for (const [selector, script] of [["[data-list]", "lists.js"], ["[data-tool]", "tools.js"]]) {
    // Each script changes the page's height, so the reader's place is found again after it.
    if (all(selector).length) loadScript(script).then(restorePlace, () => location.reload());
  }
});
