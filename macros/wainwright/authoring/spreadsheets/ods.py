"""Reads an OpenDocument spreadsheet's cells as they are shown."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import chain, islice, repeat
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from wainwright.authoring.spreadsheets.appearance import (
    WHITE,
    Font,
    Run,
    date_cell,
    doubt_about_fonts,
    number_cell,
    text_cell,
    time_cell,
)
from wainwright.authoring.spreadsheets.cells import MAX_COLUMNS, MERGED, NO_RESULT, SheetCell, Worksheet
from wainwright.authoring.spreadsheets.xml_parts import read_part

# A run of spaces, of any length, counts as one.
SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
# This color of text is light on a dark background, and dark on a light one.
AUTOMATIC = "automatic"
Properties = dict[str, str]


def ods_sheets(archive: ZipFile, language: str) -> dict[str, Worksheet]:
    return _OdsFile(archive, language).sheets


class _OdsFile:
    def __init__(self, archive: ZipFile, language: str) -> None:
        self.language = language
        content = read_part(archive, "content.xml")
        parts = [read_part(archive, name) for name in archive.namelist() if name == "styles.xml"] + [content]
        self.styles = {style.get("name"): style for part in parts for style in part.iter("style")}
        self.sheets = {
            table.get("name", ""): Worksheet(
                self._cells(table), self._properties(table.get("style-name")).get("display") == "false"
            )
            for table in content.iterfind("body/spreadsheet/table")
        }

    def _cells(self, table: Element) -> Iterator[SheetCell]:
        """The file stores a run of equal rows or cells once, and an empty run may fill the whole sheet."""
        stored_columns = _rows_or_columns(table, "table-column")
        each_column = (repeat(column, _count(column[0], "columns-repeated")) for column in stored_columns)
        columns = dict(enumerate(islice(chain.from_iterable(each_column), MAX_COLUMNS), 1))
        row = 1
        for stored_row, is_row_hidden in _rows_or_columns(table, "table-row"):
            cells = []
            for column, stored in _filled_cells(stored_row):
                stored_column, is_column_hidden = columns.get(column, (stored_row, False))
                default = stored_row.get(
                    "default-cell-style-name", stored_column.get("default-cell-style-name")
                )
                cell = self._shown(stored, self._properties(stored.get("style-name", default)))
                if cell.text.strip() or cell.doubt:
                    hidden = "column" if is_column_hidden else "row" * is_row_hidden
                    cells.append(replace(cell, column=column, hidden=hidden))
            height = _count(stored_row, "rows-repeated")
            for number in range(row, row + height) if cells else ():
                yield from (replace(cell, row=number) for cell in cells)
            row += height

    def _shown(self, stored: Element, style: Properties) -> SheetCell:
        lines = [list(self._runs(line, style)) for line in stored.iterfind("p")]
        shown = "\n".join("".join(text for text, _ in line) for line in lines)
        if held := stored.get("date-value"):
            cell = date_cell(held, shows_it_whole=shown == held.removesuffix("T00:00:00"))
        elif stored.get("time-value"):
            cell = time_cell()
        elif held := stored.get("boolean-value"):
            cell = SheetCell(0, 0, held)
        elif held := stored.get("value"):
            # A program that leaves the showing to its reader stores no line at all.
            is_percent = stored.get("value-type") == "percentage" and "%" in shown
            cell = number_cell(shown if lines else held, Decimal(held), is_percent, self.language)
        elif stored.get("formula") and not (lines or stored.get("value-type")):
            cell = SheetCell(0, 0, "", doubt=NO_RESULT)
        else:
            held = stored.get("string-value") or shown
            cell = text_cell(shown if lines else held, held)
        if cell.text and _count(stored, "columns-spanned") * _count(stored, "rows-spanned") > 1:
            return replace(cell, doubt=MERGED)
        background = style.get("background-color", WHITE).lstrip("#").lower().replace("transparent", WHITE)
        return replace(cell, doubt=cell.doubt or doubt_about_fonts([*chain(*lines)], background))

    def _runs(self, element: Element, style: Properties) -> Iterator[Run]:
        """A link gives only its words."""
        font = _font(style)
        yield SPACES.get(element.tag) or element.text or "", font
        for child in element:
            if child.tag != "annotation":
                yield from self._runs(child, style | self._properties(child.get("style-name")))
            yield child.tail or "", font

    def _properties(self, name: str | None) -> Properties:
        """Those of a style, with what it inherits."""
        if name is None or (style := self.styles.get(name)) is None:
            return {}
        own = {key: value for group in style for key, value in group.items()}
        if own.get("use-window-font-color") == "true":
            own["color"] = AUTOMATIC
        return self._properties(style.get("parent-style-name")) | own


def _rows_or_columns(parent: Element, tag: str, is_closed: bool = False) -> Iterator[tuple[Element, bool]]:
    """Each, and whether it is hidden, filtered out or in a closed group."""
    for child in parent:
        if child.tag == tag:
            yield child, is_closed or child.get("visibility", "visible") != "visible"
        elif child.tag.startswith("table-") and child.tag != "table-row":
            yield from _rows_or_columns(child, tag, is_closed or child.get("display") == "false")


def _filled_cells(row: Element) -> Iterator[tuple[int, Element]]:
    """Each with its column. A run is cut just past the limit, which is enough for it to be refused."""
    column = 1
    for stored in row:
        width = _count(stored, "columns-repeated")
        is_filled = any(stored.itertext()) or any("value" in key or key == "formula" for key in stored.attrib)
        if stored.tag == "table-cell" and is_filled:
            kept = min(width, max(1, MAX_COLUMNS + 2 - column))
            yield from ((column + step, stored) for step in range(kept))
        column += width


def _font(style: Properties) -> Font:
    return Font(
        not style.get("text-position", "0%").startswith("0"),
        any(style.get(f"text-line-through-{key}", "none") != "none" for key in ("style", "type")),
        style.get("color", AUTOMATIC).lstrip("#").lower(),
    )


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"number-{name}", 1)))
