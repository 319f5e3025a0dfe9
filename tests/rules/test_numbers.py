from fractions import Fraction

import pytest

from wainwright.rules.numbers import read_number, write_chance, write_number


@pytest.mark.parametrize(
    ("typed", "number"),
    [("010", 10), ("+2", 2), ("−3", -3), ("1,500", 1500), (" 1.5 ", 1.5), (".5", 0.5), ("1/4", 0.25)],
)
def test_numbers_mean_what_was_typed(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    "typed", ["", "1,5", "0,500", "1:30", "1e9", "0x10", "1_000", "nan", "1/0", "9" * 16]
)
def test_anything_ambiguous_is_not_a_number(typed):
    assert read_number(typed) is None


def test_numbers_are_written_for_readers():
    numbers = [Fraction(1320), Fraction(100), Fraction(-5, 8), Fraction(-1, 1000)]
    assert [write_number(number) for number in numbers] == ["1,320", "100", "-0.63", "0"]


def test_only_certainty_is_written_as_certain():
    chances = [Fraction(0), Fraction(1, 10**6), 1 - Fraction(1, 10**6), Fraction(1)]
    assert list(map(write_chance, chances)) == ["0%", "under 0.1%", "over 99.9%", "100%"]
