"""Works out a column's field. The book's own readers decide whether a cell fits it."""

import re
from collections import Counter
from dataclasses import dataclass

from wainwright.authoring.spreadsheets.cells import Cell, Doubts
from wainwright.authoring.spreadsheets.columns import Column
from wainwright.book.model import Book
from wainwright.book.schema import FieldSpec, slugify
from wainwright.book.stats import read_stat
from wainwright.errors import UserError
from wainwright.rules.inputs import TOGGLES

NO_VALUE = re.compile("[-–—]+")
UNIT_IN_HEADING = re.compile(r"(?P<label>.+?) ?[(\[](?P<unit>[^\d\s()\[\]]{1,12})[)\]]")
FIGURE = re.compile(
    r"[-+−–]?(?P<prefix>[$£€¥×]?)(?P<digits>.*[\d¼-¾⅐-⅞])"
    r" ?(?P<unit>[^\W\d_]{1,12}\.?|[%€°'\"′″×]|)"
)
LEADING_ZERO = re.compile(r"[-+]?0\d")
WITH_MARKS = re.compile(r"\d+(?:[.,]\d{3})*[.,]\d+")
POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
LIST_MARK = re.compile(r"\s*(?:[;\n]|,(?!\d{3}\b))\s*")
LIST_ITEM = re.compile(r"(?!(?:and|or|but|which) )[^\s()]+(?: [^\s()]+){0,2}(?<![.!?:])")
KINDS = {"number": "a number", "range": "a range", "dice": "dice", "toggle": "yes or no"}


@dataclass
class Field:
    name: str
    keys: dict[str, str]
    """What the file says of it under `fields`."""
    values: dict[Cell, str | list[str]]


