"""Finds a sheet's headings, sorts its cells into columns, and notes each cell that is in doubt."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from wainwright.authoring.spreadsheets.cells import Cell, Doubts
from wainwright.book.schema import slugify
from wainwright.book.text.comments import OPENING
from wainwright.errors import UserError

OWN_KEYS = ("name", "summary", "text")
TYPE_IN_HEADING = re.compile(r"(?i) ?\((number|text|toggle|dice|range|list)\)")
MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
DATE = re.compile(
    rf"(?i)\d{{4}}[-/]\d\d?[-/]\d\d?(?:[T ][\d:.]+)?|\d\d?([-/.])\d\d?\1(?:19|20)?\d\d(?: [\d:]+)?"
    rf"|\d\d?(?:[-/]|\. ?){MONTH}\.?(?:[-/ ]\d+)?|{MONTH}[-/]\d+"
)
FORMULA_ERROR = re.compile(r"#(?:N/A|NV|[A-Z][A-Z/0_]+[!?]|##+)|Err:\d{3}")
INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffd-\uffff]")


@dataclass
class Column:
    heading: Cell
    title: str
    """The heading, without its type."""
    type: str
    """Empty unless the heading gives it, as `Range (text)` does."""
    cells: list[Cell] = field(default_factory=list)

    @property
    def own_key(self) -> str:
        """Empty for a stat."""
        return key if (key := slugify(self.title)) in OWN_KEYS else ""

    @property
    def way_to_text(self) -> str:
        return f"to keep the column as words, add (text) to its heading in {self.heading.address}"


def is_name_heading(text: str) -> bool:
    return len(text) < 40 and slugify(TYPE_IN_HEADING.sub("", text)) == "name"


def find_columns(cells: list[Cell], doubts: Doubts) -> list[Column]:
    """Those that hold something. Whatever is above the headings is a title, and is left out."""
    # The XLSX reader gives a merged cell a second time, with its doubt, and that copy wins.
    cells = sorted({cell: tidy for cell in cells if (tidy := _tidied(cell)).text or cell.doubt}.values())
    header = next((cell.row for cell in cells if is_name_heading(cell.line)), None)
    if header is None:
        raise UserError("no column is called 'name'; put that heading above the names of the entries")
    columns: dict[int, Column] = {}
    for cell in (cell for cell in cells if cell.row >= header):
        if doubt := cell.doubt or _doubt_about(cell.text):
            doubts.add(cell, doubt)
        if cell.row == header:
            type = TYPE_IN_HEADING.search(cell.line)
            columns[cell.column] = Column(
                cell, TYPE_IN_HEADING.sub("", cell.line), type[1].lower() if type else ""
            )
        elif not (column := columns.get(cell.column)):
            doubts.add(cell, f"is in a column with no heading; add one in row {header}, or clear the cell")
        else:
            column.cells.append(cell)
            if "[[" in cell.text and column.own_key not in ("summary", "text"):
                doubts.add(cell, "has [[, which makes a link only in a summary or a text; take it out")
            if column.type != "text" and DATE.fullmatch(cell.line):
                doubts.add(
                    cell,
                    f"is the date {cell.line}, which may once have been a figure such as 1/2 or 2-4; "
                    f"format the cell as text and type it again or, {column.way_to_text}",
                )
    return [column for column in columns.values() if column.cells]


def _tidied(cell: Cell) -> Cell:
    text = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell.text))
    return replace(cell, text="\n".join(line.rstrip() for line in text.strip().splitlines()))


def _doubt_about(text: str) -> str:
    if FORMULA_ERROR.fullmatch(text):
        return f"shows the error {text}; mend its formula, or type its value"
    if OPENING.search(text):
        return "has <!--, which starts a comment that no reader would see; take it out"
    if found := INVISIBLE.search(text):
        return f"has the unreadable character U+{ord(found[0]):04X}; type the cell again"
    return ""
