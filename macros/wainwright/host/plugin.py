"""The MkDocs plugin. It runs the stages at MkDocs' events: load, place, render, link, print and publish."""

import html
import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NoReturn

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import CountHandler
from mkdocs.utils.templates import TemplateContext

from wainwright.book.problems import Problems
from wainwright.host.adapt import adapt_config, drop_unused_theme_files
from wainwright.host.attachments import Attachments
from wainwright.host.bases import read_books
from wainwright.host.contents import set_contents
from wainwright.host.exclusions import Exclusions
from wainwright.host.finished_pages import FinishedPages
from wainwright.host.macros_plugin import report_faulty_option
from wainwright.host.material import MaterialTrimmer
from wainwright.host.menu import ALL_PAGES, Menu
from wainwright.host.own_templates import check_nothing_lost, check_template_exists
from wainwright.host.pages import Pages
from wainwright.host.reserved_addresses import check_addresses_free
from wainwright.host.settings import Options, read_settings
from wainwright.host.support import check_named_files, check_support
from wainwright.html.tables import keep_ranges_whole
from wainwright.html.tree import parse, write
from wainwright.rules.language import current_language
from wainwright.search.index import build_index
from wainwright.site.data import load_data
from wainwright.site.model import VERSION_SLOT, Job, Page, Site
from wainwright.site.place.jinja import report_error_in_own_code
from wainwright.site.print.pdf_lists import list_pdfs
from wainwright.site.print.pdfs import Printing, pdf_paths, start_printing
from wainwright.site.publish.extras import complete_site
from wainwright.site.publish.published_ids import check_published
from wainwright.site.publish.site_folder import publish, show_preview
from wainwright.site.publish.versions import asset_address
from wainwright.site.publish.web_fonts import WebFonts
from wainwright.site.render.content import ContentRenderer
from wainwright.site.render.links import link_pages
from wainwright.site.render.rolls import RollLinks
from wainwright.site.render.topics import add_title, fill_indexes, find_topics
from wainwright.site.views.prose import Prose
from wainwright.words import LANGUAGES_FOLDER

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = logging.getLogger("mkdocs.plugins.wainwright")


class ProblemsFound(Abort):
    """Ends a build whose problems have been printed."""


