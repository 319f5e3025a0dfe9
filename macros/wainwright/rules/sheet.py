"""A compiled calculator: inputs, results and buttons. The browser gets the same thing as JSON."""

from dataclasses import dataclass, field

from wainwright.rules.types import Tree
from wainwright.rules.values import PLAIN, Style


@dataclass(frozen=True)
class Option:
    key: str
    """As it is typed in a command or a link."""
    label: str
    value: Tree
    formerly: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    type: str
    """`number`, `toggle`, `text`, `choice` or `rows`."""
    default: str
    style: Style = PLAIN
    help: str = ""
    fill: Tree | None = None
    """Gives the value until someone types over it."""
    min: Tree | None = None
    max: Tree | None = None
    max_typed: Tree | None = None
    step: str = "1"
    decimals: bool = False
    running: bool = False
    """It is a running total, which a reader can add to and take from."""
    options: list[Option] = field(default_factory=list)
    other_row: bool = False
    """Its options are the other rows, which only the browser knows."""
    only: Tree | None = None
    """The test that another row must pass to be an option."""
    resets: list[str] = field(default_factory=list)
    optional: bool = False
    many: bool = False
    unique: bool = False
    fewest: int = 0
    most: int = 0
    when: Tree | None = None
    fold: str = ""
    hidden: bool = False
    add: str = ""
    row_label: str = ""
    rows: "Sheet | None" = None
    formerly: list[str] = field(default_factory=list)
    former_toggles: dict[str, str] = field(default_factory=dict)
    """For a toggle that this list has replaced, the choice that it stands for."""


@dataclass(frozen=True)
class Meter:
    value: Tree
    max: Tree
    marks: list[tuple[str, Tree]]


@dataclass(frozen=True)
class Items:
    """The lines of a bill, as two lists."""

    names: Tree
    values: Tree


@dataclass(frozen=True)
class Result:
    name: str
    label: str
    formula: Tree
    style: Style = PLAIN
    see: list[str] = field(default_factory=list)
    hidden: bool = False
    fold: str = ""
    main: bool = False
    why: Tree | None = None
    meter: Meter | None = None
    items: Items | None = None


@dataclass(frozen=True)
class Roll:
    name: str
    label: Tree
    dice: Tree
    again: Tree | None = None


@dataclass(frozen=True)
class Step:
    """Part of what a button does, such as "roll 1d4, take it from the fuel, and say what is left".

    Its parts happen in this order, if `when` holds.
    """

    when: Tree | None = None
    ask: list[Input] = field(default_factory=list)
    roll: Roll | None = None
    let: dict[str, Tree] = field(default_factory=dict)
    set: dict[str, Tree] = field(default_factory=dict)
    add: str = ""
    say: Tree | None = None
    remove: bool = False
    each: str = ""
    as_long_as: Tree | None = None
    steps: "list[Step]" = field(default_factory=list)


@dataclass(frozen=True)
class Action:
    name: str
    label: str
    steps: list[Step]
    when: Tree | None = None
    enabled: Tree | None = None
    main: bool = False
    fold: str = ""
    auto: bool = False
    on_send: bool = False
    why_not: Tree | None = None


@dataclass(frozen=True)
class Order:
    """The rows for which `when` holds, lowest first."""

    when: Tree | None
    by: list[Tree]


@dataclass(frozen=True)
class Track:
    at: Tree
    end: Tree
    marks: list[tuple[str, Tree]]
    note: Tree
    places: Order | None
    turns: Order | None


@dataclass(frozen=True)
class ToolLink:
    """Opens another calculator, with these inputs."""

    to: str
    set: dict[str, Tree]


@dataclass(frozen=True)
class Sheet:
    inputs: list[Input]
    results: list[Result]
    order: list[str]
    """The results' names, each after those that it uses."""
    answer: Tree | None = None
    warnings: list[Tree] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    formerly: list[str] = field(default_factory=list)
    """The tool's former ids."""
    track: Track | None = None
    upgrade: list[Step] = field(default_factory=list)
    """Its first step asks for retired inputs, and a saved game that still holds any gives the answer."""
    links: list[ToolLink] = field(default_factory=list)
    received: list[str] = field(default_factory=list)
    """The inputs that other tools send to it, such as `fuel` or `crew.wage`."""
