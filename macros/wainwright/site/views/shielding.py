"""Carries text through a page's Jinja and Markdown, so that neither takes any of it for markup.

Unicode sets 32 characters aside for a program's own use, and ASCII has 32 punctuation marks. Each mark
travels as one of those characters, and is restored in the finished HTML. An entity would not do, since
Markdown prints one as it stands inside code.
"""

import html
import re
from string import punctuation

from markupsafe import escape

from wainwright.book.text.markdown_code import CODE

STAND_INS = {mark: chr(0xFDD0 + index) for index, mark in enumerate(punctuation)}
MARKS = {stand_in: mark for mark, stand_in in STAND_INS.items()}
# A hyphen inside a word is no markup, and a heading's anchor needs it.
MARK = re.compile(f"(?!(?<=\\w)-\\w)[{re.escape(punctuation)}]")
STAND_IN = re.compile(f"[{''.join(MARKS)}]")
# These two characters bracket a link or a figure, whose tags are dropped where no tag can stand.
OPEN, CLOSE = "\ue002", "\ue003"
BRACKETED = re.compile(f"{OPEN}[^{CLOSE}]*{CLOSE}")
BRACKETED_CODE_OR_TAG = re.compile(
    f"(?P<bracketed>{BRACKETED.pattern})|{CODE}|<[a-zA-Z](?:{BRACKETED.pattern}|[^<>{OPEN}])*>"
)
TAG_WITH_BRACKETED = re.compile(f"<[a-zA-Z][^<>{OPEN}]*+(?:{BRACKETED.pattern}[^<>{OPEN}]*+)+>")
# One full stop serves both "20 ft." and its sentence.
SECOND_FULL_STOP = re.compile(f"({CLOSE})(?<=[.{STAND_INS['.']}]</span>{CLOSE})\\.")


def shield(text: str) -> str:
    return MARK.sub(lambda mark: STAND_INS[mark[0]], text)


def shield_html(markup: str) -> str:
    """Shields the text between the tags."""
    return re.sub(r"(?:^|(?<=>))[^<]+", lambda text: shield(html.unescape(text[0])), str(markup))


def bracket(markup: str) -> str:
    return f"{OPEN}{str(markup).replace(OPEN, '').replace(CLOSE, '')}{CLOSE}"


def unbracket(text: str) -> str:
    """Bracketed HTML stays HTML, but becomes its plain words inside code or an attribute."""
    if OPEN not in text:
        return text

    def settle(match: re.Match[str]) -> str:
        return match[0][1:-1] if match["bracketed"] else _with_plain_words(match[0])

    return BRACKETED_CODE_OR_TAG.sub(settle, SECOND_FULL_STOP.sub(r"\1", text))


def unbracket_html(markup: str) -> str:
    """As `unbracket`, for HTML that Markdown will not read."""
    if OPEN not in markup:
        return markup
    markup = TAG_WITH_BRACKETED.sub(
        lambda tag: _with_plain_words(tag[0]), SECOND_FULL_STOP.sub(r"\1", markup)
    )
    return markup.replace(OPEN, "").replace(CLOSE, "")


def _with_plain_words(text: str) -> str:
    return BRACKETED.sub(lambda inner: re.sub("<[^>]*>", "", inner[0][1:-1]), text)


def restore(text: str) -> str:
    return STAND_IN.sub(lambda stand_in: MARKS[stand_in[0]], text)


def restore_html(markup: str) -> str:
    return STAND_IN.sub(lambda stand_in: escape(MARKS[stand_in[0]]), markup)
