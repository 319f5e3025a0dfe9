"""`entries.json`: every entry as plain data, for other programs."""

import json

from wainwright.book.figures import json_value
from wainwright.book.model import Entry
from wainwright.site.model import Site
from wainwright.site.prose import Prose


def catalog_files(site: Site) -> dict[str, bytes]:
    entries = [_record(site, entry) for entry in site.book.entries.values()]
    return {"entries.json": json.dumps({"entries": entries}, ensure_ascii=False).encode()}


def _record(site: Site, entry: Entry) -> dict[str, object]:
    prose = Prose(site.book)
    return {
        "id": entry.id,
        "name": entry.name,
        "kind": entry.kind,
        "aliases": entry.aliases,
        "summary": prose.plain_line(entry.summary, entry.system_id),
        "text": prose.plain_block(entry),
        "stats": {name: json_value(figure.value) for name, figure in entry.figures.items()},
        "house": entry.house,
        "house_stats": [name for name, figure in entry.figures.items() if figure.house],
        "rulings": [
            {
                "id": ruling.id,
                "name": ruling.name,
                "text": prose.plain_block(ruling),
                "url": site.url_of(ruling),
            }
            for ruling in entry.rulings
        ],
        "url": site.url_of(entry),
    }