class WainwrightPlugin(BasePlugin[Options]):
    site: Site
    job = Job()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.job = Job(is_preview=command == "serve")

    # Load

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        problems = self.problems = Problems()
        self._announce("Reading the data")
        # MkDocs empties its output folder first, so it builds elsewhere until all is well.
        self.site_dir = Path(config.site_dir)
        self.staging = TemporaryDirectory(prefix="wainwright-", ignore_cleanup_errors=True)
        config.site_dir = self.staging.name
        self.books = read_books(config, problems) or self._stop()
        settings = self.settings = read_settings(self.books, self.config, self.job, problems)
        self.site = Site(load_data(settings, problems), settings, problems)
        if not check_support(config, settings.config, problems):
            self._stop()
        adapt_config(config, settings)

    # Place

    @event_priority(-10)
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self._announce("Rendering the pages")
        drop_unused_theme_files(files)
        pages = Pages(self.site, [Exclusions(book.config, book.place) for book in self.books], files)
        check_named_files(config, pages.docs)
        pages.place()
        self.renderer = ContentRenderer(self.site)
        self.written: dict[Page, str] = {}

    @event_priority(-100)
    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        pages = self.site.pages
        in_nav = (page.file.src_uri for page in nav.pages)
        self.site.pages = {path: pages[path] for path in in_nav if path in pages} | pages
        for page in pages.values():
            theirs = files.src_uris[page.path].page
            if theirs and page.list_page and (listing := files.src_uris[page.list_page.path].page):
                theirs.parent = listing.parent  # The menu opens at its list.
        self.menu = Menu(nav, config.theme["features"])
        if self.menu.is_long:
            config.theme.static_templates.add(ALL_PAGES)

    # Render

    @event_priority(-100)
    def on_page_markdown(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        ours = self.site.pages[page.file.src_uri]
        return Prose(self.site.book).page(markdown, ours, self.problems)

    @event_priority(100)
    def on_page_content(self, markup: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        ours = self.site.pages[page.file.src_uri]
        ours.tree = self.renderer.render(ours, markup)
        set_contents(page, ours.tree, config.mdx_configs["toc"])
        ours.title = html.unescape(page.title or "")
        add_title(ours)
        ours.section = html.unescape([*page.ancestors][-1].title or "") if page.parent else ""
        return self.written.setdefault(ours, write(ours.tree))

    # Link, and print

    def on_env(self, env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
        site = self.site
        pages = {page: theirs for page in site.pages.values() if (theirs := files.src_uris[page.path].page)}
        for page, theirs in pages.items():
            if theirs.content != self.written.pop(page):  # Another plugin has changed it since.
                page.tree = parse(theirs.content or "", site.document)
            check_template_exists(env, page, site)
        site.private_files = {file.dest_uri for file in files if file.inclusion.is_excluded()}
        find_topics(site)
        fill_indexes(site)
        self.rolls = RollLinks(site)
        self.rolls.link()
        linker = link_pages(site, {file.dest_uri for file in files} | {"entries.json"}, pdf_paths(site))
        check_addresses_free(site, files, self.menu.is_long)
        check_published(site.book, self.problems)
        if self.job.with_pdfs:
            self._announce("Typesetting the handbook")
        self.printing = start_printing(site, linker) if self.job.with_pdfs else Printing()
        list_pdfs(site, self.printing.page_counts)
        for page, theirs in pages.items():
            keep_ranges_whole(page.tree)
            theirs.content = write(page.tree)
        self._stop_on_problems()
        self._announce("Writing the site")
        self.attachments = Attachments(site, config, files)
        trimmer = MaterialTrimmer(config.theme["features"])
        fonts = WebFonts(site.settings)
        config.plugins["wainwright/finished-pages"] = FinishedPages(trimmer, self.attachments, fonts)
        env.globals["language_for_browser"] = current_language().for_browser
        env.globals.update(wainwright=site, menu=self.menu, version=VERSION_SLOT, asset_address=asset_address)

    def on_template_context(
        self, context: TemplateContext, *, template_name: str, config: MkDocsConfig
    ) -> None:
        if template_name == "404.html":
            context["base_url"] = "."  # That page finds the site's root for itself.

    def on_post_page(self, output: str, *, page: MkDocsPage, config: MkDocsConfig) -> None:
        check_nothing_lost(output, self.site.pages[page.file.src_uri], self.site)

    # Publish

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        config.site_dir = str(self.site_dir)
        if left_out := self.attachments.report():
            print(left_out, file=sys.stderr, flush=True)
        self._list_missing_links()
        with self.staging as folder:
            if self.job.is_check or _will_abort(config) or (self.problems and not self.job.is_preview):
                self.printing.files()  # Drawing them may find more problems.
                return self._stop_on_problems()
            index = build_index(self.site)
            added = index.files | self.rolls.files()
            del self.rolls  # It holds parts of the trees.
            self.site.drop_trees()
            added |= self.printing.files()
            files = complete_site(self.site, Path(folder), added, index.descriptions)
            self._stop_on_problems()
            if self.job.is_preview:
                self._print_problems()
                show_preview(files, self.site_dir)
            else:
                publish(files, self.site_dir, self.site.book, self.problems)
                self._stop_on_problems()
                log.info("Moved the finished site to %s", self.site_dir)

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "staging"):
            self.staging.cleanup()
        if hasattr(self, "settings") and (
            report_error_in_own_code(error, self.settings, self.problems)
            or report_faulty_option(error, self.settings.config, self.problems)
        ):
            self._stop()
        if isinstance(error, OSError) and error.strerror:  # A full disk is no fault of the code.
            raise Abort(f"{error}. Nothing was written.") from None

    @event_priority(100)
    def on_serve(self, server: "LiveReloadServer", *, config: MkDocsConfig, builder: object) -> None:
        from wainwright.host import preview  # A build need not load a web server.

        settings = self.settings
        configs = [place.path for place in settings.configs]
        data = [path.with_name(name) for path in configs for name in ("data", LANGUAGES_FOLDER)]
        folders = [*configs, *data, *settings.docs_dirs, *settings.custom_dirs]
        preview.watch(server, [config.docs_dir, config.config_file_path], folders)
        preview.report_failed_rebuilds(server, self.settings.config.path, lambda: self.problems)

    def _list_missing_links(self) -> None:
        missing = self.site.missing_links
        if self.job.is_check:
            print(*(f"{link}\n" for link in missing), sep="", end="", flush=True)
        if missing:
            more = "" if self.job.is_check else " To list them, run: wainwright check"
            print(f"Links that lead nowhere, and show as text: {len(missing):,}.{more}", file=sys.stderr)

    def _announce(self, stage: str) -> None:
        if self.job.shows_progress and not self.problems:
            print(f"{stage}...", file=sys.stderr, flush=True)

    def _stop_on_problems(self) -> None:
        """A preview goes on, and shows the problems on every page."""
        if self.problems and not self.job.is_preview:
            self._stop()

    def _stop(self) -> NoReturn:
        self._print_problems()
        count = len(self.problems)
        raise ProblemsFound(f"{count} problem{'s' * (count > 1)} found. Nothing was written.")

    def _print_problems(self) -> None:
        for problem in self.problems:
            print(problem, file=sys.stdout if self.job.is_check else sys.stderr, flush=True)


def _will_abort(config: MkDocsConfig) -> bool:
    """In strict mode MkDocs fails a build for its warnings, but only after the last event."""
    handlers = logging.getLogger("mkdocs").handlers
    return config.strict and any(isinstance(each, CountHandler) and each.get_counts() for each in handlers)
