/** Every word that rolling shows. */

export const WORDS = {
  roll: (/** @type {string} */ what) => `Roll ${what}`,
  again: (/** @type {string} */ what) => `Roll ${what} again`,
  without: (/** @type {string} */ modifier) => `(rolled with no ${modifier})`,
  noRow: (/** @type {number} */ total) => `No row fits ${total}`,
  alone: "The dice alone. See the text for the rest.",
  keys: "Enter rolls. The left and right arrows reach other dice.",
  tray: "Recent rolls",
  close: "Close recent rolls",
  copied: "Result copied",
  stale: "This page and its tables are from different versions of the book.",
};
