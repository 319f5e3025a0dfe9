"""Gives each column of a table the width that its content needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from wainwright.book.problems import Problems
from wainwright.handbook.layout.table_shapes import has_short_rows, split_columns, stand_abreast
from wainwright.handbook.model import UNKNOWN_PAGE, PrintBlock, PrintNode
from wainwright.handbook.paper import TextArea
from wainwright.handbook.read.tables import as_items, span, turned, with_columns
from wainwright.handbook.typst.typesetter import Typesetter

READABLE_WIDTH = 10.5
"""In ems. Text that wraps wants this much; if its table cannot give it, the table spans the page."""
EVEN_WIDTH = 70.0
NARROW = 30.0
NESTED_INDENT = 24.0
GOOD_SCALE = 0.85
"""A table's type shrinks this far before the table turns or splits."""
SMALLEST_SCALE = 0.6
STRIP_SCALE = 0.9
"""A table's type shrinks this far to stand abreast."""
STRIP_GAP = 8.0
"""Between the strips of a table that stands abreast. `nodes.typ` draws it."""
LONG_TABLE = 30
"""In rows. If they are short, such a table may span the page, and stand four abreast."""
SAMPLED_CELLS = 5
CELL_PADDING = 1.0
"""In ems, on both sides together."""


@dataclass(frozen=True)
class Needs:
    """Widths for each column, from the least that will do to the most that is of use."""

    words: list[float]
    cells: list[float]
    headers: list[float]

    @property
    def unwrapped(self) -> float:
        """The table's width with no cell wrapped, and a little to spare."""
        return sum(map(max, self.words, self.cells, self.headers)) + 2

    def of(self, columns: list[int]) -> "Needs":
        return Needs(*([widths[x] for x in columns] for widths in (self.words, self.cells, self.headers)))

    def make_room(self, columns: range, inner: "Needs", padding: float) -> None:
        """Widens these columns to hold a table in a cell that spans them."""
        for own, theirs in ((self.words, inner.words), (self.cells, [*map(max, inner.cells, inner.headers)])):
            for x in columns:
                own[x] = max(own[x], (sum(theirs) + padding) / len(columns))


def fit_tables(blocks: list[PrintBlock], area: TextArea, typesetter: Typesetter, problems: Problems) -> None:
    """Sets each table's shape, `widths` and `scale`, and lets a block span the page if a table in it must."""
    tables = [(block, node) for block in blocks for node in block.node.walk() if node.kind == "table"]
    needs = dict(_measured([table for _, table in tables], area, typesetter))
    padding = CELL_PADDING * area.text_size
    for _, table in reversed(tables):  # The innermost come first.
        for columns, inner in _nested_tables(table):
            needs[table].make_room(columns, needs[inner], padding)
    in_cells: dict[PrintNode, float] = {}

    def room(block: PrintBlock, table: PrintNode) -> float:
        in_column = area.column_width(block.columns) - (0 if table is block.node else NESTED_INDENT)
        return in_cells.get(table, in_column)

    for block, table in tables:
        need = needs[table]
        is_cramped = sum(_clamped(READABLE_WIDTH * area.text_size, need.words, need.cells)) > room(
            block, table
        )
        is_long = table is block.node and len(table.children) >= LONG_TABLE
        if is_cramped or (
            is_long
            and _strips(table, need, area.width) > block.columns * _strips(table, need, room(block, table))
        ):
            block.columns = 1
    for block, table in tables:
        need, width = needs[table], room(block, table)
        if area.is_card and sum(need.words) > width:  # A card's type is as small as type may be.
            table.kind, table.children, table.head = "bullets", as_items(table), []
            continue
        for part, its_need in _within(width, table, need, area, typesetter):
            widths = _set_widths(part, its_need, width)
            for columns, inner in _nested_tables(part):
                in_cells[inner] = max(sum(widths[x] for x in columns) - padding, sum(needs[inner].words))
            if part.options["scale"] < SMALLEST_SCALE:
                message = "a table has columns too wide for the handbook's page; shorten their longest words"
                problems.add(block.place, message, near=next(_words(part), ""))


def _within(
    room: float, table: PrintNode, need: Needs, area: TextArea, typesetter: Typesetter
) -> list[tuple[PrintNode, Needs]]:
    """A table that is too wide is turned, if it then fits, or else becomes several. Gives what it now is."""
    if sum(need.words) * GOOD_SCALE <= room or len(need.words) < 3 or any(_nested_tables(table)):
        return [(table, need)]
    if other := turned(table):
        [(_, its_need)] = _measured([other], area, typesetter)
        if sum(its_need.words) * GOOD_SCALE <= room:
            table.head, table.children, table.options = other.head, other.children, other.options
            return [(table, its_need)]
    widths = _clamped(READABLE_WIDTH * area.text_size / 2, need.words, need.cells)
    parts = [(with_columns(table, x, is_sequel=x[1] > 1), need.of(x)) for x in split_columns(widths, room)]
    table.kind, table.head, table.children = "split-table", [], [part for part, _ in parts]
    return parts


