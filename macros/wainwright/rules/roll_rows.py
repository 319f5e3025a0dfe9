"""Reads the rolls that start a table's rows, such as `7`, `2-10`, `1, 2`, `96-00` or `13+`."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from wainwright.rules import dice_words as words
from wainwright.rules.dice_words import any_of
from wainwright.rules.language import TypedWords, current_language
from wainwright.rules.notation import MINUS, Pool, Sum
from wainwright.words import tr

REAL_DICE = (4, 6, 8, 10, 12, 20, 100)

END = r"([-+]?\d{1,6})"
_DASHES = str.maketrans(dict.fromkeys(f"{MINUS}—", "-"))


class _Patterns(NamedTuple):
    between: re.Pattern[str]
    at_least: re.Pattern[str]
    up_to: re.Pattern[str]
    separator: re.Pattern[str]


@cache
def _patterns(own: TypedWords) -> _Patterns:
    to, either = any_of(words.TO, own.to), any_of(words.OR, own.either)
    or_more, at_least = any_of(words.OR_MORE, own.or_more), any_of(words.AT_LEAST, own.at_least)
    or_less, up_to = any_of(words.OR_LESS, own.or_less), any_of(words.UP_TO, own.up_to)
    return _Patterns(
        re.compile(rf"{END}(?: ?(?:--(?= )|-|~|{to}|\.\.+) ?{END})?\.?"),
        re.compile(rf"{END} ?(?:\+|{or_more})|(?:>=|≥|{at_least}) ?{END}|> ?{END}"),
        re.compile(rf"{END} ?(?:-|{or_less})|(?:<=|≤|{up_to}) ?{END}|< ?{END}"),
        re.compile(rf" ?, ?(?:(?:{either}) )?| (?:{either}) (?=-?\d)"),
    )


class Span(NamedTuple):
    """Some totals in a row. An end that is None is open."""

    low: int | None
    high: int | None

    def holds(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


def read_rolls(label: str, roll: Sum = 0) -> list[Span]:
    """Empty if the label is not rolls. The highest face of a d10 or d100 may be printed as zeros."""
    is_one_die = isinstance(roll, Pool) and (roll.kind, roll.size) == ("plain", 1)
    zeros = str(roll.sides).removeprefix("1") if isinstance(roll, Pool) and is_one_die else ""

    def face(digits: str) -> int:
        return 10 ** len(zeros) if digits == zeros and not int(digits) else int(digits)

    spans, patterns = [], _patterns(current_language().typed)
    for part in patterns.separator.split(_plain(label)):
        if match := patterns.at_least.fullmatch(part):
            spans.append(Span(int(match[match.lastindex or 1]) + bool(match[3]), None))
        elif match := patterns.up_to.fullmatch(part):
            spans.append(Span(None, int(match[match.lastindex or 1]) - bool(match[3])))
        elif match := patterns.between.fullmatch(part):
            spans.append(Span(face(match[1]), face(match[2] or match[1])))
        else:
            return []
    return spans


def as_numbered(roll: Sum, labels: Sequence[str]) -> Sum:
    """The die as its rows read it: a d10 from 0 to 9, a d36 as digits, or a d44 as 44 sides."""
    rows = [read_rolls(label) for label in labels]
    spans = [span for row in rows for span in row]
    if not isinstance(roll, Pool) or roll.size > 1 or roll.kind not in ("plain", "digits") or not spans:
        return roll
    digits = str(roll.sides)
    if not digits.removeprefix("1").strip("0"):
        goes_on = any(low == 0 and high for low, high in spans) or spans[:2] == [(0, 0), (1, 1)]
        has_top = any(roll.sides in span for span in spans)
        return roll._replace(kind="from-zero") if goes_on and not has_top else roll
    lowest = min(span.low or 1 for span in spans)
    if re.fullmatch("[2-8]{2,3}", digits) and lowest in (1, int("1" * len(digits))):
        return roll._replace(kind="plain" if lowest == 1 else "digits")
    return roll


def unnamed_modifier(rows: Sequence[Sequence[Span]], totals: Collection[int]) -> str:
    """A row such as `13+` on 2d6 can only be reached with a modifier, so its table asks for one."""
    lowest, highest = min(totals), max(totals)
    is_beyond = any(
        (low is not None and low > highest) or (high is not None and high < lowest)
        for spans in rows
        for low, high in spans
    )
    return "+ " + tr("Modifier") if is_beyond else ""


def tidy_label(label: str) -> str:
    """With a real dash in each range."""
    patterns = _patterns(current_language().typed)
    parts = [patterns.between.fullmatch(part) for part in patterns.separator.split(_plain(label))]
    ranges = [part for part in parts if part]
    if len(ranges) < len(parts):
        return " ".join(label.split())
    return ", ".join(_range(*dict.fromkeys(filter(None, ends.groups()))) for ends in ranges)


def _range(low: str, high: str = "") -> str:
    """A dash after a minus sign would be hard to read."""
    if not high:
        return low
    return tr("{low} to {high}", low=low, high=high) if low[0] == "-" else f"{low}–{high}"


def _plain(label: str) -> str:
    shown = "".join(c for c in unicodedata.normalize("NFKC", label) if unicodedata.category(c) != "Cf")
    return " ".join(shown.lower().translate(_DASHES).split())
