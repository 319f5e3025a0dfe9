"""Reads a page's HTML into blocks. Whatever it does not know is reported, never dropped."""

import html
import posixpath
import re
from collections.abc import Iterable
from itertools import groupby, islice, pairwise
from urllib.parse import unquote

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems
from wainwright.errors import UserError
from wainwright.handbook.model import UNKNOWN_PAGE, Design, PrintBlock, PrintContent, PrintNode, WebPage
from wainwright.handbook.read.picture_sizes import Size, given_size, is_small, spans_page
from wainwright.handbook.read.pictures import Pictures
from wainwright.handbook.read.repeats import drop_echoed_summary, drop_repeats
from wainwright.handbook.read.running_text import (
    is_in_a_line,
    run_together,
    trimmed,
    with_link_endings,
    words,
)
from wainwright.handbook.read.stat_blocks import BROAD, USUAL_WIDTH, in_a_row, listed, name_rows
from wainwright.handbook.read.tables import comparing, read_table
from wainwright.handbook.read.tags import (
    CONTAINER_KINDS,
    INLINE_KINDS,
    PARAGRAPH_KINDS,
    PLAIN_BLOCK,
    PLAIN_INLINE,
    look_up,
    number_in,
    prints,
)
from wainwright.handbook.read.tex import read_math
from wainwright.handbook.read.text_direction import RIGHT_TO_LEFT, set_direction
from wainwright.html import tree
from wainwright.html.addresses import find_file, path_from_root

DEEPEST = 24
DEEPEST_IN_A_DRAWING = 100
NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
ONE_LINE_HIGH: Size = {"width": 0.9, "unit": "em"}
SPACE = re.compile(r"[ \t\r\n\f]+")


def read_page(
    source: WebPage, book: Book, design: Design, pictures: Pictures, problems: Problems, is_card: bool
) -> list[PrintBlock]:
    width = USUAL_WIDTH if is_card else design.page.column_width(design.paper.columns) / design.page.text_size
    reader = _PageReader(source, book, design, pictures, problems, width)
    nodes = reader.blocks([source.tree])
    if not is_card:  # A card has no page around it.
        drop_repeats(nodes, source.system_id, book)
    if design.is_right_to_left or any(RIGHT_TO_LEFT.search(node.text()) for node in nodes):
        for node in nodes:
            set_direction(node, "rtl" if design.is_right_to_left else "ltr")
    return [
        PrintBlock(
            part,
            reader.places.get(node, source.place),
            1 if spans_page(part, design.page) else design.paper.columns,
            index > 0,
        )
        for node in nodes
        for index, part in enumerate(node.parts() if node.kind == "entry" else [node])
    ]


