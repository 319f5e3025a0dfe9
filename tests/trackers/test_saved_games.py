"""Games in each saved format. The first release saved `saved_race_1.json`, in the middle of a ram."""

import json
from pathlib import Path

import pytest

from tests.support import load, write_book

OLD_RACE = Path(__file__).with_name("saved_race_1.json").read_text("utf-8")
VOYAGE = """
    voyage:
      name: Voyage
      inputs: {fuel: {max: 50, default: 10}}
      actions:
        burn:
          label: Fly
          steps:
            - roll: {name: used, dice: "dice(1, 4) + 1", label: Casks burned}
              set: {fuel: fuel - used}
              say: That leaves {fuel:casks}.
    """


def column(view, name):
    return [view["cells"][f"chariots.{row}.{name}"] for row in (1, 2, 3, 4)]


def test_a_format_1_race_opens_in_mid_round(play):
    [race] = play("chariots/race", saved=OLD_RACE)
    assert (race["leftOver"], race["errors"], race["log"]) == ([], [], json.loads(OLD_RACE)["log"])
    assert race["answer"] == "Round 3. Rikus wins."
    assert column(race, "time") == ["7/4", "17/8", "", ""]
    assert column(race, "run") == ["170", "190", "130", "60"]
    assert column(race, "to_go")[2:] == ["50", "30"]
    assert column(race, "driverless") == ["false", "false", "false", "true"]
    assert (race["track"]["turn"], [lane["place"] for lane in race["track"]["lanes"]]) == (
        "chariots.3.",
        [1, 2, 3, 4],
    )


def test_its_half_done_ram_keeps_the_roll(play):
    *_, end = play("chariots/race", ["reply", {}, 7, {}], saved=OLD_RACE)
    assert "takes 8 bludgeoning. The spikes add 3 piercing." in end["log"][-1]


def test_each_step_of_its_undo_history_opens_too(play):
    old = json.loads(OLD_RACE)
    steps = len(old["undo"])
    views = play(
        "chariots/race", *[["travel", "undo"]] * steps, *[["travel", "redo"]] * steps, saved=OLD_RACE
    )
    assert [view["log"] for view in views[1 : steps + 1]] == [moment["log"] for moment in old["undo"][::-1]]
    assert [view for view in views if view["leftOver"] or view["errors"]] == []
    assert (views[-1]["cells"], views[-1]["log"]) == (views[0]["cells"], old["log"])
    assert json.loads(views[-1]["saved"])["version"] == 2


def test_a_race_saved_with_a_slip_is_upgraded_once_it_is_mended(play):
    old = json.loads(OLD_RACE)
    old["typed"].append(["chariots.4.con", "x"])
    _, mended = play("chariots/race", ["type", {"chariots.4.con": 2}], saved=json.dumps(old))
    assert (mended["leftOver"], column(mended, "time")) == ([], ["7/4", "17/8", "", ""])


def test_an_author_s_own_format_1_game_opens(play, tmp_path):
    book, _ = load(write_book(tmp_path, {"data/sky/trackers.yml": VOYAGE}))
    pending = {"action": "burn", "prefix": "", "answers": []}
    old = {"version": 1, "typed": [["fuel", "4"]], "log": ["Off."], "undo": [{"typed": [], "log": []}]}
    moves = [["reply", 3], ["travel", "undo"], ["travel", "undo"]]
    views = play("sky/voyage", *moves, book=book, saved=json.dumps(old | {"pending": pending}))
    assert [view["cells"]["fuel"] for view in views] == ["4", "1", "4", "10"]
    assert views[1]["log"] == ["Off.", "Casks burned. Rolled 3. That leaves 1 cask."]


def test_loading_and_clearing_can_be_undone(play):
    moves = [["type", {"course": 77}], ["open", OLD_RACE], ["clear"], ["travel", "undo"], ["travel", "undo"]]
    _, mine, loaded, cleared, back, first = play("chariots/race", *moves)
    assert (loaded["answer"], cleared["log"], back["log"]) == ("Round 3. Rikus wins.", [], loaded["log"])
    assert (first["cells"], first["log"]) == (mine["cells"], [])


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("{broken", "not a saved game"),
        ("null", "not a saved game"),
        ('{"version": 3, "typed": [], "log": [], "undo": [], "redo": []}', "not a saved game"),
        (
            '{"version": 2, "tool": "wagons/tracker", "typed": [], "log": [], "undo": [], "redo": []}',
            "another",
        ),
    ],
)
def test_a_wrong_file_changes_nothing(play, text, notice):
    _, before, after = play("chariots/race", ["type", {"course": 77}], ["open", text])
    assert notice in after["notice"]
    assert after["saved"] == before["saved"]
