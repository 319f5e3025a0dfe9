"""Reads an OpenDocument spreadsheet's cells as they are shown."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from odfdo import Document, Element

from wainwright.authoring.spreadsheets.cells import MERGED, NO_RESULT, Cell, spell

DIGITS = re.compile(r"\d+(?:[.,\xa0\u202f'’]\d+)+(?![\dE])")


def ods_sheets(path: Path, language: str) -> dict[str, Iterator[Cell]]:
    body = Document(path).body
    for spaces in body.get_elements("//text:s[@text:c]"):  # A run of any length counts as one space.
        spaces.del_attribute("text:c")
    return {_attribute(table, "table:name"): _cells(table, language) for table in body.tables}


def _cells(table: Element, language: str) -> Iterator[Cell]:
    """The file stores a run of equal rows or cells once, and an empty run may fill the whole sheet."""
    row = 1
    for stored_row in table.get_elements(".//table:table-row"):
        column, runs = 1, []
        for stored in stored_row.children:
            width = _count(stored, "columns-repeated")
            cell = _shown(stored, language)
            if stored.tag == "table:table-cell" and (cell.text.strip() or cell.doubt):
                runs.append((cell, range(column, column + width)))
            column += width
        height = _count(stored_row, "rows-repeated")
        for number in range(row, row + height) if runs else ():
            yield from (replace(cell, row=number, column=at) for cell, columns in runs for at in columns)
        row += height


def _shown(stored: Element, language: str) -> Cell:
    kind, value = _attribute(stored, "office:value-type"), _attribute(stored, "office:value")
    text = "\n".join(part.inner_text for part in stored.children if part.tag == "text:p")
    if kind in ("date", "boolean"):
        text = _attribute(stored, f"office:{kind}-value").removesuffix("T00:00:00")
    elif value:
        number = abs(Decimal(value)) * (100 if "%" in text else 1)
        text = DIGITS.sub(lambda shown: spell(_meant(shown[0], number), language), text or value)
    is_merged = _count(stored, "columns-spanned") * _count(stored, "rows-spanned") > 1
    is_unworked = _attribute(stored, "table:formula") and not (kind or stored.children)
    return Cell(0, 0, text, bool(value), NO_RESULT if is_unworked else MERGED if is_merged and text else "")


def _meant(shown: str, stored: Decimal) -> Decimal:
    """The file's language may not be the book's, so the stored number settles what the last mark is."""
    groups = re.findall(r"\d+", shown)
    whole = Decimal("".join(groups))
    return min(whole, whole.scaleb(-len(groups[-1])), key=lambda number: abs(number - stored))


def _count(element: Element, name: str) -> int:
    return max(1, int(_attribute(element, f"table:number-{name}") or 1))


def _attribute(element: Element, name: str) -> str:
    return element.get_attribute_string(name) or ""
