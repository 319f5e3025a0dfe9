"""Reads a YAML file into text, lists and mappings, and keeps the line of every key.

Values stay as typed, so `No`, `010` and `1:30` mean nothing until the schema says what they are.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

import yaml

from wainwright.book.entries.figures import neutral_setting
from wainwright.book.problems import Keys, Place, Problems
from wainwright.book.read.yaml_mistakes import QUOTE_IT, is_text, slips_in
from wainwright.book.text.comments import (
    IN_DATA,
    OPENING,
    blanked,
    unclosed_comment,
    without_comments,
)
from wainwright.errors import UserError
from wainwright.rules.toggles import read_toggle

MAX_BYTES = 2_000_000
MAX_DEPTH = 30
MAX_VALUES = 200_000
MAX_EXPANDED_CHARACTERS = 2 * MAX_BYTES

Data: TypeAlias = "str | list[Data] | dict[str, Data] | None"
TOO_DEEP = f"nesting is past the limit of {MAX_DEPTH} levels"
# YAML would end a line at these, though no editor does. Two noncharacters stand in for them meanwhile.
PASTED_BREAKS = str.maketrans({"\x85": "\ufdd0", "\u2028": "\ufdd0", "\u2029": "\ufdd1"})
LINE_BREAKS = str.maketrans({"\ufdd0": "\n", "\ufdd1": "\n\n"})
ONLY_A_COMMENT = "<!---->"
"""Stands for a value that is nothing else, which counts as never typed."""
DRAFT_LINE = re.compile(r"(?im)(?:^|\s)draft: *(\w+) *$")


class _RefusedError(Exception):
    """Holds the line and the reason why the rest of a file cannot be read."""


def read_yaml(
    path: Path, problems: Problems, language: str = "en", may_be_empty: bool = False
) -> tuple[Data, Place]:
    """The file's content, which is None if it cannot be read, and the place to report mistakes at."""
    place = Place(path)
    try:
        place = Place(path, _read_text(path), language=language)
        builder = _Builder(place, problems)
        data = builder.document()
        if data is None and not may_be_empty:
            raise _RefusedError(1, "the file is empty; fill it in or delete it")
        return data, replace(place, text=builder.text_without_comments())
    except _RefusedError as error:
        problems.add(place, error.args[1], line=error.args[0])
    except yaml.MarkedYAMLError as error:
        line, message = explain_syntax_error(error, place.text.split("\n"))
        problems.add(place, message, line=line)
    except OSError as error:
        problems.add(place, f"the file cannot be read: {error.strerror}")
    return None, place


