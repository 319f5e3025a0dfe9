"""Files names under their letters, for the site's A to Z and the handbook's index alike."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")
LATIN_LETTER = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})\b")


def by_letter(items: Iterable[Item], name_of: Callable[[Item], str]) -> dict[str, list[Item]]:
    """Élan goes under E, "…and Justice" under A, and a name that starts with a digit under #."""
    letters: dict[str, list[Item]] = {}
    for item in sorted(items, key=lambda item: filing_name(name_of(item))):
        first = filing_name(name_of(item))[:1]
        letters.setdefault(first.upper() if first.isalpha() else "#", []).append(item)
    return letters


def filing_name(name: str) -> str:
    """Without case, accents or opening marks, and with Œ as oe and Ø as o."""
    bare = re.sub(r"^\W+|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    return bare if bare.isascii() else "".join(map(_plain_letters, bare))


def _plain_letters(char: str) -> str:
    named = LATIN_LETTER.match(unicodedata.name(char, ""))
    return named[1].lower() if named else {"ð": "d", "þ": "th", "ŋ": "n"}.get(char, char)
