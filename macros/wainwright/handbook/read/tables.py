"""Reads tables into rows of one length, and reshapes those that would print badly."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Protocol

from wainwright.handbook.model import PrintContent, PrintNode
from wainwright.handbook.read.running_text import is_bold, run_together
from wainwright.handbook.read.tags import number_in, prints
from wainwright.html import tree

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
    header, rest = grid[:body], grid[body:]
    if rest and header and not any(_has_content(row) for row in header):
        # Markdown demands a header, so authors leave it blank, and may type theirs in bold as the first row.
        header, rest = (rest[:1], rest[1:]) if _opens_with_header(rest) else ([], rest)
    for node in (node for row in header for node in row.walk() if node.kind == "strong"):
        node.kind = "group"  # A header is bold already.
    return [PrintNode("table", *rest, head=[*caption, *header])] if grid else [*caption]


def all_rows(table: PrintNode) -> list[PrintNode]:
    """Those of its header, and then those of its body."""
    return [row for row in PrintNode("group", *table.head, *table.children).parts() if row.kind == "row"]


def with_columns(table: PrintNode, columns: list[int], **options: object) -> PrintNode:
    """A copy that has only these columns. A cell that spans several shows wherever any of them does."""
    part = table.holding(*table.children, **options).copy()
    for row in all_rows(part):
        cells, row.children = row.parts(), []
        for index, cell in enumerate(cells):
            if count := sum(span(cells[:index]) <= x < span(cells[: index + 1]) for x in columns):
                row.children.append(cell.holding(*cell.children, colspan=count))
    return part


def turned(table: PrintNode) -> PrintNode | None:
    """With its rows as columns, if it has one header row, fewer rows than columns, and no cell that spans."""
    rows = [row.parts() for row in all_rows(table)]
    is_grid = all(len(cells) == span(cells) for cells in rows)
    if not (is_grid and 1 < len(rows) == len(table.children) + 1 < len(rows[0])):
        return None
    caption = [part for part in table.head if isinstance(part, str) or part.kind != "row"]
    head, *body = (PrintNode("row", *cells) for cells in zip(*rows, strict=True))
    for row in body:
        row.children[0] = (label := row.parts()[0]).holding(*label.children, is_label=True)
    return PrintNode("table", *body, head=[*caption, head], is_turned=True)


def comparing(content: PrintContent) -> PrintContent:
    """A few entries with many stats get a column each, and the stats a row each."""
    match content:
        case [PrintNode(kind="table") as table]:
            rows = all_rows(table)
            if len(rows) <= MOST_TURNED < len(rows[0].children) - 1:
                return [turned(table) or table]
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


def _has_content(node: PrintNode) -> bool:
    return bool(node.text().strip()) or any(part.kind in ("icon", "picture") for part in node.walk())


def _opens_with_header(rows: list[PrintNode]) -> bool:
    """Whether the first row is bold, above a column that is not."""
    below = zip(*(row.parts() for row in rows[1:]), strict=False)
    return is_bold(rows[0]) and any(not any(map(is_bold, column)) for column in below)


def _cells(row: tree.Node, reader: CellReader) -> list[PrintNode]:
    reader.note_id(tree.attribute(row, "id"))
    return [
        PrintNode(
            "cell",
            *reader.blocks([cell]),
            colspan=max(1, number_in(cell, "colspan")),
            is_label=cell.tag == "th",
            is_summary="cell-text" in tree.classes(cell),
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
