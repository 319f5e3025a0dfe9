"""Where a mistake is, and the list that gathers every mistake of one run."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from wainwright.errors import AlreadyReportedError, UserError

Keys = tuple[str | int, ...]


@dataclass(eq=False, slots=True)
class Place:
    """A file, or the value that `keys` leads to in a YAML file."""

    path: Path
    text: str = ""
    key_lines: dict[Keys, int] = field(default_factory=dict)
    keys: Keys = ()
    language: str = "en"
    """Of the book that holds the file. It decides what a comma in a figure means."""

    parts: "dict[str | int, Place]" = field(default_factory=dict)
    """The places of values under this one. Where a layer typed them, they are in another file."""

    def at(self, *keys: str | int) -> "Place":
        if keys and keys[0] in self.parts:
            part = self.parts[keys[0]]
            return part.at(*keys[1:]) if keys[1:] else part
        return Place(self.path, self.text, self.key_lines, self.keys + keys, self.language)

    def line(self, near: str = "") -> int:
        """The line of this place or, given `near`, the first line from there on that holds those words."""
        keys = self.keys
        while keys and keys not in self.key_lines:
            keys = keys[:-1]
        start = self.key_lines.get(keys, 1)
        lines = self.text.split("\n")[start - 1 :] if near else []
        return next((number for number, line in enumerate(lines, start) if near in line), start)


class RemovedError(UserError):
    """Names something that a layer has removed."""

    def __init__(self, name: str, place: Place) -> None:
        super().__init__(f"'{name}' is removed")
        self.place = place
        """The layer's `removed` line."""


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

    def extend(self, others: "Problems") -> None:
        self._found |= others._found
        self._files |= others._files

    def has(self, place: Place) -> bool:
        """Whether the place's file has a mistake, or that of a layer which typed a part of it."""
        return bool(self._files) and (place.path in self._files or any(map(self.has, place.parts.values())))

    @contextmanager
    def caught(self, place: Place, near: str = "") -> Iterator[None]:
        """Record a `UserError` raised in the block, and carry on after the block."""
        try:
            yield
        except AlreadyReportedError:
            pass
        except RemovedError as error:
            slugs = place.keys[1:] if place.keys[:1] == ("entries",) else place.keys
            who = f"'{slugs[0]}' at " if slugs else ""
            where = f"{short_path(place.path)}:{place.line(near)}"
            self.add(error.place, f"{error}, but {who}{where} needs it; change or remove that too")
        except UserError as error:
            self.add(place, str(error), near)

    @contextmanager
    def on_new_lines_only(self) -> Iterator[None]:
        """For a second pass over the same files, which may word the same mistakes differently."""
        before = set(self._found)
        yield
        lines = {(problem.path, problem.line) for problem in before}
        self._found = before | {new for new in self._found if (new.path, new.line) not in lines}

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def __len__(self) -> int:
        return len(self._found)


def short_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