class FieldFinder:
    def __init__(self, book: Book, known: dict[str, FieldSpec], language: str, doubts: Doubts) -> None:
        """`known` are the fields that the collection has already, in the book below a layer."""
        self.book = book
        self.known = known
        self.language = language
        self.doubts = doubts

    def field_of(self, column: Column) -> Field:
        cells = [
            cell for cell in column.cells if cell not in self.doubts and not NO_VALUE.fullmatch(cell.text)
        ]
        heading = UNIT_IN_HEADING.fullmatch(column.title)
        title, unit = (heading["label"], heading["unit"]) if heading else (column.title, "")
        for name, spec in self.known.items():
            is_named = _name_of(title) in (name, _name_of(spec.label))
            if is_named and slugify(unit) in ("", slugify(spec.unit)):
                return Field(name, {}, _values(cells, spec.type))
        keys = self._figures(column, cells, unit) or {"type": column.type or _list_or_text(cells)}
        if not unit or keys.get("unit") != unit:
            title = column.title
        name, label = _name_of(title), _label_of(title)
        if name in self.known:
            self.doubts.add(
                column.heading, f"gives another unit than the collection's '{name}' has; use that"
            )
        values = _values(cells, keys["type"])
        return Field(name, ({} if label == FieldSpec().label_for(name) else {"label": label}) | keys, values)

    def _figures(self, column: Column, cells: list[Cell], unit: str) -> dict[str, str]:
        """The keys of a field of numbers, dice or toggles. Empty for a column of words."""
        has_codes = any(LEADING_ZERO.match(cell.text) for cell in cells)
        if not cells or column.type in ("text", "list") or (has_codes and not column.type):
            return {}
        forms = {cell: form for cell in cells if (form := _form_of(cell, unit))}
        usual = Counter(forms.values()).most_common(1)[0][0] if forms else ("", unit)
        is_signed = any(cell.text.startswith("+") for cell in forms)
        format = {"prefix": usual[0], "unit": usual[1], "signed": "true" * is_signed}
        options = [
            {"type": type} | {key: value for key, value in format.items() if value and type != "toggle"}
            for type in ([column.type] if column.type else KINDS)
        ]
        keys, misfits = min(
            ((keys, self._misfits(cells, keys, unit)) for keys in options), key=lambda o: len(o[1])
        )
        marks = {cell: doubt for cell in cells if (doubt := self._doubtful_mark(cell, column))}
        others = [cell for cell in misfits if cell not in marks]
        are_few = len(others) <= max(1, len(cells) // 5) and 2 * len(others) < len(cells)
        has_several_units = usual[1] and any(form[1] not in ("", usual[1]) for form in forms.values())
        if not column.type and (has_several_units or not are_few):
            return {}
        example = next((f" like '{cell.line}'" for cell in cells if cell not in misfits | marks.keys()), "")
        for cell in misfits | marks.keys():
            doubt = f"is '{cell.line:.60}', where the rest of the column is {KINDS[keys['type']]}{example}; "
            self.doubts.add(cell, f"{marks.get(cell, f'{doubt}change or clear it')} or, {column.way_to_text}")
        return keys

    def _misfits(self, cells: list[Cell], keys: dict[str, str], unit: str) -> set[Cell]:
        """The cells that the field would refuse, or would show otherwise than the sheet does."""
        spec = FieldSpec.model_validate(keys)

        def fits(cell: Cell) -> bool:
            gains_sign = spec.signed and cell.text[0].isdigit() and cell.text != "0"
            is_alike = spec.type == "toggle" or _form_of(cell, unit) == (spec.prefix, spec.unit)
            return is_alike and not gains_sign and not self._refusal(cell.line, spec)

        return {cell for cell in cells if not fits(cell)}

    def _doubtful_mark(self, cell: Cell, column: Column) -> str:
        """Why a point or comma in a figure may mean something else, and the fix."""
        digits = figure["digits"] if (figure := _figure_in(cell)) else ""
        if cell.is_number or not WITH_MARKS.fullmatch(digits):
            return ""
        if refusal := self._refusal(digits, FieldSpec()):
            if "ambiguous" in refusal:
                return refusal
            return f"is {digits}, which is no number in the language '{self.language}'; write it like 1500.5"
        if POINT_OR_THOUSANDS.fullmatch(digits) and not column.type:
            decimal = digits.rstrip("0").rstrip(".") if digits.endswith("0") else f"{digits}0"
            return (
                f"is {digits}, whose point may mark thousands; write {digits.replace('.', '')} or {decimal}"
            )
        return ""

    def _refusal(self, typed: str, spec: FieldSpec) -> str:
        try:
            read_stat("", typed, spec, self.book, "", self.language)
        except UserError as error:
            return str(error).removeprefix("'' ")
        return ""


def _figure_in(cell: Cell) -> re.Match[str] | None:
    """Without any note, such as the armor of `11 (hide)`."""
    return FIGURE.fullmatch(cell.line.partition("(")[0].strip()[:200])


def _form_of(cell: Cell, usual_unit: str) -> tuple[str, str] | None:
    """The prefix and unit of a cell that may be a figure."""
    figure = _figure_in(cell)
    if not figure:
        return None
    is_usual = figure["unit"].rstrip(".").lower() in ("", usual_unit.rstrip(".").lower())
    return figure["prefix"], usual_unit if is_usual else figure["unit"]


def _list_or_text(cells: list[Cell]) -> str:
    lists = [LIST_MARK.split(cell.text) for cell in cells]
    are_short = all(LIST_ITEM.fullmatch(item) for items in lists for item in items)
    return (
        "list" if lists and are_short and 5 * sum(len(items) > 1 for items in lists) >= len(lists) else "text"
    )


def _values(cells: list[Cell], type: str) -> dict[Cell, str | list[str]]:
    def value(cell: Cell) -> str | list[str]:
        if type in ("list", "links"):
            items = filter(None, LIST_MARK.split(cell.text))
            return [slugify(item) if type == "links" else " ".join(item.split()) for item in items]
        if type == "toggle" and cell.line.lower() in TOGGLES:
            return str(TOGGLES[cell.line.lower()]).lower()
        return cell.line

    return {cell: value(cell) for cell in cells}


def _name_of(title: str) -> str:
    name = slugify(title).replace("-", "_")
    return name if name.isidentifier() else f"stat_{name}".rstrip("_")


def _label_of(title: str) -> str:
    """In sentence case, but for a short word in capitals, such as AC."""
    words = title.replace("_", " ").split()
    label = " ".join(word if len(word) <= 3 and word.isupper() else word.lower() for word in words)
    return label[:1].upper() + label[1:]
