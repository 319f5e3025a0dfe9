"""Withholds each picture or other attachment that only private things mention."""

import html
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from json import detect_encoding
from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils.meta import YAML_RE

from wainwright.book.model import Collection, Entry, System
from wainwright.book.text.comments import without_comments
from wainwright.site.model import Page, Site

Mentioner = tuple[str, str]
"""The folder that a text's paths start from, and the text."""
TEXT_FILES = (".md", ".markdown", ".css", ".js", ".mjs", ".html", ".htm", ".svg", ".json", ".txt", ".xml")
FOUND_BY_NAME = {"robots.txt", "favicon.ico", "sitemap.xml", "apple-touch-icon.png", "404.html"}
"""Hosts and browsers ask for these with no link to them."""
LONGEST_PATH = 200
JINJA_COMMENT = re.compile(r"(?s)\{#[-\s].*?#\}")
YAML_COMMENT = re.compile(r"(?m)(?:^|\s)#.*")


def withhold_attachments(site: Site, config: MkDocsConfig, files: Files, private: Iterable[Page]) -> None:
    """Whatever is mentioned somewhere, yet by nothing that is published, is mentioned only in private."""
    own = [file for file in files if file.src_dir and Path(file.src_dir).resolve() in site.settings.docs_dirs]
    attachments = [file for file in own if file.inclusion.is_included() and not file.is_documentation_page()]
    if not attachments:
        return
    index = _Index(attachments)
    sources = [_read(file) for file in own if file.is_documentation_page() or file.inclusion.is_excluded()]
    sources += [(posixpath.dirname(page.path), page.markdown) for page in private]
    mentioned = {*index.reached_from(chain(sources, _as_typed(site)))}
    mentioned -= {file for file in attachments if file.src_uri in FOUND_BY_NAME}
    others = [_read(file) for file in attachments if file not in mentioned]
    published = index.reached_from(chain(others, _as_published(site, config)))
    while mentioned and (found := next(published, None)):
        mentioned.discard(found)
    for file in mentioned:
        files.remove(file)


def _as_typed(site: Site) -> Iterator[Mentioner]:
    for config in site.settings.configs:
        yield "", config.text
        for path in config.path.with_name("data").rglob("*.[yY]*[lL]"):
            yield "", _decoded(path.read_bytes()) if path.is_file() else ""


def _as_published(site: Site, config: MkDocsConfig) -> Iterator[Mentioner]:
    """The finished pages are the longest to read, so they come last, when there is seldom any need."""
    book, settings = site.book, site.settings
    for page in site.pages.values():
        source = "" if page.is_plain else YAML_RE.sub("", page.place.text)
        yield posixpath.dirname(page.path), f"{page.meta} {_uncommented(source)}"
    holders: list[System | Collection | Entry] = [*book.systems.values(), *book.collections.values()]
    yield from (("", holder.image) for holder in (*holders, *book.entries.values()))
    yield "", f"{config.extra_css} {[*map(str, config.extra_javascript)]} {config.extra} {dict(config.theme)}"
    for place in settings.configs:
        yield "", YAML_COMMENT.sub("", place.text)
    for path in (path for folder in settings.custom_dirs for path in folder.rglob("*")):
        if path.suffix in TEXT_FILES and path.is_file():
            yield "", _uncommented(_decoded(path.read_bytes()))
    yield from ((posixpath.dirname(page.path), page.tree.html or "") for page in site.pages.values())


class _Index:
    """Finds the attachments that a text names, in whatever syntax."""

    def __init__(self, files: list[File]) -> None:
        self.by_path: dict[str, list[File]] = defaultdict(list)
        self.by_name: dict[str, list[File]] = defaultdict(list)
        for file in files:
            self.by_path[path := _folded(file.src_uri)].append(file)
            self.by_name[posixpath.basename(path)].append(file)
        endings = {re.escape(posixpath.splitext(name)[1] or name) for name in self.by_name}
        self.ending = re.compile(rf"(?:{'|'.join(endings)})\b")

    def reached_from(self, mentioners: Iterable[Mentioner]) -> Iterator[File]:
        """Those that the texts mention, those that these mention in turn, and so on."""
        found: set[File] = set()
        for mentioner in mentioners:
            unread = [mentioner]
            while unread:
                new = {*self._mentioned_in(*unread.pop())} - found
                found |= new
                unread += map(_read, new)
                yield from new

    def _mentioned_in(self, folder: str, text: str) -> Iterator[File]:
        text = _folded(unquote(html.unescape(text)))
        ends = (match.end() for match in self.ending.finditer(text))
        for words in {re.split('["<>]', text[max(0, end - LONGEST_PATH) : end])[-1] for end in ends}:
            yield from self._named_by(words, _folded(folder))

    def _named_by(self, words: str, folder: str) -> list[File]:
        """`words` end with a name. A path may hold spaces, so the longest that leads to a file wins."""
        paths = [words[start.start() :] for start in re.finditer(r"(?<![\w.-])\S", words)]
        for path in paths:
            for start in (folder, ""):
                if files := self.by_path.get(posixpath.normpath(posixpath.join(start, path))):
                    return files
        return next((self.by_name[path] for path in paths if path in self.by_name), [])


def _read(file: File) -> Mentioner:
    is_text = file.src_uri.lower().endswith(TEXT_FILES) and Path(file.abs_src_path or "").is_file()
    text = _decoded(Path(file.abs_src_path or "").read_bytes()) if is_text else ""
    return posixpath.dirname(file.src_uri), text


def _decoded(content: bytes) -> str:
    return content.decode(detect_encoding(content), "replace")


def _uncommented(text: str) -> str:
    return JINJA_COMMENT.sub("", without_comments(text))


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("\\", "/").split())
