"""Settles the links that an editor follows without asking, but that a book would find in doubt."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from markdown.extensions.toc import slugify

from wainwright.authoring.notes.dialects import Edit
from wainwright.authoring.notes.html_tags import prose_of
from wainwright.authoring.notes.note import Note
from wainwright.book.text.names import heading_key, path_endings, path_key

LINK = re.compile(
    r"(?<!\\)\[\[(?:(?P<name>[^\[\]|#\n]*?)(?:#(?P<part>[^\[\]|\n]*?))?(?P<label>\\?\|[^\[\]\n]*)?\]\])?"
)
WHICH = " (which one?)"


class Links:
    def __init__(self, notes: dict[str, Note], other_files: Iterable[str]) -> None:
        self.notes = notes
        self.files: dict[str, list[str]] = defaultdict(list)
        self.titles: dict[str, list[str]] = defaultdict(list)
        for path in (*notes, *other_files):
            for key in path_endings(path):
                self.files[key].append(path)
        for path, note in notes.items():
            headings = [heading.words for heading in note.headings[:1] if heading.level == 1]
            for key in {*map(path_key, (note.title, *headings, *note.aliases))}:
                self.titles[key].append(path)

    def edits(self, page: str, text: str) -> Iterator[Edit]:
        for link in LINK.finditer(prose := prose_of(text) if "[[" in text else ""):
            name, part = (link["name"] or "").strip(), link["part"] or ""
            if not (name or part):
                yield Edit(link.start(), link.start(), "\\")
                continue
            target, new_name, loss = self._settle(name, page) if name else (page, "", "")
            new_part = self._first_heading(target, part)
            if (new_name, new_part) != (name, part):
                is_in_table = prose[prose.rfind("\n", 0, link.start()) + 1 :][:80].lstrip(" >")[:1] == "|"
                is_embed = prose[link.start() - 1 : link.start()] == "!"
                words = ": ".join(filter(None, (name, part)))
                label = text[slice(*link.span("label"))] or ("\\" * is_in_table + f"|{words}") * (
                    not is_embed
                )
                yield Edit(*link.span(), f"[[{new_name}{new_part and '#'}{new_part}{label}]]", loss)

    def _settle(self, name: str, page: str) -> tuple[str, str, str]:
        """The file that is meant, a name that means only that one, and what the author should know."""
        key, folder = path_key(name), posixpath.dirname(page)
        files, titled = self.files.get(key, []), self.titles.get(key, [])
        exact = [path for path in files if "/" in name and path_key(path) == key]
        beside = [path for path in files if path_key(path) == path_key(posixpath.join(folder, name))]
        choices = exact or list(dict.fromkeys([*(beside or files), *(p for p in titled if p not in files)]))
        if len(choices) < 2:
            return "".join(choices), name, ""
        # A file's name comes before another note's title or alias.
        choices = beside or files or titled
        nearness = {path: len(posixpath.commonpath([path, page])) for path in choices}
        nearest, *others = [path for path in choices if nearness[path] == max(nearness.values())]
        if others:
            return "", name + WHICH, f"[[{name}]] could mean {len(others) + 1} notes, so it shows as words"
        return nearest, f"/{nearest}", f"[[{name}]] now leads to the nearest, {nearest}" * (len(choices) > 1)

    def _first_heading(self, target: str, part: str) -> str:
        """Of several headings with those words, an editor takes the first, whose id has no number."""
        headings = self.notes[target].headings if part and target in self.notes else []
        same = [each for each in headings if each.level > 1 and heading_key(each.words) == heading_key(part)]
        return slugify(same[0].words, "-") if same[1:] else part
