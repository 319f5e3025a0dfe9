"""Writes fixed pages out for `book.typ`, with their page numbers, links and running heads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import Any
from urllib.parse import quote

from wainwright.handbook.layout.halving import rejoined
from wainwright.handbook.layout.measuring import Piece
from wainwright.handbook.layout.page_breaks import Galley, PrintedPage, height_of
from wainwright.handbook.model import Design, PrintNode
from wainwright.handbook.read.running_text import is_legend

MOST_STRETCH = 0.7
"""To end level with its neighbor, a column may grow by this share of its gaps."""
FEWEST_GAPS = 3
LINK_HEADROOM = 30.0
"""A link leads this far above its target, which can rise when a needless "(p. 12)" above it is left out."""


@dataclass(frozen=True)
class PlacedColumn:
    pieces: list[Piece]
    x: float
    y: float
    width: float
    height: float
    flush: bool
    """Whether its gaps stretch to fill its height."""


def write_pages(pages: list[PrintedPage], first_number: int, design: Design) -> list[dict[str, Any]]:
    columns = {number: list(_columns(page, design)) for number, page in enumerate(pages, first_number)}
    resolver = LinkResolver(columns, design)
    return [
        {
            "number": number,
            "size": page.text_size or design.paper.text_size,
            "columns": [resolver.column(column, number) for column in columns[number]],
            **heads,
        }
        for number, page, heads in zip(columns, pages, _running_heads(pages), strict=True)
    ]


def _columns(page: PrintedPage, design: Design) -> Iterator[PlacedColumn]:
    y, repeats = 0.0, _repeated_legends(page)
    for band in page.bands:
        columns = [[piece for piece in column if piece not in repeats] for column in band.columns]
        y += band.gap
        reaches = [height_of(column) + _stretch(column) for column in columns]
        to_foot = design.page.height - page.kept_clear - y
        height = to_foot if band is page.bands[-1] and min(reaches) >= to_foot else band.height
        width = design.page.column_width(len(band.columns))
        for index, (pieces, reach) in enumerate(zip(columns, reaches, strict=True)):
            slot = len(band.columns) - 1 - index if design.is_right_to_left else index
            yield PlacedColumn(
                pieces, slot * (width + design.page.gutter), y, width, height, flush=reach >= height
            )
        y += band.height


def _stretch(column: list[Piece]) -> float:
    """How far it may grow. One with few gaps does not, since its slack would gather in them."""
    gaps = [piece.gap for piece in column[1:] if piece.gap]
    return MOST_STRETCH * sum(gaps) if len(gaps) >= FEWEST_GAPS else -inf


def _repeated_legends(page: PrintedPage) -> list[Piece]:
    """The house mark is explained once on a page, after its last use."""
    return [piece for piece in page.pieces() if is_legend(piece.node)][:-1]


def _running_heads(pages: list[PrintedPage]) -> Iterator[dict[str, str]]:
    """The chapter and the title that the top of each page falls under. An opening page names no chapter."""
    running = {"chapter": "", "title": ""}
    for page in pages:
        for index, piece in enumerate(page.pieces()):
            if piece.node.options.get("rank") == 0:
                running = {"chapter": piece.node.text().strip(), "title": ""}
            elif piece.node.options.get("look") == "title":
                running = running | {"title": piece.node.text().strip()}
            if index == 0:
                yield running | {"chapter": ""} if piece.opens_chapter else running


class LinkResolver:
    """Gives each link its destination and each heading its level. Pass it the nodes in reading order."""

    def __init__(self, columns: dict[int, list[PlacedColumn]], design: Design) -> None:
        self.site_url, self.paper = design.url, design.paper
        self.ranks: list[int] = []
        """Of the headings that enclose the present one."""
        self.homes: dict[str, dict[str, float]] = {}
        for page, on_page in columns.items():
            for column in on_page:
                self._find_anchors(column, page)

    def _find_anchors(self, column: PlacedColumn, page: int) -> None:
        galley = Galley(column.pieces)
        for index, piece in enumerate(column.pieces):
            for name in piece.node.anchors():
                y = self.paper.end_margin + column.y + galley.height(0, index) - LINK_HEADROOM
                self.homes.setdefault(name, {"page": page, "x": self.paper.side_margin + column.x, "y": y})

    def column(self, column: PlacedColumn, page: int) -> dict[str, Any]:
        box = (column.x, column.y, column.width, column.height)
        return {"box": box, "flush": column.flush, "slices": self.slices(column.pieces, page)}

    def slices(self, pieces: list[Piece], page: int) -> list[dict[str, Any]]:
        """The pieces of one block that share a column are joined again, as one slice."""
        slices: list[dict[str, Any]] = []
        for _, (first, *rest) in groupby(pieces, lambda piece: piece.block):
            node = first.node
            if rest or not first.is_first:
                children = rejoined([child for piece in (first, *rest) for child in piece.node.children])
                node = node.holding(*children, continued=not first.is_first)
            slices.append({"node": self.resolved(node, page), "gap": first.gap if slices else 0})
        return slices

    def resolved(self, node: PrintNode, page: int) -> PrintNode:
        options = dict(node.options)
        if node.kind == "heading":
            # PDF/UA lets no level be skipped.
            self.ranks = [rank for rank in self.ranks if rank < options["rank"]] + [options["rank"]]
            options["level"] = len(self.ranks)
        elif "target" in options:
            options = self._linked(options, page)
        head, children = (
            [part if isinstance(part, str) else self.resolved(part, page) for part in parts]
            for parts in (node.head, node.children)
        )
        is_unchanged = (head, children, options) == (node.head, node.children, node.options)
        return node if is_unchanged else PrintNode(node.kind, *children, head=head, **options)

    def _linked(self, options: dict[str, Any], page: int) -> dict[str, Any]:
        target = options.pop("target")
        if home := self.homes.get(target):
            cite = options.get("cite") and home["page"] != page
            return options | {"destination": home, "page": str(home["page"]), "cite": cite}
        if self.site_url:  # What is not in this PDF is on the site.
            options["destination"] = self.site_url + quote(target, safe="/#")
        return options | {"cite": False}