def _read_text(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise _RefusedError(1, f"the file is past the size limit of {MAX_BYTES // 10**6} MB; split it")
    content = path.read_bytes()
    try:
        text: str = yaml.reader.Reader(content).buffer
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        if error.encoding == "unicode" and error.character:
            raise _RefusedError(line, f"delete the invisible character U+{error.character:04X}") from None
        raise _RefusedError(line, "the file's encoding is not UTF-8; save it again as UTF-8") from None
    text = re.sub(r"\r\n?", "\n", text.strip("\ufeff\0"))
    if not re.search("[\x85\u2028\u2029]", text):
        return text
    return "\n".join(line.rstrip("\ufdd0\ufdd1") for line in text.translate(PASTED_BREAKS).split("\n"))


def explain_syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """Name the usual cause of a syntax error, since the parser's words mean little to an author."""
    unclosed = "quoted scalar" in str(error.context) or "simple key" in str(error.context)
    mark = error.context_mark if unclosed else error.problem_mark
    number = min(mark.line + 1 if mark else 1, len(lines))
    line = lines[number - 1]
    if "nesting depth" in str(error.problem):
        return number, TOO_DEEP
    if re.match(r" *\t", line):
        cause = "this line is indented with a tab; use spaces"
    elif line.startswith("```"):
        cause = "delete this code fence, and the one that closes it"
    elif spaced := [n for n in (number - 1, number) if n and re.match(r"[^:]*:\xa0", lines[n - 1])]:
        number, cause = spaced[0], "the space after the colon is a no-break space; type an ordinary one"
    elif "quoted scalar" in str(error.context):
        cause = "a quote is not closed, or holds a backslash; close it, or use single quotes"
    elif "simple key" in str(error.context):
        cause = "a key needs a colon and a space after it, and text must be indented under its key"
    elif re.match(r"""[^:]*:\s+[^"'{\[].*:(\s|$)""", line):
        cause = f"a colon inside a value needs quotes; {QUOTE_IT}"
    elif start := re.match(r"[^:]*:\s+(\[\[|\{\{|\{#|%%|[*&@`%!]|[|>-] )", line):
        cause = f"a value cannot start with {start[1].strip()}; {QUOTE_IT}"
    elif "flow" in str(error.context) and error.context_mark:
        number = error.context_mark.line + 1
        cause = "a [ or { is not closed, or a value inside it needs quotes"
    else:
        cause = f"check the indentation and quotes here and on the line above ({error.problem})"
    return number, f"not valid YAML: {cause}"


class _Builder:
    """Builds from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, place: Place, problems: Problems) -> None:
        self.place = place
        self.problems = problems
        self.lines = place.text.split("\n")
        self.line_starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))
        self.commented: list[tuple[int, int]] = []
        """Where each value that holds a comment starts and ends in the text."""
        self.events: Iterator[yaml.Event] = yaml.parse(place.text, Loader=yaml.CSafeLoader)
        self.anchors: dict[str, Data] = {}
        self.values = 0
        self.characters = 0

    def document(self) -> Data:
        data: Data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                more = self.value(event, ())
                if data and more:
                    raise _RefusedError(_line(event), "a second document starts here; delete the --- above")
                data = data or more
        return data

    def value(self, event: yaml.Event, keys: Keys) -> Data:
        line = _line(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _RefusedError(
                    line, f"no anchor &{event.anchor} ends above; if this is text, {QUOTE_IT}"
                )
            return self.copy(self.anchors[event.anchor], len(keys), line)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise _RefusedError(line, f"a value cannot start with ! (a YAML tag); {QUOTE_IT}")
        self.count(getattr(event, "value", ""), len(keys), line)
        data: Data
        if isinstance(event, yaml.ScalarEvent):
            data = self.scalar(event, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = self.sequence(keys)
        else:
            data = self.mapping(keys, in_braces=bool(getattr(event, "flow_style", False)))
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = data
        return data

    def scalar(self, event: yaml.ScalarEvent, keys: Keys) -> str | None:
        for line, message in slips_in(event, keys, self.lines, self.place.language):
            self.problems.add(self.place, message, line=line)
        text: str = event.value
        if (
            event.anchor
            and not event.style
            and is_text(keys, text)
            and f"*{event.anchor}" not in self.place.text
        ):
            self.problems.add(self.place, f"a value cannot start with &; {QUOTE_IT}", line=_line(event))
        if _is_number_setting(keys):
            try:
                text = neutral_setting(text, self.place.language)
            except UserError as error:
                self.problems.add(self.place, f"'{keys[-1]}' {error}", line=_line(event))
        if not event.style and text in ("", "~", "null"):
            return None
        if "\ufdd0" in text or "\ufdd1" in text:
            text = text.translate(LINE_BREAKS)
        text = self.uncommented(event, text) if OPENING.search(text) else text
        stray = next((line for line in DRAFT_LINE.finditer(text) if read_toggle(line[1])), None)
        if stray and "```" not in text:
            message = "this 'draft' is part of the text above, which would be published; take away its indent"
            self.problems.add(self.place.at(*keys), message, near=stray[0].strip())
        return text

    def uncommented(self, event: yaml.ScalarEvent, text: str) -> str:
        marks = (event.start_mark, event.end_mark)
        start, end = (self.line_starts[mark.line] + mark.column if mark else 0 for mark in marks)
        self.commented.append((start, end))
        if unclosed := unclosed_comment(text, IN_DATA):
            lines_above, _ = unclosed_comment(self.place.text[start:end], IN_DATA) or (0, "")
            self.problems.add(self.place, unclosed[1], line=_line(event) + lines_above)
        text = without_comments(text, IN_DATA)
        return text if text.strip() else ONLY_A_COMMENT

    def text_without_comments(self) -> str:
        """So that no later mistake is traced to words inside a comment."""
        text, parts, done = self.place.text, [], 0
        for start, end in self.commented:
            parts += [text[done:start], blanked(text[start:end], IN_DATA)]
            done = end
        return "".join([*parts, text[done:]])

    def sequence(self, keys: Keys) -> list[Data]:
        items: list[Data] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.place.key_lines[(*keys, len(items))] = _line(event)
            if (item := self.value(event, (*keys, len(items)))) != ONLY_A_COMMENT:
                items.append(item)
        return items

    def mapping(self, keys: Keys, in_braces: bool) -> dict[str, Data]:
        own: dict[str, Data] = {}
        merged: dict[str, Data] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = _line(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise _RefusedError(line, f"a key must be plain text; if this is a value, {QUOTE_IT}")
            key = unicodedata.normalize("NFC", event.value)
            if key.startswith("\xa0"):
                raise _RefusedError(line, "this line is indented with a no-break space; use ordinary spaces")
            self.count(key, len(keys), line)
            first = self.place.key_lines.setdefault((*keys, key), line)
            value = self.value(next(self.events), (*keys, key))
            if key == "<<":
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise _RefusedError(line, "<< can only merge an alias of keys and values")
                    merged = source | merged
            elif key in own:
                self.problems.add(self.place, f"repeated key '{key}'; it is also on line {first}", line=line)
            elif value is None and in_braces:
                message = f"'{key}' has no value: inside {{ }} a comma ends a value, so {QUOTE_IT}"
                self.problems.add(self.place, message, line=line)
            elif value != ONLY_A_COMMENT:
                own[key] = value
        if read_toggle(merged.get("draft")) and "draft" not in own:
            message = (
                "<< copies 'draft: true' from its template; write 'draft: true' or 'draft: false' here too"
            )
            self.problems.add(self.place.at(*keys, "<<"), message)
        return merged | own

    def copy(self, data: Data, depth: int, line: int) -> Data:
        self.count(data if isinstance(data, str) else "", depth, line)
        if isinstance(data, dict):
            self.characters += sum(map(len, data))
            return {key: self.copy(value, depth + 1, line) for key, value in data.items()}
        return [self.copy(item, depth + 1, line) for item in data] if isinstance(data, list) else data

    def count(self, text: str, depth: int, line: int) -> None:
        self.values += 1
        self.characters += len(text)
        if depth > MAX_DEPTH:
            raise _RefusedError(line, TOO_DEEP)
        if self.values > MAX_VALUES or self.characters > MAX_EXPANDED_CHARACTERS:
            limit = f"{MAX_VALUES:,} values or {MAX_EXPANDED_CHARACTERS:,} characters"
            raise _RefusedError(line, f"with aliases expanded, the file is past the limit of {limit}")


def _is_number_setting(keys: Keys) -> bool:
    """An input's step or a unit's worth. Its schema cannot tell which layer, so which language, it is in."""
    if len(keys) < 4 or keys[0] == "entries":
        return False
    return keys[-2] == "units" if keys[0] == "fields" else keys[-1] == "step"


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
