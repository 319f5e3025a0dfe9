"""Fits a collection's entries onto cards, with their figures first."""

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
from wainwright.handbook.model import Design, PrintBlock, PrintContent, PrintNode
from wainwright.handbook.paper import TextArea
from wainwright.handbook.read.running_text import is_legend, words
from wainwright.handbook.read.stat_blocks import can_run_on, run_on, uncrowded
from wainwright.handbook.typst.typesetter import Typesetter
from wainwright.handbook.volumes.card_sizes import CardSize
from wainwright.rules.values import HOUSE_MARK
from wainwright.words import tr

TALLEST_PIECE = 0.8
"""As a share of a card's face. No piece is taller, so that any card has room for it."""
LEAST_PICTURE = 44.0
"""In points. A picture needs this much spare room."""
GAP = 5.0
GAP_SHARE = 0.7
"""The gaps between blocks are this share of what they would be on a page."""
LABEL_SIZE = 8.0
"""In points: that of a stat's label in a row, and a little to spare."""
FLAWLESS = (1, False)
"""The drawbacks of an entry that takes one card, and keeps its picture."""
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
    portrait: PrintNode | None = None
    """The entry's own picture. It takes the room that is left, and never costs a further card."""
    emblem: str = ""
    """Fills the spare room of an entry that has no picture."""


Deck = dict[Face, list[PrintedCard]]


def face_of(entry: Entry, blocks: list[PrintBlock], permalink: str, emblem: str) -> Face:
    """`blocks` are the entry's own, as its page has them."""
    for node in (node for block in blocks for node in block.node.walk()):
        if node.kind == "link":
            node.options["cite"] = False
    titles = (b for b in blocks[:2] if b.node.kind == "heading" and "entry-" not in b.node.options["look"])
    heading = next((block for block in titles if entry.name in block.node.text()), None)
    name, asides = (heading.node.children, heading.node.head) if heading else (words(entry.name), [])
    legends = [block for block in blocks if is_legend(block.node)]
    body = [replace(block, columns=1) for block in blocks if block is not heading and block not in legends]
    portrait = next((block.node for block in body if block.node.kind == "portrait"), None)
    body = [block for block in body if block.node is not portrait]
    if stats := next((block for block in body if block.node.kind == "stats"), None):
        # Only the summary gives way. Under other words, figures may depend on them.
        above = body[: body.index(stats)]
        if all(block.node.kind == "lead" for block in above):
            body[: len(above) + 1] = [stats, *above]
    legend = PrintNode("legend", *(part for block in legends[:1] for part in block.node.children))
    return Face(
        entry,
        entry.collection.name,
        _titles(entry.name, name, asides, permalink),
        legend,
        body,
        portrait,
        "" if portrait else emblem,
    )


def credits_face(collection: Collection, credits: list[PrintBlock]) -> Face:
    """They have a card of their own, since a sheet's margins are cut away."""
    titles = _titles(tr("Credits"), words(tr("Credits")), [], "")
    return Face(collection, collection.name, titles, PrintNode("legend"), credits)


def _titles(
    name: str, shown: PrintContent, asides: PrintContent, permalink: str
) -> tuple[PrintNode, PrintNode]:
    # A long word is set smaller, so that it stays clear of the QR code.
    size = max(7.0, min(13.0, 185 / max(map(len, name.split()))))
    first = PrintNode("heading", *shown, head=asides, rank=0, look="card", size=size, address=permalink)
    brief = name if len(name) <= 40 else f"{name[:38]}…"
    return first, PrintNode("card-continued", *words(brief), size=min(size, 10.0))


def deal(
    faces: list[Face], size: CardSize, design: Design, typesetter: Typesetter, problems: Problems
) -> list[PrintedCard]:
    """A deck's stats run on in lines if that saves a card or a picture. They do so on all its cards alike."""
    for title in (face.titles[0] for face in faces):
        title.options["code"] = _qr_code(title.options["address"])
    deck = _in_best_type(faces, size, False, design, typesetter, problems)
    flawed = [face for face in faces if _drawbacks(face, deck) > FLAWLESS]
    if any(can_run_on(block.node) for face in flawed for block in face.blocks):
        tight = _in_best_type(faces, size, True, design, typesetter, Problems())
        if len(tight) == len(faces) and any(_drawbacks(x, tight) < _drawbacks(x, deck) for x in flawed):
            deck = tight
    return [card for face in faces for card in deck.get(face, ())]


