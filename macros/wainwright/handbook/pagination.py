"""Deals measured pieces onto pages.

Typst could flow the text itself, but it cannot balance columns or break a table that spans them. And a
"(p. 12)" left out for a target on the same page can move that target, so its page numbers need not settle.
Here every reference is measured as if it printed, and the pages are fixed before any is left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from wainwright.handbook.model import TEXT_SIZE
from wainwright.handbook.pieces import NEVER, Piece

SPARSE = 0.65
"""A page that is filled less than this looks empty."""
SHORTER_PAGES = (1.0, 0.97, 0.94, 0.91, 0.88)
MUCH_SHORTER_PAGES = (0.85, 0.82, 0.79, 0.76, 0.73, 0.7, 0.67)


@dataclass
class Band:
    """Columns side by side. A page is a stack of bands."""

    columns: list[list[Piece]]
    gap: float
    height: float


@dataclass(eq=False)
class PrintedPage:
    bands: list[Band] = field(default_factory=list)
    text_size: float = TEXT_SIZE

    @property
    def used(self) -> float:
        return sum(band.gap + band.height for band in self.bands)

    def pieces(self) -> Iterator[Piece]:
        return (piece for band in self.bands for column in band.columns for piece in column)


def paginate(
    pieces: list[Piece], height: float, start: PrintedPage | None = None, is_last: bool = True
) -> list[PrintedPage]:
    """The first page begins with the bands of `start`. Pages are shortened to fill a sparse last one.

    If that takes much shortening and more pieces follow, the page is left for those to fill.
    """
    best = full = _fill_pages(pieces, height, height, start)
    shares = SHORTER_PAGES + MUCH_SHORTER_PAGES if is_last else SHORTER_PAGES
    for share in shares if len(full) > 1 else ():
        pages = full if share == 1 else _fill_pages(pieces, height * share, height, start)
        if len(pages) > len(full):
            break
        if pages[-1].used >= SPARSE * height:
            return pages
        best = max(best, pages, key=lambda each: each[-1].used)
    return best if is_last else full


def paginate_parts(parts: list[list[Piece] | PrintedPage], height: float) -> list[PrintedPage]:
    """Each part is a chapter's pieces or a handout's page."""
    pages: list[PrintedPage] = []
    for before, part, after in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        if isinstance(part, PrintedPage):
            pages.append(part)
        elif isinstance(before, list):
            pages[-1:] = _paginate_after(pages[-1], part, height, not isinstance(after, list))
        else:
            pages += paginate(part, height, is_last=not isinstance(after, list))
    return pages


def _paginate_after(
    last: PrintedPage, chapter: list[Piece], height: float, is_last: bool
) -> list[PrintedPage]:
    """With `last`, on which the chapter starts only to fill it or, if unnumbered, to save a page."""
    together = paginate(chapter, height, last, is_last)
    if last.used < SPARSE * height:
        return together
    apart = [last, *paginate(chapter, height, None, is_last)]
    return together if len(together) < len(apart) and not chapter[0].node.options.get("number") else apart


def height_of(column: list[Piece]) -> float:
    return sum(_added_height(piece, index == 0) for index, piece in enumerate(column))


def _fill_pages(
    pieces: list[Piece], target: float, height: float, start: PrintedPage | None
) -> list[PrintedPage]:
    pages = [PrintedPage([*start.bands] if start else [])]
    while pieces:
        page, count = pages[-1], pieces[0].block.columns
        run = list(takewhile(lambda piece: piece.block.columns == count, pieces))  # noqa: B023
        gap = run[0].gap if page.bands else 0.0
        room = (height if start and len(pages) == 1 else target) - page.used - gap
        following = pieces[len(run) : len(run) + 1]
        if following and following[0].break_cost == NEVER and page.bands:
            room -= height_of(following) + following[0].gap
        # A page with nothing on it yet, or only a heading, must take something.
        must = not page.bands or run[0].break_cost == NEVER
        columns = _fill_columns(run, count, room, must)
        placed = sum(map(len, columns))
        if placed == len(run):
            columns = _balanced(run, count, room) or columns
        tallest = max(map(height_of, columns))
        if tallest > height - page.used - gap and page.bands:
            placed = 0
        if placed:
            page.bands.append(Band(columns, gap, tallest))
        if placed < len(run):
            pages.append(PrintedPage())
        pieces = pieces[placed:]
    return pages


def _balanced(run: list[Piece], count: int, room: float) -> list[list[Piece]] | None:
    for height in range(int(height_of(run) / count), int(room), 4):
        columns = _fill_columns(run, count, height, must=False)
        if sum(map(len, columns)) == len(run):
            return columns
    return None


def _fill_columns(run: list[Piece], count: int, room: float, must: bool) -> list[list[Piece]]:
    columns = []
    for _ in range(count):
        end = best_break(run, room, must)
        columns.append(run[:end])
        run, must = run[end:], False
    return columns


def best_break(run: list[Piece], room: float, must: bool) -> int:
    """How many pieces to put in a column: the break that wastes least, counting its cost as waste."""
    best, least_waste, fitting = 0, NEVER, 0
    for index, piece in enumerate(run):
        room -= _added_height(piece, index == 0)
        if room < 0:
            return best or (max(fitting, 1) if must else 0)
        fitting = index + 1
        if fitting < len(run) and room + run[fitting].break_cost < least_waste:
            best, least_waste = fitting, room + run[fitting].break_cost
    return len(run)


def _added_height(piece: Piece, opens_column: bool) -> float:
    if opens_column:
        return piece.frame + piece.height
    return piece.height + (piece.gap + piece.frame if piece.is_first else 0)
