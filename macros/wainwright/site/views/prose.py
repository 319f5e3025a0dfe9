"""Renders an author's text, with its `[[references]]`, as HTML or as plain text."""

import re

from markdown_it.token import Token
from markupsafe import Markup, escape

from wainwright.book.model import Book, DiceRoll, Link, NamedLink, Passage, Segment, StatReference, TableRoll
from wainwright.book.problems import Problems
from wainwright.book.text.markdown import SLOT, markdown, parse, parse_inline
from wainwright.book.text.references import plain, split
from wainwright.book.text.sections import SEPARATOR, headings
from wainwright.site.model import Page
from wainwright.site.views.shielding import seal, with_words_in_code
from wainwright.site.views.templating import inline

# Data does not know its page, so its links and images start from the docs folder.
LOCAL_URL = re.compile(r"(?![#/]|\w+:)([^#]*?)(\.md)?(#.*)?")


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

        def as_plain(text: str) -> str:
            return SLOT.sub(lambda slot: plain(segments[int(slot[1])]), text)

        def prepared(token: Token, is_alt: bool = False) -> Token:
            """A reference becomes its plain words in an attribute."""
            is_image = token.type == "image"
            if not (token.attrs or token.children or is_alt):
                return token
            attributes = {name: _rooted(name, as_plain(str(value))) for name, value in token.attrs.items()}
            if passage.origin.endswith(".md") and token.type in ("image", "link_open"):
                attributes["data-origin"] = passage.origin  # It was typed in that note.
            return token.copy(
                attrs={**attributes},
                children=token.children and [prepared(child, is_alt or is_image) for child in token.children],
                content=as_plain(token.content) if is_alt else token.content,
            )

        markup = markdown().renderer.render([*map(prepared, tokens)], markdown().options, {})
        return Markup(SLOT.sub(lambda slot: self.segment(segments[int(slot[1])], system_id), markup))

    def page(self, markdown: str, page: Page, problems: Problems) -> str:
        """A page's Markdown, with its references sealed."""
        segments = split(
            with_words_in_code(markdown),
            page.system_id,
            self.book,
            page.place,
            problems,
            page.is_private,
            page.path,
        )
        return "".join(
            segment
            if isinstance(segment, str)
            else seal(self.segment(segment, page.system_id, in_data=False))
            for segment in segments
        )

    def segment(self, segment: Segment, system_id: str, in_data: bool = True) -> Markup:
        match segment:
            case Link():
                is_foreign = system_id != segment.target.system_id and segment.label == segment.target.name
                return inline("link", segment.target, segment.label, is_foreign)
            case NamedLink():
                return inline("named_link", segment, plain(segment), in_data)
            case StatReference():
                return inline("figure", segment.stat, self.book)
            case DiceRoll():
                return inline("dice_roll", segment)
            case TableRoll():
                return inline("table_roll", segment)
            case _:
                return escape(segment)


def _rooted(attribute: str, value: str) -> str:
    url = attribute in ("href", "src") and LOCAL_URL.fullmatch(value)
    return f"root:{url[1]}{'.html' * bool(url[2])}{url[3] or ''}" if url else value
