/** With Material's `navigation.instant`, a link swaps the page's content and loads no scripts. */

/** @param {() => void} start Called after each swap. */
export function onInstantNavigation(start) {
  let main = document.querySelector("main");
  addEventListener("DOMContentLoaded", () => {
    Reflect.get(window, "document$")?.subscribe(() => {
      if (main?.isConnected) return;
      main = document.querySelector("main");
      start();
    });
  });
}
