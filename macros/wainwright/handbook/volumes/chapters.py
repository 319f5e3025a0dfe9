"""Puts the pages' blocks in book order, as chapters, and lists them in the contents."""

import posixpath
import re
from collections.abc import Mapping
from itertools import count, groupby

from wainwright.book.problems import Place
from wainwright.handbook.model import (
    UNKNOWN_PAGE,
    Design,
    PrintBlock,
    PrintContent,
    PrintNode,
    VolumePart,
    WebPage,
)
from wainwright.handbook.read.running_text import words
from wainwright.words import tr

Pages = Mapping[WebPage, list[PrintBlock]]
"""Each page's blocks, of which the first is its title."""
MOST_CONTENTS_PAGES = 3
"""Contents that would be longer list only the chapters and the pages, and not their sections."""
NARROWEST_CONTENTS = 150.0
"""In points, of a column of the contents."""
CONTENTS_LINE = 1.55
"""In ems: a line of the contents, with its share of the title and the gaps."""
BESIDE_A_DROP_CAP = {"anchor", "link", "web-link", "strong", "emphasis", "ours"}
"""The kinds of node that `stand-in` in `nodes.typ` can measure."""
INITIAL = re.compile(r"[“‘\"'«¿¡]?[A-ZÀ-ÞĀ-ԯ][\u0300-\u036f]*")


def titled(source: WebPage, blocks: list[PrintBlock], design: Design) -> list[PrintBlock]:
    """The page's blocks, of which the first is now sure to be its title."""
    if not (blocks and blocks[0].node.options.get("look") == "title"):
        title = PrintNode(
            "heading", PrintNode("anchor", name=source.url), *words(source.title), rank=1, look="title"
        )
        blocks = [PrintBlock(title, source.place, design.paper.columns), *blocks]
    if source.handout_path:
        blocks[0].columns = 1
        blocks[0].node.options["handout"] = True
    return blocks


def without_repeated_summaries(pages: Pages, said: list[str]) -> Pages:
    """Drops a page's opening summary if a list of systems has given it, or the cover has `said` it."""
    kept: dict[WebPage, list[PrintBlock]] = {}
    for source, (title, *blocks) in pages.items():
        lead = (
            blocks[0].node if blocks and blocks[0].node.kind == "lead" and not source.handout_path else None
        )
        is_repeat = lead and not lead.anchors() and any(lead.text().strip() in words for words in said)
        kept[source] = [title, *(blocks[1:] if is_repeat else blocks)]
        said = said + [block.node.text() for block in blocks if block.node.kind == "emblazoned"]
    return kept


def chapters(pages: Pages, emblems: Mapping[str, str], design: Design) -> list[VolumePart]:
    """Each top section of the navigation is a numbered chapter, and a page outside them stands alone."""
    parts: list[VolumePart] = []
    numbers, unshown = count(1), dict(emblems)
    for _, group in groupby(pages, lambda source: source.section or source):
        sources = {source: pages[source] for source in group}
        first = next(iter(sources))
        if all(source.handout_path for source in sources):
            parts += [standing_alone(source, blocks) for source, blocks in sources.items()]
            continue
        number = next(numbers) if first.section else 0
        its_parts = chapter(sources, first.section, number, unshown.pop(first.system_id, ""))
        heading = its_parts[0].blocks[0].node
        if first.url == "index.html" and not first.handout_path and design.title in heading.text():
            # The cover has given the book's name already.
            heading.children = [
                *(node for node in heading.walk() if node.kind == "anchor"),
                *words(tr("Introduction")),
            ]
        parts += its_parts
    return parts


def chapter(pages: Pages, name: str, number: int, emblem: str) -> list[VolumePart]:
    """It opens with the title of its front page or, if it has none, with `name`. Handouts interrupt it."""
    parts, is_open = [VolumePart()], False
    for source, (title, *blocks) in pages.items():
        if source.handout_path:
            parts += [VolumePart([title, *blocks], source), VolumePart()]
            continue
        is_front = posixpath.basename(source.url) == "index.html" or title.node.text().strip() == name
        if is_open:
            start = [title]
        elif name and not is_front:
            start = [opening(name, source.place, number, emblem), title]
        else:
            heading = title.node.holding(*title.node.children, rank=0, look="chapter")
            heading.options |= {"number": number, "emblem": emblem}
            start = [PrintBlock(heading, title.place)]
        parts[-1].blocks += start + (blocks if is_open else [*map(_with_drop_cap, blocks[:1]), *blocks[1:]])
        is_open = True
    return [part for part in parts if part.blocks]


def standing_alone(handout: WebPage, blocks: list[PrintBlock]) -> VolumePart:
    """A handout that belongs to no chapter, and so ranks as one."""
    title = blocks[0].copy()
    title.node.options["rank"] = 0
    return VolumePart([title, *blocks[1:]], handout)


def opening(title: str, place: Place, number: int = 0, emblem: str = "") -> PrintBlock:
    heading = PrintNode("heading", *words(title), rank=0, look="chapter", number=number, emblem=emblem)
    return PrintBlock(heading, place)


def contents(parts: list[VolumePart], credits: list[PrintBlock], design: Design) -> VolumePart:
    """The credits follow it, where a book has its copyright page."""
    area = design.page
    most = max(count for count in (1, 2, 3) if count == 1 or area.column_width(count) >= NARROWEST_CONTENTS)
    lines_in_a_column = area.height / (CONTENTS_LINE * area.text_size)
    blocks = (block for part in parts for block in (part.blocks[:1] if part.handout else part.blocks))
    headings = [x.node for x in blocks if x.node.options.get("look") in ("chapter", "title", "section")]
    if len(headings) > MOST_CONTENTS_PAGES * most * lines_in_a_column:
        headings = [heading for heading in headings if heading.options["look"] != "section"]
    columns = most if len(headings) > 2 * lines_in_a_column else min(2, most)
    lines = [PrintBlock(_contents_line(x), design.config, columns, x.options["rank"] > 0) for x in headings]
    return VolumePart([opening(tr("Contents"), design.config), *lines, *credits])


def _contents_line(heading: PrintNode) -> PrintNode:
    anchor = f"heading:{id(heading)}"
    heading.children.append(PrintNode("anchor", name=anchor))
    return PrintNode(
        "contents-line",
        *words(heading.text().strip()),
        target=anchor,
        page=UNKNOWN_PAGE,
        look=f"contents-{heading.options['rank']}",
        number=heading.options.get("number", 0),
    )


def _with_drop_cap(block: PrintBlock) -> PrintBlock:
    """The paragraph as its first letter and then word by word, so that lines can be set beside the letter."""
    anchors = [part for part in block.node.parts() if part.kind == "anchor"]
    first, *rest = [part for part in block.node.children if part not in anchors] or [""]
    is_plain = block.node.kind == "paragraph" and not block.node.options
    is_plain &= all(node.kind in BESIDE_A_DROP_CAP for node in block.node.walk()[1:])
    if not (is_plain and isinstance(first, str) and (initial := INITIAL.match(first))):
        return block
    runs: list[PrintContent] = [[]]
    for part in (first[initial.end() :], *rest):
        for piece in re.split("(?<= )", part) if isinstance(part, str) else [part]:
            runs[-1].append(piece)
            if isinstance(piece, str) and piece.endswith(" "):
                runs.append([])
    paragraph = PrintNode("opening", *anchors, *(PrintNode("group", *run) for run in runs), head=[initial[0]])
    return PrintBlock(paragraph, block.place, block.columns)
