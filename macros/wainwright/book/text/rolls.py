"""Reads what follows `roll:` in `[[roll: 2d6]]` or `[[roll: names]]`."""

import re

from wainwright.book.model import Book, Collection, DiceRoll, Entry, TableRoll, full_id
from wainwright.errors import UserError
from wainwright.rules.notation import DICE, neutral_dice, read_sum

PREFIX = re.compile(r"(?i)roll ?: ?")
FILTERED = re.compile(r"(?P<name>[^ #]+) where (?P<test>.+)")
STARTS_AS_DICE = re.compile(rf"(?i)[-+(\d ]*{DICE}(?![\w-])")


def read_roll(name: str, label: str, system_id: str, book: Book) -> DiceRoll | TableRoll:
    if roll := read_sum(name):
        return DiceRoll(roll, name, label or name)
    if not name or STARTS_AS_DICE.match(neutral_dice(name)):
        raise UserError(
            f"cannot roll '{name}'; write dice and numbers, such as [[roll: 2d6 + 3]], or a table's name"
        )
    if filtered := FILTERED.fullmatch(name):
        slug = filtered["name"]
        collection = book.find(book.collections, "collection", slug, _system_of(slug, system_id, book))
        return TableRoll(
            collection, f"collection:{collection.id} {filtered['test']}", "", label or collection.name
        )
    page, is_on_page, heading = name.partition("#")
    if is_on_page:
        heading, _, column = heading.rpartition(".") if re.search(r"\.\w", heading) else (heading, "", "")
        return TableRoll(
            None, f"{page.strip()}#{heading.strip()}", column, label or column or heading.strip()
        )
    name, _, column = name.partition(".")
    target = _find(name, _system_of(name, system_id, book), book)
    if isinstance(target, Collection) and column:
        raise UserError(f"a roll on a collection gives an entry, and has no columns; write [[roll: {name}]]")
    key = f"{'collection' if isinstance(target, Collection) else 'entry'}:{target.id}"
    return TableRoll(target, key, column, label or (f"{target.name} ({column})" if column else target.name))


def _system_of(slug: str, own_system: str, book: Book) -> str:
    """A page outside every system may give just the slug, as in a link, if only one system has it."""
    if own_system or "/" in slug:
        return own_system
    ids = {system: full_id(slug, system) for system in book.systems}
    having = [system for system, id in ids.items() if id in book.entries or id in book.collections]
    if having[1:]:
        raise UserError(f"'{slug}' may be {' or '.join(ids[system] for system in having)}; write which")
    return having[0] if having else ""


def _find(name: str, system_id: str, book: Book) -> Entry | Collection:
    id = full_id(name, system_id)
    entry, collection = book.entries.get(id), book.collections.get(id)
    # Whether a table in its text is one to roll on is known only once it is on its page.
    if entry and (entry.table or entry.generator or ("|" in entry.text.typed and not collection)):
        return entry
    if collection:
        if not collection.entries:
            raise UserError(f"'{name}' has no published entries to roll on")
        return collection
    if entry and f"{id}#table" not in book.lost:
        raise UserError(f"'{name}' has no table or generator to roll on; for a link, write [[{name}]]")
    among: dict[str, Entry | Collection] = {**book.collections, **book.entries}
    return book.find(among, "entry or collection", name, system_id)
