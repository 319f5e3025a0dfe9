"""Fits a handout on one page."""

from dataclasses import replace

from wainwright.book.problems import Problems
from wainwright.handbook.model import Block, TextArea
from wainwright.handbook.pagination import PrintedPage, paginate
from wainwright.handbook.pieces import in_sequence, measured
from wainwright.handbook.typesetter import Typesetter

LARGEST, SMALLEST, STEP = 11.5, 7.5, 0.25


def one_page(handout: list[Block], page: TextArea, typesetter: Typesetter, problems: Problems) -> PrintedPage:
    """In about the largest type that fits."""
    size = LARGEST
    while True:
        blocks = [replace(block, node=block.node.copy()) for block in handout]
        found = Problems()
        cuts = measured(
            blocks, replace(page, text_size=size), typesetter, problems if size == SMALLEST else found
        )
        pages = paginate(in_sequence(blocks, cuts, size), page.height, is_last=False)
        if (len(pages) == 1 and not found) or size == SMALLEST:
            break
        # Text takes room by the square of its size, but titles and pictures keep theirs.
        likely = size * (page.height / sum(each.used for each in pages)) ** 0.5
        size = max(SMALLEST, min(size - STEP, likely // STEP * STEP))
    if len(pages) > 1:
        message = "a handout must fit on one page, and this does not even in small type; shorten it"
        problems.add(handout[0].place, message, near="handout")
    pages[0].text_size = size
    return pages[0]
