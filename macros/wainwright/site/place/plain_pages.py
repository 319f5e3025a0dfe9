"""Writes the plain pages, which show whatever the book has in `data/` and no page of the author's shows."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from urllib.parse import quote

from markupsafe import escape

from wainwright.book.model import Collection, Entry, Named, System, Tool
from wainwright.book.problems import Place
from wainwright.book.text.references import plain_line
from wainwright.site.model import PRINT_PAGE, Embed, Page, Site
from wainwright.site.place.calls import MACROS, PLACEHOLDER, Caller, calling, record_embeds
from wainwright.site.place.privacy import Questions
from wainwright.site.views.templating import PAGE_TEMPLATES
from wainwright.words import tr

HOUSE_RULES = "house-rules"
MOST_ON_A_PLAIN_PAGE = 50
SCREEN_ONLY = ("a-z", "calculators", "print", "tool")


def has_entry_pages(collection: Collection) -> bool:
    """Whether its entries get pages, where no page of the author's shows them in full."""
    if collection.page_per_entry is None:
        return sum(not entry.draft for entry in collection.entries) > MOST_ON_A_PLAIN_PAGE
    return collection.page_per_entry


class PlainPages:
    def __init__(
        self, site: Site, files: Container[str], excluded_at: Callable[[str], Place | None], ask: Questions
    ) -> None:
        """`files` has the paths that are taken. `excluded_at` finds the setting that keeps a path private."""
        self.site, self.files, self.excluded_at, self.ask = site, files, excluded_at, ask

    def add_book_pages(self) -> None:
        site, config = self.site, self.site.settings.config
        if not self._is_taken("index"):
            # With no summary to give, in print it would only repeat the contents.
            is_printed = any(system.summary.typed for system in site.book.systems.values())
            home = self._add("index", "home", config, settings=site.settings)
            home.meta = {"title": str(escape(tr("Home"))), "handbook": is_printed}
        self._add_unless_replaced("a-z", "a-z", config)
        if site.settings.job.with_pdfs:
            self._add_unless_replaced(PRINT_PAGE, "print", config)
        if site.settings.bases:
            self._add_unless_replaced(HOUSE_RULES, "house-rules", config)
        printed = (p for p in site.pages.values() if not p.is_private and p.meta.get("handbook") is not False)
        is_credited = any(embed.template == "sources.html" for page in printed for embed, _ in page.embeds)
        if not is_credited and any(system.sources for system in site.book.systems.values()):
            self._add("credits", "credits", config)

    def add_front_page(self, system: System) -> None:
        entries = [
            entry for collection in system.collections for entry in collection.entries if not entry.draft
        ]
        # Sections that were imported stay on their notes' pages, so this one would have nothing to list.
        if entries and not system.summary.typed and all("#" in e.from_note for e in entries):
            return
        self._add_unless_replaced(f"{system.id}/index", "system", system.place, system=system)

    def add_collection(self, collection: Collection, shows: Sequence[Entry]) -> Page:
        return self._add(collection.id, "collection", collection.place, shows, data=collection)

    def add_tables(self, system: System, tools: Sequence[Tool]) -> Page:
        return self._add(f"{system.id}/tables", "tools", tools[0].place, tools, tools=tools)

    def add_calculators(self, system: System, tools: Sequence[Tool]) -> None:
        if tools:
            self._add_unless_replaced(
                f"{system.id}/calculators", "calculators", tools[0].place, system=system
            )

    def add_tool(self, tool: Tool) -> Page:
        return self._add(tool.id, "tool", tool.place, [tool], tool=tool)

    def check_entry_paths(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self._ask_if_excluded(self._entry_path(entry), [entry])

    def add_entry_pages(self, list_page: Page, entries: Sequence[Entry]) -> Iterator[tuple[Entry, Page]]:
        for previous, entry, following in zip([None, *entries], entries, [*entries[1:], None], strict=False):
            embed = Embed("entry_page.html", {"level": 1, "previous": previous, "next": following}, [entry])
            path = self._entry_path(entry)
            page = self.site.pages[path] = Page(
                path,
                _url(path),
                entry.place,
                is_plain=True,
                is_private=entry.draft or list_page.is_private,
                meta={"title": str(escape(entry.name)), "description": plain_line(entry.summary)},
                markdown=PLACEHOLDER.format(0),
                embeds=[(embed, entry.place)],
                list_page=list_page,
            )
            yield entry, page

    def _add_unless_replaced(self, stem: str, template: str, place: Place, **variables: object) -> None:
        """For a page that is home to nothing, which the author may therefore replace or exclude."""
        if not self._is_taken(stem) and not self.excluded_at(f"{stem}.md"):
            self._add(stem, template, place, (), **variables)

    def _add(
        self, stem: str, template: str, place: Place, shows: Sequence[Named] = (), /, **variables: object
    ) -> Page:
        while self._is_taken(stem):
            stem += f"--{template}"
        page = self.site.pages[f"{stem}.md"] = Page(f"{stem}.md", _url(f"{stem}.md"), place, is_plain=True)
        page.meta = {"handbook": False} if template in SCREEN_ONLY else {}
        is_all_drafts = bool(shows) and all(named.draft for named in shows)
        page.is_private = is_all_drafts or page.system_id in self.site.book.draft_ids
        self._ask_if_excluded(page.path, shows)
        with calling(caller := Caller(self.site, page)):
            markdown = PAGE_TEMPLATES.get_template(f"{template}.md").render(MACROS | variables)
        page.markdown = record_embeds(caller, markdown)
        return page

    def _ask_if_excluded(self, path: str, shows: Sequence[Named]) -> None:
        if place := self.excluded_at(path):
            for named in shows:
                self.ask.about(named, place, "this names no file, but the page that the build writes for")

    def _is_taken(self, stem: str) -> bool:
        paths = (f"{stem}.md", re.sub(r"\bindex$", "README", stem) + ".md")
        return any(path in self.files or path in self.site.pages for path in paths)

    def _entry_path(self, entry: Entry) -> str:
        """In a folder named for the collection. A page named `index` would stand for that whole folder."""
        stem = f"{entry.collection.id}/{entry.slug}"
        while stem.endswith("/index") or self._is_taken(stem) or f"{stem}.html" in self.files:
            stem += "--entry"
        return f"{stem}.md"


def _url(path: str) -> str:
    return quote(path.removesuffix(".md") + ".html")
