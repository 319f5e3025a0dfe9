"""Renders an author's text, with its `[[references]]`, as HTML or as plain text."""

import re

from markdown_it.token import Token
from markupsafe import Markup, escape

from wainwright.book.model import Book, Link, Passage, Segment, StatReference
from wainwright.book.problems import Problems
from wainwright.book.text.comments import without_comments
from wainwright.book.text.markdown import SLOT, markdown, parse, parse_inline
from wainwright.book.text.references import plain, split
from wainwright.book.text.sections import SEPARATOR, headings
from wainwright.site.model import Page
from wainwright.site.views.shielding import shield_html, unbracket
from wainwright.site.views.templating import inline

SLOT_OR_TAG = re.compile(f"<[^>]*>|{SLOT.pattern}")
# Data does not know its page, so its links and images start from the docs folder.
LOCAL_URL = re.compile(r'( (?:href|src)=")(?![#/]|\w+:)([^"#]*?)(\.md)?(?=["#])')


class Prose:
    """The texts of one book. The loader has reported their faulty references already."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def line(self, passage: Passage, system_id: str) -> Markup:
        """Plain text with references, such as a summary."""
        return Markup().join(self.segment(segment, system_id) for segment in passage.segments)

    def cell(self, passage: Passage, system_id: str) -> Markup:
        """One line of Markdown."""
        return self._rendered(passage, parse_inline(passage), system_id)

    def block(self, passage: Passage, system_id: str, level: int = 2, anchor: str = "") -> Markup:
        """Headings go below `level`. They have anchors only if the entry's own is given."""
        tokens = [*parse(passage)]
        for index, depth, slug in headings(passage, tokens):
            tag = f"h{min(level + depth, 6)}"
            attributes = {"class": "entry-section" + " entry-subsection" * (depth > 1)}
            if anchor:
                attributes["id"] = f"{anchor}{SEPARATOR}{slug}"
            tokens[index] = tokens[index].copy(tag=tag, attrs=attributes)
            tokens[index + 2] = tokens[index + 2].copy(tag=tag)
        return self._rendered(passage, tokens, system_id)

    def _rendered(self, passage: Passage, tokens: list[Token], system_id: str) -> Markup:
        segments = passage.segments

        def fill(match: re.Match[str]) -> str:
            if match[1]:
                return self.segment(segments[int(match[1])], system_id)
            tag = SLOT.sub(lambda slot: escape(plain(segments[int(slot[1])])), match[0])
            return LOCAL_URL.sub(lambda url: f"{url[1]}root:{url[2]}{'.html' if url[3] else ''}", tag)

        return Markup(SLOT_OR_TAG.sub(fill, markdown().renderer.render(tokens, markdown().options, {})))

    def page(self, markdown: str, page: Page, problems: Problems) -> str:
        """A page's Markdown, without its comments, and with its references turned into inline HTML."""
        segments = split(
            unbracket(without_comments(markdown)),
            page.system_id,
            self.book,
            page.place,
            problems,
            page.is_private,
        )
        return "".join(
            segment if isinstance(segment, str) else shield_html(self.segment(segment, page.system_id))
            for segment in segments
        )

    def segment(self, segment: Segment, system_id: str) -> Markup:
        match segment:
            case Link():
                is_foreign = system_id != segment.target.system_id and segment.label == segment.target.name
                return inline("link", segment.target, segment.label, is_foreign)
            case StatReference():
                return inline("figure", segment.stat, self.book)
            case _:
                return escape(segment)
