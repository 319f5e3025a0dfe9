"""Puts notes in their author's order, as the `nav` of `mkdocs.yml`."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import PurePosixPath
from urllib.parse import unquote

import yaml

from wainwright.authoring.notes.folder import natural_order
from wainwright.authoring.notes.html_tags import prose_of
from wainwright.authoring.notes.note import NUMBERED, Note, name_of
from wainwright.book.schema import slugify

ORDER_KEYS = ("nav_order", "order", "weight", "sidebar_position")
CONTENTS = re.compile(r"(?:.*-)?(?:index|contents|toc|moc)|home|summary")
BACK_MATTER = re.compile(r"licen[cs]e|copying|changelog|contributing|credits|legal")
LISTED_LINK = re.compile(
    r"(?m)^[ \t>]*(?:[-*+]|\d+[.)])? *[*_]*(?:\[\[([^]|#\n]+)|\[[^]\n]*\]\(<?([^)>#\n]+))"
)


@dataclass(eq=False)
class Branch:
    """A folder, a note, or a folder with the note that stands for it."""

    name: str
    page: str = ""
    note: Note | None = None
    parent: "Branch | None" = None
    children: list["Branch"] = field(default_factory=list)

    def adopt(self, child: "Branch") -> "Branch":
        if child.parent:
            child.parent.children.remove(child)
        child.parent = self
        self.children.append(child)
        return child

    def walk(self) -> Iterator["Branch"]:
        if self.note:
            yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self) -> list["Branch"]:
        return [self, *(self.parent.lineage() if self.parent else ())]


def nav_lines(notes: dict[str, Note]) -> list[str]:
    """`notes` go by their paths from the docs folder."""
    root = _by_folder(notes)
    _follow_parents(root)
    _sort(root, [])
    # A folder that holds the whole book is no part of it.
    while len(parts := [child for child in root.children if child.children]) == 1:
        (only,) = parts
        if len(root.children) > 1 and not (len([*only.walk()]) > 5 * len(root.children) and _has_parts(only)):
            break
        at = root.children.index(only)
        own = [Branch(only.name, only.page, only.note)] * bool(only.note)
        root.children[at : at + 1] = own + only.children
    return [*_lines(root, 1)]


def _has_parts(branch: Branch) -> bool:
    return any(child.children for child in branch.children)


def _by_folder(notes: dict[str, Note]) -> Branch:
    folders = {PurePosixPath(): Branch("")}

    def folder_at(path: PurePosixPath) -> Branch:
        if path not in folders:
            folders[path] = folder_at(path.parent).adopt(Branch(path.name))
        return folders[path]

    paths = {page: PurePosixPath(page) for page in notes}
    for path in paths.values():
        folder_at(path.parent)
    for page, path in sorted(paths.items(), key=lambda pair: pair[1].stem not in ("index", "README")):
        is_inside = path.stem in ("index", "README") or (path.parts[1:] and notes[page].is_index)
        own = folders[path.parent] if is_inside else folders.get(path.with_suffix(""))
        if not own or own.note:
            own = folders[path.parent].adopt(Branch(path.stem))
        own.page, own.note = page, notes[page]
    return folders[PurePosixPath()]


def _follow_parents(root: Branch) -> None:
    """A page of Jekyll's may name its `parent` by title. Of several with that title, the nearest is meant."""
    by_title: dict[str, list[Branch]] = {}
    for branch in root.walk():
        by_title.setdefault(branch.note.title if branch.note else "", []).append(branch)
    for branch in list(root.walk()):
        if not (note := branch.note):
            continue
        above = branch.lineage()[1:]
        parents = [
            each
            for each in by_title.get(note.word("parent"), ())
            if each.note
            and branch not in each.lineage()
            and note.word("grand_parent") in ("", each.note.word("parent"))
        ]
        if parent := max(parents, key=lambda each: len({*each.lineage()} & {*above}), default=None):
            parent.adopt(branch)


def _sort(branch: Branch, listings: list[dict[str, int]]) -> None:
    """`listings` have the positions of names in the notes that list this folder, nearest first."""
    indexes = [branch, *filter(_is_contents, branch.children)]
    listings = [_positions_in(each.note) for each in indexes if each.note and branch.children] + listings
    names = {child: slugify(child.name) for child in branch.children}
    listed = max(listings, key=lambda each: len(each.keys() & names.values()), default={})

    def order(child: Branch) -> tuple[object, ...]:
        typed = [child.note.word(key) for key in ORDER_KEYS] if child.note else []
        number = next((float(each) for each in typed if re.fullmatch(r"-?\d+(?:\.\d+)?", each)), math.inf)
        is_back, is_numbered = BACK_MATTER.fullmatch(names[child]), NUMBERED.match(child.name)
        position = -1 if is_numbered else -2 if _is_contents(child) else listed.get(names[child], math.inf)
        return number, bool(is_back), position, natural_order(child.name)

    branch.children.sort(key=order)
    for child in branch.children:
        if child.children:
            _sort(child, listings)


def _is_contents(branch: Branch) -> bool:
    return not branch.children and bool(CONTENTS.fullmatch(slugify(branch.name)))


def _positions_in(note: Note) -> dict[str, int]:
    """Of each note that starts a line as a link, and of the folders in its path."""
    targets = (unquote("".join(forms)) for forms in LISTED_LINK.findall(prose_of(note.body)))
    names = (slugify(name) for each in targets for name in re.sub(r"\.(?:md|html)$", "", each).split("/"))
    return {name: position for position, name in enumerate(dict.fromkeys(names))}


def _lines(branch: Branch, depth: int) -> Iterator[str]:
    indent = "  " + "    " * (depth - 1)
    if branch.note:
        yield f"{indent}- {setting(branch.page)}"
    for child in branch.children:
        if child.children:
            is_titled = child.note and child.note.title.lower() not in ("index", "readme")
            title = child.note.title if child.note and is_titled else name_of(child.name)
            yield f"{indent}- {setting(escape(title, quote=False))}:"
        yield from _lines(child, depth + bool(child.children))


def setting(text: str) -> str:
    """As a value in `mkdocs.yml`, where `No` or `1999` needs quotes to be text."""
    return yaml.safe_dump([text], allow_unicode=True, width=10**6).removeprefix("- ").rstrip("\n")
