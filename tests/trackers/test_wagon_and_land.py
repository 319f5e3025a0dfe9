"""The wagon and land vehicle trackers' use of models, attachments, draughts and breakdowns."""

import json

import pytest

WAGON = "wagons/tracker"


def hit(damage, *rolls):
    return ["press", "hit", {"damage": f"{damage}"}, *rolls]


def tire(first, second=0, **more):
    return ["press", "exhaust", {"first": f"{first}", "second": f"{second}", **more}]


def figures(view, *names):
    return [view["cells"][name] for name in names]


@pytest.mark.parametrize(("level", "speed"), [(1, "70"), (2, "40"), (4, "40"), (5, "0")])
def test_exhaustion_slows_and_then_stops_the_wagon(play, level, speed):
    *_, end = play(WAGON, ["type", {"model": "windsprinter"}], tire(0, level))
    assert end["cells"]["speed"] == speed


@pytest.mark.parametrize(("rolls", "left"), [([1], ["0", "0"]), ([3, 1], ["0", "2"]), ([3, 2], ["3", "0"])])
def test_a_dead_draughts_exhaustion_goes_with_it(play, rolls, left):
    *_, end = play(WAGON, tire(3, 2), hit(60, *rolls))
    assert figures(end, "first_exhaustion", "second_exhaustion") == left


def test_a_hit_starts_the_breakdown_that_a_risen_maximum_passed_over(play):
    *_, before, after = play(WAGON, tire(4, first_dice="10"), hit(24), ["press", "unhitch"], hit(1))
    assert figures(before, "hit_points", "broken") == ["26† of 60†", "false"]
    assert after["cells"]["broken"] == "true"


def test_one_fall_below_half_is_one_breakdown(play):
    repair = ["press", "repair", {"restored": "20"}]
    *_, low, _, again = play(WAGON, hit(35), ["press", "maintain"], hit(1), repair, hit(20))
    assert (low["cells"]["broken"], again["cells"]["broken"]) == ("false", "true")


@pytest.mark.parametrize(
    ("die", "wanted"),
    [(1, ["30", "14", "+4"]), (3, ["60", "14", "+4 with disadvantage"]), (4, ["60", "12", "+4"])],
)
def test_a_breakdown_takes_effect_until_it_is_fixed(play, die, wanted):
    start, _, broken, fixed = play(WAGON, hit(35), ["press", "roll_breakdown", die], ["press", "maintain"])
    names = ("speed", "ac", "drive_checks")
    assert [figure.replace("†", "") for figure in figures(broken, *names)] == wanted
    assert figures(fixed, *names) == figures(start, *names)


def test_a_low_crew_lowers_the_maximum_but_breaks_nothing(play):
    setup = ["type", {"model": "ironaxle", "bought": 10}]
    _, full, capped = play(WAGON, setup, ["press", "join", {"their_level": "1"}])
    assert figures(full, "hp", "maximum") == ["260", "260"]
    assert figures(capped, "hp", "maximum", "broken") == ["80", "80", "false"]


def test_a_wreck_at_0_can_be_mended_and_uses_no_attachment(play):
    setup = ["type", {"model": "ironaxle", "fitted": "bronze-cladding"}]
    work = ["press", "work", {"skill": "0"}]
    _, sound, wreck, failed, mended = play(WAGON, setup, hit(120, 20), [*work, 11], [*work, 12, 10])
    assert (sound["cells"]["ac"], wreck["cells"]["ac"]) == ("16", "10")
    assert (failed["cells"]["hp"], mended["cells"]["hp"]) == ("0", "10")


@pytest.mark.parametrize(("die", "broken"), [(11, "true"), (12, "false")])
def test_a_check_can_fix_the_breakdown(play, die, broken):
    *_, end = play(WAGON, hit(35), ["press", "work", {"job": "Fix the breakdown", "skill": "0"}, die])
    assert figures(end, "broken", "hp") == [broken, "25"]


@pytest.mark.parametrize(
    ("die", "words"),
    [(1, "speed is now 30 ft.†"), (2, "cannot Dash.†"), (3, "with disadvantage†"), (4, "AC is now 12†")],
)
def test_a_rolled_breakdown_says_what_it_does(play, die, words):
    *_, end = play(WAGON, hit(35), ["press", "roll_breakdown", die])
    assert words in end["log"][-1]


def test_uses_run_out_until_it_is_tuned(play):
    *_, spent, tuned = play(WAGON, ["type", {"model": "ironaxle"}], ["press", "stunt"], ["press", "tune"])
    assert ("stunt" in spent["buttons"], "stunt" in tuned["buttons"]) == (False, True)


def test_a_game_from_before_there_were_models_keeps_its_figures(play):
    typed = [["bought", "7"], ["lost", "35"], ["broken", "true"], ["effect", "A cracked hub"]]
    saved = json.dumps({"version": 2, "tool": WAGON, "typed": typed, "log": [], "undo": [], "redo": []})
    (start,) = play(WAGON, saved=saved)
    assert figures(start, "hit_points", "ac", "effect") == ["25† of 60†", "14", "A cracked hub"]
    assert "roll_breakdown" not in start["buttons"]


def test_a_vehicle_and_an_animal_fill_in_their_figures(play):
    typed = {"vehicles.1.vehicle": "chariot", "beasts": 1, "beasts.1.animal": "warhorse"}
    moves = (["type", typed], ["press", "vehicles.1.drive"], ["press", "beasts.1.hit", {"damage": "19"}])
    *_, end = play("land-vehicles/tracker", *moves)
    assert figures(end, "vehicles.1.hp", "vehicles.1.ac", "vehicles.1.save_bonus") == ["25", "20", "5"]
    assert figures(end, "beasts.1.hit_points", "beasts.1.ac") == ["0 of 19", "11"]
