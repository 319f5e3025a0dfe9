"""Sorts a sheet's cells into columns, and notes each cell that is in doubt."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import ClassVar

from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.headings import MARK_IN_HEADING, dice_in, find_table
from wainwright.book.schema import slugify
from wainwright.book.text.comments import OPENING

OWN_KEYS = ("name", "summary", "text")
NO_VALUE = re.compile("[-–—]+")
HIDDEN = {
    "row": "show it or clear the filter, and then keep it, delete it or put yes in a column called Draft",
    "column": "show it, and then keep it or delete it",
}
MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
DATE = re.compile(
    rf"(?i)\d{{4}}[-/]\d\d?[-/]\d\d?(?:[T ][\d:.]+)?|\d\d?([-/.])\d\d?\1(?:19|20)?\d\d(?: [\d:]+)?"
    rf"|\d\d?(?:[-/]|\. ?){MONTH}\.?(?:[-/ ]\d+)?|{MONTH}[-/]\d+"
)
FORMULA_ERROR = re.compile(r"#(?:N/A|NV|[A-Z][A-Z/0_]+[!?]|##+)|Err:\d{3}")
INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffd-\uffff]")


@dataclass
class SheetColumn:
    heading: SheetCell
    title: str
    """The heading, without its marks."""
    type: str
    """Empty unless the heading gives it, as `Range (text)` does."""
    is_public: bool
    """The heading says `(public)`, so nothing in the column is meant to hold anything back."""
    own_key: str
    """The entry's key that it fills. Empty for a stat."""
    cells: list[SheetCell] = field(default_factory=list)
    others: ClassVar[str] = "the column holds"

    @property
    def way_to_text(self) -> str:
        return f"to keep the column as words, add (text) to its heading in {self.heading.address}"


def find_columns(cells: list[SheetCell], known_fields: Container[str], doubts: Doubts) -> list[SheetColumn]:
    """Those that hold something. `known_fields` are the collection's, in the book below a layer."""
    headings, rows = find_table(
        [tidy for cell in cells if (tidy := _tidied(cell)).text or cell.doubt], doubts
    )
    columns = {cell.column: column_under(cell) for cell in headings}
    if is_roll_table := bool(dice_in(headings[0].line)):
        columns[headings[0].column].own_key = "roll"
    if "description" not in known_fields and not any(each.own_key == "text" for each in columns.values()):
        for each in columns.values():
            if slugify(each.title) == "description" and not each.type:
                each.own_key = "text"
    table = list(chain(headings, *rows))
    _doubt_hidden(table, doubts)
    for cell in table:
        if doubt := cell.doubt or _doubt_about(cell.text):
            doubts.add(cell, doubt)
    for cell in chain(*rows):
        if not (column := columns.get(cell.column)):
            mend = f"add one in row {headings[0].row}, or clear the cell"
            doubts.add(cell, f"is in a column with no heading; {mend}")
            continue
        column.cells.append(cell)
        if "[[" in cell.text and column.own_key not in ("summary", "text") and not is_roll_table:
            doubts.add(cell, "has [[, which makes a link only in a summary or a text; take it out")
        if column.type != "text" and DATE.fullmatch(cell.line):
            doubts.add(
                cell,
                f"is the date {cell.line}, which may once have been a figure such as 1/2 or 2-4; "
                f"format the cell as text and type it again or, {column.way_to_text}",
            )
    return [column for column in columns.values() if column.cells or column.own_key == "roll"]


def column_under(heading: SheetCell) -> SheetColumn:
    marks = [mark.lower() for mark in MARK_IN_HEADING.findall(heading.line)]
    title, is_public = MARK_IN_HEADING.sub("", heading.line), "public" in marks
    type = next((mark for mark in marks if mark != "public"), "")
    key = slugify(title)
    is_own = key in OWN_KEYS or (key == "draft" and not is_public)
    return SheetColumn(heading, title, type, is_public, key if is_own else "")


def _doubt_hidden(cells: list[SheetCell], doubts: Doubts) -> None:
    """Names the first cell of each hidden row or column."""
    firsts: dict[tuple[str, int], SheetCell] = {}
    for cell in cells:
        if cell.hidden:
            firsts.setdefault((cell.hidden, cell.row if cell.hidden == "row" else cell.column), cell)
    for cell in firsts.values():
        mend = HIDDEN[cell.hidden]
        doubts.add(cell, f"is in a hidden {cell.hidden}, which would be published; {mend}")


def _tidied(cell: SheetCell) -> SheetCell:
    text = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell.text))
    return replace(cell, text="\n".join(line.rstrip() for line in text.strip().splitlines()))


def _doubt_about(text: str) -> str:
    if FORMULA_ERROR.fullmatch(text):
        return f"shows the error {text}; mend its formula, or type its value"
    if found := OPENING.search(text):
        return f"has {found[0]}, which starts a comment that no reader would see; take it out"
    if found := INVISIBLE.search(text):
        return f"has the unreadable character U+{ord(found[0]):04X}; type the cell again"
    return ""
