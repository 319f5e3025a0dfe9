"""Runs the author's pages and places the book, since MkDocs' navigation needs the plain pages too."""

import re
from collections.abc import Container
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from wainwright.book.drafts import ASK
from wainwright.book.problems import Problems, short_path
from wainwright.host.docs_files import DocsFiles, PageFile
from wainwright.host.exclusions import Exclusions
from wainwright.host.front_matter import says_if_private
from wainwright.host.page_runner import PageRunner
from wainwright.site.model import Page, Site
from wainwright.site.place.images import load_images
from wainwright.site.place.navigation import check_nav, paths_in, whole_nav
from wainwright.site.place.placement import check_all_shown, place_book
from wainwright.site.place.plain_pages import PlainPages
from wainwright.site.place.privacy import Questions, ask_about_uses, check_callouts, check_systems

PRIVATE_PART = (
    "{} is private, so no published page can include it; if it is a part to share between pages, end its "
    "name in .txt, and do not exclude it"
)
SILENT_PART = f"this private page includes {{}}, which is published as a page; in its front matter, {ASK}"


class Pages:
    def __init__(self, site: Site, books: list[Exclusions], files: Files) -> None:
        """`books` starts with the one that is being built."""
        self.site, self.files, self.config = site, files, books[0].config
        self.runner = PageRunner(site, self.config, files)
        self.docs = DocsFiles(site, books, files, self.runner.prepare)
        self.own_nav = self.config.nav or []
        self.config.plugins.events["page_markdown"].insert(0, self._hand_back)

    def place(self) -> None:
        site, docs, ask = self.site, self.docs, Questions()
        on_disk = {file.src_uri: Path(file.abs_src_path) for file in self.files if file.abs_src_path}
        load_images(site, on_disk, private=docs.paths)
        self.config.nav = self._nav()
        self.runner.start()
        private = site.private_pages = self._run_own_pages()
        plain = PlainPages(site, self.files.src_uris, docs.excluded_at, ask)
        place_book(site, plain, in_nav={*paths_in(self.own_nav)})
        ask_about_uses(site, private, ask)
        ask.report(site.problems)
        check_all_shown(site, ask.anchors)
        check_systems(site)
        check_callouts(site)
        for page in site.pages.values():
            if page.is_plain:
                self._add_file(page)
        published = [file.src_uri for file in self.files if file.inclusion.is_included()]
        for book in docs.books:
            book.check(docs.paths | site.pages.keys(), published, site.problems)
        self.config.nav = site.nav = nav = self._nav()
        check_nav(nav, site.pages, site.settings.config, site.problems)

    def _run_own_pages(self) -> list[Page]:
        """Returns the private ones. They run last, so that an author's own macros can carry nothing over."""
        docs = self.docs
        public = [s for s in docs.pages.values() if docs.is_built(s.file) and s.file.inclusion.is_included()]
        pages = [self._run_built(source) for source in public]
        included = {path for page in pages for path in page.includes}
        private = [
            self._run_built(source) if docs.is_built(source.file) else self._run_unbuilt(source)
            for source in docs.pages.values()
            if source.file.inclusion.is_excluded() and source.place.path.resolve() not in included
        ]
        self._check_includes(pages, docs.private, PRIVATE_PART)
        silent = {source.place.path.resolve() for source in public if not says_if_private(source.meta)}
        self._check_includes(private, silent - included, SILENT_PART)
        return private

    def _check_includes(self, pages: list[Page], refused: Container[Path], message: str) -> None:
        for path, place in (each for page in pages for each in page.includes.items()):
            if path in refused:
                self.site.problems.add(place, message.format(short_path(path)))

    def _run_built(self, source: PageFile) -> Page:
        self.site.problems.extend(source.problems)
        page = self.site.pages[source.file.src_uri] = self.runner.run(
            source, self.site.book, self.site.problems
        )
        page.replaces = source.file in self.docs.replacing
        return page

    def _run_unbuilt(self, source: PageFile) -> Page:
        """Only to learn what it uses. A mistake could hide that, so it counts on a page that has macros."""
        book, problems = self.site.book, Problems()
        page = self.runner.run(source, book.whole, problems)
        macros = "|".join(map(re.escape, self.runner.macros.macros))
        if problems and re.search(rf"\{{[{{%][^}}]*\b(?:(?:{macros})\(|include |import )", source.markdown):
            self.site.problems.extend(problems)
        return page

    def _add_file(self, page: Page) -> None:
        level = self.docs.books[0].level_of(page.path)
        if page.list_page:
            level = InclusionLevel.NOT_IN_NAV
        elif page.is_private:
            level = InclusionLevel.DRAFT
        elif level.is_excluded():  # What it shows says `draft: false`.
            level = InclusionLevel.INCLUDED
        self.files.append(File.generated(self.config, page.path, content="", inclusion=level))

    def _nav(self) -> Any:
        files = self.files.documentation_pages(inclusion=InclusionLevel.all)
        pages = {file.src_uri: file.inclusion is not InclusionLevel.NOT_IN_NAV for file in files}
        return whole_nav(self.own_nav, pages, self.site, self.docs.is_private)

    def _hand_back(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        """MkDocs has read the page afresh, and is handed what its Jinja printed."""
        if not (ours := self.site.pages.get(page.file.src_uri)):  # Another plugin has added it since.
            ours = self._run_built(self.docs.read(page.file))
            page.file.page = page
            self.site.homes = {named.anchor: ours for named in ours.shown} | self.site.homes
        page.meta, page.markdown = ours.meta, ours.markdown
        return self.runner.prepare(page) if ours.is_plain and not ours.list_page else ours.markdown
