"""Cards: each thing that a reader can look up, as plain text for search, previews and permalinks."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from wainwright.book.markdown import plain_inline
from wainwright.book.model import Calculator, Entry, Link, RollTable, Ruling, anchor_of
from wainwright.book.references import plain_line
from wainwright.book.sections import sections_of
from wainwright.book.stat_blocks import plain_stats, stat_groups
from wainwright.rules.values import HOUSE_MARK
from wainwright.site.model import Site
from wainwright.site.publish.offline import VERSION_SLOT

EXCERPT_LENGTH = 200


@dataclass
class Card:
    type: Literal["entry", "ruling", "tool", "page"]
    id: str
    name: str
    url: str
    system: str
    kind: str
    summary: str = ""
    excerpt: str = ""
    """The start of the text, where there is no summary."""
    text: str = ""
    ours: str = ""
    """The tag on what is the book's own, and not a source's."""
    aliases: list[str] = field(default_factory=list)
    formerly: list[str] = field(default_factory=list)
    figures: list[tuple[str, str]] = field(default_factory=list)
    stat_block: bool = False
    """The figures are shown apart from the text."""
    rulings: list[str] = field(default_factory=list)
    sections: list[tuple[str, str, int]] = field(default_factory=list)
    """Each one's name, its slug, and the line of the text where it starts."""
    table: dict[str, object] = field(default_factory=dict)
    """A roll table, which another page's table may lead to."""


def make_cards(site: Site, texts: Mapping[str, str]) -> list[Card]:
    """`texts` has the plain text of each entry and ruling. Search breaks ties in the order of the cards."""
    entries = {id: _entry_card(site, entry, texts[id]) for id, entry in site.book.entries.items()}
    for id, entry in site.book.former_ids.items():
        entries[entry.id].formerly.append(id)
    rulings = [_ruling_card(site, r, texts[r.id]) for e in site.book.entries.values() for r in e.rulings]
    cards = [card for card in (*entries.values(), *_tool_cards(site), *rulings) if card.url]
    # A page named after something on it would be the same result twice.
    named = {(card.name.lower(), card.url.partition("#")[0]) for card in cards}
    return cards + [page for page in _page_cards(site) if (page.name.lower(), page.url) not in named]


def card_files(site: Site, cards: list[Card]) -> dict[str, bytes]:
    """A script, since a page opened from disk can load nothing else."""
    systems = site.book.systems.values()
    deck = {
        "version": VERSION_SLOT,
        "houseNote": site.settings.house_note,
        "synonyms": [group for system in systems for group in system.synonyms],
        "cards": [{key: value for key, value in vars(card).items() if value} for card in cards],
    }
    data = json.dumps(deck, ensure_ascii=False, separators=(",", ":"))
    return {"assets/wainwright/cards.js": f"document.currentScript.provided = {data};\n".encode()}


def _entry_card(site: Site, entry: Entry, text: str) -> Card:
    return Card(
        "entry",
        entry.id,
        entry.name,
        site.url_of(entry),
        entry.system.short_name,
        entry.kind,
        summary=plain_line(entry.summary),
        excerpt="" if entry.summary else _excerpt(text),
        text=text,
        ours="Ours, not the source’s" if entry.house else "House rule" if entry.house_text else "",
        aliases=entry.aliases,
        figures=[figure for group in stat_groups(entry) for figure in plain_stats(entry, group)],
        stat_block=entry.collection.stat_blocks,
        rulings=[ruling.id for ruling in entry.rulings],
        sections=[(section.name, section.slug, section.line) for section in sections_of(entry.text)],
        table=_table(entry.table) if entry.table else {},
    )


def _table(table: RollTable) -> dict[str, object]:
    rows = []
    for row in table.rows:
        links = [part for cell in row.cells for part in cell.segments if isinstance(part, Link)]
        text = " | ".join(map(plain_inline, row.cells)).removesuffix(" | ")
        rows.append([row.highest, row.label, text, *(link.target.id for link in links)])
    return {"dice": table.dice, "heads": table.heads, "fromZero": table.from_zero, "rows": rows}


def _ruling_card(site: Site, ruling: Ruling, text: str) -> Card:
    return Card(
        "ruling",
        ruling.id,
        ruling.name,
        site.url_of(ruling),
        ruling.system.short_name,
        ruling.entry.name,
        excerpt=_excerpt(text),
        text=text,
        ours="House ruling" if ruling.house_text else "Our ruling",
    )


def _tool_cards(site: Site) -> Iterator[Card]:
    for tool in (*site.book.calculators.values(), *site.book.tables.values()):
        yield Card(
            "tool",
            tool.anchor,
            tool.name,
            site.url_of(tool),
            tool.system.short_name,
            tool.kind,
            summary=tool.summary,
            aliases=tool.aliases,
            formerly=[f"calc--{anchor_of(id)}" for id in tool.sheet.formerly]
            if isinstance(tool, Calculator)
            else [],
        )


def _page_cards(site: Site) -> Iterator[Card]:
    for page in site.pages.values():
        if page.meta.get("search") == {"exclude": True}:
            continue
        system = site.book.systems.get(page.system_id)
        yield Card(
            "page", page.url, page.title, page.url, system.short_name if system else page.section, "page"
        )


def _excerpt(text: str) -> str:
    line = " ".join(text.split())
    if len(line) <= EXCERPT_LENGTH:
        return line
    words = line[:EXCERPT_LENGTH].rsplit(" ", 1)[0].split(" ")
    # A number near the cut goes too, so that no house figure is parted from its mark.
    while HOUSE_MARK in line and len(words) > 1 and re.search(r"\d", " ".join(words[-3:])):
        words.pop()
    return " ".join(words) + "…"
