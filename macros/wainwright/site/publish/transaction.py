"""Changes many files in a folder, all or not at all.

New files are first written to a work folder on the same disk, so a full disk stops nothing half way. A
journal then lists the change, and the files are swapped by renaming. Deleting the journal makes the change
final. Until then one routine undoes it: at once after an error, or at the next change after a kill.
"""

import errno
import hashlib
import json
import os
import shutil
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

LOCK = ".wainwright-lock"
WORK = ".wainwright-unfinished"
IN_THE_WAY = "already exists"
# Seconds between tries at a locked file. They add up to about two.
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
LOCKED = (errno.EACCES, errno.EPERM, errno.EBUSY)

Result = TypeVar("Result")

Content = bytes | Path
"""What a file is to hold, or another file that holds it."""


class WriteError(OSError):
    """The cause, for each path that stopped a change."""

    def __init__(self, causes: dict[Path, str]) -> None:
        super().__init__("\n".join(f"{path} {cause}" for path, cause in sorted(causes.items())))
        self.causes = causes


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Blames `path` for an error in the block. The system's own error names a temporary file, or none."""
    try:
        yield
    except WriteError:
        raise
    except OSError as error:
        advice = "; it may be read-only, or open in another program" * isinstance(error, PermissionError)
        raise WriteError({path: f"cannot be written: {error.strerror or error}{advice}"}) from error


def when_unlocked(action: Callable[[], Result]) -> Result:
    """Tries again for a while, since a virus scanner or a sync program briefly locks each file it sees."""
    for pause in PAUSES:
        try:
            return action()
        except OSError as error:
            if error.errno not in LOCKED:
                raise
        time.sleep(pause)
    return action()


def bytes_of(content: Content) -> bytes:
    return content if isinstance(content, bytes) else when_unlocked(content.read_bytes)


def digest(content: Content) -> str:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()[:16]
    sha = hashlib.sha256()
    with when_unlocked(lambda: content.open("rb", buffering=0)) as file:
        while chunk := file.read(65_536):  # `file_digest` sets up too large a buffer for small files.
            sha.update(chunk)
    return sha.hexdigest()[:16]


def holds(path: Path, wanted: str | None) -> bool:
    """Whether there is a file of this digest at `path`."""
    with suppress(OSError):
        return path.is_file() and digest(path) == wanted
    return False


def replace_file(path: Path, content: bytes) -> None:
    """Changes one file, all or not at all."""
    target = Path(os.path.realpath(path))
    new = target.with_name(f".{target.name}.new")
    with writing(path):
        try:
            with new.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            when_unlocked(lambda: new.replace(target))
        finally:
            when_unlocked(lambda: new.unlink(missing_ok=True))


@contextmanager
def transaction(folder: Path) -> Iterator["Transaction"]:
    """Waits until no one else is changing the folder, and undoes what a killed change left there."""
    real = Path(os.path.realpath(folder))
    if files := [path for path in (folder, *folder.parents) if path.is_file()]:
        raise WriteError(dict.fromkeys(files, IN_THE_WAY))
    with writing(folder), ExitStack() as stack:
        stop_if_asked = stack.enter_context(_stops_held())
        stack.callback(_remove_if_empty, [path for path in (real, *real.parents) if not path.exists()])
        real.mkdir(parents=True, exist_ok=True)
        lock = FileLock(real / LOCK)
        while not lock.is_locked:
            stop_if_asked()
            with suppress(Timeout):
                stack.enter_context(when_unlocked(lambda: lock.acquire(timeout=0.2)))
        stack.callback(_remove_lock, real / LOCK)
        change = Transaction(folder, stop_if_asked)
        change.undo()
        yield change


