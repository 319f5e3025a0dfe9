"""Writes a plain page for whatever the book has in `data/` and no page shows."""

import re
from collections.abc import Mapping

from wainwright.book.model import Book, Tool, full_id
from wainwright.site.model import system_of
from wainwright.site.render.prose import inert
from wainwright.site.render.templating import TEMPLATES

NOT_RUN = re.compile(
    r"<!--.*?-->|\{#-.*?#\}|\{%-? *raw *-?%\}.*?endraw|\A---\n(?:[^\n]+\n)*?render_macros: *false.*",
    re.DOTALL,
)
MACRO_CALL = re.compile(r"""\b(\w+)\(\s*(?:name\s*=\s*)?["']([^"']+)""")


def calls_in(path: str, source: str) -> set[tuple[str, str]]:
    """Each macro that a page's source calls with a name in quotes, and that name as a full id."""
    calls = MACRO_CALL.findall(NOT_RUN.sub("", source))
    return {(macro, full_id(name, system_of(path))) for macro, name in calls}


def plain_pages(book: Book, sources: Mapping[str, str]) -> dict[str, str]:
    """The Markdown of each missing page, by its path. `sources` has the same for the book's own pages."""
    calls = {call for path, source in sources.items() for call in calls_in(path, source)}
    pages = {}

    def has(stem: str) -> bool:
        readme = re.sub(r"\bindex$", "README", stem)
        return f"{stem}.md" in pages or f"{stem}.md" in sources or f"{readme}.md" in sources

    def add(stem: str, template: str, **variables: object) -> None:
        while has(stem):
            stem += f"--{template}"
        pages[f"{stem}.md"] = TEMPLATES.get_template(f"pages/{template}.md").render(variables, inert=inert)

    def add_unless_written(stem: str, template: str, **variables: object) -> None:
        if not has(stem):
            add(stem, template, **variables)

    add_unless_written("index", "home")
    add_unless_written("a-z", "a-z")
    for system in book.systems.values():
        add_unless_written(f"{system.id}/index", "system", system=system)
        for collection in system.collections:
            ways_to_show = {
                ("collection", collection.id),
                *(("entry", entry.id) for entry in collection.entries),
            }
            if not calls & ways_to_show:
                add(collection.id, "collection", collection=collection)
        calculators = [c for c in book.calculators.values() if c.system is system]
        unplaced = [c for c in calculators if ("calculator", c.id) not in calls]
        tables = [
            t for t in book.tables.values() if t.system is system and ("computed_table", t.id) not in calls
        ]
        loose: list[Tool] = [*(c for c in unplaced if not c.own_page), *tables]
        if loose := [tool for tool in loose if not tool.rule]:
            add(f"{system.id}/tables", "tools", tools=loose)
        if any(not calculator.own_page for calculator in calculators):
            add_unless_written(f"{system.id}/calculators", "calculators", system=system)
        for calculator in unplaced:
            if calculator.own_page:
                add(calculator.id, "tool", tool=calculator)
    return pages
