"""The keys of the calculator, tracker, computed table and shared formula files."""

from typing import Annotated, Generic, Literal, TypeVar

from pydantic import ConfigDict, Field, RootModel

from wainwright.book.schema import Closed, Format, Line, Name, Number, Scalar, Slug, Toggle, Whole

Key = TypeVar("Key")
Spec = TypeVar("Spec")
Formula = Line
Count = Annotated[Whole, Field(ge=0, le=100)]


class Case(Closed):
    """A sentence, with formulas in {braces}, and when to say it."""

    when: Formula = ""
    say: Line


class InputSpec(Format):
    """Something that a reader types or picks."""

    type: Literal["number", "toggle", "text"] = "number"
    help: Line = ""
    default: Scalar | list[Scalar] | None = None
    house: Toggle = False
    """The default is a house figure, and is marked until it is filled or typed over."""
    fill: Formula = ""
    """A formula of the inputs above that gives the value until it is typed over. For text, a sentence."""
    min: Formula = ""
    """0 if left out, or -1,000,000 if the input is signed."""
    max: Formula = ""
    """1,000,000 if left out."""
    max_typed: Formula = ""
    """A tracker turns down a number typed above this, but plays on with one that it already holds."""
    step: Number | None = None
    """What the + and - buttons add."""
    decimals: Toggle = False
    running: Toggle | None = None
    """It is a running total, with Add and Take away. So is any unsigned number that a button sets."""
    choices: list[Line] | Formula = ""
    """A list of numbers or words, or a formula that gives one."""
    pick: Line = ""
    """A collection to pick an entry from."""
    other_row: Toggle = False
    """In a question of a row's button, pick one of the other rows. It gives that row's number."""
    only: Formula = ""
    """With `other_row`, a test that a row must pass to be offered. It sees that row's names."""
    resets: list[Name] = []
    """Inputs that go back to their fills whenever this one is changed to anything but a blank."""
    optional: Toggle = False
    """It may be left blank."""
    many: Toggle = False
    """It holds a list."""
    unique: Toggle = False
    """The list holds each choice at most once."""
    fewest: Count = 0
    most: Count = 40
    """The most items of a list, or the most rows."""
    when: Formula = ""
    """The input is there only while this is true."""
    fold: Line = ""
    """The title of a folded group to put it in."""
    hidden: Toggle = False
    """Only buttons set it."""
    rows: "SheetSpec | None" = None
    """Makes it a list of rows, each with inputs, results and buttons of its own."""
    add: Line = ""
    """The label of a button that adds a row."""
    row_label: Line = ""
    """What to call a row, before its number, if it has no text input to name it."""
    formerly: list[Name] = []
    """Old names that links, saved games and commands may still use."""
    former_toggles: dict[Name, Line] = {}
    """For each toggle that this list has replaced, the choice that it stands for."""


class ValueSpec(Format):
    """A figure worked out by a formula, or a sentence."""

    formula: Formula = ""
    say: list[Case] | Line = ""
    """A sentence, or cases of which the first that holds is used."""
    percent: Toggle = False
    """Write a chance from 0 to 1 as a percentage."""
    places: Annotated[Whole, Field(ge=0, le=6)] = 2


class MeterSpec(Closed):
    """A bar under a result."""

    value: Formula = ""
    """The result itself, if left out."""
    max: Formula
    marks: dict[Line, Formula] = {}
    """Named points along the bar."""


class ItemsSpec(Closed):
    """The lines that add up to a result, as two lists of one length."""

    names: Formula
    values: Formula


class ResultSpec(ValueSpec):
    see: list[Line] = []
    """The rule behind it, then any rulings."""
    hidden: Toggle = False
    """Only other formulas use it."""
    fold: Line = ""
    """The title of a folded group to put it in."""
    main: Toggle = False
    """Keep it in view, beside the answer."""
    why: list[Case] | Line = ""
    """What "Why?" says, in place of the arithmetic."""
    meter: MeterSpec | None = None
    items: ItemsSpec | None = None


class RollSpec(Closed):
    name: Name
    label: Line
    dice: Formula
    """A list of dice is rolled one by one, and gives a list."""
    again: Formula = ""
    """Roll again while this is true."""


