"""Cards: each thing that a reader can look up, as plain text for search, previews and permalinks."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from wainwright.book.entries.stat_blocks import plain_stats, stat_groups
from wainwright.book.model import Entry, Link, Passage, RollTable, Ruling, anchor_of
from wainwright.book.text.markdown import parse, plain_inline, plain_lines
from wainwright.book.text.references import plain_line
from wainwright.book.text.sections import sections_of
from wainwright.rules.values import HOUSE_MARK
from wainwright.search.passages import is_searched, make_passages
from wainwright.site.model import VERSION_SLOT, Site

EXCERPT_LENGTH = 200
LONGEST_WHOLE_RULING = 600
Grid = tuple[int, list[list[str]]]
"""A table in a text: the line where it starts, and its rows of cells, with the heads first."""


@dataclass
class Card:
    type: Literal["entry", "ruling", "tool"]
    id: str
    name: str
    url: str
    system: str
    kind: str
    summary: str = ""
    excerpt: str = ""
    """The start of the text, for a chat app, where there is no summary."""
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
    grids: list[Grid] = field(default_factory=list)
    table: dict[str, object] = field(default_factory=dict)
    """A roll table, which another page's table may lead to."""


def make_cards(site: Site, texts: Mapping[str, str]) -> list[Card]:
    """`texts` has the plain text of each entry and ruling. Search breaks ties in the order of the cards."""
    entries = [_entry_card(site, entry, texts[id]) for id, entry in site.book.entries.items()]
    rulings = [_ruling_card(site, r, texts[r.id]) for e in site.book.entries.values() for r in e.rulings]
    return [card for card in (*entries, *_tool_cards(site), *rulings) if card.url]


def card_files(site: Site, cards: list[Card]) -> dict[str, bytes]:
    """The cards, and what only search needs beside them."""
    book = site.book
    deck = {
        "version": VERSION_SLOT,
        "houseNote": site.settings.house_note,
        "cards": [replace(card, excerpt="") for card in cards],
    }
    fields = (pair for collection in book.collections.values() for pair in collection.fields.items())
    said = {anchor_of(card.id): _all_said(card) for card in cards}
    pages = {
        "version": VERSION_SLOT,
        "systems": {id: [system.short_name, system.name] for id, system in book.systems.items()},
        "synonyms": [group for system in book.systems.values() for group in system.synonyms],
        "fields": sorted({(name, spec.label) for name, spec in fields}),
        "excluded": [page.url for page in site.pages.values() if not is_searched(page)],
        "passages": list(make_passages(site, said)),
    }
    return {"assets/wainwright/cards.js": _script(deck), "assets/wainwright/passages.js": _script(pages)}


def _script(provided: Mapping[str, object]) -> bytes:
    """A page opened from disk can load nothing else."""
    data = json.dumps(
        provided,
        ensure_ascii=False,
        separators=(",", ":"),
        default=lambda record: {key: value for key, value in vars(record).items() if value},
    )
    return f"document.currentScript.provided = {data};\n".encode()


def _all_said(card: Card) -> str:
    figures = (part for figure in card.figures for part in figure)
    table = json.dumps(card.table, ensure_ascii=False) if card.table else ""
    return " ".join([card.name, card.system, card.kind, card.ours, card.summary, card.text, *figures, table])


def _entry_card(site: Site, entry: Entry, text: str) -> Card:
    grids = _grids(entry.text, text)
    return Card(
        "entry",
        entry.id,
        entry.name,
        site.url_of(entry),
        entry.system.short_name,
        entry.kind,
        summary=plain_line(entry.summary),
        excerpt="" if entry.summary else _excerpt(text, grids),
        text=text,
        grids=grids,
        ours="Ours, not the source’s" if entry.house else "House rule" if entry.house_text else "",
        aliases=entry.aliases,
        formerly=entry.formerly,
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
    grids = _grids(ruling.holding, text)
    return Card(
        "ruling",
        ruling.id,
        ruling.name,
        site.url_of(ruling),
        ruling.system.short_name,
        ruling.entry.name,
        excerpt=_excerpt(text, grids, LONGEST_WHOLE_RULING),
        text=text,
        grids=grids,
        ours="House ruling" if ruling.house_text else "Our ruling",
        formerly=ruling.formerly,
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
            formerly=[anchor_of(id) for id in tool.link_ids[1:]],
        )


def _grids(passage: Passage, text: str) -> list[Grid]:
    tables: list[list[list[str]]] = []
    tokens = parse(passage) if " | " in text else []
    for index, token in enumerate(tokens):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append([])
        elif token.type in ("th_open", "td_open"):
            tables[-1][-1].append("".join(plain_lines(passage, [tokens[index + 1]])))
    grids, lines, start = [], text.split("\n"), 0
    for rows in tables:
        heads = " | ".join(rows[0])
        start = next((at for at in range(start, len(lines)) if lines[at].endswith(heads)), len(lines))
        grids.append((start, rows))
        start += len(rows)
    return grids


def _excerpt(text: str, grids: list[Grid], longest_whole: int = EXCERPT_LENGTH) -> str:
    """It stops short of a table, which one line cannot show."""
    if grids:
        opening = " ".join(text.split("\n")[: grids[0][0]])
        return _excerpt(opening, [], longest_whole) or f"A table: {', '.join(grids[0][1][0])}."
    line = " ".join(text.split())
    if len(line) <= longest_whole:
        return line
    words = line[:EXCERPT_LENGTH].rsplit(" ", 1)[0].split(" ")
    # A number near the cut goes too, so that no house figure is parted from its mark.
    while HOUSE_MARK in line and len(words) > 1 and re.search(r"\d", " ".join(words[-3:])):
        words.pop()
    return " ".join(words) + "…"
