"""Turns a collection's file into entries, and checks their ids, stats, sources and links."""

from dataclasses import replace

from wainwright.book.entries.ids import add_former_ids, follow_moved_entries
from wainwright.book.entries.roll_tables import read_roll_table
from wainwright.book.entries.rulings import make_ruling
from wainwright.book.entries.stats import read_stat
from wainwright.book.model import (
    Book,
    Collection,
    Entry,
    Link,
    Named,
    NamedLink,
    Passage,
    Ruling,
    StatReference,
    System,
    TableRoll,
    full_id,
)
from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.schema import CollectionFile, EntrySpec, Source
from wainwright.book.text.markdown import check_markdown
from wainwright.book.text.references import split
from wainwright.errors import AlreadyReportedError, UserError, suggest
from wainwright.rules.values import Pick

Specs = list[tuple[Entry, EntrySpec]]


def add_entries(book: Book, collection: Collection, file: CollectionFile, problems: Problems) -> Specs:
    system = collection.system
    specs = []
    for slug, spec in file.entries.items():
        place = collection.place.at("entries", slug)
        source = None
        with problems.caught((place if spec.source else collection.place).at("source")):
            if key := spec.source or file.source:
                source = find_source(book, system.id, key, problems)
        entry = Entry(
            id=f"{system.id}/{slug}",
            name=spec.name,
            place=place,
            collection=collection,
            summary=Passage(spec.summary, place.at("summary")),
            text=Passage(spec.text, place.at("text"), has_headings=True),
            aliases=spec.aliases,
            from_note=spec.from_note,
            kind=spec.kind or file.kind or file.name.lower(),
            source=None if source is system.main_source else source,
            house=spec.house,
            weight=spec.weight,
            image=spec.image,
            table=read_roll_table(spec.table, place.at("table"), problems) if spec.table else None,
            generator=Passage(spec.generator, place.at("generator")),
        )
        if spec.table and not entry.table:
            book.lost.add(f"{entry.id}#table")
        if not _claim_id(book, entry, problems):
            continue
        book.entries[entry.id] = entry
        collection.entries.append(entry)
        specs.append((entry, spec))
        for key, ruled in spec.rulings.items():
            ruling = make_ruling(entry, key, ruled, problems)
            if _claim_id(book, ruling, problems):
                entry.rulings.append(ruling)
    return specs


def complete_entries(book: Book, specs: Specs, problems: Problems) -> None:
    """The part of loading that needs every entry's id to be known."""
    for entry, spec in specs:
        _add_stats(book, entry, spec, problems)
    typed: dict[Named, list[str]] = {}
    for entry, spec in specs:
        typed |= {entry: spec.formerly} | {each: spec.rulings[each.slug].formerly for each in entry.rulings}
    add_former_ids(typed, problems)
    follow_moved_entries(book)
    book.former_ids = {id: entry for entry in book.entries.values() for id in entry.formerly}


def resolve_texts(book: Book, problems: Problems) -> None:
    """The part of loading that needs every entry's stats to be known."""
    for entry in book.entries.values():
        passages = entry.passages
        for passage in passages:
            passage.origin = entry.from_note.partition("#")[0] or entry.id
            _resolve(passage, entry.system_id, book, problems)
        for text in entry.texts:
            check_markdown(text, problems)
        for target in _entries_named_by(book, entry, passages):
            target.referrers.append(entry)
    holders: list[System | Collection] = [*book.systems.values(), *book.collections.values()]
    for holder in holders:
        _resolve(holder.summary, holder.system_id, book, problems)


def _resolve(passage: Passage, system_id: str, book: Book, problems: Problems) -> None:
    passage.segments = split(passage.typed, system_id, book, passage.place, problems, origin=passage.origin)


def _claim_id(book: Book, target: Entry | Ruling, problems: Problems) -> bool:
    first = book.targets.setdefault(target.id, target)
    if first is not target:
        # Where only one of the two is in this book's own files, its author can mend only that one.
        other, own = sorted((first.place, target.place), key=lambda at: book.root / "data" in at.path.parents)
        where = f"{short_path(other.path)}:{other.line()}"
        problems.add(own, f"repeated id '{target.id}'; it is also at {where}, so rename one")
    return first is target


def find_source(book: Book, system_id: str, key: str, problems: Problems) -> Source:
    sources = {f"{s.id}/{name}": source for s in book.systems.values() for name, source in s.sources.items()}
    id = full_id(key, system_id)
    owner = book.systems.get(id.split("/")[0])
    if id not in sources:
        book.explain_absence(id.split("/")[0], "system")
        if owner and problems.has(owner.place):
            raise AlreadyReportedError
    return book.find(sources, "source", key, system_id)


def _add_stats(book: Book, entry: Entry, spec: EntrySpec, problems: Problems) -> None:
    fields = entry.collection.fields
    stats = {}
    for group, typed_stats in (("stats", spec.stats), ("house_stats", spec.house_stats)):
        for name, typed in typed_stats.items():
            place: Place = entry.place.at(group, name)
            with problems.caught(place):
                if name not in fields:
                    raise UserError(
                        f"unknown stat '{name}', not in this file's fields{suggest(name, fields)}"
                    )
                if name in stats:
                    raise UserError(f"'{name}' is in both stats and house_stats; keep one")
                if fields[name].formula:
                    raise UserError(f"'{name}' is worked out by its field's formula, so it cannot be typed")
                stat = read_stat(name, typed, fields[name], book, entry.system_id, place.language)
                stats[name] = replace(stat, house=True) if group == "house_stats" or spec.house else stat
    entry.stats = {name: stats[name] for name in fields if name in stats}
    if problems.has(entry.place):
        book.lost.update(f"{entry.id}.{name}" for name in fields)


def _entries_named_by(book: Book, entry: Entry, passages: list[Passage]) -> list[Entry]:
    named = []
    for segment in (segment for passage in passages for segment in passage.segments):
        match segment:
            case Link(target=Entry() as target) | Link(target=Ruling(entry=target)):
                named.append(target)
            case StatReference(entry=target) | TableRoll(target=Entry() as target):
                named.append(target)
            case NamedLink(entries=[target]):
                named.append(target)
    for stat in entry.stats.values():
        if isinstance(stat.value, list):
            named += [book.entries[pick.id] for pick in stat.value if isinstance(pick, Pick)]
    return [target for target in dict.fromkeys(named) if target is not entry]
