"""What a stat or a formula can hold, and how it is written for a reader."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from wainwright.rules.dice import Dice
from wainwright.rules.numbers import write_chance, write_number

HOUSE_MARK = "†"


@dataclass(frozen=True)
class Pick:
    """An entry, as a formula sees it."""

    id: str
    name: str


Value: TypeAlias = "Fraction | bool | str | Dice | Pick | list[Value] | None"
"""None means "does not apply"."""


@dataclass(frozen=True)
class Style:
    unit: str = ""
    prefix: str = ""
    signed: bool = False
    percent: bool = False
    places: int = 2
    lower: bool = False


def write(value: Value, style: Style) -> str:
    match value:
        case None:
            return "—"
        case bool():
            return "Yes" if value else "No"
        case Fraction() if style.percent:
            return write_chance(value)
        case Fraction():
            sign = "+" if style.signed and value >= 0 else ""
            return _with_unit(style.prefix + sign + write_number(value, style.places), style.unit)
        case Dice():
            return _with_unit(value.notation, style.unit)
        case Pick():
            return write(value.name, style)
        case list():
            return ", ".join(write(item, style) for item in value) or "None"
        case _:
            return value.lower() if style.lower else value


def _with_unit(text: str, unit: str) -> str:
    return f"{text} {unit}" if unit[:1].isalpha() else text + unit
