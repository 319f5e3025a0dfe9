"""Reads a page's HTML into blocks. Whatever it does not know is reported, never dropped."""

import posixpath
import re
from collections.abc import Iterable
from itertools import groupby
from urllib.parse import unquote

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems
from wainwright.errors import UserError
from wainwright.handbook.direction import RIGHT_TO_LEFT, set_direction
from wainwright.handbook.grids import folded, in_a_row, paired, read_table, turned
from wainwright.handbook.lines import is_in_a_line, run_together, trimmed, with_link_endings, words
from wainwright.handbook.markup import Element, has_stray_cell, parse
from wainwright.handbook.model import UNKNOWN_PAGE, Block, Content, Design, Node, WebPage
from wainwright.handbook.pictures import Pictures
from wainwright.handbook.sizes import Size, given_size, is_small, spans_page
from wainwright.handbook.tex import read_math
from wainwright.handbook.vocabulary import (
    CONTAINER_KINDS,
    INLINE_KINDS,
    PARAGRAPH_KINDS,
    PLAIN_BLOCK,
    PLAIN_INLINE,
    look_up,
    prints,
)
from wainwright.html.addresses import find_file, path_from_root

DEEPEST = 24
ONE_LINE_HIGH: Size = {"width": 0.9, "unit": "em"}
SPACE = re.compile(r"[ \t\r\n\f]+")


def read_page(
    source: WebPage, book: Book, design: Design, pictures: Pictures, problems: Problems, is_card: bool
) -> list[Block]:
    reader = _Reader(source, book, design, pictures, problems)
    if is_card:  # It has no room for a table's strips side by side.
        del reader.own_readers[".roll-compact"]
    root = parse(source.html)
    if has_stray_cell(source.html, root):
        problems.add(source.place, "the handbook cannot print a cell that is outside any <table>", near="<t")
    nodes = reader.blocks([root])
    if design.is_right_to_left or RIGHT_TO_LEFT.search(source.html):
        for node in nodes:
            set_direction(node, "rtl" if design.is_right_to_left else "ltr")
    return [
        Block(
            part, reader.places.get(node, source.place), 1 if spans_page(part, design.page) else 2, index > 0
        )
        for node in nodes
        for index, part in enumerate(node.parts() if node.kind == "entry" else [node])
    ]


