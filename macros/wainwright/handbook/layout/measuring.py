"""Measures blocks, and cuts the long ones into pieces between which a column may end."""

from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import inf

from wainwright.book.problems import Problems
from wainwright.handbook.layout.column_widths import fit_tables
from wainwright.handbook.layout.halving import halves
from wainwright.handbook.model import PrintBlock, PrintContent, PrintNode
from wainwright.handbook.paper import TextArea
from wainwright.handbook.read.running_text import is_bold
from wainwright.handbook.read.tables import span
from wainwright.handbook.typst.typesetter import Typesetter

# The space above a block, in ems, by its look or else its kind.
GAPS = {"chapter": 3.6, "title": 2.2, "section": 1.6, "subsection": 1.1, "entry": 1.25, "letter": 0.7}
GAPS |= {"table": 0.9, "panel": 1.0, "illustration": 1.0, "note": 0.35, "contents-0": 1.3, "index": 0.12}
GAPS |= {"contents-1": 0.4, "contents-2": 0.15, "ruling": 0.7, "entry-section": 0.8, "portrait": 0.3}
GAPS |= {"fine-print": 0.3, "split-table": 0.9}
PLAIN_GAP = 0.6

TABLES = ("table", "split-table")
DIVISIBLE = {"table", "bullets", "numbers", "panel", "ruling", "readings", "indented", "listing"}
# As shares of a column: a block of a divisible kind may break if longer than LONG, and any if over TOO_LONG.
LONG = 0.25
TOO_LONG = 0.65
LONG_LIST = 0.17
TALLEST_TURNED = 0.8
LONG_TABLE = 170.0
"""In points. A shorter table never breaks."""
# How much blank space, in points, is worth leaving to avoid a break.
INSIDE_ENTRY = 32.0
INSIDE_BLOCK = 60.0
NEVER = inf
SHORT_BOX = 340.0
"""In points. A table or a panel this short is better kept whole."""
LONGEST_BOLD_HEADING = 40
LONGEST_PREAMBLE = 300
"""In characters. A paragraph this short is taken to introduce the table that follows it."""


@dataclass(eq=False)
class Piece:
    """The least that a column can take of a block: a short paragraph, say, or one row of a long table."""

    block: PrintBlock
    node: PrintNode
    """The block's node, holding this piece's children alone."""
    height: float
    frame: float = 0.0
    """The header and padding that the block adds once in each column where it shows."""
    gap: float = 0.0
    break_cost: float = 0.0
    """Of ending a column just before this piece."""
    is_first: bool = True

    @property
    def opens_chapter(self) -> bool:
        return self.node.options.get("look") == "chapter"


Cuts = dict[PrintBlock, list[Piece]]
"""The pieces that each block was cut into."""


def measured(blocks: list[PrintBlock], area: TextArea, typesetter: Typesetter, problems: Problems) -> Cuts:
    """Each block's pieces, which serve every PDF that prints the block."""
    return cut(measured_whole(blocks, area, typesetter, problems), area, typesetter, problems)


def measured_whole(
    blocks: list[PrintBlock], area: TextArea, typesetter: Typesetter, problems: Problems
) -> Cuts:
    """Each block as one piece, or a split table as several. This also settles which blocks span the page."""
    fit_tables(blocks, area, typesetter, problems)
    _widen_neighbors(blocks)
    parts = {
        block: [replace(block, node=x) for x in block.node.parts()]
        if block.node.kind == "split-table"
        else [block]
        for block in blocks
    }
    samples = [(part.node, area.column_width(part.columns)) for each in parts.values() for part in each]
    heights, gap = iter(typesetter.heights(samples, area)), GAPS["table"] * area.text_size
    return {block: [Piece(x, x.node, next(heights), gap=gap) for x in each] for block, each in parts.items()}


