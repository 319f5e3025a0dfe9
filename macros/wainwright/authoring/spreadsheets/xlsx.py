"""Reads an Excel workbook's cells as they are shown.

This reads the XML itself. openpyxl cannot open Strict Open XML, and it tells of hidden rows and merged cells
only after it has made an object for every cell that they cover.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from wainwright.authoring.spreadsheets.appearance import (
    BLACK,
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
from wainwright.authoring.spreadsheets.number_formats import format_number, format_text, is_percent
from wainwright.authoring.spreadsheets.xml_parts import attributes, read_part

YES = ("1", "true")
THEME_COLORS = {"0": WHITE, "1": BLACK}
# December 31, 9999, as Excel counts days.
LAST_DATE = 2_958_465


class CellStyle(NamedTuple):
    format: str = "General"
    font: Font = Font()
    background: str = WHITE


def xlsx_sheets(archive: ZipFile, language: str) -> dict[str, Worksheet]:
    return _XlsxFile(archive, language).sheets


class _XlsxFile:
    def __init__(self, archive: ZipFile, language: str) -> None:
        self.archive = archive
        self.language = language
        name = _related_parts(archive, "")["officeDocument"]
        workbook, parts = read_part(archive, name), _related_parts(archive, name)
        self.epoch = MAC_EPOCH if attributes(workbook, "workbookPr").get("date1904") in YES else WINDOWS_EPOCH
        self.strings = list(read_part(archive, parts["sharedStrings"])) if "sharedStrings" in parts else []
        self.styles = _styles(read_part(archive, parts["styles"])) if "styles" in parts else {}
        self.sheets = {
            sheet.attrib["name"]: Worksheet(
                self._cells(parts[sheet.attrib["id"]]), sheet.get("state", "visible") != "visible"
            )
            for sheet in workbook.iter("sheet")
        }

    def _cells(self, part: str) -> Iterator[SheetCell]:
        sheet = read_part(self.archive, part)
        merged = {coordinate_to_tuple(each.attrib["ref"].split(":")[0]) for each in sheet.iter("mergeCell")}
        hidden_columns = {
            column
            for each in sheet.iterfind("cols/col")
            if _is_hidden(each, "width")
            for column in range(int(each.attrib["min"]), min(int(each.attrib["max"]), MAX_COLUMNS) + 1)
        }
        row = 0
        for stored_row in sheet.iterfind("sheetData/row"):
            row, column = int(stored_row.get("r", row + 1)), 0
            for stored in stored_row.iterfind("c"):
                column = coordinate_to_tuple(address)[1] if (address := stored.get("r")) else column + 1
                cell = self._shown(stored)
                if cell.text.strip() or cell.doubt:
                    hidden = "column" if column in hidden_columns else "row" * _is_hidden(stored_row, "ht")
                    doubt = MERGED if (row, column) in merged else cell.doubt
                    yield replace(cell, row=row, column=column, hidden=hidden, doubt=doubt)

    def _shown(self, stored: Element) -> SheetCell:
        kind, value = stored.get("t", "n"), stored.findtext("v")
        style = self.styles.get(int(stored.get("s", 0)), CellStyle())
        string = self.strings[int(value)] if value and kind == "s" else stored.find("is")
        runs = [(value or "", style.font)] if string is None else _runs(string, style.font)
        held = unescape("".join(text for text, _ in runs))
        if not held:
            return SheetCell(0, 0, "", doubt=NO_RESULT * (kind == "n" and stored.find("f") is not None))
        if kind == "b":
            cell = SheetCell(0, 0, "true" if held in YES else "false")
        elif kind == "d":
            cell = date_cell(held, _is_iso(style.format))
        elif kind == "n":
            cell = self._number(Decimal(held), style.format)
        else:
            cell = text_cell(format_text(held, style.format), held)
        return replace(cell, doubt=cell.doubt or doubt_about_fonts(runs, style.background))

    def _number(self, held: Decimal, format: str) -> SheetCell:
        if not (is_date_format(format) and 0 <= held <= LAST_DATE):
            return number_cell(format_number(held, format), held, is_percent(format), self.language)
        moment = from_excel(float(held), self.epoch, is_timedelta_format(format))
        if not isinstance(moment, datetime):
            return time_cell()
        return date_cell(moment.isoformat(), _is_iso(format) and held % 1 == 0)


def _related_parts(archive: ZipFile, part: str) -> dict[str, str]:
    """The name of each part that this one leads to, both by its id and by its kind."""
    folder, name = posixpath.split(part)
    return {
        key: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))[1:]
        for link in read_part(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        for key in (link.attrib["Id"], posixpath.basename(link.attrib["Type"]))
    }


def _is_hidden(row_or_column: Element, size: str) -> bool:
    """A row that is filtered out, or in a closed group, is stored as hidden too."""
    return row_or_column.get("hidden") in YES or float(row_or_column.get(size, 1)) == 0


def _is_iso(format: str) -> bool:
    return format.replace("\\", "").lower().removesuffix(";@") == "yyyy-mm-dd"


def _runs(string: Element, cell_font: Font) -> list[Run]:
    runs = [(string.findtext("t", ""), cell_font)]
    for run in string.iterfind("r"):
        own = run.find("rPr")
        runs.append((run.findtext("t", ""), cell_font if own is None else _font(own)))
    return runs


def _styles(sheet: Element) -> dict[int, CellStyle]:
    own_formats = sheet.iterfind("numFmts/numFmt")
    formats = BUILTIN_FORMATS | {
        int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in own_formats
    }
    fonts = dict(enumerate(map(_font, sheet.iterfind("fonts/font"))))
    fills = dict(enumerate(map(_background, sheet.iterfind("fills/fill"))))
    return {
        index: CellStyle(
            formats.get(int(style.get("numFmtId", 0)), ""),
            fonts.get(int(style.get("fontId", 0)), Font()),
            fills.get(int(style.get("fillId", 0)), WHITE),
        )
        for index, style in enumerate(sheet.iterfind("cellXfs/xf"))
    }


def _font(font: Element) -> Font:
    return Font(
        attributes(font, "vertAlign").get("val", "baseline") != "baseline",
        any(strike.get("val", "1") in YES for strike in font.iterfind("strike")),
        _color(attributes(font, "color")) or BLACK,
    )


def _background(fill: Element) -> str:
    """Empty for a pattern or a gradient."""
    is_plain = all(kind.tag == "patternFill" and kind.get("patternType", "none") == "none" for kind in fill)
    return WHITE if is_plain else _color(attributes(fill, "patternFill[@patternType='solid']/fgColor"))


def _color(color: dict[str, str]) -> str:
    """Equal for two colors that look the same. Empty for an automatic one."""
    if theme := color.get("theme"):
        name = THEME_COLORS.get(theme, f"theme {theme}")
    else:
        indexed = dict(enumerate(COLOR_INDEX)).get(int(color.get("indexed", -1)), "")
        name = color.get("rgb", indexed)[-6:].lower()
    return f"{name} {tint:.2f}" if (tint := float(color.get("tint", 0))) else name
