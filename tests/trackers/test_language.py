"""Tracks, loops and links in an author's own tracker."""

import json
import re
from textwrap import indent

import pytest

from tests.browser.regatta import FILES
from tests.support import ROOT, SMALL_BOOK, load, write_book
from wainwright.book.loader import load_book
from wainwright.book.problems import Problems

GUIDE = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/guide/trackers.md").read_text("utf-8"))
FLEET = """\
regatta:
  name: Regatta
  inputs:
    fuel: {}
    storms: {many: true, default: 50}
    fleet:
      default: 2
      rows:
        inputs: {flown: {}, initiative: {}, done: {type: toggle}, afloat: {type: toggle, default: true}}
        actions:
          fly: {label: Fly, when: not done, steps: [set: {flown: flown + 10 * row, done: true}]}
TRACK
  actions:
    next: {label: Go, auto: true, when: all(fleet.done), steps: [{each: fleet, steps: [set: {done: false}]}]}
    spin: {label: Spin, steps: [{as_long_as: fuel < 1000, steps: [set: {fuel: fuel + 1}]}]}
UPGRADE
"""


@pytest.fixture
def regatta(play, tmp_path):
    track, upgrade = (next(part for part in GUIDE if part.startswith(key)) for key in ("track", "upgrade"))
    text = FLEET.replace("TRACK", indent(track, " " * 8)).replace("UPGRADE", indent(upgrade, "  "))
    book, problems = load(write_book(tmp_path, {"data/sky/trackers.yml": text}))
    assert problems == []
    return lambda *moves, **job: play("sky/regatta", *moves, book=book, **job)


def test_the_guide_s_track_takes_turns(regatta):
    views = regatta(["press", "fleet.1.fly"], ["press", "fleet.2.fly"])
    assert [view["track"]["turn"] for view in views] == ["fleet.1.", "fleet.2.", "fleet.1."]
    assert [(lane["at"], lane["place"]) for lane in views[-1]["track"]["lanes"]] == [(10, 2), (20, 1)]


def test_the_guide_s_upgrade_carries_a_game_over(regatta):
    [view] = regatta(saved=json.dumps({"version": 1, "typed": [["pints", "24"]], "log": [], "undo": []}))
    assert (view["cells"]["fuel"], view["leftOver"]) == ("3", [])


def test_a_runaway_loop_is_stopped_and_changes_nothing(regatta):
    _, end = regatta(["press", "spin"])
    assert (end["notice"], end["cells"]["fuel"]) == ("The steps repeated past the limit of 200 times.", "0")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("track: {at: 1}", "only rows can have a track"),
        ("inputs: {foe: {other_row: true}}", "only a row's button can ask for another row"),
        ("actions: {go: {label: Go, steps: [ask: {foe: {other_row: true}}]}}", "only a row's button"),
        ("actions: {go: {label: Go, auto: true, steps: []}}", "needs a 'when'"),
        ("results: {word: {say: Hi, meter: {max: 5}}}", "must be a number"),
        ("results: {n: {formula: 1, meter: {max: 5, marks: {Half: skiff}}}}", "a mark must be a number"),
        ("inputs: {route: {resets: [line]}}", "there is no other input 'line' to reset"),
        ("inputs: {route: {only: 1 > 0}}", "'only' goes with 'other_row'"),
        ("inputs: {who: {type: text, running: true}}", "only a single number can be a running total"),
        ("inputs: {who: {type: text, house: true}}", "cannot be a house figure"),
        ("opens: {lift: {}}", "unknown calculator 'lift'"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, line, message):
    _, [problem] = load(write_book(tmp_path, {"data/sky/trackers.yml": f"trip:\n  name: Trip\n  {line}\n"}))
    assert problem.startswith("trackers.yml:3: ")
    assert message in problem


def test_a_routine_counts_towards_the_limit_each_time_it_is_called(tmp_path):
    def problems(calls):
        routines = {"few": [{"say": "Hi."}] * 30, "many": [{"do": "few"}] * 30}
        actions = {"go": {"label": "Go", "steps": [{"do": "many"}] * calls}}
        tracker = json.dumps({"trip": {"name": "Trip", "routines": routines, "actions": actions}})
        return load(write_book(tmp_path, {"data/sky/trackers.yml": tracker}))[1]

    assert problems(2) == []
    assert "past the limit of 2,000 steps" in problems(3)[0]


def test_a_stat_of_none_is_none_and_an_unused_default_leaves_no_mark(tmp_path):
    files = {
        "data/sky/shared-formulas.yml": "pace(ship): 1 + sum([ship.speed])",
        "data/sky/calculators.yml": """
            trip:
              name: Trip
              results: {bare: {formula: pace(none)}, own: {formula: "default(skiff.speed, barge.speed)"}}
            """,
    }
    cells = load(write_book(tmp_path, files))[0].calculators["sky/trip"].example.cells
    assert [tuple(cells[name]) for name in ("bare", "own")] == [(1, False), (60, False)]


@pytest.mark.parametrize(
    ("tracker", "is_sent"), [("{removed: true}", False), ("{name: Old, inputs: {title: {type: text}}}", True)]
)
def test_a_layer_may_remove_or_replace_the_tool_that_a_base_links_to(tmp_path, tracker, is_sent):
    layer = dict.fromkeys(SMALL_BOOK) | {
        "data/sky/trackers.yml": f"log: {tracker}",
        "data/sky/calculators.yml": "lift: {name: Old lift}\nown: {name: Own, opens: {yard: {pce: 1}}}",
    }
    problems, base = Problems(), write_book(tmp_path / "base", FILES)
    book = load_book(write_book(tmp_path / "layer", layer), problems, bases=[base])
    assert bool(book.calculators["sky/dock"].send) == is_sent
    assert [one.message for one in problems] == ["there is no input 'pce' to set; did you mean 'pace'?"]
