"""The handbook's input, `Design` and `WebPage`, and the nodes and blocks that a page is read into."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wainwright.book.model import Collection, System
from wainwright.book.problems import Place
from wainwright.handbook.font_families import FontFamily
from wainwright.handbook.paper import Paper, TextArea
from wainwright.html import tree

HANDBOOK_PATH = "handbook.pdf"
UNKNOWN_PAGE = "000"
"""Holds the room for a page number until the pages are fixed."""


def booklet_path(system: System) -> str:
    return f"{system.id}/booklet.pdf"


def cards_path(collection: Collection) -> str:
    return f"{collection.id}-cards.pdf"


@dataclass(frozen=True)
class Design:
    """The book's settings that show in print."""

    title: str
    description: str
    copyright: str
    """As HTML."""
    url: str
    language: str
    docs_dirs: list[Path]
    """The book's own docs folder, then those of the books that it extends."""
    config: Place
    logo: Path
    cover: Path | None
    cover_fills_page: bool
    primary_color: str
    accent_color: str
    paper: Paper
    fonts: list[Path]
    text_font: FontFamily | None
    heading_font: FontFamily | None

    @property
    def page(self) -> TextArea:
        return self.paper.text_area

    @property
    def language_code(self) -> str:
        return self.language.replace("_", "-").partition("-")[0]

    @property
    def is_right_to_left(self) -> bool:
        return self.language_code in ("ar", "ckb", "fa", "he", "ur")


@dataclass(frozen=True, eq=False)
class WebPage:
    """A finished page of the site, or one entry as its page shows it."""

    url: str
    title: str
    section: str
    tree: tree.Node
    """Its content. It belongs to the site, so printing never changes it."""
    place: Place
    system_id: str
    in_handbook: bool = False
    handout_path: str = ""
    """Where its own PDF goes. Empty unless it is a handout."""
    permalink: str = ""
    """The published address of the entry that it shows alone."""
    inserts: Mapping[int, list["WebPage"]] = field(default_factory=dict)
    """Other pages that print in the place of one of its elements, by that element's `mem_id`."""
    topics: Mapping[str, str] = field(default_factory=dict)
    """What the index lists of it: its title and headings, by their addresses."""
    top_level: int = 1
    """The level at which its `h1` prints. Its other headings follow."""


class PrintNode:
    """Something to draw, such as `PrintNode("paragraph", "It is ", PrintNode("strong", "fast"))`.

    `nodes.typ` has a function for each kind, which gets the options too.
    """

    __slots__ = ("children", "head", "kind", "options")

    def __init__(
        self, kind: str, *children: "PrintNode | str", head: "PrintContent | None" = None, **options: Any
    ):
        self.kind = kind
        self.children = list(children)
        self.head = head or []
        """A title or header rows, drawn again wherever the node continues."""
        self.options = options

    def holding(self, *children: "PrintNode | str", **options: Any) -> "PrintNode":
        """A copy with these children in place of its own."""
        return PrintNode(self.kind, *children, head=self.head, **self.options | options)

    def copy(self) -> "PrintNode":
        """With copies of all that it holds."""
        head, children = (
            [x if isinstance(x, str) else x.copy() for x in parts] for parts in (self.head, self.children)
        )
        return PrintNode(self.kind, *children, head=head, **self.options)

    def parts(self) -> list["PrintNode"]:
        """Its children that are not plain text."""
        return [child for child in self.children if isinstance(child, PrintNode)]

    def walk(self) -> list["PrintNode"]:
        """Itself and every node within it, in reading order."""
        found = [self]
        for child in self.head + self.children:
            if isinstance(child, PrintNode):
                found += child.walk()
        return found

    def anchors(self) -> list[str]:
        return [node.options["name"] for node in self.walk() if node.kind == "anchor"]

    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text() for part in self.head + self.children)


PrintContent = list[PrintNode | str]


@dataclass(eq=False)
class PrintBlock:
    """A node that sits directly in a column, such as a heading, a paragraph or a table."""

    node: PrintNode
    place: Place
    columns: int = 1
    """How many columns the page has here: 1 spans its whole width."""
    continues_entry: bool = False
    """Whether it belongs with the block before it, so that a break between them is worth avoiding."""

    def copy(self) -> "PrintBlock":
        """Measuring changes a block, so each size of type needs its own."""
        return replace(self, node=self.node.copy())


@dataclass(eq=False)
class VolumePart:
    """A run of blocks in a PDF: a chapter, a handout, or the rest of a chapter after a handout."""

    blocks: list[PrintBlock] = field(default_factory=list)
    handout: WebPage | None = None
