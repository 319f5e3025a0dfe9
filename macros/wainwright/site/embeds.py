"""Fills in the markers that the macros left in a page."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from markupsafe import Markup

from wainwright.book.model import Calculator, Collection, Entry, Named, Ruling, Tool
from wainwright.errors import UserError, suggest
from wainwright.site.macros import MARKER, Call
from wainwright.site.model import Page, Site
from wainwright.site.render.diagrams import read_diagram
from wainwright.site.render.prose import Prose
from wainwright.site.render.templating import render
from wainwright.site.tools import Followers, tool_json

HEADING_OR_MARKER = re.compile(f"{MARKER.pattern}|<h([1-6])[ >]")


class Embeds:
    """Has one method for each macro."""

    def __init__(self, site: Site, page: Page, followers: Followers) -> None:
        self.followers = followers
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
        used = [name for name in collection.fields if any(name in e.stats for e in collection.entries)]
        return self._table(collection, call, used or ["summary"], rolls=[])

    def roll_table(self, call: Call) -> Markup:
        collection = self._collection(call)
        highs = list(accumulate(entry.weight for entry in collection.entries))
        rolls = [
            (high - entry.weight + 1, high) for entry, high in zip(collection.entries, highs, strict=True)
        ]
        return self._table(collection, call, ["summary"], rolls)

    def calculator(self, call: Call) -> Markup:
        return self._tool(self.book.find(self.book.calculators, "calculator", call.name, self.page.system_id))

    def calculators(self, call: Call) -> Markup:
        system = self.book.find(self.book.systems, "system", call.name, "")
        own = (c for c in self.book.calculators.values() if c.system is system and not c.own_page)
        return Markup("\n").join(self._calculator(calculator, is_copy=True) for calculator in own)

    def computed_table(self, call: Call) -> Markup:
        return self._tool(self.book.find(self.book.tables, "computed table", call.name, self.page.system_id))

    def diagram(self, call: Call) -> Markup:
        path = self.site.settings.docs_dir / posixpath.dirname(self.page.path) / call.name
        svg, caption = read_diagram(self.site, path, self.page.system_id)
        return self.render("diagram.html", svg=svg, caption=caption)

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

    def _claim(self, shown: Named) -> None:
        if home := self.site.homes.get(shown.anchor):
            raise UserError(f"'{shown.id}' is already shown in full in {home.path}; link to it instead")
        self.site.homes[shown.anchor] = self.page

    def _in_full(self, entry: Entry) -> Markup:
        texts: list[Entry | Ruling] = [entry, *entry.rulings]
        for shown in texts:
            self._claim(shown)
        parts = [self.render("entry.html", entry=entry)]
        for tool in self.followers.get(entry, ()):
            is_elsewhere = isinstance(tool, Calculator) and tool.own_page
            parts.append(self.render("tool_link.html", tool=tool) if is_elsewhere else self._tool(tool))
        return Markup("\n").join(parts)

    def _tool(self, tool: Tool) -> Markup:
        self._claim(tool)
        if isinstance(tool, Calculator):
            return self._calculator(tool, is_copy=False)
        return self.render("computed_table.html", tool=tool)

    def _calculator(self, tool: Calculator, is_copy: bool) -> Markup:
        cited = [self.book.targets[id] for id in sorted(tool.cited)]
        linked = [self.book.targets[id] for id in sorted(tool.cited | set(tool.entries))]
        return self.render(
            "calculator.html", tool=tool, is_copy=is_copy, cited=cited, linked=linked, json=tool_json(tool)
        )

    def _table(
        self, collection: Collection, call: Call, usual_columns: list[str], rolls: list[tuple[int, int]]
    ) -> Markup:
        columns, known = call.columns or usual_columns, [*collection.fields, "summary"]
        for column in columns:
            if column not in known:
                raise UserError(f"'{collection.slug}' has no column '{column}'{suggest(column, known)}")
        titled = replace(collection, name=call.caption or collection.name)
        is_foreign = collection.system_id != self.page.system_id
        return self.render("table.html", collection=titled, columns=columns, rolls=rolls, foreign=is_foreign)
