"""Gives MkDocs' page the title and table of contents that it has once its entries are in it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from wainwright.html.outline import Heading, fill_contents, opening_title, outline
from wainwright.html.tree import Node
from wainwright.site.views.shielding import as_words, restore_html


def set_contents(page: Page, root: Node, options: Mapping[str, Any]) -> None:
    """`options` are those of Markdown's `toc`, whose depth is as 3 or as "2-4"."""
    top, _, bottom = str(options.get("toc_depth", 6)).rpartition("-")
    labels = {link.id: restore_html(as_words(link.title)) for link in _flattened(page.toc)}
    headings = outline(root, range(int(top or 1), int(bottom) + 1), labels)
    fill_contents(root, headings)
    page.toc = TableOfContents([*map(_link, headings)])
    is_titled_by_heading = "title" not in vars(page) and "title" not in page.meta
    title = opening_title(root) if is_titled_by_heading else None
    page.title = restore_html(as_words(page.title or "")) if title is None else title


def _link(heading: Heading) -> AnchorLink:
    link = AnchorLink(heading.label, heading.anchor, heading.level)
    link.children = [*map(_link, heading.children)]
    return link


def _flattened(links: Iterable[AnchorLink]) -> Iterator[AnchorLink]:
    for link in links:
        yield link
        yield from _flattened(link.children)
