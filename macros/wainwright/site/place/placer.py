"""Takes every page through its Jinja before MkDocs builds the navigation, which needs the plain pages."""

from typing import Any, cast

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page as MkDocsPage

from wainwright.book.problems import Problems
from wainwright.site.load.pages import check_front_matter, read_page
from wainwright.site.model import Page, Site
from wainwright.site.place.calls import CALLER, MACROS, Caller, calling
from wainwright.site.place.jinja import ReportedUndefined, run_jinja
from wainwright.site.place.navigation import complete_nav
from wainwright.site.place.placement import check_all_shown, claim_homes, place_followers, record_embeds
from wainwright.site.place.plain_pages import PlainPage, plain_pages
from wainwright.site.render.templating import PAGE_TEMPLATES
from wainwright.site.render.text import keep_data_as_text


class Placer:
    def __init__(self, site: Site, config: MkDocsConfig, files: Files) -> None:
        self.site, self.config, self.files = site, config, files
        self.macros = cast(Any, config.plugins["macros"])
        # The plugin's own `render` would publish an error as the page, and name no line.
        self.macros.render = self._render
        keep_data_as_text(self.macros.env)
        if self.macros.config["on_undefined"] == "strict":
            self.macros.env.undefined = ReportedUndefined
        # Handlers up to the macros plugin's run here, in their usual order, and MkDocs runs the rest later.
        handlers = config.plugins.events["page_markdown"]
        end = handlers.index(self.macros.on_page_markdown) + 1
        self.handlers, handlers[:] = handlers[:end], [self._hand_back, *handlers[end:]]

    def place_all(self) -> None:
        site, config, files = self.site, self.config, self.files
        own_nav = config.nav or []
        config.nav = self._completed(own_nav, Problems())
        self.macros.variables.update({"navigation": get_navigation(files, config), "files": files})
        built = InclusionLevel.is_in_serve if site.settings.job.is_preview else InclusionLevel.is_included
        for file in files.documentation_pages(inclusion=built):
            self.place(file)
        for plain in plain_pages(site):
            self._add_plain(plain)
        place_followers(site)
        check_all_shown(site)
        config.nav = self._completed(own_nav, site.problems)

    def place(self, file: File) -> Page:
        page = Page(file.src_uri, file.url, read_page(file, self.site.problems))
        theirs = self._read(file)
        check_front_matter(theirs.meta, theirs.markdown or "", page.place, self.site.problems)
        front_matter_lines = page.place.text.count("\n") - (theirs.markdown or "").count("\n")
        return self._run(Caller(self.site, page, front_matter_lines), theirs)

    def _hand_back(self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        """MkDocs has read the page afresh, and is handed what its Jinja printed."""
        ours = self.site.pages.get(page.file.src_uri) or self.place(page.file)
        page.meta = ours.meta
        return ours.markdown

    def _add_plain(self, plain: PlainPage) -> None:
        if not (path := plain.path(self.site.pages)):
            return
        is_listed = not (self.config.not_in_nav and self.config.not_in_nav.match_file(path))
        inclusion = InclusionLevel.INCLUDED if is_listed else InclusionLevel.NOT_IN_NAV
        file = File.generated(self.config, path, content="", inclusion=inclusion)
        self.files.append(file)
        caller = Caller(self.site, Page(path, file.url, plain.place, is_plain=True))
        with calling(caller):
            template = PAGE_TEMPLATES.get_template(f"{plain.template}.md")
            file.content_string = template.render(MACROS | plain.variables)
        self._run(caller, self._read(file))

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
        self.site.pages[page.path] = page
        claim_homes(self.site, page)
        return page

    def _render(self, markdown: str, force_rendering: bool = False) -> str:
        theirs = self.macros.page
        by_default = force_rendering or self.macros.config["render_by_default"]
        if not CALLER.get().page.is_plain and theirs.meta.get("render_macros", by_default):
            markdown = run_jinja(self.macros.env, markdown, {**self.macros.variables, **theirs.meta})
        # The plugin next runs any Jinja in the page's title, and must not find the first heading's again.
        theirs.markdown = ""
        return markdown

    def _completed(self, nav: Any, problems: Problems) -> Any:
        pages = {
            file.src_uri: file.inclusion is InclusionLevel.INCLUDED
            for file in self.files.documentation_pages()
        }
        return complete_nav(nav, pages, self.site.book, self.site.settings.config, problems)
