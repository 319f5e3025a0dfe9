"""Says which PDFs a book has, and hands its finished pages to the handbook."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Literal
from urllib.parse import unquote

from wainwright.book.problems import Place
from wainwright.handbook.model import HANDBOOK_PATH, WebPage, booklet_path, cards_path
from wainwright.html import tree
from wainwright.html.addresses import find_file
from wainwright.site.model import Page, Site
from wainwright.site.print.lone_entries import LoneEntries
from wainwright.site.render.links import Linker

HIGHEST_ENTRY_LEVEL = 3
"""The handbook's contents list every heading above this level."""


@dataclass(frozen=True)
class PlannedPdf:
    path: str
    """From the site's root."""
    title: str
    """Plain text: the name of the book, system or collection, or the handout's title."""
    kind: Literal["handbook", "booklet", "handout", "cards"]
    system_id: str
    """Empty for the handbook, and for a handout outside the systems' folders."""


@dataclass(frozen=True)
class Printing:
    page_counts: dict[str, int] = field(default_factory=dict)
    """Of each PDF, by its path."""
    files: Callable[[], dict[str, bytes]] = dict
    """Waits until they are drawn. If one cannot be, there are none, and a problem says why."""


def planned_pdfs(site: Site) -> list[PlannedPdf]:
    """The handbook, the booklets, the handouts and the cards. No page need have been rendered."""
    systems, collections = site.book.systems, site.book.collections.values()
    return [
        PlannedPdf(HANDBOOK_PATH, site.settings.title, "handbook", ""),
        *(PlannedPdf(booklet_path(s), s.name, "booklet", s.id) for s in systems.values() if s.booklet),
        *(
            PlannedPdf(path, page.typed_title, "handout", page.system_id if page.system_id in systems else "")
            for page in site.pages.values()
            if (path := _handout_path(page))
        ),
        *(
            PlannedPdf(cards_path(c), c.name, "cards", c.system_id)
            for c in collections
            if c.cards and c.entries
        ),
    ]


def pdf_paths(site: Site) -> set[str]:
    """The PDFs that pages may link to."""
    return {pdf.path for pdf in planned_pdfs(site)}


def start_printing(site: Site, linker: Linker) -> Printing:
    """Lays out the PDFs, which are then drawn while the site is written. A preview typesets nothing.

    Those of a large book wait until the site is done, and so can use the memory that its pages give up.
    """
    _check_paths(site)
    pages = (_web_page(page, site) for page in site.pages.values() if not page.list_page)
    printed = [page for page in pages if page.in_handbook or page.handout_path]
    from wainwright.handbook.printer import Printer  # A build with no PDFs need not load it.

    with ExitStack() as stack:
        printer = stack.enter_context(
            Printer(printed, LoneEntries(site, linker).page, site.book, site.settings, site.problems)
        )
        printer.check()
        if site.settings.job.is_preview:
            stand_ins = dict.fromkeys(pdf_paths(site), printer.stand_in())
            return Printing(dict.fromkeys(stand_ins, 1), stand_ins.copy)
        laid_out = {} if site.problems else printer.lay_out()
        if site.problems:
            return Printing()
        working_folder = stack.pop_all()

    def draw() -> dict[str, bytes]:
        with working_folder:
            return printer.draw(laid_out)

    page_counts = {path: pdf.page_count for path, pdf in laid_out.items()}
    if printer.is_large:
        return Printing(page_counts, draw)
    background = ThreadPoolExecutor(1)
    drawing = background.submit(draw)
    background.shutdown(wait=False)
    return Printing(page_counts, drawing.result)


def _check_paths(site: Site) -> None:
    paths = Counter(pdf.path for pdf in planned_pdfs(site))
    for path in paths:
        if (own := find_file(site.settings.docs_dirs, path)).exists():
            site.problems.add(Place(own), "the build writes a PDF of this name; rename this one")
    for page in site.pages.values():
        if paths[path := _handout_path(page)] > 1:
            site.problems.add(page.place, f"this handout would replace {path}; rename the page", "handout")


def _web_page(page: Page, site: Site) -> WebPage:
    return WebPage(
        unquote(page.url),
        page.title,
        page.section,
        page.tree,
        page.place,
        page.system_id,
        in_handbook=page.meta.get("handbook") is not False,
        handout_path=_handout_path(page),
        topics={
            unquote(page.url) + (t.anchor and f"#{t.anchor}"): t.name for t in site.topics if t.page is page
        },
        inserts={
            links.mem_id: _entry_pages(links, site)
            for links in page.tree.css(".moved.screen-only[data-level]")
        },
    )


def _entry_pages(links: tree.Node, site: Site) -> list[WebPage]:
    """Entries with pages of their own print in their list, where `entry_list.html` has links to them."""
    level = max(int(tree.attribute(links, "data-level")), HIGHEST_ENTRY_LEVEL)
    homes = dict.fromkeys(site.homes.get(tree.attribute(link, "id")) for link in tree.elements(links))
    return [replace(_web_page(home, site), top_level=level) for home in homes if home and home.list_page]


def _handout_path(page: Page) -> str:
    return unquote(page.url).removesuffix(".html") + ".pdf" if page.meta.get("handout") else ""
