"""Lists the headings of a page, those of its entries included."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from markupsafe import Markup
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from wainwright.book.text.sections import SEPARATOR
from wainwright.site.views.shielding import CLOSE, OPEN, restore_html

HEADING = re.compile(r'<h([1-6]) [^>]*?(?:id|data-anchor)="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)
ASIDE = re.compile(r' ?<(a|span) class="(?:headerlink|system-tag)".*?</\1>')
TOC_LIST = re.compile(r'(?s)(<div class="toc">\s*(?:<span class="toctitle">.*?</span>)?).*?</div>')


def anchored(markup: str, anchor: str) -> Markup:
    """Lets an entry's first heading stand for the entry in the table of contents."""
    return Markup(
        re.sub(
            r'<h[1-6]\b(?! class="entry-section)',
            lambda tag: f'{tag[0]} data-anchor="{anchor}"',
            markup,
            count=1,
        )
    )


def outline_page(page: Page, markup: str, options: Mapping[str, Any]) -> str:
    """Gives MkDocs' page its title and table of contents. `options` are those of Markdown's `toc`."""
    page.toc = _table_of_contents(markup, page.toc, options.get("toc_depth", 6))
    first = HEADING.match(markup)
    is_titled_by_heading = "title" not in vars(page) and "title" not in page.meta
    if is_titled_by_heading and first and first[1] == "1":
        page.title = _heading_text(first[3]).strip()
    else:
        page.title = restore_html(
            re.sub(f"{OPEN}|{CLOSE}|<[^>]*>(?=[^{OPEN}]*{CLOSE})", "", page.title or "")
        )
    # Markdown wrote each `[TOC]` before the entries were there.
    return TOC_LIST.sub(lambda old: f"{old[1]}{_as_list(page.toc)}</div>", markup)


def _table_of_contents(markup: str, own: TableOfContents, depth: int | str) -> TableOfContents:
    """`own` is Markdown's, which knows the labels that the author gave. `depth` is as 3, or as "2-4"."""
    top, _, bottom = str(depth).rpartition("-")
    labels = {link.id: restore_html(link.title) for link in _flattened(own)}
    trail = [AnchorLink("", "", 0)]
    for digit, anchor, inner in HEADING.findall(markup):
        # Every entry's "Actions" would bury the entries, so a section is listed only on its entry's own page.
        if SEPARATOR in anchor and anchor not in labels and int(digit) > 2:
            continue
        if int(top or 1) <= (level := int(digit)) <= int(bottom):
            while trail[-1].level >= level:
                trail.pop()
            label = labels.get(anchor) if "system-tag" not in inner else None
            trail.append(AnchorLink(label or _heading_text(inner), anchor, level))
            trail[-2].children.append(trail[-1])
    return TableOfContents(trail[0].children)


def _heading_text(inner: str) -> str:
    """HTML with no tags, and without the heading's ¶ or the system of a link in it."""
    return re.sub("<[^>]*>", "", ASIDE.sub("", inner))


def _as_list(links: Iterable[AnchorLink]) -> str:
    items = "".join(
        f'<li><a href="{link.url}">{link.title}</a>{_as_list(link.children)}</li>' for link in links
    )
    return items and f"<ul>{items}</ul>"


def _flattened(links: Iterable[AnchorLink]) -> Iterator[AnchorLink]:
    for link in links:
        yield link
        yield from _flattened(link.children)
