"""Reads a sheet's Draft column, and doubts any other that looks meant to keep something private."""

import re

from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.columns import NO_VALUE, SheetColumn
from wainwright.book.schema import slugify
from wainwright.rules.toggles import TOGGLES, own_toggles

TICKS = dict.fromkeys(("y", "1", "x", "✓", "✔", "☑", "✅", "draft"), True)
ANSWERS = TOGGLES | TICKS | dict.fromkeys(("n", "0", "☐"), False)
PRIVATE = r"drafts?|secrets?|hidden|private|spoilers?|unpublished|confidential|wip|[gd]m-?only"
PRIVATE_HEADING = re.compile(
    rf"\b(?:{PRIVATE}|hide|[gd]ms?|game-?master|dungeon-?master|(?:referee|keeper)s?-(?:only|notes?)|internal"
    r"|publish(?:ed)?|public|visible|visibility|reveal(?:ed)?|exclude|(?:for|to)-players|player-facing)\b"
)
PRIVATE_CELL = re.compile(rf"{PRIVATE}|(?:do-not|dont)-publish|not-for-players")
IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]{2,20})[)\]]")


def read_drafts(columns: list[SheetColumn], doubts: Doubts) -> dict[int, bool]:
    """For each row that says, whether it is a draft."""
    drafts, answers = {}, own_toggles() | ANSWERS
    for column in columns:
        if column.own_key != "draft":
            _doubt_if_private(column, doubts)
            continue
        for cell in column.cells:
            if (answer := cell.line.lower().removesuffix("\ufe0f")) in answers:
                drafts[cell.row] = answers[answer]
            elif not NO_VALUE.fullmatch(answer):
                cause = f"is '{cell.line:.60}', but the Draft column says whether to hold an entry back"
                doubts.add(cell, f"{cause}; write yes or no or, {_way_to_publish(column)}")
    held_back = {row for row, is_draft in drafts.items() if is_draft}
    for column in columns:
        if not column.is_public and column.heading not in doubts and column.own_key != "draft":
            _doubt_first_marked([cell for cell in column.cells if cell.row not in held_back], column, doubts)
    return drafts


def _doubt_if_private(column: SheetColumn, doubts: Doubts) -> None:
    if not column.is_public and PRIVATE_HEADING.search(slugify(column.title.replace("_", " "))):
        doubts.add(
            column.heading,
            f"is the heading '{column.title:.60}', which sounds private, but its column and rows would be "
            "published; delete the column, hold rows back with yes in a column called Draft or, "
            + _way_to_publish(column),
        )


def _doubt_first_marked(cells: list[SheetCell], column: SheetColumn, doubts: Doubts) -> None:
    """Finds a status such as `GM only`, or a name such as `Lich (secret)`. One doubt settles the column."""
    for cell in cells:
        marks = IN_BRACKETS.findall(cell.line) + [cell.line[:40]] * (column.own_key != "name")
        if mark := next((mark for mark in marks if PRIVATE_CELL.fullmatch(slugify(mark))), None):
            doubts.add(
                cell,
                f"says '{mark}', but its row would be published; hold such rows back with yes in a column "
                f"called Draft or, {_way_to_publish(column)}",
            )
            return


def _way_to_publish(column: SheetColumn) -> str:
    return f"to publish this column as it is, add (public) to its heading in {column.heading.address}"
