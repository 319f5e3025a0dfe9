"""The books that a new one can start from."""

import re
from pathlib import Path

from wainwright.site.publish.site_folder import files_in

BLANK_BOOK = Path(__file__).parent / "blank"
LAYER = Path(__file__).parent / "layer"
WORKFLOW = ".github/workflows/pages.yml"
# What Python, a file manager or an editor leaves in a folder.
LITTER = re.compile(r"(?:^|/)(?:\.|__pycache__/)|~$")


def book_files(book: Path) -> dict[str, bytes]:
    """What a book is built from."""
    files = {"mkdocs.yml": (book / "mkdocs.yml").read_bytes()}
    for top in ("data", "docs"):
        files |= {f"{top}/{name}": content for name, content in read_files(book / top).items()}
    return files


def read_files(folder: Path) -> dict[str, bytes]:
    return {
        name: (folder / name).read_bytes() for name in sorted(files_in(folder)) if not LITTER.search(name)
    }
