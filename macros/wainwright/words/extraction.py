"""Finds every message in the source. `make words` runs this, to update the template and the translations."""

import io
import json
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from wainwright.words import CALL, PLACEHOLDER
from wainwright.words.catalogs import SHIPPED, TEMPLATE

PACKAGE = Path(__file__).parent.parent
FUNCTIONS = {"tr": None, "translatable": None, "trn": (1, 2)}
NOTE = "Translators:"
"""A comment that starts so, just above a message in Python or in a template, goes into the catalog."""
HEADER = """\
# Every word that a reader of a Wainwright book sees or hears.
# To add a language, translate a copy of this file, and save it in your book as languages/CODE.po.
# Keep each {placeholder} as it is."""


def extract() -> Catalog:
    catalog = Catalog(project="Wainwright", header_comment=HEADER, fuzzy=False)
    for path in sorted(PACKAGE.rglob("*.*")):
        for id, notes in _messages_in(path):
            flags = ["python-brace-format"] if PLACEHOLDER.search("".join(id)) else []
            place = (path.relative_to(PACKAGE).as_posix(), 0)
            catalog.add(id, locations=[place], auto_comments=notes, flags=flags).flags.discard(
                "python-format"
            )
    return catalog


def _messages_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    if path.suffix in (".js", ".typ"):
        for call in CALL.finditer(path.read_text("utf-8")):
            yield (json.loads(call[2]), json.loads(call[3])) if call[1] == "trn" else json.loads(call[2]), []
    elif path.suffix in (".py", ".html") or path.match("templates/pages/*.md"):
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        found = extract_from_file(
            method, path, FUNCTIONS, [NOTE], {"silent": "false"}, strip_comment_tags=True
        )
        yield from ((id, notes) for _, id, notes, _ in found)


def _write(path: Path, catalog: Catalog) -> None:
    """Without the dates and names that nobody has filled in, so that only a change of words changes it."""
    write_po(
        file := io.BytesIO(), catalog, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False
    )
    unfilled = (
        "Report-Msgid",
        "POT-Creation",
        "PO-Revision",
        "Last-Translator",
        "Language-Team",
        "Generated-By",
    )
    lines = file.getvalue().decode().replace("Wainwright VERSION", "Wainwright").splitlines(keepends=True)
    path.write_text("".join(line for line in lines if not line[1:].startswith(unfilled)), "utf-8")


def update() -> None:
    _write(TEMPLATE, template := extract())
    for path in SHIPPED.glob("*.po"):
        catalog = read_po(io.BytesIO(path.read_bytes()))
        catalog.update(template, no_fuzzy_matching=True)
        _write(path, catalog)


if __name__ == "__main__":
    update()
