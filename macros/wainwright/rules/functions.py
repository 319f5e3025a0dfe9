"""Every operator and function of the formulas. `browser/scripts/tools/engine/functions.js` is its twin.

A key is the name that an author writes, then a word to tell overloads apart. In a signature, `T` is any one
type and `[]` is a list. A function that takes no list works on each item of any list that it is given.
"""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from typing import Any

from wainwright.errors import UserError
from wainwright.rules.dice import Dice, d20, pool
from wainwright.rules.language import current_language
from wainwright.rules.numbers import read_number
from wainwright.rules.tries import chance_to_reach, tries_to_reach
from wainwright.rules.typed_numbers import LOOKS_GROUPED, check_clear, neutral_number
from wainwright.rules.values import Pick, Value
from wainwright.rules.work import arithmetic_steps, spend

MAX_ITEMS = 500
MAX_NUMBER = 10**15
MAX_BITS = 20_000
MAX_SHARE_PARTS = 1000
CALL_STEPS = 6


@dataclass(frozen=True)
class Function:
    takes: list[str]
    gives: str
    apply: Callable[..., Any]
    handles_none: bool
    """Otherwise the result is None whenever an argument, or an item of one, is."""

    @cached_property
    def maps(self) -> bool:
        return not any(kind.endswith("[]") for kind in self.takes)


def _function(signature: str, apply: Callable[..., Any], handles_none: bool = False) -> Function:
    takes, gives = signature.split("->")
    return Function(takes.split(), gives.strip(), apply, handles_none)


def _whole(number: Fraction) -> int:
    if number.denominator != 1:
        raise UserError("a whole number is needed here; round with floor() or //")
    return int(number)


def _to_number(text: str) -> Fraction:
    # The text may be a base's, in another language.
    if current_language().numbers.has_decimal_comma and LOOKS_GROUPED.fullmatch(text.strip()):
        check_clear(f"{text}?")
    if (number := read_number(neutral_number(text))) is None:
        raise UserError(f"'{text}' is not a number")
    return number


def _divisor(number: Fraction) -> Fraction:
    if not number:
        raise UserError("division by zero")
    return number


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if _bits(base) * abs(exponent) > MAX_BITS:
        raise UserError("a number grew too large")
    return (_divisor(base) if exponent < 0 else base) ** _whole(exponent)


