"""Marks what layers changed as the table's own, or credits it to the source that they named."""

from dataclasses import replace

from wainwright.book.entries.loader import Specs, find_source
from wainwright.book.entries.stats import stat_identity
from wainwright.book.layers.entry_overrides import WORDING, Edits
from wainwright.book.model import Book, Entry, Ruling
from wainwright.book.problems import Problems
from wainwright.book.read.documents import Document
from wainwright.book.schema import Source


def credit_layers(book: Book, specs: Specs, edits: Edits, problems: Problems) -> None:
    for entry, spec in specs:
        if not (edits.base and entry.id in edits.typed):
            continue
        old = edits.base.entries.get(entry.id)
        for part, named in edits.typed[entry.id].items():
            source = _source(book, entry, named, problems) if named else None
            group, _, name = part.partition(".")
            if part in WORDING and source:
                entry.credits[part] = source
            elif part in WORDING:
                entry.house_text |= not old or _wording(old, part) != _wording(entry, part)
            elif group == "stats" and name in entry.stats and name not in spec.house_stats:
                stat, before = entry.stats[name], old.stats.get(name) if old else None
                is_unchanged = before and not before.house and stat_identity(before) == stat_identity(stat)
                entry.stats[name] = replace(stat, house=not (source or is_unchanged), source=source)
        old_rulings = {ruling.id: _words(ruling) for ruling in old.rulings} if old else {}
        for ruling in entry.rulings:
            ruling.house_text = old_rulings.get(ruling.id) != _words(ruling)


def _source(book: Book, entry: Entry, named: Document, problems: Problems) -> Source | None:
    with problems.caught(named.place):
        return find_source(
            book, entry.system_id, str(named.data).removeprefix(f"{entry.system_id}/"), problems
        )
    return None


def _wording(entry: Entry, part: str) -> list[str]:
    """The words of a name, summary, text, table or generator, however its lines are wrapped."""
    if part == "table":
        return entry.table.words if entry.table else []
    return (entry.name if part == "name" else str(getattr(entry, part).typed)).split()


def _words(ruling: Ruling) -> list[list[str]]:
    return [text.split() for text in (ruling.name, *(passage.typed for passage in ruling.passages))]
