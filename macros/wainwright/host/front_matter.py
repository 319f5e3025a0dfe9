"""Reads a page's file, and checks the settings at its top, which MkDocs takes on trust."""

import re
from collections.abc import Mapping, MutableMapping
from difflib import get_close_matches
from json import detect_encoding
from pathlib import Path

from mkdocs.structure.files import File
from mkdocs.utils.meta import YAML_RE

from wainwright.book.drafts import ASK
from wainwright.book.problems import Place, Problems
from wainwright.book.text.comments import blanked, without_comments
from wainwright.book.text.markdown_code import CODE
from wainwright.host.config_file import note_key_lines
from wainwright.rules.dice_words import any_of
from wainwright.rules.language import current_language
from wainwright.rules.toggles import own_toggles

TOGGLE = (bool, "true or false, with no quotes")
TEXT = (str, "text; put it in quotes")
KEYS: dict[str, tuple[type, str]] = {
    **dict.fromkeys(["handbook", "handout", "in_index", "draft", "publish", "render_macros"], TOGGLE),
    **dict.fromkeys(["title", "description"], TEXT),
    "hide": (list, "a list, such as [toc]"),
}
UNREAD = re.compile(r"\s*---[ \t]*\n\s*\w+:.*?\n---", re.DOTALL)
# How people, and other programs, say that a page is not for readers.
SECRET = r"draft|private|secret|hidden|unlisted|unpublished|(?:gm|dm)(?:[ _-]?only)?"
IS = r"""["']? [ \t]*(?:::?|=)[ \t]* ["']?"""
PRIVATE_TAG = r"""["']? \#? (?:private|draft|(?:gm|dm)[ _-]?only) ["']?"""
COUNT = r"(?-i:[A-Z]) [\w ]* : [ \t]* \d [ \t]* $"  # As in "GM: 1", below "Players: 4".
HIDING = rf"""(?imx) ^[ \t]*+ (?!{COUNT}) ["']? (?:
      (?:is[ _-]?)? (?:{SECRET})(?:s|d)? {IS} (?:true|YES|on|1)
    | (?:dg-|is[ _-]?)? (?:publish(?:ed)?|public|shared?|visible) {IS} (?:false|NO|off|0)
    | (?:visibility|access|audience|status) {IS} (?:{SECRET})
    | tags {IS} \[? (?:[^\n,]*,[ \t]*)* {PRIVATE_TAG} (?:,[^\n]*|\])?
    | tags: (?:[ \t]*\n[ \t]*-[^\n]*)*? [ \t]*\n[ \t]*-[ \t]* {PRIVATE_TAG}
    | (?:\#[\w/-]++[ \t]++)* (?=\#) {PRIVATE_TAG}
    ) ["']? [ \t]* (?:\#.*)? $"""


def hiding_in(text: str) -> re.Match[str] | None:
    """The first line that says, in English or with the yes or no of the book's language, to keep it back."""
    own = current_language().typed
    return re.search(HIDING.replace("YES", any_of("yes", own.yes)).replace("NO", any_of("no", own.no)), text)


def read_page(file: File, problems: Problems) -> Place:
    path = Path(file.abs_src_path or file.src_uri)
    content, text = file.content_bytes, ""
    try:
        text = content.decode(detect_encoding(content)).replace("\r\n", "\n")
        text += "\n" * text.endswith("---")  # MkDocs would take front matter that ends the file for text.
    except UnicodeDecodeError as error:
        message = "the page's encoding is not UTF-8; save it again as UTF-8"
        problems.add(Place(path), message, line=content[: error.start].count(b"\n") + 1)
    if text.encode() != content:  # MkDocs itself reads UTF-8 alone.
        file.content_string = text
    return Place(path, text)


def says_private(meta: Mapping[str, object]) -> bool:
    return meta.get("draft") is True or meta.get("publish") is False


def says_if_private(meta: Mapping[str, object]) -> bool:
    return "draft" in meta or "publish" in meta


def check_front_matter(
    meta: MutableMapping[str, object], markdown: str, place: Place, problems: Problems
) -> None:
    """Removes a faulty setting from `meta`. Other keys are the page's own variables."""
    faulty = _check_keys(meta, place, problems)
    if UNREAD.match(markdown) and YAML_RE.match(place.text):
        problems.add(place, "the front matter is not valid YAML; put any value that has a colon in quotes")
    elif not faulty:
        _check_hiding(meta, markdown, place, problems)
    if meta and (front_matter := YAML_RE.match(place.text)):
        note_key_lines(place, f"\n{front_matter[1]}", problems)


def _check_keys(meta: MutableMapping[str, object], place: Place, problems: Problems) -> bool:
    """Whether any is faulty."""
    faults = {}
    for key, value in list(meta.items()):
        if KEYS.get(key) is TOGGLE:
            value = meta[key] = own_toggles().get(str(value).lower(), value)
        if (
            key in KEYS and value is None and key != "draft"
        ):  # An editor leaves a setting's name with no value.
            del meta[key]
        elif key in KEYS and not isinstance(value, KEYS[key][0]):
            faults[key] = f"'{key}' must be {KEYS[key][1]}"
            del meta[key]
        elif key == "search" and isinstance(value, dict) and value.keys() != {"exclude"}:
            faults[key] = "the site has its own search, which takes only 'exclude: true'"
        elif key not in KEYS and (close := _setting_like(str(key).lower(), value)):
            faults[key] = f"unknown setting '{key}'; did you mean '{close[0]}'?"
        elif key == "aliases" and isinstance(value, list):
            meta[key] = [without_comments(str(alias)) for alias in value if alias is not None]
        else:
            meta[key] = _uncommented(value, set())
    for key, message in faults.items():
        problems.add(place, message, near=f"{key}:")
    return bool(faults)


def _uncommented(value: object, done: set[int]) -> object:
    """Lists and mappings change in place. `done` has their ids, since YAML's aliases can repeat them."""
    if isinstance(value, list | dict) and id(value) not in done:
        done.add(id(value))
        for key, part in [*(value.items() if isinstance(value, dict) else enumerate(value))]:
            value[key] = _uncommented(part, done)
    return without_comments(value) if isinstance(value, str) else value


def _setting_like(key: str, value: object) -> list[str]:
    """A page may well have a `publisher`, so a key that could hide it is judged by its value too."""
    value = own_toggles().get(str(value).lower(), value)
    hiding = ["draft"] if value is True else ["publish"] if value is False else []
    others = KEYS.keys() - {"publish"}
    return get_close_matches(key, hiding, n=1, cutoff=0.75) or get_close_matches(
        key, others, n=1, cutoff=0.85
    )


def _check_hiding(meta: Mapping[str, object], markdown: str, place: Place, problems: Problems) -> None:
    """Reports a line that looks meant to keep the page back, but does not."""
    if says_if_private(meta):
        return
    head = place.text[: len(place.text) - len(markdown)]
    if unknown := hiding_in(head):
        message = f"'{unknown[0].strip()}' does not keep a page back; {ASK}"
        problems.add(place, message, line=head.count("\n", 0, unknown.start()) + 1)
    if hiding_in(markdown):
        prose = re.sub(CODE, lambda code: "\n" * code[0].count("\n"), blanked(markdown))
        if stray := hiding_in(prose):
            message = (
                f"'{stray[0].strip()}' is outside the front matter, so the page would be published. Front "
                f"matter is valid YAML between two lines of ---, with nothing above it; there, {ASK}"
            )
            problems.add(place, message, line=(head + prose[: stray.start()]).count("\n") + 1)
