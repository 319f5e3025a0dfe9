"""Fits a handout on one page, with its credits at the foot."""

from dataclasses import dataclass, field, replace

from wainwright.book.problems import Problems
from wainwright.handbook.layout.measuring import cut, in_sequence, measured, measured_whole
from wainwright.handbook.layout.page_breaks import PrintedPage, paginate
from wainwright.handbook.model import Design, PrintBlock, PrintNode, TextArea
from wainwright.handbook.read.running_text import words
from wainwright.handbook.typst.typesetter import Typesetter
from wainwright.handbook.volumes.credits import in_fine_print

LARGEST, SMALLEST, STEP = 11.5, 7.5, 0.25
FOOT_DROP = 36.0
"""The credits end this far into the bottom margin, which is still within a home printer's reach."""
FOOT_GAP = 6.0
LARGEST_FOOT = 0.2
"""The credits may take this share of the text's height."""


@dataclass
class Handout:
    sheet: PrintedPage
    """The handbook and booklets print this alone, since they have credits of their own."""
    foot: PrintNode | None = None
    overleaf: list[PrintedPage] = field(default_factory=list)
    """The credits, if the sheet has no room for them."""


def fit_handout(
    blocks: list[PrintBlock],
    credits: list[PrintBlock],
    design: Design,
    typesetter: Typesetter,
    problems: Problems,
) -> Handout:
    page = design.page
    if not credits:
        return Handout(_one_page(blocks, page, typesetter, problems))
    foot = _foot(design, *(part for block in credits for part in (" ", *block.node.children)))
    [height] = typesetter.heights([(foot, page.width)], page)
    if (taken := max(0.0, height + FOOT_GAP - FOOT_DROP)) <= LARGEST_FOOT * page.height:
        sheet = _one_page(blocks, replace(page, height=page.height - taken), typesetter, found := Problems())
        if not found:
            return Handout(replace(sheet, kept_clear=taken), foot)
    credits = in_fine_print(credits)
    pieces = in_sequence(credits, measured(credits, page, typesetter, problems), page.text_size)
    sheet = _one_page(blocks, page, typesetter, problems)
    return Handout(sheet, _foot(design, " The credits are on the next page."), paginate(pieces, page.height))


def _foot(design: Design, *credits: PrintNode | str) -> PrintNode:
    """It takes the place of the footer, and so starts with the book's name."""
    name = PrintNode("emphasis", *words(f"From {design.title.removesuffix('.')}."))
    return PrintNode("fine-print", PrintNode("paragraph", name, *credits), drop=FOOT_DROP)


def _one_page(
    handout: list[PrintBlock], page: TextArea, typesetter: Typesetter, problems: Problems
) -> PrintedPage:
    """Lays the handout out in about the largest type that fits."""
    size = LARGEST
    while True:
        area, found = replace(page, text_size=size), problems if size == SMALLEST else Problems()
        blocks = [block.copy() for block in handout]
        wholes = measured_whole(blocks, area, typesetter, found)
        needed = sum((x.gap + x.height) / x.block.columns for x in in_sequence(blocks, wholes, size))
        # Cutting is slow, so a size that is plainly too large is not tried. `needed` errs a little high.
        if needed <= 1.03 * page.height or size == SMALLEST:
            first, *more = paginate(
                in_sequence(blocks, cut(wholes, area, typesetter, found), size), page.height
            )
            if size == SMALLEST or not (more or found):
                break
        # Text takes room by the square of its size.
        likely = size * (page.height / needed) ** 0.5
        size = max(SMALLEST, min(size - STEP, likely // STEP * STEP))
    if more:
        message = "a handout must fit on one page, and this does not even in small type; shorten it"
        problems.add(handout[0].place, message, near="handout")
    return replace(first, text_size=size)


def retitled(sheet: PrintedPage, title: PrintBlock) -> PrintedPage:
    """The sheet with one volume's copy of its title, which has its rank and anchor for those contents."""
    top, *bands = sheet.bands
    ((old, *pieces),) = top.columns
    return replace(sheet, bands=[replace(top, columns=[[replace(old, node=title.node), *pieces]]), *bands])
