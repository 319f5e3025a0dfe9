"""The parts of a book, as its navigation has them, for the home page to lead into."""

from html import unescape
from pathlib import PurePosixPath
from typing import NamedTuple

from wainwright.book.schema import slugify
from wainwright.site.model import Site
from wainwright.site.place.navigation import Nav, paths_in


class BookPart(NamedTuple):
    title: str
    """Empty where its page's own title serves."""
    path: str
    """Of its first page."""
    inside: "list[BookPart]"

    @property
    def contents(self) -> "list[BookPart]":
        """What is inside, without a first page that only stands for the part."""
        name = slugify(PurePosixPath(self.path).stem)
        is_front = name in ("index", "readme", slugify(self.title)) and not self.inside[0].inside
        return self.inside[is_front:]


def parts_of(site: Site) -> list[BookPart]:
    def parts(nav: Nav) -> list[BookPart]:
        found = []
        for item in nav:
            title, held = next(iter(item.items())) if isinstance(item, dict) else ("", item)
            if path := next((path for path in paths_in(held) if path in site.pages), None):
                found.append(BookPart(unescape(title), path, [] if isinstance(held, str) else parts(held)))
        return found

    return parts(site.nav)
