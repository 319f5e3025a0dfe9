"""Imports a folder of notes, or the sections of one note, as a collection."""

import re
from collections.abc import Callable
from pathlib import Path

from wainwright.authoring.destination import Import, ImportTarget
from wainwright.authoring.notes.collection import NoteCollection
from wainwright.authoring.notes.dialects import carried
from wainwright.authoring.notes.entries import EntryReader, NoteEntry, Property
from wainwright.authoring.notes.folder import files_under, natural_order
from wainwright.authoring.notes.html_tags import prose_of
from wainwright.authoring.notes.leftovers import KEPT_IN, config_without, page_around, place_to_keep
from wainwright.authoring.notes.links import LINK
from wainwright.authoring.notes.listing import Listing
from wainwright.authoring.notes.note import SUFFIXES, Note, read_note
from wainwright.authoring.notes.privacy import PathRules, mark_in_note, opts_in
from wainwright.authoring.notes.properties import key_of
from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.columns import column_under
from wainwright.book.problems import short_path
from wainwright.errors import UserError
from wainwright.site.model import system_of
from wainwright.site.place.plain_pages import MOST_ON_A_PLAIN_PAGE


class NoteImport:
    def __init__(
        self, source: Path, stats: str, to: ImportTarget, is_excluded: Callable[[str], bool]
    ) -> None:
        """`is_excluded` says whether `mkdocs.yml` keeps a page private."""
        self.source, self.to, self.is_excluded = source.resolve(), to, is_excluded
        self.docs = to.settings.docs_dirs[0]
        if not self.docs.is_relative_to(to.root) and self.source.is_relative_to(self.docs):
            raise UserError("the book's docs_dir is outside its folder, so its notes cannot be moved")
        self.asked = [column_under(SheetCell(0, 0, label)) for label in stats.split(",") if label.strip()]
        self.doubts, self.listing = Doubts(), Listing()
        self.reader = EntryReader([column.title for column in self.asked], self.doubts)
        self.rules = PathRules(self.docs if self.source.is_relative_to(self.docs) else self.source.parent)
        self.pages: dict[Path, str] = {}
        """For each note that the book has, its path from the docs folder."""

    def run(self, level: int | None) -> Import:
        entries = self._read(level)
        for column in self.asked:
            if not (self.doubts or any(key_of(column.title) in entry.properties for entry in entries)):
                raise UserError(
                    f"--stats names {column.title}, but no entry has that as a property, or as a figure "
                    f"that stands by itself, such as '4 {column.title}' or '{column.title}: 4'"
                )
        if not entries:
            raise UserError(f"{short_path(self.source)} has nothing to make an entry of")
        moved = [entry for entry in entries if entry.note.path in self.pages]
        self._doubt_macros(moved)
        made = NoteCollection(entries, self.asked, self.to, self.doubts)
        from_notes = {
            entry.row: self.pages[entry.note.path] + (f"#{entry.name}" if entry.heading else "")
            for entry in moved
        }
        files = self.to.files_for(made.lines(from_notes), self.doubts)
        if self.doubts:
            raise UserError(self.doubts.report("", "thing"))
        has_table = bool(made.fields) and 1 < len(entries) <= MOST_ON_A_PLAIN_PAGE
        changed, replacing = self._pages_after(moved, has_table)
        return Import(
            files | changed, self.to.replacing + replacing, self._report(entries, made, bool(moved))
        )

    def _read(self, level: int | None) -> list[NoteEntry]:
        is_folder = self.source.is_dir()
        paths = files_under(self.source) if is_folder else [self.source]
        notes = [read_note(path) for path in paths if path.suffix.lower() in SUFFIXES]
        self._find_pages(notes)
        self._refuse_unmarked([note for note in notes if note.path not in self.pages])
        if is_folder and not level:
            notes.sort(key=lambda note: natural_order(note.path.stem))
            entries = [self.reader.whole(note, self._private(note)) for note in notes]
            stays = [not entry.has_figures and entry.note.is_index for entry in entries]
            reason = "Not imported, since each stands for its folder and has no figures"
        else:
            level = level or 2
            entries = [
                each for note in notes for each in self.reader.sections(note, level, self._private(note))
            ]
            if not entries:
                mend = "choose the headings with --level, or import its folder for an entry for each note"
                raise UserError(f"{short_path(self.source)} has no {'#' * level} heading; {mend}")
            for note in notes:
                if note.path not in self.pages:
                    self.listing[f"Only the {'#' * level} sections were imported"].append(note.path.name)
            stays = [bool(self.asked) and not e.has_figures and e.note.path in self.pages for e in entries]
            reason = "Left on the page, since each has none of the figures"
        for entry, is_left in zip(entries, stays, strict=True):
            if is_left:
                self.listing[reason].append(entry.name)
        entries = [entry for entry, is_left in zip(entries, stays, strict=True) if not is_left]
        for entry in entries if len({(entry.note.path, entry.group) for entry in entries}) > 1 else ():
            if entry.heading:
                titles = [entry.note.title] * (is_folder or not entry.group)
                words = ": ".join(titles + ([entry.group.words] if entry.group else []))
                entry.is_grouped, cell = True, entry.cell("its group", words)
                self.reader.add(entry, Property("Group", words, cell))
        return entries

    def _find_pages(self, notes: list[Note]) -> None:
        """A note from outside may be one that `new --from` has copied into the book."""
        copies: dict[str, list[Path]] = {}
        if not self.source.is_relative_to(self.docs) and self.docs.is_relative_to(self.to.root):
            for path in files_under(self.docs) if self.docs.is_dir() else ():
                copies.setdefault(path.name, []).append(path.relative_to(self.docs))
        for note in notes:
            if note.path.is_relative_to(self.docs):
                self.pages[note.path] = note.path.relative_to(self.docs).as_posix()
            for page in copies.get(note.path.name, ()):
                if note.path.parts[-len(page.parts) :] != page.parts:
                    continue
                copy = read_note(self.docs / page)
                if LINK.sub("", copy.body) in (
                    LINK.sub("", each) for each in (note.body, carried(note.body)[0])
                ):
                    note.body, note.head, self.pages[note.path] = copy.body, copy.head, page.as_posix()
                elif page.parts[1:] or not note.is_index:
                    raise UserError(
                        f"the book has {short_path(copy.path)}, which differs from {short_path(note.path)}; "
                        "import the book's own copy, or delete it"
                    )

    def _refuse_unmarked(self, notes: list[Note]) -> None:
        marked = next(filter(opts_in, notes), None)
        if marked and (silent := next((n for n in notes if not (opts_in(n) or self._private(n))), None)):
            key = opts_in(marked)
            raise UserError(
                f"{short_path(marked.path)} says '{key}: true', but {short_path(silent.path)} does not, "
                f"so it may be private; write '{key}: true' or '{key}: false' in each note"
            )

    def _private(self, note: Note) -> str:
        page = self.pages.get(note.path)
        is_excluded = page and (self.is_excluded(page) or system_of(page) in self.to.book.draft_ids)
        return mark_in_note(note) or self.rules.reason_for(note.path) or "a private page" * bool(is_excluded)

    def _doubt_macros(self, entries: list[NoteEntry]) -> None:
        for entry in entries:
            found = re.search(r"\{[{%]", prose_of(entry.text))
            if found and entry.note.word("render_macros") != "false":
                cell = entry.cell("the text", "", near=found[0])
                self.doubts.add(cell, f"has {found[0]}, but an entry runs no macros; take it out")

    def _pages_after(self, entries: list[NoteEntry], has_table: bool) -> tuple[dict[str, bytes], list[str]]:
        by_page: dict[str, list[NoteEntry]] = {}
        for entry in entries:
            by_page.setdefault(self.pages[entry.note.path], []).append(entry)
        root, config = self.to.root, self.to.settings.config.path
        files = {place_to_keep(root, page): (self.docs / page).read_bytes() for page in by_page}
        names = {page: (self.docs / page).relative_to(root).as_posix() for page in by_page}
        for page, own in by_page.items():
            if own[0].heading:
                files[names[page]] = page_around(own[0].note, own, self.to.id, has_table).encode()
        gone = {page for page in by_page if names[page] not in files}
        if (text := config_without(old := config.read_bytes().decode("utf-8-sig"), gone)) != old:
            files[config.name] = text.encode()
        return files, [*names.values(), *files.keys() & {config.name}]

    def _report(self, entries: list[NoteEntry], made: NoteCollection, has_moved: bool) -> str:
        for entry in entries:
            for what in (*entry.losses, *[f"Drafts ({entry.private})"] * bool(entry.private)):
                self.listing[what].append(entry.name)
            for column in self.asked:
                if key_of(column.title) not in entry.properties:
                    self.listing[f"With no {column.title}"].append(entry.name)
        if self.reader.left_behind:
            advice = "A program's own properties were left behind, since --stats does not name them"
            self.listing[advice] += sorted(self.reader.left_behind)
        if made.kept_back:
            advice = "Properties that sound private became comments, since --stats does not name them"
            self.listing[advice] += sorted(made.kept_back)
        moved = (
            f"From now on, edit the YAML. The notes as they were are in {KEPT_IN}/, which is not published."
        )
        report = self.to.report(made.slugs, made.fields.values())
        return "\n".join([report, *self.listing.lines(), *[moved] * has_moved])
