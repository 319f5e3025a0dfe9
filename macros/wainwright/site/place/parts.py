"""The parts of a book, as its navigation has them, for the home page to lead into."""

from html import unescape
from pathlib import PurePosixPath
from typing import NamedTuple

from wainwright.book.schema import slugify
from wainwright.site.model import Site
from wainwright.site.place.navigation import Nav, paths_in


class Part(NamedTuple):
    title: str
    """Empty where its page's own title serves."""
    path: str
    """Of its first page."""
    inside: "list[Part]"

    @property
    def contents(self) -> "list[Part]":
        """What is inside, without a first page that only stands for the part."""
        name = slugify(PurePosixPath(self.path).stem)
        is_front = name in ("index", "readme", slugify(self.title)) and not self.inside[0].inside
        return self.inside[is_front:]


def parts_of(site: Site) -> list[Part]:
    def parts(nav: Nav) -> list[Part]:
        found = []
        for item in nav:
            title, held = next(iter(item.items())) if isinstance(item, dict) else ("", item)
            if path := next((path for path in paths_in(held) if path in site.pages), None):
                found.append(Part(unescape(title), path, [] if isinstance(held, str) else parts(held)))
        return found

    return parts(site.nav)
