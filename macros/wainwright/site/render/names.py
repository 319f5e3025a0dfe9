"""Finds the entry, page or file that a name or a path stands for, and the part of it that follows a #.

Only a private page or a draft can see what is private. So nothing private makes a name doubtful.
"""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from wainwright.book.model import Entry, NamedLink, Ruling, full_id
from wainwright.book.text.names import FILE_ENDING, heading_key, name_key, path_endings, path_key
from wainwright.book.text.references import FIGURE, entries_called
from wainwright.errors import DraftError, UserError, suggest
from wainwright.html.outline import words_of
from wainwright.html.parts import Part, Parts
from wainwright.site.model import Page, Site

Target = Entry | Ruling | Page | str
"""A text is the path of a file that is no page."""
MOST_CHOICES = 8
HINT_BUDGET = 5_000
"""How many names may be compared for a "did you mean". It keeps a flood of dead links quick."""


class Destination(NamedTuple):
    target: Target
    part: Part | None = None


class DeadLinkError(UserError):
    def __init__(self, message: str, nearest: Target | None = None) -> None:
        super().__init__(message)
        self.nearest = nearest
        """What it names, if only the part after the # is missing."""


class Index(dict[str, list[Target]]):
    def add(self, keys: Iterable[str], target: Target) -> None:
        for key in dict.fromkeys(keys):
            self.setdefault(key, []).append(target)


class Names:
    def __init__(self, site: Site, files: Iterable[str]) -> None:
        """`files` has the paths of all that the site holds. Its pages must have been rendered."""
        self.site, self.book = site, site.book
        self.paths, self.other_paths, self.endings, self.titles, self.plain = (Index() for _ in range(5))
        self._parts: dict[Target, Parts] = {}
        self._hint_budget = HINT_BUDGET
        for page in site.pages.values():
            self._add_page(page)
        pages = {unquote(page.url) for page in site.pages.values()}
        for file in sorted(file for file in files if file not in pages and not file.endswith(".md")):
            self.paths.add([path_key(file)], file)
            self.endings.add(path_endings(file), file)
        for entry in self.book.entries.values():
            path, _, heading = entry.from_note.partition("#")
            if path and not heading:
                self.other_paths.add([path_key(path)], entry)
                self.endings.add(path_endings(path), entry)

    def _add_page(self, page: Page) -> None:
        self.paths.add([path_key(page.path)], page)
        others = page.other_paths
        self.other_paths.add(map(path_key, others), page)
        endings = [key for path in (page.path, *others) for key in path_endings(path)]
        if not page.is_plain:
            self.endings.add(endings, page)
            self.titles.add(map(name_key, names_of(page)), page)
        elif not page.list_page:
            self.plain.add([*endings, name_key(page.title)], page)

    def by_name(self, link: NamedLink, is_private: bool) -> Destination:
        """Where a `[[link]]` leads."""
        id = full_id(link.name, link.system_id) if link.name else link.origin
        found = _only(
            link.name, self._called(link.name, link.origin, link.system_id, id), is_private, self.site
        )
        if destination := self._within(found, link.name or link.origin, link.part, is_private):
            return destination
        what, name = "link", link.name
        if FILE_ENDING.fullmatch(name):
            ending = posixpath.splitext(name)[1].lower()
            paths = (path_of(each) for found in self.paths.values() for each in found)
            files = (posixpath.basename(path) for path in paths if path.lower().endswith(ending))
            hint = self.hint(posixpath.basename(name), len(self.paths), files)
            raise DeadLinkError(f"dead link: there is no '{name}'{hint}")
        if figure := FIGURE.fullmatch(name):
            what, name = "entry", figure[1]
        if (id := full_id(name, link.system_id)) in self.book.draft_ids:
            raise DeadLinkError(str(DraftError(id)))
        raise DeadLinkError(f"unknown {what} '{name}'{self._hint_for(name, link.system_id)}")

    def by_path(self, path: str, part: str, origin: str, is_private: bool) -> Destination | None:
        """Where a Markdown link leads. `origin` is the path of the page or note that it was typed in."""
        if not path:
            tiers = self._at(origin)
        elif path.startswith("/"):
            under_site = path.removeprefix(urlsplit(self.site.settings.url).path.rstrip("/") + "/")
            tiers = [*self._at(path), *self._at(under_site)]
        else:
            ending = path_key(posixpath.normpath(f"/{path}"))
            # Other programs serve `rules.md` as `rules/`, and read its links from there.
            bases = (origin, "", f"{origin.removesuffix('.md')}/")
            tiers = [tier for base in bases for tier in self._at(_beside(base, path))]
            tiers.append(self.endings.get(ending, []))
        return self._within(_only(path, tiers, is_private, self.site), path or origin, part, is_private)

    def page_called(self, name: str, asking: Page) -> Page:
        """As in a `[[link]]`, where only a page will do."""
        called = self._called(name, asking.path, "", "")
        tiers = ([each for each in tier if isinstance(each, Page)] for tier in called)
        if isinstance(page := _only(name, tiers, asking.is_private, self.site), Page):
            return page
        hint = self.hint(name, len(self.site.pages), self._page_names())
        raise UserError(f"there is no published page '{name}'{hint}")

    def hint(self, wrong: str, count: int, valid: Iterable[str]) -> str:
        self._hint_budget -= count
        return suggest(wrong, valid) if self._hint_budget + count > 0 else ""

    def _at(self, path: str) -> list[list[Target]]:
        key = path_key(path)
        found = self.paths.get(key, [])
        # Two files may differ only in what a key leaves out.
        exact = [
            each for each in found if path.lstrip("/") in (own := path_of(each), own.removesuffix(".md"))
        ]
        return [exact, found, self.other_paths.get(key, [])]

    def _called(self, name: str, origin: str, system_id: str, id: str) -> Iterator[Sequence[Target]]:
        """What the name may mean. The first group that holds anything decides."""
        if id in self.book.targets:
            yield [self.book.targets[id]]
        if not name or name.startswith(("./", "../")):
            yield from self._at(_beside(origin, name))
        elif "/" in name:
            yield from self._at(name)
        if name and not name.startswith("/"):
            key = path_key(name)
            named = [] if FILE_ENDING.fullmatch(name) else self.titles.get(key, [])
            entries = entries_called(name, system_id, self.book)
            files = self.endings.get(key, [])
            # Of several files of one name, the one beside the link is meant, as editors have it.
            beside = path_key(_beside(origin, name))
            others = {*files} if (own := [f for f in files if path_key(path_of(f)) == beside]) else set()
            yield [*(own or files), *(each for each in (*named, *entries) if each not in others)]
            yield self.plain.get(key, [])

    def _within(self, target: Target | None, path: str, part: str, is_private: bool) -> Destination | None:
        if not part or isinstance(target, str):
            return Destination(target) if target else None
        note = path_key(target.path if isinstance(target, Page) else posixpath.normpath(f"/{path}"))
        moved = [e for e in self.book.by_note.get(note, []) if "#" in e.from_note]
        moved = [entry for entry in moved if _is_seen(entry, is_private, self.site)]
        for entry in moved:
            if heading_key(entry.from_note.partition("#")[2]) == heading_key(part):
                return Destination(entry)
        if isinstance(target, Entry):
            choices: list[Entry | Ruling] = [target, *target.rulings]
            for named in choices:
                if heading_key(part) in (heading_key(named.name), heading_key(named.slug)):
                    return Destination(named)
        if target and (found := self._parts_of(target).find(part)):
            return Destination(target, found)
        inner = [Destination(each, found) for each in moved if (found := self._parts_of(each).find(part))]
        if len(inner) == 1:
            return inner[0]
        if not target:
            return None
        # An import makes stats of some of a note's sections.
        if isinstance(target, Entry) and target.from_note:
            return Destination(target)
        names = self._parts_of(target).names if self._hint_budget > 0 else []
        where = unquote(target.url) if isinstance(target, Page) else f"'{target.id}'"
        hint = self.hint(part, len(names), names)
        raise DeadLinkError(f"dead anchor: {where} has no '#{part}'{hint}", target)

    def _parts_of(self, target: Entry | Ruling | Page) -> Parts:
        if target not in self._parts:
            self._parts[target] = Parts(self.site.tree_of(target))
        return self._parts[target]

    def _hint_for(self, name: str, system_id: str) -> str:
        ids, own = self.book.targets, f"{system_id}/"
        slug = name.rpartition("/")[2]
        if elsewhere := next((id for system in self.book.systems if (id := f"{system}/{slug}") in ids), None):
            return f"; did you mean '{elsewhere}'?"

        def valid() -> Iterator[str]:
            system = full_id(name, system_id).partition("/")[0]
            nearby = [id.removeprefix(own) for id in ids if id.startswith(f"{system}/")]
            yield from nearby or ids
            yield from self._page_names()

        return self.hint(name, len(ids) + len(self.site.pages), valid())

    def _page_names(self) -> Iterator[str]:
        pages = (page for page in self.site.pages.values() if not (page.is_plain or page.is_private))
        stems = (posixpath.basename(page.path).removesuffix(".md") for page in pages)
        return (stem for stem in stems if stem != "index")


