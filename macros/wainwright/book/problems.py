"""Where a mistake is, and the list that gathers every mistake of one run."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from wainwright.errors import AlreadyReportedError, UserError

Keys = tuple[str | int, ...]


@dataclass(frozen=True, eq=False)
class Place:
    """A file, or the value that `keys` leads to in a YAML file."""

    path: Path
    text: str = ""
    key_lines: dict[Keys, int] = field(default_factory=dict)
    keys: Keys = ()
    language: str = "en"
    """Of the book that holds the file. It decides what a comma in a figure means."""

    def at(self, *keys: str | int) -> "Place":
        return Place(self.path, self.text, self.key_lines, self.keys + keys, self.language)

    def line(self, near: str = "") -> int:
        """The line of this place or, given `near`, the first line from there on that holds those words."""
        keys = self.keys
        while keys and keys not in self.key_lines:
            keys = keys[:-1]
        start = self.key_lines.get(keys, 1)
        lines = self.text.split("\n")[start - 1 :] if near else []
        return next((number for number, line in enumerate(lines, start) if near in line), start)


@dataclass(frozen=True, order=True)
class Problem:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{short_path(self.path)}:{self.line}: {self.message}"


class Problems:
    """Gathers mistakes, so that an author sees all of them at once."""

    def __init__(self) -> None:
        self._found: set[Problem] = set()
        self._files: set[Path] = set()

    def add(self, place: Place, message: str, near: str = "", line: int = 0) -> None:
        self._found.add(Problem(place.path, line or place.line(near), " ".join(message.split())))
        self._files.add(place.path)

    def has(self, place: Place) -> bool:
        """Whether the place's file has a mistake."""
        return place.path in self._files

    @contextmanager
    def caught(self, place: Place, near: str = "") -> Iterator[None]:
        """Record a `UserError` raised in the block, and carry on after the block."""
        try:
            yield
        except AlreadyReportedError:
            pass
        except UserError as error:
            self.add(place, str(error), near)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def __len__(self) -> int:
        return len(self._found)


def short_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
