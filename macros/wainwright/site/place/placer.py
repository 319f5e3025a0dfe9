"""Places every page before MkDocs builds the navigation, which needs to know the plain pages."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from wainwright.book.model import Entry, Named
from wainwright.book.problems import Place, Problems
from wainwright.host.page_runner import PageRunner
from wainwright.site.data import load_data
from wainwright.site.model import PRINT_PAGE, Page, Site, system_of
from wainwright.site.place.entry_pages import claim_listed, entry_page, entry_path, has_entry_pages, lists_in
from wainwright.site.place.navigation import check_nav, complete_nav, pruned
from wainwright.site.place.placement import (
    check_all_shown,
    claim_homes,
    place_followers,
    place_newcomers,
    settle,
)
from wainwright.site.place.plain_pages import PlainPage, plain_pages
from wainwright.site.place.privacy import may_hide_something, shown_only_in_private
from wainwright.site.place.rows import Rows


class Placer:
    def __init__(self, site: Site, config: MkDocsConfig, files: Files) -> None:
        self.site, self.config, self.files = site, config, files
        self.runner = PageRunner(site, config, files)
        self.own_nav = config.nav or []
        self.private_pages: list[Page] = []

    def place_all(self) -> None:
        site = self.site
        self.config.nav = self._nav()
        self.runner.start()
        if private := shown_only_in_private(site, self._place_own_pages()):
            # These turn out to be drafts, and any page may have listed them, so all is done again without.
            site.book = load_data(site.settings, site.problems, also_drafts=private)
            self.runner.start(afresh=True)
            self._place_own_pages()
        rows = Rows(site)
        rows.claim_homeless()
        for plain in plain_pages(site):
            self._add_plain(plain)
        claim_listed(site)
        place_newcomers(site)
        for page in site.pages.values():
            rows.drop_repeats(page)
        self._add_entry_pages()
        place_followers(site)
        check_all_shown(site)
        self.config.nav = nav = self._nav()
        check_nav(nav, self._built_pages(), site.settings.config, site.problems)

    def _place_own_pages(self) -> list[Named]:
        """Returns what the private pages show, or would show if they were built."""
        site = self.site
        site.pages, site.homes = {}, {}
        for file in self.files:
            if not file.inclusion.is_excluded() and system_of(file.src_uri) in site.book.draft_ids:
                file.inclusion = InclusionLevel.DRAFT
        private: list[tuple[File, Page, Problems]] = []
        pages = self.files.documentation_pages(inclusion=InclusionLevel.all)
        for file in sorted(pages, key=lambda file: file.inclusion.is_excluded()):
            page = self.runner.run(file, found := Problems())
            if page.meta.get("draft") and not file.inclusion.is_excluded():
                file.inclusion = InclusionLevel.DRAFT
            if file.inclusion.is_excluded():
                private.append((file, page, found))
            else:
                self._keep(page, found)
        in_full = set(site.homes)
        claim_listed(site)
        shown = [named for _, page, _ in private for embed, _ in page.embeds for named in embed.shows]
        shown += [
            named
            for plain in plain_pages(site)
            if self._is_private(f"{plain.stem}.md")
            for named in plain.shows
        ]
        only_here = [named for named in shown if named.anchor not in site.homes]
        only_here += [
            entry
            for collection in filter(has_entry_pages, site.book.collections.values())
            for entry in collection.entries
            if entry.anchor not in in_full and self._is_private(self._entry_path(entry))
        ]
        self.private_pages = [page for _, page, _ in private]
        tabled = {embed.collection for page in site.pages.values() for embed, _ in page.embeds}
        only_here += [e for e in Rows(site).homes_among(self.private_pages) if e.collection not in tabled]
        for file, page, found in private:
            if site.settings.job.is_preview and file.inclusion is InclusionLevel.DRAFT:
                page.is_private = True
                self._keep(page, found)
            elif found and may_hide_something(site, page, only_here):
                self._report(found)
        claim_listed(site)
        return only_here

    def _keep(self, page: Page, found: Problems) -> None:
        self._report(found)
        self.site.pages[page.path] = page
        claim_homes(self.site, page)

    def _report(self, found: Problems) -> None:
        for problem in found:
            self.site.problems.add(Place(problem.path), problem.message, line=problem.line)

    def _add_plain(self, plain: PlainPage) -> None:
        path = plain.path(self.site.pages)
        if not path or (plain.is_optional and path != "index.md" and self._is_private(path)):
            return
        if private_file := self.files.get_file_from_path(path):
            self.files.remove(private_file)
        is_draft = system_of(path) in self.site.book.draft_ids or (
            bool(plain.shows) and all(named.draft for named in plain.shows)
        )
        is_unlisted = self.config.not_in_nav and self.config.not_in_nav.match_file(path)
        inclusion = InclusionLevel.NOT_IN_NAV if is_unlisted else InclusionLevel.INCLUDED
        file = File.generated(
            self.config, path, content="", inclusion=InclusionLevel.DRAFT if is_draft else inclusion
        )
        self.files.append(file)
        page = self.runner.run_plain(file, plain)
        page.is_private = is_draft
        self._keep(page, Problems())

    def _add_entry_pages(self) -> None:
        for list_page, embed in lists_in(self.site):
            entries = [named for named in embed.shows if isinstance(named, Entry)]
            for position, entry in enumerate(entries):
                path = self._entry_path(entry)
                file = File.generated(self.config, path, content="", inclusion=InclusionLevel.NOT_IN_NAV)
                self.files.append(file)
                self.site.pages[path] = entry_page(entries, position, list_page, path, file.url)
                settle(self.site, self.site.pages[path], entry)

    def _entry_path(self, entry: Entry) -> str:
        return entry_path(entry, self.files.src_uris.__contains__)

    def _is_private(self, path: str) -> bool:
        """Whether the author has kept this path out, be there a page at it or not."""
        if file := self.files.get_file_from_path(path):
            return bool(file.inclusion.is_excluded())
        return any(
            patterns and patterns.match_file(path)
            for patterns in (self.config.exclude_docs, self.config.draft_docs)
        )

    def _built_pages(self) -> dict[str, bool]:
        """Each one's path, and whether it belongs in the navigation."""
        is_preview = self.site.settings.job.is_preview
        files = self.files.documentation_pages(
            inclusion=InclusionLevel.is_in_serve if is_preview else InclusionLevel.is_included
        )
        return {file.src_uri: file.inclusion is not InclusionLevel.NOT_IN_NAV for file in files}

    def _nav(self) -> Any:
        book, settings, pages = self.site.book, self.site.settings, self._built_pages()
        left_out = {*book.draft_ids, *book.removed_ids, PRINT_PAGE}

        def is_left_out(path: str) -> bool:
            is_optional = settings.bases and ("nav",) not in settings.config.key_lines
            is_meant = self._is_private(path) or {path.removesuffix(".md"), system_of(path)} & left_out
            return path not in pages and path.endswith(".md") and bool(is_optional or is_meant)

        return complete_nav(pruned(self.own_nav, is_left_out), pages, book)
