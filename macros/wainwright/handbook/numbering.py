"""Writes fixed pages out for `typst/book.typ`, with their page numbers, links and running heads."""

from itertools import count, groupby
from typing import Any
from urllib.parse import quote

from wainwright.handbook.model import Design, Node
from wainwright.handbook.pagination import Band, Page, height_of
from wainwright.handbook.pieces import Piece

MOST_STRETCH = 0.7
"""To end level with its neighbor, a column may grow by this share of its gaps."""


class Numbering:
    def __init__(self, pages: list[Page], first_number: int, design: Design) -> None:
        self.design = design
        self.pages = dict(zip(count(first_number), pages, strict=False))
        self.labels: dict[Piece, str] = {}
        self.homes: dict[str, tuple[int, str]] = {}
        """The page number and label of each anchor."""
        self.ranks: list[int] = []
        """Of the headings that enclose the present one."""
        for number, page in self.pages.items():
            for piece in page.pieces():
                for node in piece.node.walk():
                    if node.kind == "anchor" and node.options["name"] not in self.homes:
                        label = self.labels.setdefault(piece, f"piece-{len(self.labels)}")
                        self.homes[node.options["name"]] = (number, label)

    def written(self) -> list[dict[str, Any]]:
        written = []
        running = {"chapter": "", "title": ""}
        for number, page in self.pages.items():
            headings = [piece.node for piece in page.pieces() if piece.node.kind == "heading"]
            first = next(page.pieces())
            opening = first.node.options.get("look") == "chapter"
            heads = dict(running)
            for heading in headings:
                if (look := heading.options["look"]) in running:
                    running |= {"title": "", look: heading.text().strip()}
                    heads = dict(running) if heading is first.node else heads
            spare = self.design.text_height - page.used
            bands = [self._band(band, number, spare if band is page.bands[-1] else 0) for band in page.bands]
            written.append(
                {"number": number, "size": page.text_size, "opening": opening, "bands": bands, **heads}
            )
        return written

    def _band(self, band: Band, number: int, spare: float) -> dict[str, Any]:
        """`spare` is the room below the band, which it takes if all its columns can stretch so far."""
        reaches = [height_of(c) + MOST_STRETCH * sum(piece.gap for piece in c[1:]) for c in band.columns]
        height = band.height + (spare if min(reaches) >= band.height + spare else 0)
        columns = []
        for column, reach in zip(band.columns, reaches, strict=True):
            slices = [self._slice(list(pieces), number) for _, pieces in groupby(column, lambda p: p.block)]
            if slices:
                slices[0]["gap"] = 0
            columns.append({"slices": slices, "flush": reach >= height})
        return {"gap": band.gap, "height": height, "columns": columns}

    def _slice(self, pieces: list[Piece], number: int) -> dict[str, Any]:
        """Joins the pieces of one block that share a column."""
        first = pieces[0]
        children = [child for piece in pieces for child in piece.node.children]
        return {
            "node": self._resolved(first.node.holding(*children, continued=not first.is_first), number),
            "gap": first.gap,
            "labels": [self.labels[piece] for piece in pieces if piece in self.labels],
        }

    def _resolved(self, node: Node, number: int) -> Node:
        options = dict(node.options)
        if node.kind == "heading":
            # PDF/UA lets no level be skipped.
            self.ranks = [rank for rank in self.ranks if rank < options["rank"]] + [options["rank"]]
            options["level"] = len(self.ranks)
        elif "target" in options:
            options |= self._destination(options["target"], number, options.get("cite", False))
        head, children = (
            [part if isinstance(part, str) else self._resolved(part, number) for part in parts]
            for parts in (node.head, node.children)
        )
        return Node(node.kind, *children, head=head, **options)

    def _destination(self, target: str, number: int, cite: bool) -> dict[str, Any]:
        if target in self.homes:
            page, label = self.homes[target]
            return {"label": label, "page": page, "cite": cite and page != number}
        # What is not in this PDF is on the site, if the book says where that is.
        return {"url": self.design.url and self.design.url + quote(target, safe="/#"), "cite": False}
