"""Reads a note, or a section of one, as an entry: its name, its properties and figures, and its text."""

import re
from dataclasses import dataclass, field, replace
from itertools import count
from typing import ClassVar

from wainwright.authoring.notes.dialects import STAT_BLOCK, Edit, carried, edited
from wainwright.authoring.notes.figures import FigureReader
from wainwright.authoring.notes.html_tags import tags_in
from wainwright.authoring.notes.note import Note, NoteHeading, fences_in, read_mapping
from wainwright.authoring.notes.privacy import mark_in_name
from wainwright.authoring.notes.properties import HOUSEKEEPING, as_line, key_of, title_of
from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.columns import SheetColumn
from wainwright.book.problems import short_path
from wainwright.book.read.yaml_reader import Data
from wainwright.book.text.comments import comments_in

MARKDOWN_FOR = {"i": "*", "em": "*", "b": "**", "strong": "**", "br": "\\\n"}
HEADING_ID = re.compile(r" *\{:? *[#.][^{}]*\}$")


@dataclass(frozen=True, order=True)
class NoteCell(SheetCell):
    """A part of a note, which goes through the same checks as a sheet's cell. Its row is its entry."""

    note: Note = field(kw_only=True, compare=False)
    line_number: int = field(kw_only=True, compare=False)
    subject: str = field(kw_only=True, compare=False)

    @property
    def address(self) -> str:
        return f"{short_path(self.note.path)}:{self.line_number}"

    @property
    def markdown(self) -> str:
        return self.text

    def holding(self, words: str) -> "NoteCell":
        lines = (self.note.head + self.note.body).split("\n")[self.line_number - 1 :] if words else []
        numbers = (number for number, typed in enumerate(lines, self.line_number) if words in typed)
        return replace(self, line_number=next(numbers, self.line_number))

    def located(self, file_name: str) -> str:
        return f"{self.address}: {self.subject}"


class NoteColumn(SheetColumn):
    others: ClassVar[str] = "the other entries have"

    @property
    def way_to_text(self) -> str:
        return f'to keep them all as words, add "{self.title} (text)" to --stats'


@dataclass
class Property:
    title: str
    value: Data
    cell: NoteCell


@dataclass(eq=False)
class NoteEntry:
    note: Note
    row: int
    heading: NoteHeading | None
    """None for a whole note."""
    end: int
    """The index of the line after it."""
    name: str
    private: str
    """What says that it is private, if anything does."""
    text: str = ""
    group: NoteHeading | None = None
    properties: dict[str, Property] = field(default_factory=dict)
    is_grouped: bool = False
    """The import has several groups, so a stat names this one's."""
    has_figures: bool = False
    losses: list[str] = field(default_factory=list)
    _columns: "count[int]" = field(default_factory=count)

    def cell(self, subject: str, text: str, line: int = 0, near: str = "") -> NoteCell:
        """It is at that line of the file or, with `near`, at the first from there on that has those words."""
        line = line or (self.note.line_of(self.heading.start) if self.heading else 1)
        cell = NoteCell(
            self.row, next(self._columns), text, note=self.note, line_number=line, subject=subject
        )
        return cell.holding(near)


