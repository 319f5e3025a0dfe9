"""Finds the sources of what a PDF holds, and words their credits and the book's copyright."""

from collections.abc import Iterable

from wainwright.book.model import Book, Entry, Named, Ruling, System, Tool
from wainwright.book.problems import Place
from wainwright.book.schema import Source
from wainwright.handbook.model import Design, PrintBlock, PrintContent, PrintNode, WebPage
from wainwright.handbook.read.running_text import words
from wainwright.handbook.read.text_direction import set_direction
from wainwright.html import tree
from wainwright.words import tr


class Credits:
    """Each method gives a paragraph for each source, and then one for the copyright. It may give none."""

    def __init__(self, book: Book, design: Design) -> None:
        self.book, self.design = book, design
        named = (*book.targets.values(), *book.calculators.values(), *book.tables.values())
        self.by_anchor = {each.anchor: each for each in named}
        self.cited = {
            x for each in (*book.systems.values(), *book.entries.values()) for x in _sources_of(each)
        }

    def of_handbook(self) -> list[PrintBlock]:
        """Only the copyright, since the site has a page that lists every source, and that page prints."""
        return self._paragraphs([], [])

    def of_booklet(self, system: System, blocks: list[PrintBlock]) -> list[PrintBlock]:
        return self._paragraphs([system], self._named(name for x in blocks for name in x.node.anchors()))

    def of_handout(self, page: WebPage, blocks: list[PrintBlock]) -> list[PrintBlock]:
        """What it links to counts too, since a table's rows and a quoted entry show only as links."""
        nodes = [node for block in blocks for node in block.node.walk() if node.kind in ("anchor", "link")]
        held = self._named(node.options["name" if node.kind == "anchor" else "target"] for node in nodes)
        if system := self.book.systems.get(page.system_id):
            return self._paragraphs([system], held)
        # Nothing says whose rules such a page retells, so all are credited.
        return self._paragraphs([] if held else [*self.book.systems.values()], held)

    def of_cards(self, entries: list[Entry]) -> list[PrintBlock]:
        return self._paragraphs([], [*entries])

    def _named(self, addresses: Iterable[str]) -> list[Named]:
        anchors = (address.rpartition("#")[2] for address in addresses)
        return [self.by_anchor[anchor] for anchor in anchors if anchor in self.by_anchor]

    def _paragraphs(self, with_pages: list[System], held: list[Named]) -> list[PrintBlock]:
        """`with_pages` are the systems whose own pages print. Such a page may retell any of their entries."""
        held = [*held, *with_pages, *(x for x in self.book.entries.values() if x.system in with_pages)]
        sources = {source for each in held for source in _sources_of(each)}
        system_ids = {each.id if isinstance(each, System) else each.system_id for each in held}
        lines: dict[Source, tuple[PrintContent, Place]] = {}
        for system in self.book.systems.values():
            for key, source in system.sources.items():
                # A further source, which no entry cites, may stand behind anything in its system.
                if source in sources or (system.id in system_ids and source not in self.cited):
                    lines.setdefault(source, (_credit(source, system), system.place.at("sources", key)))
        blocks = [
            PrintBlock(PrintNode("paragraph", *line), place)
            for line, place in (*lines.values(), (_as_words(self.design.copyright), self.design.config))
            if line
        ]
        for block in blocks:
            set_direction(block.node, "rtl" if self.design.is_right_to_left else "ltr")
        return blocks


def in_fine_print(credits: list[PrintBlock]) -> list[PrintBlock]:
    return [PrintBlock(PrintNode("fine-print", block.node), block.place) for block in credits]


def _sources_of(named: Named) -> list[Source]:
    match named:
        case Ruling():
            return _sources_of(named.entry)
        case Entry():
            own = None if named.house else named.source or named.system.main_source
            return [*filter(None, [own]), *named.layer_sources]
        case Tool():
            return _sources_of(named.system) + (_sources_of(named.rule) if named.rule else [])
        case System() if named.main_source:
            return [named.main_source]
    return []


def _credit(source: Source, system: System) -> PrintContent:
    """The license is as typed, since some have to be stated word for word."""
    name = PrintNode("emphasis", *words(source.name))
    rest = [f", {source.by}" if source.by else "", f" ({source.url})" if source.url else ""]
    ending = "" if not source.url and (source.by or source.name).endswith(".") else "."
    before, _, after = tr("Source: {source}").partition("{source}")
    return [
        PrintNode("strong", *words(system.name.removesuffix(".") + ".")),
        *words(f" {before}"),
        PrintNode("web-link", name, url=source.url) if source.url else name,
        *words(" ".join(filter(None, ["".join(rest) + after + ending, source.note, source.license]))),
    ]


def _as_words(copyright: str) -> PrintContent:
    """`copyright` is HTML. Paper shows a badge by its description, and a link with its address."""
    root = tree.parse(copyright)
    root.strip_tags(["script", "style"])
    for element in root.css("img, br, p, div div"):
        element.insert_before(f" {tree.attribute(element, 'alt')} ")
    for link in root.css("a[href^=http]"):
        if (address := tree.attribute(link, "href")) not in link.text():
            link.insert_after(f" ({address})")
    return words(" ".join(root.text().split()))
