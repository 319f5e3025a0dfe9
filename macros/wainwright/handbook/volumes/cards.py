"""Fits a collection's entries onto poker-size cards."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from typing import Any

from wainwright.book.model import Collection, Entry, Named
from wainwright.book.problems import Problems
from wainwright.handbook.layout.measuring import Piece, cut, in_sequence, measured_whole
from wainwright.handbook.layout.page_breaks import Galley, height_of
from wainwright.handbook.layout.page_numbers import LinkResolver
from wainwright.handbook.model import Design, PrintBlock, PrintContent, PrintNode, TextArea
from wainwright.handbook.read.running_text import words
from wainwright.handbook.read.tables import paired
from wainwright.handbook.typst.typesetter import Typesetter
from wainwright.rules.values import HOUSE_MARK

FACE = TextArea(156.0, 218.0, is_card=True)
"""Inside the border, and above the line at the foot."""
LARGE_TYPE, MEDIUM_TYPE, SMALL_TYPE = 9.0, 8.0, 7.2
TALLEST_PIECE = 174.0
"""No piece is taller, so that any card has room for it."""
GAP = 5.0
GAP_SHARE = 0.7
"""The gaps between blocks are this share of what they would be on a page."""
LETTERS_ACROSS = 32
"""About this many letters of a stat's label fit across a card."""
PrintedCard = dict[str, Any]
"""As `cards.typ` reads it."""


@dataclass(eq=False)
class Face:
    """What goes on the cards of one entry, or on those of a collection's credits."""

    owner: Named
    deck: str
    """The collection's name."""
    titles: tuple[PrintNode, PrintNode]
    """For its first card, and for any further one."""
    legend: PrintNode
    """Explains the mark on a house figure. It prints on each card that has such a figure."""
    blocks: list[PrintBlock]
    emblem: str
    """Fills a card that has room to spare."""


def face_of(entry: Entry, blocks: list[PrintBlock], permalink: str, emblem: str) -> Face:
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
    body = [replace(block, columns=1) for block in blocks if block is not heading and block not in legends]
    has_picture = any(node.kind == "portrait" for block in body for node in block.node.walk())
    legend = PrintNode("legend", *(part for block in legends[:1] for part in block.node.children))
    return Face(
        entry,
        entry.collection.name,
        _titles(entry.name, name, asides, permalink),
        legend,
        body,
        "" if has_picture else emblem,
    )


def credits_face(collection: Collection, credits: list[PrintBlock]) -> Face:
    """They have a card of their own, since a sheet's margins are cut away."""
    titles = _titles("Credits", ["Credits"], [], "")
    return Face(collection, collection.name, titles, PrintNode("legend"), credits, "")


def _titles(
    name: str, shown: PrintContent, asides: PrintContent, permalink: str
) -> tuple[PrintNode, PrintNode]:
    # A long word is set smaller, so that it stays clear of the QR code.
    size = max(7.0, min(13.0, 185 / max(map(len, name.split()))))
    first = PrintNode("heading", *shown, head=asides, rank=0, look="card", size=size, address=permalink)
    brief = name if len(name) <= 40 else f"{name[:38]}…"
    return first, PrintNode("card-continued", *words(brief), size=min(size, 10.0))


def deal(faces: list[Face], design: Design, typesetter: Typesetter, problems: Problems) -> list[PrintedCard]:
    """Each entry takes the largest type that needs no more cards than the smallest does."""

    def dealt(limits: dict[Face, float], size: float) -> dict[Face, list[PrintedCard]]:
        # What does not fit is a mistake only in the smallest type.
        found = problems if size == SMALL_TYPE else Problems()
        return _dealt(limits, replace(FACE, text_size=size), design, typesetter, found)

    for title in (face.titles[0] for face in faces):
        title.options["code"] = _qr_code(title.options["address"])
    large = dealt(dict.fromkeys(faces, inf), LARGE_TYPE)
    fewer = {face: len(large[face]) - 1 if face in large else inf for face in faces}
    small = dealt({face: limit for face, limit in fewer.items() if limit}, SMALL_TYPE)
    medium = dealt({face: len(cards) for face, cards in small.items()}, MEDIUM_TYPE)
    best = large | small | medium
    return [card for face in faces for card in best.get(face, ())]


def _uncrowded(part: PrintNode) -> list[PrintNode]:
    """A row of stats whose labels would run together on a card becomes a list."""
    cells = part.parts() if part.kind == "stat-row" else []
    longest = max(
        (len(word) for cell in cells for word in PrintNode("group", *cell.head).text().split()), default=0
    )
    if longest * len(cells) <= LETTERS_ACROSS:
        return [part]
    return paired([PrintNode("stat", *cell.children, head=cell.head) for cell in cells])


def _dealt(
    limits: dict[Face, float], area: TextArea, design: Design, typesetter: Typesetter, problems: Problems
) -> dict[Face, list[PrintedCard]]:
    """The cards of each face that, in the area's type, needs no more cards than its limit."""
    fixtures = [(node, area.width) for face in limits for node in (*face.titles, face.legend)]
    heights = iter(typesetter.heights(fixtures, area))
    bodies = {face: [block.copy() for block in face.blocks] for face in limits}
    wholes = measured_whole([block for body in bodies.values() for block in body], area, typesetter, problems)
    resolver, dealt, em = LinkResolver({}, design), {}, area.text_size * GAP_SHARE
    for face, body in bodies.items():
        first, further, legend = islice(heights, 3)
        rooms, legend = (FACE.height - first - GAP, FACE.height - further - GAP), legend + GAP / 2
        cuts = {block: wholes[block] for block in body}
        pieces = in_sequence(body, cuts, em)
        # Cutting is slow, so it is done only for an entry that needs a second card and is allowed one.
        if height_of(pieces) + legend * _is_marked(pieces) > rooms[0]:
            if limits[face] == 1:
                continue
            cuts = cut(cuts, replace(area, height=TALLEST_PIECE), typesetter, problems)
        runs, stats_last = (
            list(_runs(in_sequence(order, cuts, em), rooms, legend))
            for order in (body, sorted(body, key=lambda block: block.node.kind == "stats"))
        )
        # If the stats would open a second card anyway, they go last, so that the text fills the first.
        if len(runs) >= len(stats_last) == 2 and runs[1][0][0].block.node.kind == "stats":
            runs = stats_last
        if any(spare < 0 for _, spare in runs):
            problems.add(face.owner.place, f"a part of '{face.owner.id}' is too tall for a card; shorten it")
        elif len(runs) <= limits[face]:
            dealt[face] = [
                {
                    "size": area.text_size,
                    "title": resolver.resolved(face.titles[number > 1], 0),
                    "slices": resolver.slices(run, 0),
                    "legend": face.legend if _is_marked(run) else None,
                    "emblem": face.emblem,
                    "spare": spare,
                    "deck": face.deck,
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
    """The pieces for one card. A first card has a taller title, so it may be left with none."""
    galley = Galley(pieces)
    end = galley.column_end(0, len(pieces), room)
    if pieces and not end and (not is_first or galley.height(0, 1) <= room):
        end = galley.forced_end(0, len(pieces), room)
    return pieces[:end]


def _is_marked(run: list[Piece]) -> bool:
    """Whether it shows a house figure."""
    return any(HOUSE_MARK in piece.node.text() for piece in run)


def _qr_code(address: str) -> str:
    """As SVG. Empty if the book has no address."""
    if not address:
        return ""
    import segno  # Here, since it is slow to load.

    segno.make_qr(address).save(drawing := io.BytesIO(), kind="svg", border=0, omitsize=True)
    return drawing.getvalue().decode()
