"""Seeded random play of every shipped tracker. `play.js` checks the invariants after each button."""

import pytest

RACERS = {
    "chariots": 3,
    "chariots.2.chariot": "heavy",
    "chariots.2.team": "inix,inix",
    "chariots.2.minimum": 2,
}
SETUPS = [
    ("chariots/race", RACERS | {"layout": "dune-road", "chariots.1.fitted": "ramming-spikes"}),
    ("chariots/race", RACERS | {"course": 200, "sand": "50,90", "bends": "60,90"}),
    ("chariots/race", RACERS | {"course": ""}),
    ("wagons/tracker", {"max_hp": 200}),
    ("land-vehicles/tracker", {"vehicles": 4, "vehicles.1.max_hp": 500}),
]


def test_every_shipped_tracker_is_played(shipped_book):
    trackers = {id for id, tool in shipped_book.calculators.items() if tool.kind == "tracker"}
    assert trackers == {id for id, _ in SETUPS}


@pytest.mark.parametrize("seed", [11, 222])
@pytest.mark.parametrize(("id", "typed"), SETUPS)
def test_the_invariants_hold(play, id, typed, seed):
    *_, end = play(id, ["type", typed], ["random", 100], seed=seed)
    assert len(end["gave"]) >= 5
    assert len(end["log"]) > 40
