"""What a stat or a formula can hold, and how it is written for a reader."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from wainwright.rules.dice import Dice
from wainwright.rules.language import UnitForms, current_language
from wainwright.rules.notation import with_own_letter
from wainwright.rules.numbers import rounded, write_chance, write_decimal
from wainwright.rules.units import forms_of, unit_after
from wainwright.words import tr

HOUSE_MARK = "†"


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
    forms: UnitForms = ()

    def with_unit(self, unit: str) -> "Style":
        return self._replace(unit=unit, forms=forms_of(unit))


PLAIN = Style()


def write(value: Value, style: Style) -> str:
    match value:
        case None:
            return "—"
        case bool():
            return tr("Yes") if value else tr("No")
        case Fraction() if style.percent:
            return write_chance(value)
        case Fraction():
            sign = "+" if style.signed and value >= 0 else ""
            is_fraction = style.fraction and value.denominator > 1
            shown = rounded(value, 9 if is_fraction else style.places)
            digits = str(value) if is_fraction else write_decimal(shown)
            return _with_unit(style.prefix + sign + digits, unit_after(shown, style.unit, style.forms))
        case Dice():
            return _with_unit(with_own_letter(value.notation), style.unit)
        case Pick():
            return write(value.name, style)
        case list():
            return _separator(value).join(write(item, style) for item in value) or tr("None")
        case _:
            return value.lower() if style.lower else value


def _separator(items: list[Value]) -> str:
    numbers = current_language().numbers
    has_numbers = any(isinstance(item, Fraction) for item in items)
    return "; " if has_numbers and numbers.has_decimal_comma else numbers.separator


def _with_unit(text: str, unit: str) -> str:
    return f"{text} {unit}" if unit[:1].isalpha() else text + unit
