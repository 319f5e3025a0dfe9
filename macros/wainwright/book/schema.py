"""The keys of a system's and a collection's file, as an author writes them."""

import re
import unicodedata
from collections import Counter
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from wainwright.errors import UserError
from wainwright.rules.numbers import read_number
from wainwright.rules.toggles import read_toggle

# \w leaves out combining marks, such as Hindi's vowels, so `_masked` turns them all into this one.
MARK = "\u0301"
WORD = rf"[^\W_](?:[^\W_]|{MARK})*"
SLUG = re.compile(rf"{WORD}(?:[-_]{WORD})*")
CARD_SIZES = ("poker", "tarot", "a6")
MAX_ENTRY_CHARACTERS = 50_000


def is_slug(text: str) -> bool:
    return bool(SLUG.fullmatch(_masked(text))) and text == text.lower() and len(text) <= 80


def slugify(name: str) -> str:
    text = unicodedata.normalize("NFC", re.sub("['’]", "", name.lower()))
    return "-".join(text[slice(*words.span())] for words in SLUG.finditer(_masked(text)))


def _masked(text: str) -> str:
    return text if text.isascii() else "".join(MARK if unicodedata.category(c)[0] == "M" else c for c in text)


def to_number(typed: object) -> Fraction:
    number = read_number(typed) if isinstance(typed, str) else None
    if number is None:
        raise UserError(f"must be a number, such as 12, 1.5 or 1,500, with no unit; found {typed!r:.60}")
    return number


def to_toggle(typed: object) -> bool:
    if (is_on := read_toggle(typed)) is None:
        raise UserError(f"must be true or false; found {typed!r:.60}")
    return is_on


def _to_card_size(typed: object) -> str:
    """Empty for no cards."""
    word = str(typed).lower()
    if word not in CARD_SIZES and read_toggle(word) is None:
        raise UserError(f"must be true (for poker size), tarot, a6 or false; found {typed!r:.60}")
    return word if word in CARD_SIZES else CARD_SIZES[0] if read_toggle(word) else ""


def _to_whole(typed: object) -> int:
    number = read_number(str(typed))
    if number is None or number.denominator != 1:
        raise UserError(f"must be a whole number; found {typed!r}")
    return int(number)


def _to_slug(key: str) -> str:
    if not is_slug(key):
        mend = slugify(key)[:80] or "my-rule"
        raise UserError(f"cannot be an id: use lower-case words joined by hyphens, such as '{mend}'")
    return key


def _to_name(key: str) -> str:
    if not key.isidentifier():
        raise UserError(f"must be one word, such as '{slugify(key).replace('-', '_') or 'speed'}'")
    return key


def _to_line(text: str) -> str:
    if not text.strip():
        raise UserError("is empty")
    if len(text) > MAX_ENTRY_CHARACTERS:
        raise UserError(f"is past the limit of {MAX_ENTRY_CHARACTERS:,} characters")
    return " ".join(text.split())


def _not_removed(removed: bool) -> bool:
    if removed:
        raise UserError("only works in a book that extends another, on something that the other has")
    return removed


def _to_web_address(url: str) -> str:
    if not re.match(r"https?://", url):
        raise UserError("must start with https:// or http://")
    return url


def _to_image(path: str) -> str:
    path = path.replace("\\", "/").removeprefix("./")
    if re.match(r"/|\w+:", path) or ".." in path.split("/"):
        raise UserError("must be the path of a file in docs/, such as pictures/barge.svg")
    return path


def _to_choices(choices: list[str]) -> list[str]:
    if repeated := [choice for choice, times in Counter(map(str.casefold, choices)).items() if times > 1]:
        raise UserError(f"has '{repeated[0]}' twice")
    return choices


def _to_worth(worth: Fraction) -> Fraction:
    if worth <= 0:
        raise UserError("must be more than 0")
    return worth


Number = Annotated[Fraction, PlainValidator(to_number), WithJsonSchema({"type": ["number", "string"]})]
Whole = Annotated[int, PlainValidator(_to_whole), WithJsonSchema({"type": "integer"})]
Toggle = Annotated[bool, PlainValidator(to_toggle), WithJsonSchema({"type": "boolean"})]
Cards = Annotated[str, PlainValidator(_to_card_size), WithJsonSchema({"enum": [True, False, *CARD_SIZES]})]
Removed = Annotated[Toggle, AfterValidator(_not_removed)]
"""Merging the layers takes out each `removed: true` that has something to remove."""
SCALAR = {"type": ["string", "number", "boolean"]}
Scalar = Annotated[str, WithJsonSchema(SCALAR)]
Line = Annotated[Scalar, AfterValidator(_to_line)]
Slug = Annotated[str, AfterValidator(_to_slug)]
Name = Annotated[str, AfterValidator(_to_name)]
Image = Annotated[Line, AfterValidator(_to_image)]
REMOVAL = {"type": "object", "properties": {"removed": {"type": "boolean"}}, "required": ["removed"]}
TypedStat = Annotated[
    Scalar | list[Scalar], WithJsonSchema({"anyOf": [SCALAR, {"type": "array", "items": SCALAR}, REMOVAL]})
]
Stats = dict[Name, TypedStat]


