"""Finds the entries that a table shows in full. Such a row is its entry's home, and nothing repeats it."""

from collections import Counter
from collections.abc import Container, Iterator

from wainwright.book.entries.stat_blocks import has_stat_block, stat_groups
from wainwright.book.model import Calculator, Entry, Named, Tool
from wainwright.site.model import Embed, Page, Site
from wainwright.site.views.lists import Column, EntryTable


class Rows:
    def __init__(self, site: Site, placed: Container[Named]) -> None:
        """`placed` has the tools that a page places, which follow no entry."""
        self.site = site
        tools: list[Tool] = [*site.book.calculators.values(), *site.book.tables.values()]
        self._followed = {
            tool.rule
            for tool in tools
            if tool not in placed or (isinstance(tool, Calculator) and tool.own_page)
        }
        self._usual_kinds = {
            collection: Counter(entry.kind for entry in collection.entries).most_common(1)[0][0]
            for collection in site.book.collections.values()
            if collection.entries
        }
        self._found: dict[Page, dict[Entry, Embed]] = {}

    def on(self, page: Page) -> dict[Entry, Embed]:
        """The first table on the page that shows each entry in full."""
        if page not in self._found:
            self._found[page] = dict(reversed([*self._in_full(page)]))
        return self._found[page]

    def take_from(self, embed: Embed, page: Page) -> None:
        """Takes out of a `collection` macro's entries those that a table on its page shows in full."""
        entries = embed.entries
        if "collection" not in embed.variables or not entries:
            return
        tables = self.on(page)
        is_bare = len(entries) > 1 and all(self._fits(entry, {}) for entry in entries)
        if is_bare and not embed.is_list and not page.has_table_of(entries):
            # A run of bare names would be a heading on every line, so they become a table.
            table = {"rows": entries, "columns": ["summary"], "caption": entries[0].collection.name}
            embed.template, embed.variables = "table.html", {**embed.variables, **table}
            tables = dict.fromkeys(entries, embed)
        rows = {entry for entry in entries if entry in tables and self.site.homes.get(entry.anchor) is page}
        for entry in rows:
            tables[entry].in_full.add(entry)
        embed.shows[:] = [entry for entry in entries if entry not in rows]

    def _in_full(self, page: Page) -> Iterator[tuple[Entry, Embed]]:
        for embed, _ in page.embeds:
            variables, rows = embed.variables, embed.rows
            if rows and not (variables.get("is_optional") and page.has_table_of(rows)):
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
            or entry.generator
            or entry.image
            or entry in self._followed
            or entry.kind != self._usual_kinds[collection]
            or (entry.summary and ("summary" not in cells or "summary" in collection.fields))
            or any(cells.get(name) != entry.stats[name] for name in stats)
            or collection.page_per_entry
            or "entry.html" in self.site.settings.entry_templates
            or (groups and "stat_block.html" in self.site.settings.entry_templates)
        )


def _cell(column: Column, index: int) -> object:
    return column.stats[index] if column.stats else column.texts[index]
