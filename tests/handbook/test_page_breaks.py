"""The page breaker, on pieces whose heights are known."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wainwright.book.problems import Place
from wainwright.handbook.layout.measuring import NEVER, Piece
from wainwright.handbook.layout.page_breaks import height_of, paginate
from wainwright.handbook.model import PrintBlock, PrintNode

HEIGHT = 600


def piece(height, columns=2, cost=0.0, gap=0.0, **options):
    node = PrintNode("paragraph", **options)
    return Piece(PrintBlock(node, Place(Path("page.md")), columns), node, height, gap=gap, break_cost=cost)


def heights(pages):
    return [[[height_of(column) for column in band.columns] for band in page.bands] for page in pages]


def test_the_last_columns_are_balanced():
    assert heights(paginate([piece(100) for _ in range(4)], HEIGHT)) == [[[200, 200]]]


def test_a_wide_piece_gets_a_band_between_balanced_columns():
    pieces = [piece(100), piece(100), piece(50, columns=1), piece(30), piece(30)]
    assert heights(paginate(pieces, HEIGHT)) == [[[100, 100], [50], [30, 30]]]


def test_a_heading_goes_to_the_next_column_with_its_text():
    pieces = [piece(550), piece(20), piece(500, cost=NEVER)]
    assert heights(paginate(pieces, HEIGHT)) == [[[550, 520]]]


def test_earlier_pages_are_shortened_to_fill_a_sparse_last_one():
    first, last = paginate([piece(20) for _ in range(80)], HEIGHT)
    assert first.used < HEIGHT
    assert last.used > 0.42 * HEIGHT


def test_a_costly_break_is_taken_if_it_saves_a_page():
    pieces = [piece(100, cost=150.0 * (n % 6 == 0)) for n in range(24)]
    assert heights(paginate(pieces, HEIGHT)) == [[[600, 600]]] * 2


@pytest.mark.parametrize(("number", "first_page"), [(0, 3), (1, 1)])
def test_a_chapter_starts_below_another_to_save_a_page_only_if_unnumbered(number, first_page):
    opening = piece(50, columns=1, look="chapter", number=number)
    pieces = [piece(400), piece(400), opening, *(piece(70) for _ in range(20))]
    assert len(paginate(pieces, HEIGHT)[0].bands) == first_page


@given(st.lists(st.tuples(st.integers(5, 380), st.sampled_from([1, 2, 2, 2]), st.booleans()), min_size=1))
def test_every_piece_is_placed_once_in_order_and_no_page_overflows(shapes):
    pieces = [piece(height, columns, 60.0 * costly, gap=6) for height, columns, costly in shapes]
    pages = paginate(pieces, HEIGHT)
    assert [each for page in pages for each in page.pieces()] == pieces
    assert all(0 < page.used <= HEIGHT for page in pages)
