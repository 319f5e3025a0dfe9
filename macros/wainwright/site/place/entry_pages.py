"""Gives each entry of a list a page of its own."""

from collections.abc import Callable

from markupsafe import escape

from wainwright.book.model import Collection, Entry, Named
from wainwright.book.text.references import plain_line
from wainwright.site.model import Embed, Page, Site
from wainwright.site.place.calls import PLACEHOLDER
from wainwright.site.place.placement import settle

MOST_ON_A_PLAIN_PAGE = 50


def has_entry_pages(collection: Collection) -> bool:
    """Whether its entries get pages, where no page of the author's shows them in full."""
    if collection.page_per_entry is None:
        return sum(not entry.draft for entry in collection.entries) > MOST_ON_A_PLAIN_PAGE
    return collection.page_per_entry


def entry_path(entry: Entry, is_taken: Callable[[str], bool]) -> str:
    """In a folder named for the collection. A page named `index` would stand for that whole folder."""
    stem = f"{entry.collection.id}/{entry.slug}"
    while stem.endswith("/index") or is_taken(f"{stem}.md") or is_taken(f"{stem}.html"):
        stem += "--entry"
    return f"{stem}.md"


def lists_in(site: Site) -> list[tuple[Page, Embed]]:
    return [(page, embed) for page in site.pages.values() for embed, _ in page.embeds if embed.is_list]


def claim_listed(site: Site) -> None:
    """An entry that no page shows in full belongs to the first list that has it, and leaves the others."""
    claimed: set[Named] = set()
    for page, embed in lists_in(site):
        claimed.update(named for named in page.shown if site.homes.get(named.anchor) is page)
        embed.shows[:] = [
            entry
            for entry in embed.shows
            if entry not in claimed and site.homes.get(entry.anchor, page) is page
        ]
        claimed.update(embed.shows)
        for entry in embed.shows:
            settle(site, page, entry)


def entry_page(entries: list[Entry], position: int, list_page: Page, path: str, url: str) -> Page:
    entry = entries[position]
    neighbors = {
        "previous": entries[position - 1] if position else None,
        "next": entries[position + 1] if position + 1 < len(entries) else None,
    }
    return Page(
        path,
        url,
        entry.place,
        is_plain=True,
        is_private=entry.draft or list_page.is_private,
        meta={"title": str(escape(entry.name)), "description": plain_line(entry.summary)},
        markdown=PLACEHOLDER.format(0),
        embeds=[(Embed("entry_page.html", {"level": 1, **neighbors}, [entry]), entry.place)],
        list_page=list_page,
    )
