"""Fills in the markers that the macros left in a page."""

import html
import posixpath
import re
from collections.abc import Callable
from itertools import accumulate
from xml.etree import ElementTree

from markupsafe import Markup

from wainwright.book.model import Collection, Entry
from wainwright.book.problems import Place
from wainwright.book.references import plain, split
from wainwright.rules.errors import RuleError, suggest
from wainwright.site.macros import MARKER, Call
from wainwright.site.model import Page, Site
from wainwright.site.prose import Prose
from wainwright.site.templating import render

HEADING_OR_MARKER = re.compile(f"{MARKER.pattern}|<h([1-6])[ >]")


class Embeds:
    """Has one method for each macro."""

    def __init__(self, site: Site, page: Page) -> None:
        self.site = site
        self.book = site.book
        self.page = page
        self.prose = Prose(site.book)
        self.level = 2
        """An embed's heading is one level below the page's last heading."""

    def filled(self) -> str:
        legend = self.render("legend.html", content=self.page.html)
        return HEADING_OR_MARKER.sub(self._fill, self.page.html) + str(legend)

    def _fill(self, match: re.Match[str]) -> str:
        if match[2]:
            self.level = min(int(match[2]) + 1, 6)
            return match[0]
        call = Call.of(match)
        method: Callable[[Call], Markup] = getattr(self, call.macro)
        quote = "'" if f"('{call.name}'" in self.page.place.text else '"'
        with self.site.problems.caught(self.page.place, near=f"{quote}{call.name}{quote}"):
            return str(method(call))
        return ""

    def render(self, template: str, **variables: object) -> Markup:
        return render(template, site=self.site, prose=self.prose, level=self.level, **variables)

    def entry(self, call: Call) -> Markup:
        return self._in_full(self.book.find(self.book.entries, "entry", call.name, self.page.system_id))

    def collection(self, call: Call) -> Markup:
        return Markup("\n").join(map(self._in_full, self._collection(call).entries))

    def table(self, call: Call) -> Markup:
        collection = self._collection(call)
        used = [name for name in collection.fields if any(name in e.figures for e in collection.entries)]
        return self._table(collection, call.columns or used or ["summary"], rolls=[])

    def roll_table(self, call: Call) -> Markup:
        collection = self._collection(call)
        highs = list(accumulate(entry.weight for entry in collection.entries))
        rolls = [
            (high - entry.weight + 1, high) for entry, high in zip(collection.entries, highs, strict=True)
        ]
        return self._table(collection, call.columns or ["summary"], rolls)

    def diagram(self, call: Call) -> Markup:
        path = self.site.settings.docs_dir / posixpath.dirname(self.page.path) / call.name
        if not path.is_file():
            drawings = sorted(file.name for file in path.parent.glob("*.svg"))
            raise RuleError(f"no diagram '{call.name}' beside this page{suggest(call.name, drawings)}")
        try:
            drawing = ElementTree.parse(path).getroot()
        except ElementTree.ParseError as error:
            self.site.problems.add(Place(path), f"not valid SVG: {error}", line=error.position[0])
            return Markup()
        for element in drawing.iter():
            element.tag = element.tag.rpartition("}")[2]
        source = ElementTree.tostring(drawing, encoding="unicode")
        place = Place(path, path.read_text("utf-8", "replace"))
        pieces = split(source, self.page.system_id, self.book, place, self.site.problems)
        svg = "".join(p if isinstance(p, str) else html.escape(plain(p)) for p in pieces)
        caption = re.search("<title>(.*?)</title>", svg, re.DOTALL)
        if not caption:
            self.site.problems.add(place, "the diagram needs a <title>, which is its caption")
            return Markup()
        svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg" role="img"', 1)
        return self.render("diagram.html", svg=Markup(svg), caption=Markup(caption[1]))

    def systems(self, call: Call) -> Markup:
        first_pages = {page.system_id: page for page in reversed(self.site.pages)}
        return self.render("systems.html", first_pages=first_pages)

    def summary(self, call: Call) -> Markup:
        holder = self.book.systems.get(call.name) or self._collection(call)
        return self.render("summary.html", holder=holder)

    def contents(self, call: Call) -> Markup:
        system = self.book.find(self.book.systems, "system", call.name, "")
        pages = [page for page in self.site.pages if page.system_id == system.id and page is not self.page]
        return self.render("contents.html", pages=pages)

    def entry_index(self, call: Call) -> Markup:
        return self.render("entry_index.html")

    def sources(self, call: Call) -> Markup:
        return self.render("sources.html")

    def _collection(self, call: Call) -> Collection:
        return self.book.find(self.book.collections, "collection", call.name, self.page.system_id)

    def _in_full(self, entry: Entry) -> Markup:
        home = self.site.homes.get(entry.anchor)
        if home:
            raise RuleError(f"'{entry.id}' is already shown in full in {home.path}; link to it instead")
        self.site.homes.update({shown.anchor: self.page for shown in (entry, *entry.rulings)})
        return self.render("entry.html", entry=entry)

    def _table(self, collection: Collection, columns: list[str], rolls: list[tuple[int, int]]) -> Markup:
        known = [*collection.fields, "summary"]
        for column in columns:
            if column not in known:
                raise RuleError(f"'{collection.slug}' has no column '{column}'{suggest(column, known)}")
        is_foreign = collection.system_id != self.page.system_id
        return self.render(
            "table.html", collection=collection, columns=columns, rolls=rolls, foreign=is_foreign
        )
