"""Gives each entry and tool its home, the one page where it is shown in full and where links to it lead.

It is one pass over the book. An entry's home is the first of these that there is:

1. The author's page that shows it with `entry` or `collection`.
2. The author's first list that has it. The entry then gets a page of its own.
3. The first table whose row shows all of it, if the author's pages show any or all of its collection.
4. Its collection's plain page, if the author's pages show none of the collection, or it has `page_per_entry`.
5. For a draft or a layer's entry, the place after the last entry of its collection. The pages were written
   without it, perhaps by someone else.

A tool's home is the page that places it, or else its own page, its rule's home or its system's plain page of
tables. In a preview, a private page can be home only to drafts.
"""

import re
from collections.abc import Set
from typing import NamedTuple

from wainwright.book.model import Calculator, Collection, Entry, Named, System, Tool
from wainwright.site.model import Embed, Page, Site
from wainwright.site.place.plain_pages import PlainPages
from wainwright.site.place.rows import Rows

MOST_NAMED = 5


class Home(NamedTuple):
    page: Page
    embed: Embed


def place_book(site: Site, plain: PlainPages, in_nav: Set[str]) -> None:
    """`site` has the author's pages, and gains the plain ones. `in_nav` has the paths that `nav` lists."""
    placement = _Placement(site, plain, in_nav)
    plain.add_book_pages()
    for system in site.book.systems.values():
        plain.add_front_page(system)
        for collection in system.collections:
            placement.place_entries(collection)
    for system in site.book.systems.values():
        placement.place_tools(system)


def check_all_shown(site: Site, reported: Set[str]) -> None:
    """`reported` has the anchors of entries that have another message already."""
    # A page with a mistake may well show what it names, once it is mended.
    faulty = (page for page in site.pages.values() if site.problems.has(page.place))
    named = {word for page in faulty for word in re.findall(r"[\w-]+", page.place.text)}
    for collection in site.book.collections.values():
        unshown = [e for e in collection.entries if e.anchor not in site.homes and e.anchor not in reported]
        unshown = [entry for entry in unshown if not named & {entry.slug, collection.slug}]
        for entry in unshown[:MOST_NAMED]:
            mend = f'add {{{{ entry("{entry.slug}") }}}} to a page in docs/{entry.system_id}/'
            if len(unshown) > MOST_NAMED:
                whole = f'{{{{ collection("{collection.slug}") }}}}'
                mend = f"{len(unshown)} in this file are not, so use {whole}"
            site.problems.add(entry.place, f"'{entry.id}' is shown on no page; {mend}")


