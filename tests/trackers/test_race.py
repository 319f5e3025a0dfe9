"""The race's rules, played with no browser."""

import json

import pytest

from tests.support import copy_shipped_book, edit, load

ONE, TWO, THREE = "chariots.1.", "chariots.2.", "chariots.3."


@pytest.fixture
def race(play):
    """Chariot 1 starts at 80 ft. and chariot 2 at 60, unless `typed` says otherwise."""

    def run(typed, *moves):
        start = {ONE + "speed": 80, TWO + "speed": 60}
        return play("chariots/race", ["type", start | typed], *moves)[1:]

    return run


def figures(view, row, *names):
    return [view["cells"][row + name] for name in names]


def places(view):
    return [lane["place"] for lane in view["track"]["lanes"]]


def test_turns_go_by_initiative_and_the_round_follows(race):
    views = race({TWO + "initiative": 15}, ["press", TWO + "move"], ["press", ONE + "move"])
    assert [view["track"]["turn"] for view in views] == [TWO, ONE, TWO]
    assert [places(view) for view in views] == [[1, 1], [2, 1], [1, 2]]
    assert TWO + "move" not in views[1]["buttons"]
    assert views[2]["answer"] == "Round 2 of a 600 ft. race."


def test_a_move_stops_for_each_hazard_that_it_reaches(race):
    _, sand, bend, end = race(
        {"sand": "20, 300", "bends": 40}, ["press", ONE + "move"], ["reply", 10], ["reply", 12]
    )
    assert sand["asks"].endswith("Land Vehicles +3 against DC 9")
    assert bend["asks"].endswith("turn again: Land Vehicles +3 against DC 12")
    assert figures(end, ONE, "run", "speed") == ["45", "20"]
    assert end["track"]["turn"] == TWO


@pytest.mark.parametrize(
    ("typed", "rolls", "wanted"),
    [
        ({"bends": 30}, [1, 10], ["30", "0", "15"]),
        ({"bends": 30, "unwalled": "true"}, [1], ["30", "20", "25"]),
        ({"bends": 30, "unwalled": "true", ONE + "driverless": "true"}, [], ["30", "0", "25"]),
        ({"bends": 30, ONE + "driverless": "true"}, [10], ["30", "0", "15"]),
        ({"bends": 80}, [], ["80", "80", "25"]),
        ({"bends": 30, ONE + "run": 30}, [], ["110", "80", "25"]),
        ({"sand": 30, ONE + "fitted": "psionic-rig", ONE + "levitates": "true"}, [], ["80", "80", "25"]),
        ({"sand": 30, ONE + "levitates": "true"}, [20], ["55", "40", "25"]),
        ({"sand": 60, "course": 50}, [], ["80", "80", "25"]),
    ],
)
def test_bends_and_sand(race, typed, rolls, wanted):
    _, end = race(typed, ["press", ONE + "move", *rolls])
    assert (figures(end, ONE, "run", "speed", "hp"), end["asks"]) == (wanted, None)


@pytest.mark.parametrize(
    ("typed", "crash", "speed"),
    [
        ({"sand": 30}, ["move", 1, 4], "30"),
        ({"bends": 30}, ["move", 1, 4], "30"),
        ({}, ["terrain", {}, 1, 4], "30"),
        ({}, ["crash", {}, 4], "60"),
    ],
)
def test_only_a_wall_or_terrain_slows_the_next_start(race, typed, crash, speed):
    button, *replies = crash
    moves = [["press", ONE + button, *replies], ["press", ONE + "start"]]
    *_, end = race(typed | {"chariots": 1}, *moves)
    assert figures(end, ONE, "speed", "stuck") == [speed, "false"]


