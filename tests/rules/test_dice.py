"""The exact results, against brute force."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wainwright.errors import UserError
from wainwright.rules.dice import Dice, d20, pool, read_dice
from wainwright.rules.tries import chance_to_reach, tries_to_reach


def every_total(count, sides):
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]


@given(st.integers(0, 3), st.integers(1, 6), st.integers(-5, 5), st.integers(1, 3), st.integers(1, 3))
def test_sums_of_scaled_dice_match_every_possible_roll(count, sides, bonus, times, over):
    some = pool(count, sides)
    dice = some.typed("fire").plus(some.plus(Dice(bonus=bonus)).scaled(times=times).scaled(over=over))
    rolls = every_total(count, sides)
    totals = [first + (second + bonus) * times // over for first in rolls for second in rolls]
    assert dice.weights == Counter(totals)
    assert (dice.lowest, dice.highest) == (min(totals), max(totals))
    assert dice.mean == Fraction(sum(totals), len(totals))


@pytest.mark.parametrize(("up", "down", "keep"), [(1, 0, max), (0, 1, min), (1, 1, lambda first, _: first)])
def test_d20_odds_match_every_pair_of_dice(up, down, keep):
    kept = [keep(*pair) for pair in product(range(1, 21), repeat=2)]
    for target in range(-1, 23):
        assert d20(up, down).chance_at_least(target) == Fraction(sum(face >= target for face in kept), 400)


@given(st.integers(1, 20), st.integers(0, 30), st.integers(0, 6))
def test_repeated_tries_match_playing_out_every_try(faces, total, tries):
    chance, gains = Fraction(faces, 20), [roll + 2 for roll in every_total(2, 4)]

    @cache
    def done(left, tries):
        if left <= 0 or not tries:
            return Fraction(left <= 0)
        after_success = sum(done(left - gain, tries - 1) for gain in gains) / len(gains)
        return chance * after_success + (1 - chance) * done(left, tries - 1)

    @cache
    def expected(left):
        return Fraction(0) if left <= 0 else 1 / chance + sum(expected(left - g) for g in gains) / len(gains)

    assert chance_to_reach(chance, read_dice("2d4+2"), total, tries) == done(total, tries)
    assert tries_to_reach(chance, read_dice("2d4+2"), total) == expected(total)


def test_notation_keeps_damage_types_apart():
    three = pool(3, 12)
    dice = three.typed("slashing").plus(three.scaled(over=2).plus(Dice(bonus=3)).typed("piercing"))
    assert dice.notation == "3d12 slashing + (3d12 ÷ 2 + 3) piercing"


@pytest.mark.parametrize(("count", "sides"), [(101, 2), (10**12, 6), (1, 10**12), (-1, 6), (1, 0)])
def test_impossible_and_huge_dice_are_refused(count, sides):
    with pytest.raises(UserError):
        pool(count, sides)
