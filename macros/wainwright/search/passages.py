"""Passages: what the finished pages say that no card holds, for search alone."""

import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from wainwright.book.model import anchor_of
from wainwright.handbook.markup import Element, parse
from wainwright.html.addresses import ELSEWHERE
from wainwright.site.model import VERSION_SLOT, Page, Site
from wainwright.site.print.pdfs import planned_pdfs

# Parsing is slow, so the bulk of a big book, which only repeats its cards, is cut out first.
REPEATS = re.compile(
    r'(?s)<(?:(table class="entry-table">.*?</thead>).*?(?=</table>)|div class="moved .*?</div>'
    r'|div class="index" data-index.*</section>|nav class="entry-.*?</nav>'
    r'|div class="screen-only" hidden>\n<p class="house-note".*?</template>\n</div>'
    r'|section class="tool" id="[^"]*--copy".*?</section>)'
)
ENTRY = re.compile(r'(?s)<section class="entry[ "].*?</section>')
UNREAD = {
    *("script", "style", "template", "noscript", "nav", "form", "button", "select", "textarea"),
    *("title", "desc"),  # A drawing's, which only a screen reader has.
    *(".headerlink", ".toc", ".system-tag", ".house-note", ".visually-hidden", ".paper-only", ".linenos"),
    *(".entry-quote", ".entry-kind", ".entry-source", ".entry-referrers", ".ruling", ".tool-link"),
    *(".roll-bar", "th.screen-only", "td.screen-only", ".footnote-ref", ".footnote-backref", ".pdfs"),
}
HIDING_STYLE = re.compile(r"(?i)display: *none|visibility: *hidden")
INLINE = {
    *("a", "abbr", "b", "cite", "code", "del", "dd", "dt", "em", "i", "img", "ins", "kbd", "mark", "q", "s"),
    *("small", "span", "strong", "sub", "sup", "tspan", "u", "var", "wbr"),
}
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
WORD = re.compile(r"\w+")


@dataclass
class Line:
    """A paragraph, or a row of a table."""

    cells: list[str]
    links: list[str] = field(default_factory=list)
    """The ids of the entries and rulings that it links to."""


@dataclass
class Passage:
    """A page's text under one heading, a table or a PDF."""

    kind: str
    name: str
    url: str
    page: str = ""
    """The title of its page, or of the PDF."""
    system: str = ""
    card: str = ""
    """The anchor of the card that it adds to. It is then no result of its own."""
    is_aside: bool = False
    """Its page is left out of the handbook, so it is less likely to hold a rule."""
    heading: str = ""
    """The one that a table stands under."""
    heads: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


def is_searched(page: Page) -> bool:
    settings = page.meta.get("search")
    is_excluded = isinstance(settings, dict) and settings.get("exclude")
    return not is_excluded and (page.list_page is None or is_searched(page.list_page))


def make_passages(site: Site, card_texts: Mapping[str, str]) -> Iterator[Passage]:
    """`card_texts` has all that each card says, by its anchor."""
    has_own_templates = any((folder / "wainwright").is_dir() for folder in site.settings.custom_dirs)
    for page in filter(is_searched, site.pages.values()):
        markup = REPEATS.sub(lambda repeat: f"<{repeat[1]}" if repeat[1] else "", page.html)
        reader = _PageReader(site, page, card_texts)
        reader.read(parse(markup if has_own_templates else ENTRY.sub("", markup)))
        yield from reader.passages()
    handouts = {unquote(page.url).removesuffix(".html") + ".pdf": page for page in site.pages.values()}
    for pdf in planned_pdfs(site) if site.settings.job.has_pdfs else ():
        if pdf.kind != "handout" or is_searched(handouts[pdf.path]):
            url = f"{quote(pdf.path)}?v={VERSION_SLOT}"
            yield Passage("PDF", pdf.kind.capitalize(), url, pdf.title, pdf.system_id)


