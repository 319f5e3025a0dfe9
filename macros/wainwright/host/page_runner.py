"""Takes one page through its Jinja, ahead of the time when MkDocs would."""

from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import jinja2.ext
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page as MkDocsPage

from wainwright.book.model import Book
from wainwright.book.problems import Problems
from wainwright.book.text.comments import IN_JINJA, emptied, unclosed_comment, without_comments
from wainwright.host.docs_files import PageFile
from wainwright.host.snippets import Snippets
from wainwright.site.model import Page, Site
from wainwright.site.place.calls import CALLER, Caller, calling, record_embeds
from wainwright.site.place.jinja import ReportedUndefined, run_jinja
from wainwright.site.views.text import keep_data_as_text


class PageRunner:
    """The plugins' `page_markdown` handlers keep their order. Those up to the macros plugin's run here."""

    def __init__(self, site: Site, config: MkDocsConfig, files: Files) -> None:
        self.site, self.config, self.files = site, config, files
        self.snippets = Snippets(config, site)
        self.macros = cast(Any, config.plugins["macros"])
        # The plugin's own `render` would publish an error as the page, and name no line.
        self.macros.render = self._render
        handlers = config.plugins.events["page_markdown"]
        index = handlers.index(self.macros.on_page_markdown)
        self.before_jinja, handlers[: index + 1] = handlers[:index], []

    def prepare(self, theirs: MkDocsPage) -> str:
        """The page's Markdown, once the plugins before the macros plugin have seen it."""
        markdown = theirs.markdown or ""
        for handler in self.before_jinja:
            changed = handler(markdown, page=theirs, config=self.config, files=self.files)
            markdown = markdown if changed is None else changed
        return markdown

    def start(self) -> None:
        env = self.macros.env
        env.loader.searchpath += map(str, self.site.settings.docs_dirs[1:])
        env.loader.encoding = "utf-8-sig"
        env.add_extension(_BeforeCompiling)
        keep_data_as_text(env)
        if self.macros.config["on_undefined"] == "strict":
            env.undefined = ReportedUndefined
        self.macros.on_nav(get_navigation(self.files, self.config), self.config, self.files)

    def run(self, source: PageFile, book: Book, problems: Problems) -> Page:
        file = source.file
        page = Page(file.src_uri, file.url, source.place, is_private=file.inclusion.is_excluded())
        theirs = file.page or MkDocsPage(None, file, self.config)
        theirs.meta, theirs.markdown = source.meta, source.markdown
        self.macros.env.cache.clear()  # So that each include is compiled, and thereby noted, for this page.
        caller = Caller(replace(self.site, book=book, problems=problems), page, source.front_matter_lines)
        with calling(caller):
            markdown = self.macros.on_page_markdown(source.markdown, page=theirs, config=self.config)
        markdown = self.snippets.expand(_uncommented(markdown, page, problems), page, problems)
        page.meta, page.markdown = theirs.meta, record_embeds(caller, markdown)
        return page

    def _render(self, markdown: str, force_rendering: bool = False) -> str:
        theirs = self.macros.page
        if theirs.meta.get("render_macros", force_rendering or self.macros.config["render_by_default"]):
            markdown = run_jinja(self.macros.env, markdown, {**self.macros.variables, **theirs.meta})
        # The plugin next runs any Jinja in the page's title, and must not find the first heading's again.
        theirs.markdown = ""
        return markdown


class _BeforeCompiling(jinja2.ext.Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        if filename:
            caller = CALLER.get()
            caller.page.includes[Path(filename).resolve()] = caller.place()
        return emptied(source)


def _uncommented(markdown: str, page: Page, problems: Problems) -> str:
    if unclosed := unclosed_comment(markdown):
        lines_above, message = unclosed_comment(page.place.text, IN_JINJA) or (0, unclosed[1])
        problems.add(page.place, message, line=lines_above + 1)
    return without_comments(markdown)
