"""One Markdown file, with its front matter apart from its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from json import detect_encoding
from pathlib import Path
from typing import NamedTuple

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from wainwright.book.problems import short_path
from wainwright.book.read.yaml_reader import MAX_BYTES, MAX_DEPTH, Data
from wainwright.book.schema import slugify
from wainwright.book.text.comments import blanked, without_comments
from wainwright.errors import UserError

SUFFIXES = (".md", ".markdown")
FRONT_MATTER = re.compile(
    r"(?s)\s*---[ \t]*\n(?P<yaml>(?:[ \t]*(?:#[^\n]*)?\n)*(?:[^\n]*:.*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
NUMBERED = re.compile(r"\d+(?:\.\d+)*(?:[.)] |[-_]| [-–] )+(?=\D)|0\d+ ")
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLOCKS = MarkdownIt("js-default").disable(["code", "inline"])


class NoteHeading(NamedTuple):
    level: int
    words: str
    start: int
    """The index of its first line, as `end` is of the line after it."""
    end: int


@dataclass
class Note:
    path: Path
    head: str
    """The front matter as typed, with its lines of dashes."""
    body: str

    @cached_property
    def meta(self) -> dict[str, Data]:
        """Every value is as typed. Empty if the front matter cannot be read."""
        return read_mapping(self.front_matter) or {}

    @property
    def front_matter(self) -> str:
        return found["yaml"] if (found := FRONT_MATTER.match(self.head)) else ""

    @cached_property
    def headings(self) -> list[NoteHeading]:
        tokens = blocks_of(self.body)
        return [
            NoteHeading(int(token.tag[1]), " ".join(tokens[index + 1].content.split()), *token.map)
            for index, token in enumerate(tokens)
            if token.type == "heading_open" and token.level == 0 and token.map
        ]

    @cached_property
    def title_heading(self) -> NoteHeading | None:
        """The heading that opens it, if that names the whole note."""
        first = next(iter(self.headings), None)
        if not first or "".join(blanked(self.body).split("\n")[: first.start]).strip():
            return None
        names = map(slugify, (name_of(self.path.stem), self.word("title"), self.word("name"), *self.aliases))
        is_only_top = [heading.level for heading in self.headings].count(1) == 1 == first.level
        return first if is_only_top or slugify(first.words) in names else None

    @cached_property
    def title(self) -> str:
        from_file = name_of(self.path.stem)
        spelled = next((alias for alias in self.aliases if slugify(alias) == slugify(from_file)), from_file)
        heading = self.title_heading.words if self.title_heading else ""
        return self.word("title") or self.word("name") or heading or spelled

    @property
    def aliases(self) -> list[str]:
        return self.words("aliases") + self.words("alias")

    @property
    def is_index(self) -> bool:
        """Whether it stands for the folder that holds it."""
        folder = slugify(name_of(self.path.parent.name))
        return slugify(name_of(self.path.stem)) in ("index", "readme", folder)

    def word(self, key: str) -> str:
        value = self.meta.get(key)
        return without_comments(value).strip() if isinstance(value, str) else ""

    def words(self, key: str) -> list[str]:
        value = self.meta.get(key)
        items = value if isinstance(value, list) else self.word(key).split(",")
        return [word for item in items if isinstance(item, str) and (word := without_comments(item).strip())]

    def line_of(self, index: int) -> int:
        """The number, in the file, of the body's line with this index."""
        return self.head.count("\n") + index + 1


def read_note(path: Path) -> Note:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{short_path(path)} is past the limit of {MAX_BYTES:,} bytes; split it")
    content = path.read_bytes()
    try:
        text = re.sub("\r\n?", "\n", content.decode(detect_encoding(content)))
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise UserError(f"{short_path(path)}:{line}: its encoding is not UTF-8; save it as UTF-8") from None
    head = found[0] if (found := FRONT_MATTER.match(text)) else ""
    return Note(path, head, text[len(head) :])


def read_mapping(text: str) -> dict[str, Data] | None:
    """None unless it is YAML that holds keys, or nothing."""
    try:
        depth = 0
        for event in yaml.parse(text, LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            # A few aliases can stand for a value of any size.
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                return None
        data = yaml.load(text, LOADER) or {}
    except yaml.YAMLError:
        return None
    return data if isinstance(data, dict) else None


def blocks_of(text: str) -> list[Token]:
    """Its Markdown blocks, without any that are inside a comment."""
    return _BLOCKS.parse(blanked(text))


def fences_in(text: str) -> Iterator[tuple[str, int, int]]:
    """Each one's language, and the indexes of its first line and of the line after it."""
    for token in blocks_of(text) if "```" in text or "~~~" in text else ():
        if token.type == "fence" and token.map:
            yield token.info.strip().partition(" ")[0].lower(), token.map[0], token.map[1]


def name_of(stem: str) -> str:
    """What a file or folder is called, without the number that orders it."""
    name = stem[found.end() :] if (found := NUMBERED.match(stem)) else stem
    name = (name if " " in name else re.sub("[-_]+", " ", name)).strip() or stem
    return name[0].upper() + name[1:]
