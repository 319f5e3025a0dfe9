"""Formulas may do only so much work, and none of it twice."""

from fractions import Fraction

import pytest
import yaml

from tests.support import load, write_book
from wainwright.book.problems import Place, Problems
from wainwright.errors import UserError
from wainwright.rules.dice import pool
from wainwright.rules.tries import tries_to_reach
from wainwright.rules.work import spend, work_limit

LONG_FRACTION = "(1 + 1 / (r + 1000)) ** 900"


def load_table(folder, formula):
    table = {
        "name": "Odds",
        "rows": {"name": "r", "values": "steps(1, 500, 1)"},
        "columns": {"odds": {"formula": formula}},
    }
    text = "# The table is on line 2.\n" + yaml.safe_dump({"odds": table})
    return load(write_book(folder, {"data/sky/computed-tables.yml": text}))


@pytest.mark.parametrize(
    ("formula", "row", "cell"),
    [
        # The totals are symmetric about 1,050, so these two chances add up to 1.
        (" + ".join(f"chance(dice(50, 20) + dice(50, 20) + r, {n})" for n in (1050, 1053)), 1, "1"),
        # Far from the start, the successes needed tend to total / 3.5 + 10 / 21.
        ("tries_to_reach(0.5, dice(1, 6), r)", 500, "286.67"),
        ("chance_to_reach(0.5, dice(1, 6), r, 1) * 12", 4, "3"),
    ],
)
def test_a_long_table_of_costly_odds_is_within_the_limit(tmp_path, formula, row, cell):
    book, problems = load_table(tmp_path, formula)
    assert problems == []
    assert book.tables["sky/odds"].grid.rows[row - 1][1] == [str(row), cell]


@pytest.mark.parametrize(
    "formula",
    [
        "chance(dice(50, 20) + dice(50, 20 - r % 19), 1000)",
        "chance((dice(100, 20) + r) // 2, 500)",
        "tries_to_reach(0.5, dice(50, 2) + r, 1400)",
        "chance_to_reach(0.123457, dice(1, 6), r, 500)",
        "sum(steps(1, 500, 1) * r)",
        "sum((1 + 1 / steps(1001, 1100, 1)) ** 900)",
        f"count(steps({LONG_FRACTION}, 900, {LONG_FRACTION}))",
    ],
)
def test_a_table_of_too_much_work_is_refused_at_its_line(tmp_path, formula):
    [problem] = load_table(tmp_path, formula)[1]
    assert problem.startswith("computed-tables.yml:2: this table is past the limit of 2,000,000 steps")


def test_earlier_work_does_not_change_the_count():
    tries_to_reach(Fraction(1, 2), pool(1, 6), 60)
    with pytest.raises(UserError, match="past the limit"), work_limit("this", 1000):
        tries_to_reach(Fraction(1, 2), pool(1, 6), 60)


@pytest.mark.parametrize(("each", "done", "refused"), [(40, 2, "the book"), (60, 0, "a table")])
def test_limits_inside_another_share_it_and_are_refused_once(tmp_path, each, done, refused):
    problems, finished = Problems(), []
    with work_limit("the book", 100):
        for number in range(5):
            with problems.caught(Place(tmp_path / str(number))), work_limit("a table", 50):
                spend(each)
                finished.append(number)
        spend(1)
    [problem] = problems
    assert problem.message.startswith(f"{refused} is past the limit")
    assert len(finished) == done
