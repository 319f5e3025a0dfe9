"""The exact results, against brute force."""

from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wainwright.errors import UserError
from wainwright.rules.dice import Dice, d20, pool, read_dice
from wainwright.rules.evaluate import evaluate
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


D4, D6, FATE = range(1, 5), range(1, 7), (-1, 0, 1)


@pytest.mark.parametrize(
    ("typed", "notation", "dice", "total"),
    [
        ("4d6kh3", "4d6kh3", [D6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("4D6dl1", "4d6kh3", [D6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("2d20kl", "2d20kl1", [range(1, 21)] * 2, min),
        ("4dF+1", "4dF + 1", [FATE] * 4, lambda *faces: sum(faces) + 1),
        ("d%", "1d100", [range(1, 101)], int),
        ("d66", "1d66", [D6] * 2, lambda tens, ones: 10 * tens + ones),
        ("d444", "1d444", [D4] * 3, lambda a, b, c: 100 * a + 10 * b + c),
        ("20 − 2d6", "20 - 2d6", [D6] * 2, lambda a, b: 20 - a - b),
        ("(2d6 + 3) x 1,000", "(2d6 + 3) × 1000", [D6] * 2, lambda a, b: (a + b + 3) * 1000),
        ("1 + 2 * d4 - (d6 - 1)", "1d4 × 2 - 1d6 + 2", [D4, D6], lambda a, b: 2 + 2 * a - b),
        ("d4 × d6", "1d4 × 1d6", [D4, D6], lambda a, b: a * b),
    ],
)
def test_each_notation_matches_every_possible_roll(typed, notation, dice, total):
    found = read_dice(typed)
    assert found.weights == Counter(total(*faces) for faces in product(*dice))
    assert found.notation == notation
    assert found == read_dice(notation) == evaluate(found.formula, {}, {}).value


@pytest.mark.parametrize("typed", ["", "7", "d", "1 2d6", "2d6 +", "(2d6", "2d6)", "2d6 3", "1.5d6", "d6/2"])
def test_what_is_not_dice_is_not_read(typed):
    assert read_dice(typed) is None


@pytest.mark.parametrize("typed", ["2d6kh3", "2d6kh0", "1d1!", "4dF!", "d0", "60d6 + 60d6", "100d20kh50"])
def test_dice_that_cannot_be_rolled_are_refused(typed):
    with pytest.raises(UserError):
        read_dice(typed)


@given(
    st.lists(st.tuples(st.integers(1, 2), st.integers(1, 4)), max_size=3), st.integers(0, 7), st.booleans()
)
def test_keeping_some_of_unlike_dice_matches_every_possible_roll(pools, keep, lowest):
    dice = reduce(Dice.plus, (pool(*each) for each in pools), Dice()).keeping(keep, lowest)
    rolls = product(*(range(1, sides + 1) for count, sides in pools for _ in range(count)))
    totals = Counter(sum(sorted(faces, reverse=not lowest)[:keep]) for faces in rolls)
    assert dice.weights == (totals if keep else {0: 1})


def test_the_higher_and_lower_of_two_rolls_match_every_pair():
    first, second = read_dice("2d4 - 1"), read_dice("1d6")
    pairs = list(product([total - 1 for total in every_total(2, 4)], D6))
    assert first.higher(second).weights == Counter(map(max, pairs))
    assert first.lower(second).weights == Counter(map(min, pairs))


def test_an_exploding_die_is_rolled_at_most_ten_times():
    def total(faces):
        return sum(faces[: next((at for at, face in enumerate(faces, 1) if face < 3), 10)])

    one = Counter(map(total, product((1, 2, 3), repeat=10)))
    assert read_dice("1d3!").weights == one
    best = Counter()
    for a, b in product(one, repeat=2):
        best[max(a, b)] += one[a] * one[b]
    assert read_dice("2d3!kh1").weights == best


def test_any_dice_can_be_made_again_from_their_formula():
    dice = d20(True, False).higher(pool(3, 6).scaled(2, 3)).scaled(over=2).typed("fire").plus(Dice(bonus=-1))
    assert evaluate(dice.formula, {}, {}).value == dice


def test_notation_keeps_damage_types_apart():
    three = pool(3, 12)
    dice = three.typed("slashing").plus(three.scaled(over=2).plus(Dice(bonus=3)).typed("piercing"))
    assert dice.notation == "3d12 slashing + (3d12 ÷ 2 + 3) piercing"


@pytest.mark.parametrize(("count", "sides"), [(101, 2), (10**12, 6), (1, 10**12), (-1, 6), (1, 0)])
def test_impossible_and_huge_dice_are_refused(count, sides):
    with pytest.raises(UserError):
        pool(count, sides)
