"""What the rules know of the book's language. `book/languages.py` fills it in, and the defaults are English.

A process works on one book at a time, so its language is set once, when the book is loaded.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from wainwright.words import english_plural

UnitForms = tuple[tuple[str, str], ...]
"""A unit's other spellings, each after its plural category, such as `("one", "hour")`."""


class NumberFormat(NamedTuple):
    """The browser is given the same, so that it writes a number just as the build does."""

    locale: str = "en"
    decimal: str = "."
    group: str = ","
    group_size: int = 3
    """Of each group of digits but the last, which has three."""
    least_grouped: int = 4
    """The digits that a whole number needs to be grouped at all."""
    minus: str = "-"
    percent: str = "#%"
    separator: str = ", "
    """Between the items of a list."""

    @property
    def has_decimal_comma(self) -> bool:
        return self.decimal == ","


class TypedWords(NamedTuple):
    """What an author may type besides the English, which is always read. The words are lower-case."""

    die_letters: tuple[str, ...] = ()
    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()
    to: tuple[str, ...] = ()
    either: tuple[str, ...] = ()
    or_more: tuple[str, ...] = ()
    or_less: tuple[str, ...] = ()
    up_to: tuple[str, ...] = ()
    at_least: tuple[str, ...] = ()
    before_sum: tuple[str, ...] = ()
    """Before dice, these show that the dice are not the whole result, as `after_sum` does after them."""
    after_sum: tuple[str, ...] = ()
    per: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Language:
    numbers: NumberFormat = field(default_factory=NumberFormat)
    typed: TypedWords = field(default_factory=TypedWords)
    plural: Callable[[Decimal], str] = english_plural
    """A number's plural category, as CLDR names it."""
    unit_forms: Mapping[str, UnitForms] = field(default_factory=dict)
    is_english: bool = True

    @property
    def die_letter(self) -> str:
        return (*self.typed.die_letters, "d")[0]

    @property
    def for_browser(self) -> dict[str, object]:
        """Only what differs from English, which `browser/scripts/common/language.js` starts from."""
        own, english = (each.numbers._asdict() | {"die_letter": each.die_letter} for each in (self, ENGLISH))
        return {key: value for key, value in own.items() if value != english[key]}


ENGLISH = _current = Language()


def current_language() -> Language:
    return _current


def use_language(language: Language) -> None:
    global _current
    _current = language
