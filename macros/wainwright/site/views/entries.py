"""Entries and results, as a page's Jinja and a book's own templates see them."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, total_ordering
from typing import Any

import jinja2
from markupsafe import Markup

from wainwright.book.entries.stat_blocks import Group, has_stat_block, plain_stats, stat_groups
from wainwright.book.model import Book, Calculator, Entry, Link, Ruling, System
from wainwright.book.text.markdown import plain_block
from wainwright.book.text.references import plain_line, plain_stat
from wainwright.errors import suggest
from wainwright.rules.dice import Dice
from wainwright.rules.numbers import json_number
from wainwright.rules.run import Outcome
from wainwright.rules.sheet import Input, Result
from wainwright.rules.values import Pick, Style, Value, write
from wainwright.site.model import Site
from wainwright.site.views.images import image_of
from wainwright.site.views.prose import Prose
from wainwright.site.views.templating import inline
from wainwright.site.views.text import Printable, Text

NOT_APPLICABLE = write(None, Style())
# In characters: a value in a row, and a label with its value in a pair.
LONGEST_IN_ROW = 12
LONGEST_IN_PAIR = 20


@total_ordering
class FigureView(Printable):
    """A stat or a result. It prints with its unit and any †, and compares by its bare `value`."""

    def __init__(self, label: str, value: Any, text: Text, house: bool) -> None:
        self.label, self.value, self.house, self._text = Text(label), value, house, text
        self.beside: list[FigureView] = []
        """The stats that a stat block shows in brackets after this one."""

    @property
    def plain(self) -> str:
        return self._text.plain

    @property
    def markup(self) -> Markup | None:
        return self._text.markup

    def __bool__(self) -> bool:
        return bool(self.value)

    def __eq__(self, other: object) -> bool:
        return bool(self.value == getattr(other, "value", other))

    def __lt__(self, other: object) -> bool:
        return bool(self.value < getattr(other, "value", other))

    def __hash__(self) -> int:
        return hash(self.plain if isinstance(self.value, list) else self.value)

    def __iter__(self) -> Iterator[Any]:
        yield from self.value

    def __contains__(self, item: object) -> bool:
        return item in self.value

    def __float__(self) -> float:
        return float(self.value)

    def __int__(self) -> int:
        return int(self.value)


class Absent(jinja2.Undefined):
    """A stat that other entries have and this one lacks. It is false, and prints as in a table."""

    value = None

    def __str__(self) -> str:
        return NOT_APPLICABLE


class Figures(dict[str, FigureView]):
    def __init__(self, figures: dict[str, FigureView], lack: str = "", optional: Container[str] = ()) -> None:
        """`optional` has the names that are no mistake, though they are not here. `lack` starts the error."""
        super().__init__(figures)
        self._lack, self._optional = lack, optional

    def __getattribute__(self, name: str) -> Any:
        """A stat may be called `items` or `values`, as a mapping's methods are."""
        is_stat = name in self or name in super().__getattribute__("_optional")
        return self[name] if is_stat else super().__getattribute__(name)

    def __missing__(self, name: str) -> jinja2.Undefined:
        undefined = Absent if name in self._optional else jinja2.StrictUndefined
        return undefined(hint=f"{self._lack} '{name}'{suggest(name, list(self))}")


@dataclass(frozen=True)
class GroupView:
    """Stats that stand together in a stat block."""

    name: Text
    layout: str
    """`row` puts them side by side under their labels, `pairs` two to a line, and `lines` one to a line."""
    stats: Figures


