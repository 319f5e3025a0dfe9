"""Splits a typed list of numbers, in which a comma may part two numbers or mark thousands.

`browser/scripts/tools/engine/number-lists.js` is its twin.
"""

import re
from fractions import Fraction
from itertools import pairwise

from wainwright.errors import UserError
from wainwright.rules.sheet import Input

GROUPED = re.compile(r"[+−-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", re.ASCII)
PLAINLY_GROUPED = re.compile(r"[+−-]?\d,\d{3}(\.\d+)?|.*,0.*", re.ASCII)


def numbers_in(spec: Input, typed: str) -> list[str]:
    """`1,200` is one number, and `3,4` is two. `50,100` could be either, unless other commas have a space."""
    is_spaced = re.search(r",\s+\S", typed)
    numbers: list[str] = []
    for word in (word.strip(",") for word in typed.split()):
        parts = word.split(",")
        if not any(_could_be_one(spec, f"{a},{b}") for a, b in pairwise(parts)):
            numbers += filter(None, parts)
        elif GROUPED.fullmatch(word) and (is_spaced or PLAINLY_GROUPED.fullmatch(word)):
            numbers.append("".join(parts))
        else:
            raise UserError(
                f"“{word}” can be read in two ways. Put a space between numbers, and no comma inside one."
            )
    return numbers


def _could_be_one(spec: Input, pair: str) -> bool:
    """Not if it has more digits than the input's limits, where those are plain numbers."""
    if not GROUPED.fullmatch(pair):
        return False
    digits = len(pair.partition(",")[0].lstrip("+−-")) + 3
    return any(
        not bound or bound[0] != "number" or abs(Fraction(bound[1])) >= 10 ** (digits - 1)
        for bound in (spec.min, spec.max)
    )
