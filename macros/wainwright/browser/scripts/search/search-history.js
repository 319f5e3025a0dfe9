/** Keeps the query in the tab's history. On a phone, open search is a step of its own there, which Back undoes. */

const PHONE = matchMedia("(max-width: 44.99em), (pointer: coarse)");

/** @typedef {{ query: string, isOpen: boolean }} Kept */

/** @returns {Kept | undefined} */
const kept = () => history.state?.search;

/**
 * @param {HTMLInputElement} input
 * @param {(isOpen: boolean) => void} show Opens or closes search, as the history now says.
 */
export function searchHistory(input, show) {
  const state = (/** @type {boolean} */ isOpen) => ({
    ...history.state,
    search: { query: input.value, isOpen },
  });
  let isWanted = false;
  let isGoingBack = false;

  function opened() {
    isWanted = true;
    if (PHONE.matches && !kept()?.isOpen) history.pushState(state(true), "");
  }

  function closed() {
    isWanted = false;
    if (isGoingBack || !kept()?.isOpen) return;
    isGoingBack = true;
    history.back();
  }

  function picked() {
    history.replaceState(state(Boolean(kept()?.isOpen)), "");
  }

  function restore() {
    if (isGoingBack) {
      isGoingBack = false;
      // The reader may have opened search again in the meantime.
      return isWanted && opened();
    }
    input.value = kept()?.query ?? input.value;
    show(Boolean(kept()?.isOpen));
  }

  addEventListener("popstate", restore);
  // A browser fills in a form's fields as it shows the page again, so this waits for that.
  addEventListener("pageshow", () => kept() && restore());
  return { opened, closed, picked };
}
