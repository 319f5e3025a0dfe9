"""Every word that a reader sees or hears goes through `tr` or `trn`, which give it in the book's language.

A message is a whole sentence or label in English, with `{named}` placeholders. Templates and scripts
have functions of the same names, and Typst is given its few words in its JSON.
Messages for authors stay English, and use neither.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal

LANGUAGES_FOLDER = "languages"
"""Holds a file for each language, in the package and in a book."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")
CALL = re.compile(r'\b(tr|trParts|trn)\(\s*("(?:[^"\\]|\\.)*")(?:,\s*("(?:[^"\\]|\\.)*"))?(,?\s*\))?')
"""In a script: the function, its one or two messages, and the bracket if that follows at once."""


def english_plural(number: Decimal | int) -> str:
    return "one" if str(number) == "1" else "other"


def language_tags(code: str) -> list[str]:
    """`pt-BR`, then `pt`."""
    parts = str(code).replace("_", "-").split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


@dataclass
class Words:
    """What a book says in place of the English."""

    language: str = "en"
    texts: dict[str, str] = field(default_factory=dict)
    plurals: dict[str, dict[str, str]] = field(default_factory=dict)
    """By the English singular, and then by CLDR's plural category. Each has an `other`."""
    plural_category: Callable[[int], str] = english_plural
    typed: dict[str, str] = field(default_factory=dict)
    """What an author may type in place of each `typed_word`."""
    has_own_file: bool = False
    """The book, or one that it extends, has a file for its language."""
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


def typed_word(english: str) -> str:
    """Puts a word in the catalog that authors type, and no reader is shown."""
    return english


def fill(text: str, values: dict[str, object]) -> str:
    return PLACEHOLDER.sub(lambda slot: str(values.get(slot[1], slot[0])), text) if values else text
