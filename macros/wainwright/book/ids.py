"""Checks that every id can name a file or folder on any disk, since its page and permalink need one."""

import re
import unicodedata

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems

RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def check_ids(book: Book, problems: Problems) -> None:
    for group in (book.systems, book.collections, book.tables):
        _check({id: named.place for id, named in group.items()}, problems)
    tools = book.calculators.values()
    _check({id: tool.place for tool in tools for id in (tool.id, *tool.sheet.formerly)}, problems)
    former = {id: entry.place.at("formerly") for id, entry in book.former_ids.items()}
    _check({id: target.place for id, target in book.targets.items()} | former, problems)


def _check(places: dict[str, Place], problems: Problems) -> None:
    folded: dict[str, str] = {}
    for id, place in places.items():
        slug = id.rpartition("/")[2]
        if RESERVED_BY_WINDOWS.fullmatch(slug):
            problems.add(
                place, f"Windows cannot have a file named '{slug}'; use a longer id, such as '{slug}-rule'"
            )
        first = folded.setdefault(unicodedata.normalize("NFD", id.upper().casefold()), id)
        if first != id:
            problems.add(place, f"'{id}' and '{first}' are one name on a disk that ignores case; rename one")
