"""Files names under their letters, for the site's A to Z and the handbook's index alike."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def by_letter(items: Iterable[Item], name_of: Callable[[Item], str]) -> dict[str, list[Item]]:
    """Élan goes under E, "…and Justice" under A, and a name that starts with a digit under #."""
    letters: dict[str, list[Item]] = {}
    for item in sorted(items, key=lambda item: filing_name(name_of(item))):
        first = filing_name(name_of(item))[:1]
        letters.setdefault(first.upper() if first.isalpha() else "#", []).append(item)
    return letters


def filing_name(name: str) -> str:
    """Without case, accents or opening marks."""
    return re.sub(r"^\W+|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
