"""Works out a column's field. The book's own readers decide whether a cell fits it."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.columns import NO_VALUE, SheetColumn
from wainwright.book.entries.stats import range_dash, read_stat
from wainwright.book.model import Book
from wainwright.book.schema import FieldSpec, slugify
from wainwright.errors import UserError
from wainwright.rules.language import current_language
from wainwright.rules.toggles import read_toggle

UNIT_IN_HEADING = re.compile(r"(?P<label>.+?) ?[(（\[](?P<unit>[^\d\s()（）\[\]]{1,12})[)）\]]")
FIGURE = re.compile(
    r"[-+−–]?(?P<prefix>[$£€¥×]?)(?P<digits>.*[\d¼-¾⅐-⅞])"
    r" ?(?P<unit>[^\W\d_]{1,12}\.?|[%€°'\"′″×]|)"
)
CODE_OR_RANK = re.compile(r"[-+]?0\d|\d+(?:st|nd|rd|th)$")
EXPONENT = re.compile(r"-?[\d.,]+E[-+]\d+")
WITH_MARKS = re.compile(r"\d+(?:[.,]\d{3})*[.,]\d+")
POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
COMMA_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
LIST_MARK = re.compile(r"\s*(?:[;\n]|,(?!\d{3}\b))\s*")
LIST_MARK_WITH_DECIMAL_COMMA = re.compile(r"\s*(?:[;\n]|(?<!\d),|,(?!\d))\s*")
LIST_ITEM = re.compile(r"(?!(?:and|or|but|which) )[^\s()]+(?: [^\s()]+){0,2}(?<![.!?:])")
KINDS = {"number": "numbers", "range": "ranges", "dice": "dice", "toggle": "yes or no"}


class Form(NamedTuple):
    """What stands before and after a figure's digits."""

    prefix: str
    unit: str


@dataclass
class Field:
    name: str
    keys: dict[str, str]
    """What the file says of it under `fields`."""
    values: dict[SheetCell, str | list[str]]


