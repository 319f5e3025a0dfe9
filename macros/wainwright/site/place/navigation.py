"""Adds the pages that the book's `nav` leaves out, so that new YAML needs no other edit."""

import posixpath
from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import TypeAlias

from markupsafe import escape

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems
from wainwright.errors import suggest
from wainwright.html.addresses import ELSEWHERE
from wainwright.site.model import PRINT_PAGE, Site, system_of
from wainwright.site.place.plain_pages import HOUSE_RULES

Nav: TypeAlias = "list[str | dict[str, str | Nav]]"


def whole_nav(nav: Nav, pages: dict[str, bool], site: Site, is_private: Callable[[str], bool]) -> Nav:
    """The book's `nav` as it is built. `pages` has every page, and whether it belongs in the navigation."""
    book, settings = site.book, site.settings
    empty = (id for id, collection in book.collections.items() if not collection.entries)
    left_out = {*book.draft_ids, *book.removed_ids, *empty, PRINT_PAGE}
    is_inherited = bool(settings.bases) and ("nav",) not in settings.config.key_lines

    def is_left_out(path: str) -> bool:
        is_meant = not left_out.isdisjoint({path.removesuffix(".md"), system_of(path)})
        return path not in pages and (
            is_private(path) or (path.endswith(".md") and (is_inherited or is_meant))
        )

    return _completed(_pruned(nav, is_left_out), pages, book)


def check_nav(nav: Nav, pages: Collection[str], config: Place, problems: Problems) -> None:
    for path in {*paths_in(nav)}.difference(pages):
        if path.endswith(".md") and not ELSEWHERE.match(path):
            problems.add(config, f"nav lists '{path}', which is not a page{suggest(path, pages)}", near=path)


def _completed(nav: Nav, pages: dict[str, bool], book: Book) -> Nav:
    listed = set(paths_in(nav))
    rank = {id: index for index, id in enumerate(book.systems)}
    missing = [path for path, belongs in pages.items() if belongs and path not in listed]
    section_for = cache(lambda folder: _section_for(folder, nav, book))
    for path in sorted(missing, key=lambda p: (rank.get(system_of(p), len(rank)), not _is_index(p))):
        if folder := system_of(path):
            section_for(folder).append(path)
        else:
            nav.insert(0 if _is_index(path) else 1 if path == f"{HOUSE_RULES}.md" else len(nav), path)
    return nav


def _pruned(nav: Nav, is_left_out: Callable[[str], bool]) -> Nav:
    """A copy without those pages, and without any section that they leave empty."""
    kept: Nav = []
    for item in [{title: part} for title, part in nav.items()] if isinstance(nav, dict) else nav:
        if isinstance(item, str):
            kept += [] if is_left_out(item) else [item]
            continue
        for title, part in item.items():
            if rest := _pruned([part] if isinstance(part, str) else part, is_left_out):
                kept.append({str(title): part if isinstance(part, str) else rest})
    return kept


def paths_in(item: object) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    elif isinstance(item, list | dict):
        for child in item.values() if isinstance(item, dict) else item:
            yield from paths_in(child)


def _section_for(folder: str, nav: Nav, book: Book) -> Nav:
    after_systems = 0
    for index, item in enumerate(nav):
        folders = {system_of(path) for path in paths_in(item)}
        children = next(iter(item.values()), None) if isinstance(item, dict) else None
        if folder in folders and isinstance(children, list):
            return children
        if folders & set(book.systems):
            after_systems = index + 1
    section: Nav = []
    if system := book.systems.get(folder):
        nav.insert(after_systems or len(nav), {str(escape(system.name)): section})
    else:
        nav.append({str(escape(folder.replace("-", " ").capitalize())): section})
    return section


def _is_index(path: str) -> bool:
    return posixpath.basename(path) in ("index.md", "README.md")
