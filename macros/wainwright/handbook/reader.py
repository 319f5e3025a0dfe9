"""Reads a page's HTML into blocks. Whatever it does not know is reported, never dropped."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import TypeVar
from urllib.parse import unquote

from wainwright.book.problems import Problems
from wainwright.handbook.markup import Element, parse
from wainwright.handbook.model import Block, Content, Design, Node, Source
from wainwright.handbook.pictures import Pictures
from wainwright.handbook.tables import squared
from wainwright.rules.errors import RuleError

UNPRINTED_CLASSES = {"screen-only", "needs-script", "visually-hidden", "entry-referrers"}
UNPRINTED_CLASSES |= {"footnote-backref", "headerlink"}
UNPRINTED_TAGS = {"script", "style", "template", "colgroup", "col", "source", "wbr"}

# An element becomes the kind of node named for its class or else its tag.
INLINE_KINDS = {
    **dict.fromkeys(["strong", "b", "mark"], "strong"),
    **dict.fromkeys(["em", "i", "cite", "dfn", "var"], "emphasis"),
    **dict.fromkeys(["code", "kbd", "samp"], "code"),
    **dict.fromkeys(["del", "s"], "struck"),
    **dict.fromkeys(["ins", "u"], "underlined"),
    **{"sup": "raised", "sub": "lowered", "br": "line-break", "q": "quoted"},
    **{".house-mark": "ours", ".ours-tag": "ours-tag", ".system-tag": "tag", ".entry-kind": "aside"},
}
PARAGRAPH_KINDS = {
    **{"p": "paragraph", "dt": "term", "figcaption": "caption", "caption": "title", "summary": "title"},
    **dict.fromkeys([".entry-summary", ".lead"], "lead"),
    **dict.fromkeys([".house-note", ".entry-source"], "note"),
    **dict.fromkeys([".admonition-title", ".tool-title"], "title"),
}
CONTAINER_KINDS = {
    **{"li": "item", "dd": "indented", "blockquote": "indented", "figure": "figure", "ul": "bullets"},
    **{"details": "panel", ".admonition": "panel", ".tool": "panel", ".ruling": "ruling"},
}
PLAIN_INLINE = {"span", "a", "abbr", "small", "time", "data", "bdi", "label", "output", "picture"}
PLAIN_BLOCK = {"div", "section", "article", "aside", "nav", "header", "footer", "dl", "noscript", "center"}
IN_A_LINE = {*INLINE_KINDS.values(), "link", "web-link", "anchor", "long-word", "icon"}

SPACE = re.compile(r"[ \t\r\n\f]+")
LONG_WORD = re.compile(r"([^\s/-]{24,})")
WORD_ENDING = re.compile(r"['’]?\w+")

Found = TypeVar("Found")


def read_page(source: Source, design: Design, pictures: Pictures, problems: Problems) -> list[Block]:
    nodes = _Reader(source, design, pictures, problems).blocks([parse(source.html)])
    return [
        Block(part, source.place, continues_entry=index > 0)
        for node in nodes
        for index, part in enumerate(node.parts() if node.kind == "entry" else [node])
    ]


def words(text: str) -> Content:
    """Text in which a word too long for a column can still break."""
    parts = enumerate(LONG_WORD.split(text))
    return [Node("long-word", part) if index % 2 else part for index, part in parts if part]


class _Reader:
    def __init__(self, source: Source, design: Design, pictures: Pictures, problems: Problems) -> None:
        self.source = source
        self.design = design
        self.pictures = pictures
        self.problems = problems
        self.anchors = [source.url]
        """Ids wait here for the next thing that prints."""
        self.cited: set[str] = set()
        """The targets whose page has been given since the last heading."""

    def blocks(self, children: Iterable[Element | str]) -> list[Node]:
        """Text outside any paragraph is given one."""
        blocks: list[Node] = []
        for in_a_line, run in groupby(self.content(children), _is_in_a_line):
            group = Node("paragraph", *run)
            if not in_a_line:
                blocks += group.parts()
            elif group.text().strip() or any(node.kind == "icon" for node in group.walk()):
                blocks.append(group)
        return blocks

    def content(self, children: Iterable[Element | str]) -> Content:
        content: Content = []
        for child in children:
            if isinstance(child, str):
                content += self._anchored(words(SPACE.sub(" ", child))) if child.strip() else [" "]
            elif _prints(child):
                if "id" in child.attributes:
                    self.anchors.append(f"{self.source.url}#{child.attributes['id']}")
                near = posixpath.basename(unquote(child.attributes.get("src", ""))) or f"<{child.tag}"
                with self.problems.caught(self.source.place, near):
                    content += self._element(child)
        return _with_link_endings(content)

    def _anchored(self, content: Content) -> Content:
        anchors, self.anchors = self.anchors, []
        return [*(Node("anchor", name=name) for name in anchors), *content]

    def _element(self, element: Element) -> Iterable[Node | str]:
        special = {
            "entry": self._entry,
            "entry-head": self._entry_head,
            "stat-block": self._stats,
            "system-cards": self._cards,
            "figure-short": self._unbroken,
        }
        if read := _look_up(element, {f".{name}": method for name, method in special.items()}):
            return read(element)
        if kind := _look_up(element, INLINE_KINDS):
            return [Node(kind, *self.content(element.children))]
        if kind := _look_up(element, PARAGRAPH_KINDS):
            blocks = self.blocks(element.children)
            return [Node(kind, *node.children) if node.kind == "paragraph" else node for node in blocks]
        if kind := _look_up(element, CONTAINER_KINDS):
            blocks = self.blocks(element.children)
            titles = 1 if blocks and blocks[0].kind == "title" else 0
            return [Node(kind, *blocks[titles:], head=[*blocks[:titles]])]
        return self._by_tag(element)

    def _by_tag(self, element: Element) -> Iterable[Node | str]:
        match element.tag:
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return self._heading(element)
            case "a" if "href" in element.attributes:
                return self._link(element)
            case "ol":
                items = enumerate(self.blocks(element.children), _number(element, "start"))
                return [Node("numbers", *(Node("item", *item.children, number=n) for n, item in items))]
            case "table":
                return self._table(element)
            case "pre":
                lines = "".join(element.texts()).expandtabs(4).rstrip().splitlines()
                return [Node("listing", *(Node("listing-line", *self._anchored(words(x))) for x in lines))]
            case "img" | "svg":
                return [self._picture(element)]
            case "hr":
                return [Node("rule")]
            case tag if tag in PLAIN_INLINE:
                return self.content(element.children)
            case tag if tag in PLAIN_BLOCK:
                return self.blocks(element.children)
        raise RuleError(
            f"the handbook cannot print <{element.tag}>; give it the class screen-only, "
            "or type &lt; for < if it is meant as text"
        )

    def _entry(self, element: Element) -> Content:
        entry = Node("entry", *self.blocks(element.children))
        self.cited.clear()
        return [entry]

    def _entry_head(self, element: Element) -> Content:
        content = self.content(element.elements())
        heading, *asides = content or [""]
        if isinstance(heading, str) or heading.kind != "heading":
            return content
        heading.head, heading.options["look"] = asides, "entry"
        return [heading]

    def _stats(self, element: Element) -> Content:
        stats: list[Node] = []
        for block in self.blocks(element.children):
            if block.kind == "term" or not stats:
                stats.append(Node("stat", head=block.children))
            else:
                stats[-1].children += [" ", *_run_together(block)]
        return [Node("stats", *stats)] if stats else []

    def _cards(self, element: Element) -> Content:
        cards = [[self.content([line]) for line in card.elements()] for card in element.elements()]
        return [Node("paragraph", *(part for line in card for part in (*line, " "))) for card in cards]

    def _unbroken(self, element: Element) -> Content:
        content = self.content(element.children)
        return [part.replace(" ", "\u00a0") if isinstance(part, str) else part for part in content]

    def _heading(self, element: Element) -> Content:
        self.cited.clear()
        rank = int(element.tag[1])
        look = {1: "title", 2: "section"}.get(rank, "subsection")
        heading = Node("heading", *self.content(element.children), rank=rank, look=look)
        return [heading] if heading.text().strip() else heading.children

    def _link(self, element: Element) -> Content:
        url, content = element.attributes["href"], self.content(element.children)
        if re.match(r"(?i)https?://|mailto:", url):
            return [Node("web-link", *content, url=url)]
        if re.match(r"[\w+.-]+:|//", url):
            return content
        address, _, anchor = url.partition("#")
        target = self._from_root(address) + (f"#{unquote(anchor)}" if anchor else "")
        cite = target not in self.cited
        self.cited.add(target)
        return [Node("link", *content, target=target, cite=cite)]

    def _from_root(self, address: str) -> str:
        path = unquote(address.partition("?")[0])
        here = self.source.url
        return posixpath.normpath(posixpath.join(posixpath.dirname(here), path)) if path else here

    def _picture(self, element: Element) -> Node:
        place, alt = self.source.place, element.attributes.get("alt", "")
        if element.tag == "svg":
            labels = [part for part in element.elements() if part.tag in ("title", "desc")]
            alt = " ".join(text for label in labels for text in label.texts())
            file = self.pictures.from_drawing(element.as_xml(), alt or "<svg", place)
        elif (url := element.attributes.get("src", "")).startswith("data:"):
            file = self.pictures.from_data_url(url, place)
        else:
            file = self.pictures.from_file(self.design.docs_dir / self._from_root(url), place)
        # A drawing with no words to describe it, or an emoji, belongs in its line of text.
        is_icon = "twemoji" in element.classes or (
            element.tag == "svg" and not alt and "width" not in element.attributes
        )
        lettering = "".join(element.texts())
        return Node(
            "icon" if is_icon else "picture",
            *self._anchored([]),
            file=file,
            alt=alt.strip(),
            lettering=lettering,
        )

    def _table(self, table: Element) -> Content:
        caption = self.blocks(part for part in table.elements() if part.tag == "caption")
        groups = [part for part in table.elements() if _prints(part)]
        rows = [
            row for group in groups for row in (group, *group.elements()) if row.tag == "tr" and _prints(row)
        ]
        grid = squared([self._cells(row) for row in rows])
        in_head = [row for group in groups if group.tag == "thead" for row in group.elements()]
        is_header = [row in in_head or all(cell.tag == "th" for cell in row.elements()) for row in rows]
        body = [*is_header, False].index(False)
        return [Node("table", *grid[body:], head=[*caption, *grid[:body]])] if grid else [*caption]

    def _cells(self, row: Element) -> list[Node]:
        self.anchors += [f"{self.source.url}#{id}" for id in row.attributes.get("id", "").split()]
        cells = []
        for cell in filter(_prints, row.elements()):
            align = re.search(
                "left|center|right|$", cell.attributes.get("style", "") + cell.attributes.get("align", "")
            )
            cells.append(
                Node(
                    "cell",
                    *self.blocks([Element("div", cell.attributes, cell.children)]),
                    colspan=max(1, _number(cell, "colspan")),
                    rowspan=max(1, _number(cell, "rowspan")),
                    align=align and align[0],
                    header=cell.tag == "th",
                )
            )
        return cells


def _prints(element: Element) -> bool:
    return not (
        element.tag in UNPRINTED_TAGS or element.classes & UNPRINTED_CLASSES or "hidden" in element.attributes
    )


def _look_up(element: Element, table: Mapping[str, Found]) -> Found | None:
    """By one of its classes, or else by its tag."""
    names = [*(f".{name}" for name in sorted(element.classes)), element.tag]
    return next((table[name] for name in names if name in table), None)


def _is_in_a_line(part: Node | str) -> bool:
    """A link around a picture is not, for one."""
    return isinstance(part, str) or all(node.kind in IN_A_LINE for node in part.walk())


def _run_together(node: Node | str) -> Content:
    """The words of a block and of the blocks in it, as one line."""
    if isinstance(node, str) or _is_in_a_line(node) or node.kind == "picture":
        return [Node("icon", **node.options) if isinstance(node, Node) and node.kind == "picture" else node]
    return [*(part for child in node.head + node.children for part in _run_together(child)), " "]


def _number(element: Element, attribute: str) -> int:
    value = element.attributes.get(attribute, "")
    return int(value) if value.isdecimal() else 1


def _with_link_endings(content: Content) -> Content:
    """A link takes in the "s" of "[[link]]s" and its system's tag, so that its page number follows both."""
    merged: Content = []
    for part in content:
        match [*merged[-2:], part]:
            case [*_, Node(kind="link") as link, str(text)] if ending := WORD_ENDING.match(text):
                link.children.append(ending[0])
                merged.append(text[ending.end() :])
            case [Node(kind="link") as link, " ", Node(kind="tag") as tag]:
                link.head = tag.children
                merged.pop()
            case _:
                merged.append(part)
    return merged
