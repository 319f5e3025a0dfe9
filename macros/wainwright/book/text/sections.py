"""The sections that headings make of an entry's text."""

from collections.abc import Iterator
from itertools import count

from markdown_it.token import Token

from wainwright.book.model import Passage, StatReference
from wainwright.book.schema import slugify
from wainwright.book.text.markdown import SLOT
from wainwright.book.text.references import plain

# No id has three hyphens in a row, so no section's anchor is that of anything else.
SEPARATOR = "---"


def headings(passage: Passage, tokens: list[Token]) -> Iterator[tuple[int, int, str]]:
    """Each heading's index among the tokens, its depth from 1 with no level skipped, and its slug."""
    labels = ["" if isinstance(segment, StatReference) else plain(segment) for segment in passage.segments]
    ranks: list[str] = []
    repeats: dict[str, Iterator[int]] = {}
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            ranks = [rank for rank in ranks if rank < token.markup] + [token.markup]
            # A figure is left out of the slug, so that correcting it breaks no link.
            words = "".join(child.content for child in tokens[index + 1].children or ())
            slug = slugify(SLOT.sub(lambda slot: labels[int(slot[1])], words))[:80].strip("-_") or "section"
            nth = next(repeats.setdefault(slug, count(1)))
            yield index, len(ranks), slug if nth == 1 else f"{slug}--{nth}"
