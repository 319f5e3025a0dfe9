"""Where the book that comes with Wainwright is."""

from pathlib import Path

SHIPPED_NAME = "vehicles"
"""What `extends` calls it."""
SHIPPED_GUIDE = "guide/"
"""The author's guide, in its docs/. That is no part of the rules, so no copy or layer takes it."""

_PACKAGE = Path(__file__).parent
# A wheel carries a copy of the repository's own book. An editable install reads the original.
SHIPPED_BOOK = _PACKAGE / SHIPPED_NAME if (_PACKAGE / SHIPPED_NAME).is_dir() else _PACKAGE.parents[1]
