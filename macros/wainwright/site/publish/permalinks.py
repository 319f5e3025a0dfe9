"""Permalinks: tiny pages that describe an entry, ruling or tool to a chat app, and forward a reader to it."""

from collections.abc import Iterator, Mapping, Set

from wainwright.book.model import Calculator, ComputedTable, Entry, Ruling, Tool
from wainwright.html.tree import attribute, parse_document
from wainwright.rules.values import HOUSE_MARK
from wainwright.site.model import Site, root_from
from wainwright.site.views.templating import render
from wainwright.words import tr

Forwards = dict[str, Entry | Ruling | Tool]


def forwarding_pages(site: Site, taken: Set[str]) -> Forwards:
    """What each such page leads to, by its path. `taken` has the paths of the other files."""
    return {
        path: named for named in site.book.linkable if site.url_of(named) for path in _paths(named, taken)
    }


def permalink_files(
    site: Site, forwards: Forwards, descriptions: Mapping[str, str], home: str
) -> dict[str, bytes]:
    """`home` is the finished home page, which gives the addresses of the styles."""
    links = parse_document(home).css("link[rel=stylesheet][href]")
    styles = [address for link in links if ":" not in (address := attribute(link, "href"))]
    return {
        path: render(
            "permalink.html",
            named=named,
            title=f"{named.entry.name}: {named.name}" if isinstance(named, Ruling) else named.name,
            about=_with_legend(
                _about_tool(site, named) if isinstance(named, Tool) else descriptions[named.id], site
            ),
            root=root_from(path),
            url=site.url_of(named),
            styles=styles,
            settings=site.settings,
        ).encode()
        for path, named in forwards.items()
    }


def _paths(named: Entry | Ruling | Tool, taken: Set[str]) -> Iterator[str]:
    yield from (f"go/{id}/index.html" for id in named.link_ids)
    if isinstance(named, Calculator) and named.own_page:  # Its page is named for its id.
        yield from (f"{id}.html" for id in named.formerly if f"{id}.html" not in taken)


def _about_tool(site: Site, tool: Tool) -> str:
    cited = (
        tool.see if isinstance(tool, ComputedTable) else tool.cited if isinstance(tool, Calculator) else ()
    )
    is_ruled = any(isinstance(site.book.targets[id], Ruling) for id in cited)
    kinds = {"calculator": tr("A calculator."), "table": tr("A table."), "tracker": tr("A tracker.")}
    return (tool.summary or kinds[tool.kind]) + (" " + tr("It follows our rulings.")) * is_ruled


def _with_legend(about: str, site: Site) -> str:
    return f"{about} ({HOUSE_MARK} {site.settings.house_note})" if HOUSE_MARK in about else about
