"""Gives a table another shape, where its own would waste the page or overrun it."""

from math import ceil

from wainwright.handbook.model import PrintNode
from wainwright.handbook.read.running_text import is_in_a_line

FEWEST_ABREAST = 6
"""A table with fewer rows never stands abreast."""
LONGEST_ABREAST = 60
"""In characters, of a whole row."""


def has_short_rows(table: PrintNode) -> bool:
    """Whether every row is one short line, so that the rows have one height in any order."""
    rows = table.parts()
    return len(rows) >= FEWEST_ABREAST and all(
        len(row.text()) <= LONGEST_ABREAST and all(map(_is_one_line, row.parts())) for row in rows
    )


def stand_abreast(table: PrintNode, strips: int) -> None:
    """Each child becomes a line's worth of rows. Each column or page then deals its own into strips."""
    rows = table.children
    table.children = [PrintNode("rows", *rows[y : y + strips]) for y in range(0, len(rows), strips)]
    table.options["strips"] = strips


def split_columns(widths: list[float], room: float) -> list[list[int]]:
    """The columns of each of the fewest tables that fit, as even as may be. Each starts with the first."""

    def filled(limit: float) -> list[list[int]]:
        parts = [[0, 1]]
        for x in range(2, len(widths)):
            if sum(widths[each] for each in (*parts[-1], x)) > limit:
                parts.append([0])
            parts[-1].append(x)
        return parts

    fewest = len(filled(room))
    return next(parts for limit in range(ceil(room), 0, -4)[::-1] if len(parts := filled(limit)) <= fewest)


def _is_one_line(cell: PrintNode) -> bool:
    parts = [part for block in cell.parts() for part in block.children]
    is_plain = not any(node.kind in ("line-break", "icon", "math") for node in cell.walk())
    return (
        cell.options["colspan"] == 1
        and len(cell.children) <= 1
        and is_plain
        and all(map(is_in_a_line, parts))
    )
