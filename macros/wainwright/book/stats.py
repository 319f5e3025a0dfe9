"""Reads a stat as its field's type, and writes it with its unit."""

import re
from fractions import Fraction

from wainwright.book.figures import Figure, bare, read_figure
from wainwright.book.model import Book, Stat
from wainwright.book.schema import FieldSpec, to_toggle
from wainwright.errors import UserError, suggest
from wainwright.rules.dice import Dice, read_dice
from wainwright.rules.numbers import json_number, read_number
from wainwright.rules.values import Pick, Style, Value, write

# What follows a figure or its unit, and so is no minus sign.
RANGE_DASH = re.compile(r"(?<=[^\s+-])\s?(?:--(?=\s)|-|\sto\s|\.\.+|…)")


def read_stat(
    name: str, typed: str | list[str], field: FieldSpec, book: Book, system_id: str, language: str
) -> tuple[Value, str]:
    """The value and, for a number or a range, how it is shown."""
    wants_list = field.type in ("list", "links")
    if wants_list != isinstance(typed, list):
        raise UserError(f"'{name}' must be {'a list, such as [one, two]' if wants_list else 'one value'}")
    if isinstance(typed, list) and field.type == "links":
        entries = [book.find(book.entries, "entry", slug, system_id) for slug in typed]
        return [Pick(entry.id, entry.name) for entry in entries], ""
    try:
        if isinstance(typed, list):
            return [chosen(" ".join(item.split()), field) for item in typed], ""
        return _read_one(typed, field, language)
    except UserError as error:
        raise UserError(f"'{name}' {error}") from None


def _read_one(typed: str, field: FieldSpec, language: str) -> tuple[Value, str]:
    match field.type:
        case "number":
            figure = read_figure(typed, field, language)
            return chosen(figure.number, field), _shown(figure, style_of(field))
        case "range":
            return _read_range(typed, field, language)
        case "dice":
            return _read_dice(typed, field), ""
        case "toggle":
            return to_toggle(typed), ""
        case _:
            return chosen(" ".join(typed.split()), field), ""


def chosen(value: Fraction | str, field: FieldSpec) -> Fraction | str:
    """The value as the field's choices spell it, if it has any."""
    if not field.choices:
        return value
    for choice in field.choices:
        if isinstance(value, Fraction) and read_number(choice) == value:
            return value
        if isinstance(value, str) and choice.casefold() == value.casefold():
            return choice
    raise UserError(f"is '{value!s:.60}', which is not among its choices{suggest(str(value), field.choices)}")


def _read_range(typed: str, field: FieldSpec, language: str) -> tuple[Value, str]:
    ends = [read_figure(end, field, language) for end in RANGE_DASH.split(bare(typed, field), maxsplit=1)]
    low, high = ends[0], ends[-1]
    if low.number > high.number:
        raise UserError("must run from low to high, such as 2-4")
    start = "" if low.number == high.number else f"{_shown(low, Style())}–"
    return [low.number, high.number], start + _shown(high, style_of(field))


def _read_dice(typed: str, field: FieldSpec) -> Dice:
    text = bare(typed, field.model_copy(update={"prefix": ""})).replace("%", "100")
    if re.fullmatch(r"[+-]? ?\d{1,6}", text):
        return Dice(bonus=int(text.replace(" ", "")))
    # `read_dice` ignores spaces, so it would take "1 2d6" for 12d6.
    dice = None if re.search(r"\d \d|\d%|%\d", bare(typed, field)) else read_dice(text)
    if dice is None:
        raise UserError(f"must be dice, such as 2d4 + 2; found {typed!r:.60}")
    return dice


def _shown(figure: Figure, style: Style) -> str:
    sign = "-" if figure.number < 0 else "+" * style.signed
    space = " " * style.unit[:1].isalpha()
    return f"{style.prefix}{sign}{figure.digits}{space}{style.unit}"


def style_of(field: FieldSpec) -> Style:
    # A stat is written in full, where a computed result is rounded.
    return Style(field.unit, field.prefix, field.signed, places=9)


def write_stat(stat: Stat) -> str:
    return stat.shown or write(stat.value, style_of(stat.field))


def json_value(value: Value) -> object:
    match value:
        case Fraction():
            return json_number(value)
        case Dice():
            return value.notation
        case Pick():
            return value.id
        case list():
            return [json_value(item) for item in value]
        case _:
            return value
