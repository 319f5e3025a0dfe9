"""`entries.json`: every entry as plain data, for other programs."""

import json

from wainwright.book.entries.stats import json_value
from wainwright.book.model import Entry, RollTable
from wainwright.book.text.markdown import plain_block, plain_inline
from wainwright.book.text.references import plain_line, plain_stat
from wainwright.site.model import Site


def catalog_files(site: Site) -> dict[str, bytes]:
    entries = [_entry(site, entry) for entry in site.book.entries.values()]
    return {"entries.json": json.dumps({"entries": entries}, ensure_ascii=False).encode()}


def _table(table: RollTable) -> dict[str, object]:
    rows = [
        {"roll": row.label, "chance": str(row.chance), "cells": list(map(plain_inline, row.cells))}
        for row in table.rows
    ]
    return {"roll": table.notation, "columns": table.columns, "rows": rows}


def _entry(site: Site, entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "name": entry.name,
        "kind": entry.kind,
        "aliases": entry.aliases,
        "summary": plain_line(entry.summary),
        "text": plain_block(entry.text),
        "stats": {name: json_value(stat.value) for name, stat in entry.stats.items()},
        "stat_texts": {name: plain_stat(stat) for name, stat in entry.stats.items()},
        "table": entry.table and _table(entry.table),
        "generator": plain_block(entry.generator),
        "house": entry.house,
        "house_text": entry.house_text,
        "house_stats": [name for name, stat in entry.stats.items() if stat.house],
        "rulings": [
            {
                "id": ruling.id,
                "name": ruling.name,
                "text": plain_block(ruling.holding),
                "url": site.url_of(ruling),
            }
            for ruling in entry.rulings
        ],
        "url": site.url_of(entry),
    }
