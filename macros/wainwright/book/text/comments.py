"""Removes `<!-- comments -->`, `%% comments %%` and `{# comments #}`, so that they reach no reader."""

import re
from collections.abc import Iterator
from functools import cache

from wainwright.book.text.markdown_code import CODE, parsed_fences

# A word processor turns two hyphens into a dash. `{#id}` is no comment, but a heading's id.
# Nor is `<!-- material/tags -->`, which asks for a list of tags.
OPENING = re.compile(r"<!(?:--(?! *material/tags *(?:\{.*\})? *-->)|[–—])|%%|\{#(?=[\s-]|[^{}\n]*#\})")
# By the first character of the opening.
CLOSINGS = {"<": re.compile("(?:--|[–—])!?>"), "%": re.compile("%%"), "{": re.compile(r"#\}")}
MARKS = {"<": ("<!--", "-->"), "%": ("%%", "%%"), "{": ("{#", "#}")}
CODE_OR_OPENING = re.compile(f"{CODE}|(?P<opening>{OPENING.pattern})")
# The %% of {{ "%d%%" % chance }} starts no comment.
JINJA_CODE_OR_OPENING = re.compile(r"\{\{[^{\n]*?\}\}|\{%[^{\n]*?%\}|" + CODE_OR_OPENING.pattern)


def comments_in(text: str, is_jinja: bool = False) -> Iterator[tuple[int, int | None]]:
    """Where each comment starts and ends. One that is not closed has no end.

    Outside a page's Jinja, a `{#` that is never closed is only text.
    """
    if not OPENING.search(text):
        return
    last_jinja_closing = len(text) if is_jinja else text.rfind("#}")
    done, fences = 0, cache(lambda: parsed_fences(text))
    while match := (JINJA_CODE_OR_OPENING if is_jinja else CODE_OR_OPENING).search(text, done):
        done = match.end()
        # What only looks like a fence must not publish a comment, so the Markdown parser has to agree.
        if match["fence"] and OPENING.search(match[0]) and fences().get(match.start(), 0) < done:
            done = match.end("fence")
        elif match["opening"] and (match[0] != "{#" or done <= last_jinja_closing):
            closing = CLOSINGS[match[0][0]].search(text, done)
            yield match.start(), closing.end() if closing else None
            done = closing.end() if closing else len(text)


def unclosed_comment(text: str, is_jinja: bool = False) -> tuple[int, str] | None:
    """How many lines stand above a comment that is not closed, and what to tell its author."""
    for start, end in comments_in(text, is_jinja):
        if end is None:
            opening, closing = MARKS[text[start]]
            mend = f"end it with {closing}, or put the {opening} in `backticks`"
            return text.count("\n", 0, start), f"this comment is not closed; {mend}"
    return None


def emptied(jinja: str) -> str:
    """Each closed comment keeps only its line breaks, so that no macro in it runs and no line moves."""
    parts, done = [], 0
    for start, end in comments_in(jinja, is_jinja=True):
        if end:
            parts += [jinja[done:start], "<!--", "\n" * jinja.count("\n", start, end), "-->"]
            done = end
    return "".join([*parts, jinja[done:]])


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
