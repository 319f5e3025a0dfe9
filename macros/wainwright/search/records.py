"""A record is an entry, ruling or tool as plain text. Search, previews and copied text all use it.

Its text is read from its page. The model gives its names, summary and stats, which a page may leave out.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from wainwright.book.entries.stat_blocks import has_stat_block, plain_stats, stat_groups
from wainwright.book.model import Entry, Ruling, Tool, anchor_of
from wainwright.book.text.references import cited_rulings, plain_line
from wainwright.book.text.sections import SEPARATOR
from wainwright.html.tree import Node, attribute
from wainwright.search.blocks import NEVER_READ, Block, BlockReader, HeadingBlock, ParagraphBlock, TableBlock
from wainwright.search.preview_dice import MarkedText, marked_texts
from wainwright.site.model import Site
from wainwright.words import tr

# What stands around an entry's text is a field of its record, a record of its own, or no part of the rule.
READER = BlockReader(
    NEVER_READ
    | {"[data-anchor]", ".entry-kind", ".entry-summary", ".stat-group", ".ours-tag"}
    | {".own-stats", ".ruling", ".entry-referrers", "figure"}
)
LONGEST_PREVIEW = 900
"""In characters, as in `browser/scripts/search/record-view.js`."""


class TextTable(TypedDict):
    heads: list[str]
    rows: list[list[str]]


Text = list[str | TextTable]
"""Paragraphs and tables."""


@dataclass
class Record:
    type: Literal["entry", "ruling", "tool"]
    id: str
    name: str
    url: str
    system: str
    kind: str
    summary: str = ""
    text: Text = field(default_factory=list)
    """Up to its first section."""
    sections: list[tuple[str, str, Text]] = field(default_factory=list)
    """Each one's name, slug and text."""
    rolls: TextTable | None = None
    """Its roll table."""
    ours: str = ""
    """The tag on what is the book's own, and not a source's."""
    aliases: list[str] = field(default_factory=list)
    formerly: list[str] = field(default_factory=list)
    figures: list[tuple[str, str]] = field(default_factory=list)
    stat_block: bool = False
    """The figures are shown apart from the text."""
    stat_words: str = ""
    """What the book's own stat block says. It is searched, but `figures` are shown in its place."""
    rulings: list[str] = field(default_factory=list)
    cited: list[str] = field(default_factory=list)
    """The rulings of other entries that it links to."""
    dice: list[MarkedText] = field(default_factory=list)
    """Each text of its preview that has dice."""


def read_records(site: Site) -> list[Record]:
    """Search breaks ties in this order."""
    book, trees = site.book, [page.tree for page in site.pages.values()]
    nodes = {
        attribute(node, "id"): node
        for tree in trees
        for node in tree.css("section[data-entry], .ruling > [id]")
    }
    records = [
        *(_entry_record(site, entry, nodes) for entry in book.entries.values()),
        *(_tool_record(site, tool) for tool in (*book.calculators.values(), *book.tables.values())),
        *(_ruling_record(site, ruling, nodes) for entry in book.entries.values() for ruling in entry.rulings),
    ]
    for record in records if site.settings.dice_in_text else ():
        record.dice = marked_texts(_previewed(record))
    return [record for record in records if record.url]


def _entry_record(site: Site, entry: Entry, nodes: Mapping[str, Node]) -> Record:
    record = Record(
        "entry",
        entry.id,
        entry.name,
        site.url_of(entry),
        entry.system.short_name,
        entry.kind,
        summary=plain_line(entry.summary),
        ours=tr("Ours, not the source’s") if entry.house else tr("House rule") if entry.house_text else "",
        aliases=entry.aliases,
        formerly=entry.formerly,
        figures=[figure for group in stat_groups(entry) for figure in plain_stats(entry, group)],
        stat_block=has_stat_block(entry, site.book),
        rulings=[ruling.id for ruling in entry.rulings],
        cited=[ruling.id for ruling in cited_rulings(entry)],
    )
    if entry.anchor in nodes and (own_stats := nodes[entry.anchor].css_first(".own-stats")):
        record.stat_words = READER.text(own_stats)
    # An entry that is only a row of a table has no text.
    blocks = READER.blocks(nodes[entry.anchor]) if entry.anchor in nodes else []
    if entry.table and blocks and isinstance(last := blocks[-1], TableBlock):
        record.rolls = TextTable(heads=last.heads, rows=last.rows)
        blocks.pop()
    text = record.text
    for block in blocks:
        if isinstance(block, HeadingBlock) and (slug := attribute(block.node, "id").partition(SEPARATOR)[2]):
            record.sections.append((block.text, slug, text := []))
        # A book's own template may show the name and summary with no class to tell them by.
        elif isinstance(block, TableBlock) or block.text not in (record.name, record.summary):
            text += _text_of(block)
    return record


def _ruling_record(site: Site, ruling: Ruling, nodes: Mapping[str, Node]) -> Record:
    blocks = READER.blocks(nodes[ruling.anchor]) if ruling.anchor in nodes else []
    return Record(
        "ruling",
        ruling.id,
        ruling.name,
        site.url_of(ruling),
        ruling.system.short_name,
        ruling.entry.name,
        text=[part for block in blocks for part in _text_of(block)],
        ours=tr("House ruling") if ruling.house_text else tr("Our ruling"),
        formerly=ruling.formerly,
    )


def _tool_record(site: Site, tool: Tool) -> Record:
    return Record(
        "tool",
        tool.anchor,
        tool.name,
        site.url_of(tool),
        tool.system.short_name,
        {"calculator": tr("calculator"), "table": tr("table"), "tracker": tr("tracker")}[tool.kind],
        summary=tool.summary,
        aliases=tool.aliases,
        formerly=[anchor_of(id) for id in tool.link_ids[1:]],
    )


def _text_of(block: Block) -> Iterator[str | TextTable]:
    if isinstance(block, TableBlock):
        yield from [block.caption] if block.caption else []
        yield TextTable(heads=block.heads, rows=block.rows)
    else:
        yield from ((block.marker if isinstance(block, ParagraphBlock) else "") + block.text).splitlines()


def _previewed(record: Record) -> Iterator[str]:
    """Its figures, and its summary or else as much of its opening as a preview could show."""
    yield from (value for _, value in record.figures)
    parts: Text = [*record.text, *(part for name, _, text in record.sections for part in (name, *text))]
    room = LONGEST_PREVIEW
    for part in [record.summary] if record.summary else [*parts, record.rolls or ""]:
        for line in [[part]] if isinstance(part, str) else part["rows"]:
            if room >= 0 or record.type == "ruling":
                yield from line
            room -= sum(map(len, line))
