"""Lists every difference between a book and the deepest book that it extends, in plain text.

The list is published, so it holds only what the published book uses. What is removed is listed by its name
alone, and the base's words are left out wherever they mention a draft.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from wainwright.book.entries.roll_tables import plain_table
from wainwright.book.entries.stats import stat_identity
from wainwright.book.layers.entry_overrides import Edits
from wainwright.book.model import (
    Book,
    Change,
    Collection,
    Entry,
    NamedLink,
    Passage,
    Ruling,
    System,
    Thing,
    Tool,
)
from wainwright.book.problems import Problems
from wainwright.book.read.documents import TOOL_KINDS, Documents
from wainwright.book.read.yaml_reader import Data
from wainwright.book.schema import FieldSpec, Source
from wainwright.book.text.markdown import plain_block
from wainwright.book.text.references import plain, plain_line, plain_stat, split
from wainwright.words import tr, trn

MAX_TOOL_LINES = 6


@dataclass(frozen=True)
class Detail:
    label: str
    content: str | Passage
    """A passage is Markdown, which is slow to make plain, so that waits until it is known to differ."""
    identity: object = None
    """Compared in place of the content, which also changes with each figure that it quotes."""
    source: Source | None = None
    has_dead_reference: bool = False

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else plain_block(self.content)

    @property
    def old_text(self) -> str:
        return "" if self.has_dead_reference else self.text

    def differs_from(self, other: "Detail") -> bool:
        return (self.identity or self.content) != (other.identity or other.content)


def changes_between(book: Book, documents: Documents, edits: Edits) -> list[Change]:
    """In the order of the systems. Within one come its collections, entries, rulings, then tools."""
    if not (base := edits.base):
        return []
    changes: list[Change] = []
    formulas = _formulas_used(book, documents)
    for (kind, news), olds in zip(_things(book).items(), _things(base).values(), strict=True):
        for id in {**olds, **news}:
            old, new = olds.get(id), news.get(id)
            if old and new:
                changes += _changed(old, new, formulas)
                if (kind, id) in edits.old_tools and isinstance(new, Tool):
                    changes += _replaced(book, edits, new, edits.old_tools[kind, id], documents)
            elif new:
                changes.append(_change(new, "added", new=_outline(new), source=_source(new)))
            # The ruling of a removed entry is not listed.
            elif (
                old
                and book.absent.get((kind, id))
                and not (isinstance(old, Ruling) and old.entry.id not in book.entries)
            ):
                changes.append(_change(old, "removed"))
    order = {id: index for index, id in enumerate({**book.systems, **base.systems})}
    return sorted(changes, key=lambda change: order[change.system.id])


def _things(book: Book) -> dict[str, Mapping[str, Thing]]:
    return book.kinds() | {"collection": {id: each for id, each in book.collections.items() if each.entries}}


def _formulas_used(book: Book, documents: Documents) -> set[str]:
    """The ids of the shared formulas that a tool or a stat names, or that such a formula names in turn."""
    used: set[str] = set()
    for system in book.systems.values():
        tools = (file.data for name, file in documents[system.id].items() if name in TOOL_KINDS)
        unread = [text for data in tools for _, text in _values(data, "")]
        unread += [field.formula for each in system.collections for field in _fields_used(each).values()]
        while unread:
            for name in re.findall(r"\w+", unread.pop()):
                if (formula := system.formulas.get(name)) and f"{system.id}/{name}" not in used:
                    used.add(f"{system.id}/{name}")
                    unread.append(formula.text)
    return used


def _fields_used(collection: Collection) -> dict[str, FieldSpec]:
    names = {name for entry in collection.entries for name in entry.stats}
    return {name: field for name, field in collection.fields.items() if name in names}


def _change(
    named: Thing, action: str, part: str = "", old: str = "", new: str = "", source: Source | None = None
) -> Change:
    system = named if isinstance(named, System) else named.system
    kind = named.kind if isinstance(named, Tool) else type(named).__name__.lower()
    return Change(system, kind, named.id, named.name, action, part, old, new, source)


def _changed(old: Thing, new: Thing, formulas: set[str]) -> Iterator[Change]:
    before, after = (
        {key: part for key, part in _parts(named, formulas) if part.content} for named in (old, new)
    )
    for key, part in (before | after).items():
        if key not in before:
            yield _change(new, "added", part.label, "", part.text, part.source)
        elif key not in after:
            yield _change(new, "removed", part.label)
        elif part.differs_from(before[key]):
            yield _change(new, "changed", part.label, before[key].old_text, part.text, part.source)


def _parts(named: Thing, formulas: set[str]) -> Iterator[tuple[str, Detail]]:
    match named:
        case Entry():
            yield from _entry_parts(named)
        case Ruling():
            yield "name", Detail(tr("Name"), named.name)
            yield "text", _passage(tr("Text"), named.text)
            if reading := named.reading:
                yield "holds", _passage(tr("Reading that holds"), reading.text, identity=reading.slug)
            for reading in named.readings:
                words = [reading.name, *reading.text.typed.split()]
                yield (
                    f"reading {reading.slug}",
                    _passage(tr("Reading: {name}", name=reading.name), reading.text, identity=words),
                )
        case Collection():
            yield "name", Detail(tr("Name"), named.name)
            yield "summary", _line(tr("Summary"), named.summary)
            yield "roll", Detail(tr("Roll table"), _yes(named.roll))
            yield "stat_blocks", Detail(tr("Stat blocks"), _yes(named.stat_blocks))
            for name, field in _fields_used(named).items():
                yield f"field {name}", Detail(tr("Field: {name}", name=field.label), _field(field), field)
        case System():
            yield "name", Detail(tr("Name"), named.name)
            yield (
                "short_name",
                Detail(tr("Short name"), "" if named.short_name == named.name else named.short_name),
            )
            yield "summary", _line(tr("Summary"), named.summary)
            yield "order", Detail(tr("Order"), str(named.order))
            for key, source in named.sources.items():
                yield (
                    f"source {key}",
                    Detail(
                        tr("Source"), ", ".join(filter(None, source.model_dump(exclude={"draft"}).values()))
                    ),
                )
            for words in named.synonyms:
                yield f"synonyms {words}", Detail(tr("Synonyms"), ", ".join(words))
            for name, formula in named.formulas.items():
                if formula and f"{named.id}/{name}" in formulas:
                    yield f"formula {name}", Detail(tr("Formula: {name}", name=name), formula.text)


def _entry_parts(entry: Entry) -> Iterator[tuple[str, Detail]]:
    credit = entry.credits.get
    yield "name", Detail(tr("Name"), entry.name, source=credit("name"))
    yield "summary", _line(tr("Summary"), entry.summary, credit("summary"))
    for name, stat in entry.stats.items():
        yield f"stat {name}", Detail(stat.field.label, plain_stat(stat), stat_identity(stat), stat.source)
    yield "text", _passage(tr("Text"), entry.text, credit("text"))
    yield "generator", _passage(tr("Generator"), entry.generator, credit("generator"))
    if table := entry.table:
        is_dead = any(map(_has_dead_reference, table.cells))
        yield "table", Detail(tr("Table"), plain_table(table), table.words, credit("table"), is_dead)
    yield "aliases", Detail(tr("Other names"), ", ".join(entry.aliases))
    # A kind that is left out follows the collection's name, whose change is listed once.
    yield "kind", Detail(tr("Kind"), entry.kind, entry.kind == entry.collection.name.lower())
    yield "image", Detail(tr("Picture"), entry.image)
    yield "weight", Detail(tr("Faces of the die"), str(entry.weight))
    yield "source", Detail(tr("Source"), entry.source.name if entry.source else "")
    yield "house", Detail(tr("The book’s own"), _yes(entry.house))


def _line(label: str, passage: Passage, source: Source | None = None) -> Detail:
    return Detail(label, plain_line(passage), passage.typed, source, _has_dead_reference(passage))


def _passage(label: str, passage: Passage, source: Source | None = None, identity: object = None) -> Detail:
    return Detail(label, passage, identity or passage.typed.split(), source, _has_dead_reference(passage))


def _has_dead_reference(passage: Passage) -> bool:
    """A reference that leads nowhere, as one to a draft does, stays as it was typed."""
    return any(
        "[[" in segment
        if isinstance(segment, str)
        else isinstance(segment, NamedLink) and not segment.entries
        for segment in passage.segments
    )


def _yes(toggle: bool) -> str:
    return tr("Yes") if toggle else tr("No")


def _field(field: FieldSpec) -> str:
    units = [f"{unit} = {worth} {field.unit}" for unit, worth in field.units.items()]
    types = {
        "number": tr("number"),
        "text": tr("text"),
        "toggle": tr("toggle"),
        "dice": tr("dice"),
        "range": tr("range"),
        "list": tr("list"),
        "links": tr("links"),
    }
    format = [field.label, types[field.type], field.prefix, field.unit, *units, tr("signed") * field.signed]
    return ", ".join(filter(None, (*format, " / ".join(field.choices), field.group, field.formula)))


def _source(named: Thing) -> Source | None:
    return named.source or named.system.main_source if isinstance(named, Entry) and not named.house else None


def _outline(named: Thing) -> str:
    """All that a thing says, for one that is added whole."""
    match named:
        case Entry():
            stats = ", ".join(f"{stat.field.label} {plain_stat(stat)}" for stat in named.stats.values())
            parts = (
                plain_line(named.summary),
                stats,
                plain_block(named.text),
                plain_block(named.generator),
                plain_table(named.table),
            )
            return "\n".join(filter(None, parts))
        case Ruling():
            return plain_block(named.holding)
        case System() | Collection():
            return plain_line(named.summary)
    return named.summary if isinstance(named, Tool) else ""


def _replaced(book: Book, edits: Edits, tool: Tool, old: Data, documents: Documents) -> Iterator[Change]:
    """One change for a whole tool, which quotes the first few values that differ."""
    files = documents[tool.system_id]
    kind = "table" if tool.kind == "table" else "calculator"
    new = next(files[f][tool.slug].data for f in files if TOOL_KINDS.get(f) == kind and tool.slug in files[f])
    before, after = dict(_values(old, "")), dict(_values(new, ""))
    paths = [path for path in before | after if before.get(path) != after.get(path) and path != "draft"]

    def lines(values: dict[str, str], of: Book) -> str:
        shown = [f"{path}: {values[path]}" for path in paths if path in values]
        more = (
            [trn("and {count} more", "and {count} more", rest)]
            if (rest := len(shown) - MAX_TOOL_LINES) > 0
            else []
        )
        text = "\n".join(shown[:MAX_TOOL_LINES] + more)
        return "".join(map(plain, split(text, tool.system_id, of, tool.place, Problems())))

    if paths and (base := edits.base):
        is_sound = not edits.base_problems.has(base.kinds()[kind][tool.id].place)
        yield _change(tool, "changed", tr("How it works"), lines(before, base) * is_sound, lines(after, book))


def _values(data: Data, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data, 1):
            yield from _values(part, f"{path} › {key}" if path else str(key))
    else:
        yield path, " ".join((data or "").split())
