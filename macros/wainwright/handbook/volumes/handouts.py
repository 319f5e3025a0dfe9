"""Fits a handout on one page."""

from dataclasses import replace

from wainwright.book.problems import Problems
from wainwright.handbook.layout.measuring import cut, in_sequence, measured_whole
from wainwright.handbook.layout.page_breaks import PrintedPage, paginate
from wainwright.handbook.model import PrintBlock, TextArea
from wainwright.handbook.typst.typesetter import Typesetter

LARGEST, SMALLEST, STEP = 11.5, 7.5, 0.25


def one_page(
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
