/** Shuts the phone's menu once the reader has left it. The browser itself opens it, and handles Escape. */

import { all } from "../common/dom.js";

export function startMenu() {
  const [menu] = all("#site-menu");
  const shut = () => menu.matches(":popover-open") && menu.hidePopover();
  menu.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && shut());
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Element && !relatedTarget.closest("#site-menu, .menu-button")) shut();
  });
}
