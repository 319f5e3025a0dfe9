"""Imports a sheet, as a collection or as a roll table."""

from pathlib import Path

from wainwright.authoring.destination import Import, ImportTarget
from wainwright.authoring.spreadsheets.cells import Doubts
from wainwright.authoring.spreadsheets.collection import collection_lines, doubt_lost_paragraphs, slugs_of
from wainwright.authoring.spreadsheets.columns import find_columns
from wainwright.authoring.spreadsheets.drafts import read_drafts
from wainwright.authoring.spreadsheets.reading import read_cells
from wainwright.authoring.spreadsheets.roll_table import roll_table_lines
from wainwright.errors import UserError


def import_sheet(path: Path, sheet: str, to: ImportTarget) -> Import:
    doubts = Doubts()
    try:
        columns = find_columns(read_cells(path, sheet, to.settings.language), to.known_fields, doubts)
        if not (columns or doubts):
            raise UserError("the sheet has no rows under its headings")
        drafts = read_drafts(columns, doubts)
        if rolls := next((column for column in columns if column.own_key == "roll"), None):
            lines = roll_table_lines(rolls, columns, to, doubts)
            report = f"Wrote a roll table of {len(rolls.cells):,} rows to {to.target}."
        else:
            slugs = slugs_of(columns, to, doubts)
            fields = to.finder(doubts).fields_of(columns)
            doubt_lost_paragraphs(columns, fields, doubts)
            keys = {row: {"draft": str(is_draft).lower()} for row, is_draft in drafts.items()}
            lines = collection_lines(to, slugs, columns, fields, doubts, keys)
            report = to.report(slugs, fields.values())
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    files = to.files_for(lines, doubts)
    if doubts:
        raise UserError(doubts.report(str(path)))
    return Import(files, to.replacing, report)
