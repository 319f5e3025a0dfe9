"""Picks and sorts a collection's entries by their stats."""

import re
from fractions import Fraction

from wainwright.book.model import Book, Collection, Entry, Stat
from wainwright.book.schema import FieldSpec
from wainwright.book.text.alphabet import filing_name
from wainwright.book.tools.namespace import BookNamespace
from wainwright.errors import UserError, suggest
from wainwright.rules.dice import Dice
from wainwright.rules.evaluate import Cell, evaluate
from wainwright.rules.formula import compile_formula, names_in
from wainwright.rules.types import NONE, TEXT, TOGGLE, Expression, Type, expect
from wainwright.rules.values import Pick, Style, write
from wainwright.rules.work import work_limit

# No formula can spell this name, so it hides none of an author's.
THIS_ENTRY = "this entry"
TextOrder = tuple[int, str]


def select(book: Book, collection: Collection, where: str = "", sort: str = "") -> list[Entry]:
    """`where` is a formula of an entry's stats. `sort` is a field or `name`, with `-` for descending."""
    entries = _matching(book, collection, where) if where.strip() else collection.entries
    for key in reversed(sort.replace(",", " ").split()):
        entries = _sorted(entries, collection, key.removeprefix("-"), is_descending=key.startswith("-"))
    return entries


def rank(stat: Stat) -> Fraction | None:
    """The number that a stat sorts by: a range's low end, or the mean of dice. Others sort by their text."""
    match stat.value:
        case (Fraction() as number) | [Fraction() as number, _]:
            return number
        case Dice() as dice:
            return dice.mean
    return None


def text_order(text: str, field: FieldSpec) -> TextOrder:
    """As the field's choices are declared, or else from A to Z, with "30 feet" before "120 feet"."""
    position = field.choices.index(text) if text in field.choices else 0
    return position, re.sub(r"\d+", lambda digits: digits[0].zfill(20), filing_name(text))


def any_entry_of(collection: Collection, namespace: BookNamespace) -> Expression:
    """Stands for the entry that a formula is being worked out for, which is in the cell `THIS_ENTRY`."""
    ids = namespace.picks([entry.id for entry in collection.entries]).type.entries
    return Expression(["name", THIS_ENTRY], Type("entry", entries=ids))


def _matching(book: Book, collection: Collection, where: str) -> list[Entry]:
    namespace = BookNamespace(book, collection.system_id, collection.system.formulas)
    this_entry = any_entry_of(collection, namespace)
    names = {key: Expression(["name", key], TEXT) for key in ("name", "slug")}
    for field in names_in(where) & collection.fields.keys():
        names = _words_of(collection, field) | names
        names[field] = namespace.stat(this_entry, field) if collection.entries else NONE
    unused = dict.fromkeys(collection.fields, NONE)  # So that a misspelled name gets a hint.
    test = expect(compile_formula(where, unused | names, namespace), TOGGLE, "'where'")

    def holds(entry: Entry) -> bool:
        cells = {
            THIS_ENTRY: Cell(Pick(entry.id, entry.name)),
            "name": Cell(entry.name),
            "slug": Cell(entry.slug),
        }
        try:
            return bool(evaluate(test.tree, cells, namespace.entries).value)
        except UserError as error:
            raise UserError(f"'where' fails for '{entry.slug}': {error}") from None

    with work_limit("this 'where'"):
        return list(filter(holds, collection.entries))


def _words_of(collection: Collection, field: str) -> dict[str, Expression]:
    """A word or choice of the field needs no quotes, so `wizard in classes` finds "Wizard"."""
    values = (entry.stats[field].value for entry in collection.entries if field in entry.stats)
    words = set(collection.fields[field].choices) | {
        word
        for value in values
        for word in (value if isinstance(value, list) else [value])
        if isinstance(word, str)
    }
    return {
        spelling: Expression(["text", word], TEXT)
        for word in sorted(words)
        for spelling in (word, word.lower())
        if spelling not in collection.fields
    }


def _sorted(entries: list[Entry], collection: Collection, field: str, is_descending: bool) -> list[Entry]:
    """Entries that lack the stat go last either way."""
    if field not in collection.fields:
        if field != "name":
            raise UserError(
                f"there is no field '{field}' to sort by{suggest(field, ['name', *collection.fields])}"
            )
        return sorted(entries, key=lambda entry: filing_name(entry.name), reverse=is_descending)

    having = [entry for entry in entries if field in entry.stats]
    having.sort(key=lambda entry: _order(entry.stats[field]), reverse=is_descending)
    return having + [entry for entry in entries if field not in entry.stats]


def _order(stat: Stat) -> tuple[Fraction, list[TextOrder]]:
    if (number := rank(stat)) is not None:
        return number, []
    values = stat.value if isinstance(stat.value, list) else [stat.value]
    texts = (value if isinstance(value, str) else write(value, Style()) for value in values)
    return Fraction(0), [text_order(text, stat.field) for text in texts]
