/** What every page runs. The search engine and the book's cards load on first use. */

import { startIndexFilter } from "./search/index-filter.js";
import { startLanding } from "./search/landing.js";
import { startSearchBox } from "./search/search-box.js";
import { startSuggestions } from "./search/suggestions.js";
import { keepOfflineCopy } from "./offline/registration.js";
import { startPrinting } from "./printing/print.js";
import { startMenu } from "./reading/menu.js";
import { startPreviews } from "./reading/previews.js";
import { startSchemeToggle } from "./reading/scheme.js";
import { startSharing } from "./reading/sharing.js";
import { startSorting } from "./reading/sorting.js";

startSchemeToggle();
startMenu();
startSharing();
startSorting();
startPreviews();
startSearchBox();
startIndexFilter();
startLanding();
startSuggestions();
startPrinting();
keepOfflineCopy();
