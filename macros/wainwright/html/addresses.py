"""Follows a page's relative addresses, for the site's link check and the handbook alike."""

import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote


def path_from_root(address: str, here: str) -> str:
    """The file that an address leads to from the page at `here`."""
    path = unquote(re.split("[?#]", address)[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(here), path)) if path else here


def find_file(folders: Sequence[Path], name: str) -> Path:
    """The file in the first folder that has it, or else where the first folder would."""
    return next(filter(Path.exists, (folder / name for folder in folders)), folders[0] / name)
