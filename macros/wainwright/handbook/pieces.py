"""Measures blocks, and cuts the long ones into pieces between which a column may end."""

from dataclasses import dataclass
from itertools import pairwise
from math import inf

from wainwright.handbook.model import Block, Content, Design, Node
from wainwright.handbook.splitting import halves
from wainwright.handbook.typesetter import Typesetter

# The space above a block, in ems, by its look or else its kind.
GAPS = {"chapter": 3.6, "title": 2.2, "section": 1.6, "subsection": 1.1, "entry": 1.25, "letter": 0.9}
GAPS |= {"table": 0.9, "panel": 1.0, "illustration": 1.0, "note": 0.35, "contents-0": 1.3, "index": 0.18}
GAPS |= {"contents-1": 0.4, "contents-2": 0.15, "ruling": 0.7, "entry-section": 0.8}
PLAIN_GAP = 0.6

DIVISIBLE = {"table", "bullets", "numbers", "panel", "ruling", "indented", "listing"}
# As shares of a column: a block of a divisible kind may break if longer than LONG, and any if over TOO_LONG.
LONG = 0.25
TOO_LONG = 0.65
# How much blank space, in points, is worth leaving to avoid a break.
INSIDE_ENTRY = 32.0
INSIDE_BLOCK = 60.0
NEVER = inf


@dataclass(eq=False)
class Piece:
    """The least that a column can take of a block: a short paragraph, say, or one row of a long table."""

    block: Block
    node: Node
    """The block's node, holding this piece's children alone."""
    height: float
    frame: float = 0.0
    """The header and padding that the block adds once in each column where it shows."""
    gap: float = 0.0
    break_cost: float = 0.0
    """Of ending a column just before this piece."""
    is_first: bool = True


def cut_and_measure(blocks: list[Block], size: float, design: Design, typesetter: Typesetter) -> list[Piece]:
    for following, block in pairwise(reversed(blocks)):
        if following.columns == 1 and _leads_in(block):
            block.columns = 1
    for above, block in pairwise(blocks):
        if block.node.kind == "note":
            block.columns = above.columns
    heights = typesetter.heights([(block.node, design.column_width(block.columns)) for block in blocks], size)
    pieces: list[Piece] = []
    for previous, block, height in zip([None, *blocks], blocks, heights, strict=False):
        is_long = height > design.text_height * (LONG if block.node.kind in DIVISIBLE else TOO_LONG)
        cut = _cut(block, size, design, typesetter) if is_long else [Piece(block, block.node, height)]
        cut[0].gap = size * _gap(previous, block)
        cut[0].break_cost = _break_cost(previous, block)
        pieces += cut
    return pieces


def _gap(previous: Block | None, block: Block) -> float:
    gap = GAPS.get(block.node.options.get("look", block.node.kind), PLAIN_GAP)
    if previous and previous.node.options.get("look") == "chapter":
        return 1.6
    if previous and previous.node.kind == "heading":
        return min(gap, 0.7 if block.node.kind == "heading" else 0.35)
    if previous and (
        previous.columns != block.columns or previous.node.kind in ("table", "panel", "illustration")
    ):
        return gap if block.node.kind == "note" else max(gap, 0.9)
    return gap


def _break_cost(previous: Block | None, block: Block) -> float:
    if block.node.kind == "note" or (previous and _leads_in(previous)):
        return NEVER
    if previous and previous.node.kind == "lead" and block.continues_entry:
        return 3 * INSIDE_ENTRY
    return INSIDE_ENTRY if block.continues_entry else 0.0


def _leads_in(block: Block) -> bool:
    node = block.node
    return node.kind in ("heading", "term", "title", "letter") or (
        node.kind == "paragraph" and node.text().rstrip().endswith(":")
    )


def _cut(block: Block, size: float, design: Design, typesetter: Typesetter) -> list[Piece]:
    """One piece for each child, after halving any child that is too long itself."""
    node = block.node if block.node.kind in DIVISIBLE and block.node.children else Node("group", block.node)
    width = design.column_width(block.columns)
    children = node.children
    while True:
        samples = [*([child] for child in children), [children[0], children[0]]]
        *heights, doubled = typesetter.heights(
            [(node.holding(*s, continued=True), width) for s in samples], size
        )
        shorter: Content = []
        for child, height in zip(children, heights, strict=True):
            has_stats = isinstance(child, Node) and any(part.kind == "stats" for part in child.walk())
            limit = design.text_height * (TOO_LONG if has_stats else LONG)
            shorter += halves(child) if height > limit else [child]
        if len(shorter) == len(children):
            break
        children = shorter
    # A second copy of a child adds no second frame, which tells the two apart.
    frame = 2 * heights[0] - doubled
    pieces = [
        Piece(block, node.holding(child), height - frame, frame, break_cost=INSIDE_BLOCK, is_first=index == 0)
        for index, (child, height) in enumerate(zip(children, heights, strict=True))
    ]
    for lone in (*pieces[1:2], pieces[-1]):
        lone.break_cost = 3 * INSIDE_BLOCK
    for piece in pieces:
        if any(part.kind == "note" for part in piece.node.parts()):
            piece.break_cost = NEVER
    return pieces