class _Reader:
    def __init__(
        self, source: WebPage, book: Book, design: Design, pictures: Pictures, problems: Problems
    ) -> None:
        self.source = source
        self.book = book
        self.place = source.place
        """Where the author typed what is being read: in the page, or in an entry."""
        self.places: dict[Node, Place] = {}
        self.design = design
        self.pictures = pictures
        self.problems = problems
        self.anchors = [source.url]
        """The ids read since the last text or picture. An element has no position in print, so links to
        them lead to the next text or picture."""
        self.cited: set[str] = set()
        """The targets whose page has been given since the last heading or entry."""
        self.own_readers = {
            ".entry": self._entry,
            ".entry-head": self._entry_head,
            "dl.stat-block": self._stats,
            "div.stat-groups": self._stats,
            ".roll-compact": lambda table: folded(read_table(table, self.blocks)),
            ".entry-table": lambda table: turned(read_table(table, self.blocks)),
            ".tabbed-set": self._tabs,
            ".system-cards": self._cards,
            ".figure-short": self._unbroken,
            ".arithmatex": read_math,
            ".twemoji": self._icon,
            ".entry-image": self._portrait,
            ".collection-image": self._portrait,
        }

    def blocks(self, children: Iterable[Element | str]) -> list[Node]:
        """Text outside any paragraph is given one."""
        blocks: list[Node] = []
        for in_a_line, run in groupby(self.content(children), is_in_a_line):
            group = Node("paragraph", *run)
            if not in_a_line:
                blocks += group.parts()
            elif group.text().strip() or any(node.kind == "icon" for node in group.walk()):
                blocks.append(trimmed(group))
        return blocks

    def content(self, children: Iterable[Element | str]) -> Content:
        content: Content = []
        for child in children:
            if isinstance(child, str):
                content += self._with_anchors(words(SPACE.sub(" ", child))) if child.strip() else [" "]
            elif prints(child):
                if "id" in child.attributes:
                    self.anchors.append(f"{self.source.url}#{child.attributes['id']}")
                try:
                    content += self._element(child)
                except UserError as error:
                    near = posixpath.basename(unquote(child.attributes.get("src", ""))) or f"<{child.tag}"
                    self.problems.add(self.place, str(error), near)
        return with_link_endings(content)

    def _with_anchors(self, content: Content) -> Content:
        anchors, self.anchors = self.anchors, []
        return [*(Node("anchor", name=name) for name in anchors), *content]

    def _element(self, element: Element) -> Iterable[Node | str]:
        if element.depth > DEEPEST:
            raise UserError(f"the handbook cannot print markup nested over {DEEPEST} deep; flatten it")
        if read := look_up(element, self.own_readers):
            return read(element)
        if kind := look_up(element, INLINE_KINDS):
            return [Node(kind, *self.content(element.children))]
        if kind := look_up(element, PARAGRAPH_KINDS):
            blocks = self.blocks(element.children)
            return [Node(kind, *node.children) if node.kind == "paragraph" else node for node in blocks]
        if kind := look_up(element, CONTAINER_KINDS):
            blocks = self.blocks(element.children)
            for stats in (block for block in blocks if block.kind == "stats"):
                stats.options["is_framed"] = kind != "panel"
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
                return [Node("numbers", *self._numbered(element))]
            case "table":
                return read_table(element, self.blocks)
            case "pre":
                lines = "".join(element.texts()).expandtabs(4).rstrip().splitlines()
                return [
                    Node("listing", *(Node("listing-line", *self._with_anchors(words(x))) for x in lines))
                ]
            case "img" | "svg":
                return self._picture(element)
            case "input" if element.attributes.get("type") == "checkbox":
                return [Node("checkbox", checked="checked" in element.attributes)]
            case "hr":
                return [Node("rule")]
            case tag if tag in PLAIN_INLINE:
                return self.content(element.children)
            case tag if tag in PLAIN_BLOCK:
                return self.blocks(element.children)
        raise UserError(
            f"the handbook cannot print <{element.tag}>; give it the class screen-only, "
            "or type &lt; for < if it is meant as text"
        )

    def _numbered(self, element: Element) -> Iterable[Node]:
        number = element.number("start")
        for child in element.children:
            if isinstance(child, Element) and "value" in child.attributes:
                number = child.number("value")
            for item in self.blocks([child]):
                yield Node("item", *item.children, number=number)
                number += 1

    def _entry(self, element: Element) -> Content:
        outer, shown = self.place, self.book.entries.get(element.attributes.get("data-entry", ""))
        self.place = shown.place if shown else outer
        entry = Node("entry", *self.blocks(element.children))
        self.places[entry], self.place = self.place, outer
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
        cells: list[Node] = []
        self._add_stats(element, cells)
        return [Node("stats", *cells, is_framed=True)] if cells else []

    def _add_stats(self, element: Element | str, cells: list[Node]) -> None:
        """Each list of stats follows a divider, which holds any words that stand before the list."""
        if isinstance(element, str) or element.tag not in ("dl", "div"):
            if name := [part for block in self.blocks([element]) for part in run_together(block)]:
                cells.append(Node("stat-divider", *name, is_first=not cells))
        elif element.tag == "div":
            for child in element.children if prints(element) else ():
                self._add_stats(child, cells)
        elif stats := self._listed_stats(element):
            if cells and cells[-1].kind != "stat-divider":
                cells.append(Node("stat-divider", is_first=False))
            cells += in_a_row(stats) if ".stat-row" in element.selectors else paired(stats)

    def _listed_stats(self, element: Element) -> list[Node]:
        stats: list[Node] = []
        for block in self.blocks(element.children):
            if block.kind == "term" or not stats:
                stats.append(Node("stat", head=block.children))
            else:
                stats[-1].children += [" ", *run_together(block)]
        return stats

    def _tabs(self, element: Element) -> Content:
        """Every tab prints, under its label."""
        labels, bodies = (box.elements() for box in element.elements() if box.tag == "div")
        content: Content = []
        for label, body in zip(labels, bodies, strict=True):
            self.anchors.append(f"{self.source.url}#{label.attributes.get('for')}")
            content += [Node("term", *self.content(label.children)), *self.blocks([body])]
        return content

    def _cards(self, element: Element) -> Content:
        """Each system's name and summary, beside its emblem."""
        cards: Content = []
        for card in element.elements():
            emblem = [part for part in card.walk() if ".emblem" in part.selectors]
            lines = filter(None, (self.content([line]) for line in card.elements()))
            text = [part for line in lines for part in (Node("line-break"), *line)][1:]
            cards.append(
                Node("emblazoned", Node("paragraph", *text), head=self._portrait(emblem[0]) if emblem else [])
            )
        return cards

    def _unbroken(self, element: Element) -> Content:
        content = self.content(element.children)
        return [part.replace(" ", "\u00a0") if isinstance(part, str) else part for part in content]

    def _icon(self, element: Element) -> Content:
        pictures = Node("group", *self._by_tag(element)).parts()
        return [Node("icon", *node.children, **node.options | ONE_LINE_HIGH) for node in pictures]

    def _portrait(self, element: Element) -> Content:
        """The picture of an entry, a collection or a system."""
        nodes = Node("group", *self.content(element.children)).walk()
        return [Node("portrait", *x.children, **x.options) for x in nodes if x.kind in ("picture", "icon")]

    def _heading(self, element: Element) -> Content:
        rank = int(element.tag[1])
        look = {1: "title", 2: "section"}.get(rank, "subsection")
        if ".entry-section" in element.selectors:
            look = "entry-subsection" if ".entry-subsection" in element.selectors else "entry-section"
        heading = Node("heading", *self.content(element.children), rank=rank, look=look)
        # A heading is repeated in the contents and bookmarks, so a link in it is only its words.
        for link in (node for node in heading.walk() if node.kind == "link"):
            link.head, link.options["cite"] = [], False
        self.cited.clear()
        return [trimmed(heading)] if heading.text().strip() else heading.children

    def _link(self, element: Element) -> Content:
        url, content = element.attributes["href"], self.content(element.children)
        if re.match(r"(?i)https?://|mailto:", url):
            return [Node("web-link", *content, url=url)]
        if re.match(r"[\w+.-]+:|//", url):
            return content
        address, _, anchor = url.partition("#")
        target = path_from_root(address, self.source.url) + (f"#{unquote(anchor)}" if anchor else "")
        cite = target not in self.cited
        self.cited.add(target)
        return [Node("link", *content, target=target, page=UNKNOWN_PAGE, cite=cite)]

    def _picture(self, element: Element) -> Content:
        place, alt = self.place, element.attributes.get("alt", "")
        if element.tag == "svg":
            labels = [part for part in element.elements() if part.tag in ("title", "desc")]
            alt = " ".join(text for label in labels for text in label.texts())
            picture = self.pictures.from_drawing(element.as_xml(), alt or "<svg", place)
        elif (url := element.attributes.get("src", "")).startswith("data:"):
            picture = self.pictures.from_data_url(url, place)
        elif (
            path := find_file(self.design.docs_dirs, path_from_root(url, self.source.url))
        ).is_file() or not self.problems:
            picture = self.pictures.from_file(path, place)
        else:
            return []  # The site has reported it as a dead link.
        size = given_size(element, picture)
        kind = "icon" if is_small(size) else "picture"
        return [Node(kind, *self._with_anchors([]), alt=alt.strip(), **picture.options | size)]