def _set_widths(table: PrintNode, need: Needs, room: float) -> list[float]:
    least = sum(need.words)
    if (strips := _strips(table, need, room)) > 1:
        stand_abreast(table, strips)
        room, least = (room + STRIP_GAP) / strips - STRIP_GAP, need.unwrapped
    first, *rest = _shares(max(room, least), need)
    if table.options.get("is_turned") and rest and fmean(rest) >= max(need.words[1:]):
        rest = [fmean(rest)] * len(rest)
    table.options |= {"widths": [first, *rest], "scale": min(1, room / least)}
    return [first, *rest]


def _strips(table: PrintNode, need: Needs, room: float) -> int:
    """How many strips of it can stand abreast, with no cell wrapped."""
    if not has_short_rows(table):
        return 1
    rows, fitting = len(table.children), (room + STRIP_GAP) / (need.unwrapped * STRIP_SCALE + STRIP_GAP)
    return max(1, min(int(fitting), rows // 3, 4 if rows >= LONG_TABLE else 3))


def _measured(
    tables: list[PrintNode], area: TextArea, typesetter: Typesetter
) -> Iterator[tuple[PrintNode, Needs]]:
    samples = [list(_samples(_without_inner_tables(table))) for table in tables]
    measured = iter(typesetter.widths([sample for group in samples for sample in group], area))
    for table, group in zip(tables, samples, strict=True):
        widths = [next(measured) for _ in group]
        yield table, Needs(widths[::3], widths[1::3], widths[2::3])


def _nested_tables(table: PrintNode) -> Iterator[tuple[range, PrintNode]]:
    """Each table within it, with the columns of the cell that holds that table."""
    for row in PrintNode("group", *table.head, *table.children).parts():
        cells = row.parts() if row.kind == "row" else []
        for index, cell in enumerate(cells):
            for inner in (node for node in cell.walk() if node.kind == "table"):
                yield range(span(cells[:index]), span(cells[: index + 1])), inner


def _without_inner_tables(table: PrintNode) -> PrintNode:
    """A table cannot be drawn, and so cannot be measured as part of a cell, until it has its widths."""
    if not any(_nested_tables(table)):
        return table
    for node in (bare := table.copy()).walk():
        node.children = [part for part in node.children if isinstance(part, str) or part.kind != "table"]
    return bare


def _samples(table: PrintNode) -> Iterator[PrintNode]:
    """For each column: its longest words, then its longest cells, then its header."""
    header = [row for row in table.head if isinstance(row, PrintNode) and row.kind == "row"]
    # A row that wrapped would upset a table that stands abreast, so all of its cells are measured.
    sampled = None if has_short_rows(table) else SAMPLED_CELLS
    for x in range(span((header + table.parts())[0].parts())):
        heads, cells = (
            [cell for row in rows if (cell := _cell_at(row, x))] for rows in (header, table.parts())
        )
        longest = sorted(
            {word for cell in heads + cells for word in _words(cell)}, key=lambda w: (-len(w), w)
        )
        icons = [node for cell in heads + cells for node in cell.walk() if node.kind in ("icon", "picture")]
        widest = sorted(icons, key=lambda icon: -icon.options["width"])[:1]
        yield PrintNode(
            "column-sample", *(PrintNode("strong", word) for word in ["00", *longest[:3]]), *widest
        )
        yield PrintNode(
            "column-sample", *sorted(cells, key=lambda cell: -len(" ".join(_words(cell))))[:sampled]
        )
        yield PrintNode("column-sample", *(PrintNode("strong", cell.text()) for cell in heads))


def _words(node: PrintNode) -> Iterator[str]:
    for child in node.head + node.children:
        if isinstance(child, str):
            yield from (word[:24] for word in child.split(" "))
        else:
            yield from [f"(p. {UNKNOWN_PAGE})"] if child.options.get("cite") else []
            yield from _words(child)


def _cell_at(row: PrintNode, x: int) -> PrintNode | None:
    """The cell that lies in column `x` alone."""
    for cell in row.parts():
        if x == 0 and cell.options["colspan"] == 1:
            return cell
        x -= cell.options["colspan"]
    return None


def _shares(room: float, need: Needs) -> list[float]:
    """The columns widen until no cell wraps, then until no header does, and then all in proportion.

    They widen alike up to `EVEN_WIDTH`, or less in a cramped table. Past that, longer text widens faster.
    """
    widths, even = need.words, min(EVEN_WIDTH, 0.7 * room / len(need.words))
    for wanted in (need.cells, need.headers):
        paces = [(width / max(wanted)) ** 0.5 for width in wanted]
        for level in (*range(int(room), 0, -2), 0):
            offers = (max(level * pace, min(level, even)) for pace in paces)
            grown = [
                max(low, min(offer, high)) for low, offer, high in zip(widths, offers, wanted, strict=True)
            ]
            if sum(grown) <= room:
                break
        widths = grown
    # A narrow column, such as one of rolls, stays next to the words that it numbers.
    stays = [own <= NARROW < after and after > 1.4 * own for own, after in pairwise([*need.cells, 0])]
    stretches = [0 if is_kept else width for width, is_kept in zip(widths, stays, strict=True)]
    spare = max(0.0, room - sum(widths)) / sum(stretches)
    return [width + spare * stretch for width, stretch in zip(widths, stretches, strict=True)]


def _clamped(width: float, least: list[float], most: list[float]) -> list[float]:
    return [max(low, min(width, high)) for low, high in zip(least, most, strict=True)]
