"""Fits a handout on one page, or on as few as small paper allows, with its credits at the foot."""

from dataclasses import dataclass, field, replace
from math import ceil

from wainwright.book.problems import Problems
from wainwright.handbook.layout.measuring import cut, in_sequence, measured, measured_whole
from wainwright.handbook.layout.page_breaks import PrintedPage, best_pages, paginate
from wainwright.handbook.model import Design, PrintBlock, PrintNode
from wainwright.handbook.paper import LETTER, TextArea
from wainwright.handbook.read.running_text import words
from wainwright.handbook.typst.typesetter import Typesetter
from wainwright.handbook.volumes.credits import in_fine_print
from wainwright.words import tr

SMALLEST, STEP = 7.5, 0.25
COMFORTABLE = 8.5
"""A handout takes a further page, if its paper allows one, before its type gets smaller than this."""
LARGEST_SHARE = 1.15
"""Its type is at most this much larger than the book's."""
UNPRINTABLE_EDGE = 22.0
"""The credits end this far above the paper's edge, which is still within a home printer's reach."""
FOOT_GAP = 6.0
LARGEST_FOOT = 0.2
"""The credits may take this share of the text's height."""


@dataclass
class Handout:
    pages: list[PrintedPage]
    """The handbook and booklets print these alone, since they have credits of their own."""
    foot: PrintNode | None = None
    """For the last of those pages."""
    overleaf: list[PrintedPage] = field(default_factory=list)
    """The credits, if that page has no room for them."""


def fit_handout(
    blocks: list[PrintBlock],
    credits: list[PrintBlock],
    design: Design,
    typesetter: Typesetter,
    problems: Problems,
) -> Handout:
    page = design.page
    if not credits:
        return Handout(_fewest_pages(blocks, page, 0, typesetter, problems))
    foot = _foot(design, *(part for block in credits for part in (" ", *block.node.children)))
    [height] = typesetter.heights([(foot, page.width)], page)
    if (taken := max(0.0, height + FOOT_GAP - foot.options["drop"])) <= LARGEST_FOOT * page.height:
        pages = _fewest_pages(blocks, page, taken, typesetter, found := Problems())
        if not found:
            return Handout(pages, foot)
    credits = in_fine_print(credits)
    pieces = in_sequence(credits, measured(credits, page, typesetter, problems), page.text_size)
    pages = _fewest_pages(blocks, page, 0, typesetter, problems)
    foot = _foot(design, " ", *words(tr("The credits are on the next page.")))
    return Handout(pages, foot, paginate(pieces, page.height))


def _foot(design: Design, *credits: PrintNode | str) -> PrintNode:
    """It takes the place of the footer, and so starts with the book's name."""
    name = PrintNode("emphasis", *words(tr("From {title}.", title=design.title.removesuffix("."))))
    return PrintNode(
        "fine-print", PrintNode("paragraph", name, *credits), drop=design.paper.end_margin - UNPRINTABLE_EDGE
    )


def _fewest_pages(
    handout: list[PrintBlock], page: TextArea, kept_clear: float, typesetter: Typesetter, problems: Problems
) -> list[PrintedPage]:
    """A handout may be as long on any paper, so it gets as many pages as hold what one of Letter does."""
    whole = LETTER.text_area
    most = max(1, ceil(whole.width * whole.height / (page.width * page.height) - 0.15))
    area = replace(page, height=page.height - kept_clear)
    for count in range(1, most + 1):
        if pages := _fitted(handout, area, count, count == most, typesetter, problems):
            break
    if len(pages) > most:
        room = "one page" if most == 1 else f"{most} pages of this paper"
        message = f"a handout must fit on {room}, and this does not even in small type; shorten it"
        problems.add(handout[0].place, message, near="handout")
    return [replace(each, kept_clear=kept_clear) for each in pages]


def _fitted(
    handout: list[PrintBlock],
    page: TextArea,
    count: int,
    is_last_try: bool,
    typesetter: Typesetter,
    problems: Problems,
) -> list[PrintedPage]:
    """In about the largest type that fits `count` pages. Empty if none does, until the last try."""
    size, smallest = LARGEST_SHARE * page.text_size // STEP * STEP, SMALLEST if is_last_try else COMFORTABLE
    while True:
        is_final = is_last_try and size == smallest
        area, found = replace(page, text_size=size), problems if is_final else Problems()
        blocks = [block.copy() for block in handout]
        wholes = measured_whole(blocks, area, typesetter, found)
        needed = sum((x.gap + x.height) / x.block.columns for x in in_sequence(blocks, wholes, size)) / count
        # Cutting is slow, so a size that is plainly too large is not tried. `needed` errs a little high.
        if needed <= 1.03 * page.height or is_final:
            pieces = in_sequence(blocks, cut(wholes, area, typesetter, found), size)
            pages = best_pages(pieces, page.height, columns=2)  # Its pages should look alike.
            if is_final or not (len(pages) > count or found):
                return [replace(each, text_size=size) for each in pages]
        if size == smallest:
            return []
        # Text takes room by the square of its size.
        likely = size * (page.height / needed) ** 0.5
        size = max(smallest, min(size - STEP, likely // STEP * STEP))


def retitled(sheet: PrintedPage, title: PrintBlock) -> PrintedPage:
    """Its first page with one volume's copy of its title, which has a rank and an anchor of its own."""
    top, *bands = sheet.bands
    ((old, *pieces),) = top.columns
    return replace(sheet, bands=[replace(top, columns=[[replace(old, node=title.node), *pieces]]), *bands])
