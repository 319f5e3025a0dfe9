"""Finds every message in the source. `make words` runs this, to update the template and the translations."""

import json
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from wainwright.words import CALL, PLACEHOLDER
from wainwright.words.catalogs import SHIPPED, TEMPLATE, TYPED_CONTEXT, read_catalog, written

PACKAGE = Path(__file__).parent.parent
Found = Iterator[tuple[str | tuple[str, ...], list[str]]]
Functions = dict[str, tuple[int, ...] | None]
FUNCTIONS: Functions = {"tr": None, "translatable": None, "trn": (1, 2)}
NOTE = "Translators:"
"""A comment that starts so, just above a message in Python or in a template, goes into the catalog."""
HEADER = """\
# Every word that a reader of a Wainwright book sees or hears.
# Put yours in the quotes after each msgstr, and keep each {placeholder} as it is. A blank one stays English.
# A "typed" entry lists what an author may type for its word, with commas between them."""


def extract() -> Catalog:
    catalog = Catalog(header_comment=HEADER, fuzzy=False)
    for id, notes in _found_in(PACKAGE / "book/languages.py", {"typed_word": None}):
        catalog.add(id, auto_comments=notes, context=TYPED_CONTEXT)
    for path in sorted(PACKAGE.rglob("*.*")):
        for id, notes in _messages_in(path):
            flags = ["python-brace-format"] if PLACEHOLDER.search("".join(id)) else []
            place = (path.relative_to(PACKAGE).as_posix(), 0)
            catalog.add(id, locations=[place], auto_comments=notes, flags=flags).flags.discard(
                "python-format"
            )
    return catalog


def _messages_in(path: Path) -> Found:
    if path.suffix == ".js":
        for call in CALL.finditer(path.read_text("utf-8")):
            yield (json.loads(call[2]), json.loads(call[3])) if call[1] == "trn" else json.loads(call[2]), []
    elif path.suffix in (".py", ".html") or path.match("templates/pages/*.md"):
        yield from _found_in(path, FUNCTIONS)


def _found_in(path: Path, functions: Functions) -> Found:
    method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
    found = extract_from_file(method, path, functions, [NOTE], {"silent": "false"}, strip_comment_tags=True)
    return ((id, notes) for _, id, notes, _ in found)


def update() -> None:
    TEMPLATE.write_bytes(written(template := extract()))
    for path in SHIPPED.glob("*.po"):
        catalog = read_catalog(path)
        if any(message.id and not message.context for message in catalog):  # Some have only typed words.
            catalog.update(template, no_fuzzy_matching=True)
            path.write_bytes(written(catalog))


if __name__ == "__main__":
    update()