class _PageReader:
    def __init__(self, site: Site, page: Page, card_texts: Mapping[str, str]) -> None:
        self.page, self.card_texts = page, card_texts
        self.system = page.system_id if page.system_id in site.book.systems else ""
        self.found: list[Passage] = []
        self.section = self._start("page", page.title, "")
        self.line, self.last_link = Line([""]), ""

    def passages(self) -> list[Passage]:
        """A bare heading that names something on its page would be the same result twice."""
        names = {named.name.lower() for embed, _ in self.page.embeds for named in embed.shows}
        return [p for p in self.found if p.lines or p.heads or not (p.card or p.name.lower() in names)]

    def read(self, element: Element) -> None:
        selectors, id = element.selectors, element.attributes.get("id", "")
        if element.tag not in INLINE:
            self._end_line()
        if "data-entry" in element.attributes:
            self._read_entry(element, id)
        elif "data-tool" in element.attributes:
            # Only its labels, since the figures are a sample's.
            labels = [Line([_text(label)]) for label in _within(element, "dt")]
            if id in self.card_texts:
                self._start("labels", "", id, card=id).lines = labels
        elif ".computed" in selectors:
            for table in _within(element, "table"):
                notes = [link for note in _within(element, ".tool-note") for link in _links(note)]
                for line in self._read_table(table, id).lines:
                    line.links = notes  # They hold for every row.
        elif element.tag == "table":
            self._read_table(element)
        elif element.tag in HEADINGS and not self.section.card:
            is_title = element.tag == "h1" and len(self.found) == 1 and not self.section.lines
            if is_title and _text(element) == self.page.title:
                return
            self.section = self._start("page", _text(element), "" if is_title else id)
        else:
            if element.tag == "a" and not ELSEWHERE.match(element.attributes.get("href", "")):
                self.last_link = _text(element)
            if "data-ref" in element.attributes:
                self.line.links.append(element.attributes["data-ref"])
            for child in _shown(element):
                if isinstance(child, str):
                    self.line.cells[0] += child
                else:
                    self.read(child)
            if element.tag in ("dt", "dd"):
                self.line.cells[0] += " "
            elif element.tag not in INLINE:
                self._end_line()

    def _start(self, kind: str, name: str, anchor: str, card: str = "") -> Passage:
        page = self.page
        url = f"{page.url}#{anchor}" if anchor else page.url
        is_aside = page.meta.get("handbook") is False
        self.found.append(Passage(kind, name, url, page.title, self.system, card, is_aside))
        return self.found[-1]

    def _end_line(self) -> None:
        text = " ".join(self.line.cells[0].split())
        # A line that is only a link repeats the name of what it leads to.
        if text and text != self.last_link:
            self.section.lines.append(Line([text], self.line.links))
        self.line, self.last_link = Line([""]), ""

    def _read_entry(self, element: Element, anchor: str) -> None:
        """Keeps what the book's own template has added to the entry."""
        around, self.section = self.section, self._start("entry", "", anchor, card=anchor)
        first = len(self.found) - 1
        self.read(Element("div", children=element.children))
        known = _words(self.card_texts.get(anchor, ""))
        for passage in self.found[first:]:
            passage.lines = [line for line in passage.lines if _words(" ".join(line.cells)) - known]
            passage.heads = passage.heads if passage.lines else []
        self.section = around

    def _read_table(self, table: Element, anchor: str = "") -> Passage:
        captions = [_text(child) for child in table.elements() if child.tag == "caption"]
        passage = self._start(
            "table",
            captions[0] if captions else self.section.name,
            anchor or table.attributes.get("id") or self.section.url.partition("#")[2],
            card=anchor or self.section.card,
        )
        passage.heading = self.section.name
        for row in _within(table, "tr"):
            cells = [cell for cell in _shown(row) if isinstance(cell, Element)]
            texts = [*map(_text, cells)]
            if not (passage.heads or passage.lines) and all(cell.tag == "th" for cell in cells):
                passage.heads = texts
            elif "table.roll-table" in table.selectors and not passage.card and (ids := _links(row)):
                # The row stands for an entry, and all that it adds is the roll.
                rolled = self._start("table", passage.name, "", card=anchor_of(ids[0]))
                rolled.heads, rolled.lines = passage.heads[:1], [Line(texts[:1])]
            else:
                passage.lines.append(Line(texts, _links(row)))
        return passage


def _shown(element: Element) -> Iterator[Element | str]:
    """Its children that are for reading. As in Material, to exclude a heading is to exclude its section."""
    excluded = ""
    for child in element.children:
        if isinstance(child, Element) and child.tag in HEADINGS and not (excluded and child.tag > excluded):
            excluded = child.tag if "data-search-exclude" in child.attributes else ""
        if excluded:
            continue
        if isinstance(child, str) or not (
            UNREAD.intersection(child.selectors)
            or child.attributes.keys() & {"hidden", "data-search-exclude"}
            or HIDING_STYLE.search(child.attributes.get("style", ""))
        ):
            yield child


def _within(element: Element, selector: str) -> Iterator[Element]:
    for child in _shown(element):
        if isinstance(child, Element):
            yield from [child] if selector in child.selectors else _within(child, selector)


def _text(element: Element) -> str:
    def texts(node: Element | str) -> str:
        if isinstance(node, str):
            return node
        inner = "".join(map(texts, _shown(node)))
        return inner if node.tag in INLINE else f" {inner} "

    return " ".join(texts(element).split())


def _links(element: Element) -> list[str]:
    return [link.attributes["data-ref"] for link in _within(element, "a") if "data-ref" in link.attributes]


def _words(text: str) -> Set[str]:
    return set(WORD.findall(text.lower()))
