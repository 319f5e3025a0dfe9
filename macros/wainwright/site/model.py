"""A site being built: its settings, its pages, and where each anchor is."""

import posixpath
import re
from collections.abc import Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wainwright.book.model import Book, Collection, Entry, Named, System, Tool
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import slugify
from wainwright.handbook.model import Design
from wainwright.html.tree import Node, parse
from wainwright.rules.language import UnitForms

VERSION_SLOT = "wainwright-version-to-come"
"""A file's version is a digest of the file, so it holds this in its place until that is known."""
PRINT_PAGE = "print"
"""The path of the page that lists the PDFs, without its ending."""


@dataclass(frozen=True)
class Job:
    """What the command asks of a build."""

    is_preview: bool = False
    """The site is being served as it is edited, and is never published."""
    is_check: bool = False
    """It goes through every stage but the last."""
    with_pdfs: bool = True
    shows_progress: bool = False

    @property
    def has_pdfs(self) -> bool:
        return self.with_pdfs and not self.is_preview


@dataclass(frozen=True)
class Base:
    """A book that another extends."""

    title: str
    language: str
    place: Place
    """Its `mkdocs.yml`."""


@dataclass(frozen=True)
class Settings(Design):
    """What `mkdocs.yml` says, and how the build was started. `Design` has the part that shows in print."""

    default_logo: Path
    logo_url: str
    """From the site's root, as is `favicon`."""
    favicon: str
    house_note: str
    dice_in_text: bool
    die_letter: str
    """Empty for the language's own."""
    unit_forms: dict[str, UnitForms]
    allows_missing_links: bool
    """A link that leads nowhere then shows as its words, and does not stop the build."""
    always_publish: list[str]
    """Patterns of the files in the docs folder to publish though no page links to them."""
    custom_dirs: list[Path]
    """The folders of the book's own templates."""
    bases: list[Base]
    """The books that this one extends, nearest first."""
    job: Job
    stemmer: str
    """The script that finds the stems of words in the book's language, if there is one."""

    @property
    def configs(self) -> list[Place]:
        """The book's own `mkdocs.yml`, then those of the books that it extends."""
        return [self.config, *(base.place for base in self.bases)]

    @cached_property
    def entry_templates(self) -> set[str]:
        """The names of the book's own templates for entries and stat blocks."""
        return {path.name for folder in self.custom_dirs for path in folder.glob("wainwright/*.html")}


@dataclass(frozen=True)
class Image:
    """A file that an `image` key names."""

    url: str
    """From the site's root."""
    width: int
    height: int
    title: str
    svg: str
    """Only for line art, which stands in the page so that it takes the page's colors."""


@dataclass(eq=False)
class Embed:
    """What one macro call shows. It is rendered once every page has been placed."""

    template: str
    variables: Mapping[str, Any] = field(default_factory=dict)
    shows: list[Named] = field(default_factory=list)
    """The entries and tools that it shows in full. Links to them lead here."""
    is_list: bool = False
    """It is a table, and gives a page to each of those entries that no page shows in full."""
    in_full: set[Entry] = field(default_factory=set)
    """For a table, the entries whose home is their row."""

    def __post_init__(self) -> None:
        self.asked_for = [*self.shows]
        """What the macro asked to show. Placing the book may add to `shows`, or take from it."""

    @property
    def entries(self) -> list[Entry]:
        return [named for named in self.shows if isinstance(named, Entry)]

    @property
    def collection(self) -> Collection | None:
        """The one whose entries it shows or lists."""
        return self.variables.get("collection") or next((entry.collection for entry in self.entries), None)

    @property
    def rows(self) -> Sequence[Entry]:
        """For a table, the entries that it has a row for."""
        rows: Sequence[Entry] = self.variables.get("rows", ())
        return rows


