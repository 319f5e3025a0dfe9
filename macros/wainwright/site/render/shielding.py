"""Carries text through a page's Jinja and Markdown, so that neither takes any of it for markup.

Unicode sets 32 characters aside for a program's own use, and ASCII has 32 punctuation marks. Each mark
travels as one of those characters, and is restored in the finished HTML. An entity would not do, since
Markdown prints one as it stands inside code.
"""

import html
import re
from string import punctuation

from markupsafe import escape

STAND_INS = {mark: chr(0xFDD0 + index) for index, mark in enumerate(punctuation)}
MARKS = {stand_in: mark for mark, stand_in in STAND_INS.items()}
# A hyphen inside a word is no markup, and a heading's anchor needs it.
MARK = re.compile(f"(?!(?<=\\w)-\\w)[{re.escape(punctuation)}]")
STAND_IN = re.compile(f"[{''.join(MARKS)}]")


def shield(text: str) -> str:
    return MARK.sub(lambda mark: STAND_INS[mark[0]], text)


def shield_html(markup: str) -> str:
    """Shields the text between the tags."""
    return re.sub(r"(?:^|(?<=>))[^<]+", lambda text: shield(html.unescape(text[0])), str(markup))


def restore_html(markup: str) -> str:
    return STAND_IN.sub(lambda stand_in: escape(MARKS[stand_in[0]]), markup)