class _Placement:
    def __init__(self, site: Site, plain: PlainPages, in_nav: Set[str]) -> None:
        self.site, self.plain, self.in_nav = site, plain, in_nav
        self.own_pages = sorted(site.pages.values(), key=lambda page: page.is_private)
        self.asked_for = self._asked_for()
        self.rows = Rows(site, placed=self.asked_for.keys())
        self.in_rows: dict[Entry, Home] = {}
        for page in self.own_pages:
            # A crib sheet's table repeats the rules, and is no home to them.
            if page.meta.get("handbook") is not False and not page.meta.get("handout"):
                for entry, table in self.rows.on(page).items():
                    if entry.draft or not page.is_private:
                        self.in_rows.setdefault(entry, Home(page, table))

    def place_entries(self, collection: Collection) -> None:
        entries = collection.entries
        published = [entry for entry in entries if not entry.draft] or entries
        homes = {entry: self.asked_for[entry] for entry in entries if entry in self.asked_for}
        if any(entry in homes for entry in published) or (
            all(entry in self.in_rows for entry in published) and not self._is_plain_page_named(collection)
        ):
            homes = {entry: self.in_rows[entry] for entry in entries if entry in self.in_rows} | homes
        homeless = [entry for entry in entries if entry not in homes]
        newcomers = [entry for entry in homeless if entry.draft or self.site.settings.bases]
        last = next((self.asked_for[entry] for entry in reversed(published) if entry in self.asked_for), None)
        is_unshown = not any(entry in homes for entry in published)
        if homeless and (is_unshown or collection.page_per_entry or (newcomers and not last)):
            page = self.plain.add_collection(collection, homeless)
            first, *others = [embed for embed, _ in page.embeds if embed.shows]
            for embed in (first, *others):
                embed.shows[:] = homeless * (embed is first)
            homes |= dict.fromkeys(homeless, Home(page, first))
        elif last:
            last.embed.shows.extend(newcomers)
            homes |= dict.fromkeys(newcomers, last)
        self._settle_entries(homes)

    def place_tools(self, system: System) -> None:
        book, homes = self.site.book, self.site.homes
        tools = [
            tool for tool in (*book.calculators.values(), *book.tables.values()) if tool.system is system
        ]
        unplaced = [tool for tool in tools if tool not in self.asked_for]
        if loose := [tool for tool in unplaced if not tool.rule and not _has_own_page(tool)]:
            homes |= dict.fromkeys((tool.anchor for tool in loose), self.plain.add_tables(system, loose))
        self.plain.add_calculators(system, [t for t in tools if t.kind != "table" and not _has_own_page(t)])
        for tool in tools:
            if tool in self.asked_for:
                homes[tool.anchor] = self.asked_for[tool].page
            elif _has_own_page(tool):
                homes[tool.anchor] = self.plain.add_tool(tool)
            # One with a page of its own is linked from after its rule.
            if tool.rule and (_has_own_page(tool) or tool not in self.asked_for):
                self.site.followers.setdefault(tool.rule, []).append(tool)
                if home := homes.get(tool.rule.anchor):
                    homes.setdefault(tool.anchor, home)

    def _asked_for(self) -> dict[Named, Home]:
        """The homes that the author's own macros give. A list keeps only the entries that it is home to."""
        homes: dict[Named, Home] = {}
        embeds = [(page, embed, place) for page in self.own_pages for embed, place in page.embeds]
        for page, embed, place in sorted(embeds, key=lambda each: (each[0].is_private, each[1].is_list)):
            for named in embed.shows:
                if named not in homes and (named.draft or not page.is_private):
                    homes[named] = Home(page, embed)
                elif not (embed.is_list or page.is_private):
                    where = homes[named].page.path
                    message = f"'{named.id}' is already shown in full in {where}; link to it, or use quote()"
                    self.site.problems.add(place, message)
            if embed.is_list:
                embed.shows[:] = [n for n in embed.shows if n in homes and homes[n].embed is embed]
        return homes

    def _settle_entries(self, homes: dict[Entry, Home]) -> None:
        """At its home an entry is a row if a table there shows all of it, or else a section or a page."""
        for entry, (page, embed) in homes.items():
            self._settle(entry, page)
            if self.in_rows.get(entry) == (page, embed):
                embed.in_full.add(entry)
        for page, embed in dict.fromkeys(homes.values()):
            if embed.is_list:
                self.plain.check_entry_paths(embed.entries)
            self.rows.take_from(embed, page)
            for entry, own_page in self.plain.add_entry_pages(page, embed.entries) if embed.is_list else ():
                self._settle(entry, own_page)

    def _settle(self, entry: Entry, page: Page) -> None:
        self.site.homes |= dict.fromkeys((named.anchor for named in (entry, *entry.rulings)), page)

    def _is_plain_page_named(self, collection: Collection) -> bool:
        """Whether the navigation or a link may expect the collection's plain page."""
        path, names = f"{collection.id}.md", (f"{collection.slug}.md", f"{collection.slug}.html")
        texts = (page.markdown for page in self.own_pages if not page.is_private)
        is_linked = any(name in text for text in texts for name in names)
        return path not in self.site.pages and (path in self.in_nav or is_linked)


def _has_own_page(tool: Tool) -> bool:
    return isinstance(tool, Calculator) and tool.own_page
