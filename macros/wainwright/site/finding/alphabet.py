"""Files entries under their letters, as an index does."""

import re
import unicodedata
from collections.abc import Iterable

from wainwright.book.model import Entry


def by_letter(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """Élan goes under E, and a name that starts with a digit under #."""
    letters: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: _filing_name(entry.name)):
        first = _filing_name(entry.name)[:1]
        letters.setdefault(first.upper() if first.isalpha() else "#", []).append(entry)
    return letters


def _filing_name(name: str) -> str:
    return re.sub(r"^\W+|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
