"""Takes pages from Markdown's HTML to their final form."""

import re
from collections.abc import Set
from dataclasses import dataclass

from markupsafe import Markup

from wainwright.site.embeds import Embeds
from wainwright.site.link.links import check_links, resolve_links
from wainwright.site.model import Site
from wainwright.site.place.plain_pages import calls_in
from wainwright.site.render.templating import inline
from wainwright.site.tools import followers_of_rules

TABLE = re.compile(r"<table[ >].*?</table>", re.DOTALL)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
MOST_NAMED = 5
HEADING = re.compile(r'<h([1-6]) [^>]*?(?:id|data-anchor)="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)


@dataclass(frozen=True)
class Heading:
    level: int
    anchor: str
    title: str
    """HTML with no tags."""


def finish_pages(site: Site, files: Set[str]) -> None:
    for page in site.pages:  # What is commented out is not shown, and not published.
        page.html = COMMENT.sub("", page.html)
    followers = followers_of_rules(site)
    for page in site.pages:
        filled = Embeds(site, page, followers).filled()
        page.html = TABLE.sub(lambda table: inline("scroller", Markup(table[0])), filled)
    _check_all_shown(site)
    check_links(site, files)
    for page in site.pages:
        page.html = resolve_links(site, page)


def headings(html: str) -> list[Heading]:
    return [
        Heading(int(n), anchor, re.sub("<[^>]*>", "", title)) for n, anchor, title in HEADING.findall(html)
    ]


def _check_all_shown(site: Site) -> None:
    # A page with a mistake may well show these once it is mended.
    faulty = [page for page in site.pages if site.problems.has(page.place)]
    excused = {id for page in faulty for _, id in calls_in(page.path, page.place.text)}
    for collection in site.book.collections.values():
        unshown = [e for e in collection.entries if e.anchor not in site.homes and e.id not in excused]
        for entry in unshown[:MOST_NAMED] if collection.id not in excused else ():
            mend = f'add {{{{ entry("{entry.slug}") }}}} to a page in docs/{entry.system_id}/'
            if len(unshown) > MOST_NAMED:
                mend = (
                    f'{len(unshown)} in this file are not, so use {{{{ collection("{collection.slug}") }}}}'
                )
            site.problems.add(entry.place, f"'{entry.id}' is shown on no page; {mend}")
