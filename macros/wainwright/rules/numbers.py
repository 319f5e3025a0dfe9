"""Exact numbers, read as people type them and written as people read them."""

import re
from fractions import Fraction

TYPED_NUMBER = re.compile(
    r"[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?|\.\d{1,9}|\d{1,9}/[1-9]\d{0,8})",
    re.ASCII,
)


def read_number(typed: str) -> Fraction | None:
    """Read `12`, `+2`, `010`, `1,500`, `1.5` or `1/2`. Anything else, `1,5` included, is None."""
    text = typed.strip().replace("−", "-")
    return Fraction(text.replace(",", "")) if TYPED_NUMBER.fullmatch(text) else None


def write_number(number: Fraction, places: int = 2) -> str:
    """Write with thousands commas and at most `places` decimals, a half rounding away from zero."""
    top, bottom = number.as_integer_ratio()
    scaled = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, decimals = divmod(scaled, 10**places)
    sign = "-" if top < 0 and scaled else ""
    return f"{sign}{whole:,}" + f".{decimals:0{places}}".rstrip("0").rstrip(".")


def write_chance(chance: Fraction) -> str:
    """Write as a percentage. Only the impossible is 0%, and only the certain is 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(999, 1000) < chance < 1:
        return "over 99.9%"
    return write_number(chance * 100, 1) + "%"


def write_exact_chance(chance: Fraction) -> str:
    """`5%`, or `1/36 (2.8%)` where the percentage is rounded."""
    return write_chance(chance) if (chance * 1000).denominator == 1 else f"{chance} ({write_chance(chance)})"


def json_number(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)
