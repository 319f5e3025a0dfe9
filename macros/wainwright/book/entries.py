"""Turns a collection's file into entries, and checks their ids, stats, sources and links."""

from wainwright.book.figures import read_stat
from wainwright.book.model import Book, Collection, Entry, Figure, Ruling, System, full_id
from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.references import Link, Quote, split
from wainwright.book.schema import SLUG, CollectionFile, EntrySpec, Source
from wainwright.rules.errors import AlreadyReportedError, RuleError, suggest
from wainwright.rules.values import Pick

Specs = list[tuple[Entry, EntrySpec]]


def add_entries(book: Book, collection: Collection, file: CollectionFile, problems: Problems) -> Specs:
    system = collection.system
    specs = []
    for slug, spec in file.entries.items():
        place = collection.place.at("entries", slug)
        source = None
        with problems.caught((place if spec.source else collection.place).at("source")):
            source = _other_source(book, system, spec.source or file.source, problems)
        entry = Entry(
            id=f"{system.id}/{slug}",
            name=spec.name,
            place=place,
            collection=collection,
            summary=spec.summary,
            text=spec.text,
            aliases=spec.aliases,
            kind=spec.kind or file.kind or file.name.lower(),
            source=source,
            house=spec.house,
            weight=spec.weight,
        )
        if not _claim_id(book, entry, problems):
            continue
        book.entries[entry.id] = entry
        collection.entries.append(entry)
        specs.append((entry, spec))
        for key, ruled in spec.rulings.items():
            ruling = Ruling(f"{system.id}/{key}", ruled.name, place.at("rulings", key), entry, ruled.text)
            if _claim_id(book, ruling, problems):
                entry.rulings.append(ruling)
    return specs


def complete_entries(book: Book, specs: Specs, problems: Problems) -> None:
    """The part of loading that needs every entry's id to be known."""
    for entry, spec in specs:
        _add_figures(book, entry, spec, problems)
        for index, name in enumerate(spec.formerly):
            with problems.caught(entry.place.at("formerly", index)):
                _add_former_id(book, entry, name)
    for entry, _ in specs:
        for target in _entries_named_by(book, entry, problems):
            target.referrers.append(entry)
    holders: list[System | Collection] = [*book.systems.values(), *book.collections.values()]
    for holder in holders:
        split(holder.summary, holder.system_id, book, holder.place.at("summary"), problems)


def _claim_id(book: Book, target: Entry | Ruling, problems: Problems) -> bool:
    first = book.targets.setdefault(target.id, target)
    if first is not target:
        where = f"{short_path(first.place.path)}:{first.place.line()}"
        problems.add(target.place, f"repeated id '{target.id}'; it is also at {where}, so rename one")
    return first is target


def _other_source(book: Book, system: System, key: str, problems: Problems) -> Source | None:
    if not key:
        return None
    sources = {f"{s.id}/{name}": source for s in book.systems.values() for name, source in s.sources.items()}
    owner = book.systems.get(full_id(key, system.id).split("/")[0])
    if owner and problems.has(owner.place):
        raise AlreadyReportedError
    source = book.find(sources, "source", key, system.id)
    return None if source is next(iter(system.sources.values()), None) else source


def _add_figures(book: Book, entry: Entry, spec: EntrySpec, problems: Problems) -> None:
    fields = entry.collection.fields
    figures = {}
    for group, stats in (("stats", spec.stats), ("house_stats", spec.house_stats)):
        for name, typed in stats.items():
            place: Place = entry.place.at(group, name)
            with problems.caught(place):
                if name not in fields:
                    raise RuleError(
                        f"unknown stat '{name}', not in this file's fields{suggest(name, fields)}"
                    )
                if name in figures:
                    raise RuleError(f"'{name}' is in both stats and house_stats; keep one")
                value = read_stat(name, typed, fields[name], book, entry.system_id)
                figures[name] = Figure(fields[name], value, house=group == "house_stats" or spec.house)
    entry.figures = {name: figures[name] for name in fields if name in figures}
    if problems.has(entry.place):
        book.lost.update(f"{entry.id}.{name}" for name in fields)


def _add_former_id(book: Book, entry: Entry, name: str) -> None:
    id = full_id(name, entry.system_id)
    if id.count("/") != 1 or not all(SLUG.fullmatch(part) for part in id.split("/")):
        raise RuleError(f"'{name}' is not an id; write slug or system/slug")
    if holder := book.targets.get(id) or book.former_ids.get(id):
        raise RuleError(f"the former id '{id}' already leads to '{holder.id}'")
    book.former_ids[id] = entry


def _entries_named_by(book: Book, entry: Entry, problems: Problems) -> list[Entry]:
    texts = [(entry.summary, entry.place.at("summary")), (entry.text, entry.place.at("text"))]
    texts += [(ruling.text, ruling.place.at("text")) for ruling in entry.rulings]
    named = []
    for text, place in texts:
        for piece in split(text, entry.system_id, book, place, problems):
            match piece:
                case Link(target=Entry() as target) | Link(target=Ruling(entry=target)) | Quote(entry=target):
                    named.append(target)
    for figure in entry.figures.values():
        if isinstance(figure.value, list):
            named += [book.entries[pick.id] for pick in figure.value if isinstance(pick, Pick)]
    return [target for target in dict.fromkeys(named) if target is not entry]
