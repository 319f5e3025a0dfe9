"""Carries data through a page's Jinja and Markdown, so that neither takes any of it for markup.

Plain text is *shielded*. Unicode sets 32 characters aside for a program's own use, and ASCII has 32
punctuation marks, so each mark travels as one of those. An entity would not do, since Markdown prints one as
it stands inside code.

A link or a figure is *sealed*: its HTML travels as hexadecimal digits. Once the page is parsed, it opens as
HTML in running text, and as its plain words where no tag can stand, such as in an attribute.
"""

import re
import secrets
from html import escape
from string import punctuation

from wainwright.book.text.markdown_code import CODE
from wainwright.html.tree import Node, is_within, parse, replace, texts_holding, write
from wainwright.rules.values import HOUSE_MARK

STAND_INS = {mark: chr(0xFDD0 + index) for index, mark in enumerate(punctuation)}
MARKS = {stand_in: mark for mark, stand_in in STAND_INS.items()}
# A hyphen inside a word is no markup, and a heading's anchor needs it.
MARK = re.compile(f"(?!(?<=\\w)-\\w)[{re.escape(punctuation)}]")
STAND_IN = re.compile(f"[{''.join(MARKS)}]")
# The random part keeps any text from passing for a seal.
OPEN, CLOSE = f"\ue002{secrets.token_hex(4)}", "\ue003"
SEALED = re.compile(rf"(?i){OPEN}((?:[0-9a-f]{{2}})*+){HOUSE_MARK}?{CLOSE}(\.?)")
HOLD_ONLY_WORDS = {"code", "option", "script", "style", "svg", "textarea"}
BLOCKS = {"p", "div", "figure", "ul", "ol", "table", "blockquote", "pre", "h2", "h3", "h4", "h5", "h6"}


def shield(text: str) -> str:
    return MARK.sub(lambda mark: STAND_INS[mark[0]], text)


def restore(text: str) -> str:
    return STAND_IN.sub(lambda stand_in: MARKS[stand_in[0]], text)


def restore_html(markup: str) -> str:
    return STAND_IN.sub(lambda stand_in: escape(MARKS[stand_in[0]]), markup)


def seal(markup: str) -> str:
    """A house mark stays in sight, so that a template can tell that it needs the legend."""
    return f"{OPEN}{markup.encode().hex()}{HOUSE_MARK * (HOUSE_MARK in markup)}{CLOSE}"


def as_words(text: str) -> str:
    """Each seal becomes its shielded words."""
    return SEALED.sub(lambda sealed: shield(parse(_opened(sealed)).text()), text)


def with_words_in_code(markdown: str) -> str:
    """A highlighter would cut a seal in pieces."""
    return re.sub(CODE, lambda code: as_words(code[0]), markdown) if OPEN in markdown else markdown


def unseal(root: Node) -> None:
    for text in texts_holding(root, OPEN[0]):
        if (parent := text.parent) and not is_within(text, HOLD_ONLY_WORDS):
            opened = parse(SEALED.sub(_opened, escape(text.text_content or "")), root)
            is_misplaced = parent.tag == "p" and any(child.tag in BLOCKS for child in opened.iter())
            replace(text, opened)
            if is_misplaced:  # A paragraph cannot hold an entry's text or picture.
                parent.unwrap()
    if OPEN in (markup := write(root)):
        root.inner_html = restore_html(as_words(markup))


def _opened(sealed: re.Match[str]) -> str:
    markup = restore_html(bytes.fromhex(sealed[1]).decode())
    # One full stop serves both "20 ft." and its sentence.
    return markup if markup.endswith(".</span>") else markup + sealed[2]
