"""Loads a book's data as its settings say."""

from wainwright.book.loader import load_book
from wainwright.book.model import Book
from wainwright.book.problems import Problems
from wainwright.site.model import Settings


def load_data(settings: Settings, problems: Problems) -> Book:
    deepest_first = settings.bases[::-1]
    return load_book(
        settings.config.path.parent,
        problems,
        settings.language,
        with_drafts=settings.job.is_preview,
        bases=[base.place.path.parent for base in deepest_first],
        base_languages=[base.language for base in deepest_first],
        die_letter=settings.die_letter,
        unit_forms=settings.unit_forms,
    )