class EntryReader:
    def __init__(self, labels: list[str], doubts: Doubts) -> None:
        self.figures, self.doubts = FigureReader(labels), doubts
        self.asked_for = {*map(key_of, labels)}
        self.rows = count(1)
        self.left_behind: set[str] = set()
        """The properties that are a program's own."""

    def whole(self, note: Note, private: str) -> NoteEntry:
        entry = NoteEntry(note, next(self.rows), None, note.body.count("\n") + 1, note.title, private)
        if read_mapping(note.front_matter) is None:
            cause = "is not valid YAML; put any value that has a colon in quotes"
            self.doubts.add(entry.cell("the front matter", ""), cause)
        self._add_properties(entry, note.meta, 1)
        self._read_text(entry, note.title_heading)
        return entry

    def sections(self, note: Note, level: int, private: str) -> list[NoteEntry]:
        entries: list[NoteEntry] = []
        headings = [heading for heading in note.headings if heading.level <= level]
        ends = [*(heading.start for heading in headings[1:]), note.body.count("\n") + 1]
        above: list[NoteHeading] = []
        for heading, end in zip(headings, ends, strict=False):
            above = [each for each in above if each.level < heading.level] + [heading]
            if heading.level == level:
                mark = private or next(filter(None, (mark_in_name(each.words) for each in above)), "")
                entries.append(entry := NoteEntry(note, next(self.rows), heading, end, heading.words, mark))
                entry.group = next((each for each in above[-2:-1] if each != note.title_heading), None)
                self._read_text(entry, heading)
        return entries

    def _read_text(self, entry: NoteEntry, title: NoteHeading | None) -> None:
        start = entry.heading.start if entry.heading else 0
        lines = entry.note.body.split("\n")[start : entry.end]
        if title:
            span = slice(title.start - start, title.end - start)
            typed = "\n".join(lines[span])
            comments = " ".join(typed[first:last] for first, last in comments_in(typed))
            lines[span] = (comments.split("\n") + [""] * len(lines[span]))[: len(lines[span])]
        entry.name = re.sub(r"^([*_]+)(.*)\1$", r"\2", HEADING_ID.sub("", entry.name))
        for language, first, after in list(fences_in("\n".join(lines))):
            if language == STAT_BLOCK:
                self._add_block(entry, lines[first + 1 : after - 1], entry.note.line_of(start + first))
                lines[first:after] = [""] * (after - first)
        # A figure in a private callout is not for readers either, so the callout becomes a comment first.
        text, entry.losses = carried("\n".join(lines))
        figures, text = self.figures.take(text)
        for label, value, index, is_sure in sorted(figures, key=lambda figure: not figure.is_sure):
            cell = entry.cell(label, value, entry.note.line_of(start + index))
            if is_sure:
                self.add(entry, Property(label, value, cell))
            elif key_of(label) not in entry.properties:
                mend = "give the entry's own on a line by itself, or reword the sentence"
                self.doubts.add(cell, f"may be {value}, or that may be part of a sentence; {mend}")
        entry.text = text

    def _add_block(self, entry: NoteEntry, lines: list[str], line: int) -> None:
        block = read_mapping("\n".join(lines))
        if block is None or block.keys() & {"monster", "creature", "extends"}:
            cause = "takes its figures from elsewhere; type them in it" if block else "is not valid YAML"
            self.doubts.add(entry.cell("the stat block", "", line), cause)
        elif block:
            if isinstance(name := block.pop("name", ""), str) and name and not entry.heading:
                entry.name = name
            self._add_properties(entry, block, line)

    def _add_properties(self, entry: NoteEntry, values: dict[str, Data], line: int) -> None:
        for key, value in values.items():
            if value and key_of(key) not in self.asked_for and HOUSEKEEPING.fullmatch(key_of(key)):
                self.left_behind.add(key)
            elif key == "stats" and isinstance(value, dict):
                self._add_properties(entry, value, line)
            elif value:
                cell = entry.cell(key, as_line(value) or "", line, near=f"{key}:")
                self.add(entry, Property(title_of(key), value, cell))

    def add(self, entry: NoteEntry, new: Property) -> None:
        key = key_of(new.title)
        entry.has_figures |= key in self.asked_for or bool(re.fullmatch(r"[-+]?\d+", new.cell.text))
        old = entry.properties.setdefault(key, new)
        said, says = (" ".join(str(each.value).casefold().split()) for each in (old, new))
        # `beast & humanoid` only says more than `beast`, and `12 (shield)` than `12`.
        if re.match(rf"{re.escape(said)}(?:$| [(&])", says):
            entry.properties[key] = new
        elif not re.match(rf"{re.escape(says)} [(&]", said):
            self.doubts.add(
                new.cell,
                f"is '{new.value!s:.60}' here, but '{old.value!s:.60}' at {old.cell.address}; "
                "keep one, or make two entries",
            )


def without_html(text: str) -> tuple[str, list[str]]:
    """An entry would show HTML as typed. This also gives each tag for which Markdown has no mark."""
    tags = tags_in(text)
    edits = []
    for tag in tags:
        if new := MARKDOWN_FOR.get(tag.name):
            line = text[text.rfind("\n", 0, tag.start) + 1 : tag.start]
            ends_line = not text[tag.end : tag.end + 80].partition("\n")[0].strip()
            if tag.name == "br" and (ends_line or "|" in line):
                new = "" if ends_line else " "
            edits.append(Edit(tag.start, tag.end, new))
    closed = {tag.name for tag in tags if tag.is_closing} | {"img", "hr"}
    return edited(text, edits), [tag.name for tag in tags if tag.name in closed - MARKDOWN_FOR.keys()]
