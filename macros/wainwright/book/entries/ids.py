"""Former ids, and the check that every id can name a folder on any disk, as its permalink needs."""

import re
import unicodedata
from collections.abc import Mapping

from wainwright.book.model import Book, Named, full_id
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import is_slug
from wainwright.errors import UserError

RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def is_id(text: str) -> bool:
    return text.count("/") == 1 and all(map(is_slug, text.split("/")))


def former_id(name: str, system_id: str) -> str:
    if not is_id(id := full_id(name, system_id)):
        raise UserError(f"'{name}' is not an id; write slug or system/slug, in lower case")
    return id


def add_former_ids(typed: Mapping[Named, list[str]], problems: Problems) -> None:
    """`typed` has the `formerly` of everything that shares one set of ids."""
    holders = {named.id: named for named in typed}
    for named, names in typed.items():
        for index, name in enumerate(names):
            with problems.caught(named.place.at("formerly", index)):
                id = former_id(name, named.system_id)
                if id in holders:
                    raise UserError(f"the former id '{id}' already leads to '{holders[id].id}'")
                holders[id] = named
                named.formerly.append(id)


def follow_moved_entries(book: Book) -> None:
    """A ruling moves with its entry, so it keeps its id in the old system, unless something else has that."""
    taken = {id for target in book.targets.values() for id in target.link_ids}
    for entry in book.entries.values():
        old_systems = dict.fromkeys(id.partition("/")[0] for id in entry.formerly)
        for ruling in entry.rulings:
            slugs = [id.partition("/")[2] for id in ruling.link_ids]
            for id in (f"{old}/{slug}" for old in old_systems if old != entry.system_id for slug in slugs):
                if id not in taken:
                    taken.add(id)
                    ruling.formerly.append(id)


def check_ids(book: Book, problems: Problems) -> None:
    for group in (book.systems, book.collections, book.targets, book.calculators, book.tables):
        former = {id: named.place.at("formerly") for named in group.values() for id in named.formerly}
        _check({id: named.place for id, named in group.items()} | former, problems)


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
