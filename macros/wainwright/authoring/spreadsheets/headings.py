"""Finds the row of a sheet's headings, and the rows that are no entries."""

import re
from itertools import groupby, islice

from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.book.schema import slugify
from wainwright.errors import UserError
from wainwright.rules.notation import pools, read_modified

MARK_IN_HEADING = re.compile(r"(?i) ?[(（](number|text|toggle|dice|range|list|public)[)）]")
AROUND_DICE = re.compile(r"(?i)^roll:? ?\(?|\)$| roll$")
Row = list[SheetCell]


def is_name_heading(text: str) -> bool:
    return len(text) < 40 and slugify(MARK_IN_HEADING.sub("", text)) == "name"


def dice_in(heading: str) -> str:
    """The dice that a heading such as `d20` or `Roll (2d6)` names, if it does."""
    typed = AROUND_DICE.sub("", MARK_IN_HEADING.sub("", heading)) if len(heading) < 40 else ""
    return typed if (read := read_modified(typed)) and any(pools(read[0])) else ""


def find_table(cells: list[SheetCell], doubts: Doubts) -> tuple[Row, list[Row]]:
    """The headings, and the rows of entries below them. A title above the headings is left out."""
    rows = [list(row) for _, row in groupby(sorted(cells), key=lambda cell: cell.row)]
    found = ((index, cell) for index, row in enumerate(rows) for cell in row if is_name_heading(cell.line))
    # Dice are a heading only above any Name, since an entry's row may well start with its damage.
    dice = ((index, row[0]) for index, row in enumerate(rows) if row[1:] and dice_in(row[0].line))
    start, name = min([*islice(found, 1), *islice(dice, 1)], default=(0, None))
    if name is None:
        raise UserError(
            "no column is called 'name'; put that heading above the names of the entries or, for a roll "
            "table, put its dice, such as d20, above the first column"
        )
    headings = rows[start]
    if wide := next((row for row in rows[:start] if len(row) >= min(2, len(headings))), None):
        doubts.add(
            wide[0],
            f"is above the heading {name.line} in {name.address}, so its row would be left out; "
            f"delete the rows above row {name.row} or, if the table starts here, put Name above its names",
        )
    return headings, _without_more_headings(rows[start + 1 :], headings, name.column, doubts)


def _without_more_headings(rows: list[Row], headings: Row, name_column: int, doubts: Doubts) -> list[Row]:
    """A long table may repeat its headings. Any others may start a table with other columns."""
    titles = _titles(headings)
    kept: list[Row] = []
    for row in rows:
        own = _titles(row)
        repeats = len(own.items() & titles.items())
        if own == titles and len(row) > 1:
            if kept and len(kept[-1]) == 1 and kept[-1][0].row == row[0].row - 1:
                doubts.add(kept.pop()[0], "may be a title for the headings below it; delete one of the rows")
        elif is_name_heading(own.get(name_column, "")) or repeats > max(1, len(row) / 2):
            doubts.add(
                row[0],
                f"is in a row that looks like the headings in row {headings[0].row}; "
                "delete the row, or move a second table to a sheet of its own",
            )
        else:
            kept.append(row)
    return kept


def _titles(row: Row) -> dict[int, str]:
    return {cell.column: MARK_IN_HEADING.sub("", cell.line).casefold() for cell in row}
