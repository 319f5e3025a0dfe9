/** What every page runs. */

import { startSchemeToggle } from "./scheme.js";

document.documentElement.classList.add("has-script");
startSchemeToggle();
