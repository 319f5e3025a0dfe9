"""The MkDocs plugin: it joins MkDocs' events to the rest of the package, and holds no logic of its own."""

import html
import logging
import re
import sys
from collections.abc import Iterator
from json import detect_encoding
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jinja2
from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils.templates import TemplateContext

from wainwright.book.loader import load_book
from wainwright.book.problems import Place, Problems
from wainwright.site.finishing import finish_pages, headings
from wainwright.site.load.front_matter import check_front_matter
from wainwright.site.load.settings import DEFAULT_LOGO, THEME, check_set_up, read_settings
from wainwright.site.macro_check import stand_in_if_faulty
from wainwright.site.model import Page, Site, system_of
from wainwright.site.place.navigation import complete_nav
from wainwright.site.place.plain_pages import plain_pages
from wainwright.site.print.pdfs import pdf_files, pdf_paths
from wainwright.site.publish.extras import complete_site
from wainwright.site.publish.offline import VERSION_SLOT
from wainwright.site.publish.published_ids import check_published
from wainwright.site.publish.site_folder import publish, show_preview, write_files
from wainwright.site.render.prose import Prose
from wainwright.site.render.templating import TEMPLATES

EXTENSIONS = ("admonition", "attr_list", "footnotes", "md_in_html", "sane_lists", "pymdownx.saneheaders")
# The plugin checks every link itself, with its line, and whatever the log level.
CHECKS_TAKEN_OVER = ("omitted_files", "not_found", "absolute_links", "unrecognized_links", "anchors")
UNUSED_THEME_FILES = re.compile(r"assets/javascripts/(?:lunr|workers)/|assets/.*\.(?:js|css)\.map$")


class ProblemsFound(Abort):
    """Ends a build whose problems have been printed."""


class CheckPassed(Exception):
    """Ends a check before anything is written."""


class Options(base.Config):  # type: ignore[no-untyped-call]
    primary_color = options.Type(str, default="#6b2118")
    accent_color = options.Type(str, default="#8a5a12")
    house_note = options.Type(str, default="House figure: invented for this book, not taken from a source.")
    cover = options.Optional(options.Type(str))
    paper = options.Type(str, default="letter")
    fonts = options.ListOfItems(options.Type(str), default=[])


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
        settings = read_settings(config, self.config, self.serving, problems)
        self.site = Site(load_book(settings.config.path.parent, problems), settings, problems)
        self.pages: dict[str, Page] = {}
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

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if UNUSED_THEME_FILES.match(file.src_uri):
                files.remove(file)
            elif system_of(file.src_uri) == "templates" and "templates" in self.site.book.systems:
                file.inclusion = InclusionLevel.INCLUDED  # MkDocs leaves out a folder of that name.
        self.places = {file.src_uri: self._read(file) for file in files.documentation_pages()}
        sources = {path: place.text for path, place in self.places.items()}
        for path, markdown in plain_pages(self.site.book, sources).items():
            files.append(File.generated(config, path, content=markdown, inclusion=InclusionLevel.INCLUDED))
            self.places[path] = Place(self.site.settings.docs_dir / path, markdown)
        pages = [file.src_uri for file in files.documentation_pages()]
        config.nav = complete_nav(
            config.nav or [], pages, self.site.book, self.site.settings.config, self.site.problems
        )

    def _read(self, file: File) -> Place:
        path = Path(file.abs_src_path or file.src_uri)
        content, text = file.content_bytes, ""
        try:
            text = content.decode(detect_encoding(content)).replace("\r\n", "\n")
        except UnicodeDecodeError as error:
            message = "the page's encoding is not UTF-8; save it again as UTF-8"
            self.site.problems.add(Place(path), message, line=content[: error.start].count(b"\n") + 1)
        if text.encode() != content:  # MkDocs itself reads UTF-8 alone.
            file.content_string = text
        return Place(path, text)

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        self._announce("Rendering the pages")
        self.nav = nav

    @event_priority(50)
    def _before_macros(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        place = self.places.get(page.file.src_uri) or self._read(page.file)
        check_front_matter(page.meta, markdown, place, self.site.problems)
        section = html.unescape([*page.ancestors][-1].title or "") if page.parent else ""
        self.pages[page.file.src_uri] = Page(page.file.src_uri, page.url, place, dict(page.meta), section)
        if page.meta.get("render_macros") is False:
            return markdown
        macros: Any = config.plugins["macros"]
        variables = {**macros.variables, "page": page, **page.meta}
        stand_in = stand_in_if_faulty(markdown, macros.env, variables, place, self.site.problems)
        if stand_in is None:
            return markdown
        page.meta["render_macros"] = False
        return stand_in

    @event_priority(-50)
    def _after_macros(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        ours = self.pages[page.file.src_uri]
        return Prose(self.site.book).page(markdown, ours.system_id, ours.place, self.site.problems)

    on_page_markdown = CombinedEvent(_before_macros, _after_macros)

    def on_env(self, env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
        site = self.site
        pairs = list(self._pages_in_order(files))
        for theirs, ours in pairs:
            ours.title, ours.html = html.unescape(theirs.title or ""), theirs.content or ""
            site.pages.append(ours)
        paths = {
            file.dest_uri for file in files if file.page or file.inclusion is not InclusionLevel.EXCLUDED
        }
        finish_pages(site, paths | pdf_paths(site) | {"entries.json"})
        for theirs, ours in pairs:
            theirs.content, theirs.toc = ours.html, _table_of_contents(ours.html)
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

    def _pages_in_order(self, files: Files) -> Iterator[tuple[MkDocsPage, Page]]:
        in_nav = [page.file.src_uri for page in self.nav.pages]
        for path in dict.fromkeys([*in_nav, *self.pages]):
            if path in self.pages and (page := files.src_uris[path].page):
                yield page, self.pages[path]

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


def _table_of_contents(markup: str) -> TableOfContents:
    trail = [AnchorLink("", "", 0)]
    for heading in headings(markup):
        while trail[-1].level >= heading.level:
            trail.pop()
        trail.append(AnchorLink(heading.title, heading.anchor, heading.level))
        trail[-2].children.append(trail[-1])
    return TableOfContents(trail[0].children)
