"""Tells at a glance that a page will print, so that a check need not read it closely."""

import html
import re
from itertools import accumulate

from wainwright.handbook.vocabulary import (
    CONTAINER_KINDS,
    INLINE_KINDS,
    PARAGRAPH_KINDS,
    PLAIN_BLOCK,
    PLAIN_INLINE,
)

EVERYDAY_TAGS = {
    *(*INLINE_KINDS, *PARAGRAPH_KINDS, *CONTAINER_KINDS, *PLAIN_INLINE, *PLAIN_BLOCK),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ol", "pre", "hr", "table", "thead", "tbody", "tr", "th", "td"),
}
EVERYDAY_MARKS = "×÷·°–—‘’“”…†"
UNUSUAL_CHARACTER = re.compile(f"[^\n -~{EVERYDAY_MARKS}]")
EVERYDAY_DEPTH = 12
NESTING_TAG = re.compile(r"<(/?)(?:blockquote|div|details|[ou]l|li)\b")
OPENING_TAG = re.compile(r"(?s)<(svg|script)\b.*?</\1>|<([a-zA-Z][^\s/>]*)")


def is_everyday(markup: str) -> bool:
    tags = {tag for _, tag in OPENING_TAG.findall(markup) if tag}
    depths = accumulate(-1 if slash else 1 for slash in NESTING_TAG.findall(markup))
    if max(depths, default=0) > EVERYDAY_DEPTH:
        return False
    return tags <= EVERYDAY_TAGS and not UNUSUAL_CHARACTER.search(html.unescape(markup))
