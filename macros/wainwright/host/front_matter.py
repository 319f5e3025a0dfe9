"""Reads a page's file, and checks the settings at its top, which MkDocs takes on trust."""

import re
from collections.abc import MutableMapping
from difflib import get_close_matches
from json import detect_encoding
from pathlib import Path

from mkdocs.structure.files import File
from mkdocs.utils.meta import YAML_RE

from wainwright.book.problems import Place, Problems
from wainwright.book.text.comments import without_comments
from wainwright.host.config_file import note_key_lines

TOGGLE = (bool, "true or false, with no quotes")
TEXT = (str, "text; put it in quotes")
KEYS: dict[str, tuple[type, str]] = {
    **dict.fromkeys(["handbook", "handout", "draft", "render_macros"], TOGGLE),
    **dict.fromkeys(["title", "description"], TEXT),
    "hide": (list, "a list, such as [toc]"),
}
UNREAD = re.compile(r"---[ \t]*\n\w+:.*?\n---", re.DOTALL)


def read_page(file: File, problems: Problems) -> Place:
    path = Path(file.abs_src_path or file.src_uri)
    content, text = file.content_bytes, ""
    try:
        text = content.decode(detect_encoding(content)).replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        message = "the page's encoding is not UTF-8; save it again as UTF-8"
        problems.add(Place(path), message, line=content[: error.start].count(b"\n") + 1)
    if text.encode() != content:  # MkDocs itself reads UTF-8 alone.
        file.content_string = text
    return Place(path, text)


def check_front_matter(
    meta: MutableMapping[str, object], markdown: str, place: Place, problems: Problems
) -> None:
    """Removes a faulty setting from `meta`. Other keys are the page's own variables."""
    if UNREAD.match(markdown):
        problems.add(place, "the front matter is not valid YAML; put any value that has a colon in quotes")
    elif front_matter := YAML_RE.match(place.text):
        note_key_lines(place, f"\n{front_matter[1]}" if meta else "", problems)
    for key, value in list(meta.items()):
        if key in KEYS and not isinstance(value, KEYS[key][0]):
            problems.add(place, f"'{key}' must be {KEYS[key][1]}", near=f"{key}:")
            del meta[key]
        elif key in ("title", "description"):
            meta[key] = without_comments(str(value))
        elif key == "search" and isinstance(value, dict) and value.keys() != {"exclude"}:
            problems.add(
                place, "the site has its own search, which takes only 'exclude: true'", near="search:"
            )
        elif key not in KEYS and (close := get_close_matches(str(key).lower(), KEYS, n=1, cutoff=0.85)):
            problems.add(place, f"unknown setting '{key}'; did you mean '{close[0]}'?", near=f"{key}:")
