"""Compares what a workbook's cell shows with what it holds. Where they differ, the cell is in doubt."""

import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from wainwright.authoring.spreadsheets.cells import SheetCell
from wainwright.book.languages import number_format

BLACK, WHITE = "000000", "ffffff"
SHOWN_FIGURE = re.compile(
    r"(?:(?P<whole>\d+) +)?(?P<over>\d+)/(?P<under>[1-9]\d*)|(?:\B[.,])?\d+(?:[.,\xa0\u202f'’]\d+)*"
)
ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
RETYPE = "format the cell as text, and type what you mean"


class Font(NamedTuple):
    is_raised_or_lowered: bool = False
    is_struck: bool = False
    color: str = BLACK


Run = tuple[str, Font]
"""A stretch of a cell's text that is all in one font."""


def doubt_about_fonts(runs: Sequence[Run], background: str) -> str:
    """A font can say that words are a footnote, deleted or secret, and a book would not keep that."""
    for text, font in runs:
        if not (words := " ".join(text.split())[:40]):
            continue
        if font.color == background:
            return "has text in the color of its background; delete it, or give it a color that shows"
        if font.is_struck:
            return f"has '{words}' struck through, which would be published; delete it, or clear the format"
        if font.is_raised_or_lowered and words not in ORDINAL_ENDINGS:
            return (
                f"has '{words}' as a superscript or subscript, which would run into what is beside it; "
                "delete it, or type it as plain text, such as a note in brackets"
            )
    return ""


def text_cell(shown: str, held: str) -> SheetCell:
    if shown.split() == held.split():
        return SheetCell(0, 0, held)
    return _differing(shown, held, f"'{' '.join(held.split()):.40}'")


def number_cell(shown: str, held: Decimal, is_percent: bool, language: str) -> SheetCell:
    """It keeps the sign, unit and decimals that it shows, if they say the number that it holds."""
    if {"true": 1, "false": 0}.get(shown.lower()) == held:
        return SheetCell(0, 0, shown.lower())
    size = abs(held) * (100 if is_percent else 1)
    for figure in SHOWN_FIGURE.finditer(shown[:100]):
        before, after = shown[: figure.start()], shown[figure.end() :]
        has_right_sign = bool(re.search("[-−–]", before)) == (held < 0)
        for number, digits in _readings(figure, language):
            # The margin is for a spreadsheet's own arithmetic, where 0.1 + 0.2 is not quite 0.3.
            if has_right_sign and math.isclose(number, size, rel_tol=1e-14, abs_tol=1e-11):
                return SheetCell(0, 0, before + digits + after, is_number=True)
    exact = f"{'-' * (held < 0)}{float(size):.15g}{'%' * is_percent}"
    return _differing(shown, exact, exact)


def date_cell(held: str, shows_it_whole: bool) -> SheetCell:
    """`held` is a date or time in ISO form. Spreadsheets make one of whatever looks like it."""
    held = held.removesuffix("T00:00:00")
    if shows_it_whole:
        return SheetCell(0, 0, held)
    cause = f"is the date {held}, which may once have been a figure such as 1/2 or 2-4"
    return SheetCell(0, 0, held, doubt=f"{cause}; {RETYPE}")


def time_cell() -> SheetCell:
    return SheetCell(0, 0, "", doubt=f"is a time, which may once have been a figure such as 1:30; {RETYPE}")


def _differing(shown: str, text: str, held: str) -> SheetCell:
    seen = f"'{' '.join(shown.split()):.40}'" if shown.strip() else "something else"
    return SheetCell(0, 0, text, doubt=f"holds {held}, but its format shows {seen}; {RETYPE}")


def _readings(figure: re.Match[str], language: str) -> Iterator[tuple[Fraction, str]]:
    """Each number that the figure could be, with its digits for the book.

    The file's language may not be the book's, so the last mark may be for thousands or for decimals.
    """
    if figure["under"]:
        yield int(figure["whole"] or 0) + Fraction(int(figure["over"]), int(figure["under"])), figure[0]
        return
    groups = re.split(r"\D", figure[0])
    for whole, decimals in ((groups, ""), (groups[:-1], groups[-1])):
        if len(whole) == 1 or (len(whole) > 1 and len(whole[-1]) == 3):
            digits = "".join(whole) or "0"
            yield Fraction(f"{digits}.{decimals}0"), _spelled(digits, decimals, len(whole) > 1, language)


def _spelled(whole: str, decimals: str, is_grouped: bool, language: str) -> str:
    """In a form that the book's language can read in only one way."""
    if not number_format(language).has_decimal_comma:
        return (f"{int(whole):,}" if is_grouped else whole) + f".{decimals}" * bool(decimals)
    looks_like_thousands = len(decimals) == 3 and 1 <= int(whole) < 1000
    return whole + f",{decimals}{'0' * looks_like_thousands}" * bool(decimals)
