"""Works out a formula's tree. `browser/scripts/tools/engine/evaluate.js` is its twin."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from wainwright.errors import UserError
from wainwright.rules.dice import Dice, pool
from wainwright.rules.functions import call, within_limits
from wainwright.rules.types import Tree
from wainwright.rules.values import HOUSE_MARK, Pick, Style, Value, write

MAX_SENTENCE = 5000
_number = lru_cache(maxsize=4096)(Fraction)


@dataclass(frozen=True)
class Facts:
    """What the formulas use of one entry."""

    name: str
    stats: dict[str, Tree] = field(default_factory=dict)
    house: list[str] = field(default_factory=list)


class Cell(NamedTuple):
    value: Value
    house: bool = False
    """An invented figure went into it."""

    def written(self, style: Style) -> str:
        text = write(self.value, style)
        is_marked = self.house and not style.name and self.value not in (None, "")
        return text + HOUSE_MARK * (is_marked and HOUSE_MARK not in text)


def evaluate(tree: Tree, cells: Mapping[str, Cell], entries: Mapping[str, Facts]) -> Cell:
    house = False

    def value(tree: Tree) -> Value:
        nonlocal house
        match tree:
            case ["call", "default", wanted, other]:
                # A house figure that was not needed leaves no mark.
                first, second = value(wanted), evaluate(other, cells, entries)
                house |= second.house and None in _flat([first])
                return call("default", [first, second.value])
            case ["call", "is_house", figure]:
                return evaluate(figure, cells, entries).house
            case ["call", key, *arguments]:
                return call(key, [value(argument) for argument in arguments])
            case ["number", digits]:
                return _number(digits)
            case ["text" | "toggle", constant]:
                return constant  # type: ignore[no-any-return]
            case ["dice", count, sides, kind]:
                return pool(count, sides, kind)
            case ["pick", id]:
                return Pick(id, entries[id].name)
            case ["name", name]:
                house |= cells[name].house
                return cells[name].value
            case ["stat", name, ["list", *items]]:
                return _flat([stats_of(item, name) for item in items])
            case ["stat", name, subject]:
                return stat(value(subject), name)
            case ["list", *items]:
                return _spliced([value(item) for item in items])
            case ["if", condition, then, otherwise]:
                test = evaluate(condition, cells, entries)
                chosen = value(then if test.value else otherwise)
                # Choosing between figures invents none, but words chosen by a house figure rest on it.
                house |= test.house and not isinstance(chosen, Fraction | Dice)
                return chosen
            case ["and", *parts]:
                return all(map(value, parts))
            case ["or", *parts]:
                return any(map(value, parts))
            case ["show", style, shown]:
                return evaluate(shown, cells, entries).written(Style(**style))
            case ["say", *parts]:
                return _sentence([value(part) for part in parts])
        return None

    def stats_of(item: Tree, name: str) -> Value:
        """Entries that a house figure chose leave no mark on a stat that none of them has."""
        nonlocal house
        cell = evaluate(item, cells, entries)
        found = _flat([stat(_spliced([cell.value]), name)])
        house |= cell.house and any(one is not None for one in found)
        return found

    def stat(subject: Value, name: str) -> Value:
        nonlocal house
        if isinstance(subject, list):
            return _flat([stat(item, name) for item in subject])
        if not isinstance(subject, Pick):
            return None
        house |= name in entries[subject.id].house
        return value(entries[subject.id].stats.get(name, ["none"]))

    return Cell(value(tree), house)


def _flat(items: list[Value]) -> list[Value]:
    return [inner for item in items for inner in (item if isinstance(item, list) else [item])]


def _spliced(items: list[Value]) -> Value:
    return within_limits([item for item in _flat(items) if item is not None])


def _sentence(parts: list[Value]) -> str:
    text = ""
    for part in map(str, parts):
        # One full stop serves both "20 ft." and its sentence.
        text += part.removeprefix(".") if text.removesuffix(HOUSE_MARK).endswith(".") else part
    if len(text) > MAX_SENTENCE:
        raise UserError(f"a sentence is past the limit of {MAX_SENTENCE:,} characters")
    return text.strip()
