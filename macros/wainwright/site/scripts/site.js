/** What every page runs. */

import { startSchemeToggle } from "./reading/scheme.js";

document.documentElement.classList.add("has-script");
startSchemeToggle();
