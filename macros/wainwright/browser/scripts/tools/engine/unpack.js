/** Reads a tool's JSON, in which `site/views/tools.py` has listed each repeated part once. */

/** @returns {import("./types.js").Tool} */
export function unpack(/** @type {string} */ json) {
  /** @type {any[]} */
  const parts = JSON.parse(json);

  /** @returns {any} */
  function whole(/** @type {any} */ part) {
    if (typeof part !== "object" || part === null) return part;
    if ("#" in part) return parts[part["#"]];
    for (const key of Object.keys(part)) part[key] = whole(part[key]);
    return part;
  }

  return parts.map(whole).at(-1);
}