@dataclass(eq=False)
class Page:
    path: str
    """The Markdown file, from the docs folder."""
    url: str
    place: Place
    """The page's file or, for a plain page, the YAML that it shows."""
    is_plain: bool = False
    """The build wrote it, for something that no page of the author's shows."""
    is_private: bool = False
    """Only a preview builds it, if anything does."""
    replaces: bool = False
    """It is a layer's, and stands in for a published page of the deepest book."""
    meta: MutableMapping[str, Any] = field(default_factory=dict)
    markdown: str = ""
    """With its Jinja run. A placeholder stands for each embed."""
    embeds: list[tuple[Embed, Place]] = field(default_factory=list)
    """Each with the place of its macro call."""
    mentions: list[tuple[Named, Place]] = field(default_factory=list)
    """What its macros name."""
    includes: dict[Path, Place] = field(default_factory=dict)
    """Each file that is part of it, such as a snippet or a diagram, with the line that brings it in."""
    section: str = ""
    """The plain title of the top navigation section that holds the page, if any."""
    title: str = ""
    """Plain text."""
    has_prose: bool = False
    """It is a page of the handbook with text of its own, beside what its macros show."""
    tree: Node = field(init=False)
    """Its content, once it is rendered."""
    list_page: "Page | None" = None
    """For an entry's own page, the page whose list it belongs to."""

    @property
    def is_printed(self) -> bool:
        """It is in the handbook, or is a handout."""
        meta = (self.list_page or self).meta
        return meta.get("handbook") is not False or bool(meta.get("handout"))

    @property
    def is_searched(self) -> bool:
        settings = self.meta.get("search")
        is_excluded = isinstance(settings, dict) and settings.get("exclude")
        return not is_excluded and (self.list_page is None or self.list_page.is_searched)

    @property
    def shown(self) -> list[Named]:
        """What it shows in full."""
        return [named for embed, _ in self.embeds if not embed.is_list for named in embed.shows]

    def has_table_of(self, entries: Sequence[Entry]) -> bool:
        """Whether its `table` or `roll_table` has a row for each of them."""
        tables = (embed for embed, _ in self.embeds if embed.rows and not embed.variables.get("is_optional"))
        return any({*entries} <= {*table.rows} for table in tables)

    @property
    def typed_title(self) -> str:
        """Until the page is rendered, its front matter or its first heading has to say."""
        heading = re.search(r"(?m)^# +(.+?)[ #]*$", self.markdown)
        return self.title or str(self.meta.get("title") or (heading[1] if heading else self.path))

    @property
    def aliases(self) -> list[str]:
        return self._listed("aliases", "alias")

    @property
    def other_paths(self) -> list[str]:
        """What else a link may give as its path: its folder, if it is the index, or an earlier address."""
        folder, name = posixpath.split(self.path)
        return [folder] * (name in ("index.md", "README.md")) + self._listed("permalink", "redirect_from")

    def _listed(self, *keys: str) -> list[str]:
        values = (self.meta.get(key) for key in keys)
        items = (item for value in values for item in (value if isinstance(value, list) else [value]))
        return [str(item) for item in items if item is not None and str(item).strip()]

    @cached_property
    def system_id(self) -> str:
        return system_of(self.path)


@dataclass(frozen=True)
class Topic:
    """A page or a heading, as the A to Z and the handbook's index list it."""

    name: str
    page: Page
    anchor: str
    depth: int
    """0 for the page itself."""

    @property
    def url(self) -> str:
        return self.page.url + (self.anchor and f"#{self.anchor}")


@dataclass
class Site:
    book: Book
    settings: Settings
    problems: Problems
    pages: dict[str, Page] = field(default_factory=dict)
    """By path. They are in navigation order once MkDocs has built the navigation."""
    nav: list[Any] = field(default_factory=list)
    """The navigation as it is built, in the form that `mkdocs.yml` gives it."""
    homes: dict[str, Page] = field(default_factory=dict)
    """The page that shows each entry, ruling, calculator and computed table in full, by its anchor."""
    followers: dict[Entry, list[Tool]] = field(default_factory=dict)
    """The tools that come right after an entry, since it is their rule and no page places them."""
    images: dict[str, Image] = field(default_factory=dict)
    """By the path that the data gives."""
    topics: list[Topic] = field(default_factory=list)
    private_pages: list[Page] = field(default_factory=list)
    """They are never rendered, outside a preview. Only a draft's links may name them."""
    private_files: set[str] = field(default_factory=set)
    """The paths in the site of the pages and other files that only a preview holds."""
    missing_links: Problems = field(default_factory=Problems)
    """Those that show as their words."""
    document: Node = field(default_factory=lambda: parse(""))
    """Every page's tree is parsed beside this one, to share its memory."""

    def url_of(self, named: Named) -> str:
        """From the site's root. Empty only in a preview, for something that no page shows."""
        page = self.homes.get(named.anchor)
        return f"{page.url}#{named.anchor}" if page else ""

    def page_of(self, target: Named | Page) -> Page | None:
        return target if isinstance(target, Page) else self.homes.get(target.anchor)

    def drop_trees(self) -> None:
        """Frees their memory, once nothing more will be read from them."""
        self.document = parse("")
        for page in self.pages.values():
            page.tree = self.document

    def tree_of(self, target: Named | Page) -> Node:
        """All that a rendered page shows, or an entry's part of that."""
        if isinstance(target, Page):
            return target.tree
        home = self.homes.get(target.anchor)
        return (home and home.tree.css_first(f'[id="{target.anchor}"]')) or parse("", self.document)

    def pages_of(self, system_id: str) -> list[Page]:
        """Without the entries' own pages."""
        return [page for page in self.pages.values() if not page.list_page and page.system_id == system_id]

    def system_fronted_by(self, page: Page) -> System | None:
        folder, name = posixpath.split(page.path)
        is_front = name in ("index.md", "README.md") and "/" not in folder
        return self.book.systems.get(page.system_id) if is_front else None


@cache
def system_of(page_path: str) -> str:
    """The system that a page's bare slugs belong to: its top folder."""
    return slugify(posixpath.dirname(page_path).partition("/")[0])


def root_from(url: str) -> str:
    """The way up from a page to the site's root."""
    return "../" * url.count("/")


def data_script(json_text: str) -> bytes:
    """A page opened from disk can load no JSON, only a script."""
    return f"document.currentScript.provided = {json_text};\n".encode()
