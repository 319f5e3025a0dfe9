"""Makes a collection's file from a sheet's columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from wainwright.authoring.destination import ImportTarget
from wainwright.authoring.spreadsheets.cells import Doubts, SheetCell
from wainwright.authoring.spreadsheets.columns import SheetColumn
from wainwright.authoring.spreadsheets.fields import Field
from wainwright.authoring.spreadsheets.writing import Value, YamlLines
from wainwright.book.schema import slugify

MAX_SLUG = 80
MINUS = re.compile(r"(?<!\w)[-−–](?=\d)|(?<=\w)[-−–](?!\w| ?[^\W\d])")
PARAGRAPH_BREAK = re.compile(r"\n(?! *[a-z(])|[.!?:]\n")
TOTAL = re.compile(r"(?i)(grand |sub)?totals?:?")


def slugs_of(columns: list[SheetColumn], to: ImportTarget, doubts: Doubts) -> dict[str, SheetCell]:
    """Each row's slug, with the cell of its name."""
    names = next((column.cells for column in columns if column.own_key == "name"), [])
    rows = defaultdict(list)
    for cell in (cell for column in columns for cell in column.cells):
        rows[cell.row].append(cell)
    for row in rows.keys() - {cell.row for cell in names}:
        doubts.add(rows[row][0], "is in a row with no name; give the row one, or clear it")
    slugs = slugs_for(names, to, doubts)
    for index, (slug, cell) in enumerate(list(slugs.items())):
        stands_apart = len(columns) > 1 and len(rows[cell.row]) == 1 and index and cell.row - 1 not in rows
        if stands_apart or TOTAL.fullmatch(cell.line):
            doubts.add(
                cell, f"is '{cell.line:.60}', which may be a note or a total; delete the row, or reword it"
            )
            del slugs[slug]
    return slugs


def slugs_for(names: list[SheetCell], to: ImportTarget, doubts: Doubts) -> dict[str, SheetCell]:
    """A slug for each name that can have one."""
    to.check_room(len(names))
    taken, base = to.taken_slugs(), to.base_entries()
    slugs: dict[str, SheetCell] = {}
    uses = Counter(_slug_of(cell.line) for cell in names)
    for cell in names:
        slug = _slug_of(cell.line)
        if uses[slug] > 1:  # Only their signs may tell "Sword +1" from "Sword -1".
            slug = _slug_of(MINUS.sub(" minus ", cell.line).replace("+", " plus "))
        if theirs := base.get(slug):
            slug = theirs.slug
        if not slug:
            doubts.add(cell, "is a name with no letter or digit; add one")
        elif slug in slugs:
            doubts.add(cell, f"gives the id '{slug}', as the name in {slugs[slug].address} does; rename one")
        elif theirs and not (to.may_override and theirs.collection is to.joined):
            mend = f"to change that entry, import to {theirs.collection.id} with --override"
            doubts.add(cell, f"gives the id '{slug}', which the base has already; rename it or, {mend}")
        elif slug in taken and not theirs:
            doubts.add(cell, f"gives the id '{slug}', which the system has already; rename or delete it")
        else:
            slugs[slug] = cell
    return slugs


def _slug_of(name: str) -> str:
    return slugify(name)[:MAX_SLUG].rstrip("-_")


def collection_lines(
    to: ImportTarget,
    slugs: dict[str, SheetCell],
    columns: list[SheetColumn],
    fields: dict[SheetCell, Field],
    doubts: Doubts,
    entry_keys: Mapping[int, Mapping[str, Value]],
    file_keys: Mapping[str, Value] | None = None,
) -> YamlLines:
    """`fields` go by their headings, and `entry_keys` by row.

    Cells in doubt are left out, so that the rest can be checked.
    """
    own = {
        column.own_key: {cell.row: cell for cell in column.cells if cell not in doubts} for column in columns
    }
    stats: dict[int, list[tuple[str, Value, SheetCell]]] = defaultdict(list)
    for field in fields.values():
        for cell, typed in field.values.items():
            if cell not in doubts:
                stats[cell.row].append((field.name, typed, cell))

    lines = YamlLines()
    for key, value in () if to.joined else {"name": to.name, **(file_keys or {})}.items():
        lines.add(0, key, value)
    if new_fields := {heading: field for heading, field in fields.items() if field.keys}:
        lines.add(0, "fields")
        for heading, field in new_fields.items():
            lines.add(1, field.name, field.keys, heading)
    lines.add(0, "entries")
    base = to.base_entries()
    for slug, cell in slugs.items():
        lines.add(1, slug, cell=cell)
        first = {"override": "true"} if slug in base else {"name": slug if cell in doubts else cell.line}
        for key, value in {**first, **entry_keys.get(cell.row, {})}.items():
            lines.add(2, key, value, cell)
        if summary := own.get("summary", {}).get(cell.row):
            lines.add(2, "summary", summary.line, summary)
        if stats[cell.row]:
            lines.add(2, "stats", cell=cell)
        for stat in stats[cell.row]:
            lines.add(3, *stat)
        if text := own.get("text", {}).get(cell.row):
            lines.add_text(2, "text", text)
    return lines


def doubt_lost_paragraphs(columns: list[SheetColumn], fields: dict[SheetCell, Field], doubts: Doubts) -> None:
    """Only a text keeps its lines. A sentence that is merely wrapped loses nothing."""
    for column in columns:
        field = fields.get(column.heading)
        for cell in column.cells if column.own_key not in ("name", "text") else ():
            if PARAGRAPH_BREAK.search(cell.text) and not (field and isinstance(field.values.get(cell), list)):
                doubts.add(
                    cell,
                    "has several lines, which would run together anywhere but in a column called Text; "
                    "move them to that column, or put them on one line",
                )
