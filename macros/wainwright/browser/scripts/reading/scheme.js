/** The light and dark switch. Until it is used, the page follows the device. */

import { all } from "../common/dom.js";

export function startSchemeToggle() {
  const { dataset } = document.documentElement;
  for (const toggle of all("[data-scheme-toggle]")) {
    toggle.addEventListener("click", () => {
      const deviceScheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      dataset.scheme = (dataset.scheme || deviceScheme) === "dark" ? "light" : "dark";
      try {
        localStorage.setItem("wainwright.scheme", dataset.scheme);
      } catch {
        // With storage blocked, the choice lasts for this page.
      }
    });
  }
}
