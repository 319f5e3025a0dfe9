"""The alphabetical index of entries, their aliases, and the titles and headings of pages."""

from collections import defaultdict
from collections.abc import Mapping

from wainwright.book.model import Entry
from wainwright.book.text.alphabet import filing_name, letter_of
from wainwright.handbook.model import UNKNOWN_PAGE, Design, PrintBlock, PrintNode, VolumePart, WebPage
from wainwright.handbook.read.running_text import words
from wainwright.handbook.volumes.chapters import opening
from wainwright.words import tr

COLUMN_WIDTH = 125.0
"""In points, roughly."""


def index(targets: dict[Entry, str], topics: Mapping[str, WebPage], design: Design) -> VolumePart:
    """`targets` has the anchor of each entry that prints, and `topics` the page of each topic's anchor."""
    headings: dict[str, list[PrintNode]] = defaultdict(list)
    for anchor, page in topics.items():
        headings[filing_name(page.topics[anchor])].append(_topic_line(anchor, page))
    terms: dict[str, dict[Entry, str]] = defaultdict(dict)
    for entry in targets:
        for term in (entry.name, *(alias for alias in entry.aliases if _is_term(alias, entry.name))):
            terms[filing_name(term)].setdefault(entry, term)
    columns = round(design.page.width / COLUMN_WIDTH)
    blocks = [opening(tr("Index"), design.config)]
    letters: dict[str, list[str]] = defaultdict(list)
    for key in sorted({*terms, *headings}):
        letters[letter_of(key)].append(key)
    for letter, keys in letters.items():
        blocks.append(PrintBlock(PrintNode("letter", letter), design.config, columns))
        for key in keys:
            blocks += [PrintBlock(line, design.config, columns) for line in headings[key]]
            is_shared = len({entry.system for entry in terms[key]}) > 1
            for entry, term in terms[key].items():
                line = PrintNode(
                    "index-line", *words(term), target=targets[entry], page=UNKNOWN_PAGE, look="index"
                )
                if term != entry.name:
                    line.children += [": ", PrintNode("emphasis", *words(entry.name))]
                if is_shared:
                    line.children += [" ", PrintNode("tag", *words(entry.system.short_name))]
                blocks.append(PrintBlock(line, entry.place, columns))
    return VolumePart(blocks)


def _topic_line(anchor: str, page: WebPage) -> PrintNode:
    name = page.topics[anchor]
    line = PrintNode("index-line", *words(name), target=anchor, page=UNKNOWN_PAGE, look="index")
    if name != page.title:
        line.children += [": ", PrintNode("emphasis", *words(page.title))]
    return line


def _is_term(alias: str, name: str) -> bool:
    """Whether an alias belongs in the index: one word or a name does, such as "donkey" or "Ring of Fire".

    Other phrases serve search alone. So does a word that would be filed next to its entry, such as "ram".
    """
    if filing_name(alias)[:3] == filing_name(name)[:3]:
        return False
    first, *rest = alias.split()
    return not rest or (first[0].isupper() and rest[-1][0].isupper())
