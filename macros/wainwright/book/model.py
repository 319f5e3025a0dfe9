"""A checked book: systems, their collections, and the entries, rulings and tools in them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from wainwright.book.problems import Place, RemovedError
from wainwright.book.schema import FieldSpec, Source
from wainwright.book.text.names import name_key, path_endings
from wainwright.errors import AlreadyReportedError, DraftError, UserError, suggest
from wainwright.rules.evaluate import Facts
from wainwright.rules.formula import SharedFormula
from wainwright.rules.notation import Sum, with_own_letter
from wainwright.rules.numbers import write_exact_chance
from wainwright.rules.roll_rows import Span
from wainwright.rules.run import Outcome, run
from wainwright.rules.sheet import Sheet
from wainwright.rules.types import Tree
from wainwright.rules.values import Value
from wainwright.words import tr

Found = TypeVar("Found")
KindAndId = tuple[str, str]
"""Such as `("entry", "sky/barge")`. An entry, a collection and a tool may all have the same id."""
KINDS_SOUGHT = {"link": ["entry", "ruling"], "tracker": ["calculator"], "computed table": ["table"]}
"""The kinds that `Book.find` means by a word that is not itself a kind."""
Formulas = dict[str, SharedFormula | None]
"""A system's shared formulas. None stands for one whose mistake has been reported."""


