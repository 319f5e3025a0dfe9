"""What a stat or a formula can hold, and how it is written for a reader."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from wainwright.rules.dice import Dice
from wainwright.rules.numbers import write_chance, write_number

HOUSE_MARK = "†"
PLURAL = re.compile(r"[a-z]{3,}s(?=$| (?:a|an|of|per) )")
IRREGULAR = re.compile(r"([aiosu]|[iov]e)s$")


@dataclass(frozen=True)
class Pick:
    """An entry, as a formula sees it."""

    id: str
    name: str


Value: TypeAlias = "Fraction | bool | str | Dice | Pick | list[Value] | None"
"""None means "does not apply"."""


class Style(NamedTuple):
    unit: str = ""
    prefix: str = ""
    signed: bool = False
    percent: bool = False
    places: int = 2
    lower: bool = False
    fraction: bool = False
    """Write 1/4, and not 0.25."""
    name: bool = False
    """It is a name, which takes no house mark whatever chose it."""


PLAIN = Style()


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
            is_fraction = style.fraction and value.denominator > 1
            digits = str(value) if is_fraction else write_number(value, style.places)
            unit = PLURAL.sub(_singular, style.unit, count=1) if digits == "1" else style.unit
            return _with_unit(style.prefix + sign + digits, unit)
        case Dice():
            return _with_unit(value.notation, style.unit)
        case Pick():
            return write(value.name, style)
        case list():
            return ", ".join(write(item, style) for item in value) or "None"
        case _:
            return value.lower() if style.lower else value


def _singular(plural: re.Match[str]) -> str:
    """Drops the ending of a regular English plural, in "hours", "inches" or "miles a day"."""
    word = plural[0]
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word if IRREGULAR.search(word) else word[:-1]


def _with_unit(text: str, unit: str) -> str:
    return f"{text} {unit}" if unit[:1].isalpha() else text + unit
