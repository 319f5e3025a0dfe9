/** Shows one result of a search, with the paragraph or row that matched. */

import { all, element, fill } from "../common/dom.js";
import { addressOf, isThisPage, ROOT } from "../common/site.js";
import { tr } from "../common/words.js";
import { figuresView, openingOf, recordParts } from "./record-view.js";
import { sentencesOf } from "./records.js";

/** @import {Book, BookRecord} from "./records.js" */
/** @import {Snippet} from "./snippets.js" */

/** How many characters of a paragraph are shown before it is cut down to the sentence that matched. */
const ROOM = { first: 700, other: 220 };
/** A later result with nothing else to show has this many of its stats. */
const FEW_STATS = 5;

/**
 * @param {import("./ranking.js").Result} result
 * @param {Book} book
 * @param {boolean} isFirst The first result says more.
 */
export function resultLink({ record, snippet, isMatch }, book, isFirst) {
  const line = snippet?.line;
  const isRuled = line?.links?.some((id) => book.byId.get(id)?.type === "ruling");
  const showsStats = isFirst && (!line || line.isStats);
  // One paragraph of a ruling may only put the question, and leave the answer to the next.
  const body = isFirst && record.type === "ruling" ? openingOf(record) : [
    record.summary && element("p", {}, record.summary),
    showsStats
      ? figuresView(record.figures)
      : snippet && snippetView(snippet, isFirst ? ROOM.first : ROOM.other),
    ...snippet || record.summary
      ? []
      : isFirst
      ? leadOf(record)
      : [figuresView(record.figures?.slice(0, FEW_STATS))],
  ];
  const marked = isRuled ? { ours: tr("Uses our ruling"), ...record } : record;
  const link = element(
    "a",
    { class: "record", href: addressOfResult(record.url) },
    ...recordParts(marked, book, ...body),
  );
  if (line && !line.isStats) link.dataset.found = line.cells.join(" ");
  for (const text of all("p:not(.house-note), dt, dd, td", link)) {
    const parts = (text.textContent ?? "").split(/([\p{L}\p{M}\p{N}’']+)/u);
    fill(text, ...parts.map((part, nth) => nth % 2 && isMatch(part) ? element("mark", {}, part) : part));
  }
  return link;
}

/** With no summary, a plain text says what the entry is, as a spell's does. One in sections is left to its page. */
function leadOf(/** @type {BookRecord} */ record) {
  return record.sections ? [] : openingOf(record);
}

/** A result for the whole of this page goes to its top. A reload would drop a calculator's inputs. */
function addressOfResult(/** @type {string} */ path) {
  const url = new URL(path, ROOT);
  return !url.hash && isThisPage(url) ? "#" : addressOf(path);
}

/**
 * Only whole sentences are shown, so no figure is parted from its mark or its condition.
 * @param {Snippet} snippet
 * @param {number} room
 */
function snippetView({ line: { cells, heads }, sentence }, room) {
  if (heads) return figuresView(cells.map((cell, nth) => [heads[nth] ?? "", cell]));
  if (cells[0].length <= room) return element("p", {}, cells[0]);
  const sentences = sentencesOf(cells[0]);
  let end = sentence + 1;
  while (end < sentences.length && sentences.slice(sentence, end + 1).join("").length <= room) end++;
  const text = sentences.slice(sentence, end).join("");
  return element("p", {}, sentence > 0 && "… ", text, end < sentences.length && "…");
}
