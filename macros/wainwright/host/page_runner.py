"""Takes one page through its Jinja, ahead of the time when MkDocs would."""

from dataclasses import replace
from typing import Any, cast

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page as MkDocsPage

from wainwright.book.problems import Problems
from wainwright.host.front_matter import check_front_matter, read_page
from wainwright.site.model import Page, Site
from wainwright.site.place.calls import CALLER, MACROS, Caller, calling
from wainwright.site.place.jinja import ReportedUndefined, run_jinja
from wainwright.site.place.placement import claim_homes, record_embeds
from wainwright.site.place.plain_pages import PlainPage
from wainwright.site.views.templating import PAGE_TEMPLATES
from wainwright.site.views.text import keep_data_as_text


class PageRunner:
    def __init__(self, site: Site, config: MkDocsConfig, files: Files) -> None:
        self.site, self.config, self.files = site, config, files
        self.macros = cast(Any, config.plugins["macros"])
        # The plugin's own `render` would publish an error as the page, and name no line.
        self.macros.render = self._render
        # Handlers up to the macros plugin's run here, in their usual order, and MkDocs runs the rest later.
        handlers = config.plugins.events["page_markdown"]
        end = handlers.index(self.macros.on_page_markdown) + 1
        self.handlers, handlers[:] = handlers[:end], [self._hand_back, *handlers[end:]]

    def start(self, afresh: bool = False) -> None:
        """`afresh` reloads the author's own macros, which may count their calls."""
        if afresh:
            self.macros.on_config(self.config)
        env = self.macros.env
        env.loader.searchpath += map(str, self.site.settings.docs_dirs[1:])
        env.loader.encoding = "utf-8-sig"
        keep_data_as_text(env)
        if self.macros.config["on_undefined"] == "strict":
            env.undefined = ReportedUndefined
        self.macros.variables.update(
            {"navigation": get_navigation(self.files, self.config), "files": self.files}
        )

    def run(self, file: File, problems: Problems) -> Page:
        page = Page(file.src_uri, file.url, read_page(file, problems))
        theirs = self._read(file)
        check_front_matter(theirs.meta, theirs.markdown or "", page.place, problems)
        front_matter_lines = page.place.text.count("\n") - (theirs.markdown or "").count("\n")
        return self._run(Caller(replace(self.site, problems=problems), page, front_matter_lines), theirs)

    def run_plain(self, file: File, plain: PlainPage) -> Page:
        caller = Caller(self.site, Page(file.src_uri, file.url, plain.place, is_plain=True))
        with calling(caller):
            template = PAGE_TEMPLATES.get_template(f"{plain.template}.md")
            file.content_string = template.render(MACROS | plain.variables)
        return self._run(caller, self._read(file))

    def _hand_back(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        """MkDocs has read the page afresh, and is handed what its Jinja printed."""
        pages, path = self.site.pages, page.file.src_uri
        if path not in pages:  # Another plugin added it after the rest were placed.
            pages[path] = self.run(page.file, self.site.problems)
            claim_homes(self.site, pages[path])
        page.meta = pages[path].meta
        return pages[path].markdown

    def _read(self, file: File) -> MkDocsPage:
        theirs = file.page or MkDocsPage(None, file, self.config)
        theirs.read_source(self.config)
        return theirs

    def _run(self, caller: Caller, theirs: MkDocsPage) -> Page:
        page, markdown = caller.page, theirs.markdown or ""
        with calling(caller):
            for handler in self.handlers:
                changed = handler(markdown, page=theirs, config=self.config, files=self.files)
                markdown = markdown if changed is None else changed
        page.meta, page.markdown = theirs.meta, record_embeds(caller, markdown)
        return page

    def _render(self, markdown: str, force_rendering: bool = False) -> str:
        theirs = self.macros.page
        by_default = force_rendering or self.macros.config["render_by_default"]
        if not CALLER.get().page.is_plain and theirs.meta.get("render_macros", by_default):
            markdown = run_jinja(self.macros.env, markdown, {**self.macros.variables, **theirs.meta})
        # The plugin next runs any Jinja in the page's title, and must not find the first heading's again.
        theirs.markdown = ""
        return markdown
