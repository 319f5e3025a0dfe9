"""The files with which GitHub publishes a book: the workflow, and all that it installs."""

import re
import sys
from itertools import count
from json import detect_encoding
from pathlib import Path

from wainwright.authoring.library_versions import pinned_libraries
from wainwright.authoring.starters import WORKFLOW
from wainwright.authoring.wheel import installed_wheel
from wainwright.shipped import SHIPPED_BOOK

REQUIREMENTS = "requirements.txt"
CONSTRAINTS = ".github/constraints.txt"
PYTHON_VERSION = ".github/python-version.txt"
OLD_WORKFLOW = f"{WORKFLOW}.old"
# Not `wheels/`, which the usual .gitignore for Python leaves out.
WHEEL_FOLDER = ".github"
HEADER = "# What the GitHub Pages workflow installs. After you upgrade Wainwright, run: wainwright refresh"
CONSTRAINTS_HEADER = "# The versions that this book was made with. To renew them, run: wainwright refresh"
OUR_WHEEL = re.compile(r"\./((?:\.github|wheels)/wainwright-[^/\\]+\.whl)")
OUR_LINE = re.compile(
    rf"{OUR_WHEEL.pattern}|--constraint {CONSTRAINTS}|(?:# )?wainwright(?![\w.-]).*"
    r"|(?:git\+|https?:)\S*/wainwright(?:\.git)?(?:[@#]\S*)?"
    r"|# Wh(?:at|ere) the GitHub Pages workflow .*|# Add a line with the address of its repository.*"
)


def workflow_files() -> dict[str, bytes]:
    """For a new book."""
    return {WORKFLOW: (SHIPPED_BOOK / WORKFLOW).read_bytes()} | _requiring_this_copy([])


def refreshed_workflow(book: Path) -> tuple[dict[str, bytes], set[str]]:
    """The files to write, and those that they may replace. Whatever the author added is kept."""
    files: dict[str, bytes] = {}
    ours, theirs = (SHIPPED_BOOK / WORKFLOW).read_bytes(), _read(book / WORKFLOW)
    if ours.splitlines()[0] not in theirs:  # The first line names the workflow's version.
        files |= {WORKFLOW: ours} | ({_free_name(book, OLD_WORKFLOW): theirs} if theirs else {})
    replacing = files.keys() & {WORKFLOW}
    content = _read(book / REQUIREMENTS)
    lines = [line.strip() for line in content.decode(detect_encoding(content), "replace").splitlines()]
    if "." in lines:  # The book is in Wainwright's own repository.
        return files, replacing
    required = _requiring_this_copy([line for line in lines if not OUR_LINE.fullmatch(line)])
    old_wheels = {found[1] for line in lines if (found := OUR_WHEEL.fullmatch(line))}
    return files | required, {*replacing, *required, *old_wheels}


def _requiring_this_copy(other_lines: list[str]) -> dict[str, bytes]:
    name, wheel = installed_wheel()
    path = f"{WHEEL_FOLDER}/{name}"
    return {
        path: wheel,
        REQUIREMENTS: _text_file([HEADER, f"./{path}", f"--constraint {CONSTRAINTS}", *other_lines]),
        CONSTRAINTS: _text_file([CONSTRAINTS_HEADER, *pinned_libraries(other_lines)]),
        # Those versions may not exist for another Python.
        PYTHON_VERSION: _text_file([f"{sys.version_info.major}.{sys.version_info.minor}"]),
    }


def _text_file(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _free_name(book: Path, stem: str) -> str:
    """An earlier refresh may have left a file of this name."""
    names = (stem if number == 1 else f"{stem}{number}" for number in count(1))
    return next(name for name in names if not (book / name).exists())


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
