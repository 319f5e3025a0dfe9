"""Reads a stat as its field's type, and writes it with its unit."""

import re
from collections.abc import Callable
from fractions import Fraction

from wainwright.book.model import Book, Stat
from wainwright.book.schema import FieldSpec, to_number, to_toggle
from wainwright.errors import UserError
from wainwright.rules.dice import Dice, read_dice
from wainwright.rules.numbers import json_number, write_number
from wainwright.rules.values import Pick, Style, Value, write


def read_stat(name: str, typed: str | list[str], field: FieldSpec, book: Book, system_id: str) -> Value:
    wants_list = field.type in ("list", "links")
    if wants_list != isinstance(typed, list):
        raise UserError(f"'{name}' must be {'a list, such as [one, two]' if wants_list else 'one value'}")
    if isinstance(typed, list):
        if field.type == "list":
            return list(typed)
        entries = [book.find(book.entries, "entry", slug, system_id) for slug in typed]
        return [Pick(entry.id, entry.name) for entry in entries]
    try:
        return READERS[field.type](typed)
    except UserError as error:
        raise UserError(f"'{name}' {error}") from None


def _to_range(typed: str) -> Value:
    ends = [to_number(end) for end in re.split(r"(?<=\d)\s*[-–]\s*", typed, maxsplit=1)]
    if ends[0] > ends[-1]:
        raise UserError("must run from low to high, such as 2-4")
    return [ends[0], ends[-1]]


def _to_dice(typed: str) -> Value:
    dice = read_dice(typed)
    if dice is None:
        raise UserError(f"must be dice, such as 2d4 + 2; found {typed!r:.60}")
    return dice


def _to_text(typed: str) -> Value:
    return " ".join(typed.split())


READERS: dict[str, Callable[[str], Value]] = {
    "number": to_number,
    "toggle": to_toggle,
    "range": _to_range,
    "dice": _to_dice,
    "text": _to_text,
}


def style_of(field: FieldSpec) -> Style:
    # A stat is written in full, where a computed result is rounded.
    return Style(field.unit, field.prefix, field.signed, places=9)


def write_stat(stat: Stat) -> str:
    style = style_of(stat.field)
    match stat.value:
        case [Fraction() as low, Fraction() as high]:
            return ("" if low == high else f"{write_number(low, style.places)}–") + write(high, style)
        case value:
            return write(value, style)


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
