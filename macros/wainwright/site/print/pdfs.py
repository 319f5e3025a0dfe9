"""Hands the finished pages to the handbook."""

from dataclasses import fields
from urllib.parse import unquote

from wainwright.book.problems import Place
from wainwright.handbook.addresses import find_file
from wainwright.handbook.documents import Documents
from wainwright.handbook.model import HANDBOOK_PATH, Design, WebPage
from wainwright.site.model import Page, Settings, Site
from wainwright.site.print.entry_pages import pages_as_printed


def pdf_paths(site: Site) -> set[str]:
    """The PDFs that pages may link to."""
    return {HANDBOOK_PATH, *filter(None, map(_handout_path, site.pages.values()))}


def pdf_files(site: Site) -> dict[str, bytes]:
    """A preview reports what it can without typesetting."""
    for path in pdf_paths(site):
        if (own := find_file(site.settings.docs_dirs, path)).exists():
            site.problems.add(Place(own), "the build writes a PDF of this name; rename this one")
    for page in site.pages.values():
        if _handout_path(page) == HANDBOOK_PATH:
            site.problems.add(
                page.place, "this handout would replace the handbook; rename the page", near="handout"
            )
    pages = (_web_page(page, markup) for page, markup in pages_as_printed(site).items())
    printed = [page for page in pages if page.in_handbook or page.handout_path]
    with Documents(printed, site.book, _design(site.settings), site.problems) as documents:
        documents.check()
        if site.settings.job.is_preview:
            return dict.fromkeys(pdf_paths(site), documents.stand_in())
        return {} if site.problems else documents.typeset()


def _design(settings: Settings) -> Design:
    return Design(**{field.name: getattr(settings, field.name) for field in fields(Design)})


def _web_page(page: Page, markup: str) -> WebPage:
    in_handbook = page.meta.get("handbook") is not False
    return WebPage(
        unquote(page.url), page.title, page.section, markup, page.place, in_handbook, _handout_path(page)
    )


def _handout_path(page: Page) -> str:
    return unquote(page.url).removesuffix(".html") + ".pdf" if page.meta.get("handout") else ""