class _PageReader:
    def __init__(
        self,
        source: WebPage,
        book: Book,
        design: Design,
        pictures: Pictures,
        problems: Problems,
        width: float,
    ) -> None:
        self.source = self.host = source
        """The page being read, and the one that it prints in. They differ within the host's `inserts`."""
        self.book = book
        self.width = width
        """Of a column, in ems."""
        self.place = source.place
        """Where the author typed what is being read: in the page, or in an entry."""
        self.places: dict[PrintNode, Place] = {}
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
            ".entry-table": lambda table: comparing(read_table(table, self)),
            ".tabbed-set": self._tabs,
            ".system-cards": self._system_cards,
            ".figure-short": self._unbroken,
            ".roll-sum": self._dice,
            ".arithmatex": read_math,
            ".twemoji": self._icon,
            ".entry-image": self._portrait,
            ".collection-image": self._portrait,
        }

    def blocks(self, children: Iterable[tree.Node]) -> list[PrintNode]:
        """Like `content`, but text that stands outside any paragraph is wrapped in one."""
        blocks: list[PrintNode] = []
        for in_a_line, run in groupby(self.content(children), is_in_a_line):
            group = PrintNode("paragraph", *run)
            if not in_a_line:
                blocks += group.parts()
            elif group.text().strip() or any(node.kind == "icon" for node in group.walk()):
                blocks.append(trimmed(group))
        return blocks

    def content(self, children: Iterable[tree.Node]) -> PrintContent:
        content: PrintContent = []
        for child in children:
            if child.is_text_node:
                text = child.text_content or ""
                content += self._with_anchors(words(SPACE.sub(" ", text))) if text.strip() else [" "]
            elif child.mem_id in self.host.inserts:
                content += self._inserted(self.host.inserts[child.mem_id])
            elif child.is_element_node and prints(child):
                self.note_id(tree.attribute(child, "id"))
                try:
                    content += self._element(child)
                except UserError as error:
                    near = posixpath.basename(unquote(tree.attribute(child, "src"))) or f"<{child.tag}"
                    self.problems.add(self.place, str(error), near)
        return with_link_endings(content)

    def note_id(self, id: str) -> None:
        """A link may seek an inserted page's id on that page or on its host."""
        if id:
            self.anchors += dict.fromkeys(f"{page.url}#{id}" for page in (self.host, self.source))

    def _inserted(self, pages: list[WebPage]) -> PrintContent:
        content: PrintContent = []
        for page in pages:
            self.source = page
            self.anchors.append(page.url)
            content += self.blocks([page.tree])
        self.source = self.host
        return content

    def _with_anchors(self, content: PrintContent) -> PrintContent:
        anchors, self.anchors = self.anchors, []
        return [*(PrintNode("anchor", name=name) for name in anchors), *content]

    def _element(self, element: tree.Node) -> Iterable[PrintNode | str]:
        _check_depth(element)
        if read := look_up(element, self.own_readers):
            return read(element)
        if kind := look_up(element, INLINE_KINDS):
            return [PrintNode(kind, *self.content(tree.children(element)))]
        if kind := look_up(element, PARAGRAPH_KINDS):
            blocks = self.blocks(tree.children(element))
            return [PrintNode(kind, *node.children) if node.kind == "paragraph" else node for node in blocks]
        if kind := look_up(element, CONTAINER_KINDS):
            blocks = self.blocks(tree.children(element))
            for stats in (block for block in blocks if block.kind == "stats"):
                stats.options["is_framed"] = kind != "panel"
            titles = 1 if blocks and blocks[0].kind == "title" else 0
            return [PrintNode(kind, *blocks[titles:], head=[*blocks[:titles]])]
        return self._by_tag(element)

    def _by_tag(self, element: tree.Node) -> Iterable[PrintNode | str]:
        match element.tag:
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return self._heading(element)
            case "a" if "href" in element.attrs:
                return self._link(element)
            case "ol":
                return [PrintNode("numbers", *self._numbered(element))]
            case "table":
                return read_table(element, self)
            case "pre":
                lines = element.text().expandtabs(4).rstrip().splitlines()
                return [
                    PrintNode(
                        "listing", *(PrintNode("listing-line", *self._with_anchors(words(x))) for x in lines)
                    )
                ]
            case "img" | "svg":
                return self._picture(element)
            case "input" if tree.attribute(element, "type") == "checkbox":
                return [PrintNode("checkbox", checked="checked" in element.attrs)]
            case "hr":
                return [PrintNode("rule")]
            case tag if tag in PLAIN_INLINE:
                return self.content(tree.children(element))
            case tag if tag in PLAIN_BLOCK:
                return self.blocks(tree.children(element))
        raise UserError(
            f"the handbook cannot print <{element.tag}>; give it the class screen-only, "
            "or type &lt; for < if it is meant as text"
        )

    def _numbered(self, element: tree.Node) -> Iterable[PrintNode]:
        number = number_in(element, "start")
        for child in tree.children(element):
            if child.is_element_node and "value" in child.attrs:
                number = number_in(child, "value")
            for item in self.blocks([child]):
                yield PrintNode("item", *item.children, number=number)
                number += 1

    def _entry(self, element: tree.Node) -> PrintContent:
        outer, shown = self.place, self.book.entries.get(tree.attribute(element, "data-entry"))
        self.place = shown.place if shown else outer
        entry = PrintNode("entry", *self.blocks(tree.children(element)), entry=shown and shown.id)
        drop_echoed_summary(entry)
        for above, below in pairwise(entry.parts()):
            if (above.kind, below.kind) == ("lead", "portrait") and self.width >= BROAD:
                below.head = [above]
                entry.children.remove(above)
            elif (above.kind, below.kind) == ("heading", "stats"):
                below.options["is_under_rule"] = True
        self.places[entry], self.place = self.place, outer
        self.cited.clear()
        return [entry]

    def _entry_head(self, element: tree.Node) -> PrintContent:
        content = self.content(tree.elements(element))
        heading, *asides = content or [""]
        if isinstance(heading, str) or heading.kind != "heading":
            return content
        heading.head, heading.options["look"] = asides, "entry"
        return [heading]

    def _stats(self, element: tree.Node) -> PrintContent:
        cells: list[PrintNode] = []
        self._add_stats(element, cells)
        name_rows(cells, self.width)
        return [PrintNode("stats", *cells, is_framed=True)] if cells else []

    def _add_stats(self, element: tree.Node, cells: list[PrintNode]) -> None:
        """Adds each `dl` of stats after a divider, which is titled with any words before that list."""
        _check_depth(element)
        if element.tag not in ("dl", "div"):
            if name := [part for block in self.blocks([element]) for part in run_together(block)]:
                cells.append(PrintNode("stat-divider", *name, is_first=not cells))
        elif element.tag == "div":
            for child in tree.children(element) if prints(element) else ():
                self._add_stats(child, cells)
        elif stats := self._listed_stats(element):
            if cells and cells[-1].kind != "stat-divider":
                cells.append(PrintNode("stat-divider", is_first=False))
            cells += (
                in_a_row(stats, self.width)
                if "stat-row" in tree.classes(element)
                else listed(stats, self.width)
            )

    def _listed_stats(self, element: tree.Node) -> list[PrintNode]:
        stats: list[PrintNode] = []
        for block in self.blocks(tree.children(element)):
            if block.kind == "term" or not stats:
                stats.append(PrintNode("stat", head=block.children))
            else:
                stats[-1].children += [" ", *run_together(block)]
        return stats

    def _tabs(self, element: tree.Node) -> PrintContent:
        """Every tab prints, under its label."""
        labels, bodies = (tree.elements(box) for box in tree.elements(element) if box.tag == "div")
        content: PrintContent = []
        for label, body in zip(labels, bodies, strict=True):
            self.note_id(tree.attribute(label, "for"))
            content += [PrintNode("term", *self.content(tree.children(label))), *self.blocks([body])]
        return content

    def _system_cards(self, element: tree.Node) -> PrintContent:
        """Each system's name and summary, beside its emblem."""
        cards: PrintContent = []
        for card in tree.elements(element):
            emblem = card.css(".emblem")
            lines = filter(None, (self.content([line]) for line in tree.elements(card)))
            text = [part for line in lines for part in (PrintNode("line-break"), *line)][1:]
            cards.append(
                PrintNode(
                    "emblazoned",
                    PrintNode("paragraph", *text),
                    head=self._portrait(emblem[0]) if emblem else [],
                )
            )
        return cards

    def _unbroken(self, element: tree.Node) -> PrintContent:
        content = self.content(tree.children(element))
        return [part.replace(" ", "\u00a0") if isinstance(part, str) else part for part in content]

    def _dice(self, element: tree.Node) -> PrintContent:
        """A line may break after a dash even if the space there is fixed, but not after a minus sign."""
        if "data-exact" in element.attributes and element.text() != tree.attribute(element, "data-dice"):
            return self.content(tree.children(element))  # The author's own words may be many.
        minus = str.maketrans("-–", "−−")
        return [part.translate(minus) if isinstance(part, str) else part for part in self._unbroken(element)]

    def _icon(self, element: tree.Node) -> PrintContent:
        pictures = PrintNode("group", *self._by_tag(element)).parts()
        return [PrintNode("icon", *node.children, **node.options | ONE_LINE_HIGH) for node in pictures]

    def _portrait(self, element: tree.Node) -> PrintContent:
        """The picture of an entry, a collection or a system."""
        nodes = PrintNode("group", *self.content(tree.children(element))).walk()
        return [
            PrintNode("portrait", *x.children, **x.options) for x in nodes if x.kind in ("picture", "icon")
        ]

    def _heading(self, element: tree.Node) -> PrintContent:
        rank = min(int(str(element.tag)[1]) + self.source.top_level - 1, 6)
        look = {1: "title", 2: "section"}.get(rank, "subsection")
        if "entry-section" in tree.classes(element):
            look = "entry-subsection" if "entry-subsection" in tree.classes(element) else "entry-section"
        heading = PrintNode("heading", *self.content(tree.children(element)), rank=rank, look=look)
        if "new-page" in tree.classes(element):
            heading.options["starts_page"] = True
        # A heading is repeated in the contents and bookmarks, so a link in it is only its words.
        for link in (node for node in heading.walk() if node.kind == "link"):
            link.head, link.options["cite"] = [], False
        self.cited.clear()
        return [trimmed(heading)] if heading.text().strip() else heading.children

    def _link(self, element: tree.Node) -> PrintContent:
        url, content = tree.attribute(element, "href"), self.content(tree.children(element))
        if re.match(r"(?i)https?://|mailto:", url):
            return [PrintNode("web-link", *content, url=url)]
        if re.match(r"[\w+.-]+:|//", url):
            return content
        address, _, anchor = url.partition("#")
        target = path_from_root(address, self.source.url) + (f"#{unquote(anchor)}" if anchor else "")
        cite = target not in self.cited
        self.cited.add(target)
        return [PrintNode("link", *content, target=target, page=UNKNOWN_PAGE, cite=cite)]

    def _picture(self, element: tree.Node) -> PrintContent:
        place, alt = self.place, tree.attribute(element, "alt")
        if element.tag == "svg":
            labels = [part for part in tree.elements(element) if part.tag in ("title", "desc")]
            alt = " ".join(label.text() for label in labels)
            picture = self.pictures.from_drawing(_as_xml(element), alt or "<svg", place)
        elif (url := tree.attribute(element, "src")).startswith("data:"):
            picture = self.pictures.from_data_url(url, place)
        elif (
            path := find_file(self.design.docs_dirs, path_from_root(url, self.source.url))
        ).is_file() or not self.problems:
            picture = self.pictures.from_file(path, place)
        else:
            return []  # The site has reported it as a dead link.
        size = given_size(element, picture)
        kind = "icon" if is_small(size) else "picture"
        return [PrintNode(kind, *self._with_anchors([]), alt=alt.strip(), **picture.options | size)]


def _check_depth(element: tree.Node, deepest: int = DEEPEST) -> None:
    """A loop that leaves its tags open would otherwise exhaust the stack."""
    if any(islice(tree.ancestors(element), deepest, None)):
        raise UserError(f"the handbook cannot print markup nested over {deepest} deep; flatten it")


def _as_xml(node: tree.Node, is_root: bool = True) -> str:
    """A drawing in a page, as a file of its own. Unlike HTML, that has to declare its namespaces."""
    if not node.is_element_node:
        return html.escape(node.text_content or "")
    _check_depth(node, DEEPEST_IN_A_DRAWING)
    attributes = {**(NAMESPACES if is_root else {}), **node.attributes}
    written = "".join(f' {name}="{html.escape(value or "")}"' for name, value in attributes.items())
    inner = "".join(_as_xml(child, is_root=False) for child in tree.children(node))
    return f"<{node.tag}{written}>{inner}</{node.tag}>"
