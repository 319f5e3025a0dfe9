"""Deals a collection's entries onto poker-size cards."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from typing import Any

import segno

from wainwright.book.model import Entry
from wainwright.book.problems import Problems
from wainwright.handbook.grids import paired
from wainwright.handbook.lines import words
from wainwright.handbook.model import Block, Design, Node, TextArea
from wainwright.handbook.numbering import Column, Resolver
from wainwright.handbook.pagination import best_break, height_of
from wainwright.handbook.pieces import Piece, in_sequence, measured
from wainwright.handbook.typesetter import Typesetter
from wainwright.rules.values import HOUSE_MARK

FACE = TextArea(156.0, 218.0, is_card=True)
"""Inside the border, and above the line at the foot."""
TEXT_SIZES = (9.0, 8.0, 7.2)
"""Each entry takes the largest that needs no more cards than the smallest does."""
TALLEST_PIECE = 174.0
GAP = 5.0
LETTERS_ACROSS = 32


@dataclass(eq=False)
class Face:
    """What one entry puts on its cards."""

    entry: Entry
    titles: tuple[Node, Node]
    """For its first card, and for any further one."""
    legend: Node
    blocks: list[Block]
    emblem: str
    """Fills a card that has room to spare."""


def face_of(entry: Entry, blocks: list[Block], permalink: str, emblem: str) -> Face:
    """`blocks` are the entry's own, as its page has them."""
    for node in (node for block in blocks for node in block.node.walk()):
        if node.kind == "link":
            node.options["cite"] = False
        elif node.kind == "stats":
            node.children = [stat for part in node.parts() for stat in _uncrowded(part)]
    titles = (b for b in blocks[:2] if b.node.kind == "heading" and "entry-" not in b.node.options["look"])
    heading = next((block for block in titles if entry.name in block.node.text()), None)
    name, asides = (heading.node.children, heading.node.head) if heading else (words(entry.name), [])
    legends = [b for b in blocks if b.node.kind == "note" and b.node.text().startswith(HOUSE_MARK)]
    # A long word is set smaller, so that it stays clear of the code.
    size = max(7.0, min(13.0, 185 / max(map(len, entry.name.split()))))
    first = Node("heading", *name, head=asides, rank=0, look="card", size=size, address=permalink)
    first.options["code"] = _qr_code(permalink)
    brief = entry.name if len(entry.name) <= 40 else f"{entry.name[:38]}…"
    further = Node("card-continued", *words(brief), size=min(size, 10.0))
    body = [replace(block, columns=1) for block in blocks if block is not heading and block not in legends]
    has_picture = any(node.kind == "portrait" for block in body for node in block.node.walk())
    legend = Node("legend", *(part for block in legends[:1] for part in block.node.children))
    return Face(entry, (first, further), legend, body, "" if has_picture else emblem)


def deck(faces: list[Face], title: str, design: Design, typesetter: Typesetter, problems: Problems) -> bytes:
    dealt: dict[Face, list[dict[str, Any]]] = {}
    long = faces
    # Most entries fit one card, and are done before any block is cut, which is slow.
    for tallest, size in product((inf, TALLEST_PIECE), TEXT_SIZES):
        # What does not fit is no mistake until the last try.
        found = problems if (tallest, size) == (TALLEST_PIECE, TEXT_SIZES[-1]) else Problems()
        area = replace(FACE, height=tallest, text_size=size)
        for face, cards in _dealt(long, area, design, typesetter, found).items():
            if len(cards) == 1 or tallest < inf:
                dealt[face] = min(dealt.get(face, cards), cards, key=len)
        long = [face for face in long if len(dealt.get(face, ())) != 1]
    cards = [card for face in faces for card in dealt.get(face, ())]
    return typesetter.pdf("cards.typ", is_card=True, title=title, cards=cards)


def _uncrowded(part: Node) -> list[Node]:
    """A row of stats whose labels would run together on a card becomes a list."""
    cells = part.parts() if part.kind == "stat-row" else []
    longest = max(
        (len(word) for cell in cells for word in Node("group", *cell.head).text().split()), default=0
    )
    if longest * len(cells) <= LETTERS_ACROSS:
        return [part]
    return paired([Node("stat", *cell.children, head=cell.head) for cell in cells])


def _dealt(
    faces: list[Face], area: TextArea, design: Design, typesetter: Typesetter, problems: Problems
) -> dict[Face, list[dict[str, Any]]]:
    """The cards of each face that fits on cards in the area's type, with blocks cut to its height."""
    size = area.text_size
    nodes = [(node, area.width) for face in faces for node in (*face.titles, face.legend)]
    heights = typesetter.heights(nodes, area)
    bodies = {face: [replace(block, node=block.node.copy()) for block in face.blocks] for face in faces}
    blocks = [block for body in bodies.values() for block in body]
    cuts = measured(blocks, area, typesetter, problems)
    resolver, dealt = Resolver({}, design), {}
    for index, face in enumerate(faces):
        first, further, legend = heights[3 * index : 3 * index + 3]
        rooms = (FACE.height - first - GAP, FACE.height - further - GAP)
        runs, stats_last = (
            list(_runs(in_sequence(order, cuts, size * 0.7), rooms, legend + GAP / 2))
            for order in (bodies[face], sorted(bodies[face], key=lambda block: block.node.kind == "stats"))
        )
        # Stats that have to go on a second card leave the first to the words.
        if len(runs) >= len(stats_last) == 2 and runs[1][0][0].block.node.kind == "stats":
            runs = stats_last
        if any(spare < 0 for _, spare in runs):
            problems.add(face.entry.place, f"a part of '{face.entry.id}' is too tall for a card; shorten it")
            continue
        dealt[face] = [
            {
                "size": size,
                "title": resolver.resolved(face.titles[number > 1], 0),
                "slices": resolver.column(Column(run, 0, 0, 0, 0, flush=False), 0)["slices"],
                "legend": face.legend if _is_marked(run) else None,
                "emblem": face.emblem,
                "spare": spare,
                "deck": face.entry.collection.name,
                "count": f"{number} of {len(runs)}" if len(runs) > 1 else "",
            }
            for number, (run, spare) in enumerate(runs, 1)
        ]
    return dealt


def _runs(
    pieces: list[Piece], rooms: tuple[float, float], legend: float
) -> Iterator[tuple[list[Piece], float]]:
    """For each card: its pieces, and the room that they and any legend of the house mark leave."""
    # A card is a third of a column high, so less blank space is worth leaving on it.
    pieces, is_first = [replace(piece, break_cost=piece.break_cost / 4) for piece in pieces], True
    while pieces or is_first:
        room = rooms[not is_first]
        run = _taken(pieces, room, is_first)
        if _is_marked(run):
            run = _taken(pieces, room - legend, is_first)
        yield run, room - height_of(run) - legend * _is_marked(run)
        pieces, is_first = pieces[len(run) :], False


def _taken(pieces: list[Piece], room: float, is_first: bool) -> list[Piece]:
    """A first card, whose title is taller, may pass on a piece that the next card has room for."""
    return pieces[: best_break(pieces, room, must=not is_first or height_of(pieces[:1]) <= room)]


def _is_marked(run: list[Piece]) -> bool:
    return any(HOUSE_MARK in piece.node.text() for piece in run)


def _qr_code(address: str) -> str:
    """As SVG. Empty if the book has no address."""
    drawing = io.BytesIO()
    if address:
        segno.make_qr(address).save(drawing, kind="svg", border=0, omitsize=True)
    return drawing.getvalue().decode()
