"""`entries.json`: every entry as plain data, for other programs."""

import json
from collections.abc import Mapping

from wainwright.book.figures import json_value
from wainwright.book.model import Book, Entry
from wainwright.site.model import Site
from wainwright.site.prose import Prose


def plain_texts(book: Book) -> dict[str, str]:
    """The text of each entry and ruling, by its id."""
    prose = Prose(book)
    return {id: prose.plain_block(target) for id, target in book.targets.items()}


def catalog_files(site: Site, texts: Mapping[str, str]) -> dict[str, bytes]:
    entries = [_record(site, entry, texts) for entry in site.book.entries.values()]
    return {"entries.json": json.dumps({"entries": entries}, ensure_ascii=False).encode()}


def _record(site: Site, entry: Entry, texts: Mapping[str, str]) -> dict[str, object]:
    return {
        "id": entry.id,
        "name": entry.name,
        "kind": entry.kind,
        "aliases": entry.aliases,
        "summary": Prose(site.book).plain_line(entry.summary, entry.system_id),
        "text": texts[entry.id],
        "stats": {name: json_value(figure.value) for name, figure in entry.figures.items()},
        "house": entry.house,
        "house_stats": [name for name, figure in entry.figures.items() if figure.house],
        "rulings": [
            {
                "id": ruling.id,
                "name": ruling.name,
                "text": texts[ruling.id],
                "url": site.url_of(ruling),
            }
            for ruling in entry.rulings
        ],
        "url": site.url_of(entry),
    }
