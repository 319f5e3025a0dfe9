"""Parses HTML into a plain tree, as a browser would."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser

# A browser leaves `<div/>` open, and so would put the rest of the page inside it.
SELF_CLOSED = re.compile(r"""<(?!br\b)([a-zA-Z][\w:-]*+)((?:[^<>"'/]++|"[^"]*"|'[^']*')*+)/>""")
CELL = re.compile(r"(?is)<(script|template|textarea)\b.*?</\1>|<t[dh][\s>]")
DEEPEST_KEPT = 100
"""Below this there is only text, so that a loop which leaves its tags open cannot exhaust the stack."""


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    depth: int = 0

    def __post_init__(self) -> None:
        self.selectors = _selectors(self.tag, self.attributes.get("class", ""))
        """As CSS would name it: by its tag with each class, then by each class, then by its tag."""

    def number(self, attribute: str) -> int:
        """1 unless the attribute says otherwise."""
        value = self.attributes.get(attribute, "")
        return int(value) if value.isdecimal() else 1

    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.elements():
            yield from child.walk()

    def texts(self) -> Iterator[str]:
        for child in self.children:
            yield from [child] if isinstance(child, str) else child.texts()

    def as_xml(self) -> str:
        attributes = "".join(f' {name}="{html.escape(value)}"' for name, value in self.attributes.items())
        inner = "".join(html.escape(c) if isinstance(c, str) else c.as_xml() for c in self.children)
        return f"<{self.tag}{attributes}>{inner}</{self.tag}>"


def parse(markup: str) -> Element:
    root = Element("div")
    markup = SELF_CLOSED.sub(r"<\1\2></\1>", markup) if "/>" in markup else markup
    unread = [(root, LexborHTMLParser(f"<!doctype html><body>{markup}").body)]
    while unread:
        parent, theirs = unread.pop()
        for node in theirs.iter(include_text=True) if theirs else ():
            if node.is_text_node:
                parent.children.append(node.text_content or "")
            elif node.is_element_node:
                attributes = {name: value or "" for name, value in node.attributes.items()}
                parent.children.append(element := Element(node.tag or "", attributes, [], parent.depth + 1))
                if element.depth < DEEPEST_KEPT:
                    unread.append((element, node))
                else:
                    element.children.append(node.text())
    return root


def has_stray_cell(markup: str, root: Element) -> bool:
    """Outside a table, a cell's tags are dropped, and its figure runs into the next."""
    typed = CELL.findall(markup).count("")
    return typed > 0 and typed > sum(element.tag in ("td", "th") for element in root.walk())


@lru_cache(maxsize=1024)
def _selectors(tag: str, classes: str) -> tuple[str, ...]:
    return (*(f"{start}.{name}" for start in (tag, "") for name in classes.split()), tag)
