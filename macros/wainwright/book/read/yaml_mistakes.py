"""Finds values that are valid YAML, but that YAML reads otherwise than their author meant."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

import yaml

from wainwright.book.languages import number_format
from wainwright.book.problems import Keys, Place, Problems

QUOTE_IT = "put the whole value in quotes"
CUT_BY_HASH = f"# starts a comment and cuts this text; {QUOTE_IT}, or put two spaces before a real comment"
RUN_TOGETHER = (
    "these paragraphs or list items would run together; type | after the colon, and the text below it"
)
TEXT_KEYS = {
    "name", "short_name", "summary", "text", "kind", "aliases", "synonyms", "by", "note", "label", "unit",
    "say", "answer", "help", "fold", "row_label", "choices",
}  # fmt: skip
TEXT_SETTINGS = {"site_name", "site_description", "site_author", "copyright", "title"}
FIGURE = re.compile(r"(?i)[+-]?[\d.,/ d+-]*\d( ?[^\W\d]{1,3}\.?)?|true|false|yes|no")
LEADS_THOUSANDS = re.compile(r"(?<![\w.])[1-9]\d{0,2}$")
BLOCK_START = r"(?:[-*+] |\d+[.)] |\||!!! )"

Slip = tuple[int, str]
"""A line, and what is wrong on it."""


def slips_in(event: yaml.ScalarEvent, keys: Keys, lines: list[str], language: str) -> Iterator[Slip]:
    """The slips in one value of a data file."""
    if not (event.start_mark and event.end_mark):
        return
    first, end = event.start_mark.line, event.end_mark
    if end.line > first and event.style not in ("|", "'") and _is_markdown(keys):
        typed = [line.strip() for line in lines[first : end.line + bool(end.column)]]
        if _runs_together(event, typed):
            yield first + 1, RUN_TOGETHER
    if event.style:
        return
    after = _after(event, lines)
    has_hash = "#" in after or any("#" in line[:200] for line in lines[end.line + 1 : end.line + 2])
    if has_hash and (line := _line_cut_by_hash(event, lines, is_text(keys, event.value))):
        yield line, CUT_BY_HASH
    in_list = bool(keys) and isinstance(keys[-1], int)
    if in_list and re.match(r"\d,\d", event.value[-1:] + after) and number_format(language).has_decimal_comma:
        yield end.line + 1, "in [ ] a comma ends an item: put 1,5 in quotes, or put a space after the comma"
    elif in_list and re.match(r",\d{3}\b", after) and LEADS_THOUSANDS.search(event.value):
        yield end.line + 1, "in [ ] a comma ends an item: write 1,500 as 1500, or put a space after the comma"


def check_settings_for_cuts(place: Place, problems: Problems) -> None:
    """Report each value of `mkdocs.yml` that a # cuts short. MkDocs reports a file that is not YAML."""
    text = re.sub("[\x85\u2028\u2029]", " ", place.text.lstrip("\ufeff"))
    lines = text.splitlines()
    with suppress(yaml.YAMLError):
        for before, event in pairwise(yaml.parse(text, Loader=yaml.CSafeLoader)):
            if isinstance(event, yaml.ScalarEvent) and event.value and not event.style:
                is_words = getattr(before, "value", "") in TEXT_SETTINGS
                if line := _line_cut_by_hash(event, lines, is_words):
                    problems.add(place, CUT_BY_HASH, line=line)


def is_text(keys: Keys, value: str) -> bool:
    """Whether the value is words for a reader, and not a figure, an id or a formula."""
    *_, parent, key = ("", "", *(key for key in keys if isinstance(key, str)))
    if parent in ("stats", "house_stats"):
        return not FIGURE.fullmatch(value[:80])
    return key in TEXT_KEYS or _is_markdown(keys)


def _is_markdown(keys: Keys) -> bool:
    return keys[:1] == ("entries",) and len(keys) > 2 and (keys[-1] == "text" or keys[-2] == "readings")


def _after(event: yaml.ScalarEvent, lines: list[str]) -> str:
    end = event.end_mark
    return lines[end.line][end.column : end.column + 80] if end and end.line < len(lines) else ""


def _line_cut_by_hash(event: yaml.ScalarEvent, lines: list[str], is_words: bool) -> int | None:
    """A real comment follows two spaces or the end of a sentence, and has a space after its #."""
    after, number = _after(event, lines), event.end_mark.line + 1 if event.end_mark else 1
    if not is_words:
        return number if event.value and re.match(r" +#\d", after) else None
    if re.match(r"[ \t]+#(\S| \d| of\b)", after):
        return number
    if event.value and not event.value.endswith((".", "!", "?")):
        if re.match(r" #", after):
            return number
        if not after.strip() and event.start_mark and number < len(lines):
            start = lines[event.start_mark.line][:200]
            if re.match(rf" {{{len(start) - len(start.lstrip()) + 1},}}#(\d| of\b)", lines[number]):
                return number + 1
    return None


def _runs_together(event: yaml.ScalarEvent, typed: list[str]) -> bool:
    """With no |, YAML joins lines with a space, and turns a blank line into a mere line break."""
    if "" in typed and re.search(rf"[^\n]\n(?!{BLOCK_START}|\s|$)", event.value):
        return True
    typed[0] = typed[0].partition(":")[2].strip()
    return any(
        re.match(BLOCK_START, line)
        and (above.endswith((":", ".")) or re.match(BLOCK_START, above))
        and f"{above[-20:]} {line[:20]}" in event.value
        for above, line in pairwise(typed)
    )
