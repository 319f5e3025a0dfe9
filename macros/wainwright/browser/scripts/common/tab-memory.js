/** What a tab remembers from page to page. With storage blocked, it remembers nothing. */

/**
 * @param {string} key
 * @returns {any} Null if there is nothing under the key.
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`wainwright.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(`wainwright.${key}`, JSON.stringify(value));
  } catch {
    // Nothing that is kept here is needed to read the book.
  }
}
