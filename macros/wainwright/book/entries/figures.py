"""Reads a stat's number in any ordinary spelling, and keeps the way that it is to be shown."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache

from wainwright.book.languages import number_format
from wainwright.book.schema import FieldSpec, Format
from wainwright.errors import UserError
from wainwright.rules.formula import QUOTED
from wainwright.rules.numbers import rounded, write_decimal
from wainwright.rules.units import english_forms, forms_of

FRACTION = re.compile(r"(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})")
WHOLE = r"\d{1,15}|[1-9]\d{0,2}(?P<group>[ '’MARK])(?:\d{SIZE}(?P=group)){0,3}\d{3}"


@dataclass(frozen=True)
class TypedNumber:
    number: Fraction
    digits: str
    """As it is shown, with no sign or unit: `1,500`, `1.50` or `½`."""
    counted: Decimal
    """The same, for choosing the unit's form."""


def bare(typed: str, format: Format) -> str:
    """Without the field's own prefix and unit, and with ordinary digits, signs and spaces."""
    text = ordinary(typed)
    if prefix := ordinary(format.prefix):
        text = re.sub(rf"(?i)^([+-]?){re.escape(prefix)} ?", r"\1", text)
    if format.unit:
        unit = "|".join(map(re.escape, spellings_of(format.unit)))
        text = re.sub(rf"(?i) ?(?:{unit})\.?$", "", text)
    return text


def spellings_of(unit: str) -> tuple[str, ...]:
    """As it may be typed, with no full stop: "hours" or "hour"."""
    forms = (form for _, form in (*forms_of(unit), *english_forms(unit)))
    return tuple(dict.fromkeys(ordinary(each).rstrip(".") for each in (unit, *forms)))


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


def read_figure(typed: str, format: FieldSpec, language: str) -> TypedNumber:
    text = bare(typed, format)
    digits = re.sub("^[+-] ?", "", text)
    figure = _fraction(digits) or _decimal(digits, language, is_quantity=bool(format.unit))
    if figure is None:
        units = " or ".join(filter(None, dict.fromkeys((format.unit, *format.units))))
        unit = f"no unit but {units}" if units else "no unit"
        has_comma = number_format(language).has_decimal_comma
        examples = "12, 1,5 or 1/2" if has_comma else "12, 1.5, 1/2 or 1,500"
        raise UserError(f"must be a number, such as {examples}, with {unit}; found {typed!r:.60}")
    return replace(figure, number=-figure.number) if text[0] == "-" else figure


def _fraction(digits: str) -> TypedNumber | None:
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
    return TypedNumber(number := whole + Fraction(over, under), digits, rounded(number, 9))


def _decimal(digits: str, language: str, is_quantity: bool) -> TypedNumber | None:
    """A quantity gains thousands marks. A bare figure may be a year, so it has them only if typed so."""
    spellings = _spellings(language)
    matches = [match for spelling in spellings if digits and (match := spelling.fullmatch(digits))]
    if not matches:
        return None
    numbers = [_number(match) for match in matches]
    if len(numbers) > 1 and numbers[0] != numbers[1]:
        raise UserError(
            f"is {digits}, which is ambiguous, since the language '{language}' has a decimal comma; "
            f"write {max(numbers)} for the larger figure or {digits[:-4]},{digits[-3:]}0 for the smaller"
        )
    shown = write_decimal(numbers[0], is_grouped=is_quantity or bool(matches[0]["group"]))
    return TypedNumber(Fraction(numbers[0]), shown, numbers[0])


@cache
def _spellings(language: str) -> list[re.Pattern[str]]:
    """English, and a decimal comma wherever the comma does not mark thousands."""
    own = number_format(language)
    marks = dict.fromkeys([(".", ",", 3), (".", ",", own.group_size) if own.group == "," else (",", ".", 3)])
    wholes = [
        (WHOLE.replace("MARK", group).replace("SIZE", str(size)), point) for point, group, size in marks
    ]
    return [
        re.compile(rf"(?P<whole>{whole})?(?:[{point}](?P<decimals>\d{{1,9}}))?") for whole, point in wholes
    ]


def _number(match: re.Match[str]) -> Decimal:
    return Decimal(f"0{''.join(filter(str.isdigit, match['whole'] or ''))}.{match['decimals'] or ''}")


def neutral_setting(typed: str, language: str) -> str:
    """A tool's number, which an author may type with a decimal comma. Anything else is left as it is."""
    if not number_format(language).has_decimal_comma or not re.fullmatch(r"[+−-]?\d[\d.]*[.,]\d+", typed):
        return typed
    figure = _decimal(digits := typed.lstrip("+−-"), language, is_quantity=False)
    return f"{typed.removesuffix(digits)}{figure.counted:f}" if figure else typed


def check_commas(formula: str, language: str) -> None:
    """`min`, `max` and a list take any number of values, so `max(x * 1,5, 2)` would give a wrong answer."""
    if not number_format(language).has_decimal_comma:
        return
    text = QUOTED.sub("''", formula)
    for found in re.finditer(r"(?<![\w.])\d+,\d+", text):
        before = text[: found.start()]
        while (shorter := re.sub(r"\([^()]*\)|\[[^][]*\]", "", before)) != before:
            before = shorter
        if re.search(r"(?:\b(?:min|max) ?\(|\[)[^([]*$", before):
            raise UserError(
                f"{found[0]} may be one number or two; write {found[0].replace(',', '.')}, "
                "or put a space after the comma"
            )