class Transaction:
    def __init__(self, folder: Path, stop_if_asked: Callable[[], None]) -> None:
        self.folder = folder
        self.stop_if_asked = stop_if_asked
        self.work = folder / WORK
        self.journal = self.work / "journal.json"

    def apply(
        self, files: Mapping[str, Content], replacing: Collection[str], last: Callable[[], None] | None = None
    ) -> None:
        """Writes `files`. Only the files in `replacing` may be lost: each is replaced, or else removed.

        `last` runs when all is in place. It may be tried again, and if it fails, the change is undone.
        """
        try:
            self.work.mkdir(exist_ok=True)
            self._swap(self._prepare(files, replacing), replacing)
            self.stop_if_asked()
            if last:
                when_unlocked(last)
            when_unlocked(self.journal.unlink)
        finally:
            self.undo()

    def undo(self) -> None:
        """Takes back the change in the journal, if any. It can be cut short, and run again."""
        if self.journal.exists():
            journal = json.loads(bytes_of(self.journal))
            changes = list(enumerate(journal["changes"].items()))
            for number, (name, wanted) in changes:
                if not self._new(number).exists() and holds(self.folder / name, wanted):
                    _move(self.folder / name, self._new(number), blame=self.folder / name)
            _remove_if_empty(self.folder / name for name in journal["new_folders"])
            for number, (name, _) in changes:
                if self._old(number).exists() and not os.path.lexists(self.folder / name):
                    _move(self._old(number), self.folder / name, blame=self.folder / name)
            when_unlocked(self.journal.unlink)
        with suppress(OSError):
            when_unlocked(lambda: shutil.rmtree(self.work))

    def _prepare(self, files: Mapping[str, Content], replacing: Collection[str]) -> dict[str, str | None]:
        """The digest that each changing file will have, or None if it is to go."""
        changes: dict[str, str | None] = {name: None for name in sorted(replacing) if name not in files}
        for name, content in files.items():
            self.stop_if_asked()
            path, wanted = self.folder / name, digest(content)
            if name in replacing and holds(path, wanted):
                continue
            with writing(path):
                if isinstance(content, bytes):
                    self._new(len(changes)).write_bytes(content)
                else:
                    when_unlocked(partial(shutil.copyfile, content, self._new(len(changes))))
            changes[name] = wanted
        new_folders = [name for name in _folders_of(changes) if not (self.folder / name).is_dir()]
        replace_file(self.journal, json.dumps({"changes": changes, "new_folders": new_folders}).encode())
        return changes

    def _swap(self, changes: Mapping[str, str | None], replacing: Collection[str]) -> None:
        # What goes makes room first: for a folder of the same name, or a name that differs only in case.
        going = [name for name, wanted in changes.items() if not wanted]
        for number, name in enumerate(going):
            _move(self.folder / name, self._old(number), blame=self.folder / name)
        _remove_if_empty(self.folder / name for name in _folders_of(going))
        if obstacles := self._obstacles([name for name in changes if name not in replacing]):
            raise WriteError(dict.fromkeys(obstacles, IN_THE_WAY))
        for number, name in enumerate(changes):
            if changes[name]:
                path = self.folder / name
                if name in replacing:
                    _move(path, self._old(number), blame=path)
                _move(self._new(number), path, blame=path)

    def _obstacles(self, added: list[str]) -> list[Path]:
        folders = (self.folder / name for name in _folders_of(added))
        paths = (*(self.folder / name for name in added), *(path for path in folders if not path.is_dir()))
        return [path for path in paths if os.path.lexists(path)]

    def _new(self, number: int) -> Path:
        return self.work / f"{number}.new"

    def _old(self, number: int) -> Path:
        return self.work / f"{number}.old"


@contextmanager
def _stops_held() -> Iterator[Callable[[], None]]:
    """Holds back Ctrl+C and SIGTERM until the block ends. It gives a function that raises if one has come."""
    held: list[int] = []

    def stop_if_asked() -> None:
        if held:
            raise KeyboardInterrupt

    # Only the main thread is given signals.
    stops = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {stop: signal.signal(stop, lambda number, _: held.append(number)) for stop in stops}
    try:
        yield stop_if_asked
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        if held:
            signal.raise_signal(held[0])


def _move(source: Path, target: Path, blame: Path) -> None:
    with writing(blame):
        try:
            when_unlocked(lambda: source.replace(target))
        except FileNotFoundError:
            target.parent.mkdir(parents=True, exist_ok=True)
            when_unlocked(lambda: source.replace(target))


def _folders_of(names: Iterable[str]) -> list[str]:
    """Each folder comes before the one that holds it."""
    steps = (name.split("/") for name in names)
    return sorted({"/".join(parts[:end]) for parts in steps for end in range(1, len(parts))}, reverse=True)


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _remove_lock(path: Path) -> None:
    with suppress(OSError):  # Windows refuses, and there the library removes it.
        path.unlink()
