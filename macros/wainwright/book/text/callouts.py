"""Callouts, such as `> [!note] Title`. markdown-it knows five types, with no title or fold."""

import re

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from wainwright.book.text.markdown_code import CODE

OPENING = re.compile(r"\[!([\w-]+)(?: *\| *[\w-]+)*\]([-+]?) *(.*)\n?")
SECRET = r"(?:secret|private|hidden|draft|unpublished|gm|dm)s?(?:only|notes?)?"
CODE_OR_PRIVATE = re.compile(
    rf"{CODE}|>[ \t]*(?P<private>(?i:\[!(?:[^\]\n]{{0,40}}[ _|-])?{SECRET}[\] _|-]))"
    rf"|(?mi:^[ \t>]*+(?P<box>(?:!!!|\?\?\?\+?) *(?:[\w -]{{0,40}}[ _-])?{SECRET}(?![^\W_])))"
)
MATERIAL_TYPES = "note abstract info tip success question warning failure danger bug example quote"


def classes_for(kind: str) -> str:
    """A type of the author's own gets a prefix, since `roll` or `entry` means something else as a class."""
    return kind if kind in MATERIAL_TYPES.split() else f"note callout-{kind}"


def private_callouts(text: str) -> list[str]:
    """The opening of each callout, or `!!!` box, whose type looks meant to keep it from readers."""
    found = CODE_OR_PRIVATE.finditer(text) if any(mark in text for mark in ("[!", "!!!", "???")) else ()
    return [opening for match in found if (opening := match["private"] or match["box"])]


def read_callouts(state: StateCore) -> None:
    """Gives them the markup that pymdownx gives those of a page."""
    tokens: list[Token] = []
    quotes: list[Token] = []
    for token in state.tokens:
        if token.type == "blockquote_open":
            quotes.append(token)
        elif token.type == "blockquote_close":
            token.tag = quotes.pop().tag
        elif token.type == "inline" and quotes and tokens[-2] is quotes[-1] and tokens[-1].tag == "p":
            if opening := OPENING.match(token.content):
                tokens[-1:-1] = _open(quotes[-1], opening[1], opening[2], opening[3].strip())
                token.content = token.content[opening.end() :]
        elif token.type == "paragraph_close" and not tokens[-1].content:
            del tokens[-2:]
            continue
        tokens.append(token)
    state.tokens[:] = tokens


def _open(quote: Token, kind: str, fold: str, title: str) -> list[Token]:
    """Returns the tokens of its title."""
    quote.tag, tag = ("details", "summary") if fold else ("div", "p")
    quote.attrs = {"class": "admonition " * (not fold) + classes_for(kind.lower())}
    if fold == "+":
        quote.attrs["open"] = "open"
    return [
        Token("callout_title_open", tag, 1, attrs={} if fold else {"class": "admonition-title"}, block=True),
        Token("inline", "", 0, content=title or kind.title(), children=[], map=quote.map),
        Token("callout_title_close", tag, -1, block=True),
    ]
