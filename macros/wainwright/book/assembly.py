"""Builds the model from a book's files: systems, their collections, then the tools that use their stats."""

from collections.abc import Iterable
from pathlib import Path

from wainwright.book.entries.ids import add_former_ids, check_ids
from wainwright.book.entries.loader import add_entries, complete_entries, resolve_texts
from wainwright.book.entries.rulings import pick_readings
from wainwright.book.entries.stat_formulas import work_out_stats
from wainwright.book.layers.attribution import credit_layers
from wainwright.book.layers.entry_overrides import Edits
from wainwright.book.model import Book, Collection, KindAndId, Named, Passage, System
from wainwright.book.problems import Place, Problems
from wainwright.book.read.documents import Document, Documents, collections_in
from wainwright.book.read.validation import validate
from wainwright.book.schema import CollectionFile, FieldSpec, SystemFile
from wainwright.book.tools.loader import ToolLoader
from wainwright.rules.work import MAX_BOOK_STEPS, work_limit


def assemble(
    root: Path,
    documents: Documents,
    edits: Edits,
    problems: Problems,
    drafts: Iterable[KindAndId] = (),
    is_base: bool = False,
) -> Book:
    """`drafts` are what `documents` leaves out for being a draft."""
    book = Book(
        root, lost=set(edits.lost), absent={**edits.removed, **dict.fromkeys(drafts)}, is_base=is_base
    )
    systems = [_system(id, files, id in edits.unsourced, problems) for id, files in documents.items()]
    book.systems = {system.id: system for system in sorted(systems, key=lambda system: system.order)}
    specs = []
    for system in book.systems.values():
        for slug, document in collections_in(documents[system.id]):
            if file := validate(CollectionFile, document.data, document.place, problems):
                fields = file.all_fields(any_stat=f"{system.id}/{slug}" in edits.any_stat)
                collection = _add_collection(book, system, slug, file, fields, document.place)
                specs += add_entries(book, collection, file, problems)
            if problems.has(document.place):
                book.lost.update(f"{system.id}/{lost}" for lost in (slug, *document.names()))
    complete_entries(book, specs, problems)
    credit_layers(book, specs, edits, problems)
    pick_readings(book, problems)
    with problems.caught(Place(root / "data")), work_limit("this book, with all its stats,", MAX_BOOK_STEPS):
        work_out_stats(book, edits.base, documents, problems)
    resolve_texts(book, problems)
    former_tables: dict[Named, list[str]] = {}
    with problems.caught(Place(root / "data")), work_limit("this book, with all its tools,", MAX_BOOK_STEPS):
        for system in book.systems.values():
            loader = ToolLoader(book, system, documents[system.id], problems)
            loader.load()
            former_tables |= loader.former_tables
    add_former_ids(former_tables, problems)
    check_ids(book, problems)
    return book


def _system(id: str, files: dict[str, Document], is_unsourced: bool, problems: Problems) -> System:
    if not (document := files.get("system")):
        document = Document(None, Place(next(iter(files.values())).place.path.with_name("system.yml")))
        problems.add(
            document.place, "this file is missing; create it with the line 'name: <the system's name>'"
        )
    file = validate(SystemFile, document.data, document.place, problems) or SystemFile(name=id)
    return System(
        id=id,
        name=file.name,
        place=document.place,
        short_name=file.short_name or file.name,
        summary=Passage(file.summary, document.place.at("summary")),
        order=file.order,
        sources=file.sources,
        main_source=None if is_unsourced else next(iter(file.sources.values()), None),
        synonyms=file.synonyms,
        picked_readings=file.readings,
        booklet=file.booklet,
        image=file.image,
    )


def _add_collection(
    book: Book, system: System, slug: str, file: CollectionFile, fields: dict[str, FieldSpec], place: Place
) -> Collection:
    collection = Collection(
        f"{system.id}/{slug}",
        file.name,
        place,
        system,
        Passage(file.summary, place.at("summary")),
        file.roll,
        file.stat_blocks,
        fields,
        file.page_per_entry,
        file.cards,
        file.image,
        file.hosts(),
    )
    system.collections.append(collection)
    book.collections[collection.id] = collection
    return collection
