/** The Snowball stemmer and the stop words of the book's language. `host/stemmers.py` finds them. */

/** Their script is a plugin for lunr, and this is as much of lunr as it uses. */
const lunr = {
  Pipeline: { registerFunction() {} },
  generateStopWordFilter: (/** @type {string[]} */ words) => words,
};

function install() {
  // The linker puts the script in place of this string. It looks for lunr in `this`.
  "STEMMER_SCRIPT";
}
install.call({ lunr });

/** @type {{ stemmer: (word: string) => string, stopWordFilter: string[] } | undefined} */
const plugin = Object.values(/** @type {object} */ (lunr)).find((member) => member.stemmer);

export const snowballStem = plugin?.stemmer ?? ((/** @type {string} */ word) => word);
export const LISTED_WORDS = plugin?.stopWordFilter.filter(Boolean) ?? [];
