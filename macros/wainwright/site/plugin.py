"""The MkDocs plugin: it joins MkDocs' events to the rest of the package, and holds no logic of its own."""

import html
import logging
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from wainwright.book.loader import load_book
from wainwright.book.problems import Problems
from wainwright.site.link.links import link_pages
from wainwright.site.load.settings import DEFAULT_LOGO, THEME, Options, check_set_up, read_settings
from wainwright.site.model import Site, system_of
from wainwright.site.place.placer import Placer
from wainwright.site.print.pdfs import pdf_files, pdf_paths
from wainwright.site.publish.extras import complete_site
from wainwright.site.publish.offline import VERSION_SLOT
from wainwright.site.publish.published_ids import check_published
from wainwright.site.publish.site_folder import publish, show_preview, write_files
from wainwright.site.render.content import ContentRenderer
from wainwright.site.render.outline import table_of_contents
from wainwright.site.render.prose import Prose
from wainwright.site.render.shielding import restore_html
from wainwright.site.render.templating import TEMPLATES

EXTENSIONS = ("admonition", "attr_list", "footnotes", "md_in_html", "sane_lists", "pymdownx.saneheaders")
# The plugin checks every link itself, with its line, and whatever the log level.
CHECKS_TAKEN_OVER = ("omitted_files", "not_found", "absolute_links", "unrecognized_links", "anchors")
UNUSED_THEME_FILES = re.compile(r"assets/javascripts/(?:lunr|workers)/|assets/.*\.(?:js|css)\.map$")


class ProblemsFound(Abort):
    """Ends a build whose problems have been printed."""


class CheckPassed(Exception):
    """Ends a check before anything is written."""


class WainwrightPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    site: Site
    check_only = False
    show_progress = False
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self.check_only = self.show_progress = False

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        problems = self.problems = Problems()
        self._announce("Reading the data")
        settings = read_settings(config, self.config, self.serving, True, problems)
        self.site = Site(load_book(settings.config.path.parent, problems), settings, problems)
        if not check_set_up(config, vars(MkDocsConfig), settings.config, problems):
            self._stop_on_problems(even_a_preview=True)
        # With Jinja's own comment marks, a heading's {#id} would swallow the text after it.
        config.plugins["macros"].config.update(on_undefined="strict", j2_comment_start_string="{#-")

        config.use_directory_urls = False  # A folder's address opens no page from disk.
        config.markdown_extensions += [name for name in EXTENSIONS if name not in config.markdown_extensions]
        for checks in (config.validation.nav, config.validation.links):
            checks.update({name: logging.DEBUG for name in CHECKS_TAKEN_OVER if name in checks})
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        config.theme["font"] = False
        if self.check_only:  # It renders no template, and listing Material's 14,000 icons is slow.
            config.theme.dirs = [str(THEME)]
        self.logo = config.theme.get("logo") or DEFAULT_LOGO.relative_to(THEME).as_posix()

        # MkDocs empties its output folder first, so it builds elsewhere until all is well.
        self.site_dir = Path(config.site_dir)
        self.staging = TemporaryDirectory(prefix="wainwright-")
        config.site_dir = self.staging.name

    @event_priority(-10)
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self._announce("Rendering the pages")
        for file in list(files):
            if UNUSED_THEME_FILES.match(file.src_uri):
                files.remove(file)
            elif system_of(file.src_uri) == "templates" and "templates" in self.site.book.systems:
                file.inclusion = InclusionLevel.INCLUDED  # MkDocs leaves out a folder of that name.
        self.renderer = ContentRenderer(self.site)
        self.placer = Placer(self.site, config, files)
        self.placer.place_all()
        config.plugins.events["page_markdown"].insert(0, self._placed_markdown)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        pages = self.site.pages
        in_nav = (page.file.src_uri for page in nav.pages)
        self.site.pages = {path: pages[path] for path in in_nav if path in pages} | pages

    def _placed_markdown(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        """MkDocs has read the page afresh, and is handed what its Jinja printed."""
        ours = self.site.pages.get(page.file.src_uri) or self.placer.place(page.file)
        page.meta = ours.meta
        return ours.markdown

    @event_priority(-40)
    def on_page_markdown(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        return Prose(self.site.book).page(markdown, self.site.pages[page.file.src_uri], self.site.problems)

    @event_priority(100)
    def on_page_content(self, markup: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        ours = self.site.pages[page.file.src_uri]
        markup = self.renderer.render(ours, markup)
        page.toc, page.title = table_of_contents(markup, page.toc, 6), restore_html(page.title or "")
        ours.title = html.unescape(page.title)
        ours.section = html.unescape([*page.ancestors][-1].title or "") if page.parent else ""
        return markup

    def on_env(self, env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
        site = self.site
        pairs = [
            (file.page, site.pages[file.src_uri])
            for file in files
            if file.page and file.page.content is not None
        ]
        for theirs, ours in pairs:
            ours.html = theirs.content or ""
        paths = {
            file.dest_uri for file in files if file.page or file.inclusion is not InclusionLevel.EXCLUDED
        }
        link_pages(site, paths | pdf_paths(site) | {"entries.json"})
        for theirs, ours in pairs:
            theirs.content = ours.html
        check_published(site.book, site.problems)
        self._announce("Typesetting the handbook")
        self.pdfs = pdf_files(site, self.check_only)
        self._stop_on_problems()
        if self.check_only:
            raise CheckPassed
        self._announce("Writing the site")
        env.bytecode_cache = TEMPLATES.bytecode_cache
        env.globals.update(wainwright=site, logo=self.logo, version=VERSION_SLOT)

    def on_template_context(
        self, context: TemplateContext, *, template_name: str, config: MkDocsConfig
    ) -> None:
        if template_name == "404.html":
            context["base_url"] = "."  # That page finds the site's root for itself.

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        staging = Path(self.staging.name)
        complete_site(self.site, staging, self.logo)
        write_files(staging, self.pdfs)
        if not self.serving:
            publish(staging, self.site_dir, self.site.book, self.site.problems)
            self._stop_on_problems()
        else:
            show_preview(staging, self.site_dir)
        logging.getLogger("mkdocs.plugins.wainwright").info("Moved the finished site to %s", self.site_dir)
        config.site_dir = str(self.site_dir)
        self.staging.cleanup()

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "staging"):
            self.staging.cleanup()

    def on_serve(self, server: LiveReloadServer, *, config: MkDocsConfig, builder: object) -> None:
        if (data := self.site.book.root / "data").is_dir():
            server.watch(str(data))

    def _announce(self, stage: str) -> None:
        if self.show_progress and not self.problems:
            print(f"{stage}...", file=sys.stderr, flush=True)

    def _stop_on_problems(self, even_a_preview: bool = False) -> None:
        """A preview goes on, and shows the problems on every page."""
        problems = self.site.problems
        for problem in problems:
            print(problem, file=sys.stdout if self.check_only else sys.stderr, flush=True)
        if problems and (even_a_preview or not self.serving):
            raise ProblemsFound(
                f"{len(problems)} problem{'s' * (len(problems) > 1)} found. Nothing was written."
            )