@pytest.mark.parametrize("speed", [40, 60, 80, 120])
def test_hitting_an_obstacle_is_slower_than_avoiding_it(race, speed):
    typed = {"chariots": 1, "course": "", ONE + "speed": speed}
    avoid = ["press", ONE + "maneuver", {"attempt": "Avoid", "after": f"{speed - 10}"}]
    faster = ["press", ONE + "accelerate_and_move", 20]
    *_, passed = race(typed, [*avoid, 20], ["press", ONE + "move"], faster, faster)
    crash = ["press", ONE + "crash", {}, speed // 20]
    *_, failed = race(typed, [*avoid, 1], crash, ["press", ONE + "start_and_move"], faster)
    assert failed["cells"]["round"] == passed["cells"]["round"]
    assert int(failed["cells"][ONE + "run"]) < int(passed["cells"][ONE + "run"])


def test_a_ram_applies_its_total_to_its_target(race):
    typed = {ONE + "fitted": "ramming-spikes", ONE + "feat": 2, TWO + "speed": 40, TWO + "run": 10}
    aim = ["press", ONE + "ram", {"target": "2"}]
    _, hit = race(typed, [*aim, {"outcome": "It fails"}, 8, 7, 6])
    assert "That is 15 in all. Chariot 2 takes 15 damage" in hit["log"][-1]
    assert figures(hit, ONE, "run", "speed", "hp") + figures(hit, TWO, "hp") == ["10", "0", "19", "10"]
    _, missed = race(typed | {ONE + "frame": "Huge"}, [*aim, {"outcome": "It saves"}])
    assert figures(missed, ONE, "to_go") + figures(missed, TWO, "hp") == ["70", "25"]


@pytest.mark.parametrize(
    ("part", "label"),
    [("scything-blades", "Extra damage"), ("ramming-spikes", "Extra damage, before any halving")],
)
def test_a_ram_names_its_target_and_speaks_of_halving_only_for_a_share(race, part, label):
    ram = ["press", ONE + "ram", {"target": "2"}, {"outcome": "It fails"}, 4]
    _, asked, end = race({ONE + "fitted": part, TWO + "chariot": "heavy"}, ram, ["reply", 4, 4])
    assert asked["asks"] == label
    assert end["log"][-1].startswith("Chariot 1 rams Chariot 2, whose driver makes a DC 13† Dexterity save.")


def test_a_ram_can_follow_sand_if_enough_of_the_move_is_left(race):
    ram = ["press", ONE + "ram", {"target": "2"}, 20]
    _, hit = race({"sand": 20, TWO + "run": 50}, [*ram, {"outcome": "It fails"}, 5, 5])
    assert figures(hit, ONE, "run", "hp") + figures(hit, TWO, "hp") == ["50", "20", "20"]
    _, short = race({"sand": 20, TWO + "run": 60}, ram)
    assert "The ram does not land." in short["log"][-1]
    assert figures(short, ONE, "run") + figures(short, TWO, "hp") == ["50", "25"]


@pytest.mark.parametrize("distance", [40, 200])
def test_a_chariot_behind_or_out_of_reach_cannot_be_rammed(race, distance):
    _, end = race({ONE + "run": 100, TWO + "run": distance}, ["press", ONE + "ram", {"target": "2"}])
    assert (end["log"], end["asks"]) == ([], None)
    assert "Target" in end["notice"]


def test_a_ready_course_replaces_the_figures_typed_before(race):
    *_, end = race({"course": 300, "sand": 50}, ["type", {"layout": "arena-circuit"}])
    assert figures(end, "", "course", "sand", "bends") == ["600", "", "200, 420"]


def test_a_ram_at_a_crawl_hurts_nobody_but_a_large_target_stops_it(race):
    _, end = race({ONE + "speed": 15}, ["press", ONE + "ram", {"target": "2"}])
    assert figures(end, ONE, "speed", "hp") + figures(end, TWO, "hp") == ["0", "25", "25"]


def test_a_crash_names_the_feat_and_the_team_s_figures_and_temper(race):
    _, end = race({ONE + "team": "inix", ONE + "feat": 3}, ["press", ONE + "crash", {}, 4])
    for words in ("adds +3, or +6 in all", "Dexterity save +0†", "The inix may turn on the survivors."):
        assert words in end["log"][-1]


def test_a_harness_is_set_against_unstable(race):
    [view] = race({ONE + "fitted": "harness"})
    assert view["cells"][ONE + "attacks"] == "Disadvantage, unless harnessed."


@pytest.mark.parametrize("hazard", ["sand", "bends"])
def test_a_hazard_past_the_finish_is_refused_as_it_is_typed(race, hazard):
    moves = (["type", {hazard: "200, 600"}], ["type", {"course": "", hazard: "200, 600"}])
    _, refused, chase = race({hazard: 599}, *moves)
    assert (refused["cells"][hazard], chase["cells"][hazard]) == ("599", "200, 600")
    assert "from 1 to 599" in refused["notice"]


def test_a_saved_race_with_a_bend_past_the_finish_plays_on(play):
    game = {"version": 2, "tool": "chariots/race", "log": [], "undo": [], "redo": []}
    saved = json.dumps(game | {"typed": [["bends", "200, 700"]]})
    _, end = play("chariots/race", ["press", ONE + "start_and_move"], saved=saved)
    assert (end["errors"], end["cells"]["bends"], end["cells"][ONE + "run"]) == ([], "200, 700", "60")


def test_a_hazard_past_the_finish_is_pointed_out(shipped_book):
    race = shipped_book.calculators["chariots/race"]
    assert race.run({"course": "300", "bends": "100"}).warnings == []
    [warning] = race.run({"course": "300", "layout": "arena-circuit"}).warnings
    assert "ignores the sand or bend at 420 ft." in warning


@pytest.mark.parametrize(
    ("from_traits", "replies", "bases"),
    [
        ({}, [[], []], ["85", "80", "75"]),
        ({ONE + "from_traits": 5}, [[{"which": "It did"}], []], ["75", "70", "70"]),
        ({ONE + "from_traits": 5}, [[{"which": "It did not"}]] * 2, ["75", "75", "75"]),
    ],
)
def test_each_eager_steed_takes_its_speed_with_it(play, eager_book, from_traits, replies, bases):
    typed = {ONE + "team": "crodlu,crodlu,crodlu", ONE + "traits": "eager"} | from_traits
    losses = [["press", ONE + "lose_animal", *reply] for reply in replies]
    views = play("chariots/race", ["type", typed], *losses, book=eager_book)[1:]
    assert [view["cells"][ONE + "base_now"] for view in views] == bases


@pytest.fixture(scope="module")
def eager_book(tmp_path_factory):
    folder = copy_shipped_book(tmp_path_factory.mktemp("eager"))
    edit(folder / "data/chariots/system.yml", "sources:", "readings: {eager-ruling: each}\nsources:")
    return load(folder)[0]


def test_a_chariot_that_cannot_go_on_drops_out_and_the_race_ends(race):
    buttons = [ONE + "move", TWO + "lose_driver", TWO + "move", TWO + "drop_out"]
    moves = [["press", button] for button in buttons]
    *_, stuck, over, back = race({"course": 70}, *moves, ["type", {TWO + "withdrawn": "false"}])
    assert (stuck["answer"], stuck["track"]["turn"]) == ("Round 2. Chariot 1 wins.", TWO)
    assert (over["answer"], over["track"]["lanes"][1]["note"]) == ("The race is over. Chariot 1 wins.", "Out")
    assert back["track"]["turn"] == TWO


def test_a_new_race_takes_back_a_chariot_that_dropped_out(race):
    typed = {"course": 70, TWO + "withdrawn": "true"}
    *_, end = race(typed, ["press", ONE + "move"], ["press", "again"])
    assert TWO + "start_and_move" in end["buttons"]


def test_corrections_correct_the_winner_and_the_end(race):
    moves = [["press", row + "move"] for row in (ONE, TWO, ONE, TWO, TWO)]
    corrections = [{"course": 200}, {"course": 150, ONE + "run": 140}, {"course": 70, ONE + "run": 160}]
    *_, over, longer, behind, shorter = race({"course": 150}, *moves, *(["type", c] for c in corrections))
    assert (over["answer"], over["buttons"][0]) == ("The race is over. Chariot 1 wins.", "again")
    assert figures(over, ONE, "run", "time") == ["160", "15/8"]
    assert (longer["answer"], longer["track"]["turn"]) == ("Round 4 of a 200 ft. race.", ONE)
    assert (places(behind), "wins" in behind["answer"]) == ([2, 1], False)
    assert figures(shorter, ONE, "time") + figures(shorter, TWO, "time") == ["7/8", "7/6"]


def test_a_dead_heat_shares_its_place(race):
    typed = {"course": 50, "chariots": 3, ONE + "speed": 60, THREE + "speed": 20}
    *_, end = race(typed, *(["press", row + "move"] for row in (ONE, TWO, THREE)))
    assert (end["answer"], places(end)) == ("Round 2. A dead heat: Chariot 1, Chariot 2.", [1, 1, 3])


def test_a_driver_lost_after_the_turn_slows_it_only_after_its_next_move(race):
    buttons = [ONE + "move", ONE + "lose_driver", TWO + "move", ONE + "move"]
    *_, before, after = race({}, *(["press", button] for button in buttons))
    assert figures(before, ONE, "speed") + figures(after, ONE, "speed", "run") == ["80", "20", "160"]


def test_a_failed_maneuver_cannot_be_tried_again_at_that_spot(race):
    attempt = ["press", ONE + "maneuver"]
    *_, refused, further = race({}, [*attempt, {}, 1], [*attempt, {"after": "0"}], [*attempt, {}, 20])
    assert "from 1 to 80" in refused["notice"]
    assert figures(further, ONE, "run", "speed") == ["10", "40"]


def test_a_long_chase_keeps_its_whole_log(race):
    *_, end = race({"course": "", "chariots": 1}, *[["press", ONE + "move"]] * 105)
    assert (len(end["log"]), end["cells"][ONE + "run"], end["errors"]) == (105, "8400", [])


def test_names_do_not_repeat_and_are_never_blank(race):
    *_, end = race(
        {}, ["remove", ONE], ["add", "chariots"], ["add", "chariots"], ["type", {ONE + "name": " "}]
    )
    assert [lane["title"] for lane in end["track"]["lanes"]] == ["Chariot 1", "Chariot 3", "Chariot 4"]