def _steps(first: Fraction, last: Fraction, step: Fraction) -> list[Fraction]:
    indexes = range(min((last - first) // _divisor(step) + 1, MAX_ITEMS + 1))
    spend(len(indexes) * (CALL_STEPS + _work_in([first, step])))
    return [first + step * index for index in indexes]


def _sum(items: list[Fraction]) -> Fraction:
    total = Fraction(0)
    for item in items:
        total += item
        # Unlike fractions make a sum far longer than any of its items.
        spend(arithmetic_steps(_bits(total)))
    return total


def _times(dice: Dice, share: Fraction) -> Dice:
    if share.denominator > MAX_SHARE_PARTS:
        raise UserError("dice can only be multiplied by a whole number or a simple fraction")
    return dice.scaled(share.numerator, share.denominator)


def _exploding(count: Fraction, sides: Fraction) -> Dice:
    if sides == 1:
        raise UserError("a die of one side cannot explode")
    return pool(_whole(count), _whole(sides), "exploding")


def _identity(value: Value) -> Value:
    """Two texts that differ only in letter case are equal."""
    return value.lower() if isinstance(value, str) else value


def _is_in(item: Value, items: list[Value]) -> bool:
    return _identity(item) in map(_identity, items)


def _unique(items: list[Value]) -> list[Value]:
    firsts: dict[object, Value] = {}
    for item in items:
        firsts.setdefault(_identity(item), item)
    return list(firsts.values())


def _where(items: list[Value], keep: list[Value]) -> list[Value]:
    return [item for item, kept in _paired(items, keep) if kept]


def _sort_by(items: list[Value], keys: list[Any]) -> list[Value]:
    _paired(items, keys)
    spend(_work_in(keys) * len(keys).bit_length())
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


def _item(items: list[Value], position: Fraction | None) -> Value:
    return items[_whole(position) - 1] if position and 1 <= position <= len(items) else None


def _paired(*lists: list[Value]) -> list[tuple[Value, ...]]:
    if len(set(map(len, lists))) > 1:
        raise UserError("two lists have different lengths")
    return list(zip(*lists, strict=True))


def _bits(number: Fraction) -> int:
    top, bottom = number.as_integer_ratio()
    return (abs(top) | bottom).bit_length()


def _work_in(value: Value) -> int:
    """The steps that it takes to use a value once, which grow with its size."""
    if type(value) is Fraction:  # Most are, and `match` is slow to rule out the rest.
        return arithmetic_steps(_bits(value))
    match value:
        case list():
            return sum(map(_work_in, value)) + len(value)
        case Dice():
            return 4 + sum(4 + (len(term.notation) + len(term.kind)) // 20 for term in value.terms)
        case str():
            return 1 + len(value) // 20
        case Pick():
            return 2 + len(value.name) // 20
    return 1


ARITHMETIC = "number number -> number"
COMPARISON = "number number -> toggle"

FUNCTIONS = {
    "+": _function(ARITHMETIC, operator.add),
    "-": _function(ARITHMETIC, operator.sub),
    "*": _function(ARITHMETIC, operator.mul),
    "/": _function(ARITHMETIC, lambda a, b: a / _divisor(b)),
    "//": _function(ARITHMETIC, lambda a, b: a // _divisor(b)),
    "%": _function(ARITHMETIC, lambda a, b: a % _divisor(b)),
    "**": _function(ARITHMETIC, _power),
    "- sign": _function("number -> number", operator.neg),
    "<": _function(COMPARISON, operator.lt),
    "<=": _function(COMPARISON, operator.le),
    ">": _function(COMPARISON, operator.gt),
    ">=": _function(COMPARISON, operator.ge),
    "==": _function("T T -> toggle", lambda a, b: _identity(a) == _identity(b), handles_none=True),
    "!=": _function("T T -> toggle", lambda a, b: _identity(a) != _identity(b), handles_none=True),
    "in": _function("T T[] -> toggle", _is_in, handles_none=True),
    "not": _function("toggle -> toggle", operator.not_, handles_none=True),
    "is_house": _function("T -> toggle", lambda _: False, handles_none=True),  # Only `evaluate` sees marks.
    "default": _function("T T -> T", lambda a, b: b if a is None else a, handles_none=True),
    "floor": _function("number -> number", math.floor),
    "ceil": _function("number -> number", math.ceil),
    "round": _function("number -> number", lambda number: math.floor(number + Fraction(1, 2))),
    "abs": _function("number -> number", abs),
    "to_number": _function("text -> number", _to_number),
    "min": _function(ARITHMETIC, min),
    "max": _function(ARITHMETIC, max),
    # Lists
    "min list": _function("number[] -> number", lambda items: min(items, default=None)),
    "max list": _function("number[] -> number", lambda items: max(items, default=None)),
    "sum": _function("number[] -> number", _sum),
    "mean list": _function("number[] -> number", lambda items: _sum(items) / len(items) if items else None),
    "count toggles": _function("toggle[] -> number", lambda items: items.count(True), handles_none=True),
    "count": _function("T[] -> number", len, handles_none=True),
    "any": _function("toggle[] -> toggle", any, handles_none=True),
    "all": _function("toggle[] -> toggle", lambda items: bool(items) and all(items), handles_none=True),
    "where": _function("T[] toggle[] -> T[]", _where, handles_none=True),
    "item": _function("T[] number -> T", _item, handles_none=True),
    "sort_by": _function("T[] number[] -> T[]", _sort_by),
    "unique": _function("T[] -> T[]", _unique),
    "steps": _function("number number number -> number[]", _steps),
    # Dice
    "dice": _function("number number -> dice", lambda count, sides: pool(_whole(count), _whole(sides))),
    "dice flat": _function("number -> dice", lambda number: Dice(bonus=_whole(number))),
    "d20": _function("toggle toggle -> dice", lambda up, down: d20(bool(up), bool(down)), handles_none=True),
    "+ dice": _function("dice dice -> dice", Dice.plus),
    "- dice": _function("dice dice -> dice", Dice.minus),
    "* dice": _function("dice number -> dice", _times),
    "* rolls": _function("dice dice -> dice", Dice.times),
    "// dice": _function("dice number -> dice", lambda dice, over: dice.scaled(over=_whole(over))),
    "typed": _function("dice text -> dice", Dice.typed),
    "sum dice": _function("dice[] -> dice", lambda items: reduce(Dice.plus, items, Dice())),
    "highest": _function("dice number -> dice", lambda dice, count: dice.keeping(_whole(count))),
    "lowest": _function("dice number -> dice", lambda dice, count: dice.keeping(_whole(count), lowest=True)),
    "exploding": _function("number number -> dice", _exploding),
    "min rolls": _function("dice dice -> dice", Dice.lower),
    "max rolls": _function("dice dice -> dice", Dice.higher),
    "min dice": _function("dice -> number", lambda dice: dice.lowest),
    "max dice": _function("dice -> number", lambda dice: dice.highest),
    "mean dice": _function("dice -> number", lambda dice: dice.mean),
    "chance": _function("dice number -> number", Dice.chance_at_least),
    "tries_to_reach": _function(
        "number dice number -> number",
        lambda chance, gain, total: tries_to_reach(chance, gain, _whole(total)),
    ),
    "chance_to_reach": _function(
        "number dice number number -> number",
        lambda chance, gain, total, tries: chance_to_reach(chance, gain, _whole(total), _whole(tries)),
    ),
}


def call(key: str, arguments: list[Value]) -> Value:
    function = FUNCTIONS[key]
    lists = [argument for argument in arguments if type(argument) is list]
    if lists and function.maps:
        columns: list[list[Value]] = [a if isinstance(a, list) else [a] * len(lists[0]) for a in arguments]
        return [call(key, list(row)) for row in _paired(*columns)]
    spend(CALL_STEPS + _work_in(arguments))
    if not function.maps:
        # A list can be missing, and then a test or a default of it gives one value in place of a list.
        missing: Value = [] if function.handles_none else None
        kinds = zip(arguments, function.takes, strict=True)
        arguments = [missing if kind.endswith("[]") and not isinstance(a, list) else a for a, kind in kinds]
    if not function.handles_none and any(item is None for items in (arguments, *lists) for item in items):
        return None
    return within_limits(function.apply(*arguments))


def within_limits(result: "Value | int") -> Value:
    if isinstance(result, int) and not isinstance(result, bool):
        result = Fraction(result)
    spend(_work_in(result))
    match result:
        case list() if len(result) > MAX_ITEMS:
            raise UserError(f"a list is past the limit of {MAX_ITEMS} items")
        case Dice() if max(result.highest, -result.lowest) > MAX_NUMBER:
            raise UserError("a number grew too large")
        case Fraction() if (
            abs(result.numerator) > MAX_NUMBER * result.denominator or _bits(result) > MAX_BITS
        ):
            raise UserError("a number grew too large")
    return result
