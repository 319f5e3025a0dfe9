"""Reads tables and stat blocks into rows of one length, and reshapes those that would print badly."""

import re
from collections.abc import Iterable
from itertools import takewhile
from math import ceil
from typing import Protocol

from wainwright.handbook.model import PrintContent, PrintNode
from wainwright.handbook.read.running_text import run_together
from wainwright.handbook.read.tags import number_in, prints
from wainwright.html import tree

SHORT_STAT = 27
MOST_IN_A_ROW = 6
STRIPS = 4
MOST_TURNED = 8
"""The most columns that a table may have after it is turned, its labels included."""
ALIGNMENT = re.compile(r"text-align: *(\w+)")


class CellReader(Protocol):
    def blocks(self, children: Iterable[tree.Node]) -> list[PrintNode]: ...
    def note_id(self, id: str) -> None: ...


def read_table(table: tree.Node, reader: CellReader) -> PrintContent:
    groups = list(filter(prints, tree.elements(table)))
    caption = reader.blocks([group for group in groups if group.tag == "caption"])
    rows = [(g, row) for g in groups for row in (g, *tree.elements(g)) if row.tag == "tr" and prints(row)]
    grid = _squared([_cells(row, reader) for _, row in rows])
    for heading in (node for row in grid for node in row.walk() if node.kind == "heading"):
        heading.options["look"] = "subsection"
    for row in grid:  # A row's name links to the row itself, which needs no room for a page number.
        own = row.anchors()
        for link in (node for node in row.walk() if node.kind == "link" and node.options["target"] in own):
            link.options["cite"] = False
    body = len(list(takewhile(lambda pair: _is_header(*pair), rows)))
    return [PrintNode("table", *grid[body:], head=[*caption, *grid[:body]])] if grid else [*caption]


def paired(stats: list[PrintNode]) -> list[PrintNode]:
    """Short stats go two to a row, and each of the others has a row to itself."""
    alone = None
    for stat in stats:
        is_short = len(stat.text()) <= SHORT_STAT
        stat.options["colspan"] = 1 if alone and is_short else 2
        if alone and is_short:
            alone.options["colspan"] = 1
        alone = stat if is_short and not alone else None
    return stats


def in_a_row(stats: list[PrintNode]) -> list[PrintNode]:
    """Stats side by side under their labels, in as few even rows as will hold them."""
    across = ceil(len(stats) / ceil(len(stats) / MOST_IN_A_ROW))
    cells = [PrintNode("stat-cell", *stat.children, head=stat.head) for stat in stats]
    return [PrintNode("stat-row", *cells[start : start + across]) for start in range(0, len(cells), across)]


def folded(content: PrintContent) -> PrintContent:
    """A long, narrow table as several strips side by side, each under its own header."""
    (table,) = PrintNode("group", *content).parts()
    (header,), rows = PrintNode("group", *table.head).parts(), table.parts()
    height = ceil(len(rows) / STRIPS)
    lines = [[cell for row in rows[y::height] for cell in row.parts()] for y in range(height)]
    head, *body = _squared([header.parts() * STRIPS, *lines])
    return [PrintNode("table", *body, head=[head])]


def turned(content: PrintContent) -> PrintContent:
    """A few entries with many stats get a column each, and the stats a row each."""
    for table in PrintNode("group", *content).parts():
        caption = [part for part in table.head if isinstance(part, str) or part.kind != "row"]
        rows = [
            row.parts()
            for row in PrintNode("group", *table.head, *table.children).parts()
            if row.kind == "row"
        ]
        if rows and len(rows) <= MOST_TURNED < len(rows[0]) - 1:
            head, *body = (PrintNode("row", *cells) for cells in zip(*rows, strict=True))
            table.head, table.children = [*caption, head], [*body]
            table.options["is_even"] = True
    return content


def as_items(table: PrintNode) -> PrintContent:
    """A table with no room for its columns, as a list in which each cell follows its header."""
    above = PrintNode("group", *table.head).parts()
    header = [row for row in above if row.kind == "row"][-1:]
    labels = [cell for row in header for cell in row.parts() for _ in range(cell.options["colspan"])]
    items: PrintContent = [
        PrintNode("item", PrintNode("term", *run_together(x))) for x in above if x not in header
    ]
    for cells in (row.parts() for row in table.parts()):
        lines = []
        for index, cell in enumerate(cells):
            label = run_together(labels[span(cells[:index])]) if labels else []
            lines.append(PrintNode("paragraph", PrintNode("strong", *label), *run_together(cell)))
        items.append(PrintNode("item", *lines))
    return items


def span(cells: list[PrintNode]) -> int:
    return sum(cell.options["colspan"] for cell in cells)


def _is_header(group: tree.Node, row: tree.Node) -> bool:
    heads = (cell.tag == "th" and tree.attribute(cell, "scope") != "row" for cell in tree.elements(row))
    return group.tag == "thead" or all(heads)


def _cells(row: tree.Node, reader: CellReader) -> list[PrintNode]:
    reader.note_id(tree.attribute(row, "id"))
    return [
        PrintNode(
            "cell",
            *reader.blocks([cell]),
            colspan=max(1, number_in(cell, "colspan")),
            is_label=cell.tag == "th",
            rowspan=number_in(cell, "rowspan"),
            align=_alignment(cell),
        )
        for cell in filter(prints, tree.elements(row))
    ]


def _alignment(cell: tree.Node) -> str:
    """A style outranks an attribute, as in a browser."""
    styled = ALIGNMENT.search(tree.attribute(cell, "style"))
    side = styled[1] if styled else tree.attribute(cell, "align")
    return side if side in ("center", "right") else ""


def _squared(rows: list[list[PrintNode]]) -> list[PrintNode]:
    """A cell that spans several rows leaves blanks below it, so that the table can break at any row."""
    taken: set[tuple[int, int]] = set()
    grid: list[list[PrintNode]] = [[] for _ in rows]
    for y, cells in enumerate(rows):
        for cell in cells:
            while (y, x := span(grid[y])) in taken:
                grid[y].append(_blank())
            below = range(y + 1, min(y + cell.options["rowspan"], len(rows)))
            taken |= {(row, x + across) for row in below for across in range(cell.options["colspan"])}
            grid[y].append(cell)
    width = max(map(span, grid), default=0)
    return [
        PrintNode("row", *cells, *(_blank() for _ in range(width - span(cells)))) for cells in grid if width
    ]


def _blank() -> PrintNode:
    return PrintNode("cell", colspan=1, align="")
