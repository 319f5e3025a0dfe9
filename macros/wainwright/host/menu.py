"""Chooses what a page's menu lists. In a long book it is a part, so that no page grows with the book."""

from collections.abc import Sequence
from dataclasses import dataclass

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

ALL_PAGES = "all-pages.html"
MOST_PAGES = 100
"""Past this many, a section that is not being read is a link, and a long list shows only a part."""
MOST_ITEMS = 25


@dataclass(frozen=True)
class MenuItems:
    items: Sequence[StructureItem]
    is_whole: bool


class Menu:
    def __init__(self, nav: Navigation, features: list[str]) -> None:
        self.is_long = len(nav.pages) > MOST_PAGES
        self.is_pruned = self.is_long or "navigation.prune" in features
        self._positions: dict[int, int] = {}
        self._number(nav.items)

    def listing(
        self, section: Section | None, items: Sequence[StructureItem], page: Page | None
    ) -> MenuItems:
        """The items of a section, or of the top level, that are nearest to the page."""
        if not self.is_long or len(items) <= MOST_ITEMS:
            return MenuItems(items, is_whole=True)
        trail = [page, *page.ancestors] if page else []
        middle = next((self._positions.get(id(item), 0) for item in trail if item.parent is section), 0)
        start = max(0, min(middle - MOST_ITEMS // 2, len(items) - MOST_ITEMS))
        return MenuItems(items[start : start + MOST_ITEMS], is_whole=False)

    def first_url(self, item: StructureItem) -> str:
        while isinstance(item, Section) and item.children:
            item = item.children[0]
        return str(getattr(item, "url", ""))

    def _number(self, items: Sequence[StructureItem]) -> None:
        for position, item in enumerate(items):
            self._positions[id(item)] = position
            if isinstance(item, Section):
                self._number(item.children)
