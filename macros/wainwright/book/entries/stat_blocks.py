"""Arranges an entry's stats as its stat block shows them."""

from dataclasses import dataclass, field
from functools import lru_cache

from wainwright.book.model import Book, Entry, StatReference
from wainwright.book.text.references import plain_stat


@dataclass
class Group:
    name: str
    """Empty for a run of stats that are in no group."""
    stats: dict[str, list[str]] = field(default_factory=dict)
    """The name of each stat, with the names of those that follow it in brackets."""


def has_stat_block(entry: Entry, book: Book) -> bool:
    """A collection may leave its figures to its text, but that text may not quote what a layer gives."""
    if entry.collection.stat_blocks:
        return True
    changed = _changed_parts(book)
    segments = (segment for passage in (entry.summary, entry.text) for segment in passage.segments)
    quoted = [segment.stat for segment in segments if isinstance(segment, StatReference)]
    return ("collection", entry.collection.id, "") not in changed and any(
        not any(stat is other for other in quoted)
        for stat in entry.stats.values()
        if {("entry", entry.id, ""), ("entry", entry.id, stat.field.label)} & changed
    )


@lru_cache(maxsize=1)
def _changed_parts(book: Book) -> frozenset[tuple[str, str, str]]:
    """The kind, id and label of all that the layers changed. A thing that they added whole has no label."""
    return frozenset((change.kind, change.id, change.part) for change in book.changes)


def stat_groups(entry: Entry) -> list[Group]:
    """A group stands where its first field does. A toggle that is off says nothing, and is left out."""
    shown = [name for name, stat in entry.stats.items() if stat.value is not False]
    hosts = {name: host for name, host in entry.collection.hosts.items() if host in shown}
    groups: list[Group] = []
    for name in (name for name in shown if name not in hosts):
        title = entry.stats[name].field.group
        group = next((group for group in (groups if title else groups[-1:]) if group.name == title), None)
        if not group:
            groups.append(group := Group(title))
        group.stats[name] = [other for other in shown if hosts.get(other) == name]
    return groups


def plain_stats(entry: Entry, group: Group) -> list[tuple[str, str]]:
    """Each label, with its value, such as `("STR", "19 (+4)")`."""
    return [
        (
            entry.stats[name].field.label,
            plain_stat(entry.stats[name]) + "".join(f" ({plain_stat(entry.stats[b])})" for b in beside),
        )
        for name, beside in group.stats.items()
    ]