class EntryView(Printable):
    """It prints as its link, and equals its id and its slug."""

    def __init__(
        self, entry: Entry, site: Site, system_id: str, level: int = 2, is_home: bool = False
    ) -> None:
        """`system_id` is that of the page, and `level` that of the entry's heading there.

        A link to any other system names it. The entry's sections have anchors only at its home.
        """
        self._level, self._anchor = level, entry.anchor if is_home else ""
        self._entry, self._site, self._book, self._system_id = entry, site, site.book, system_id
        self.id, self.slug, self.house = entry.id, entry.slug, entry.house
        self.name, self.kind, self.system = Text(entry.name), Text(entry.kind), Text(entry.system.short_name)
        self.aliases = list(map(Text, entry.aliases))
        self.collection = entry.collection.slug
        self.image = image_of(entry, site.images)

    @property
    def has_stat_block(self) -> bool:
        return has_stat_block(self._entry, self._book) and bool(self.groups)

    @cached_property
    def groups(self) -> list[GroupView]:
        views = []
        for group in stat_groups(self._entry):
            for name, others in group.stats.items():
                self.stats[name].beside = [self.stats[other] for other in others]
            stats = Figures({name: self.stats[name] for name in group.stats})
            views.append(GroupView(Text(group.name), _layout(self._entry, group), stats))
        return views

    @cached_property
    def link(self) -> Text:
        link = Link(self._entry, self._entry.name)
        return Text(link.label, Prose(self._book).segment(link, self._system_id))

    @cached_property
    def summary(self) -> Text:
        summary = self._entry.summary
        return Text(plain_line(summary), Prose(self._book).line(summary, self._entry.system_id))

    @cached_property
    def text(self) -> "_Body":
        return _Body(self._entry, self._book, self._level, self._anchor)

    @cached_property
    def stats(self) -> Figures:
        book = self._book
        figures = {
            name: FigureView(
                stat.field.label,
                _bare(stat.value, self._site, self._system_id),
                Text(plain_stat(stat), inline("figure", stat, book)),
                stat.house,
            )
            for name, stat in self._entry.stats.items()
        }
        return Figures(figures, f"'{self.slug}' has no stat", _field_names(book))

    @property
    def plain(self) -> str:
        return self._entry.name

    @property
    def markup(self) -> Markup | None:
        return self.link.markup

    def __getitem__(self, name: str) -> object:
        """Jinja asks for an item as well as an attribute, so this is where a wrong name is explained."""
        hint = f"an entry has no '{name}'; it has id, name, summary, link and stats"
        return getattr(self, name, jinja2.StrictUndefined(hint=hint))

    __iter__ = None

    def __eq__(self, other: object) -> bool:
        return getattr(other, "id", other) in (self.id, self.slug)

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(repr=False)
class _Body(Printable):
    """An entry's text. Only the form that is asked for is worked out."""

    entry: Entry
    book: Book
    level: int
    anchor: str

    @property
    def plain(self) -> str:
        return plain_block(self.entry.text)

    @cached_property
    def markup(self) -> Markup:
        return Prose(self.book).block(self.entry.text, self.entry.system_id, self.level, self.anchor)

    def __bool__(self) -> bool:
        return bool(self.entry.text)


class RulingView:
    def __init__(self, ruling: Ruling, book: Book) -> None:
        holds = ruling.reading.text if ruling.reading else ruling.text
        self.id, self.name = ruling.id, Text(ruling.name)
        self.link = Text(ruling.name, inline("link", ruling))
        self.reading = ruling.reading and ruling.reading.slug
        paragraphs = Prose(book).block(holds, ruling.system_id)
        is_one_paragraph = paragraphs.count("<p>") == 1 and paragraphs.endswith("</p>\n")
        self.text = Text(plain_block(holds), paragraphs[3:-5] if is_one_paragraph else paragraphs)
        """Just what holds, without the question that its readings answer."""


class SystemView:
    def __init__(self, system: System, book: Book) -> None:
        self.id, self.name, self.short_name = system.id, Text(system.name), Text(system.short_name)
        self.summary = Text(plain_line(system.summary), Prose(book).line(system.summary, system.id))
        self.tools = [tool.slug for tool in book.calculators.values() if tool.system is system]


class OutcomeView(Printable):
    """What a calculator gave. It prints as its answer."""

    def __init__(self, tool: Calculator, outcome: Outcome, site: Site, system_id: str) -> None:
        self._tool, self._outcome, self._site, self._system_id = tool, outcome, site, system_id
        self.answer, self.warnings = Text(outcome.answer), list(map(Text, outcome.warnings))

    @cached_property
    def results(self) -> Figures:
        return self._figures(self._tool.sheet.results)

    @property
    def plain(self) -> str:
        return self.answer.plain

    def shown(self, specs: Iterable[Input | Result]) -> Figures:
        """Those that a worked example prints."""
        figures = self._figures([s for s in specs if not s.hidden and not (isinstance(s, Input) and s.rows)])
        applicable = {name: figures[name] for name in figures if figures[name].value not in (None, [])}
        return Figures(applicable)

    def _figures(self, specs: Iterable[Input | Result]) -> Figures:
        figures = {}
        for spec in specs:
            if cell := self._outcome.cells.get(spec.name):
                text, value = cell.written(spec.style), _bare(cell.value, self._site, self._system_id)
                figures[spec.name] = FigureView(
                    spec.label, value, Text(text, inline("result", text)), cell.house
                )
        return Figures(figures, f"'{self._tool.slug}' has no result")


def _layout(entry: Entry, group: Group) -> str:
    cells = plain_stats(entry, group)
    if group.name and len(cells) > 1 and all(len(value) <= LONGEST_IN_ROW for _, value in cells):
        return "row"
    return "pairs" if all(len(label + value) <= LONGEST_IN_PAIR for label, value in cells) else "lines"


@lru_cache(maxsize=1)
def _field_names(book: Book) -> frozenset[str]:
    """One template serves every collection, so it may ask for a stat of any."""
    return frozenset(name for collection in book.collections.values() for name in collection.fields)


def _bare(value: Value, site: Site, system_id: str) -> object:
    match value:
        case Fraction():
            return json_number(value)
        case Dice():
            return Text(value.notation)
        case str():
            return Text(value)
        case Pick():
            return EntryView(site.book.entries[value.id], site, system_id)
        case list():
            return [_bare(item, site, system_id) for item in value]
    return value
