"""Removes `<!-- comments -->` from an author's text, so that they reach no reader."""

import re
from collections.abc import Iterator
from functools import cache

from wainwright.book.text.markdown_code import CODE, parsed_fences

# A word processor turns the two hyphens into a dash.
OPENING = re.compile("<!(?:--|[–—])")
CLOSING = re.compile("(?:--|[–—])!?>")
CODE_OR_OPENING = re.compile(f"{CODE}|(?P<opening>{OPENING.pattern})")


def comments_in(text: str) -> Iterator[tuple[int, int | None]]:
    """Where each comment starts and ends. One that is not closed has no end."""
    if not OPENING.search(text):
        return
    done, fences = 0, cache(lambda: parsed_fences(text))
    while match := CODE_OR_OPENING.search(text, done):
        done = match.end()
        # A comment is private, so the pattern's word alone is not enough to publish it.
        if match["fence"] and OPENING.search(match[0]) and fences().get(match.start(), 0) < done:
            done = match.end("fence")
        elif match["opening"]:
            closing = CLOSING.search(text, done)
            yield match.start(), closing.end() if closing else None
            done = closing.end() if closing else len(text)


def has_unclosed_comment(text: str) -> bool:
    return any(end is None for _, end in comments_in(text))


def without_comments(text: str) -> str:
    """The text as if its comments had never been typed: they leave no blank line and no double space."""
    lines = "".join(_cut(text.replace("\0", ""))).split("\n")
    kept = (_closed_up(line) for line in lines if "\0" not in line or line.strip(" \t\0"))
    return "\n".join(kept)


def _cut(text: str) -> Iterator[str]:
    """The text's parts, with a null character for each comment."""
    done = 0
    for start, end in comments_in(text):
        yield f"{text[done:start]}\0"
        done = end or len(text)
    yield text[done:]


def _closed_up(line: str) -> str:
    def gap(match: re.Match[str]) -> str:
        if "\0" not in match[0]:
            return match[0]
        if match.start() == 0:
            return match[0].partition("\0")[0]
        return " " if match[0].strip("\0") and line[match.end() : match.end() + 1] not in ".,;:!?)" else ""

    return re.sub("[ \t\0]+", gap, line) if "\0" in line else line


def blanked(text: str) -> str:
    """The text with spaces for its comments, so that all else keeps its line and column."""
    parts, done = [], 0
    for start, end in comments_in(text):
        parts += [text[done:start], re.sub(".", " ", text[start:end])]
        done = end or len(text)
    return "".join([*parts, text[done:]])
