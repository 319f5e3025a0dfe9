"""Reads `exclude_docs` and `draft_docs`, and catches a line that misses the file it plainly means."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from mkdocs.structure.files import InclusionLevel
from pathspec import GitIgnoreSpec

from wainwright.book.drafts import ASK
from wainwright.book.problems import Place, Problems
from wainwright.host.bases import BookConfig

LEVELS = {
    "exclude_docs": InclusionLevel.EXCLUDED,
    "draft_docs": InclusionLevel.DRAFT,
    "not_in_nav": InclusionLevel.NOT_IN_NAV,
}
PRIVATE = ("exclude_docs", "draft_docs")
MOST_WORDS_IN_A_NAME = 12


class Exclusions(BookConfig):
    def level_of(self, path: str) -> InclusionLevel:
        matching = (level for key, level in LEVELS.items() if self._matches(key, path))
        return next(matching, InclusionLevel.INCLUDED)

    def line_for(self, path: str) -> Place | None:
        """The line that keeps the path private, if one does."""
        key = next((key for key in PRIVATE if self._matches(key, path)), None)
        lines = (place for each, _, spec, place in self._lines() if each == key and spec.match_file(path))
        return next(lines, self.place.at(key)) if key else None

    def check(self, existing: Collection[str], published: Collection[str], problems: Problems) -> None:
        """A line may match nothing, since its file may be kept out of git. The paths start at `docs/`."""
        for keys in self.place.key_lines:
            if keys[1:] and keys[-1] in PRIVATE:
                problems.add(self.place.at(*keys), f"'{keys[-1]}' does nothing here; take away its indent")
        by_name: dict[str, str] = {}
        for key, line, spec, place in self._lines():
            if any(map(spec.match_file, existing)):
                continue
            by_name = by_name or {name: path for path in published for name in _names_for(path)}
            names = [*self._names_in(line, is_one_name=self._has_own_line(key, line))]
            globs = GitIgnoreSpec.from_lines(name for name in names if "*" in name)
            meant = next((by_name[name] for name in names if name in by_name), None)
            meant = meant or by_name.get(_misspelled(_folded(line), by_name))
            if meant := meant or next((path for path in published if globs.match_file(_folded(path))), None):
                mend = (
                    "Type | after the colon, and below it one path on each line, as it is from inside docs/"
                )
                problems.add(
                    place, f"'{line.strip()}' matches no file, so '{meant}' would be published. {mend}"
                )
            elif any(
                name.startswith("data/") and (self.place.path.parent / name).exists() for name in line.split()
            ):
                problems.add(place, f"this setting is for docs/ alone; in that file of data/, {ASK}")

    def _matches(self, key: str, path: str) -> bool:
        return bool(self.config[key] and self.config[key].match_file(path))

    def _lines(self) -> Iterator[tuple[str, str, GitIgnoreSpec, Place]]:
        """Each with its setting, itself as a pattern, and its place."""
        for key in PRIVATE:
            for pattern in self.config[key].patterns if self.config[key] else ():
                if pattern.include:
                    line = str(pattern.pattern)
                    at = self.place.at(key)
                    number = at.line(line) if line in at.text else at.line(line.split()[0])
                    yield key, line, GitIgnoreSpec([pattern]), Place(at.path, key_lines={(): number})

    def _has_own_line(self, key: str, line: str) -> bool:
        """Whether it is one name with spaces, such as `GM notes.md`, and not several that YAML has joined."""
        is_block = re.search(rf"(?m)^{key}: *\|", self.place.text)
        return bool(is_block and re.fullmatch(r"\w[\w/' -]*(?<![/ ])(?:\.\w+|/)", line) and "/ " not in line)

    def _names_in(self, line: str, is_one_name: bool) -> Iterator[str]:
        """Every run of its words, with the usual slips mended."""
        docs = f"{_folded(posixpath.basename(self.config.docs_dir.replace(chr(92), '/')))}/"
        words = _folded(line).partition(" #")[0].split()
        words = [" ".join(words)] if is_one_name else words
        for start in range(len(words)):
            for end in range(start + 1, min(start + MOST_WORDS_IN_A_NAME, len(words)) + 1):
                run = " ".join(words[start:end])
                for name in (run, run.strip("-\"'“”‘’[] ")):
                    name = re.sub(r"^\.?/", "", name)
                    yield from (name.rstrip("/"), name.rpartition(docs)[2].rstrip("/"))


def _names_for(path: str) -> Iterator[str]:
    """What an author might call the file, or a folder that holds it."""
    parts = _folded(path).split("/")
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            yield (name := "/".join(parts[start:end]))
            stem = posixpath.splitext(name)[0]
            yield from (stem, f"{stem}.html") if end == len(parts) else ()


def _misspelled(typed: str, names: Iterable[str]) -> str:
    """The name that it is a letter or so away from. Another number, as in `day-2.md`, is another file."""
    alike = [name for name in names if re.findall(r"\d+", name) == re.findall(r"\d+", typed)]
    return next(iter(get_close_matches(typed, alike, n=1, cutoff=0.9)), "")


def _folded(text: str) -> str:
    spaced = re.sub(r"[,;]|%20|\\ ", " ", unicodedata.normalize("NFC", text).casefold())
    return " ".join(spaced.replace("\\", "/").split())
