"""Exact numbers, read in their neutral form and written in the book's language."""

import re
from decimal import Decimal
from fractions import Fraction

from wainwright.rules.language import current_language
from wainwright.words import tr

TYPED_NUMBER = re.compile(
    r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?|\.\d{1,9}|\d{1,9}/[1-9]\d{0,8})",
    re.ASCII,
)


def read_number(typed: str) -> Fraction | None:
    """Read `12`, `+2`, `010`, `1,500`, `1.5` or `1/2`. Anything else, `1,5` included, is None."""
    text = typed.strip().replace("−", "-")
    return Fraction(text.replace(",", "")) if TYPED_NUMBER.fullmatch(text) else None


def rounded(number: Fraction, places: int = 2) -> Decimal:
    """With at most `places` decimals, a half rounding away from zero."""
    top, bottom = number.as_integer_ratio()
    scaled = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, decimals = divmod(scaled, 10**places)
    sign = "-" if top < 0 and scaled else ""
    return Decimal(f"{sign}{whole}" + f".{decimals:0{places}}".rstrip("0").rstrip("."))


def write_number(number: Fraction, places: int = 2) -> str:
    return write_decimal(rounded(number, places))


def write_decimal(number: Decimal, is_grouped: bool = True) -> str:
    """With every decimal that it has."""
    numbers = current_language().numbers
    whole, _, decimals = f"{number.copy_abs():f}".partition(".")
    if is_grouped and len(whole) >= numbers.least_grouped:
        whole = re.sub(rf"\B(?=(?:\d{{{numbers.group_size}}})*\d{{3}}$)", numbers.group, whole)
    return numbers.minus * (number < 0) + whole + (decimals and numbers.decimal + decimals)


def write_chance(chance: Fraction) -> str:
    """Write as a percentage. Only the impossible is 0%, and only the certain is 100%."""
    least, most = Fraction(1, 1000), Fraction(999, 1000)
    if 0 < chance < least:
        return tr("under {chance}", chance=write_chance(least))
    if most < chance < 1:
        return tr("over {chance}", chance=write_chance(most))
    return current_language().numbers.percent.replace("#", write_number(chance * 100, 1))


def write_exact_chance(chance: Fraction) -> str:
    """`5%`, or `1/36 (2.8%)` where the percentage is rounded."""
    return write_chance(chance) if (chance * 1000).denominator == 1 else f"{chance} ({write_chance(chance)})"


def json_number(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)