class FieldFinder:
    def __init__(self, book: Book, known: dict[str, FieldSpec], language: str, doubts: Doubts) -> None:
        """`known` are the fields that the collection has already, in the book below a layer."""
        self.book = book
        self.known = known
        self.language = language
        self.doubts = doubts

    def fields_of(self, columns: list[SheetColumn]) -> dict[SheetCell, Field]:
        """By their headings."""
        fields: dict[SheetCell, Field] = {}
        headings: dict[str, SheetCell] = {}
        for column in columns:
            field = None if column.own_key else self._field_of(column)
            first = headings.setdefault(field.name if field else column.own_key, column.heading)
            if first != column.heading:
                self.doubts.add(column.heading, f"repeats the heading in {first.address}; rename one")
            elif field and column.heading not in self.doubts:
                fields[column.heading] = field
        return fields

    def _field_of(self, column: SheetColumn) -> Field:
        cells = [
            cell for cell in column.cells if cell not in self.doubts and not NO_VALUE.fullmatch(cell.text)
        ]
        heading = UNIT_IN_HEADING.fullmatch(column.title)
        title, unit = (heading["label"], heading["unit"]) if heading else (column.title, "")
        for name, spec in self.known.items():
            is_named = _name_of(title) in (name, _name_of(spec.label))
            if is_named and slugify(unit) in ("", slugify(spec.unit)):
                figures = cells if spec.type in ("number", "range") else []
                for cell, doubt in self._doubtful_marks(figures, column).items():
                    self.doubts.add(cell, doubt)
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

    def _figures(self, column: SheetColumn, cells: list[SheetCell], unit: str) -> dict[str, str]:
        """The keys of a field of numbers, dice or toggles. Empty for a column of words."""
        if not cells or column.type in ("text", "list"):
            return {}
        if not column.type and any(CODE_OR_RANK.match(cell.text) for cell in cells):
            return {}
        forms = _forms(cells, unit)
        usual = Counter(forms.values()).most_common(1)[0][0] if forms else Form("", unit)
        format = usual._asdict() | {"signed": "true" * any(cell.text.startswith("+") for cell in forms)}
        options = [
            {"type": type} | {key: value for key, value in format.items() if value and type != "toggle"}
            for type in ([column.type] if column.type else KINDS)
        ]
        tried = [(keys, self._misfits(cells, forms, FieldSpec.model_validate(keys))) for keys in options]
        keys, misfits = min(tried, key=lambda option: len(option[1]))
        marks = self._doubtful_marks(cells, column)
        misfits -= marks.keys()
        are_few = len(misfits) <= max(1, len(cells) // 5) and 2 * len(misfits) < len(cells)
        has_several_units = usual.unit and any(form.unit not in ("", usual.unit) for form in forms.values())
        if not column.type and (has_several_units or not are_few):
            return {}
        sound = (cell for cell in cells if cell not in misfits and cell not in marks)
        kind = KINDS[keys["type"]] + next((f" like '{cell.line}'" for cell in sound), "")
        words = {
            cell: f"is '{cell.line:.60}', but {column.others} {kind}; change or clear it" for cell in misfits
        }
        for cell, doubt in (marks | words).items():
            self.doubts.add(cell, f"{doubt} or, {column.way_to_text}")
        return keys

    def _misfits(
        self, cells: list[SheetCell], forms: dict[SheetCell, Form], spec: FieldSpec
    ) -> set[SheetCell]:
        """The cells that the field would refuse, or would show otherwise than the sheet does."""

        def fits(cell: SheetCell) -> bool:
            gains_sign = spec.signed and cell.text[0].isdigit() and cell.text != "0"
            is_alike = spec.type == "toggle" or forms.get(cell) == (spec.prefix, spec.unit)
            return is_alike and not gains_sign and not self._refusal(cell.line, spec)

        return {cell for cell in cells if not fits(cell)}

    def _doubtful_marks(self, cells: list[SheetCell], column: SheetColumn) -> dict[SheetCell, str]:
        """For each figure whose point or comma may mean something else, the cause and the fix."""
        marks = {}
        for cell in cells:
            if EXPONENT.fullmatch(cell.text):
                marks[cell] = f"is {cell.text}, which may have lost digits; write the number in full"
            elif not cell.is_number and (figure := _figure_in(cell)):
                for end in range_dash().split(figure["digits"]):
                    if doubt := self._doubt_about(end.strip(), cell, column):
                        marks[cell] = doubt
        return marks

    def _doubt_about(self, digits: str, cell: SheetCell, column: SheetColumn) -> str:
        if not WITH_MARKS.fullmatch(digits):
            return ""
        if refusal := self._refusal(digits, FieldSpec()):
            unreadable = f"has {digits}, which is no number in the language '{self.language}'"
            return refusal if "ambiguous" in refusal else f"{unreadable}; write it like 1500.5"
        if POINT_OR_THOUSANDS.fullmatch(digits) and not column.type:
            return f"has {digits}, whose point may mark thousands; write {_either(digits)}"
        if COMMA_OR_THOUSANDS.fullmatch(digits) and cell.comma_may_be_decimal:
            cause = "whose comma may mark decimals in a file parted by semicolons"
            return f"has {digits}, {cause}; write {_either(digits)}"
        return ""

    def _refusal(self, typed: str, spec: FieldSpec) -> str:
        try:
            read_stat("", typed, spec, self.book, "", self.language)
        except UserError as error:
            return str(error).removeprefix("'' ")
        return ""


def _either(digits: str) -> str:
    """The two meanings of `1.500` or `1,500`, each spelled so that it has no other."""
    whole, rest = digits[:-4], digits[-3:]
    decimals = rest.rstrip("0") if rest.endswith("0") else f"{rest}0"
    return f"{whole}{rest} or {whole}.{decimals}".rstrip(".")


def _figure_in(cell: SheetCell) -> re.Match[str] | None:
    """Without any note, such as the armor of `11 (hide)`."""
    return FIGURE.fullmatch(cell.line.partition("(")[0].strip()[:200])


def _forms(cells: list[SheetCell], heading_unit: str) -> dict[SheetCell, Form]:
    """Of each cell that may be a figure. `ft` and `FT.` are one unit, spelled as it first appears."""
    spellings = {"": heading_unit, heading_unit.rstrip(".").lower(): heading_unit}
    return {
        cell: Form(figure["prefix"], spellings.setdefault(figure["unit"].rstrip(".").lower(), figure["unit"]))
        for cell in cells
        if (figure := _figure_in(cell))
    }


def _items_in(cell: SheetCell) -> list[str]:
    has_comma = current_language().numbers.has_decimal_comma
    return (LIST_MARK_WITH_DECIMAL_COMMA if has_comma else LIST_MARK).split(cell.text)


def _list_or_text(cells: list[SheetCell]) -> str:
    lists = [_items_in(cell) for cell in cells]
    are_short = all(LIST_ITEM.fullmatch(item) for items in lists for item in items)
    have_several = lists and 5 * sum(len(items) > 1 for items in lists) >= len(lists)
    has_decimal_comma = any(re.search(r"\d,\d\d?\b", cell.text) for cell in cells)
    return "list" if are_short and have_several and not has_decimal_comma else "text"


def _values(cells: list[SheetCell], type: str) -> dict[SheetCell, str | list[str]]:
    def value(cell: SheetCell) -> str | list[str]:
        if type in ("list", "links"):
            items = filter(None, cell.text.split("\n") if cell.is_list else _items_in(cell))
            return [slugify(item) if type == "links" else " ".join(item.split()) for item in items]
        if type == "toggle" and (is_on := read_toggle(cell.line)) is not None:
            return str(is_on).lower()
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
