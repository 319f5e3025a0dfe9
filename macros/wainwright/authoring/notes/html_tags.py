"""Finds the HTML tags that are typed in Markdown, so that each can be replaced where it stands."""

import re
from html.parser import HTMLParser
from itertools import accumulate
from typing import NamedTuple

from wainwright.book.text.comments import blanked
from wainwright.book.text.markdown_code import CODE


class Tag(NamedTuple):
    name: str
    attributes: dict[str, str | None]
    start: int
    end: int
    is_closing: bool


def prose_of(text: str) -> str:
    """The text with spaces for its code and comments."""
    return re.sub(CODE, lambda code: re.sub(".", " ", code[0]), blanked(text))


def tags_in(text: str) -> list[Tag]:
    """Those outside code and comments."""
    if "<" not in text:
        return []
    finder = _Finder(prose := prose_of(text))
    finder.feed(prose)
    return [tag for tag in finder.tags if tag.name.isalnum()]


class _Finder(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self.line_starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
        self.tags: list[Tag] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._position()
        self.tags.append(Tag(tag, dict(attrs), start, start + len(self.get_starttag_text() or ""), False))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        start = self._position()
        self.tags.append(Tag(tag, {}, start, self.text.index(">", start) + 1, True))

    def _position(self) -> int:
        line, column = self.getpos()
        return self.line_starts[line - 1] + column