class StepSpec(Closed):
    """Part of what a button does. Its keys take effect in this order."""

    when: Formula = ""
    ask: dict[Name, InputSpec] = {}
    roll: RollSpec | None = None
    let: dict[Name, Formula] = {}
    """Names for the later steps."""
    set: dict[Name, Formula] = {}
    """New values for inputs, all worked out before any changes."""
    add: Line = ""
    """Rows to add to. The new row takes any asked values that have its inputs' names."""
    say: list[Case] | Line = ""
    """A line for the log."""
    remove: Toggle = False
    """Remove this row."""
    do: Line = ""
    """A routine to run, with its arguments: `advance(30)`."""
    each: Line = ""
    """Rows to run `steps` on, one by one."""
    as_long_as: Formula = ""
    """Run `steps` over and over while this is true."""
    steps: "list[StepSpec]" = []


class ActionSpec(Closed):
    """A button."""

    label: Line
    when: Formula = ""
    """The button is there only while this is true."""
    enabled: Formula = ""
    """It is grayed out, but keeps its place, while this is false."""
    why_not: list[Case] | Line = ""
    """What a tap on it says while it is grayed out."""
    main: Toggle = False
    """Keep it in reach: at the bottom of the screen, or first in its row."""
    fold: Line = ""
    """The title of a folded group to put it in."""
    auto: Toggle = False
    """It presses itself when another button leaves its `when` true."""
    on_send: Toggle = False
    """It presses itself when a builder sends something, if it could be pressed before that."""
    see: list[Line] = []
    """The rules and rulings that it applies."""
    steps: list[StepSpec]


class OrderSpec(Closed):
    when: Formula = ""
    """Only rows for which this is true take part."""
    by: list[Formula] = []
    """Numbers to sort by, lowest first and `none` last. Each breaks the ties of the one before."""


class TrackSpec(Closed):
    """Draws each row in a lane, and shows one row at a time below."""

    at: Formula
    end: Formula = "none"
    """Where the finish line is, if there is one."""
    marks: dict[Line, Formula] = {}
    """For each kind of thing on the track, a number or a list of numbers."""
    note: list[Case] | Line = ""
    """A few words for the lane."""
    places: OrderSpec | None = None
    turns: OrderSpec | None = None
    """It is the turn of the first row in this order."""


class UpgradeSpec(Closed):
    """Carries over a saved game that holds inputs which the tracker no longer has."""

    retired: Annotated[dict[Name, InputSpec], Field(min_length=1)]
    steps: list[StepSpec]


class SheetSpec(Closed):
    inputs: dict[Name, InputSpec] = {}
    results: dict[Name, ResultSpec] = {}
    answer: list[Case] | Line = ""
    """What to do, in words. It is shown first."""
    warnings: list[Case] = []
    """Each one that holds is shown."""
    actions: dict[Name, ActionSpec] = {}
    routines: dict[str, list[StepSpec]] = {}
    """Steps that buttons share. A key is a name, or a name and its parameters: `advance(feet)`."""
    see: list[Line] = []
    """Rules and rulings that it applies, beyond those that its results and buttons cite."""
    track: TrackSpec | None = None
    upgrade: UpgradeSpec | None = None


class SendSpec(Closed):
    """A link that carries figures to a tracker."""

    label: Line
    to: Line
    rows: Name | None = None
    """The rows to add one to. Without it, the link sets the tracker's own inputs."""
    when: Formula = ""
    set: dict[Name, Formula]


class Listed(Closed):
    name: Line
    summary: Line = ""
    aliases: list[Line] = []
    rule: Line = ""
    """The entry that it is shown after."""
    formerly: list[Line] = []
    """Old ids that links, saved games and commands may still use."""
    draft: Toggle = False
    """Check it, and show it under `serve`, but publish none of it."""


class CalculatorSpec(Listed, SheetSpec):
    own_page: Toggle = False
    """Give it a page to itself, where its results print as a card."""
    send: SendSpec | None = None
    opens: dict[Line, dict[Name, Formula]] = {}
    """Other calculators of the system to link to, each with the inputs to fill in."""


class AxisSpec(Format):
    name: Name
    values: Formula
    """A formula that gives a list."""


class TableSpec(Listed):
    rows: AxisSpec
    across: AxisSpec | None = None
    """Repeats the table's one column for each of these values."""
    columns: dict[Name, ValueSpec]
    see: list[Line] = []
    """The rulings behind it."""


class ToolFile(RootModel[dict[Key, Spec]], Generic[Key, Spec]):
    model_config = ConfigDict(defer_build=True)


class CalculatorsFile(ToolFile[Slug, CalculatorSpec]):
    """`calculators.yml` and `trackers.yml`."""


class TablesFile(ToolFile[Slug, TableSpec]):
    """`computed-tables.yml`."""


class FormulasFile(ToolFile[str, Formula]):
    """`shared-formulas.yml`. A key is a name, or a name and its parameters: `half(amount)`."""
