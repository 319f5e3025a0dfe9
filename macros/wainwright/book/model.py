"""A checked book: systems, their collections, and the entries, rulings and tools in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from wainwright.book.problems import Place
from wainwright.book.schema import FieldSpec, Source
from wainwright.rules.errors import AlreadyReportedError, RuleError, suggest
from wainwright.rules.evaluate import Facts
from wainwright.rules.run import Outcome
from wainwright.rules.sheet import Sheet
from wainwright.rules.types import Node
from wainwright.rules.values import Value

Found = TypeVar("Found")


@dataclass(eq=False, repr=False)
class Named:
    id: str
    """`system/slug`, or a system's own slug."""
    name: str
    place: Place

    @property
    def slug(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def system_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def anchor(self) -> str:
        return anchor_of(self.id)


@dataclass(eq=False, repr=False)
class System(Named):
    short_name: str
    summary: str
    order: int
    sources: dict[str, Source]
    synonyms: list[list[str]]
    collections: list["Collection"] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Collection(Named):
    system: System
    summary: str
    roll: bool
    stat_blocks: bool
    fields: dict[str, FieldSpec]
    entries: list["Entry"] = field(default_factory=list)


@dataclass(frozen=True)
class Figure:
    """One stat of one entry. A range is a list of its two ends, and links are a list of entry ids."""

    field: FieldSpec
    value: Value
    house: bool
    """Invented for the book, and so marked wherever it shows."""


@dataclass(eq=False, repr=False)
class Entry(Named):
    collection: Collection
    summary: str
    text: str
    aliases: list[str]
    kind: str
    source: Source | None
    """Set only where it is not the system's first."""
    house: bool
    weight: int
    figures: dict[str, Figure] = field(default_factory=dict)
    rulings: list["Ruling"] = field(default_factory=list)
    referrers: list["Entry"] = field(default_factory=list)

    @property
    def system(self) -> System:
        return self.collection.system


@dataclass(eq=False, repr=False)
class Ruling(Named):
    entry: Entry
    text: str

    @property
    def system(self) -> System:
        return self.entry.system


@dataclass(eq=False, repr=False)
class Tool(Named):
    """A calculator, tracker or computed table. Its id is apart from the entries' ids."""

    system: System
    summary: str
    """Plain text, with figures filled in."""
    aliases: list[str]
    kind: str
    rule: Entry | None

    @property
    def anchor(self) -> str:
        return f"{'table' if self.kind == 'table' else 'calc'}--{anchor_of(self.id)}"


@dataclass(frozen=True)
class Send:
    """A link from a calculator that adds a row to a tracker."""

    label: str
    to: "Calculator"
    rows: str
    when: Node | None
    set: dict[str, Node]


@dataclass(eq=False, repr=False)
class Calculator(Tool):
    own_page: bool
    sheet: Sheet
    entries: dict[str, Facts]
    cited: set[str]
    send: Send | None
    example: Outcome | None = None
    """What it gives with its default inputs. None if it has a mistake."""


@dataclass(frozen=True)
class Grid:
    heads: list[str]
    rows: list[tuple[Value, list[str]]]
    """The value that each row is for, and the text of its cells."""


@dataclass(eq=False, repr=False)
class ComputedTable(Tool):
    grid: Grid
    see: list[str]


@dataclass(eq=False, repr=False)
class Book:
    root: Path
    systems: dict[str, System] = field(default_factory=dict)
    collections: dict[str, Collection] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    targets: dict[str, Entry | Ruling] = field(default_factory=dict)
    """All that `[[a link]]` can name."""
    calculators: dict[str, Calculator] = field(default_factory=dict)
    """Trackers too."""
    tables: dict[str, ComputedTable] = field(default_factory=dict)
    former_ids: dict[str, Entry] = field(default_factory=dict)
    lost: set[str] = field(default_factory=set)
    """Ids and `id.stat` names that a reported mistake kept out. Using one is not a second mistake."""
    refused: bool = False
    """The book is past a limit, so all of it is lost."""
    hint_budget: int = 50_000
    """Names left to compare in search of the nearest, so that a flood of bad links is reported quickly."""

    def find(self, among: Mapping[str, Found], what: str, name: str, system_id: str) -> Found:
        """Look up `slug` within a system, or `system/slug` anywhere."""
        wanted = full_id(name, system_id)
        if wanted in among:
            return among[wanted]
        if wanted in self.lost or self.refused:
            raise AlreadyReportedError
        self.hint_budget -= len(among)
        if self.hint_budget < 0:
            raise RuleError(f"unknown {what} '{name}'")
        nearby = [
            id.removeprefix(f"{system_id}/") for id in among if id.startswith(wanted.split("/")[0] + "/")
        ]
        elsewhere = [id for id in among if id.endswith("/" + wanted.rpartition("/")[2])]
        hint = f"; did you mean '{elsewhere[0]}'?" if elsewhere else suggest(name, nearby or among)
        raise RuleError(f"unknown {what} '{name}'{hint}")

    def figure(self, entry: Entry, stat: str) -> Figure:
        if stat in entry.figures:
            return entry.figures[stat]
        if f"{entry.id}.{stat}" in self.lost:
            raise AlreadyReportedError
        raise RuleError(f"'{entry.slug}' has no stat '{stat}'{suggest(stat, entry.figures)}")


def full_id(name: str, system_id: str) -> str:
    return name if "/" in name or not system_id else f"{system_id}/{name}"


def anchor_of(id: str) -> str:
    # No slug holds two hyphens in a row, so no two ids share an anchor.
    return id.replace("/", "--")
