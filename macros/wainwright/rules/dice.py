"""Dice as exact distributions that remember their notation and damage types."""

import operator
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, reduce
from itertools import accumulate, product
from math import ceil, prod
from typing import Any

from wainwright.errors import UserError
from wainwright.rules.keeping import kept_weights
from wainwright.rules.notation import MAX_EXPLOSIONS, Operation, Pool, Sum, check_count, read_sum
from wainwright.rules.work import remembered, spend
from wainwright.words import fill, tr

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
    formula: list[Any] = field(compare=False)
    kind: str = ""
    pool: Pool | None = None
    """Set if it is only dice that are added up, so that some of them can be kept."""


@dataclass(frozen=True)
class Dice:
    """Independent terms plus a bonus. Adding dice to themselves rolls them twice."""

    terms: tuple[Term, ...] = ()
    bonus: int = 0

    def __post_init__(self) -> None:
        # The totals of 1d6 × 1,000 are far apart, but few.
        most_totals = prod(len(term.odds.totals) for term in self.terms)
        _check_size(self.count, min(self.highest - self.lowest, most_totals - 1))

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
            leads = self.bonus > 0 and parts and parts[0].startswith("-")
            parts.insert(0 if leads else len(parts), str(self.bonus))
        return " + ".join(parts).replace("+ -", "- ")

    @property
    def formula(self) -> list[Any]:
        """A formula's tree that makes these dice again, which is how a stat's dice reach the browser."""
        parts = [term.formula for term in self.terms]
        if self.bonus or not parts:
            parts.append(_call("dice flat", self.bonus))
        return _call("sum dice", ["list", *parts]) if parts[1:] else parts[0]

    def plus(self, other: "Dice") -> "Dice":
        return Dice(self.terms + other.terms, self.bonus + other.bonus)

    def minus(self, other: "Dice") -> "Dice":
        if not other.terms:
            return Dice(self.terms, self.bonus - other.bonus)
        rolled = Dice(other.terms)
        formula = _call("- dice", Dice().formula, rolled.formula)
        taken = Term(f"-{_grouped(rolled.notation)}", _scaled_odds(rolled, -1, 1), other.count, formula)
        return Dice((*self.terms, taken), self.bonus - other.bonus)

    def times(self, other: "Dice") -> "Dice":
        if not self.terms or not other.terms:
            return self.scaled(other.bonus) if self.terms else other.scaled(self.bonus)
        _check_size(self.count + other.count, len(self.weights) * len(other.weights) - 1)
        return _combined(self, other, operator.mul, "{a} × {b}", "* rolls")

    def higher(self, other: "Dice") -> "Dice":
        return _combined(self, other, max, tr("higher of {a} and {b}"), "max rolls")

    def lower(self, other: "Dice") -> "Dice":
        return _combined(self, other, min, tr("lower of {a} and {b}"), "min rolls")

    def keeping(self, count: int, lowest: bool = False) -> "Dice":
        """The sum of the highest or lowest few. If there are no more dice than that, all are kept."""
        pools = [term.pool for term in self.terms if term.pool]
        if self.bonus or len(pools) < len(self.terms):
            raise UserError("only plain dice can be kept; add a bonus or a type afterwards")
        if count < 0:
            raise UserError("the number of dice to keep cannot be negative")
        if not 0 < count < self.count:
            return self if count else Dice()
        which = "lowest" if lowest else "highest"
        words = tr("lowest {count} of {dice}") if lowest else tr("highest {count} of {dice}")
        notation = (
            fill(words, {"count": count, "dice": f"({self.notation})"})
            if pools[1:]
            else f"{self.notation}k{which[0]}{count}"
        )
        odds = _kept_odds(tuple(pools), -count if lowest else count)
        return Dice((Term(notation, odds, self.count, _call(which, self.formula, count)),))

    def scaled(self, times: int = 1, over: int = 1) -> "Dice":
        """Multiply or divide the rolled total, rounding down. Damage types merge into one total."""
        if times < 0 or over < 1:
            raise UserError("dice can only be multiplied or divided by a positive number")
        if not self.terms or not times:
            return Dice(bonus=self.bonus * times // over)
        if times == over:
            return self
        notation = _grouped(self.notation) + f" × {times}" * (times > 1) + f" ÷ {over}" * (over > 1)
        formula = _call("* dice", self.formula, Fraction(times, over))
        if times == 1:
            formula = _call("// dice", self.formula, over)
        return Dice((Term(notation, _scaled_odds(self, times, over), self.count, formula),))

    def typed(self, kind: str) -> "Dice":
        """The same roll as one damage type. No damage at all has no type."""
        if not self.terms and not self.bonus:
            return self
        untyped = Dice(tuple(replace(term, kind="") for term in self.terms), self.bonus)
        formula = _call("typed", self.formula, ["text", kind])
        return Dice((Term(untyped.notation, _scaled_odds(self, 1, 1), self.count, formula, kind),))

    def chance_at_least(self, target: Fraction) -> Fraction:
        odds = _odds_of(self.terms)
        return Fraction(odds.outcomes - odds.ways_below(ceil(target) - self.bonus), odds.outcomes)


def pool(count: int, sides: int, kind: str = "plain") -> Dice:
    """`count` dice of `sides` sides, of a kind that `Pool` lists. No dice always total 0."""
    return _pool(count, sides, kind)


@remembered
def _pool(count: int, sides: int, kind: str) -> Dice:
    if count < 0 or sides < 1:
        raise UserError(f"{count}d{sides} cannot be rolled")
    _check_size(count, count * (sides * (MAX_EXPLOSIONS + 1 if kind == "exploding" else 1) - 1))
    if count == 0:
        return Dice()
    weights = (
        _plain_weights(count, sides) if kind == "plain" else reduce(convolve, [_die(kind, sides)] * count)
    )
    notation = f"{count}d{'F' if kind == 'fate' else sides}{'!' * (kind == 'exploding')}"
    return Dice(
        (Term(notation, Odds(weights), count, ["dice", count, sides, kind], pool=Pool(kind, count, sides)),)
    )


@remembered
def d20(advantage: bool, disadvantage: bool) -> Dice:
    """One d20, or the better or worse of two. Advantage and disadvantage cancel."""
    if advantage == disadvantage:
        return pool(1, 20)
    weights = {face: 2 * face - 1 if advantage else 41 - 2 * face for face in range(1, 21)}
    formula = _call("d20", ["toggle", advantage], ["toggle", disadvantage])
    notation = tr("higher of {dice}", dice="2d20") if advantage else tr("lower of {dice}", dice="2d20")
    return Dice((Term(notation, Odds(weights), 2, formula),))


def read_dice(typed: str) -> Dice | None:
    """The odds of whatever `read_sum` reads."""
    roll = read_sum(typed)
    return None if roll is None else dice_of(roll)


def dice_of(roll: Sum) -> Dice:
    if isinstance(roll, Operation):
        join = {"+": Dice.plus, "-": Dice.minus, "×": Dice.times}[roll.sign]
        return join(dice_of(roll.left), dice_of(roll.right))
    if isinstance(roll, Pool):
        dice = pool(roll.size, roll.sides, roll.kind)
        return dice.keeping(abs(roll.keep), roll.keep < 0) if roll.keep else dice
    return Dice(bonus=roll)


def _die(kind: str, sides: int) -> Weights:
    match kind:
        case "exploding":
            ways = {
                again * sides + face: sides ** (MAX_EXPLOSIONS - again)
                for again in range(MAX_EXPLOSIONS + 1)
                for face in range(1, sides)
            }
            return ways | {(MAX_EXPLOSIONS + 1) * sides: 1}
        case "digits":
            digits = product(*("123456789"[: int(digit)] for digit in str(sides)))
            return {int("".join(face)): 1 for face in digits}
    first = {"plain": 1, "from-zero": 0, "fate": -1}[kind]
    return dict.fromkeys(range(first, first + sides), 1)


def _plain_weights(count: int, sides: int) -> Weights:
    spend(count * (count * sides + 40) // 8)
    ways = [1]
    for _ in range(count):
        # One more die makes each total the sum of a window of the totals before it.
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return dict(enumerate(ways, count))


@remembered
def _kept_odds(pools: tuple[Pool, ...], keep: int) -> Odds:
    return Odds(kept_weights([(_die(each.kind, each.sides), each.size) for each in pools], keep))


def _combined(first: Dice, second: Dice, join: Callable[[int, int], int], form: str, key: str) -> Dice:
    if not first.terms and not second.terms:
        return Dice(bonus=join(first.bonus, second.bonus))
    notation = fill(form, {"a": _grouped(first.notation), "b": _grouped(second.notation)})
    odds = Odds(convolve(first.weights, second.weights, join))
    return Dice(
        (Term(notation, odds, first.count + second.count, _call(key, first.formula, second.formula)),)
    )


def convolve(first: Weights, second: Weights, join: Callable[[int, int], int] = operator.add) -> Weights:
    spend(len(first) * len(second) // 2)
    weights: Weights = {}
    for one, one_ways in first.items():
        for other, other_ways in second.items():
            total = join(one, other)
            weights[total] = weights.get(total, 0) + one_ways * other_ways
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
    spend(min(dice.highest - dice.lowest, MAX_SPREAD))
    return Odds(weights)


def _call(key: str, *arguments: list[Any] | int | Fraction) -> list[Any]:
    return ["call", key, *(each if isinstance(each, list) else ["number", str(each)] for each in arguments)]


def _check_size(count: int, spread: int) -> None:
    check_count(count)
    if spread > MAX_SPREAD:
        raise UserError(f"a roll's lowest and highest totals can be at most {MAX_SPREAD} apart")


def _grouped(notation: str) -> str:
    return f"({notation})" if " " in notation or notation.startswith("-") else notation
