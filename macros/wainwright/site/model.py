"""A site being built: its settings, its pages, and where each anchor is."""

import posixpath
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wainwright.book.files import id_of_name
from wainwright.book.model import Book, Named
from wainwright.book.problems import Place, Problems


@dataclass(frozen=True)
class Settings:
    """What `mkdocs.yml` says, and how the build was started."""

    title: str
    description: str
    url: str
    language: str
    docs_dir: Path
    config: Place
    logo: Path
    cover: Path | None
    primary_color: str
    accent_color: str
    paper: str
    fonts: list[Path]
    house_note: str
    is_preview: bool
    """The site is being served as it is edited, and is never published."""


@dataclass
class Page:
    path: str
    """The Markdown file, from the docs folder."""
    url: str
    place: Place
    meta: dict[str, Any]
    section: str = ""
    """The plain title of the top navigation section that holds the page, if any."""
    title: str = ""
    """Plain text."""
    html: str = ""

    @property
    def system_id(self) -> str:
        return system_of(self.path)


@dataclass
class Site:
    book: Book
    settings: Settings
    problems: Problems
    pages: list[Page] = field(default_factory=list)
    """In navigation order."""
    homes: dict[str, Page] = field(default_factory=dict)
    """The page of each entry, ruling, calculator and computed table, by its anchor."""

    def url_of(self, named: Named) -> str:
        """From the site's root. Empty only in a preview, for something that no page shows."""
        page = self.homes.get(named.anchor)
        return f"{page.url}#{named.anchor}" if page else ""


def system_of(page_path: str) -> str:
    """The system that a page's bare slugs belong to: its top folder."""
    return id_of_name(posixpath.dirname(page_path).partition("/")[0])


def root_from(url: str) -> str:
    """The way up from a page to the site's root."""
    return "../" * url.count("/")
