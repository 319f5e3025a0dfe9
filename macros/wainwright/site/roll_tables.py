"""The macro that shows a collection as a roll table."""

from collections.abc import Sequence
from itertools import accumulate

from wainwright.site.columns import check_columns
from wainwright.site.model import Embed
from wainwright.site.place.calls import Caller, block_macro


@block_macro
def roll_table(caller: Caller, name: str, columns: Sequence[str] = (), caption: str = "") -> Embed:
    """A collection as a table with a die roll for each row."""
    whole = caller.find(caller.book.collections, "collection", name)
    check_columns(whole, columns)
    rows = whole.entries
    highs = accumulate(row.weight for row in rows)
    rolls = [(high - row.weight + 1, high) for row, high in zip(rows, highs, strict=True)]
    variables = {"rows": rows, "columns": columns or ["summary"], "caption": caption or whole.name}
    return Embed("roll_table.html", {"collection": whole, "rolls": rolls, **variables})