@dataclass(eq=False, repr=False)
class Named:
    id: str
    """`system/slug`, or a system's own slug."""
    name: str
    place: Place
    draft: bool = field(default=False, kw_only=True)
    says_if_draft: bool = field(default=False, kw_only=True)
    """It has a `draft` key, true or false, or its collection has."""
    formerly: list[str] = field(default_factory=list, kw_only=True)
    """The old ids that still lead to an entry, ruling or tool."""

    @property
    def slug(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def system_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def anchor(self) -> str:
        return anchor_of(self.link_ids[0])

    @property
    def link_ids(self) -> list[str]:
        """What follows `go/` in its permalink, and then in those of its former ids."""
        return [self.id, *self.formerly]


@dataclass(frozen=True)
class Link:
    """What `[[barge]]` stands for."""

    target: "Entry | Ruling"
    label: str


@dataclass(frozen=True)
class NamedLink:
    """What `[[Thornwick#The Well]]` or `![[map.png]]` stands for. It is followed after rendering."""

    typed: str
    name: str
    part: str
    """What follows the #."""
    label: str
    """Empty if the author gave none."""
    system_id: str
    origin: str
    """Where it was typed: the path of a page or of an imported note, or else an entry's id."""
    entries: tuple["Entry", ...]
    """Those that it may mean."""

    @property
    def is_embed(self) -> bool:
        return self.typed.startswith("!")


@dataclass(frozen=True)
class StatReference:
    """What `[[barge.speed]]` stands for."""

    entry: "Entry"
    stat: "Stat"


@dataclass(frozen=True)
class DiceRoll:
    """What `[[roll: 2d6]]` stands for."""

    roll: Sum
    notation: str
    label: str


@dataclass(frozen=True)
class TableRoll:
    """What `[[roll: names]]` stands for."""

    target: "Entry | Collection | None"
    """None for a table in a page, which is found once the pages are rendered."""
    key: str
    """Such as `entry:sky/names`, `collection:sky/ships speed > 40` or, as typed, `tables#Names`."""
    column: str
    label: str


Segment = str | Link | NamedLink | StatReference | DiceRoll | TableRoll


@dataclass
class Passage:
    """An author's text, and the same text cut into plain runs and references."""

    typed: str
    place: Place
    segments: list[Segment] = field(default_factory=list)
    """Filled in once every entry is known."""
    has_headings: bool = False
    """Only in an entry's own text can # start a heading."""
    origin: str = ""
    """As a `NamedLink` has it."""

    def __bool__(self) -> bool:
        return bool(self.typed)


@dataclass(eq=False, repr=False)
class System(Named):
    short_name: str
    summary: Passage
    order: int
    sources: dict[str, Source]
    main_source: Source | None
    """Covers every entry that names no other. It is the first, unless only a layer lists any."""
    synonyms: list[list[str]]
    picked_readings: dict[str, str]
    booklet: bool
    image: str
    """A path from `docs/`, or empty."""
    collections: list["Collection"] = field(default_factory=list)
    formulas: Formulas = field(default_factory=dict)


@dataclass(eq=False, repr=False)
class Collection(Named):
    system: System
    summary: Passage
    roll: bool
    stat_blocks: bool
    fields: dict[str, FieldSpec]
    page_per_entry: bool | None
    """None where the author has not said."""
    cards: str
    """The name of their size, or empty if it has none."""
    image: str
    hosts: dict[str, str]
    """For a stat that is shown in brackets after another, the name of that other."""
    entries: list["Entry"] = field(default_factory=list)


@dataclass(frozen=True)
class Stat:
    """One stat of one entry. A range is a list of its two ends, and links are a list of picks."""

    field: FieldSpec
    value: Value
    house: bool
    """Invented for the book, and so marked wherever it shows."""
    shown: str = ""
    """A number or range as its author spelled it, with its unit and note. It may be empty for other types."""
    note: str = ""
    """The `hide` of `11 (hide)`."""
    source: Source | None = None
    """Set only where a layer typed the stat and named a source for it."""


@dataclass(frozen=True)
class RollRow:
    label: str
    """Its rolls, such as `2–10`."""
    spans: list[Span]
    chance: Fraction
    cells: list[Passage]

    @property
    def chance_text(self) -> str:
        return write_exact_chance(self.chance)


@dataclass(frozen=True)
class RollTable:
    notation: str
    """The dice with a d, whatever the book's letter, and with any modifier."""
    roll: Sum
    columns: list[str]
    rows: list[RollRow]
    """From the lowest roll to the highest."""
    modifier: str = ""
    """Such as `+ Charisma`. The reader types its value."""
    unnamed_modifier: str = ""
    """The same, where only the rows show that there is one."""
    again: str = ""
    """The rolls above the last row, which are rolled again."""

    @property
    def dice(self) -> str:
        return with_own_letter(self.notation)

    @property
    def heads(self) -> list[str]:
        return self.columns or [tr("Result")]

    @property
    def cells(self) -> list[Passage]:
        return [cell for row in self.rows for cell in row.cells]

    @property
    def is_compact(self) -> bool:
        """Its rows are so many and so short that they are shown side by side."""
        texts = ("".join(s if isinstance(s, str) else "a link" for s in cell.segments) for cell in self.cells)
        return len(self.heads) == 1 and len(self.rows) >= 30 and all(len(text) <= 26 for text in texts)

    @property
    def words(self) -> list[str]:
        """All that was typed, to compare with another table."""
        rows = (" | ".join([row.label, *(cell.typed for cell in row.cells)]) for row in self.rows)
        return [self.dice, *self.columns, *rows]


@dataclass(eq=False, repr=False)
class Entry(Named):
    collection: Collection
    summary: Passage
    text: Passage
    aliases: list[str]
    kind: str
    source: Source | None
    """Set only where it is not the system's main source."""
    house: bool
    weight: int
    image: str
    table: RollTable | None
    generator: Passage
    from_note: str = ""
    """The page, or `page#heading`, that it was imported from. Links to that lead here."""
    stats: dict[str, Stat] = field(default_factory=dict)
    rulings: list["Ruling"] = field(default_factory=list)
    referrers: list["Entry"] = field(default_factory=list)
    house_text: bool = False
    """A layer changed its name, summary, text or table, and named no source."""
    credits: dict[str, Source] = field(default_factory=dict)
    """The source that a layer named for its `name`, `summary`, `text` or `table`."""

    @property
    def texts(self) -> list[Passage]:
        """All of its Markdown that may have paragraphs."""
        return [self.text, self.generator, *(passage for each in self.rulings for passage in each.passages)]

    @property
    def passages(self) -> list[Passage]:
        return [self.summary, *self.texts, *(self.table.cells if self.table else ())]

    @property
    def layer_sources(self) -> dict[Source, list[str]]:
        """Each source that a layer named, with the labels of just the parts that it gave."""
        parts = [(source, part) for part, source in self.credits.items()]
        parts += [(stat.source, stat.field.label) for stat in self.stats.values() if stat.source]
        return {source: [label for other, label in parts if other == source] for source, _ in parts}

    @property
    def system(self) -> System:
        return self.collection.system


@dataclass(eq=False)
class Reading:
    """One way to settle a ruling."""

    slug: str
    name: str
    """As typed, or else made from the slug."""
    text: Passage


@dataclass(eq=False, repr=False)
class Ruling(Named):
    entry: Entry
    text: Passage
    """The answer or, if there are readings, the question, which may be empty."""
    readings: list[Reading] = field(default_factory=list)
    reading: Reading | None = None
    """The one that holds."""
    house_text: bool = False
    """A layer added it to an entry of the base, or changed its words."""

    @property
    def holding(self) -> Passage:
        """All the text that holds: the ruling's own, then its chosen reading as a new paragraph."""
        if not self.reading:
            return self.text
        question, answer = self.text, self.reading.text
        if not question:
            return answer
        segments = [*question.segments, "\n\n", *answer.segments]
        return Passage(f"{question.typed}\n\n{answer.typed}", question.place, segments)

    @property
    def passages(self) -> list[Passage]:
        return [self.text, *(reading.text for reading in self.readings)]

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
    def link_ids(self) -> list[str]:
        return [f"{'table' if self.kind == 'table' else 'calc'}/{id}" for id in super().link_ids]


@dataclass(frozen=True)
class Send:
    """A link from a calculator that adds a row to a tracker or, if `rows` is empty, sets its own inputs."""

    label: str
    to: "Calculator"
    rows: str
    when: Tree | None
    set: dict[str, Tree]


@dataclass(eq=False, repr=False)
class Calculator(Tool):
    own_page: bool
    sheet: Sheet
    entries: dict[str, Facts]
    cited: set[str]
    send: Send | None
    example: Outcome | None = None
    """What it gives with its default inputs. None if it has a mistake."""

    def __post_init__(self) -> None:
        self.formerly = self.sheet.formerly

    def run(self, typed: Mapping[str, str]) -> Outcome:
        """Raises the mistakes in the inputs, all at once."""
        outcome = run(self.sheet, typed, self.entries)
        faults = [f"{key}: {message}" for key, message in outcome.errors.items()]
        unknown = (name for name in typed if name not in outcome.keys)
        faults += [f"unknown input '{name}'{suggest(name, outcome.keys)}" for name in unknown]
        if faults:
            raise UserError("\n".join(faults))
        return outcome


@dataclass(frozen=True)
class Grid:
    heads: list[str]
    rows: list[tuple[Value, list[str]]]
    """The value that each row is for, and the text of its cells."""


@dataclass(eq=False, repr=False)
class ComputedTable(Tool):
    grid: Grid
    see: list[str]


Thing = System | Collection | Entry | Ruling | Tool


@dataclass(frozen=True)
class Change:
    """One difference between a book and the deepest book that it extends. Its text is plain."""

    system: System
    kind: str
    """`system`, `collection`, `entry`, `ruling`, `calculator`, `tracker` or `table`."""
    id: str
    name: str
    action: str
    """`added`, `changed` or `removed`."""
    part: str
    """A label such as `Speed` or `Text`. Empty where the whole thing is added or removed."""
    old: str
    new: str
    source: Source | None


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
    """The entry that each former id leads to."""
    changes: list[Change] = field(default_factory=list)
    draft_ids: set[str] = field(default_factory=set)
    """The ids and former ids of all drafts, whether or not they are left out."""
    with_drafts: "Book | None" = None
    """The same book before its drafts were left out, if any were."""
    absent: dict[KindAndId, Place | None] = field(default_factory=dict)
    """What is left out on purpose, with the line of the layer that removed it, or None for a draft."""
    lost: set[str] = field(default_factory=set)
    """Ids and `id.stat` names that a reported mistake kept out. Using one is not a second mistake."""
    is_base: bool = False
    """Whether it is only what a layer is compared with."""
    refused: bool = False
    """The book is past a limit, so all of it is lost."""
    hint_budget: int = 50_000
    """How many more names may be compared for a "did you mean". It keeps a flood of bad links quick."""

    @cached_property
    def by_name(self) -> dict[str, list[Entry]]:
        """Under the key of each slug, name and alias, with its system and without."""
        index: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            names = [entry.slug, entry.name, *entry.aliases]
            for key in {name_key(system + name) for name in names for system in ("", f"{entry.system_id}/")}:
                index.setdefault(key, []).append(entry)
        return index

    @cached_property
    def by_note(self) -> dict[str, list[Entry]]:
        """The imported entries, under the key of each ending of their note's path."""
        index: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            for key in path_endings(entry.from_note.partition("#")[0]) if entry.from_note else ():
                index.setdefault(key, []).append(entry)
        return index

    @property
    def whole(self) -> "Book":
        """Drafts and all."""
        return self.with_drafts or self

    @cached_property
    def draft_link_ids(self) -> set[str]:
        return {id for named in self.whole.linkable if named.draft for id in named.link_ids}

    @property
    def removed_ids(self) -> set[str]:
        """The ids and former ids of what the layers removed."""
        kinds = self.kinds()
        return {
            id
            for (kind, id), place in self.absent.items()
            if place and kind in kinds and id not in kinds[kind]
        }

    @property
    def linkable(self) -> list[Entry | Ruling | Tool]:
        """All that has a permalink."""
        return [*self.targets.values(), *self.calculators.values(), *self.tables.values()]

    @property
    def rulings(self) -> dict[str, Ruling]:
        return {id: target for id, target in self.targets.items() if isinstance(target, Ruling)}

    def kinds(self) -> dict[str, Mapping[str, Thing]]:
        return {
            "system": self.systems,
            "collection": self.collections,
            "entry": self.entries,
            "ruling": self.rulings,
            "calculator": self.calculators,
            "table": self.tables,
        }

    def explain_absence(self, id: str, *kinds: str) -> None:
        """Raise the reason, if the thing is left out on purpose."""
        for kind in kinds:
            if (kind, id) in self.absent:
                place = self.absent[kind, id]
                raise RemovedError(id, place) if place else DraftError(id)

    def find(self, among: Mapping[str, Found], what: str, name: str, system_id: str) -> Found:
        """Look up `slug` within a system, or `system/slug` anywhere."""
        wanted = full_id(name, system_id)
        if wanted in among:
            return among[wanted]
        self.explain_absence(wanted, *KINDS_SOUGHT.get(what, what.split(" or ")))
        if wanted in self.lost or self.refused:
            raise AlreadyReportedError
        self.hint_budget -= len(among)
        if self.hint_budget < 0:
            raise UserError(f"unknown {what} '{name}'")
        nearby = [
            id.removeprefix(f"{system_id}/") for id in among if id.startswith(wanted.split("/")[0] + "/")
        ]
        elsewhere = [id for id in among if id.endswith("/" + wanted.rpartition("/")[2])]
        hint = f"; did you mean '{elsewhere[0]}'?" if elsewhere else suggest(name, nearby or among)
        raise UserError(f"unknown {what} '{name}'{hint}")

    def stat(self, entry: Entry, name: str) -> Stat:
        if name in entry.stats:
            return entry.stats[name]
        self.explain_absence(f"{entry.id}.{name}", "stat")
        if f"{entry.id}.{name}" in self.lost:
            raise AlreadyReportedError
        raise UserError(f"'{entry.slug}' has no stat '{name}'{suggest(name, entry.stats)}")


def full_id(name: str, system_id: str) -> str:
    return unicodedata.normalize("NFC", name if "/" in name or not system_id else f"{system_id}/{name}")


def anchor_of(id: str) -> str:
    # No slug holds two hyphens in a row, so no two ids share an anchor.
    return id.replace("/", "--")
