"""Breaks measured pieces into columns and pages.

Typst could flow the text itself, but it cannot balance columns or break a table that spans them. Nor would
its page numbers always settle, since leaving out a "(p. 12)" for a target on the same page can move that
target. Here every reference is measured as if it printed, and the pages are fixed before any is left out.

Each way to fill a page has a cost, for its blank space and its breaks. The pages that cost least in all win.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from wainwright.handbook.layout.measuring import NEVER, Piece

DEPTHS = (1.0, 0.95, 0.9, 0.84, 0.77, 0.7)
"""The shares of a page's height to which its columns may be filled."""
SPARSE = {1: 0.3, 2: 0.65}
"""A page that is filled less than this looks empty, by how many columns its book has."""
# These costs are on the scale of a piece's `break_cost`.
PAGE_COST = 300.0
SPARSE_COST = 900.0
RUN_ON_COST = 150.0
FORCED_BREAK_COST = 100_000.0


@dataclass
class Band:
    """Columns side by side. A page is a stack of bands."""

    columns: list[list[Piece]]
    gap: float
    height: float


@dataclass(eq=False)
class PrintedPage:
    bands: list[Band] = field(default_factory=list)
    text_size: float | None = None
    """If it is not the book's, as on a handout."""
    kept_clear: float = 0.0
    """The height at the foot of the text area that the columns may not stretch into."""

    @property
    def used(self) -> float:
        return sum(band.gap + band.height for band in self.bands)

    def pieces(self) -> Iterator[Piece]:
        return (piece for band in self.bands for column in band.columns for piece in column)


class Galley:
    """Pieces in one long strip, before it is broken into columns. `start` and `end` are indexes into it."""

    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.tops = [0.0, *accumulate(p.height + (p.gap + p.frame) * p.is_first for p in pieces)]
        self.break_costs = [*(piece.break_cost for piece in pieces), 0.0]
        # A piece that opens a column loses its gap, and has its frame even if it continues a block.
        self.origins = [top - p.height - p.frame for p, top in zip(pieces, self.tops[1:], strict=True)]

    def height(self, start: int, end: int) -> float:
        return self.tops[end] - self.origins[start] if end > start else 0.0

    def column_end(self, start: int, limit: int, room: float, is_tight: bool = False) -> int:
        """The break that wastes least, counting its cost as waste. If `is_tight`, the last one allowed."""
        if start == limit:
            return start
        foot = self.origins[start] + room
        last = bisect_right(self.tops, foot, start + 1, limit + 1) - 1
        if last == limit:
            return limit
        best, least_waste = start, NEVER
        for end in range(last, start, -1):
            blank = foot - self.tops[end]
            if blank >= least_waste or (is_tight and best > start):
                break
            if (waste := blank + self.break_costs[end]) < least_waste:
                best, least_waste = end, waste
        return best

    def forced_end(self, start: int, limit: int, room: float) -> int:
        """For a column that must take something, though no break is allowed or nothing fits."""
        return max(start + 1, bisect_right(self.tops, self.origins[start] + room, start, limit + 1) - 1)


def height_of(column: list[Piece]) -> float:
    return Galley(column).height(0, len(column))


Edges = tuple[int, ...]
"""Where each column of a band starts, and then where the last one ends."""


class _Layout(NamedTuple):
    """A page, or the top of one."""

    bands: tuple[Edges, ...]
    used: float
    cost: float


def paginate(pieces: list[Piece], height: float, columns: int = 2) -> list[PrintedPage]:
    """A heading that asks for a new page takes along any that stand directly above it.

    In a book of one column, whose pages are small and many, every chapter starts a page too.
    """
    starts = {0, len(pieces)}
    for index, piece in enumerate(pieces):
        is_asked = piece.node.options.get("starts_page")
        if piece.opens_chapter and (is_asked or columns == 1):
            starts.add(index)
        elif is_asked:
            while index and pieces[index - 1].node.kind == "heading":
                index -= 1
            starts.add(index)
    runs = (pieces[start:end] for start, end in pairwise(sorted(starts)))
    return [page for run in runs for page in best_pages(run, height, columns)]


def best_pages(pieces: list[Piece], height: float, columns: int) -> list[PrintedPage]:
    breaker = _Breaker(pieces, height, SPARSE[columns] * height)
    # For each piece that can start a page: the least cost of the pages before it, and the last of those.
    best: dict[int, tuple[float, tuple[Edges, ...]]] = {0: (0.0, ())}
    for start in filter(best.__contains__, range(len(pieces))):
        for bands, _, cost in breaker.pages_from(start):
            end, total = bands[-1][-1], best[start][0] + cost
            if end not in best or total < best[end][0]:
                best[end] = total, bands
    pages, end = [], len(pieces)
    while bands := best[end][1]:
        pages.append(breaker.printed(bands))
        end = bands[0][0]
    return pages[::-1]


