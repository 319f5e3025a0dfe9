"""Follows a page's relative addresses, for the site's link check and the handbook alike."""

import posixpath
from urllib.parse import unquote


def path_from_root(address: str, here: str) -> str:
    """Where an address with no anchor leads from the page at `here`."""
    path = unquote(address.partition("?")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(here), path)) if path else here
