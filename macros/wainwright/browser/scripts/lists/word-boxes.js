/** What a list's boxes find. They read words with the code of the site's search, which loads on first use. */

import { LANGUAGE } from "../common/language.js";
import { loadFilter } from "../search/loading.js";
import { SEARCH } from "./facets.js";

/** @import {Column} from "../search/cells.js" */
/** @import {Found} from "../search/filter.js" */
/** @import {Facet} from "./facets.js" */

export class WordBoxes {
  /** @type {Map<string, (query: string) => Found>} By the box's key in the address. */
  filters = new Map();

  /**
   * @param {HTMLElement[]} rows
   * @param {string[]} columns The name of each.
   * @param {Facet[]} facets
   * @param {string[][]} synonyms
   */
  constructor(rows, columns, facets, synonyms) {
    this.rows = rows;
    this.columns = columns;
    this.facets = facets;
    this.synonyms = synonyms;
  }

  /** Whether the key is that of a box which cannot answer yet. */
  needs(/** @type {string} */ key) {
    const isBox = key === SEARCH || this.facets.some(({ name, texts }) => name === key && texts);
    return isBox && !this.filters.has(key);
  }

  async prepare(/** @type {string} */ key) {
    const createFilter = await loadFilter();
    if (!this.needs(key)) return;
    const texts = this.facets.find(({ name }) => name === key)?.texts;
    this.filters.set(key, createFilter(texts ? [{ texts }] : this.everyColumn(), this.synonyms));
  }

  /** @returns {Column[]} */
  everyColumn() {
    const { rows, columns, facets } = this;
    return [
      { texts: rows.map((row) => row.querySelector("th a")?.textContent ?? "") },
      { texts: rows.map(({ dataset }) => dataset.aliases ?? "") },
      ...facets.map((facet) => {
        const { name, label, numbers, choices = [], held } = facet;
        const place = columns.indexOf(name);
        const isToggle = held && choices.every(([key]) => key === "yes" || key === "no");
        const isSet = isToggle ? held.map(([nth]) => choices[nth]?.[0] === "yes") : undefined;
        // A cell may leave out a stat's note, which its facet has.
        const texts = facet.texts ??
          rows.map((row, nth) => place < 0 ? hiddenText(facet, nth) : cellText(row, place));
        const isField = name !== "name" && name !== "summary";
        return { ...isField && { name, label }, texts, numbers, isSet, isHidden: place < 0 };
      }),
    ];
  }
}

export function cellText(/** @type {Element} */ { children }, /** @type {number} */ place) {
  return children[place].matches(".cell-empty") ? "" : children[place].textContent ?? "";
}

function hiddenText(
  /** @type {Facet} */ { numbers, unit = "", held, choices = [] },
  /** @type {number} */ row,
) {
  if (held) return held[row].map((nth) => choices[nth][1]).join(", ");
  const figure = [numbers?.[row]].flat().join("–").replaceAll(".", LANGUAGE.decimal);
  return numbers?.[row] === null ? "" : `${figure} ${unit}`;
}
