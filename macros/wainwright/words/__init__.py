"""Every word that a reader sees or hears goes through `tr` or `trn`, which give it in the book's language.

A message is a whole sentence or label in English, with `{named}` placeholders. Templates, scripts and Typst
have functions of the same names. Messages for authors stay English, and use neither.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

PLACEHOLDER = re.compile(r"\{(\w+)\}")
CALL = re.compile(r'\b(tr|trParts|trn)\(\s*("(?:[^"\\]|\\.)*")(?:,\s*("(?:[^"\\]|\\.)*"))?(,?\s*\))?')
"""In a script or in Typst: the function, its one or two messages, and the bracket if that follows at once."""


def english_plural(count: int) -> str:
    return "one" if count == 1 else "other"


@dataclass
class Words:
    """What a book says in place of the English."""

    language: str = "en"
    texts: dict[str, str] = field(default_factory=dict)
    plurals: dict[str, dict[str, str]] = field(default_factory=dict)
    """By the English singular, and then by CLDR's plural category. Each has an `other`."""
    plural_category: Callable[[int], str] = english_plural
    still_english: list[str] = field(default_factory=list)
    """The messages that a book in another language lacks."""


_words = Words()


def use_words(words: Words) -> None:
    """A process works on one book at a time."""
    global _words
    _words = words


def current_words() -> Words:
    return _words


def tr(message: str, /, **values: object) -> str:
    return fill(_words.texts.get(message, message), values)


def trn(singular: str, plural: str, number: int, /, **values: object) -> str:
    """`{count}` is the number, unless `values` writes it in another way."""
    if forms := _words.plurals.get(singular):
        text = forms.get(_words.plural_category(number), forms["other"])
    else:
        text = singular if number == 1 else plural
    return fill(text, {"count": number, **values})


def translatable(message: str) -> str:
    """Puts a constant in the catalog. It is given to `tr` later, when the book's language is known."""
    return message


def fill(text: str, values: dict[str, object]) -> str:
    return PLACEHOLDER.sub(lambda slot: str(values.get(slot[1], slot[0])), text) if values else text