class _Breaker(Galley):
    def __init__(self, pieces: list[Piece], page_height: float, sparse: float) -> None:
        super().__init__(pieces)
        self.page_height, self.sparse = page_height, sparse
        self.band_limits: list[int] = []
        """For each piece, where the number of columns next changes or a chapter opens."""
        for _, group in groupby(pieces, lambda piece: piece if piece.opens_chapter else piece.block.columns):
            count = len(list(group))
            self.band_limits += [len(self.band_limits) + count] * count
        self.balanced = cache(self._balanced)

    def printed(self, bands: tuple[Edges, ...]) -> PrintedPage:
        page = PrintedPage()
        for edges in bands:
            columns = [self.pieces[start:end] for start, end in pairwise(edges)]
            page.bands.append(Band(columns, columns[0][0].gap if page.bands else 0.0, self._tallest(edges)))
        return page

    def pages_from(self, start: int) -> Iterator[_Layout]:
        """The ways to fill a page that starts here. It may end within a band, or after any whole one."""
        top = _Layout((), 0.0, PAGE_COST)
        while start < len(self.pieces):
            piece, limit = self.pieces[start], self.band_limits[start]
            if top.bands:
                top = _Layout(top.bands, top.used + piece.gap, top.cost + self._run_on_cost(piece, top.used))
            room = self.page_height - top.used
            tight = self._filled(start, room, is_tight=True)
            shallower = (self._filled(start, room - (1 - depth) * self.page_height) for depth in DEPTHS)
            for edges in dict.fromkeys((tight, *shallower)):
                if start < edges[-1] < limit:
                    yield self._as_page(top, edges)
            if tight[-1] == start:
                end = self.forced_end(start, limit, room)
                if not top.bands or self.height(start, end) <= room:
                    yield self._as_page(top, (start, *[end] * piece.block.columns))
            if tight[-1] < limit:
                return
            whole = min(self.balanced(start), tight, key=self._tallest)
            yield self._as_page(top, whole)
            heights = self._heights(whole)
            cost = self._cost_of_breaks(whole[:-1]) + _blank_cost(max(heights), heights) / 2
            top, start = _Layout((*top.bands, whole), top.used + max(heights), top.cost + cost), limit

    def _as_page(self, top: _Layout, last: Edges) -> _Layout:
        heights, end = self._heights(last), last[-1]
        used = top.used + max(heights)
        ends_chapter = end == len(self.pieces) or self.pieces[end].opens_chapter
        depth = max(heights) if ends_chapter else self.page_height - top.used
        cost = top.cost + self._cost_of_breaks(last) + _blank_cost(depth, heights)
        cost += 2 * self._cost_of_breaks(last[-2:])  # A break is worse between pages than between columns.
        if (shortfall := self.sparse - used) > 0:
            cost += SPARSE_COST + 3 * shortfall
        return _Layout((*top.bands, last), used, cost)

    def _run_on_cost(self, piece: Piece, used: float) -> float:
        """The cost of starting a chapter in mid-page. A numbered one does so only to fill a sparse page."""
        if not piece.opens_chapter:
            return 0.0
        cost = RUN_ON_COST + 5 * max(0, 150 - used)  # A few lines alone above a title look lost.
        if piece.node.options["number"]:
            cost += SPARSE_COST if used < self.sparse else FORCED_BREAK_COST
        return cost

    def _filled(self, start: int, room: float, is_tight: bool = False) -> Edges:
        edges, limit = [start], self.band_limits[start]
        for _ in range(self.pieces[start].block.columns):
            edges.append(self.column_end(edges[-1], limit, room, is_tight))
        return tuple(edges)

    def _balanced(self, start: int) -> Edges:
        """The rest of the band, in columns as short as will hold it."""
        limit = self.band_limits[start]
        room = self.height(start, limit) / self.pieces[start].block.columns
        while (edges := self._filled(start, room))[-1] < limit:
            room += 4
        return edges

    def _heights(self, edges: Edges) -> list[float]:
        return [self.height(start, end) for start, end in pairwise(edges)]

    def _tallest(self, edges: Edges) -> float:
        return max(self._heights(edges))

    def _cost_of_breaks(self, edges: Edges) -> float:
        return sum(min(self.break_costs[end], FORCED_BREAK_COST) for end in set(edges[1:]))


def _blank_cost(depth: float, heights: list[float]) -> float:
    """It grows by the square, so that a little blank space on several pages is better than much on one."""
    return sum((depth - height) ** 2 for height in heights) / len(heights) / 50
