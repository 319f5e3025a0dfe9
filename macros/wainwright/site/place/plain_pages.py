"""Chooses a plain page for whatever the book has in `data/` and no page shows."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from wainwright.book.model import Named, System, Tool
from wainwright.book.problems import Place
from wainwright.site.model import PRINT_PAGE, Site

HOUSE_RULES = "house-rules"


@dataclass(frozen=True)
class PlainPage:
    stem: str
    """Its path, without `.md`."""
    template: str
    """One of `templates/pages/`."""
    place: Place
    variables: dict[str, object] = field(default_factory=dict)
    shows: Sequence[Named] = ()
    is_optional: bool = False
    """An author's page at its path replaces it."""

    def path(self, taken: Container[str]) -> str | None:
        stem = self.stem
        while f"{stem}.md" in taken or re.sub(r"\bindex$", "README", stem) + ".md" in taken:
            if self.is_optional:
                return None
            stem += f"--{self.template}"
        return f"{stem}.md"


def plain_pages(site: Site) -> Iterator[PlainPage]:
    yield PlainPage("index", "home", site.settings.config, is_optional=True)
    yield PlainPage("a-z", "a-z", site.settings.config, is_optional=True)
    if site.settings.job.with_pdfs:
        yield PlainPage(PRINT_PAGE, "print", site.settings.config, is_optional=True)
    if site.settings.bases:
        yield PlainPage(HOUSE_RULES, "house-rules", site.settings.config, is_optional=True)
    for system in site.book.systems.values():
        yield PlainPage(f"{system.id}/index", "system", system.place, {"system": system}, is_optional=True)
        for collection in system.collections:
            are_shown = [entry.anchor in site.homes for entry in collection.entries]
            if not any(are_shown) or (collection.page_per_entry and not all(are_shown)):
                yield PlainPage(
                    collection.id, "collection", collection.place, {"data": collection}, collection.entries
                )
        yield from _tool_pages(site, system)


def _tool_pages(site: Site, system: System) -> Iterator[PlainPage]:
    calculators = [tool for tool in site.book.calculators.values() if tool.system is system]
    inline = [tool for tool in calculators if not tool.own_page]
    tools: list[Tool] = [*inline, *(tool for tool in site.book.tables.values() if tool.system is system)]
    if loose := [tool for tool in tools if not tool.rule and tool.anchor not in site.homes]:
        yield PlainPage(f"{system.id}/tables", "tools", loose[0].place, {"tools": loose}, loose)
    if inline:
        stem = f"{system.id}/calculators"
        yield PlainPage(stem, "calculators", inline[0].place, {"system": system}, is_optional=True)
    for tool in calculators:
        if tool.own_page and tool.anchor not in site.homes:
            yield PlainPage(tool.id, "tool", tool.place, {"tool": tool}, [tool])
