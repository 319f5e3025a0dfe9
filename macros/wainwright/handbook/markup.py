"""Parses HTML into a plain tree, forgiving the end tags that a browser forgives."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
# An opening tag ends these elements, if they are the innermost open ones.
ENDS = {
    "p": {"p"},
    "li": {"p", "li"},
    "dt": {"p", "dt", "dd"},
    "dd": {"p", "dt", "dd"},
    "td": {"p", "td", "th"},
    "th": {"p", "td", "th"},
    "tr": {"p", "td", "th", "tr"},
    "tbody": {"p", "td", "th", "tr", "thead", "tbody"},
}


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    start_tag: str = ""
    depth: int = 0

    def __post_init__(self) -> None:
        classes = self.attributes.get("class", "").split()
        self.selectors = [*(f"{tag}.{name}" for tag in (self.tag, "") for name in classes), self.tag]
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
        """From the tags as typed, since SVG minds the capitals that the parser drops."""
        if self.start_tag.endswith("/>") or self.tag in VOID:
            return self.start_tag.removesuffix(">").removesuffix("/") + "/>"
        name = re.split(r"[\s>]", self.start_tag[1:])[0]
        inner = "".join(html.escape(c) if isinstance(c, str) else c.as_xml() for c in self.children)
        return f"{self.start_tag}{inner}</{name}>"


def parse(markup: str) -> Element:
    parser = _Parser()
    parser.feed(markup)
    parser.close()
    return parser.open[0]


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("div")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self.open[-1].tag in ENDS.get(tag, ()):
            self.open.pop()
        attributes = {name: value or "" for name, value in attrs}
        element = Element(tag, attributes, [], self.get_starttag_text() or "", len(self.open))
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)
