"""Lists the files of a folder of notes, without what its editor keeps there."""

import os
import re
from pathlib import Path

from wainwright.book.read.files import is_editor_leftover
from wainwright.errors import UserError

MAX_FILES = 50_000
EDITORS_OWN = re.compile(r"(?i)\..*|node_modules|__macosx|__pycache__|logseq|_site|_?trash|\$recycle\.bin")


def files_under(folder: Path) -> list[Path]:
    """In the order of their names. A link to a folder is listed as a file, and not followed."""

    def refuse(error: OSError) -> None:
        raise error

    found: list[Path] = []
    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not EDITORS_OWN.fullmatch(name)]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        found += [Path(parent, n) for n in files + links if n[0] != "." and not is_editor_leftover(n)]
        if len(found) > MAX_FILES:
            raise UserError(f"{folder} is past the limit of {MAX_FILES:,} files; choose a folder inside it")
    return sorted(found, key=lambda path: [*map(natural_order, path.with_suffix("").parts)])


def natural_order(name: str) -> list[tuple[str, int]]:
    """Sorts `2` before `10`."""
    return [(words.casefold(), int(digits or -1)) for words, digits in re.findall(r"(\D*)(\d{0,9})", name)]
