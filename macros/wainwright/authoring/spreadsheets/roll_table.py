"""Makes a roll table's file from a sheet whose first heading is dice. The book's reader checks the rolls."""

from wainwright.authoring.destination import ImportTarget
from wainwright.authoring.spreadsheets.cells import Doubts
from wainwright.authoring.spreadsheets.collection import PARAGRAPH_BREAK
from wainwright.authoring.spreadsheets.columns import SheetColumn
from wainwright.authoring.spreadsheets.headings import dice_in
from wainwright.authoring.spreadsheets.writing import YamlLines
from wainwright.errors import UserError


def roll_table_lines(
    rolls: SheetColumn, columns: list[SheetColumn], to: ImportTarget, doubts: Doubts
) -> YamlLines:
    """One entry, named as the collection is."""
    results = [column for column in columns if column is not rolls]
    if not (results and rolls.cells):
        raise UserError(f"a roll table needs its rolls under {rolls.title}, and their results beside them")
    if to.slug in to.taken_slugs():
        raise UserError(f"the table would get the id '{to.id}', which is taken; choose another name")
    rows = {cell.row for cell in rolls.cells}
    filled = {cell.row for column in results for cell in column.cells}
    for column in results:
        if column.own_key == "draft":
            doubts.add(column.heading, "is Draft, but a roll table cannot hold rows back; delete the column")
        for cell in column.cells:
            if cell.row not in rows:
                doubts.add(cell, "is in a row with no roll; give the row one, or clear it")
            elif PARAGRAPH_BREAK.search(cell.text):
                doubts.add(cell, "has several lines, which would run together; put them on one line")

    lines = YamlLines()
    if not to.joined:
        lines.add(0, "name", to.name)
    lines.add(0, "entries")
    lines.add(1, to.slug)
    lines.add(2, "name", to.name)
    lines.add(2, "table", cell=rolls.heading)
    lines.add(3, "roll", dice_in(rolls.heading.line), rolls.heading)
    lines.add(3, "columns", [column.title for column in results], results[0].heading)
    lines.add(3, "rows", cell=rolls.heading)
    typed = [{cell.row: cell.line for cell in column.cells if cell not in doubts} for column in results]
    for roll in rolls.cells:
        if roll.row not in filled:
            doubts.add(roll, "is a roll with no result; write one beside it")
        cells = [column.get(roll.row, "") for column in typed]
        lines.add(4, roll.line, cells if cells[1:] else cells[0], roll)
    return lines
