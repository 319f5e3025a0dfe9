"""Moves a finished build into the site folder, and touches no file there that a build did not write."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems
from wainwright.site.publish.published_ids import record_published

RECORD = ".wainwright-files.json"


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _check_room(staging: Path, site_dir: Path, problems: Problems) -> None:
    """Reports each file of the user's that is in the build's way."""
    for name in files_in(staging) & files_in(site_dir) - _recorded(site_dir / RECORD):
        if (site_dir / name).read_bytes() != (staging / name).read_bytes():
            problems.add(
                Place(site_dir / name), "a build would replace this file, which it did not write; move it"
            )


def publish(staging: Path, site_dir: Path, book: Book, problems: Problems) -> None:
    _check_room(staging, site_dir, problems)
    if not problems:
        record_published(book, problems)
    if not problems:
        show_preview(staging, site_dir)


def show_preview(staging: Path, site_dir: Path) -> None:
    built = files_in(staging)
    ours = files_in(site_dir) & _recorded(site_dir / RECORD)
    # Recorded first, so that an interrupted build leaves no file unaccounted for.
    _record(site_dir, built | ours)
    for name in ours - built:
        (site_dir / name).unlink()
        with suppress(OSError):  # Stops at the first folder that still holds something.
            for folder in Path(name).parents[:-1]:
                (site_dir / folder).rmdir()
    for name in built:
        (site_dir / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(staging / name, site_dir / name)
    _record(site_dir, built)


def _recorded(record: Path) -> set[str]:
    try:
        return set(json.loads(record.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _record(site_dir: Path, names: set[str]) -> None:
    write_files(site_dir, {RECORD: json.dumps(sorted(names), indent=0).encode()})
