"""Our invented chariot figures, tried with the book's own tracker and calculators."""

import json
import subprocess
from itertools import pairwise, permutations
from pathlib import Path
from statistics import mean

import pytest

from tests.support import BIN, shipped_book
from wainwright.site.views.tools import tool_json

CLASSES = ["utility", "racing", "light", "medium", "heavy", "super-heavy"]
ALL_PASS = {"accelerates": 20, "turn again": 20, "enters difficult": 20}


def simulate(setups, seed=7):
    """For each setup, the rounds that each of its races took, with None for a wreck."""
    tool = str(tool_json(shipped_book().calculators["chariots/race"]))
    command = [BIN / "deno", "run", "--no-config", "--quiet", Path(__file__).with_name("simulate.js")]
    job = json.dumps({"tool": tool, "setups": setups, "seed": seed})
    result = subprocess.run(command, input=job, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def setup(chariot, course, fixed=(), races=1):
    typed = {"chariots": "1", "chariots.1.chariot": chariot, "layout": course}
    return {"typed": typed, "fixed": dict(fixed), "races": races}


def built(chariot, end=min):
    """The builder's figures for a class behind its smallest or largest team of crodlu."""
    book = shipped_book()
    steeds = end(book.entries[f"chariots/{chariot}"].stats["crodlu_team"].value)
    cells = book.calculators["chariots/builder"].run({"chariot": chariot, "steeds": str(steeds)}).cells
    return {name: cell.value for name, cell in cells.items()}


@pytest.mark.parametrize(
    ("course", "roll"),
    [
        ("dune-road", "turn again"),
        ("dune-road", "enters difficult"),
        ("arena-circuit", "turn again"),
        ("salt-flat-sprint", "enters difficult"),
        ("salt-flat-sprint", "accelerates"),
    ],
)
def test_failing_a_roll_never_beats_passing_it(course, roll):
    """A crash does no damage here, so that only the time counts."""
    passing, failing = (
        simulate([setup(chariot, course, fixed) for chariot in CLASSES])
        for fixed in (ALL_PASS, ALL_PASS | {roll: 1, "crashes": 1})
    )
    for chariot, [passed], [failed] in zip(CLASSES, passing, failing, strict=True):
        assert failed > passed, chariot


@pytest.mark.parametrize(
    ("classes", "fixed", "races"),
    # Neighbors are too close for a few races with real dice to part them.
    [(CLASSES[1:], ALL_PASS, 1), (["racing", "medium", "super-heavy"], {}, 12)],
)
def test_a_lighter_class_is_quicker_over_a_sprint(classes, fixed, races):
    results = simulate([setup(chariot, "salt-flat-sprint", fixed, races) for chariot in classes])
    rounds = [mean(filter(None, times)) for times in results]
    assert all(lighter < heavier for lighter, heavier in pairwise(rounds)), rounds


@pytest.mark.parametrize("end", [min, max])
def test_no_class_is_beaten_at_everything(end):
    def merits(chariot):
        figures = built(chariot, end)
        names = ("top", "base", "hit_points", "ac", "damage_threshold", "ram_save", "passengers")
        return [*(figures[name] for name in names), figures["ram"].mean, -figures["total"]]

    table = {chariot: merits(chariot) for chariot in CLASSES}
    for one, other in permutations(CLASSES, 2):
        # Only the farm cart may have nothing but its price to offer.
        compared = slice(None) if one == "utility" else slice(-1)
        assert any(a > b for a, b in zip(table[one][compared], table[other][compared], strict=True))


@pytest.mark.parametrize("end", [min, max])
def test_a_heavy_chariot_rams_harder_than_a_medium_one(end):
    assert built("heavy", end)["ram"].mean > built("medium", end)["ram"].mean
