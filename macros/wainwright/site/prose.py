"""Renders an author's text, with its `[[references]]`, as HTML or as plain text."""

import html
import re

from markupsafe import Markup, escape

from wainwright.book.model import Book, Entry, Ruling
from wainwright.book.problems import Place, Problems
from wainwright.book.references import Link, Piece, Quote, plain, split
from wainwright.site.data_markdown import as_plain_text, markdown, overfull_rows
from wainwright.site.templating import inline

# Markdown sees a reference as a word of private-use characters, so a label's | or * means nothing to it.
SLOT = re.compile("\ue000(\\d+)\ue001")
SLOT_OR_TAG = re.compile(f"<[^>]*>|{SLOT.pattern}")
# Data does not know its page, so its links and images start from the docs folder.
LOCAL_URL = re.compile(r'( (?:href|src)=")(?![#/]|\w+:)([^"#]*?)(\.md)?(?=["#])')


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
            return LOCAL_URL.sub(lambda url: f"{url[1]}root:{url[2]}{'.html' if url[3] else ''}", tag)

        return Markup(SLOT_OR_TAG.sub(fill, markdown().render(source)))

    def plain_block(self, holder: Entry | Ruling) -> str:
        source, pieces = self._slotted(holder)
        text = as_plain_text(source)
        return SLOT.sub(lambda slot: plain(pieces[int(slot[1])]), text)

    def check(self, holder: Entry | Ruling, problems: Problems) -> None:
        for row in overfull_rows(self._slotted(holder)[0]):
            message = "this table row has more cells than its header; write \\| for a | inside a cell"
            problems.add(holder.place.at("text"), message, near=row.partition("\ue000")[0])

    def page(self, source: str, system_id: str, place: Place, problems: Problems) -> str:
        """A page's Markdown, with its references turned into inline HTML."""
        pieces = split(source, system_id, self.book, place, problems)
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
