"""Tells which of an author's own tables are roll tables, and reads the rows of any roll table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from wainwright.errors import UserError
from wainwright.html.dice import OPT_OUT
from wainwright.html.tree import HEADINGS, Node, ancestors, classes, elements, texts_holding
from wainwright.rules.dice import dice_of
from wainwright.rules.dice_in_text import ONE_DIE, find_dice
from wainwright.rules.notation import Pool, Sum, neutral_dice, reach, read_modified, with_own_letter
from wainwright.rules.roll_rows import REAL_DICE, Span, as_numbered, read_rolls
from wainwright.rules.work import work_limit

# Neither Markdown gives a table a class, so the mark is still there as text.
TYPED_OPT_OUT = re.compile(rf"\s*\{{:?\s*\.{OPT_OUT}\s*\}}")
NOT_TYPED = {OPT_OUT, "roll", "list", "tool", "computed"}
"""Classes of a table, or of what holds it."""

FOOTNOTE_MARKS = "*†‡"
FURTHEST_ROW = 4
"""No unnamed modifier takes a roll past this many times its highest total."""

Grid = list[list[Node]]


@dataclass
class TypedTable:
    dice: str
    """As the button names them."""
    roll: Sum
    modifier: str
    rows: list[tuple[Node, list[Span]]]
    """Each row's cell of rolls."""
    heads: list[Node]
    """The cells that name the dice."""
    weights: dict[int, int]
    is_sideways: bool = False


def take_opt_outs(root: Node) -> None:
    """Turns `{.no-roll}` in a table, or on the line after it, into the table's class."""
    for text in texts_holding(root, "{"):
        words, count = TYPED_OPT_OUT.subn("", text.text_content or "")
        line = count and next((node for node in ancestors(text) if node.tag in ("tr", "p")), None)
        if not line:
            continue
        table = next((node for node in (*ancestors(line), *_before(line)[:1]) if node.tag == "table"), None)
        if table:
            table.attrs["class"] = " ".join([*(classes(table) or ["prose-table"]), OPT_OUT])
            text.replace_with(words)
            if not line.text().strip() and line.parent and line.parent.tag != "thead":
                line.remove()


def read_typed_table(table: Node) -> TypedTable | None:
    if any(not NOT_TYPED.isdisjoint(classes(node)) for node in (table, *ancestors(table))):
        return None
    if table.css_first(f".{OPT_OUT}, [rowspan], table table") or not (grid := grid_of(table)):
        return None
    top = grid[0]
    try:
        with work_limit("this roll"):
            if named := _dice_in_heading(_text(top[0])):
                return _under_dice(named, grid) or _sideways(_under_dice(named, _turned(grid)))
            # A table's heading was blank if all that is left of it is ordinary cells.
            if top[0].tag == "td" or not _text(top[0]):
                rows = grid[not _text(top[0]) :]
                return _with_no_dice(rows, table) or _sideways(_with_no_dice(_turned(grid), table, True))
    except UserError:
        pass  # Dice past the limits stay plain words, here as in a sentence.
    return None


def grid_of(table: Node) -> Grid:
    """Its cells, without any blank row or what only a screen shows."""
    rows = ([cell for cell in elements(row) if "screen-only" not in classes(cell)] for row in table.css("tr"))
    return [row for row in rows if any(map(_text, row))]


def results_of(box: Node) -> Iterator[tuple[Node, list[tuple[str, Node]]]]:
    """Each cell of rolls in a finished roll table, with the heading and the cell of each of its results."""
    grid = grid_of(box)
    grid = _turned(grid) if "data-sideways" in box.attributes else grid
    has_heads = "data-rolls" not in grid[0][0].attributes
    heads = [_text(cell) for cell in grid[0][1:]] if has_heads else []
    for row in grid:
        for at, cell in enumerate(row):
            if "data-rolls" in cell.attributes:
                results = takewhile(lambda other: "data-rolls" not in other.attributes, row[at + 1 :])
                yield cell, [(heads[nth] if heads[nth:] else "", each) for nth, each in enumerate(results)]


def title_of(table: Node) -> str:
    """Its caption, or else the heading above it."""
    above = (node for holder in (table, *ancestors(table)) for node in _before(holder, HEADINGS.split(", ")))
    title = table.css_first("caption") or next(above, None)
    return _text(title).rstrip("¶#: ") if title else ""


def _under_dice(named: tuple[str, Sum, str], grid: Grid) -> TypedTable | None:
    (dice, roll, modifier), top = named, grid[0]
    for width in _widths(grid[1:], [_text(cell) in ("", _text(top[0])) for cell in top]):
        if table := _table(dice, roll, modifier, _roll_cells(grid[1:], width), top[::width]):
            is_folded = width < len(top)
            if not is_folded:
                return None if _holds_another_table(grid) else table
            if _each_roll_once(table, all_of_them=False) and not modifier:
                return table
    return None


