/** Opens folded parts for as long as the page is being printed. */

export function startPrinting() {
  /** @type {HTMLDetailsElement[]} */
  const opened = [];
  addEventListener("beforeprint", () => {
    opened.push(...[...document.querySelectorAll("details")].filter((details) => !details.open));
    for (const details of opened) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of opened.splice(0)) details.open = false;
  });
}
