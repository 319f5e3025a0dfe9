"""Limits the work that formulas do. Work is counted, not timed, so every machine gives the same verdict.

    with problems.caught(place), work_limit("this table"):
        evaluate(...)

A step is about as much work as reading one name. Outside a `work_limit`, nothing is counted.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from wainwright.errors import AlreadyReportedError, UserError

MAX_STEPS = 2_000_000
MAX_BOOK_STEPS = 10 * MAX_STEPS

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


@dataclass
class _Budget:
    left: int
    refusal: str
    refused: bool = False
    """A limit inside this one has said so, and once is enough."""
    results: dict[Hashable, Any] = field(default_factory=dict)


class _OverBudgetError(Exception):
    """Not a `UserError`, so that nothing takes it for the fault of the formula that happened to be last."""


_budget: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def work_limit(what: str, steps: int = MAX_STEPS) -> Iterator[None]:
    """Stop the block with a `UserError` that names `what`, once it has taken more than `steps`.

    Limits inside another also share the outer one's steps. After one of them is refused the rest are not
    tried, so that a book of many costly tables is refused as quickly as a book of one.
    """
    outer = _budget.get()
    if outer and outer.refused:
        raise AlreadyReportedError
    advice = "use fewer rows, shorter lists or smaller dice"
    budget = _Budget(steps, f"{what} is past the limit of {steps:,} steps of work; {advice}")
    if outer and outer.left < steps:
        steps, budget = outer.left, _Budget(outer.left, outer.refusal)
    token = _budget.set(budget)
    try:
        yield
    except _OverBudgetError:
        raise UserError(budget.refusal) from None
    finally:
        _budget.reset(token)
        if outer:
            outer.left -= steps - budget.left
            outer.refused = budget.left < 0


def spend(steps: int) -> None:
    if budget := _budget.get():
        budget.left -= steps
        if budget.left < 0 and not budget.refused:
            raise _OverBudgetError


def arithmetic_steps(bits: int) -> int:
    """The work in one operation on a fraction of this size. Reducing it takes the square of its length."""
    return 1 + bits // 100 + (bits // 400) ** 2


def remembered(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """Work out each result once. A limit starts with none, so that its count owes nothing to earlier work."""
    recent = lru_cache(maxsize=16)(function)

    @wraps(function)
    def recall(*arguments: *Arguments) -> Result:
        if not (budget := _budget.get()):
            return recent(*arguments)
        key = (function, arguments)
        if key not in budget.results:
            budget.results[key] = function(*arguments)
        result: Result = budget.results[key]
        return result

    return recall
