/** The phone's menu is open while its fold in the header is. This moves the focus, and shuts it once it is left. */

import { all, closest } from "../common/dom.js";

export function startMenu() {
  const fold = document.querySelector("details.menu-fold");
  if (!(fold instanceof HTMLDetailsElement)) return;
  const [opener] = all("summary", fold);
  const show = (/** @type {boolean} */ isOpen) => {
    fold.open = isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
  };
  const dismiss = () => {
    show(false);
    opener.focus();
  };
  show(fold.open);
  opener.addEventListener("click", (event) => {
    event.preventDefault();
    show(!fold.open);
    if (fold.open) all("#site-menu button")[0].focus();
  });
  // Instant navigation replaces the menu, so these listen on the document.
  document.addEventListener("click", ({ target }) => {
    if (closest(target, "#site-menu button")) dismiss();
    else if (closest(target, "#site-menu a")) show(false);
  });
  document.addEventListener(
    "focusin",
    ({ target }) => closest(target, "#site-menu, .menu-fold") || show(false),
  );
  document.addEventListener("keydown", ({ key }) => key === "Escape" && fold.open && dismiss());
}
