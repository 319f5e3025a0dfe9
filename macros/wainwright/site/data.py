"""Loads a book's data as its settings say."""

from collections.abc import Set

from wainwright.book.loader import load_book
from wainwright.book.model import Book, KindAndId
from wainwright.book.problems import Problems
from wainwright.site.model import Settings


def load_data(settings: Settings, problems: Problems, also_drafts: Set[KindAndId] = frozenset()) -> Book:
    deepest_first = settings.bases[::-1]
    return load_book(
        settings.config.path.parent,
        problems,
        settings.language,
        with_drafts=settings.job.is_preview,
        bases=[base.place.path.parent for base in deepest_first],
        base_languages=[base.config.theme.get("language") or "en" for base in deepest_first],
        also_drafts=also_drafts,
    )
