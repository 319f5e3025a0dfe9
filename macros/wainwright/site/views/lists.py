"""Makes a table of entries: which columns it has, how they fit a phone and a page, and what it filters by."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from wainwright.book.entries.queries import rank, text_order
from wainwright.book.entries.stats import write_stat
from wainwright.book.model import Collection, Entry, Stat
from wainwright.book.text.references import plain_line
from wainwright.rules.language import current_language
from wainwright.rules.numbers import json_number
from wainwright.rules.values import Pick
from wainwright.words import tr

MOST_COLUMNS = 10
"""With more fields than this, a table that names no columns picks some."""
PICKED_COLUMNS = 7
MOST_CHOICES = 30
"""A text field with more distinct values than this is filtered by its words."""
MOST_NUMBER_CHOICES = 12
# These widths are in letters.
SHORT_VALUE = 24
LONGEST_CHOICE = 40
LONGEST_UNBROKEN_FIGURE = 15
LONGEST_PRINTED_WORD = 24
CELL_PADDING = 2
PHONE_WIDTH = 40
TEXT_WIDTH = 80
PAPER_WIDTH = 130


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    texts: list[str]
    """One for each row, and empty where the row has nothing."""
    stats: Sequence[Stat | None] = ()

    @cached_property
    def least_width(self) -> int:
        words = {word for text in {self.label, *self.texts} for word in text.split()}
        return max((_width(word[:LONGEST_PRINTED_WORD]) for word in words), default=0) + CELL_PADDING

    @property
    def screen_width(self) -> int:
        """A short figure stays on one line, and a long text needs room for several words."""
        widths = (min(_width(text), LONGEST_UNBROKEN_FIGURE) + CELL_PADDING for text in set(self.texts))
        return max([self.least_width, *widths]) if self.name != "summary" else SHORT_VALUE


class EntryTable:
    def __init__(self, collection: Collection, rows: Sequence[Entry], columns: Sequence[str] = ()) -> None:
        self.collection, self.rows = collection, rows
        self._names = Column("name", tr("Name"), [row.name for row in rows])
        self._fields = [column for column in map(self._column, collection.fields) if any(column.texts)]
        chosen = map(self._column, columns) if columns else self._picked() or [self._column("summary")]
        self.columns = [column for column in chosen if any(column.texts)]

    @property
    def fits_a_phone(self) -> bool:
        return self._screen_width <= PHONE_WIDTH

    @property
    def is_wide(self) -> bool:
        """It needs more of a large screen than the text gets."""
        return self._screen_width > TEXT_WIDTH

    @property
    def printed_parts(self) -> list[list[Column]]:
        """The columns, in as many tables as it takes to fit a page that the browser prints."""
        parts: list[list[Column]] = [[]]
        for column in self.columns:
            if sum(each.least_width for each in (self._names, *parts[-1], column)) > PAPER_WIDTH:
                parts.append([])
            parts[-1].append(column)
        return parts

    @property
    def facets(self) -> list[dict[str, object]]:
        """What `browser/scripts/lists/facets.js` filters and sorts by: each field that any row has."""
        # A stat in brackets after another, such as a score's bonus, says the same as that one.
        repeats = self.collection.hosts.keys() - {column.name for column in self.columns}
        fields = (field for field in self._fields if field.name not in repeats)
        return [{"name": field.name, "label": field.label, **self._facet(field)} for field in fields]

    @property
    def _screen_width(self) -> int:
        return self._names.least_width + sum(column.screen_width for column in self.columns)

    def _column(self, name: str, with_notes: bool = True) -> Column:
        if name not in self.collection.fields:
            return Column(name, tr("Summary"), [plain_line(row.summary) for row in self.rows])
        stats = [row.stats.get(name) for row in self.rows]
        stats = stats if with_notes else [stat and _without_note(stat) for stat in stats]
        texts = [write_stat(stat) if stat and stat.value not in ([], "") else "" for stat in stats]
        return Column(name, self.collection.fields[name].label, texts, stats)

    def _picked(self) -> list[Column]:
        """Of many fields, those that tell rows apart at a glance. A group would be too many, or half told."""
        if len(self._fields) <= MOST_COLUMNS:
            return self._fields

        def is_grouped_or_worked_out(column: Column) -> bool:
            field = self.collection.fields[column.name]
            return bool(field.group or field.formula)

        def drawbacks(column: Column) -> tuple[bool, ...]:
            field, count = self.collection.fields[column.name], len(self.rows)
            return (
                len(set(column.texts)) == 1,
                sum(len(text) > SHORT_VALUE for text in column.texts) > count / 4,
                column.texts.count("") > count / 4,
                is_grouped_or_worked_out(column),
                field.type == "dice",
            )

        brief = [self._column(column.name, with_notes=False) for column in self._fields]
        best = sorted(brief, key=drawbacks)[:PICKED_COLUMNS]
        picked = [column for column in brief if column in best]
        return [column for column in picked if not is_grouped_or_worked_out(column)] or picked

    def _facet(self, column: Column) -> dict[str, object]:
        field, stats = self.collection.fields[column.name], column.stats
        if field.type in ("number", "range", "dice"):
            unit = tr("average") if field.type == "dice" else field.unit
            return {"unit": unit, "numbers": list(map(_numbers, stats)), **self._number_choices(stats)}
        held = [dict(self._choices_in(stat)) if stat else {} for stat in stats]
        if field.type == "toggle":
            held = [each or {"no": tr("No")} for each in held]
        labels = {key: label for each in held for key, label in each.items()}
        is_few = len(labels) <= MOST_CHOICES and max(map(len, labels), default=0) <= LONGEST_CHOICE
        if field.type == "text" and not (field.choices or is_few):
            return {"texts": column.texts}
        keys = sorted(labels, key=lambda key: text_order(labels[key], field))
        positions = {key: position for position, key in enumerate(keys)}
        return {
            "choices": [[key, labels[key]] for key in keys],
            "held": [[positions[key] for key in each] for each in held],
        }

    def _choices_in(self, stat: Stat) -> Iterator[tuple[str, str]]:
        """Each as it stands in an address, and as it is shown."""
        for value in stat.value if isinstance(stat.value, list) else [stat.value]:
            if isinstance(value, Pick):
                yield value.id.removeprefix(f"{self.collection.system_id}/"), value.name
            elif isinstance(value, bool):
                yield ("yes", tr("Yes")) if value else ("no", tr("No"))
            elif value:
                yield str(value), str(value)

    def _number_choices(self, stats: Sequence[Stat | None]) -> dict[str, object]:
        """A field whose few numbers recur, such as a level, offers each of them as well as a range."""
        numbers = {stat.value for stat in stats if stat and isinstance(stat.value, Fraction)}
        if not 0 < len(numbers) <= min(MOST_NUMBER_CHOICES, len(stats) / 2):
            return {}
        point = current_language().numbers.decimal
        return {"choices": [[key, key.replace(".", point)] for key in map(_as_typed, sorted(numbers))]}


def _without_note(stat: Stat) -> Stat:
    return replace(stat, shown=stat.shown.removesuffix(f" ({stat.note})"), note="") if stat.note else stat


def _numbers(stat: Stat | None) -> object:
    """One number, or both ends of a range."""
    if stat and isinstance(stat.value, list):
        return [json_number(end) for end in stat.value if isinstance(end, Fraction)]
    return None if not stat or (number := rank(stat)) is None else json_number(number)


def _as_typed(number: Fraction) -> str:
    """A part of one reads best as a fraction, and anything larger as a decimal, if that is exact."""
    decimal = str(json_number(number))
    return decimal if abs(number) > 1 and Fraction(decimal) == number else str(number)


def _width(text: str) -> int:
    return len(text) + (0 if text.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in text))
