/** Copies text for the reader. */

import { element } from "./dom.js";
import { toast } from "./toast.js";
import { tr } from "./words.js";

/**
 * @param {string} text
 * @param {string} done The notice to show once it is copied.
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    const field = element("textarea", { readonly: true, rows: "3" }, text);
    toast(element("label", {}, tr("Copy this:"), field));
    field.focus();
    field.select();
  }
}
