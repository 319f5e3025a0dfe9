"""Describes a record in one line, which its permalink gives to chat apps."""

import re
from itertools import takewhile

from wainwright.rules.values import HOUSE_MARK
from wainwright.search.records import Record
from wainwright.words import tr

EXCERPT_LENGTH = 200
LONGEST_WHOLE_RULING = 600


def describe(record: Record) -> str:
    figures = (f"{label}: {value}" for label, value in record.figures)
    about = record.summary or _opening(record) or "; ".join(figures)
    return f"{record.ours}: {about}" if record.ours else about


def _opening(record: Record) -> str:
    """It stops short of a table, which one line cannot show."""
    text = [*record.text, *(part for name, _, parts in record.sections for part in (name, *parts))]
    if text and not isinstance(text[0], str):
        return tr("A table: {headings}.", headings=", ".join(text[0]["heads"]))
    line = " ".join(" ".join(map(str, takewhile(lambda part: isinstance(part, str), text))).split())
    if len(line) <= (LONGEST_WHOLE_RULING if record.type == "ruling" else EXCERPT_LENGTH):
        return line
    words = line[:EXCERPT_LENGTH].rsplit(" ", 1)[0].split(" ")
    # A number near the cut goes too, so that no house figure is parted from its mark.
    while HOUSE_MARK in line and len(words) > 1 and re.search(r"\d", " ".join(words[-3:])):
        words.pop()
    return " ".join(words) + "…"
