"""Finds the links in imported entries that plainly lead nowhere. Only a build can settle the rest."""

import posixpath
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from wainwright.authoring.notes.folder import files_under
from wainwright.authoring.notes.note import read_note
from wainwright.book.model import Book, Entry, NamedLink
from wainwright.book.problems import Problems
from wainwright.book.text.names import path_key
from wainwright.errors import DraftError, UserError
from wainwright.site.model import Settings


def report_dead_links(entries: Iterable[Entry], book: Book, settings: Settings, problems: Problems) -> None:
    page_names = cache(lambda: _page_names(book, settings))
    for entry in () if settings.allows_missing_links else entries:
        for passage in entry.passages:
            for link in passage.segments:
                if not isinstance(link, NamedLink) or not link.name:
                    continue
                is_entry = any(entry.draft or not each.draft for each in link.entries)
                if not (is_entry or posixpath.basename(path_key(link.name)) in page_names()):
                    id = f"{link.system_id}/{link.name.lower()}"
                    cause = str(DraftError(id)) if id in book.draft_ids else f"unknown link '{link.name}'"
                    problems.add(passage.place, cause, near=link.typed)


def _page_names(book: Book, settings: Settings) -> set[str]:
    """Every name that a page or a file may answer to, without its folder."""
    holders = (*book.systems.values(), *book.collections.values())
    names = ["index", "Home", "a-z", "A to Z", "print", "credits", "calculators", "house-rules"]
    names += [name for each in holders for name in (each.name, each.id)]
    for path in (path for folder in settings.docs_dirs if folder.is_dir() for path in files_under(folder)):
        names.append(path.name)
        with suppress(UserError):  # A page that cannot be read is for the build to report.
            if path.suffix == ".md":
                note = read_note(path)
                names += [note.title, *note.aliases, *(heading.words for heading in note.headings[:1])]
    return {posixpath.basename(path_key(name)) for name in names}
