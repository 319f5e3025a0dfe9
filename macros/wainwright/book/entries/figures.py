"""Reads a stat's number in any ordinary spelling, and keeps the way that it is to be shown."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from wainwright.book.schema import FieldSpec, Format
from wainwright.errors import UserError
from wainwright.rules.values import Style, write

DECIMAL_COMMA_LANGUAGES = re.compile(
    "(af|az|be|bg|ca|cs|da|de|el|eo|es|et|eu|fi|fr|gl|hr|hu|hy|id|is|it|ka|kk|lb|lt|lv|mk|nb|nl|nn|no|pl|pt|ro"
    "|ru|sh|sk|sl|sq|sr|sv|tr|uk|uz|vi)([-_].*)?",
    re.IGNORECASE,
)
FRACTION = re.compile(r"(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})")
WHOLE = r"\d{1,15}|[1-9]\d{0,2}(?P<group>[ '’MARK])\d{3}(?:(?P=group)\d{3}){0,3}"
WITH_POINT = re.compile(rf"(?P<whole>{WHOLE.replace('MARK', ',')})?(?P<decimals>\.\d{{1,9}})?")
WITH_COMMA = re.compile(rf"(?P<whole>{WHOLE.replace('MARK', '.')})?(?P<decimals>,\d{{1,9}})?")


@dataclass(frozen=True)
class Figure:
    number: Fraction
    digits: str
    """As it is shown, with no sign or unit: `1,500`, `1.50` or `½`."""


def bare(typed: str, format: Format) -> str:
    """Without the field's own prefix and unit, and with ordinary digits, signs and spaces."""
    text = ordinary(typed)
    if prefix := ordinary(format.prefix):
        text = re.sub(rf"(?i)^([+-]?){re.escape(prefix)} ?", r"\1", text)
    if format.unit:
        unit = "|".join(map(re.escape, spellings_of(format.unit)))
        text = re.sub(rf"(?i) ?(?:{unit})\.?$", "", text)
    return text


@cache
def spellings_of(unit: str) -> tuple[str, ...]:
    """As it may be typed, with no full stop: "hours" or "hour"."""
    return tuple(dict.fromkeys(ordinary(each).rstrip(".") for each in (unit, singular(unit))))


def singular(unit: str) -> str:
    return write(Fraction(1), Style(unit)).removeprefix("1").lstrip()


def ordinary(typed: str) -> str:
    """With ordinary digits, signs and spaces."""
    return " ".join((typed if typed.isascii() else "".join(map(_ordinary_character, typed))).split())


def _ordinary_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(int(character))
    if category == "Pd" or character == "−":
        return "-"
    return "" if category == "Cf" else {"＋": "+", "．": ".", "⁄": "/", "∕": "/"}.get(character, character)


def read_figure(typed: str, format: FieldSpec, language: str) -> Figure:
    text = bare(typed, format)
    digits = re.sub("^[+-] ?", "", text)
    figure = _fraction(digits) or _decimal(digits, language, is_quantity=bool(format.unit))
    if figure is None:
        units = " or ".join(filter(None, dict.fromkeys((format.unit, *format.units))))
        unit = f"no unit but {units}" if units else "no unit"
        examples = (
            "12, 1,5 or 1/2" if DECIMAL_COMMA_LANGUAGES.fullmatch(language) else "12, 1.5, 1/2 or 1,500"
        )
        raise UserError(f"must be a number, such as {examples}, with {unit}; found {typed!r:.60}")
    return Figure(-figure.number, figure.digits) if text[0] == "-" else figure


def _fraction(digits: str) -> Figure | None:
    spelled = digits
    if digits and unicodedata.decomposition(digits[-1]).startswith("<fraction>"):
        spelled = ordinary(f"{digits[:-1]} {unicodedata.normalize('NFKC', digits[-1])}")
    if not (match := FRACTION.fullmatch(spelled)):
        return None
    whole, over, under = (int(part or 0) for part in match.groups())
    # Nobody writes a half as 5/10, or ten as 10/1, though 2/6 is a chance on the common die.
    is_fraction = whole or over < under == 6 or Fraction(over, under).denominator == under > 1
    if not is_fraction:
        raise UserError(
            f"is {digits}, which may be two figures or the fraction {Fraction(over, under)}; "
            f"write {Fraction(over, under)} or, for two, give the field 'type: text' or use two stats"
        )
    return Figure(whole + Fraction(over, under), digits)


def _decimal(digits: str, language: str, is_quantity: bool) -> Figure | None:
    """A quantity gains thousands commas. A bare figure may be a year, so it has them only if typed so."""
    has_comma = DECIMAL_COMMA_LANGUAGES.fullmatch(language)
    spellings = (WITH_POINT, WITH_COMMA) if has_comma else (WITH_POINT,)
    matches = [match for spelling in spellings if digits and (match := spelling.fullmatch(digits))]
    if not matches:
        return None
    numbers = [_number(match) for match in matches]
    if len(numbers) > 1 and numbers[0] != numbers[1]:
        raise UserError(
            f"is {digits}, which is ambiguous, since the language '{language}' has a decimal comma; "
            f"write {max(numbers)} for the larger figure or {digits[:-4]},{digits[-3:]}0 for the smaller"
        )
    number = numbers.pop()
    # The thousands comma that is added for other readers would be taken for a decimal comma.
    whole = f"{int(number):,}" if is_quantity or matches[0]["group"] else str(int(number))
    return Figure(number, digits if has_comma else whole + (matches[0]["decimals"] or ""))


def _number(match: re.Match[str]) -> Fraction:
    return Fraction(int("".join(filter(str.isdigit, match[0]))), 10 ** len((match["decimals"] or "")[1:]))
