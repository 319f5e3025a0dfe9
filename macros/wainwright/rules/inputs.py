"""Reads what someone typed for an input. `browser/scripts/tools/engine/inputs.js` is its twin."""

import re
from collections.abc import Callable
from fractions import Fraction

from wainwright.errors import UserError
from wainwright.rules.number_lists import numbers_in
from wainwright.rules.numbers import read_number, write_number
from wainwright.rules.sheet import Input
from wainwright.rules.toggles import TOGGLES
from wainwright.rules.typed_numbers import check_clear, neutral_list, neutral_number
from wainwright.rules.types import Tree
from wainwright.rules.values import Value

MAX_TEXT = 80
TOGGLE_HINT = "Choose true or false."

ValueOf = Callable[[Tree], Value]


def neutral_input(spec: Input, typed: str) -> str:
    """What was typed in the book's language, in the form that `read_input` takes."""
    if spec.type != "number":
        return typed
    return (neutral_list if spec.many else neutral_number)(typed, spec.decimals)


def read_input(spec: Input, typed: str, value_of: ValueOf) -> Value:
    if spec.type == "rows":
        if not re.fullmatch("[0-9]{1,3}", typed) or int(typed) > spec.most:
            raise UserError(f"Enter from 0 to {spec.most} rows.")
        return Fraction(typed)
    if spec.type == "number":
        check_clear(typed, spec.many)
    if not spec.many:
        return _read_one(spec, typed.strip(), value_of)
    parts = numbers_in(spec, typed) if spec.type == "number" else typed.split(",")
    items = [part.strip() for part in parts if part.strip()]
    if not spec.fewest <= len(items) <= spec.most:
        raise UserError(f"Enter from {spec.fewest} to {spec.most} of these.")
    if spec.unique and len(set(items)) < len(items):
        raise UserError("Choose each only once.")
    return [_read_one(spec, item, value_of) for item in items]


def _read_one(spec: Input, typed: str, value_of: ValueOf) -> Value:
    if spec.optional and not typed:
        return None
    if spec.type == "text":
        if len(typed) > MAX_TEXT:
            raise UserError(f"Use at most {MAX_TEXT} characters.")
        return typed
    if spec.type == "toggle":
        if typed.lower() not in TOGGLES:
            raise UserError(TOGGLE_HINT)
        return TOGGLES[typed.lower()]
    if spec.type == "choice":
        option = next((option for option in spec.options if option.key.lower() == typed.lower()), None)
        if option is None:
            raise UserError(f"Choose one of: {', '.join(option.key for option in spec.options)}.")
        return value_of(option.value)
    return checked(spec, read_number(typed), value_of)


def checked(spec: Input, number: Fraction | None, value_of: ValueOf) -> Fraction:
    low, high = (value_of(bound) if bound else None for bound in (spec.min, spec.max))
    if not (isinstance(low, Fraction) and isinstance(high, Fraction)):
        raise UserError("Its limits cannot be worked out.")
    if number is None or not low <= number <= high or not (spec.decimals or number.denominator == 1):
        what = "a number" if spec.decimals else "a whole number"
        raise UserError(f"Enter {what} from {write_number(low)} to {write_number(high)}.")
    return number
