"""Sheets to import, as each kind of file, and what `wainwright import` makes of them."""

import csv
import io
import re

import odfdo
import openpyxl

from tests.support import invoke, load, write_book
from wainwright.book.entries.stats import write_stat


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows, change=lambda sheet: None):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save(file)
    return file.getvalue()


def as_ods(rows, change=lambda table: None):
    document, table, file = odfdo.Document("spreadsheet"), odfdo.Table("Gear"), io.BytesIO()
    table.set_values(rows)
    change(table)
    document.body.clear()
    document.body.append(table)
    document.save(file)
    return file.getvalue()


def run_import(book, content, name="gear.csv", collection="sky/gear", *options):
    if not (book / "mkdocs.yml").exists():
        write_book(book)
    (book / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return invoke(book, "import", name, collection, *options)


def imported(book, *arguments):
    result = run_import(book, *arguments)
    assert result.exit_code == 0, result.output
    loaded, problems = load(book)
    assert problems == []
    return loaded.collections["sky/gear"]


def refusal(book, *arguments):
    result = run_import(book, *arguments)
    assert result.exit_code == 1 and "Nothing was written" in result.output, result.output
    assert not list(book.glob("data/*/gear.yml"))
    return result.output


def doubts(book, *arguments):
    return dict(re.findall(r"(?m)^gear\.\w+:\d+: cell (\w+) (.*)", refusal(book, *arguments)))


def column(cells, heading="Stat"):
    return [["Name", heading], *([f"Item {index}", cell] for index, cell in enumerate(cells))]


def shown(collection):
    return [write_stat(stat) for entry in collection.entries for stat in entry.stats.values()]
