"""Sorts out a note's properties: those of its front matter, and of any `statblock` block."""

import re
from collections.abc import Iterator

from wainwright.book.read.yaml_reader import Data
from wainwright.book.schema import slugify

HOUSEKEEPING = re.compile(
    r"created|updated|modified|date(?:-(?:created|modified|updated))?|last-?mod.*|permalink|redirect-.*|slug|u?id"
    r"|draft|private|publish(?:ed)?|public|share|dg-.*|css-?class(?:es)?|obsidian.*|statblock|render-macros"
    r"|layout|columns?(?:-.*)?|force-columns|bestiary|(?:grand-)?parent|nav-.*|has-(?:children|toc)|sidebar-.*"
    r"|hide|search|handbook|handout|template"
)
"""Keys that speak to a program, and not to a reader."""
OWN_KEYS = {
    **dict.fromkeys(("name", "title"), "name"),
    **dict.fromkeys(("alias", "aliases"), "aliases"),
    **dict.fromkeys(("summary", "description"), "summary"),
}


def title_of(key: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", key).split())


def key_of(title: str) -> str:
    """The same for `hit_points`, `hitPoints` and `Hit points`."""
    return slugify(title_of(title))


def as_line(value: Data) -> str | None:
    """None if it is more than a stat can hold. A list has a line for each item."""
    items = value if isinstance(value, list) else [value]
    lines = [item.strip() for item in items if isinstance(item, str)]
    is_plain = len(lines) == len(items) and not any(re.search(r"\n|\[\[|\]\(", line) for line in lines)
    return "\n".join(lines) if is_plain else None


def as_markdown(title: str, value: Data) -> str:
    label = title[:1].upper() + title[1:]
    if isinstance(value, list) and not all(isinstance(item, str) for item in value):
        return "\n\n".join([f"## {label}", *("\n".join(_lines(item, depth=-1)) for item in value)])
    return "\n".join(_lines({label: value}, depth=-1))


def _lines(value: Data, depth: int) -> Iterator[str]:
    """A paragraph at depth -1, and a list below that. A `name` and a `desc` are a trait."""
    indent = "  " * (depth + 1)
    bullet = f"{'  ' * depth}- " if depth >= 0 else ""

    def item(label: str, words: str) -> str:
        label = label.strip().rstrip(":")
        start = label and f"**{label}{':' * (bool(words) and label[-1] not in '.!?')}** "
        return bullet + (start + words.strip()).strip().replace("\n", f"\n{indent}")

    if isinstance(value, list):
        for each in value:
            yield from _lines(each, max(depth, 0))
    elif not isinstance(value, dict):
        yield item("", value or "")
    elif isinstance(name := value.get("name"), str):
        key = next((key for key in ("desc", "description", "text") if isinstance(value.get(key), str)), "")
        yield item(name, str(value.get(key, "")))
        for other, inner in value.items():
            if other not in ("name", key) and inner:
                yield from [""] * (depth < 0)
                yield from _lines(inner if other == "traits" else {title_of(other): inner}, depth + 1)
    else:
        for key, inner in value.items():
            words = [inner] if isinstance(inner, str) else inner
            if isinstance(words, list) and all(isinstance(word, str) for word in words):
                yield item(key, ", ".join(map(str, words)))
            else:
                yield from (item(key, ""), *[""] * (depth < 0), *_lines(inner, depth + 1))
            yield from [""] * (depth < 0)
