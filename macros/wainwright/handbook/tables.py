"""Gives each column of a table the width that its content needs."""

from collections.abc import Iterator

from wainwright.book.problems import Problems
from wainwright.handbook.grids import span
from wainwright.handbook.model import Block, Design, Node
from wainwright.handbook.press import Press

READABLE_WIDTH = 10.5
"""In ems. Text that wraps wants this much; if its table cannot give it, the table spans the page."""
NESTED_INDENT = 24.0
SMALLEST_SCALE = 0.6


def fit_tables(blocks: list[Block], size: float, design: Design, press: Press, problems: Problems) -> None:
    """Sets each table's `widths` and `scale`, and lets a block span the page if a table in it must."""
    tables = [(block, node) for block in blocks for node in block.node.walk() if node.kind == "table"]
    samples = [list(_samples(table)) for _, table in tables]
    measured = iter(press.widths([sample for group in samples for sample in group], size))
    needs = []
    for (block, table), group in zip(tables, samples, strict=True):
        widths = [next(measured) for _ in group]
        least, most = widths[::2], list(map(max, widths[::2], widths[1::2]))
        indent = 0 if table is block.node else NESTED_INDENT
        if sum(_clamped(READABLE_WIDTH * size, least, most)) > design.column_width(block.columns) - indent:
            block.columns = 1
        needs.append((least, most, indent))
    for (block, table), (least, most, indent) in zip(tables, needs, strict=True):
        room = design.column_width(block.columns) - indent
        table.options |= {"widths": _shares(room, least, most), "scale": min(1, room / sum(least))}
        if table.options["scale"] < SMALLEST_SCALE:
            message = f"a table of {len(least)} columns is too wide for the handbook's page; split it in two"
            problems.add(block.place, message, near=next(_words(table), ""))


def _samples(table: Node) -> Iterator[Node]:
    """For each column: its longest words, which must fit, then its cells, which had better."""
    header = [row for row in table.head if isinstance(row, Node) and row.kind == "row"]
    rows = header + table.parts()
    for x in range(span(rows[0].parts())):
        cells = [cell for row in rows if (cell := _cell_at(row, x))]
        longest = sorted({word for cell in cells for word in _words(cell)}, key=lambda w: (-len(w), w))[:3]
        yield Node("column-sample", *(Node("strong", word) for word in ["00", *longest]))
        yield Node("column-sample", *(cell for row in table.parts() if (cell := _cell_at(row, x))))


def _words(node: Node) -> Iterator[str]:
    for child in node.head + node.children:
        if isinstance(child, str):
            yield from (word[:24] for word in child.split(" "))
        else:
            yield from ["(p. 000)"] if child.options.get("cite") else []
            yield from _words(child)


def _cell_at(row: Node, x: int) -> Node | None:
    """The cell that lies in column `x` alone."""
    for cell in row.parts():
        if x == 0 and cell.options["colspan"] == 1:
            return cell
        x -= cell.options["colspan"]
    return None


def _shares(room: float, least: list[float], most: list[float]) -> list[float]:
    """Columns grow together, and each stops once nothing in it wraps. Wide ones take most of the rest."""
    level = room
    while level > 0 and sum(_clamped(level, least, most)) > room:
        level -= 2
    widths = _clamped(level, least, most)
    spare, weight = max(0, room - sum(widths)), sum(width**2 for width in widths)
    return [width + spare * width**2 / weight for width in widths]


def _clamped(width: float, least: list[float], most: list[float]) -> list[float]:
    return [min(max(width, low), high) for low, high in zip(least, most, strict=True)]
