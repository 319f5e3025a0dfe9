"""Prepares a layer's changes for the House rules page."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from markupsafe import Markup, escape

from wainwright.book.model import Change, System
from wainwright.site.model import Page, Site

MOST_WORDS_COMPARED = 2000
LEAST_LIKENESS = 0.6
"""Texts less alike than this are a rewrite, in which marks would cover everything."""


def by_system(changes: list[Change]) -> Iterator[tuple[System, list[Change]]]:
    for _, group in groupby(changes, lambda change: change.system.id):
        own = list(group)
        yield own[0].system, own


def compared(old: str, new: str) -> tuple[Markup, Markup]:
    """Both texts, with the words that differ marked, since one changed word hides in a paragraph."""
    sides = [re.findall(r"\S+\s*", text) for text in (old, new)]
    matcher = SequenceMatcher(None, sides[0], sides[1])
    if max(map(len, sides)) > MOST_WORDS_COMPARED or matcher.ratio() < LEAST_LIKENESS:
        return _lines(old), _lines(new)
    before, after = Markup(), Markup()
    for action, start, end, new_start, new_end in matcher.get_opcodes():
        before += _marked(sides[0][start:end], action != "equal")
        after += _marked(sides[1][new_start:new_end], action != "equal")
    return before, after


def own_pages(site: Site) -> list[Page]:
    """The pages that the layers wrote."""
    deepest = site.settings.docs_dirs[-1]
    own = (page for page in site.pages.values() if not page.is_plain and not page.is_private)
    return [page for page in own if page.place.path.resolve() != (deepest / page.path).resolve()]


def _marked(words: list[str], differs: bool) -> Markup:
    text = _lines("".join(words))
    return Markup("<mark>{}</mark>").format(text) if differs and words else text


def _lines(text: str) -> Markup:
    return escape(text).replace("\n", Markup("<br>"))
