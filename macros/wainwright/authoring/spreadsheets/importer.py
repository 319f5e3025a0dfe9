"""Imports a sheet: finds where it goes, makes its files, and tries them in a copy of the book."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wainwright.authoring.spreadsheets.cells import Cell, Doubts
from wainwright.authoring.spreadsheets.collection import collection_lines, slugs_of
from wainwright.authoring.spreadsheets.columns import SheetColumn, find_columns
from wainwright.authoring.spreadsheets.fields import Field, FieldFinder
from wainwright.authoring.spreadsheets.reading import read_cells
from wainwright.authoring.spreadsheets.writing import YamlLines, is_stub
from wainwright.book.entries.ids import RESERVED_BY_WINDOWS
from wainwright.book.model import Book
from wainwright.book.problems import Place, Problem, Problems, short_path
from wainwright.book.read.documents import MAX_ENTRIES, TOOL_FILES
from wainwright.book.read.files import data_files
from wainwright.book.schema import is_slug, slugify
from wainwright.errors import UserError
from wainwright.site.data import load_data
from wainwright.site.model import Job, Settings

RESERVED_NAMES = ("system", *TOOL_FILES)


class Import(NamedTuple):
    files: dict[str, bytes]
    replacing: list[str]
    """At most the collection's own file, if it held only comments. The new one keeps them."""
    report: str


def import_sheet(path: Path, sheet: str, typed_id: str, settings: Settings) -> Import:
    root, problems, doubts = settings.config.path.parent, Problems(), Doubts()
    titles = _titles(typed_id)
    system, slug = map(slugify, titles)
    own_files = data_files(root / "data", Problems())
    siblings = own_files.get(system, {})
    stub = _stub_in(siblings[slug]) if slug in siblings else ""
    book = load_data(settings, problems)
    if book.refused:
        raise UserError("\n".join(["the book has problems:", *map(str, problems)]))
    joined = book.collections.get(f"{system}/{slug}")
    known_fields = joined.fields if joined else {}
    try:
        columns = find_columns(read_cells(path, sheet, settings.language), known_fields, doubts)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    if not (columns or doubts):
        raise UserError(f"{path}: the sheet has no rows under its headings")
    slugs = slugs_of(columns, _slugs_in(book, system), doubts)
    if len(book.entries) + len(slugs) > MAX_ENTRIES:
        raise UserError(f"{path}: these rows would take the book past the limit of {MAX_ENTRIES:,} entries")

    fields = _fields(columns, FieldFinder(book, known_fields, settings.language, doubts))
    lines = collection_lines("" if joined else titles[1], slugs, columns, fields, doubts)
    lines.take_place_in(stub)
    folder = next((sibling.parent.name for sibling in siblings.values()), system)
    target = f"data/{folder}/{siblings[slug].name if slug in siblings else f'{slug}.yml'}"
    files = {target: lines.encode()}
    if system not in book.systems:
        system_file = YamlLines()
        system_file.add(0, "name", titles[0])
        files[f"data/{folder}/system.yml"] = system_file.encode()

    kept = {file.relative_to(root).as_posix(): file for each in own_files.values() for file in each.values()}
    for problem in _problems_in(files, kept, settings) if slugs else ():
        if not (cell := lines.cell_at(problem.line)):
            raise UserError(f"{target}: {problem.message}")
        doubts.add(cell, f"would be a mistake in the book: {problem.message}")
    if doubts:
        raise UserError(doubts.report(str(path)))
    report = _report(len(slugs), target, list(fields.values()))
    return Import(files, [target] if slug in siblings else [], report)


def _titles(typed_id: str) -> list[str]:
    """The names of the system and of the collection."""
    parts = typed_id.replace("\\", "/").removesuffix(".yml").split("/")
    if len(parts) != 2 or not all(is_slug(slugify(part)) for part in parts):
        raise UserError(f"'{typed_id}' is not a collection; write system/name, such as magic/spells")
    system, slug = map(slugify, parts)
    if slug in RESERVED_NAMES or any(map(RESERVED_BY_WINDOWS.fullmatch, (system, slug))):
        raise UserError(f"the name '{typed_id}' is reserved for another kind of file; choose another")
    titles = [" ".join(part.replace("-", " ").split()) for part in parts]
    return [title[0].upper() + title[1:] for title in titles]


def _stub_in(path: Path) -> str:
    with suppress(UnicodeDecodeError):
        if is_stub(text := path.read_text("utf-8-sig")):
            return text
    raise UserError(f"{short_path(path)} already exists; choose another name, or move that file")


def _slugs_in(book: Book, system: str) -> set[str]:
    ids = [id for target in book.targets.values() for id in target.link_ids]
    ids += [*book.former_ids, *(id for kind, id in book.absent if kind == "entry")]
    return {id.partition("/")[2] for id in ids if id.startswith(f"{system}/")}


def _fields(columns: list[SheetColumn], finder: FieldFinder) -> dict[Cell, Field]:
    fields: dict[Cell, Field] = {}
    headings: dict[str, Cell] = {}
    for column in columns:
        field = None if column.own_key else finder.field_of(column)
        first = headings.setdefault(field.name if field else column.own_key, column.heading)
        if first != column.heading:
            finder.doubts.add(column.heading, f"repeats the heading in {first.address}; rename one")
        elif field and column.heading not in finder.doubts:
            fields[column.heading] = field
    return fields


def _problems_in(files: dict[str, bytes], kept: dict[str, Path], settings: Settings) -> list[Problem]:
    """What `check` would say of the new files, once they stand beside the `kept` ones."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        root, problems = Path(scratch), Problems()
        for name, content in ({name: file.read_bytes() for name, file in kept.items()} | files).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        load_data(replace(settings, config=Place(root / "mkdocs.yml"), job=Job(is_check=True)), problems)
    return [problem for problem in problems if problem.path in {root / name for name in files}]


def _report(entries: int, target: str, fields: list[Field]) -> str:
    by_type = defaultdict(list)
    for field in fields:
        by_type[field.keys.get("type", "as before")].append(field.name)
    lines = [f"  {type}: {', '.join(names)}" for type, names in by_type.items()]
    return "\n".join([f"Wrote {entries:,} {'entry' if entries == 1 else 'entries'} to {target}.", *lines])
