"""Renders an author's text, with its `[[references]]`, as HTML or as plain text.

Text in `data/` is CommonMark with no raw HTML and no headings, so that whatever is typed stays text.
"""

import html
import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape
from mdit_py_plugins.admon import admon_plugin

from wainwright.book.model import Book, Entry, Ruling
from wainwright.book.problems import Place, Problems
from wainwright.book.references import Link, Piece, Quote, plain, split
from wainwright.site.templating import inline

# Markdown sees a reference as a word of private-use characters, so a label's | or * means nothing to it.
SLOT = re.compile("\ue000(\\d+)\ue001")
SLOT_OR_TAG = re.compile(f"<[^>]*>|{SLOT.pattern}")
# Data does not know its page, so its links and images start from the docs folder.
LOCAL_URL = re.compile(r'( (?:href|src)=")(?![#/]|\w+:)')


class Prose:
    """The texts of one book. The loader has reported their faulty references already."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def line(self, text: str, system_id: str) -> Markup:
        """Plain text with references, such as a summary."""
        return Markup().join(self.piece(piece, system_id) for piece in self._split(text, system_id))

    def plain_line(self, text: str, system_id: str) -> str:
        return "".join(map(plain, self._split(text, system_id)))

    def block(self, holder: Entry | Ruling) -> Markup:
        source, pieces = self._slotted(holder)

        def fill(match: re.Match[str]) -> str:
            if match[1]:
                return self.piece(pieces[int(match[1])], holder.system_id)
            tag = SLOT.sub(lambda slot: escape(plain(pieces[int(slot[1])])), match[0])
            return LOCAL_URL.sub(r"\1root:", tag)

        return Markup(SLOT_OR_TAG.sub(fill, _markdown().render(source)))

    def plain_block(self, holder: Entry | Ruling) -> str:
        source, pieces = self._slotted(holder)
        text = "\n".join(_plain_lines(SyntaxTreeNode(_markdown().parse(source))))
        return SLOT.sub(lambda slot: plain(pieces[int(slot[1])]), text)

    def page(self, markdown: str, system_id: str, place: Place, problems: Problems) -> str:
        """A page's Markdown, with its references turned into inline HTML."""
        pieces = split(markdown, system_id, self.book, place, problems)
        return "".join(p if isinstance(p, str) else _inert_html(self.piece(p, system_id)) for p in pieces)

    def piece(self, piece: Piece, system_id: str) -> Markup:
        match piece:
            case Link():
                is_foreign = system_id != piece.target.system_id and piece.label == piece.target.name
                return inline("link", piece.target, piece.label, is_foreign)
            case Quote():
                return inline("figure", piece.figure, self.book)
            case _:
                return escape(piece)

    def _split(self, text: str, system_id: str) -> list[Piece]:
        return split(text, system_id, self.book, Place(self.book.root), Problems())

    def _slotted(self, holder: Entry | Ruling) -> tuple[str, list[Piece]]:
        pieces = self._split(holder.text.replace("\ue000", ""), holder.system_id)
        return "".join(p if isinstance(p, str) else f"\ue000{i}\ue001" for i, p in enumerate(pieces)), pieces


def inert(text: str) -> str:
    """Plain text, spelled so that HTML, Jinja and a page's Markdown all leave it alone."""
    return re.sub(r"""[!"#$&'*+:<=>@\[\\\]^_`{|}~]""", lambda match: f"&#{ord(match[0])};", text)


def _inert_html(markup: str) -> str:
    return re.sub(r"(?<=>)[^<]+", lambda text: inert(html.unescape(text[0])), str(markup))


class _DataMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"(?i)https?://|mailto:|[^:]*$", url))


@cache
def _markdown() -> MarkdownIt:
    markdown = _DataMarkdown("js-default").use(admon_plugin)
    return markdown.disable(["heading", "lheading", "code", "reference"])


def _plain_lines(node: SyntaxTreeNode) -> Iterator[str]:
    if node.type == "inline":
        breaks = {"softbreak": " ", "hardbreak": "\n"}
        yield "".join(breaks.get(n.type, n.content) for n in node.walk() if n.token and not n.children)
    elif node.type == "fence":
        yield node.content.rstrip()
    elif node.type == "tr":
        yield " | ".join("".join(_plain_lines(cell)) for cell in node.children)
    elif node.type == "list_item":
        bullet = f"{node.info}." if node.info else "-"
        yield f"{bullet} " + "\n  ".join(line for child in node.children for line in _plain_lines(child))
    else:
        for child in node.children:
            yield from _plain_lines(child)