def _in_best_type(
    faces: list[Face],
    size: CardSize,
    is_tight: bool,
    design: Design,
    typesetter: Typesetter,
    problems: Problems,
) -> Deck:
    """Each entry takes the largest type that gives the fewest cards, with its picture if that can be."""
    large, medium, small = map(size.face, size.type_sizes)
    best: Deck = {}

    def tried(some: list[Face], area: TextArea) -> Deck:
        limits = {face: _drawbacks(face, best)[0] for face in some}
        # What does not fit is a mistake only in the smallest type.
        return _dealt(limits, area, is_tight, design, typesetter, problems if area is small else Problems())

    best |= tried(faces, large)
    smallest = tried([face for face in faces if _drawbacks(face, best) > FLAWLESS], small)
    helped = [face for face in smallest if _drawbacks(face, smallest) < _drawbacks(face, best)]
    best |= {face: smallest[face] for face in helped}
    between = tried(helped, medium)
    return best | {x: cards for x, cards in between.items() if _drawbacks(x, between) <= _drawbacks(x, best)}


def _drawbacks(face: Face, deck: Deck) -> tuple[float, bool]:
    """How many cards it takes, and whether its picture was left out."""
    cards = deck.get(face, [])
    return len(cards) or inf, bool(face.portrait) and not any(card["picture"] for card in cards)


def _for_a_card(block: PrintBlock, area: TextArea, is_tight: bool) -> PrintBlock:
    block = block.copy()
    for node in (node for node in block.node.walk() if node.kind == "stats"):
        node.children = [stat for part in node.parts() for stat in uncrowded(part, area.width / LABEL_SIZE)]
        if is_tight:
            node.children = [*run_on(node.parts())]
    return block


def _dealt(
    limits: dict[Face, float],
    area: TextArea,
    is_tight: bool,
    design: Design,
    typesetter: Typesetter,
    problems: Problems,
) -> Deck:
    """The cards of each face that, in the area's type, needs no more cards than its limit."""
    fixtures = [(node, area.width) for face in limits for node in (*face.titles, face.legend)]
    heights = iter(typesetter.heights(fixtures, area))
    bodies = {face: [_for_a_card(block, area, is_tight) for block in face.blocks] for face in limits}
    wholes = measured_whole([block for body in bodies.values() for block in body], area, typesetter, problems)
    resolver, dealt, em = LinkResolver({}, design), {}, area.text_size * GAP_SHARE
    for face, body in bodies.items():
        first, further, legend = islice(heights, 3)
        rooms, legend = (area.height - first - GAP, area.height - further - GAP), legend + GAP / 2
        cuts = {block: wholes[block] for block in body}
        pieces = in_sequence(body, cuts, em)
        # Cutting is slow, so it is done only for an entry that needs a second card and is allowed one.
        if height_of(pieces) + legend * _is_marked(pieces) > rooms[0]:
            if limits[face] == 1:
                continue
            cuts = cut(cuts, replace(area, height=area.height * TALLEST_PIECE), typesetter, problems)
        runs = list(_runs(in_sequence(body, cuts, em), rooms, legend))
        if any(spare < 0 for _, spare in runs):
            problems.add(face.owner.place, f"a part of '{face.owner.id}' is too tall for a card; shorten it")
        elif len(runs) <= limits[face]:
            roomiest = max(runs, key=lambda run: run[1])[0]
            dealt[face] = [
                {
                    "size": area.text_size,
                    "title": resolver.resolved(face.titles[number > 1], 0),
                    "slices": resolver.slices(run, 0),
                    "legend": face.legend if _is_marked(run) else None,
                    "picture": face.portrait if run is roomiest and spare > LEAST_PICTURE else None,
                    "emblem": face.emblem if spare > LEAST_PICTURE else "",
                    "spare": spare,
                    "deck": face.deck,
                    "count": tr("{done} of {total}", done=number, total=len(runs)) if len(runs) > 1 else "",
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
