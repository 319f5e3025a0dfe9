"""Seeded checks that our figures leave each model and vehicle a use. `pytest -s` prints the figures."""

import json
import random
from itertools import permutations

import pytest

from tests.support import calc, shipped_book

TRIALS = 2000


def stats_in(collection):
    entries = shipped_book().collections[collection].entries
    return {entry.slug: {name: stat.value for name, stat in entry.stats.items()} for entry in entries}


def results(tool, **inputs):
    return json.loads(calc(tool, *(f"{name}={value}" for name, value in inputs.items()), "--json").stdout)


def attack(rng, bonus, ac, dice, advantage=False):
    die = max(rng.randint(1, 20) for _ in range(1 + advantage))
    hits = die == 20 or (die > 1 and die + bonus >= ac)
    return hits * sum(rng.randint(1, 8) for _ in range(dice * (2 if die == 20 else 1)))


def rounds_in_a_siege(rng, wagon, level):
    """Four foes attack each round, until it is wrecked."""
    hp, rounds = wagon["hp"], 0
    while hp > 0:
        hp -= sum(attack(rng, 4 + level // 3, wagon["ac"], 1 + level // 4) for _ in range(4))
        rounds += 1
    return rounds


def escapes_riders(rng, wagon, level):
    """Two riders at 60 ft. start 30 ft. behind, and shoot for ten rounds or until it is 120 ft. ahead."""
    hp, gap = wagon["hp"], 30
    for _ in range(10):
        gap += 2 * (wagon["speed"] - 60)
        if gap >= 120:
            return True
        hp -= sum(attack(rng, 4 + level // 3, wagon["ac"], 1 + level // 4) for _ in range(2))
        if hp <= wagon["breakdown_at"]:
            return False
    return True


def checks_passed(rng, wagon, level):
    """A bad road calls for twenty Drive checks, and Maneuverability rolls a failure again."""
    uses, passed = wagon["stunts"], 0
    for _ in range(20):
        passes = [rng.randint(1, 20) + wagon["drive_checks"] >= 14 + level // 4 for _ in range(2)]
        passed += passes[0] or (uses > 0 and passes[1])
        uses -= not passes[0]
    return passed


@pytest.mark.parametrize("level", [1, 5, 10, 20])
@pytest.mark.parametrize(
    ("scene", "best"),
    [(escapes_riders, "windsprinter"), (checks_passed, "rocksteady"), (rounds_in_a_siege, "ironaxle")],
)
def test_each_model_is_the_best_at_something(scene, best, level):
    scores = {}
    for model, stats in stats_in("wagons/models").items():
        wagon = results("wagons/builder", model=model, level=level)
        wagon["stunts"] = stats["maneuverability"] + (level - 1) // stats["levels_per_use"]
        rng = random.Random(level)
        scores[model] = round(sum(scene(rng, wagon, level) for _ in range(TRIALS)) / TRIALS, 2)
    print(scene.__name__, level, scores)
    assert all(scores[best] > score for model, score in scores.items() if model != best)


def test_no_breakdown_is_a_gain_or_nothing():
    for slug, stats in stats_in("wagons/breakdowns").items():
        changes = [stats.get(name, 0) for name in ("speed", "ac", "drive")] + [stats.get("pace", 1) - 1]
        assert max(changes) <= 0, slug
        assert min(changes) < 0 or stats.get("disadvantage") or stats.get("effect"), slug


def test_no_vehicle_is_beaten_on_everything():
    merits = {
        slug: (
            -stats["cost"],
            -stats["weight"],
            *(stats[name] for name in ("hp", "dex", "seats", "cargo_capacity")),
        )
        for slug, stats in stats_in("land-vehicles/vehicles").items()
    }
    for one, other in permutations(merits, 2):
        assert any(own > theirs for own, theirs in zip(merits[one], merits[other], strict=True)), (one, other)


@pytest.mark.parametrize("vehicle", ["carriage", "cart", "chariot", "sled", "wagon"])
def test_a_vehicle_can_be_pulled_full_and_is_safer_upright(vehicle):
    stats = stats_in("land-vehicles/vehicles")[vehicle]
    load = {"cargo": stats["cargo_capacity"], "riders": 200 * stats["seats"]}
    assert results("land-vehicles/hauling", vehicle=vehicle, **load)["moves"]

    def rounds(moving, proficiency):
        """Four bandits shoot until it is destroyed. An overturned vehicle counts as parked."""
        ac = results("land-vehicles/defense", vehicle=vehicle, moving=moving, proficiency=proficiency)["ac"]
        rng, total = random.Random(1), 0
        for _ in range(TRIALS // 4):
            hp = int(stats["hp"])
            while hp > 0:
                hp -= sum(attack(rng, 3, ac, 1, advantage=not moving) for _ in range(4))
                total += 1
        return total / (TRIALS // 4)

    trained, untrained, overturned = rounds(True, 2), rounds(True, 0), rounds(False, 2)
    print(vehicle, trained, untrained, overturned)
    assert trained > untrained > overturned >= 2
