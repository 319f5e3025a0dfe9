"""Moves a finished build into the site folder, and touches no file there that a build did not write."""

import json
import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems
from wainwright.site.publish.published_ids import record_published
from wainwright.site.publish.transaction import (
    IN_THE_WAY,
    Content,
    WriteError,
    bytes_of,
    digest,
    holds,
    transaction,
    writing,
)

# The record gives the digest of each file that the last build wrote. Either copy is enough.
RECORD = ".wainwright-files.json"
SPARE_RECORD = ".wainwright-files.spare.json"
ANY_DIGEST = "any"
NOT_OURS = "a build would replace this {}, which it did not write; move it"
LINKED = "a build would write through this link, to somewhere else; remove the link"
EDITED = "the book no longer has this file, but it has changed since a build wrote it; move or delete it"
DAMAGED = (
    "this record is damaged, so a build cannot tell its own files from yours; "
    "delete it, and everything else in this folder that you did not put there"
)


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """For the staging folder, which is thrown away if a build fails."""
    for name, content in files.items():
        with writing(folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def files_in(folder: Path) -> set[str]:
    """Their paths from it."""
    inner = ((Path(top).relative_to(folder).parts, names) for top, _, names in os.walk(folder))
    return {"/".join((*parts, name)) for parts, names in inner for name in names}


def publish(files: Mapping[str, Content], site_dir: Path, book: Book, problems: Problems) -> None:
    """Changes the site, its record and the published ids together. After any problem, none has changed."""
    if problems:
        return
    try:
        _move_in(files, site_dir, last=lambda: record_published(book))
    except WriteError as error:
        for path, cause in error.causes.items():
            not_ours = NOT_OURS.format("folder" if path.is_dir() else "file")
            problems.add(Place(path), not_ours if cause == IN_THE_WAY else cause)


def show_preview(files: Mapping[str, Content], site_dir: Path) -> None:
    _move_in(files, site_dir)


def _move_in(files: Mapping[str, Content], site_dir: Path, last: Callable[[], None] | None = None) -> None:
    built = {name: digest(files[name]) for name in sorted(files.keys() - {RECORD, SPARE_RECORD})}
    record = json.dumps(built, indent=0).encode()
    whole = {name: files[name] for name in built} | {SPARE_RECORD: record, RECORD: record}
    with transaction(site_dir) as change:
        change.apply(whole, _replaceable(site_dir, built), last)


def _replaceable(site_dir: Path, built: dict[str, str]) -> set[str]:
    """The files that earlier builds wrote, and any that already hold just what this one would write."""

    @cache
    def link_to(name: str) -> str:
        """The first link on the way from the site folder to a path, if there is one."""
        parent = name.rpartition("/")[0]
        if parent and (link := link_to(parent)):
            return link
        return name if _is_link(site_dir / name) else ""

    recorded = _recorded(site_dir)
    ours = {name for name in recorded if not link_to(name) and (site_dir / name).is_file()}
    causes = {site_dir / link_to(name): LINKED for name in built if link_to(name)}
    stale = ours - built.keys()
    for name in stale:
        if recorded[name] != ANY_DIGEST and not holds(site_dir / name, recorded[name]):
            causes[site_dir / name] = EDITED
    if causes:
        raise WriteError(causes)
    for name in built.keys() - ours:
        # On a disk that ignores case, a stale file also answers to its page's new name.
        path = site_dir / name
        if holds(path, built[name]) and not any(path.samefile(site_dir / old) for old in stale):
            ours.add(name)
    return ours | {name for name in (RECORD, SPARE_RECORD) if (site_dir / name).is_file()}


def _is_link(path: Path) -> bool:
    """Unlike `is_symlink`, this also finds a Windows junction."""
    try:
        path.readlink()
    except (OSError, ValueError):
        return False
    return True


def _recorded(site_dir: Path) -> dict[str, str]:
    """Version 0.1.0 kept one copy, a list with no digests. With a spare beside it, a list is damage."""
    copies = [site_dir / name for name in (RECORD, SPARE_RECORD) if (site_dir / name).is_file()]
    contents = [_read_json(path) for path in copies]
    if copies == [site_dir / RECORD] and isinstance(contents[0], list):
        contents = [dict.fromkeys(map(str, contents[0]), ANY_DIGEST)]
    sound = [content for content in contents if isinstance(content, dict)]
    if copies and not sound:
        raise WriteError(dict.fromkeys(copies, DAMAGED))
    recorded = {name: found for content in sound for name, found in content.items()}
    return {name: found for name, found in recorded.items() if _stays_inside(name)}


def _read_json(path: Path) -> object:
    try:
        return json.loads(bytes_of(path))
    except ValueError:
        return None


def _stays_inside(name: str) -> bool:
    path = Path(name)
    return not path.anchor and ".." not in path.parts and path.as_posix() == name and "\0" not in name
