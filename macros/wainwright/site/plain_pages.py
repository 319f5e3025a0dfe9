"""Writes a plain page for whatever the book has in `data/` and no page shows."""

import re
from collections.abc import Mapping

from wainwright.book.model import Book, full_id
from wainwright.site.model import system_of
from wainwright.site.prose import inert
from wainwright.site.templating import TEMPLATES

NOT_RUN = re.compile(r"\{%-? *raw *-?%\}.*?endraw|\A---\n(?:[^\n]+\n)*?render_macros: *false.*", re.DOTALL)
SHOWING_CALL = re.compile(r"""\b(?:entry|collection)\(\s*(?:name\s*=\s*)?["']([^"']+)""")


def ids_shown_by(path: str, source: str) -> set[str]:
    """The entries and collections that a page's source asks to show in full."""
    return {full_id(name, system_of(path)) for name in SHOWING_CALL.findall(NOT_RUN.sub("", source))}


def plain_pages(book: Book, sources: Mapping[str, str]) -> dict[str, str]:
    """The Markdown of each missing page, by its path. `sources` has the same for the book's own pages."""
    shown = {id for path, source in sources.items() for id in ids_shown_by(path, source)}
    pages = {}

    def add(path: str, template: str, **variables: object) -> None:
        if path not in sources and path not in pages and path.replace("index.md", "README.md") not in sources:
            pages[path] = TEMPLATES.get_template(f"pages/{template}.md").render(variables, inert=inert)

    add("index.md", "home")
    add("a-z.md", "a-z")
    for system in book.systems.values():
        add(f"{system.id}/index.md", "system", system=system)
        for collection in system.collections:
            if not shown & {collection.id, *(entry.id for entry in collection.entries)}:
                path = f"{collection.id}.md"
                is_taken = path in sources or path in pages
                add(f"{collection.id}--entries.md" if is_taken else path, "collection", collection=collection)
    return pages
