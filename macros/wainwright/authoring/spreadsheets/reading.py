"""Reads the cells of one sheet from a CSV, XLSX or ODS file."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from zipfile import ZipFile

from wainwright.authoring.spreadsheets.cells import SheetCell, Worksheet, within_limits
from wainwright.authoring.spreadsheets.headings import dice_in, is_name_heading
from wainwright.authoring.spreadsheets.ods import ods_sheets
from wainwright.authoring.spreadsheets.xlsx import xlsx_sheets
from wainwright.errors import UserError, suggest

MAX_FILE_BYTES = 20_000_000
TOO_LARGE = f"the file is past the size limit of {MAX_FILE_BYTES // 10**6} MB; copy the sheet to a new file"
WORKBOOKS = {".xlsx": xlsx_sheets, ".xlsm": xlsx_sheets, ".ods": ods_sheets}


def read_cells(path: Path, sheet_name: str, language: str) -> list[SheetCell]:
    """The cells that are not empty, row by row."""
    suffix = path.suffix.lower()
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(TOO_LARGE)
    if suffix in (".csv", ".tsv", ".txt"):
        return within_limits(_csv_cells(path))
    if suffix not in WORKBOOKS:
        raise UserError("this kind of file cannot be read; save it as .csv, .xlsx or .ods")
    try:
        with ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
                raise UserError(f"unpacked, {TOO_LARGE}")
            return _chosen(WORKBOOKS[suffix](archive, language), sheet_name)
    except (UserError, OSError):
        raise
    except Exception:  # The readers raise errors of any kind for a damaged file.
        raise UserError(f"the file is damaged, has a password, or is not {suffix}; save it again") from None


def _chosen(sheets: dict[str, Worksheet], name: str) -> list[SheetCell]:
    if name and name not in sheets:
        raise UserError(f"there is no sheet '{name}'{suggest(name, sheets)}")
    asked = [name] if name else sheets
    firsts = {title: first for title in asked if (first := next(sheets[title].cells, None))}
    if len(firsts) > 1:
        titles = ", ".join(f"'{title}'" + " (hidden)" * sheets[title].is_hidden for title in firsts)
        raise UserError(f"several sheets hold data ({titles}); choose one with --sheet NAME")
    for title, first in firsts.items():
        if sheets[title].is_hidden:
            raise UserError(f"the sheet '{title}' is hidden, but would be published; to import it, show it")
        return within_limits(chain([first], sheets[title].cells))
    return []


def _csv_cells(path: Path) -> Iterator[SheetCell]:
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(
            "the file's encoding is not UTF-8; save it again as 'CSV UTF-8', or as .xlsx"
        ) from None
    delimiter = max(",;\t", key=lambda delimiter: _header_width(text, delimiter))
    text = re.sub(rf'(?m)" +(?={delimiter}|$)', '"', text)
    row = 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                if value.strip():
                    yield SheetCell(row, column, value, comma_may_be_decimal=delimiter == ";")
    except csv.Error:
        raise UserError(
            f'row {row + 1} has a stray " or a cell that is far too long; '
            'put " around the whole cell, and write "" for each one inside it'
        ) from None


def _header_width(text: str, delimiter: str) -> int:
    """How many columns the row of headings has, if this is what parts them."""
    for line in islice(io.StringIO(text), 1000):
        values = [value.strip().strip('"') for value in line[:50_000].split(delimiter)]
        if any(map(is_name_heading, values)) or dice_in(next(filter(None, values), "")):
            return len(values)
    return 0
