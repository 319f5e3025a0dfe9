"""What becomes of the book's own pages once their notes are entries, so that nothing shows twice."""

import json
import re
from collections.abc import Iterator, Set
from itertools import count
from pathlib import Path

import yaml

from wainwright.authoring.notes.dialects import TEMPLATE_TAG
from wainwright.authoring.notes.entries import NoteEntry
from wainwright.authoring.notes.note import Note
from wainwright.errors import UserError

KEPT_IN = "imported"
NO_MACROS = re.compile(r"(?m)^render_macros: *false *\n")


def place_to_keep(root: Path, page: str) -> str:
    """Where the page goes as it was typed. No build reads that folder."""
    path = Path(KEPT_IN, page)
    names = (path.with_stem(f"{path.stem} ({nth})") if nth > 1 else path for nth in count(1))
    return next(name for name in names if not (root / name).exists()).as_posix()


def page_around(note: Note, entries: list[NoteEntry], collection: str, has_table: bool) -> str:
    """The page, with macros where its sections were. Each of several groups shows its own entries."""
    lines = note.body.split("\n")
    first_of = {entry.group and entry.group.words: entry for entry in reversed(entries)}
    for entry in reversed(entries):
        lines[entry.heading.start if entry.heading else 0 : entry.end] = ["\0"] * (entry in first_of.values())
    text = "\n".join(lines)
    if NO_MACROS.search(note.head) and TEMPLATE_TAG.search(text):
        raise UserError(
            "the rest of the page has {{ or {%, so it cannot call the macro that shows its entries"
        )
    for entry in sorted(first_of.values(), key=lambda entry: entry.row):
        arguments = f'"{collection}"'
        if entry.is_grouped:
            group = str(entry.properties["group"].value)
            arguments += f", where={json.dumps(f'group == {group!r}', ensure_ascii=False)}"
        macros = ["table"] * has_table + ["collection"]
        text = text.replace("\0", "\n".join(f"{{{{ {macro}({arguments}) }}}}\n" for macro in macros), 1)
    return NO_MACROS.sub("", note.head) + text


def config_without(text: str, pages: Set[str]) -> str:
    """`mkdocs.yml`, whose `nav` no longer lists those pages, or any section that they leave empty."""
    top = yaml.compose(text, yaml.BaseLoader)
    key, nav = next((pair for pair in (top.value if top else ()) if pair[0].value == "nav"), (None, None))
    if key is None or nav is None:
        return text
    cuts = [_lines_of(text, key, nav)] if _is_gone(nav, pages) else list(_cuts(text, nav, pages))
    for start, end in reversed(cuts):
        text = text[:start] + text[end:]
    return text


def _children(node: yaml.Node) -> list[yaml.Node]:
    return [value for _, value in node.value] if isinstance(node, yaml.MappingNode) else list(node.value)


def _is_gone(node: yaml.Node, pages: Set[str]) -> bool:
    if isinstance(node, yaml.ScalarNode):
        return node.value in pages
    return bool(node.value) and all(_is_gone(child, pages) for child in _children(node))


def _cuts(text: str, node: yaml.Node, pages: Set[str]) -> Iterator[tuple[int, int]]:
    if not isinstance(node, yaml.CollectionNode):
        return
    for item in node.value:
        first, last = item if isinstance(item, tuple) else (item, item)
        if not _is_gone(last, pages):
            yield from _cuts(text, last, pages)
        elif node.flow_style:
            end = last.end_mark.index
            yield first.start_mark.index, end + len(text[end:]) - len(text[end:].lstrip(", "))
        else:
            yield _lines_of(text, first, last)


def _lines_of(text: str, first: yaml.Node, last: yaml.Node) -> tuple[int, int]:
    while isinstance(last, yaml.CollectionNode) and not last.flow_style:
        last = _children(last)[-1]
    return text.rfind("\n", 0, first.start_mark.index) + 1, text.find("\n", last.end_mark.index) + 1 or len(
        text
    )