def names_of(page: Page) -> list[str]:
    """The menu, the front matter and the first heading may each give a page another title."""
    heading = page.tree.css_first("h1")
    titles = [page.title, str(page.meta.get("title", "")), words_of(heading) if heading else ""]
    return [*filter(None, titles), *page.aliases]


def path_of(target: Target) -> str:
    match target:
        case Page():
            return target.path
        case str():
            return target
    return target.from_note if isinstance(target, Entry) else ""


def _only(name: str, tiers: Iterable[Sequence[Target]], is_private: bool, site: Site) -> Target | None:
    for tier in tiers:
        found = [each for each in dict.fromkeys(tier) if _is_seen(each, is_private, site)]
        # An entry and the page that shows it are one place.
        homes = {site.homes.get(each.anchor) for each in found if isinstance(each, Entry)}
        found = [each for each in found if each not in homes]
        if found[1:]:
            choices = " or ".join(sorted(map(_as_choice, found))[:MOST_CHOICES])
            raise UserError(f"'{name}' could mean {len(found)} things; write {choices}")
        if found:
            return found[0]
    return None


def _as_choice(target: Target) -> str:
    if isinstance(target, Entry | Ruling):
        return f"[[{target.id}]] (the entry {target.name})"
    return f"[[/{path_of(target)}]]"


def _is_seen(target: Target, is_private: bool, site: Site) -> bool:
    if is_private:
        return True
    if isinstance(target, str):
        return target not in site.private_files
    return not (target.is_private if isinstance(target, Page) else target.draft)


def _beside(origin: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(origin), path)) if path else origin
