"""Writes the two files that the browser searches. A preview or a pin loads only the records."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from wainwright.book.languages import is_english
from wainwright.search.descriptions import describe
from wainwright.search.pages import PagePart, read_page
from wainwright.search.records import read_records
from wainwright.site.model import VERSION_SLOT, Site, data_script
from wainwright.site.print.pdfs import planned_pdfs

RECORDS_FILE = "assets/wainwright/records.js"
INDEX_FILE = "assets/wainwright/search-index.js"
THESAURUS = Path(__file__).with_name("thesaurus.txt")


@dataclass
class SearchIndex:
    files: dict[str, bytes]
    descriptions: dict[str, str]
    """A line on each entry and ruling, by its id."""


def build_index(site: Site) -> SearchIndex:
    book, pages, records = site.book, site.pages.values(), read_records(site)
    # A field that only drafts use is private, so the fields are taken from the entries.
    fields = {
        (name, stat.field.label) for entry in book.entries.values() for name, stat in entry.stats.items()
    }
    parts = [part for page in pages if page.is_searched for part in read_page(site, page)]
    thesaurus = THESAURUS.read_text("utf-8") if is_english(site.settings.language) else ""
    files = {
        RECORDS_FILE: _script(houseNote=site.settings.house_note, records=records),
        INDEX_FILE: _script(
            systems={id: [system.short_name, system.name] for id, system in book.systems.items()},
            synonyms=[group for system in book.systems.values() for group in system.synonyms],
            thesaurus=[line for line in thesaurus.splitlines() if line and line[0] != "#"],
            fields=sorted(fields),
            excluded=[page.url for page in pages if not page.is_searched],
            parts=[*parts, *_pdf_parts(site)],
        ),
    }
    return SearchIndex(files, {record.id: describe(record) for record in records if record.type != "tool"})


def _pdf_parts(site: Site) -> Iterator[PagePart]:
    handouts = {unquote(page.url).removesuffix(".html") + ".pdf": page for page in site.pages.values()}
    for pdf in planned_pdfs(site) if site.settings.job.has_pdfs else ():
        if pdf.kind != "handout" or handouts[pdf.path].is_searched:
            yield PagePart("PDF", pdf.kind.capitalize(), quote(pdf.path), pdf.title, pdf.system_id)


def _script(**provided: object) -> bytes:
    """A page opened from disk can load no JSON, only a script. Empty fields are left out."""
    data = json.dumps(
        {"version": VERSION_SLOT, **provided},
        ensure_ascii=False,
        separators=(",", ":"),
        default=lambda instance: {key: value for key, value in vars(instance).items() if value},
    )
    return data_script(data)
