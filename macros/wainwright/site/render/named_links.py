"""Gives each `[[name]]` its address, and each `![[name]]` its picture or its embed."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import quote

from wainwright.book.model import Book, Collection, NamedLink, Passage, System
from wainwright.book.problems import Place
from wainwright.book.text.names import FILE_ENDING, PICTURE, path_endings, path_key
from wainwright.book.text.references import named_by, read_link, words_for
from wainwright.errors import DraftError, UserError
from wainwright.html.tree import HEADINGS, Node, attribute, is_within, parse, replace
from wainwright.site.model import Page, Site
from wainwright.site.render.embeds import Embeds, anchor_at
from wainwright.site.render.names import DeadLinkError, Destination, Names, names_of
from wainwright.site.views.templating import inline

SIZE = re.compile(r"(?:(.*)\|)? *(\d{1,4})(?:x\d{1,4})? *")
HOLD_NO_BLOCK = {*HEADINGS.split(", "), "a", "summary", "caption", "th"}


def follow_named_links(page: Page, names: Names, embeds: Embeds | None) -> None:
    site = names.site
    for picture in page.tree.css('img[alt*="|"]:not([width])'):  # As in ![A map|300](map.png).
        if size := SIZE.fullmatch(attribute(picture, "alt")):
            picture.attrs["alt"], picture.attrs["width"] = size[1], size[2]
    for node in page.tree.css("a[data-link]"):
        typed, system_id, origin = (attribute(node, f"data-{name}") for name in ("link", "system", "origin"))
        link, is_in_data = read_link(typed, system_id, origin, site.book), "data-checked" in node.attrs
        for name in node.attributes:
            del node.attrs[name]
        try:
            found = names.by_name(link, page.is_private)
        except UserError as error:
            if embeds and not is_in_data:
                report(site, error, page.place, typed.split("\n")[0])
            _set_words(node, _caption(link) if link.is_embed else words_for(link))
            give_up(node, error, page, site)
            continue
        target = found.target
        if link.is_embed and isinstance(target, str) and PICTURE.fullmatch(target):
            size = SIZE.fullmatch(link.label)
            replace(node, parse(inline("picture", quote(target), _caption(link), size and size[2]), node))
            continue
        _point(node, link, found, page, site)
        if link.is_embed and embeds and not isinstance(target, str) and not is_within(node, HOLD_NO_BLOCK):
            embeds.ask(node, page, found, link, _place_of(link, page) if is_in_data else page.place)


def _point(node: Node, link: NamedLink, found: Destination, page: Page, site: Site) -> None:
    target = found.target
    if isinstance(target, Page):
        _set_words(node, words_for(link, target.title, names_of(target)))
        _mark_for_preview(node, found)
    elif isinstance(target, str):
        _set_words(node, words_for(link))
    else:
        node.attrs["class"], node.attrs["data-ref"] = "ref", target.id
        is_foreign = link.system_id != target.system_id and node.text() == target.name
        if is_foreign and len(site.book.systems) > 1 and not link.is_embed:
            node.insert_after(tag := parse("", node), move=True)
            replace(tag, parse(inline("system_tag", target), node))
    node.attrs["href"] = address_of(found, page, site)


def _mark_for_preview(link: Node, found: Destination) -> None:
    """An entry's preview comes from its record. That of a page or a heading is read from the page."""
    target, part = found
    if isinstance(target, Page) and not target.is_plain:
        has_prose = "data-section" in part.node.attrs or "data-block" in part.node.attrs if part else True
        if has_prose:
            link.attrs["data-preview"] = ""


def address_of(found: Destination, page: Page, site: Site, query: str = "") -> str:
    if isinstance(found.target, str):
        return f"root:{quote(found.target)}{query}"
    home, anchor = site.page_of(found.target) or page, anchor_at(found)
    return ("" if home is page and anchor and not query else f"root:{home.url}{query}") + (
        anchor and f"#{anchor}"
    )


def report(site: Site, error: UserError, place: Place, near: str) -> None:
    is_allowed = isinstance(error, DeadLinkError) and site.settings.allows_missing_links
    (site.missing_links if is_allowed else site.problems).add(place, str(error), near)


def give_up(node: Node, error: UserError, page: Page, site: Site) -> None:
    """A link or a picture becomes its words. One that only misses a heading still leads to that page."""
    nearest = error.nearest if isinstance(error, DeadLinkError) else None
    if node.tag == "img":
        node.replace_with(
            attribute(node, "alt") or posixpath.basename(attribute(node, "src").removeprefix("root:"))
        )
    elif nearest and nearest is not page:
        node.attrs["href"] = address_of(Destination(nearest), page, site)
    else:
        node.unwrap(delete_empty=True)


def check_data_links(names: Names) -> None:
    """The links in `data/` are checked where they were typed, whether or not any page shows them."""
    site = names.site
    for passage, is_draft in _passages(site.book):
        for link in () if is_draft else passage.segments:
            try:
                if isinstance(link, NamedLink):
                    names.by_name(link, is_private=False)
                elif draft := next((each for each in named_by(link) if each.draft), None):  # In a preview.
                    raise DeadLinkError(str(DraftError(draft.id)))
            except UserError as error:
                report(
                    site,
                    error,
                    passage.place,
                    link.typed.split("\n")[0] if isinstance(link, NamedLink) else "[[",
                )
    _check_drafts(names)


def _check_drafts(names: Names) -> None:
    """A draft may name what is private, which this build has not rendered. So it need only name something."""
    site = names.site
    texts = (text for page in site.private_pages for text in (page.path, *page.other_paths, *page.aliases))
    private = {key for text in texts for key in path_endings(text)}
    private |= {path_key(page.typed_title) for page in site.private_pages}
    for passage, is_draft in _passages(site.book.whole):
        for link in passage.segments if is_draft else ():
            if not isinstance(link, NamedLink) or link.entries or FILE_ENDING.fullmatch(link.name):
                continue
            try:
                if path_key(link.name) not in private:
                    names.by_name(link, is_private=True)
            except UserError as error:
                report(site, error, passage.place, link.typed.split("\n")[0])


def _passages(book: Book) -> Iterator[tuple[Passage, bool]]:
    holders: list[System | Collection] = [*book.systems.values(), *book.collections.values()]
    yield from ((holder.summary, holder.draft) for holder in holders)
    yield from ((passage, entry.draft) for entry in book.entries.values() for passage in entry.passages)


def _place_of(link: NamedLink, page: Page) -> Place:
    shown = [entry for embed, _ in page.embeds for entry in embed.entries]
    passages = (passage for entry in shown for passage in entry.passages)
    return next((passage.place for passage in passages if link in passage.segments), page.place)


def _caption(link: NamedLink) -> str:
    """Its label without any size, or else its name."""
    size = SIZE.fullmatch(link.label)
    return (size[1] if size else link.label) or link.name.rpartition("/")[2] or link.part


def _set_words(node: Node, words: str) -> None:
    node.inner_html = ""
    node.insert_child(words)
