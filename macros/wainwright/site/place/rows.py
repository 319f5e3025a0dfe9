"""Finds the entries that a table shows in full. Such a row is its entry's home, and nothing repeats it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from wainwright.book.entries.stat_blocks import has_stat_block, stat_groups
from wainwright.book.model import Calculator, Collection, Entry, Tool
from wainwright.site.model import Embed, Page, Site
from wainwright.site.place.placement import settle
from wainwright.site.views.lists import Column, EntryTable


class Rows:
    """Make it once the author's pages are placed, since a tool that they place follows no entry."""

    def __init__(self, site: Site) -> None:
        self.site = site
        tools: list[Tool] = [*site.book.calculators.values(), *site.book.tables.values()]
        self._followed = {
            tool.rule
            for tool in tools
            if tool.anchor not in site.homes or (isinstance(tool, Calculator) and tool.own_page)
        }
        self._usual_kinds = {
            collection: Counter(entry.kind for entry in collection.entries).most_common(1)[0][0]
            for collection in site.book.collections.values()
            if collection.entries
        }
        self._own_templates = {
            path.name for folder in site.settings.custom_dirs for path in folder.glob("wainwright/*.html")
        }

    def homes_among(self, pages: Iterable[Page]) -> dict[Entry, tuple[Page, Embed]]:
        """The tables that can be home to entries which have none. A crib sheet's table cannot."""
        found: dict[Entry, tuple[Page, Embed]] = {}
        for page in pages:
            if page.meta.get("handbook") is not False and not page.meta.get("handout"):
                for entry, table in self._in_full(page):
                    if entry.anchor not in self.site.homes and (entry.draft or not page.is_private):
                        found.setdefault(entry, (page, table))
        whole = {
            collection
            for collection in {entry.collection for entry in found}
            if any(entry.anchor in self.site.homes for entry in collection.entries)
            or (all(entry in found for entry in collection.entries) and not self._is_named(collection))
        }
        return {entry: home for entry, home in found.items() if entry.collection in whole}

    def claim_homeless(self) -> None:
        for entry, (page, table) in self.homes_among(self.site.pages.values()).items():
            table.in_full.add(entry)
            settle(self.site, page, entry)

    def drop_repeats(self, page: Page) -> None:
        """Takes out of each `collection` on the page what a table there shows in full."""
        page.embeds[:] = [(self._names_as_table(page, embed), place) for embed, place in page.embeds]
        tables = dict(reversed([*self._in_full(page)]))
        for embed, _ in page.embeds:
            if "collection" in embed.variables:
                for entry in embed.shows:
                    if entry in tables and self.site.homes.get(entry.anchor) is page:
                        tables[entry].in_full.add(entry)
                embed.shows[:] = [e for e in embed.shows if not (e in tables and e in tables[e].in_full)]

    def _names_as_table(self, page: Page, embed: Embed) -> Embed:
        """A run of bare names would be a heading on every line."""
        entries = [named for named in embed.shows if isinstance(named, Entry)]
        if embed.template != "entries.html" or "collection" not in embed.variables or len(entries) < 2:
            return embed
        if page.has_table_of(entries) or not all(self._fits(entry, {}) for entry in entries):
            return embed
        table = {"rows": entries, "columns": ["summary"], "caption": entries[0].collection.name}
        return replace(embed, template="table.html", variables={**embed.variables, **table})

    def _in_full(self, page: Page) -> Iterator[tuple[Entry, Embed]]:
        for embed, _ in page.embeds:
            variables = embed.variables
            if "columns" not in variables:
                continue
            rows = variables.get("rows", variables["collection"].entries)
            if not (variables.get("is_optional") and page.has_table_of(rows)):
                columns = EntryTable(variables["collection"], rows, variables["columns"]).columns
                for index, entry in enumerate(rows):
                    if self._fits(entry, {column.name: _cell(column, index) for column in columns}):
                        yield entry, embed

    def _fits(self, entry: Entry, cells: dict[str, object]) -> bool:
        """Whether a row with these cells loses nothing that the entry would show."""
        collection = entry.collection
        groups = stat_groups(entry) if has_stat_block(entry, self.site.book) else []
        stats = [name for group in groups for host, beside in group.stats.items() for name in (host, *beside)]
        stats = [name for name in stats if entry.stats[name].value not in ([], "")]
        return not (
            entry.text
            or entry.rulings
            or entry.table
            or entry.image
            or entry in self._followed
            or entry.kind != self._usual_kinds[collection]
            or (entry.summary and ("summary" not in cells or "summary" in collection.fields))
            or any(cells.get(name) != entry.stats[name] for name in stats)
            or collection.page_per_entry
            or "entry.html" in self._own_templates
            or (groups and "stat_block.html" in self._own_templates)
        )

    def _is_named(self, collection: Collection) -> bool:
        """Whether the navigation or a link may expect the collection's plain page."""
        site, settings = self.site, self.site.settings
        texts = [place.text for place in settings.configs]
        texts += [page.markdown for page in site.pages.values()]
        names = (f"{collection.slug}.md", f"{collection.slug}.html")
        return f"{collection.id}.md" not in site.pages and any(n in text for text in texts for n in names)


def _cell(column: Column, index: int) -> object:
    return column.stats[index] if column.stats else column.texts[index]
