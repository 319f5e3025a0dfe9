"""Leaves out what a page would say twice: an entry's tag, its summary, or a table's title."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from wainwright.book.model import Book, Collection
from wainwright.handbook.model import PrintContent, PrintNode
from wainwright.handbook.read.running_text import words
from wainwright.handbook.read.tables import with_columns
from wainwright.words import tr

TAG_SEPARATOR = " · "


def drop_repeats(nodes: list[PrintNode], system_id: str, book: Book) -> None:
    """`nodes` are a whole page, in the chapter of that system."""
    shown = {node: book.entries[id] for node in nodes if (id := node.options.get("entry")) in book.entries}
    kinds: dict[Collection, set[str]] = defaultdict(set)
    for each in shown.values():
        kinds[each.collection].add(each.kind)
    is_of_one_kind = len(shown) > 1 and len(set().union(*kinds.values())) == 1
    for node, headings in _under_headings(nodes):
        if entry := shown.get(node):
            # "Spells" over a spell tells its kind, and so does the name of a collection that has no other.
            names = [entry.kind, *[entry.collection.name] * (len(kinds[entry.collection]) == 1)]
            is_named = any(f" {name.casefold()}" in f" {heading}" for name in names for heading in headings)
            is_at_home = entry.system_id == system_id or len(book.systems) == 1
            known = [entry.system.short_name] * is_at_home + [entry.kind] * (is_of_one_kind or is_named)
            _shorten_tag(node, known)
    summaries = {node.options.get("summary", "") for node in shown} - {""}
    for table in (node for node in nodes if node.kind == "table"):
        _drop_summaries(table, summaries)
    for above, table in pairwise(nodes):
        if above.kind == "heading" and table.kind == "table":
            _drop_caption(table, above)


def drop_echoed_summary(entry: PrintNode) -> None:
    """An entry's text may open with the very words of its summary. Either way, the entry notes them."""
    lead, text = (next((x for x in entry.parts() if x.kind == kind), None) for kind in ("lead", "paragraph"))
    entry.options["summary"] = _plain(lead) if lead else ""
    if lead and text and not lead.anchors() and f"{_plain(text)} ".startswith(f"{_plain(lead)} "):
        entry.children.remove(lead)


def _under_headings(nodes: list[PrintNode]) -> Iterator[tuple[PrintNode, list[str]]]:
    """Each node, with the page's title and the other headings that it stands under."""
    above: dict[int, str] = {}
    for node in nodes:
        if node.kind == "heading":
            rank = node.options["rank"]
            above = {x: words for x, words in above.items() if x < rank} | {rank: _plain(node)}
        yield node, [*above.values()]


def _shorten_tag(entry: PrintNode, known: list[str]) -> None:
    for heading in (part for part in entry.parts() if part.kind == "heading"):
        for tag in (x for x in heading.head if isinstance(x, PrintNode) and x.kind == "aside"):
            if tag.children and isinstance(words := tag.children[0], str):
                kept = [part for part in words.strip().split(TAG_SEPARATOR) if part not in known]
                tag.children[0] = TAG_SEPARATOR.join(kept) + " " * words.endswith(" ")


def _drop_summaries(table: PrintNode, printed: set[str]) -> None:
    """An entry keeps its summary, which may be its whole rule, and the table gives it up."""
    cells = [cell for row in table.parts() for cell in row.parts() if cell.options.get("is_summary")]
    repeated = [cell for cell in cells if _plain(cell) in printed]
    if repeated and repeated == cells and not table.options.get("is_turned"):
        first = table.parts()[0].parts()
        narrower = with_columns(table, [x for x, cell in enumerate(first) if cell not in cells])
        table.head, table.children = narrower.head, narrower.children
    else:
        for cell in repeated:
            cell.children = [PrintNode("paragraph", PrintNode("emphasis", *words(tr("See its entry."))))]


def _drop_caption(table: PrintNode, heading: PrintNode) -> None:
    kept: PrintContent = []
    for part in table.head:
        if isinstance(part, PrintNode) and part.kind == "title" and _plain(part) == _plain(heading):
            heading.children += [node for node in part.walk() if node.kind == "anchor"]
        else:
            kept.append(part)
    table.head = kept


def _plain(node: PrintNode) -> str:
    return " ".join(node.text().casefold().split())
