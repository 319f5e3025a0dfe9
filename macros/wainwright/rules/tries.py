"""Repeated tries, where each success adds a roll toward a total."""

from fractions import Fraction
from functools import lru_cache
from math import comb

from wainwright.errors import UserError
from wainwright.rules.dice import Dice

MAX_TRIES = 500
MAX_WORK = 2_000_000


def tries_to_reach(chance: Fraction, gain: Dice, total: int) -> Fraction | None:
    """The exact expected number of tries, or None if no try can succeed."""
    successes = sum(_chances_short(chance, gain, total), Fraction(0))
    if not successes:
        return successes
    return successes / chance if chance else None


def chance_to_reach(chance: Fraction, gain: Dice, total: int, tries: int) -> Fraction:
    """The chance of reaching the total within a number of tries."""
    if not 0 <= tries <= MAX_TRIES:
        raise UserError(f"the number of tries must be from 0 to {MAX_TRIES}")
    still_short = (
        comb(tries, wins) * chance**wins * (1 - chance) ** (tries - wins) * short
        for wins, short in enumerate(_chances_short(chance, gain, total)[: tries + 1])
    )
    return 1 - sum(still_short, Fraction(0))


def _chances_short(chance: Fraction, gain: Dice, total: int) -> list[Fraction]:
    """For 0, 1, 2... successes, the chance that their rolls are still short of the total."""
    if not 0 <= chance <= 1 or chance.denominator > 10**6:
        raise UserError("the chance must be from 0 to 1, with at most six decimals")
    if gain.lowest < 1:
        raise UserError("each success must add at least 1")
    if total * total * len(gain.weights) > MAX_WORK * gain.lowest:
        raise UserError("the total is too large to work out with these dice")
    return _short_after_each_success(tuple(gain.weights.items()), total)


@lru_cache(maxsize=64)
def _short_after_each_success(weights: tuple[tuple[int, int], ...], total: int) -> list[Fraction]:
    outcomes = sum(ways for _, ways in weights)
    chances: list[Fraction] = []
    short = {0: 1} if total > 0 else {}
    while short:
        chances.append(Fraction(sum(short.values()), outcomes ** len(chances)))
        before, short = short, {}
        for so_far, ways in before.items():
            for roll, roll_ways in weights:
                if so_far + roll < total:
                    short[so_far + roll] = short.get(so_far + roll, 0) + ways * roll_ways
    return chances
