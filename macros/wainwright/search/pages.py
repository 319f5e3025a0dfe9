"""What the pages say outside their entries and rulings. Only search needs it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from wainwright.book.model import anchor_of
from wainwright.html.addresses import ELSEWHERE
from wainwright.html.tree import Node, attribute, classes
from wainwright.search.blocks import NEVER_READ, BlockReader, HeadingBlock, ParagraphBlock, TableBlock
from wainwright.site.model import Page, Site

READER = BlockReader(
    NEVER_READ
    | {".entry", ".ruling", "[data-tool]", ".computed"}  # These have records.
    | {".moved", "[data-index]", ".tool-link", ".pdfs"}  # These only lead elsewhere.
    | {"img"}
)


@dataclass
class Line:
    """A paragraph, or a row of a table."""

    cells: list[str]
    links: list[str] = field(default_factory=list)
    """The ids of the entries and rulings that it links to."""


@dataclass
class PagePart:
    """A page's text under one heading, a table, a calculator's labels, or a PDF."""

    kind: Literal["page", "table", "labels", "PDF"]
    name: str
    url: str = ""
    page: str = ""
    """The title of its page, or of the PDF."""
    system: str = ""
    is_aside: bool = False
    """Its page is left out of the handbook, so it is less likely to hold a rule."""
    record: str = ""
    """The anchor of the record that it adds to. It is then no result of its own."""
    heading: str = ""
    """The one that a table stands under."""
    heads: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


def read_page(site: Site, page: Page) -> list[PagePart]:
    system = page.system_id if page.system_id in site.book.systems else ""
    top = section = PagePart(
        "page", page.title, page.url, page.title, system, page.meta.get("handbook") is False
    )
    parts = [top]
    for block in READER.blocks(page.tree):
        if isinstance(block, TableBlock):
            parts += _table_parts(block, section)
        elif isinstance(block, HeadingBlock):
            is_title = block.node.tag == "h1" and len(parts) == 1 and not top.lines
            if not (is_title and block.text == page.title):
                url = page.url if is_title else _url_of(block.node, page.url)
                parts.append(section := replace(top, name=block.text, url=url, lines=[]))
        elif not _is_only_a_link(block):
            section.lines.append(Line([" ".join(block.text.split())], _ids_in(block.links)))
    # A bare heading that names something on its page would be the same result twice.
    names = {named.name.lower() for embed, _ in page.embeds for named in embed.shows}
    kept = [part for part in parts if part.lines or part.heads or part.name.lower() not in names]
    return [*kept, *_tool_parts(site, page)]


def _table_parts(table: TableBlock, section: PagePart) -> Iterator[PagePart]:
    name, url = table.caption or section.name, _url_of(table.node, section.url)
    part = replace(
        section, kind="table", name=name, url=url, heading=section.name, heads=table.heads, lines=[]
    )
    yield part
    for cells, row in zip(table.rows, table.row_nodes, strict=True):
        ids = _ids_in(row.css("a"))
        if ids and "roll-table" in classes(table.node) and row.css_first("th[scope=row]"):
            # The row stands for an entry, and all that it adds is the roll.
            roll = [Line(cells[:1])]
            yield PagePart("table", name, record=anchor_of(ids[0]), heads=table.heads[:1], lines=roll)
        else:
            part.lines.append(Line(cells, ids))


def _tool_parts(site: Site, page: Page) -> Iterator[PagePart]:
    for tool in page.tree.css("[data-tool], .computed"):
        anchor = attribute(tool, "id")
        if anchor not in site.homes:  # It is a second copy of a calculator.
            continue
        if "data-tool" in tool.attributes:
            # Only its labels, since the figures are a sample's.
            if labels := [Line([READER.text(label)]) for label in tool.css("dt")]:
                yield PagePart("labels", "", record=anchor, lines=labels)
            continue
        cited = _ids_in(tool.css(".tool-note a"))  # They hold for every row.
        for table in READER.blocks(tool):
            if isinstance(table, TableBlock):
                lines = [Line(cells, cited) for cells in table.rows]
                yield PagePart("table", table.caption, record=anchor, heads=table.heads, lines=lines)


def _is_only_a_link(paragraph: ParagraphBlock) -> bool:
    """It then repeats the name of something else in the book."""
    inner = (link for link in paragraph.links if not ELSEWHERE.match(attribute(link, "href")))
    return any(READER.text(link) == paragraph.text for link in inner)


def _url_of(node: Node, around: str) -> str:
    """The address of the node if it has an id, and otherwise that of what it is in."""
    anchor = attribute(node, "id")
    return f"{around.partition('#')[0]}#{anchor}" if anchor else around


def _ids_in(links: Iterable[Node]) -> list[str]:
    return [id for link in links if (id := attribute(link, "data-ref"))]
