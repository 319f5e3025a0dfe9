"""Loads `data/` into a book: systems, then their collections, then the tools that use their stats."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from wainwright.book.entries import add_entries, complete_entries
from wainwright.book.files import data_files
from wainwright.book.ids import check_ids
from wainwright.book.model import Book, Collection, Passage, System
from wainwright.book.problems import Place, Problems
from wainwright.book.rulings import pick_readings
from wainwright.book.schema import MAX_ENTRY_CHARACTERS, CollectionFile, SystemFile
from wainwright.book.tools.loader import TOOL_FILES, ToolLoader
from wainwright.book.validation import validate
from wainwright.book.yaml_reader import Data, read_yaml

MAX_ENTRIES = 10_000


def load_book(root: Path, problems: Problems, language: str = "en") -> Book:
    """Whatever is sound in the book. Its mistakes are added to `problems`."""
    book = Book(root)
    if not (root / "data").is_dir():
        problems.add(Place(root / "data"), "the book has no data folder; add data/<system>/system.yml")
    files = data_files(root / "data", problems)
    systems = [_read_system(id, paths, problems) for id, paths in files.items()]
    book.systems = {system.id: system for system in sorted(systems, key=lambda system: system.order)}

    documents = []
    count = 0
    for system in book.systems.values():
        for slug, path in files[system.id].items():
            if slug in TOOL_FILES:
                continue
            if close := get_close_matches(slug, TOOL_FILES, n=1, cutoff=0.9):
                problems.add(
                    Place(path), f"this file's name is too like a tool file's; did you mean {close[0]}.yml?"
                )
                continue
            data, place = read_yaml(path, problems, language)
            _drop_oversized_entries(data, place, problems)
            documents.append((system, slug, data, place))
            count += len(data.get("entries") or ()) if isinstance(data, dict) else 0
            if count > MAX_ENTRIES:
                problems.add(place.at("entries"), f"the book is past the limit of {MAX_ENTRIES:,} entries")
                return Book(root, refused=True)

    specs = []
    for system, slug, data, place in documents:
        if file := validate(CollectionFile, data, place, problems):
            collection = _add_collection(book, system, slug, file, place)
            specs += add_entries(book, collection, file, problems)
        if problems.has(place):
            book.lost.update(f"{system.id}/{lost}" for lost in (slug, *_names_in(data, place)))
    complete_entries(book, specs, problems)
    pick_readings(book, problems)
    for system in book.systems.values():
        ToolLoader(book, system, files[system.id], problems).load()
    check_ids(book, problems)
    return book


def _read_system(id: str, paths: dict[str, Path], problems: Problems) -> System:
    if "system" in paths:
        data, place = read_yaml(paths.pop("system"), problems)
    else:
        data, place = None, Place(next(iter(paths.values())).with_name("system.yml"))
        problems.add(place, "this file is missing; create it with the line 'name: <the system's name>'")
    file = validate(SystemFile, data, place, problems) or SystemFile(name=id)
    short_name = file.short_name or file.name
    summary = Passage(file.summary, place.at("summary"))
    return System(
        id, file.name, place, short_name, summary, file.order, file.sources, file.synonyms, file.readings
    )


def _add_collection(book: Book, system: System, slug: str, file: CollectionFile, place: Place) -> Collection:
    collection = Collection(
        f"{system.id}/{slug}",
        file.name,
        place,
        system,
        Passage(file.summary, place.at("summary")),
        file.roll,
        file.stat_blocks,
        file.all_fields(),
    )
    system.collections.append(collection)
    book.collections[collection.id] = collection
    return collection


def _drop_oversized_entries(data: Data, place: Place, problems: Problems) -> None:
    entries = data.get("entries") if isinstance(data, dict) else None
    if isinstance(entries, dict):
        for slug in [slug for slug, entry in entries.items() if _size(entry) > MAX_ENTRY_CHARACTERS]:
            limit = f"the limit of {MAX_ENTRY_CHARACTERS:,} characters"
            problems.add(
                place.at("entries", slug), f"'{slug}' is past {limit}; split it into several entries"
            )
            del entries[slug]


def _size(data: Data) -> int:
    if isinstance(data, dict):
        return sum(len(key) + _size(value) for key, value in data.items())
    return sum(map(_size, data)) + len(data) if isinstance(data, list) else len(data or "")


def _names_in(data: Data, place: Place) -> Iterator[str]:
    """Every key of a faulty file, since any of them may be the id of something that was dropped."""
    yield from re.findall(r"^[ \t]*([\w-]+)[ \t]*:", place.text, re.MULTILINE)
    if isinstance(data, dict) and isinstance(entries := data.get("entries"), dict):
        yield from entries
