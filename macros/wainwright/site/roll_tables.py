"""The macro that shows a collection as a roll table."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from wainwright.book.model import RollRow, RollTable
from wainwright.errors import UserError
from wainwright.site.columns import check_columns
from wainwright.site.model import Embed
from wainwright.site.place.calls import Caller, block_macro

REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
MOST_FACES = 10**9


@block_macro
def roll_table(caller: Caller, name: str, columns: Sequence[str] = (), caption: str = "") -> Embed:
    """A collection as a table with a die roll for each row."""
    whole = caller.find(caller.book.collections, "collection", name)
    check_columns(whole, columns)
    weights = [entry.weight for entry in whole.entries]
    total = sum(weights)
    if total > MOST_FACES:
        raise UserError(f"the weights of '{whole.slug}' add up to more than the limit of {MOST_FACES:,}")
    sides = next((sides for sides in REAL_DICE if sides >= total), 10 ** len(str(total - 1)))
    rows = [
        RollRow(_label(high - weight + 1, high), high, Fraction(weight, total), [])
        for weight, high in zip(weights, accumulate(weights), strict=True)
    ]
    table = RollTable(f"d{sides}", [], rows, again=_label(total + 1, sides) if total < sides else "")
    variables = {"table": table, "columns": columns or ["summary"], "caption": caption or whole.name}
    return Embed("roll_table.html", {"collection": whole, **variables})


def _label(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
