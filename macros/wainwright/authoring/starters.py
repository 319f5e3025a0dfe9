"""The books that a new one can start from."""

import re
from pathlib import Path

from wainwright.shipped import SHIPPED_BOOK, SHIPPED_GUIDE
from wainwright.site.publish.site_folder import files_in

BLANK_BOOK = Path(__file__).parent / "blank"
LAYER = Path(__file__).parent / "layer"
WORKFLOW = ".github/workflows/pages.yml"
# What Python, a file manager or an editor leaves in a folder.
LITTER = re.compile(r"(?:^|/)(?:\.|__pycache__/)|~$")
GUIDE_IN_NAV = re.compile(rf"(?m)^  - .*:\r?\n(?: +- {SHIPPED_GUIDE}.*\n)+".encode())


def shipped_rules() -> dict[str, bytes]:
    """The shipped book, without the author's guide."""
    files = book_files(SHIPPED_BOOK)
    files["mkdocs.yml"] = GUIDE_IN_NAV.sub(b"", files["mkdocs.yml"])
    return {name: content for name, content in files.items() if not name.startswith(f"docs/{SHIPPED_GUIDE}")}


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