def _holds_another_table(grid: Grid) -> bool:
    """Of two tables side by side, a roll on the first says nothing of the second."""
    columns = ([*filter(None, map(_text, column))] for column in _turned(grid)[1:-1])
    return any(texts[2:] and read_modified(texts[0]) and all(map(read_rolls, texts[1:])) for texts in columns)


def _with_no_dice(grid: Grid, table: Node, is_sideways: bool = False) -> TypedTable | None:
    """The rows must be those of a real die, or of the dice that the text just above names."""
    above = "".join(_text(node) for node in _before(table)[:1] if node.tag != "table")
    named = [(above[found.start : found.end], found.roll) for found in find_dice(above) if not found.is_alone]
    real = [(with_own_letter(f"d{sides}"), Pool("plain", 1, sides)) for sides in REAL_DICE if not is_sideways]
    for width in _widths(grid, [True] * len(grid[0])) if grid else ():
        cells = _roll_cells(grid, width)
        for dice, roll in (*real, *named):
            found = _table(dice, roll, "", cells, [])
            if (
                found
                and _each_roll_once(found, all_of_them=True)
                and all(
                    None not in span or (dice, roll) in named for _, spans in found.rows for span in spans
                )
            ):
                return found
    return None


def _widths(rows: Grid, may_be_rolls: list[bool]) -> list[int]:
    """To save room, a table may go on in further columns. These are the widths to try, narrowest first."""
    count = len(may_be_rolls)
    fitting = (width for width in range(2, count + 1) if not count % width and all(may_be_rolls[::width]))
    return [*fitting] if rows else []


def _roll_cells(rows: Grid, width: int) -> list[Node]:
    columns = range(0, len(rows[0]), width)
    return [row[at] for at in columns for row in rows if row[at:] and _text(row[at])]


def _table(dice: str, roll: Sum, modifier: str, cells: list[Node], heads: list[Node]) -> TypedTable | None:
    labels = [_text(cell).rstrip(FOOTNOTE_MARKS) for cell in cells]
    if len(cells) < 2 or not all(map(read_rolls, labels)):
        return None
    roll = as_numbered(roll, labels)
    rows = [(cell, read_rolls(label, roll)) for cell, label in zip(cells, labels, strict=True)]
    table = TypedTable(dice, roll, modifier, rows, heads, dice_of(roll).weights)
    return table if _are_totals(table) else None


def _are_totals(table: TypedTable) -> bool:
    """Rows may also read each die by itself: 2d6 as `11-66`, or as `2-1`, or as `1-3, 1`."""
    for _, spans in table.rows:
        closed = sorted((low, high) for low, high in spans if low is not None and high is not None)
        if any(low > high for low, high in closed) or any(a[1] >= b[0] for a, b in pairwise(closed)):
            return False
        if closed and not table.modifier and closed[-1][1] > FURTHEST_ROW * reach(table.roll):
            return False
    return any(span.holds(total) for _, spans in table.rows for span in spans for total in table.weights)


def _each_roll_once(table: TypedTable, all_of_them: bool) -> bool:
    """No total has two rows, and no row lies outside the dice."""
    spans = [span for _, spans in table.rows for span in spans]
    if not all(end is None or end in table.weights for span in spans for end in span):
        return False
    counts = {sum(span.holds(total) for span in spans) for total in table.weights}
    return counts <= ({1} if all_of_them else {0, 1})


def _dice_in_heading(heading: str) -> tuple[str, Sum, str] | None:
    """`d20`, `2d6 + Charisma`, `Roll (2d6)` or `d6 result`."""
    found = find_dice(heading)
    if whole := read_modified(heading):
        return heading, *whole
    if len(found) == 1 and not found[0].is_alone:
        return heading[found[0].start : found[0].end], found[0].roll, ""
    die = ONE_DIE.search(neutral_dice(heading))
    if not (found and die) or re.search(r"[-+×*\d]", heading[: die.start()]):
        return None
    rest = heading[die.start() :].rstrip(")")
    return (rest, *modified) if (modified := read_modified(rest)) else None


def _sideways(table: TypedTable | None) -> TypedTable | None:
    if table:
        table.is_sideways = True
    return table


def _turned(grid: Grid) -> Grid:
    return [[*column] for column in zip(*grid, strict=False)]


def _before(node: Node, tags: list[str] | None = None) -> list[Node]:
    """The nearest element before it, perhaps only of some tags. Empty if there is none."""
    while before := node.prev:
        if (node := before).is_element_node and (not tags or node.tag in tags):
            return [node]
    return []


def _text(node: Node) -> str:
    return " ".join(node.text().split())
