"""Hands the finished pages to the handbook."""

import html
from urllib.parse import unquote

from wainwright.book.problems import Place
from wainwright.handbook.model import HANDBOOK_PATH, Source
from wainwright.handbook.screening import is_everyday
from wainwright.site.model import Page, Site
from wainwright.site.settings import DEFAULT_LOGO


def pdf_paths(site: Site) -> set[str]:
    """The PDFs that pages may link to."""
    return {HANDBOOK_PATH, *filter(None, map(_handout_path, site.pages))}


def pdf_files(site: Site, check_only: bool) -> dict[str, bytes]:
    """A check and a preview report what they can without typesetting."""
    for path in pdf_paths(site):
        if (own := site.settings.docs_dir / path).exists():
            site.problems.add(Place(own), "the build writes a PDF of this name; rename this one")
    for page in site.pages:
        if _handout_path(page) == HANDBOOK_PATH:
            site.problems.add(
                page.place, "this handout would replace the handbook; rename the page", near="handout"
            )
    sources = [source for source in map(_source, site.pages) if source.in_handbook or source.handout_path]
    if (check_only or site.settings.draft) and _is_everyday_off_the_pages(site):
        sources = [source for source in sources if not is_everyday(source.html)]
        if check_only and not sources:
            return {}
    from wainwright.handbook.editions import Editions  # Most checks can do without loading Typst.

    with Editions(sources, site.book, site.settings, site.problems) as editions:
        editions.check()
        if site.settings.draft:
            return dict.fromkeys(pdf_paths(site), editions.stand_in())
        return {} if check_only or site.problems else editions.typeset()


def _is_everyday_off_the_pages(site: Site) -> bool:
    """The cover and the index print things that no page holds."""
    settings = site.settings
    aliases = (alias for entry in site.book.entries.values() for alias in entry.aliases)
    has_own_art = settings.cover or settings.logo != DEFAULT_LOGO
    return not has_own_art and is_everyday(
        html.escape(" ".join([settings.title, settings.description, *aliases]))
    )


def _source(page: Page) -> Source:
    in_handbook = page.meta.get("handbook") is not False
    return Source(
        unquote(page.url), page.title, page.section, page.html, page.place, in_handbook, _handout_path(page)
    )


def _handout_path(page: Page) -> str:
    return unquote(page.url).removesuffix(".html") + ".pdf" if page.meta.get("handout") else ""
