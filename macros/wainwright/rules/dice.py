"""Dice as exact distributions that remember their notation and damage types."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from itertools import accumulate
from math import ceil

from wainwright.errors import UserError
from wainwright.rules.work import remembered, spend

MAX_DICE = 100
MAX_SPREAD = 2000

Weights = dict[int, int]
"""For each total, the number of equally likely ways to roll it."""


class Odds:
    """Weights, with running sums that answer a question about them without adding them up again."""

    def __init__(self, weights: Weights) -> None:
        spend(10 + 3 * len(weights))
        self.weights = weights
        self.totals = sorted(weights)
        self._running = [0, *accumulate(map(weights.__getitem__, self.totals))]
        self.outcomes = self._running[-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Odds) and self.weights == other.weights

    def __hash__(self) -> int:
        return hash((self.totals[0], self.totals[-1], self.outcomes))

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.weights.items()), self.outcomes)

    def ways_below(self, total: int) -> int:
        return self._running[bisect_left(self.totals, total)]


@dataclass(frozen=True)
class Term:
    """One part of a sum, such as `3d12` or `(3d12 + 3) piercing`."""

    notation: str
    odds: Odds
    count: int
    kind: str = ""


@dataclass(frozen=True)
class Dice:
    """Independent terms plus a bonus. Adding dice to themselves rolls them twice."""

    terms: tuple[Term, ...] = ()
    bonus: int = 0

    def __post_init__(self) -> None:
        _check_size(self.count, self.highest - self.lowest)

    @property
    def count(self) -> int:
        return sum(term.count for term in self.terms)

    @property
    def lowest(self) -> int:
        return self.bonus + sum(term.odds.totals[0] for term in self.terms)

    @property
    def highest(self) -> int:
        return self.bonus + sum(term.odds.totals[-1] for term in self.terms)

    @property
    def mean(self) -> Fraction:
        return sum((term.odds.mean for term in self.terms), Fraction(self.bonus))

    @property
    def weights(self) -> Weights:
        return {total + self.bonus: ways for total, ways in _odds_of(self.terms).weights.items()}

    @property
    def notation(self) -> str:
        parts = [f"{_grouped(t.notation)} {t.kind}" if t.kind else t.notation for t in self.terms]
        if self.bonus or not parts:
            parts.append(str(self.bonus))
        return " + ".join(parts).replace("+ -", "- ")

    def plus(self, other: "Dice") -> "Dice":
        return Dice(self.terms + other.terms, self.bonus + other.bonus)

    def scaled(self, times: int = 1, over: int = 1) -> "Dice":
        """Multiply or divide the rolled total, rounding down. Damage types merge into one total."""
        if times < 0 or over < 1:
            raise UserError("dice can only be multiplied or divided by a positive number")
        if not self.terms or not times:
            return Dice(bonus=self.bonus * times // over)
        if times == over:
            return self
        notation = _grouped(self.notation) + f" × {times}" * (times > 1) + f" ÷ {over}" * (over > 1)
        return Dice((Term(notation, _scaled_odds(self, times, over), self.count),))

    def typed(self, kind: str) -> "Dice":
        """The same roll as one damage type. No damage at all has no type."""
        if not self.terms and not self.bonus:
            return self
        untyped = Dice(tuple(replace(term, kind="") for term in self.terms), self.bonus)
        return Dice((Term(untyped.notation, _scaled_odds(self, 1, 1), self.count, kind),))

    def chance_at_least(self, target: Fraction) -> Fraction:
        odds = _odds_of(self.terms)
        return Fraction(odds.outcomes - odds.ways_below(ceil(target) - self.bonus), odds.outcomes)


@remembered
def pool(count: int, sides: int) -> Dice:
    """`count` dice of `sides` sides. No dice always total 0."""
    if count < 0 or sides < 1:
        raise UserError(f"{count}d{sides} cannot be rolled")
    _check_size(count, count * (sides - 1))
    if count == 0:
        return Dice()
    spend(count * (count * sides + 40) // 8)
    ways = [1]
    for _ in range(count):
        # One more die makes each total the sum of a window of the totals before it.
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return Dice((Term(f"{count}d{sides}", Odds(dict(enumerate(ways, count))), count),))


@remembered
def d20(advantage: bool, disadvantage: bool) -> Dice:
    """One d20, or the better or worse of two. Advantage and disadvantage cancel."""
    if advantage == disadvantage:
        return pool(1, 20)
    weights = {face: 2 * face - 1 if advantage else 41 - 2 * face for face in range(1, 21)}
    return Dice((Term("higher of 2d20" if advantage else "lower of 2d20", Odds(weights), 2),))


def read_dice(typed: str) -> Dice | None:
    """Read `d6`, `2d4 + 2` or `3d8-1`; anything else is None."""
    match = re.fullmatch(r"(\d{0,6})d(\d{1,6})([+-]\d{1,6})?", "".join(typed.lower().split()))
    if not match:
        return None
    return pool(int(match[1] or 1), int(match[2])).plus(Dice(bonus=int(match[3] or 0)))


def convolve(first: Weights, second: Weights) -> Weights:
    spend(len(first) * len(second) // 2)
    weights: Weights = {}
    for one, one_ways in first.items():
        for other, other_ways in second.items():
            weights[one + other] = weights.get(one + other, 0) + one_ways * other_ways
    return weights


@remembered
def _odds_of(terms: tuple[Term, ...]) -> Odds:
    """The widest terms are added first, so that sums which differ in a narrow one share the rest."""
    parts = sorted((term.odds for term in terms), key=lambda odds: -len(odds.totals))
    return reduce(_added, parts) if parts else Odds({0: 1})


@remembered
def _added(first: Odds, second: Odds) -> Odds:
    return Odds(convolve(first.weights, second.weights))


@remembered
def _scaled_odds(dice: Dice, times: int, over: int) -> Odds:
    weights: Weights = {}
    for total, ways in dice.weights.items():
        scaled = total * times // over
        weights[scaled] = weights.get(scaled, 0) + ways
    spend(dice.highest - dice.lowest)
    return Odds(weights)


def _check_size(count: int, spread: int) -> None:
    if count > MAX_DICE:
        raise UserError(f"{count} dice is past the limit of {MAX_DICE} in one roll")
    if spread > MAX_SPREAD:
        raise UserError(f"a roll's lowest and highest totals can be at most {MAX_SPREAD} apart")


def _grouped(notation: str) -> str:
    return f"({notation})" if " " in notation else notation
