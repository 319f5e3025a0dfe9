"""Gathers the files of a book and of its bases, and sorts the private ones from those that are built."""

import re
from collections.abc import Callable, Iterator, MutableMapping
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import is_markdown_file

from wainwright.book.drafts import ASK
from wainwright.book.problems import Place, Problems
from wainwright.book.read.files import is_editor_leftover
from wainwright.book.text.comments import comments_in
from wainwright.host.attachments import FOUND_BY_NAME
from wainwright.host.exclusions import Exclusions
from wainwright.host.front_matter import (
    check_front_matter,
    hiding_in,
    read_page,
    says_if_private,
    says_private,
)
from wainwright.shipped import SHIPPED_BOOK, SHIPPED_GUIDE
from wainwright.site.model import Site, system_of

BY_PRIVACY = attrgetter("value")
"""Sorts inclusion levels, with the most private first."""


@dataclass
class PageFile:
    """A page's file, read as far as its Jinja."""

    file: File
    place: Place
    meta: MutableMapping[str, Any]
    markdown: str
    front_matter_lines: int
    problems: Problems
    """They count only if the page is built."""


class DocsFiles:
    """It leaves in `files` only what this build writes, so that no later step can see the rest."""

    def __init__(
        self, site: Site, books: list[Exclusions], files: Files, prepare: Callable[[MkDocsPage], str]
    ) -> None:
        """`books` starts with this one. `prepare` lets other plugins change a page before its Jinja runs."""
        self.site, self.books, self.files, self.prepare = site, books, files, prepare
        self.config: MkDocsConfig = books[0].config
        self.pages: dict[File, PageFile] = {}
        self.paths: set[str] = set()
        """Of every file, private or not."""
        self.private: dict[Path, File] = {}
        """The files that say so, by where they are on disk."""
        self.replacing: set[File] = set()
        """The files that stand in for a published one of the deepest book."""
        self._gather()

    def read(self, file: File) -> PageFile:
        problems = Problems()
        place, theirs = read_page(file, problems), MkDocsPage(None, file, self.config)
        theirs.read_source(self.config)
        typed = theirs.markdown or ""
        # Material's meta plugin, or a hook, may yet say that the page is a draft.
        markdown = typed if file.inclusion is InclusionLevel.EXCLUDED else self.prepare(theirs)
        file.page = None  # The navigation makes its own, with the title that `nav` gives.
        check_front_matter(theirs.meta, typed, place, problems)
        return PageFile(
            file, place, theirs.meta, markdown, place.text.count("\n") - typed.count("\n"), problems
        )

    def is_built(self, file: File) -> bool:
        return self.files.get_file_from_path(file.src_uri) is file

    def is_private(self, path: str) -> bool:
        return path in self._private_paths or bool(self.excluded_at(path))

    def excluded_at(self, path: str) -> Place | None:
        return next(filter(None, (book.line_for(path) for book in self.books)), None)

    def _gather(self) -> None:
        is_preview = self.site.settings.job.is_preview
        built: dict[str, File] = {}
        kept_back: dict[str, File] = {}
        self._private_paths: set[str] = set()
        for depth, file in self._all_files():
            self.paths.add(file.src_uri)
            says_so = self._judge(file, depth)
            nearer = built.get(file.dest_uri)
            if file.inclusion.is_excluded():
                self._private_paths.add(file.src_uri)
                kept_back.setdefault(file.dest_uri, file)
            elif file.dest_uri in kept_back and not (nearer and nearer.inclusion.is_included()):
                self._ask_about_original(kept_back[file.dest_uri], file)
            if says_so and file.abs_src_path:
                self.private[Path(file.abs_src_path).resolve()] = file
                if nearer:
                    self._ask_about_replacement(nearer)
            if nearer and depth == len(self.books) - 1 and file.inclusion.is_included():
                self.replacing.add(nearer)
            if not nearer and (file.inclusion.is_in_serve() if is_preview else file.inclusion.is_included()):
                built[file.dest_uri] = file
        for file in list(self.files):
            self.files.remove(file)
        for file in built.values():
            self.files.append(file)

    def _all_files(self) -> Iterator[tuple[int, File]]:
        """Each with the index of its book. A nearer book's come first, and the theme's last."""
        set_exclusions(self.files, self.config)
        themes = [file for file in self.files if file.src_dir in self.config.theme.dirs]
        files = [(0, file) for file in self.files if file.src_dir not in self.config.theme.dirs]
        for depth, base in enumerate(self.books[1:], 1):
            is_shipped = base.place.path.parent == SHIPPED_BOOK.resolve()
            for theirs in get_files(base.config):
                if not (is_shipped and theirs.src_uri.startswith(SHIPPED_GUIDE)):
                    file = File(
                        theirs.src_uri,
                        theirs.src_dir,
                        self.config.site_dir,
                        False,
                        inclusion=theirs.inclusion,
                    )
                    files.append((depth, file))
        for depth, file in (*files, *((0, file) for file in themes)):
            if not any(map(is_editor_leftover, file.src_uri.split("/"))):
                yield depth, file

    def _judge(self, file: File, depth: int) -> bool:
        """Sets how far the file is included. True if it, its system or a setting says that it is private."""
        path = file.src_uri
        levels = [book.level_of(path) for book in self.books[: depth + 1]]
        if system_of(path) in self.site.book.draft_ids:
            levels.append(InclusionLevel.DRAFT)
        says_so = any(level.is_excluded() for level in levels)
        # MkDocs itself leaves out hidden files, and a folder called templates.
        is_system = re.match(r"templates/(?!.*(?<![^/])\.)", path) and "templates" in self.site.book.systems
        if not (is_system or FOUND_BY_NAME.fullmatch(path)):
            levels.append(file.inclusion)
        file.inclusion = min(levels, key=BY_PRIVACY)
        if file.is_documentation_page():
            source = self.pages[file] = self.read(file)
            if says_private(source.meta):
                says_so, file.inclusion = (
                    True,
                    min(file.inclusion, InclusionLevel.DRAFT, key=BY_PRIVACY),
                )
            if any(book.level_of(path).is_excluded() for book in self.books[depth + 1 :]):
                self._ask_about_replacement(file)
        elif file.name == ".meta" and (depth or "material/meta" not in self.config.plugins):
            self._check_unread_meta(file)
        elif file.inclusion.is_included() and is_markdown_file(file.src_uri.lower()):
            self._check_unread_page(file)
        return says_so

    def _ask_about_replacement(self, file: File) -> None:
        source = self.pages.get(file)
        if source and file.inclusion.is_included() and not says_if_private(source.meta):
            message = f"the base keeps its {file.src_uri} private; in this page's front matter, {ASK}"
            self.site.problems.add(source.place, message)

    def _ask_about_original(self, private: File, original: File) -> None:
        """A layer's private page may be meant to hide its base's, or be a draft of what will replace it."""
        if private in self.pages and private.src_dir != original.src_dir:
            message = (
                f"this page is private, but the base's {original.src_uri} would be published in its place; "
                "list that path under draft_docs to keep both private, or give this page another name"
            )
            self.site.problems.add(self.pages[private].place, message)

    def _check_unread_page(self, file: File) -> None:
        """MkDocs takes `Lair.MD` for no page, so a link to it would publish the file as it was typed."""
        place = _text_of(file)
        if hiding_in(place.text) or any(comments_in(place.text)):
            message = "this file would be published with its private parts; end its name in lower-case .md"
            self.site.problems.add(place, message)

    def _check_unread_meta(self, file: File) -> None:
        place = _text_of(file)
        if hiding := hiding_in(place.text):
            message = (
                "nothing reads this file here, so its folder would be published; list that under draft_docs"
            )
            if not self.is_private(f"{file.src_uri.removesuffix('.meta.yml')}index.md"):
                self.site.problems.add(place, message, near=hiding[0].strip())


def _text_of(file: File) -> Place:
    return Place(Path(file.abs_src_path or ""), file.content_bytes.decode(errors="replace"))
