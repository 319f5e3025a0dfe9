"""Chooses what a system's booklet holds."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby

from wainwright.book.model import Book, Entry, Ruling, System
from wainwright.book.text.references import plain_line
from wainwright.handbook.model import PrintBlock, PrintNode, VolumePart
from wainwright.handbook.read.running_text import words
from wainwright.handbook.volumes.chapters import (
    Pages,
    chapter,
    opening,
    standing_alone,
    without_repeated_summaries,
)
from wainwright.words import tr


def booklet(
    system: System,
    pages: Pages,
    in_handbook: Iterable[Entry],
    book: Book,
    emblem: str,
    blocks_of: Callable[[Entry], list[PrintBlock]],
) -> list[VolumePart]:
    """The system's pages, the entries that they need from other pages, and then its handouts.

    `pages` are the handbook's. `blocks_of` reads one entry by itself.
    """
    own = {page: blocks for page, blocks in pages.items() if page.system_id == system.id}
    rules = {page: blocks for page, blocks in own.items() if not page.handout_path}
    handouts = [standing_alone(page, blocks) for page, blocks in own.items() if page.handout_path]
    blocks = [block for each in own.values() for block in each]
    shown = printed_entries(blocks, book)
    # These are the system's own, but print on a page outside its folder.
    strays = [entry for entry in in_handbook if entry.system is system and entry not in shown]
    needed = {*strays, *_linked_entries(blocks + [block for x in strays for block in blocks_of(x)], book)}
    wanted = [entry for entry in book.entries.values() if entry in needed and entry not in shown]
    parts = chapter(without_repeated_summaries(rules, [plain_line(system.summary)]), system.name, 0, emblem)
    for title, entries in (
        (tr("More rules"), [entry for entry in wanted if entry.system is system]),
        (tr("From other systems"), [entry for entry in wanted if entry.system is not system]),
    ):
        if entries:
            parts.append(VolumePart([opening(title, system.place)]))
        for other, its_entries in groupby(entries, lambda entry: entry.system):
            borrowed = [block for entry in its_entries for block in blocks_of(entry)]
            if other is not system and borrowed:
                heading = PrintNode("heading", *words(other.name), rank=2, look="section")
                parts[-1].blocks.append(PrintBlock(heading, other.place, borrowed[0].columns))
            parts[-1].blocks += borrowed
    return parts + handouts


def printed_entries(blocks: Iterable[PrintBlock], book: Book) -> dict[Entry, str]:
    """The entries that the blocks show, in full or as a row, each with its anchor's name."""
    names = {name.rpartition("#")[2]: name for block in blocks for name in block.node.anchors()}
    return {entry: names[entry.anchor] for entry in book.entries.values() if entry.anchor in names}


def _linked_entries(blocks: list[PrintBlock], book: Book) -> set[Entry]:
    """A link to a ruling needs the ruling's entry."""
    by_anchor: Mapping[str, Entry | Ruling] = {target.anchor: target for target in book.targets.values()}
    links = (node for block in blocks for node in block.node.walk() if node.kind == "link")
    targets = filter(None, (by_anchor.get(link.options["target"].rpartition("#")[2]) for link in links))
    return {target.entry if isinstance(target, Ruling) else target for target in targets}
