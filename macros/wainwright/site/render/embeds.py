"""Shows an entry, a page or a part of one where `![[its name]]` stands, as a copy with no anchors."""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote, unquote

from wainwright.book.model import Entry, NamedLink, Ruling
from wainwright.book.problems import Place
from wainwright.errors import UserError
from wainwright.html.addresses import ELSEWHERE, addresses_in, path_from_root
from wainwright.html.parts import nodes_of
from wainwright.html.tree import (
    HEADINGS,
    Node,
    attribute,
    children,
    classes,
    level_of,
    parse,
    replace,
    set_level,
    write,
)
from wainwright.site.model import Embed, Page, Site
from wainwright.site.place.calls import PLACEHOLDER
from wainwright.site.render.content import ContentRenderer
from wainwright.site.render.names import Destination
from wainwright.site.views.templating import render

LEFT_OUT = ".entry-referrers, .entry-way, .entry-neighbors, .moved, .headerlink, div.toc, .emblem, .pdfs"
MOST_CHARACTERS = 3_000_000
"""That one page may embed. Pages that each embed the next twice would soon fill any disk."""
DEEPEST = 8


class Embeds:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._asked: list[tuple[Destination, NamedLink, Place]] = []
        self._pages: dict[Page, None] = {}
        self._copies: dict[tuple[object, str], str] = {}
        self._characters = self._count = 0

    def ask(self, slot: Node, page: Page, destination: Destination, link: NamedLink, place: Place) -> None:
        """`slot` is a link to the destination, and stays one if the embed fails."""
        slot.attrs["data-slot"] = str(len(self._asked))
        self._asked.append((destination, link, place))
        self._pages[page] = None

    def fill(self) -> None:
        for destination, _, _ in self._asked:  # All are copied before any is changed.
            if _key(destination) not in self._copies:
                self._copies[_key(destination)] = self._copy(destination)
        for page in self._pages:
            self._characters = self._count = 0
            self._fill(page.tree, [(page, "")], level=2)

    def _fill(self, root: Node, around: Sequence[tuple[object, str]], level: int) -> None:
        for node in root.css(f":is({HEADINGS}), [data-slot]"):
            if node.tag != "a":
                level = level_of(node) + 1
                continue
            destination, link, place = self._asked[int(attribute(node, "data-slot"))]
            del node.attrs["data-slot"]
            with self.site.problems.caught(place, near=link.typed):
                copy = parse(self._checked(_key(destination), link, around), root)
                self._fit(copy, level)
                self._fill(copy, [*around, _key(destination)], level)
                _put_block(node, copy)

    def _checked(self, key: tuple[object, str], link: NamedLink, around: Sequence[object]) -> str:
        self._characters += len(self._copies[key])
        if key in around:
            raise UserError(f"{link.typed} goes in a circle, since what it shows holds it; take out the !")
        if around[DEEPEST:]:
            raise UserError(f"embeds stand over {DEEPEST} deep inside each other here; take out a !")
        if self._characters > MOST_CHARACTERS:
            raise UserError(f"a page embeds over {MOST_CHARACTERS:,} characters with this; take out a !")
        return self._copies[key]

    def _fit(self, copy: Node, level: int) -> None:
        """Its headings go below the page's last, and its tabs switch apart from any other copy's."""
        self._count += 1
        for node in copy.css("input, label[for]"):
            for name in {"id", "name", "for"} & node.attributes.keys():
                node.attrs[name] = f"{attribute(node, name)}--copy{self._count}"
        headings = copy.css(HEADINGS)
        top = min(map(level_of, headings), default=0)
        for heading in headings:
            set_level(heading, level_of(heading) - top + level)

    def _copy(self, destination: Destination) -> str:
        target, part = destination
        assert not isinstance(target, str)
        home, tree = self.site.page_of(target), self.site.tree_of(target)
        if not home:  # That has its own message.
            return ""
        nodes = nodes_of(part) if part else [tree] if isinstance(target, Entry) else children(tree)
        if isinstance(target, Entry) and tree.tag == "tr":
            nodes = children(self._row_as_entry(target))
        elif isinstance(target, Ruling):
            nodes = [tree.parent or tree]
        elif nodes and nodes[0].tag == "li" and (outer := nodes[0].parent):
            nodes = [parse(f"<{outer.tag}>{nodes[0].html}</{outer.tag}>", tree)]
        elif nodes and nodes[0].tag == "table":  # With its scroller, and the button of a roll table.
            while (outer := nodes[0].parent) and {"table-scroll", "roll"} & {*classes(outer)}:
                nodes = [outer]
        copy = parse("".join(node.html or "" for node in nodes), tree)
        _detach(copy, home)
        url = home.url + (f"#{quote(anchor)}" if (anchor := anchor_at(destination)) else "")
        name = target.title if isinstance(target, Page) else target.name
        return render("embed.html", content=write(copy), url=url, name=name, site=self.site)

    def _row_as_entry(self, entry: Entry) -> Node:
        embed = Embed("entry_frame.html", {"shown": entry, "is_quote": False})
        page = Page(f"{entry.id}.md", "", entry.place, embeds=[(embed, entry.place)])
        tree = ContentRenderer(self.site).render(page, PLACEHOLDER.format(0))
        for link in tree.css("[data-link]"):
            link.unwrap()
        return tree


def anchor_at(destination: Destination) -> str:
    target, part = destination
    return part.anchor if part else target.anchor if isinstance(target, Entry | Ruling) else ""


def _key(destination: Destination) -> tuple[object, str]:
    return destination.target, destination.part.anchor if destination.part else ""


def _detach(copy: Node, home: Page) -> None:
    """Makes a copy fit to stand on any page."""
    for node in copy.css(LEFT_OUT):
        node.remove()
    for tool in copy.css("[data-tool]"):
        title = tool.css_first(".tool-title")
        words = escape(title.text() if title else home.title)
        replace(tool, parse(f'<p><a href="#{escape(tool.id or "")}">{words}</a></p>', copy))
    for address in addresses_in(copy, skipping="svg *, [srcset]"):
        if not ELSEWHERE.match(address.url):
            _, mark, anchor = address.url.partition("#")
            path = quote(path_from_root(address.url, unquote(home.url)))
            address.node.attrs[address.attribute] = f"root:{path}{mark}{anchor}"
    for entry in copy.css("section.entry"):
        entry.attrs["class"] = "entry entry-quote"
    for name in ("id", "data-entry", "data-anchor", "data-block", "data-section"):
        for node in copy.css(f"[{name}]:not(svg, svg *, input)"):
            del node.attrs[name]


def _put_block(slot: Node, block: Node) -> None:
    """A paragraph cannot hold a block, so it is cut in two there."""
    paragraph = slot.parent
    if not paragraph or paragraph.tag != "p":
        return replace(slot, block)
    before = slot.parser.create_node("p")
    while (first := paragraph.first_child) and first.mem_id != slot.mem_id:
        before.insert_child(first, move=True)
    slot.remove()
    for node in (before, *children(block)):
        paragraph.insert_before(node, move=True)
    for half in (before, paragraph):
        if not (half.id or half.text().strip() or half.css_first("img, svg, [data-slot]")):
            half.remove()