def cut(wholes: Cuts, area: TextArea, typesetter: Typesetter, problems: Problems) -> Cuts:
    """Cuts the blocks that are long enough to break, and reports any piece that no column can hold."""
    long = [whole for each in wholes.values() for whole in each if _may_break(whole, area)]
    by_child = _by_child([whole.block for whole in long], area, typesetter)
    for whole in long:
        first = by_child[whole.block][0]
        first.gap, first.break_cost = whole.gap, whole.break_cost
    cuts = {
        block: [piece for whole in each for piece in by_child.get(whole.block, [whole])]
        for block, each in wholes.items()
    }
    for block, pieces in cuts.items():
        for start in (piece.node.text()[:30] for piece in pieces if piece.frame + piece.height > area.height):
            room = "a card" if area.is_card else "the handbook's page"
            problems.add(block.place, f"'{start}' is taller than {room} and cannot break; shorten it", start)
    return cuts


def in_sequence(blocks: list[PrintBlock], cuts: Cuts, text_size: float) -> list[Piece]:
    """The blocks' pieces, with the gaps and the costs of breaking that come of this order."""
    pieces: list[Piece] = []
    for earlier, previous, block in zip([None, None, *blocks], [None, *blocks], blocks, strict=False):
        first, *rest = cuts[block]
        gap, cost = text_size * _gap(previous, block), _break_cost(previous, block)
        if earlier and previous and _is_first_section(earlier, previous, block):
            cost = max(cost, 3 * INSIDE_BLOCK)
        pieces += [replace(first, gap=gap, break_cost=cost), *rest]
    return pieces


def _widen_neighbors(blocks: list[PrintBlock]) -> None:
    """Makes a page-wide block's heading, introduction and note as wide, and a table between two wide ones."""
    body = [block for block in blocks if block.node.kind != "note"]
    for index in reversed(range(len(body) - 1)):
        above, block, below = body[max(index - 1, 0)], body[index], body[index + 1]
        if below.columns == 1 and below.node.options.get("look") != "chapter":
            is_caught = block.node.kind in TABLES and above.node.kind in TABLES and above.columns == 1
            # A short entry is no introduction to whatever follows it.
            introduces = above.node.kind == "heading" and block.continues_entry <= below.continues_entry
            if is_caught or _leads_in(block) or (introduces and _is_preamble(block)):
                block.columns = 1
    for above, block in pairwise(blocks):
        if block.node.kind == "note":
            block.columns = above.columns


def _is_preamble(block: PrintBlock) -> bool:
    return block.node.kind in ("paragraph", "opening", "lead") and len(block.node.text()) <= LONGEST_PREAMBLE


def _is_first_section(heading: PrintBlock, preamble: PrintBlock, block: PrintBlock) -> bool:
    """Whether a break before the block would leave a greater heading with only a line or two."""
    if not heading.node.kind == block.node.kind == "heading":
        return False
    is_brief = 0 < len(preamble.node.text()) <= LONGEST_PREAMBLE
    return is_brief and heading.node.options["rank"] < block.node.options["rank"]


def _may_break(whole: Piece, area: TextArea) -> bool:
    if whole.node.options.get("is_turned"):  # It is read down its columns.
        return whole.height > area.height * TALLEST_TURNED
    # A card is so short that a paragraph which stayed whole could leave half of it blank.
    divides = whole.node.kind in DIVISIBLE or (area.is_card and whole.node.kind == "paragraph")
    is_list = whole.node.kind in ("bullets", "numbers") and not area.is_card
    if whole.node.kind == "table" and not area.is_card:
        return whole.height > min(LONG_TABLE, area.height * TOO_LONG)
    return whole.height > area.height * (LONG_LIST if is_list else LONG if divides else TOO_LONG)


def _gap(previous: PrintBlock | None, block: PrintBlock) -> float:
    gap = GAPS.get(block.node.options.get("look", block.node.kind), PLAIN_GAP)
    if previous and previous.node.options.get("look") == "chapter":
        return 1.6
    if previous and previous.node.kind != block.node.kind == "fine-print":
        return 2.4
    if previous and previous.node.kind == "heading":
        return min(gap, 0.7 if block.node.kind == "heading" else 0.35)
    if previous and (
        previous.columns != block.columns or previous.node.kind in (*TABLES, "panel", "illustration")
    ):
        return gap if block.node.kind == "note" else max(gap, 0.9)
    return gap


