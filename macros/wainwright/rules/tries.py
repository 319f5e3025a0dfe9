"""Repeated tries, where each success adds a roll toward a total."""

from fractions import Fraction
from math import isqrt

from wainwright.errors import UserError
from wainwright.rules.dice import Dice, Odds, convolve
from wainwright.rules.work import arithmetic_steps, remembered, spend

MAX_TRIES = 500
MAX_WORK = 2_000_000


def tries_to_reach(chance: Fraction, gain: Dice, total: int) -> Fraction | None:
    """The exact expected number of tries, or None if no try can succeed."""
    _check_chance(chance)
    successes = _expected_successes(gain, total)
    if not successes:
        return successes
    return successes / chance if chance else None


def chance_to_reach(chance: Fraction, gain: Dice, total: int, tries: int) -> Fraction:
    """The chance of reaching the total within a number of tries."""
    if not 0 <= tries <= MAX_TRIES:
        raise UserError(f"the number of tries must be from 0 to {MAX_TRIES}")
    _check_chance(chance)
    short = _ways_short(gain, total, tries + 1)
    # Sums stay whole until the end, as reducing a fraction is slow. A try can go `each` ways.
    rolls = _roll(gain).outcomes
    each, misses = chance.denominator * rolls, (chance.denominator - chance.numerator) * rolls
    spend((len(short) + 4) * arithmetic_steps(tries * each.bit_length() // 4))
    still_short, orders = 0, 1
    for wins, ways in enumerate(short):
        still_short = still_short * misses + orders * ways
        orders = orders * chance.numerator * (tries - wins) // (wins + 1)
    return 1 - Fraction(still_short * misses ** (tries + 1 - len(short)), each**tries)


def _check_chance(chance: Fraction) -> None:
    if not 0 <= chance <= 1 or chance.denominator > 10**6:
        raise UserError("the chance must be from 0 to 1, with at most six decimals")


@remembered
def _expected_successes(gain: Dice, total: int) -> Fraction:
    """The sum, for 0, 1, 2... successes, of the chance that another is needed."""
    short, rolls = _ways_short(gain, total), _roll(gain).outcomes
    weighted = 0
    for ways in short:
        weighted = (weighted + ways) * rolls
    return Fraction(weighted, rolls ** len(short))


def _ways_short(gain: Dice, total: int, most: int | None = None) -> list[int]:
    """For 0, 1, 2... successes, the number of ways that their rolls are still short of the total."""
    if gain.lowest < 1:
        raise UserError("each success must add at least 1")
    largest = isqrt(MAX_WORK * gain.lowest // len(_roll(gain).totals))
    if abs(total) > largest:
        raise UserError("the total is too large to work out with these dice")
    # Rounding up lets the rows of a table share a few walks.
    walk = _walk(gain, min(1 << (total - 1).bit_length(), largest))[:most]
    spend(len(walk))
    return [odds.ways_below(total) for odds in walk if odds.totals[0] < total]


@remembered
def _roll(gain: Dice) -> Odds:
    return Odds(gain.weights)


@remembered
def _walk(gain: Dice, end: int) -> list[Odds]:
    """For 0, 1, 2... successes, the odds of each sum of their rolls that is below `end`."""
    rolls = {roll: ways for roll, ways in _roll(gain).weights.items() if roll < end}
    walk, sums = [], {0: 1}
    while sums:
        walk.append(Odds(sums))
        sums = {total: ways for total, ways in convolve(sums, rolls).items() if total < end}
    return walk
