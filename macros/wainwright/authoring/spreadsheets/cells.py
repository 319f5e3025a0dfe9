"""A sheet's cell, whatever file it came from, and the list that gathers every doubt about one sheet."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from wainwright.book.read.documents import MAX_ENTRIES
from wainwright.book.read.yaml_mistakes import BLOCK_START
from wainwright.book.read.yaml_reader import MAX_BYTES, MAX_VALUES
from wainwright.errors import UserError

MAX_ROWS = 3 * MAX_ENTRIES
"""Leaves room for empty rows."""
MAX_COLUMNS = 500
KEEPS_ITS_PLACE = re.compile(rf"\s*(?:{BLOCK_START}|>)|\s")
MERGED = "is merged with other cells; unmerge them, and give each its own value"
NO_RESULT = "is a formula with no saved result; open the file in a spreadsheet program, and save it again"


@dataclass(frozen=True, order=True)
class SheetCell:
    row: int
    column: int
    text: str = field(compare=False)
    """As the sheet shows it."""
    is_number: bool = field(default=False, compare=False)
    """The file stores it as a number, so its point or comma is in no doubt."""
    doubt: str = field(default="", compare=False)
    hidden: str = field(default="", compare=False)
    """`row` or `column`, if the cell is in a hidden one."""
    comma_may_be_decimal: bool = field(default=False, compare=False)
    """Programs part a CSV file by semicolons where a comma marks decimals."""

    is_list: bool = field(default=False, compare=False)
    """Each of its lines is one item, whatever commas it has."""

    @property
    def address(self) -> str:
        return f"{get_column_letter(self.column)}{self.row}"

    def holding(self, words: str) -> "SheetCell":
        """The part of it that has those words, where it has parts that can be named."""
        return self

    def located(self, file_name: str) -> str:
        """How a doubt about it begins."""
        return f"{file_name}:{self.row}: cell {self.address}"

    @property
    def markdown(self) -> str:
        """Markdown would run a cell's lines together, so each is a paragraph, outside lists and tables."""
        if "\n\n" in self.text or "```" in self.text:
            return self.text
        lines = self.text.split("\n")
        gaps = ["\n" if all(map(KEEPS_ITS_PLACE.match, pair)) else "\n\n" for pair in pairwise(lines)]
        return "".join(line + gap for line, gap in zip(lines, [*gaps, ""], strict=True))

    @property
    def line(self) -> str:
        return " ".join(self.text.split())


class Worksheet(NamedTuple):
    cells: Iterator[SheetCell]
    is_hidden: bool


class Doubts(dict[SheetCell, str]):
    def add(self, cell: SheetCell, message: str) -> None:
        """The first doubt about a cell is the cause of any others."""
        self.setdefault(cell, message)

    def report(self, file_name: str, noun: str = "cell") -> str:
        lines = [f"{cell.located(file_name)} {self[cell]}" for cell in sorted(self)]
        return "\n".join([f"{len(lines):,} {noun}{'s are' if lines[1:] else ' is'} in doubt:", *lines])


def within_limits(cells: Iterable[SheetCell]) -> list[SheetCell]:
    """Stops reading as soon as the sheet is past what one collection can hold."""
    kept: list[SheetCell] = []
    characters = 0
    for cell in cells:
        if cell.row > MAX_ROWS or cell.column > MAX_COLUMNS:
            raise UserError(
                f"the cell in row {cell.row:,} and column {cell.column:,} is past the limit of "
                f"{MAX_ROWS:,} rows and {MAX_COLUMNS} columns; clear it, or split the sheet"
            )
        kept.append(cell)
        characters += len(cell.text)
        # In YAML, a cell counts twice: once for its key, and once for its value.
        if len(kept) > MAX_VALUES // 2 or characters > MAX_BYTES:
            raise UserError(
                f"the sheet is past the limit of {MAX_VALUES // 2:,} cells "
                f"or {MAX_BYTES:,} characters; split it"
            )
    return kept
