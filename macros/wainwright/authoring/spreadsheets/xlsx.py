"""Reads an Excel workbook's cells as they are shown."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from wainwright.authoring.spreadsheets.cells import MERGED, NO_RESULT, Cell, spell

# In a number format: quoted text, an escaped character, a currency, then unseen padding and colors.
LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].|\[[A-Za-z]+\d*\]')
WORDS = rf'(?:{LITERAL.pattern}|[^\w#?"\\\[*,.@])*'
NUMBER_FORMAT = re.compile(
    rf"(?P<before>{WORDS})(?:(?P<general>General|@)|(?:[#0]\\? )?\?+/(?P<under>\?+)"
    rf"|(?P<whole>[#0,]*[#0])(?:\.(?P<decimals>[0#]{{1,9}}))?)(?P<after>{WORDS})"
)
UNKNOWN_FORMAT = "has a format that hides what was typed; format it as text, and type it again"


class _Parser(WorkSheetParser):
    """Unlike openpyxl's rows, this gives only the cells that the file stores, so a far one costs nothing."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] == "n" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell


def xlsx_sheets(path: Path, language: str) -> dict[str, Iterator[Cell]]:
    workbook = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, keep_links=False)
    return {sheet.title: _cells(sheet, language) for sheet in workbook.worksheets}


def _cells(sheet: Any, language: str) -> Iterator[Cell]:
    book = sheet.parent
    parser = _Parser(sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats)
    cells = {}
    for _, row in parser.parse():
        for stored in row:
            cell = _shown(ReadOnlyCell(sheet, **stored), language)
            if cell.text.strip() or cell.doubt:
                cells[cell.row, cell.column] = cell
                yield cell
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        if first := cells.get((merged.min_row, merged.min_col)):
            yield replace(first, doubt=MERGED)


def _shown(stored: ReadOnlyCell, language: str) -> Cell:
    value, cell = stored.value, Cell(stored.row, stored.column, "")
    if value is None:
        return replace(cell, doubt=NO_RESULT) if stored.data_type == "f" else cell
    if isinstance(value, str | bool):
        return replace(cell, text=unescape(str(value)))
    if isinstance(value, date):
        return replace(cell, text=value.isoformat().removesuffix("T00:00:00"))
    if isinstance(value, int | float) and (text := _formatted(value, stored.number_format or "", language)):
        return replace(cell, text=text, is_number=True)
    return replace(cell, text=str(value), doubt=UNKNOWN_FORMAT)


def _formatted(value: float, format: str, language: str) -> str:
    """A format has up to three parts, for a positive number, a negative one and zero."""
    parts = format.split(";")
    index = 0 if value > 0 else 1 if value < 0 else 2
    part, sign = (parts[index], "") if index < len(parts) else (parts[0], "-" * (value < 0))
    if not (match := NUMBER_FORMAT.fullmatch(part)):
        return _literal(part).strip("? ") if re.fullmatch(rf"{WORDS}\?*{WORDS}", part) else ""
    number = abs(Decimal(f"{value:.15g}")) * (100 if "%" in LITERAL.sub("", part) else 1)
    if number >= 10**15:
        return ""
    if match["under"]:
        whole, rest = divmod(Fraction(number).limit_denominator(10 ** len(match["under"]) - 1), 1)
        digits = " ".join(str(piece) for piece in (whole, rest) if piece) or "0"
    else:
        decimals = "#" * 9 if match["general"] else match["decimals"] or ""
        number = number.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP).normalize()
        places = max(decimals.count("0"), len(f"{number:f}".partition(".")[2]))
        digits = spell(round(number, places), language)
        digits = digits.zfill((match["whole"] or "").count("0"))
    return f"{sign}{_literal(match['before'])}{digits}{_literal(match['after'])}"


def _literal(format: str) -> str:
    return LITERAL.sub(lambda match: "".join(match.groups("")), format)
