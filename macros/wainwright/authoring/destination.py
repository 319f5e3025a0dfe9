"""Where an import goes: the collection's file, the ids that are taken, and a trial in a copy of the data."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from wainwright.authoring.dead_links import report_dead_links
from wainwright.authoring.spreadsheets.cells import Doubts
from wainwright.authoring.spreadsheets.fields import Field, FieldFinder
from wainwright.authoring.spreadsheets.writing import YamlLines, is_stub
from wainwright.book.entries.ids import RESERVED_BY_WINDOWS
from wainwright.book.model import Entry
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
    """The files that change or go. What the author typed in them is in `files`."""
    report: str


class ImportTarget:
    def __init__(self, typed_id: str, settings: Settings, may_override: bool) -> None:
        if may_override and not settings.bases:
            raise UserError("--override changes the entries of a base, but this book extends none")
        self.settings, self.may_override, self.root = settings, may_override, settings.config.path.parent
        self.system_name, self.name = _titles(typed_id)
        self.system, self.slug = slugify(self.system_name), slugify(self.name)
        self.id = f"{self.system}/{self.slug}"
        self._own_files = data_files(self.root / "data", Problems())
        siblings = self._own_files.get(self.system, {})
        self._folder = f"data/{next((sibling.parent.name for sibling in siblings.values()), self.system)}"
        old = siblings.get(self.slug)
        self.target = f"{self._folder}/{old.name if old else f'{self.slug}.yml'}"
        self.replacing, self._stub = ([self.target], _stub_in(old)) if old else ([], "")
        self.book = load_data(settings, problems := Problems())
        if self.book.refused:
            raise UserError("\n".join(["the book has problems:", *map(str, problems)]))
        self.joined = self.book.collections.get(self.id)
        """The collection of that id in the book below a layer."""
        self.known_fields = self.joined.fields if self.joined else {}

    def finder(self, doubts: Doubts) -> FieldFinder:
        return FieldFinder(self.book, self.known_fields, self.settings.language, doubts)

    def taken_slugs(self) -> set[str]:
        book = self.book
        ids = [id for target in book.targets.values() for id in target.link_ids]
        ids += [*book.former_ids, *(id for kind, id in book.absent if kind == "entry")]
        return {id.partition("/")[2] for id in ids if id.startswith(f"{self.system}/")}

    def base_entries(self) -> dict[str, Entry]:
        """The system's entries from below a layer, by slug. To override, the collection's go by name too."""
        theirs = [
            entry
            for entry in self.book.entries.values()
            if entry.system_id == self.system and self.root / "data" not in entry.place.path.parents
        ]
        by_name = {slugify(e.name): e for e in theirs if self.may_override and e.collection is self.joined}
        return by_name | {entry.slug: entry for entry in theirs}

    def check_room(self, entries: int) -> None:
        if len(self.book.entries) + entries > MAX_ENTRIES:
            raise UserError(f"this would take the book past the limit of {MAX_ENTRIES:,} entries")

    def files_for(self, lines: YamlLines, doubts: Doubts) -> dict[str, bytes]:
        """Whatever `check` would refuse in them becomes a doubt about the cell that it came from."""
        lines.take_place_in(self._stub)
        files = {self.target: lines.encode()}
        if self.system not in self.book.systems:
            system_file = YamlLines()
            system_file.add(0, "name", self.system_name)
            files[f"{self._folder}/system.yml"] = system_file.encode()
        for problem in self._problems_in(files):
            if cell := lines.cell_at(problem.line):
                doubts.add(cell, f"would be a mistake in the book: {problem.message}")
            elif not doubts:
                raise UserError(f"{self.target}: {problem.message}")
        return files

    def report(self, slugs: Iterable[str], fields: Iterable[Field]) -> str:
        slugs, base = list(slugs), self.base_entries()
        lines = [f"Wrote {len(slugs):,} {'entry' if len(slugs) == 1 else 'entries'} to {self.target}."]
        groups = defaultdict(list)
        for field in fields:
            groups[field.keys.get("type", "as before")].append(field.name)
        for slug in slugs if self.may_override else ():
            groups["changed" if slug in base else "new"].append(slug)
        return "\n".join([*lines, *(f"  {group}: {', '.join(names)}" for group, names in groups.items())])

    def _problems_in(self, files: dict[str, bytes]) -> list[Problem]:
        kept = {
            file.relative_to(self.root).as_posix(): file.read_bytes()
            for each in self._own_files.values()
            for file in each.values()
        }
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            root, problems = Path(scratch), Problems()
            for name, content in (kept | files).items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(content)
            trial = replace(self.settings, config=Place(root / "mkdocs.yml"), job=Job(is_check=True))
            book = load_data(trial, problems)
        new = [entry for entry in book.entries.values() if entry.text.place.path == root / self.target]
        report_dead_links(new, book, self.settings, problems)
        return [problem for problem in problems if problem.path in {root / name for name in files}]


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
