"""Finds the addresses in a page, and follows them."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from wainwright.html.tree import Node

ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")
"""Matches the start of an address that is not a path within the site."""
ATTRIBUTES = ("href", "src", "srcset", "poster", "data")


class Address(NamedTuple):
    url: str
    is_loaded: bool
    """The browser fetches it with the page, where a link waits to be followed."""
    node: Node
    attribute: str


def addresses_in(root: Node, skipping: str = ":not(*)") -> Iterator[Address]:
    """`skipping` selects the elements to pass over."""
    for node in root.css(f":is({', '.join(f'[{name}]' for name in ATTRIBUTES)}):not({skipping})"):
        for name, value in node.attributes.items():
            url = (value or "").strip()
            if name == "srcset" and not url.startswith("data:"):
                yield from (
                    Address(each.split()[0], True, node, name) for each in url.split(",") if each.strip()
                )
            elif name in ATTRIBUTES:
                yield Address(url, name != "href" or node.tag in ("link", "image"), node, name)


def path_from_root(address: str, here: str) -> str:
    """The file that an address leads to from the page at `here`."""
    path = unquote(re.split("[?#]", address)[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(here), path)) if path else here


def find_file(folders: Sequence[Path], name: str) -> Path:
    """The file in the first folder that has it, or else where the first folder would."""
    return next(filter(Path.exists, (folder / name for folder in folders)), folders[0] / name)