def _break_cost(previous: PrintBlock | None, block: PrintBlock) -> float:
    if block.node.kind == "note" or (previous and _leads_in(previous)):
        return NEVER
    if previous and block.continues_entry and previous.node.kind in ("lead", "portrait"):
        return NEVER if block.node.kind in ("portrait", "stats") else 3 * INSIDE_ENTRY
    if previous and block.continues_entry and previous.node.kind == "stats":
        return 2 * INSIDE_ENTRY
    if previous and block.node.kind in TABLES and _is_preamble(previous):
        return NEVER if block.columns == 1 == previous.columns else INSIDE_BLOCK
    return INSIDE_ENTRY if block.continues_entry else 0.0


def _leads_in(block: PrintBlock) -> bool:
    """A heading does, and so does a paragraph that ends in a colon or is a few words in bold."""
    node = block.node
    if node.kind != "paragraph":
        return node.kind in ("heading", "term", "title", "letter")
    text = node.text().rstrip()
    return text.endswith(":") or (len(text) <= LONGEST_BOLD_HEADING and is_bold(node))


def _by_child(blocks: list[PrintBlock], area: TextArea, typesetter: Typesetter) -> Cuts:
    """One piece for each child of each block, after halving any child that is too long itself."""
    cuts: Cuts = {}
    uncut = {
        block: block.node
        if block.node.kind in DIVISIBLE and block.node.children
        else PrintNode("group", block.node)
        for block in blocks
    }
    while uncut:
        samples = [
            (node.holding(*children, continued=True), area.column_width(block.columns))
            for block, node in uncut.items()
            for children in (*([child] for child in node.children), node.children[:1] * 2)
        ]
        results = iter(typesetter.heights(samples, area))
        for block, node in list(uncut.items()):
            *heights, doubled = islice(results, len(node.children) + 1)
            pairs = zip(node.children, heights, strict=True)
            shorter = [part for child, height in pairs for part in _short_enough(child, height, area)]
            if len(shorter) > len(node.children):
                uncut[block] = node.holding(*shorter)
            else:
                cuts[block] = _pieces(block, uncut.pop(block), heights, doubled)
    return cuts


def _short_enough(child: PrintNode | str, height: float, area: TextArea) -> PrintContent:
    has_stats = isinstance(child, PrintNode) and any(part.kind == "stats" for part in child.walk())
    return halves(child) if height > area.height * (TOO_LONG if has_stats else LONG) else [child]


def _is_heading_row(row: PrintNode | str) -> bool:
    """One cell across a table, which names the rows below it."""
    return (
        isinstance(row, PrintNode)
        and row.kind == "row"
        and row.parts()[0].options["colspan"] == span(row.parts()) > 1
    )


def _pieces(block: PrintBlock, node: PrintNode, heights: list[float], doubled: float) -> list[Piece]:
    # Each height is of the frame and one child. `doubled` has the first child twice, but the frame only once.
    frame = 2 * heights[0] - doubled
    is_short_box = node.kind in ("table", "panel") and sum(x - frame for x in heights) < SHORT_BOX
    cost = 3 * INSIDE_BLOCK if is_short_box else INSIDE_BLOCK
    pieces = [
        Piece(block, node.holding(child), height - frame, frame, break_cost=cost, is_first=index == 0)
        for index, (child, height) in enumerate(zip(node.children, heights, strict=True))
    ]
    for lone in (*pieces[1:2], pieces[-1]):
        lone.break_cost += 2 * INSIDE_BLOCK
    for above, piece in pairwise(pieces):
        if any(part.kind == "note" for part in piece.node.parts()) or _is_heading_row(above.node.children[0]):
            piece.break_cost = NEVER
    return pieces
