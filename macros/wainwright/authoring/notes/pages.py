"""Makes a page of a note. One that the book can read as it is stays as it is, byte for byte."""

import json
import re

import yaml

from wainwright.authoring.notes.dialects import as_comment
from wainwright.authoring.notes.note import Note, read_mapping
from wainwright.book.problems import Place, Problems
from wainwright.host.front_matter import check_front_matter

ONLY_FOR_MATERIAL = ("template",)
KEY_AND_VALUE = re.compile(r"(?m)^([\w -]+: +)(\S.*?) *$")


def page_text(note: Note, body: str) -> tuple[str, list[str]]:
    """`body` is the note's, as the book can take it. This also gives each loss."""
    typed, losses = note.front_matter, []
    if _as_mkdocs_reads(typed) is None:
        typed = KEY_AND_VALUE.sub(_mended, typed)
    if (meta := _as_mkdocs_reads(typed)) is None:
        typed, meta, body = "", {}, as_comment(note.front_matter) + body
        losses.append("Front matter that is not valid YAML became a comment")
    for key, value in meta.items():
        check_front_matter({key: value}, "", Place(note.path), faults := Problems())
        if not (faults or key in ONLY_FOR_MATERIAL):
            continue
        if key in ("title", "description") and note.word(key):  # Such as the title 1984.
            typed = re.sub(rf"(?m)^({key}: +)(\S.*?) *$", _quoted, typed)
            continue
        typed = re.sub(rf"""(?m)^(["']?){re.escape(str(key))}(?=\1 *:)""", rf"\1original_{key}", typed)
        losses.append(f"The property '{key}' has another meaning in a book, and became 'original_{key}'")
    # Pages are code, and these were not written to be run.
    if re.search(r"\{[{%]", typed + body) and "render_macros" not in meta:
        typed += "render_macros: false\n"
    is_same = typed == note.front_matter and note.head.startswith("---") and typed.strip()
    return (
        note.head if is_same else f"---\n{typed}---\n" * bool(meta or "render_macros" in typed)
    ) + body, losses


def _as_mkdocs_reads(typed: str) -> dict[str, object] | None:
    try:
        return None if read_mapping(typed) is None else dict(yaml.safe_load(typed) or {})
    except (yaml.YAMLError, ValueError):
        return None


def _mended(line: re.Match[str]) -> str:
    """Such as a title with a colon in it."""
    return _quoted(line) if _as_mkdocs_reads(line[0]) is None else line[0]


def _quoted(line: re.Match[str]) -> str:
    return line[1] + json.dumps(line[2], ensure_ascii=False)
