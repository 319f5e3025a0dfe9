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
IN_PAGE = re.compile(f"{CODE}|(?P<opening>{OPENING.pattern})")
# The %% of {{ "%d%%" % chance }} starts no comment.
IN_JINJA = re.compile(r"\{\{[^{\n]*?\}\}|\{%[^{\n]*?%\}|" + IN_PAGE.pattern)
# Data is never Jinja, so {# is only text there.
IN_DATA = re.compile(rf"{CODE}|(?P<opening>(?!\{{)(?:{OPENING.pattern}))")
Syntax = re.Pattern[str]
"""One of those three."""


def comments_in(text: str, syntax: Syntax = IN_PAGE) -> Iterator[tuple[int, int | None]]:
    """Where each comment starts and ends. One that is not closed has no end."""
    if not OPENING.search(text):
        return
    done, fences = 0, cache(lambda: parsed_fences(text))
    while match := syntax.search(text, done):
        done = match.end()
        # What only looks like a fence must not publish a comment, so the Markdown parser has to agree.
        if match["fence"] and OPENING.search(match[0]) and fences().get(match.start(), 0) < done:
            done = match.end("fence")
        elif match["opening"]:
            closing = CLOSINGS[match[0][0]].search(text, done)
            yield match.start(), closing.end() if closing else None
            done = closing.end() if closing else len(text)


def unclosed_comment(text: str, syntax: Syntax = IN_PAGE) -> tuple[int, str] | None:
    """How many lines stand above a comment that is not closed, and what to tell its author."""
    for start, end in comments_in(text, syntax):
        if end is None:
            opening, closing = MARKS[text[start]]
            mend = f"end it with {closing}, or put the {opening} in `backticks`"
            return text.count("\n", 0, start), f"this comment is not closed; {mend}"
    return None


def emptied(jinja: str) -> str:
    """Each closed comment keeps only its line breaks, so that no macro in it runs and no line moves."""
    parts, done = [], 0
    for start, end in comments_in(jinja, IN_JINJA):
        if end:
            parts += [jinja[done:start], "<!--", "\n" * jinja.count("\n", start, end), "-->"]
            done = end
    return "".join([*parts, jinja[done:]])


def fit_for_data(text: str) -> str:
    """With each `{# comment #}` as a `%% comment %%`, which is private in `data/` too."""
    for start, end in [*comments_in(text)]:
        if end and text[start] == "{":
            text = f"{text[:start]}%%{text[start + 2 : end - 2].replace('%', ' ')}%%{text[end:]}"
    return text


def without_comments(text: str, syntax: Syntax = IN_PAGE) -> str:
    """The text as if its comments had never been typed: they leave no blank line and no double space."""
    lines = "".join(_cut(text.replace("\0", ""), syntax)).split("\n")
    kept = (_closed_up(line) for line in lines if "\0" not in line or line.strip(" \t\0"))
    return "\n".join(kept)


def _cut(text: str, syntax: Syntax) -> Iterator[str]:
    """The text's parts, with a null character for each comment."""
    done = 0
    for start, end in comments_in(text, syntax):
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


def blanked(text: str, syntax: Syntax = IN_PAGE) -> str:
    """The text with spaces for its comments, so that all else keeps its line and column."""
    parts, done = [], 0
    for start, end in comments_in(text, syntax):
        parts += [text[done:start], re.sub(".", " ", text[start:end])]
        done = end or len(text)
    return "".join([*parts, text[done:]])