class Closed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _nothing_required(schema: dict[str, Any]) -> None:
    schema.pop("required", None)


class Changeable(Closed):
    """A layer may give only some of its keys, so its schema for editors requires none."""

    model_config = ConfigDict(json_schema_extra=_nothing_required)


class Format(Closed):
    """How a figure is labeled and written."""

    label: Line = ""
    """The figure's name, as readers see it."""
    unit: Line = ""
    """Written after a number, such as `ft.`."""
    prefix: Scalar = ""
    """Written before a number, such as `d`."""
    signed: Toggle = False
    """Write + before a positive number."""

    def label_for(self, name: str) -> str:
        return self.label or name.replace("_", " ").capitalize()


class FieldSpec(Format):
    """A stat that the collection's entries may have."""

    type: Literal["number", "text", "toggle", "dice", "range", "list", "links"] = "number"
    """What the stat holds."""
    choices: Annotated[list[Line], AfterValidator(_to_choices)] = []
    """The only values allowed, in the order for sorting."""
    group: Line = ""
    """Fields of one group stand together in the stat block."""
    formula: Line = ""
    """Works the stat out from the entry's other stats, so that it is never typed."""
    units: dict[Line, Annotated[Number, AfterValidator(_to_worth)]] = {}
    """Other units that a value may be typed in, each with its worth in `unit`, such as `{sp: 1/10}`."""

    @model_validator(mode="before")
    @classmethod
    def _words_are_text(cls, typed: object) -> object:
        """Choices that are words need no `type: text`."""
        if not (isinstance(typed, dict) and isinstance(choices := typed.get("choices"), list)):
            return typed
        has_words = any(read_number(str(choice)) is None for choice in choices)
        return {"type": "text", **typed} if has_words else typed

    @model_validator(mode="after")
    def _keys_agree(self) -> "FieldSpec":
        if self.choices and self.type not in ("text", "list", "number"):
            raise UserError("has 'choices', so its type must be text, list or number")
        if self.type == "number" and any(read_number(choice) is None for choice in self.choices):
            raise UserError("has words for 'choices', so its type must be text or list")
        if self.units and not (self.unit and self.type in ("number", "range")):
            raise UserError("has 'units', so it must be a number or a range, with a 'unit' to count them in")
        return self


class Source(Changeable):
    """Where rules come from."""

    name: Line
    by: Line = ""
    url: Annotated[str, AfterValidator(_to_web_address)] = ""
    note: Line = ""
    license: Line = ""
    """Its license, or the statement that the license asks for. It is shown as typed, in every PDF too."""
    draft: Toggle = False
    """Keep it out of the credits, as only drafts use it."""


class SystemFile(Changeable):
    """`system.yml`: one set of rules."""

    name: Line
    short_name: Line = ""
    """Shown beside an entry wherever it appears out of context."""
    summary: Line = ""
    order: Whole = 100
    """Systems are listed by this number, then by folder name."""
    sources: dict[Slug, Source] = {}
    """The first one is the source of every entry that names no other."""
    synonyms: list[list[Line]] = []
    """Groups of words that search treats alike, in the whole book."""
    readings: dict[Slug, Slug] = {}
    """For a ruling, the reading that holds in place of its first."""
    booklet: Toggle = False
    """Give the system a PDF of its own."""
    image: Image = ""
    """A picture of it, as a path from `docs/`."""
    draft: Toggle = False
    """Check it, and show it under `serve`, but publish none of it."""
    removed: Removed = False
    """In a layer, take this out of the book."""


class ReadingSpec(Changeable):
    """One way to settle a ruling."""

    name: Line = ""
    text: Scalar


def _to_reading(typed: object) -> object:
    return {"text": typed} if isinstance(typed, str) else typed


TypedReading = Annotated[ReadingSpec, BeforeValidator(_to_reading, json_schema_input_type=ReadingSpec | str)]


