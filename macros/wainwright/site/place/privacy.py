"""Works out what is private because only an excluded page, or a draft of a page, shows it."""

from collections.abc import Sequence

from wainwright.book.model import KindAndId, Named
from wainwright.site.model import Page, Site
from wainwright.site.place.placement import words_in


def shown_only_in_private(site: Site, shown: Sequence[Named]) -> set[KindAndId]:
    """`shown` has the entries and tools. A collection or a system with nothing else in it goes with them."""
    private = {named for named in shown if not named.draft}
    for system in site.book.systems.values() if private else ():
        holders = [collection for collection in system.collections if collection.entries]
        private |= {
            collection
            for collection in holders
            if not private.isdisjoint(collection.entries)
            and all(entry in private or entry.draft for entry in collection.entries)
        }
        has_public_page = any(not page.is_private for page in site.pages_of(system.id))
        if holders and not has_public_page and all(each in private or each.draft for each in holders):
            private.add(system)
    kinds = site.book.kinds().items()
    return {(kind, id) for kind, group in kinds for id, named in group.items() if named in private}


def may_hide_something(site: Site, page: Page, private: Sequence[Named]) -> bool:
    """Whether a private page that has a mistake names something that would be published but for it."""
    words, book, known = words_in(page), site.book, set(private)
    tools = [*book.calculators.values(), *book.tables.values()]
    named: list[Named] = [tool for tool in tools if tool.slug in words]
    named += [entry for entry in book.entries.values() if {entry.slug, entry.collection.slug} & words]
    return any(each.anchor not in site.homes and each not in known for each in named)