class RulingSpec(Changeable):
    """The book's own answer where the source is unclear."""

    name: Line
    text: Scalar = ""
    """The answer or, if there are readings, the question."""
    readings: dict[Slug, TypedReading] = {}
    """Answers to choose from. The first holds unless `system.yml` picks another."""
    formerly: list[Line] = []
    """Old ids that still lead here."""
    override: Toggle = False
    """In a layer, this changes the base's ruling, though it has a `name` as a new one does."""
    removed: Removed = False
    """In a layer, take this out of the book."""


class RollTableSpec(Changeable):
    """A table to roll on. Its rows are not entries."""

    roll: Line
    """The dice, such as `d20`, `2d6`, `d66` or `1d6 + 2`. In `2d6 + Charisma` the reader types the rest."""
    columns: list[Line] = []
    """The names of a row's cells. Without them, a row is one text."""
    rows: dict[str, Scalar | list[Scalar]]
    """Each starts with its roll, such as `7`, `2-10` or `11+`."""
    removed: Removed = False
    """In a layer, take this out of the book."""


class EntrySpec(Changeable):
    """One rule or thing. Its key is its id within the system."""

    name: Line
    summary: Line = ""
    """One line, for previews, search results and tables."""
    aliases: list[Line] = []
    """Other names, for search and the index."""
    formerly: list[Line] = []
    """Old ids that still lead here."""
    from_note: Line = ""
    """The note that it was imported from, as a path from `docs/` and any `#heading`. Its links lead here."""
    kind: Line = ""
    """What this is, if not the collection's kind."""
    source: Line = ""
    """A key of a system's `sources`, if not the collection's source."""
    house: Toggle = False
    """The whole entry is the book's own, and not a source's."""
    weight: Annotated[Whole, Field(ge=1)] = 1
    """How many faces of the die it takes in a roll table."""
    stats: Stats = {}
    """Figures from the source."""
    house_stats: Stats = {}
    """Invented figures, marked wherever they show."""
    text: Scalar = ""
    """Markdown, with `[[links]]` and `[[entry.stat]]` figures. A heading starts a section."""
    table: RollTableSpec | None = None
    generator: Scalar = ""
    """Markdown in which one button rolls each `[[roll: names]]` and `[[roll: 3d6]]`."""
    image: Image = ""
    """A picture of it, as a path from `docs/`."""
    rulings: dict[Slug, RulingSpec] = {}
    override: Toggle = False
    """In a layer, this changes the base's entry, though it has a `name` as a new one does."""
    draft: Toggle = False
    """Check it, and show it under `serve`, but publish none of it."""
    removed: Removed = False
    """In a layer, take this out of the book."""


class CollectionFile(Changeable):
    """A group of entries that share their fields."""

    name: Line
    summary: Line = ""
    kind: Line = ""
    """A singular noun for one entry, such as `spell`."""
    source: Line = ""
    """A key of a system's `sources`, if not this system's first."""
    roll: Toggle = False
    """The collection is a roll table."""
    stat_blocks: Toggle = True
    """Turn off where the text already quotes every figure."""
    page_per_entry: Toggle | None = None
    """Give each entry a page of its own. Left out, only a large collection that no page shows has them."""
    cards: Cards = ""
    """Give the collection a PDF of cards: `true` for poker size, `tarot` or `a6`."""
    image: Image = ""
    """A picture of it, as a path from `docs/`."""
    fields: dict[Name, FieldSpec] = {}
    """The stats that entries may have. With none listed, any stat is a plain number."""
    entries: dict[Slug, EntrySpec]
    override: Toggle = False
    """In a layer, every entry here changes one of the base's, and none is new."""
    draft: Toggle = False
    """Check it, and show it under `serve`, but publish none of it."""
    removed: Removed = False
    """In a layer, take this out of the book."""

    def hosts(self) -> dict[str, str]:
        """Such as `{"str_mod": "str"}`: each worked-out field with no label, and the field it shows after."""
        guests = [name for name, field in self.fields.items() if field.formula and not field.label]
        hosts = sorted(self.fields.keys() - guests, key=len)
        return {name: host for name in guests for host in hosts if name.startswith(f"{host}_")}

    def all_fields(self, any_stat: bool = False) -> dict[str, FieldSpec]:
        stats = (name for entry in self.entries.values() for name in entry.stats | entry.house_stats)
        is_open = any_stat or all(field.formula for field in self.fields.values())
        fields = dict.fromkeys(stats if is_open else (), FieldSpec()) | self.fields
        return {
            name: field.model_copy(update={"label": field.label_for(name)}) for name, field in fields.items()
        }
