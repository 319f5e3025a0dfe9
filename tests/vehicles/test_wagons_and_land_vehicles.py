"""The wagon and land vehicle calculators, in the cases that a table is likely to argue about."""

import json
import re

import pytest

from tests.support import ROOT, build, calc, copy_shipped_book, edit


def output_of(command, folder=ROOT):
    result = calc(*command.split(), folder=folder)
    assert result.exit_code == 0, result.output
    return result.output


def results(command, folder=ROOT):
    return json.loads(output_of(f"{command} --json", folder))


ELEPHANT_CART = "land-vehicles/hauling vehicle=cart team=elephant riders=0"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("wagons/damage damage=36 type=cold", "It takes 18 damage, and has 42 hit points left."),
        ("wagons/damage damage=36 type=cold other_save=true", "It takes no damage."),
        ("wagons/damage wrecked=true", "The wreck takes 35 damage. Roll a d20"),
        ("wagons/damage wrecked=true damage=4", "The wreck takes 4 damage. That is less than its level"),
        ("wagons/damage damage=59", "It takes 59 damage, drops to 1 hit point and"),
        ("wagons/crew levels=5,0,3", "The wagon can be level 4 at most."),
        ("wagons/crew levels=0", "No member has a level, so by our ruling the wagon holds its level."),
        ("wagons/travel miles=3", "The trip takes 1 hour, which is within"),
        ("wagons/travel miles=3.05", "The trip takes 1 hour and 1 minute, which is within"),
        ("wagons/travel miles=24", "The trip takes 8 hours, which is within"),
        ("wagons/travel miles=24.1", "The trip takes 8 hours and 2 minutes. At 24 miles a day"),
        ("wagons/travel miles=2 speeds=5 difficult=true", "The trip takes 16 hours. At 1 mile a day"),
        ("wagons/travel miles=24 team=steam-engine", "The trip takes 16 hours."),
        (f"{ELEPHANT_CART} cargo=6000 cargo_capacity=", "It moves at 40 ft., with 400 lb. to spare."),
        (
            f"{ELEPHANT_CART} cargo=6000",
            "It moves at 40 ft., with 400 lb. to spare.\nBy our own figure, the vehicle holds only 1,000",
        ),
        (f"{ELEPHANT_CART} cargo=900", "It moves at 40 ft., with 5,500 lb. to spare."),
        (f"{ELEPHANT_CART} cargo=7000", "Stuck: shed 600 lb. or add another elephant."),
        (f"{ELEPHANT_CART} cargo=6000 cargo_capacity=1000", "Overloaded: the team can pull it"),
        (
            "land-vehicles/hauling vehicle=wagon team=mule cargo=3000 difficult=true minimum=2",
            "Stuck: the vehicle needs a team of at least 2, and this load needs more still, so add 3 more",
        ),
        (
            "land-vehicles/hauling team=mule capacity=100 minimum=2",
            "Stuck: the vehicle needs a team of at least 2, so add no fewer than 1 more animal.",
        ),
        ("land-vehicles/defense vehicle=chariot moving=true", "It has AC 20† while it moves."),
        ("land-vehicles/impact vehicle=wagon damage=27", "Nobody has to save. An Impact needs 28† damage"),
        (
            "wagons/damage model=ironaxle level=2 fitted=oak-bracing",
            "It takes 35 damage, and has 85 hit points†",
        ),
        (f"{ELEPHANT_CART} cargo=6000 cargo_capacity=500", "Overloaded: the team can pull it"),
        (f"{ELEPHANT_CART} cargo=450 cargo_capacity=500", "It moves at 40 ft., with 50 lb. to spare."),
        (f"{ELEPHANT_CART} cargo=7000 cargo_capacity=500", "Stuck and overloaded: the vehicle holds only"),
        (
            f"{ELEPHANT_CART} minimum=2",
            "Stuck: the vehicle needs a team of at least 2, so add 1 more animal.",
        ),
        (
            "land-vehicles/repairs missing_hp=1 bonus=14 hours=1",
            "Expect 1 hour of work. The chance of finishing within 1 hour is 100%.",
        ),
    ],
)
def test_answers(command, answer):
    assert output_of(command).startswith(answer)


@pytest.mark.parametrize(
    ("inputs", "breakdown", "raze_roll"),
    [("", False, True), ("hp=29", False, True), ("hp=30 damage=5", True, False), ("hp=60", True, False)],
)
def test_a_wagon_is_either_still_a_wreck_or_mended(inputs, breakdown, raze_roll):
    found = results(f"wagons/damage wrecked=true {inputs}")
    assert (found["breakdown"], found["raze_roll"]) == (breakdown, raze_roll)


def test_the_weight_to_shed_meets_both_limits():
    assert results(f"{ELEPHANT_CART} cargo=7000 cargo_capacity=")["excess"] == 600
    assert results(f"{ELEPHANT_CART} cargo=7000 cargo_capacity=500")["excess"] == 6500


def test_a_vehicle_brings_its_own_limits(tmp_path):
    vehicles = copy_shipped_book(tmp_path) / "data/land-vehicles/vehicles.yml"
    edit(vehicles, "cargo_capacity: 1000", "cargo_capacity: 500, minimum_team: 2")
    found = results(f"{ELEPHANT_CART} cargo=600", tmp_path)
    assert (found["overload"], found["moves"]) == (100, False)


def test_a_capacity_that_is_no_house_figure_is_a_limit(tmp_path):
    vehicles = copy_shipped_book(tmp_path) / "data/land-vehicles/vehicles.yml"
    edit(vehicles, "cargo_capacity: 1000, ", "")
    edit(vehicles, "weight: 200", "weight: 200, cargo_capacity: 500")
    assert output_of(f"{ELEPHANT_CART} cargo=600", tmp_path).startswith("Overloaded")


def test_a_new_draught_brings_its_own_pace(tmp_path):
    with (copy_shipped_book(tmp_path) / "data/wagons/draught-types.yml").open("a") as file:
        file.write("  axe-beak: {name: Axe Beak, stats: {speed: 50, impeccable: true}}\n")
        file.write("  goat: {name: Goat, stats: {speed: 40, impeccable: false}}\n")
    assert results("wagons/travel team=axe-beak", tmp_path)["miles_per_day"] == 20
    assert results("wagons/travel team=goat", tmp_path)["miles_per_day"] == 2


@pytest.mark.parametrize(
    ("pick", "command", "result", "before", "after"),
    [
        ("wagon-travel: same-distance", "wagons/travel speeds=40,40", "miles_per_day", 16, 24),
        ("wagon-travel: same-distance", "wagons/travel speeds=40,40 difficult=true", "miles_per_day", 8, 12),
        ("wagon-travel: same-distance", "wagons/travel speeds=5,60", "miles_per_day", 2, 2),
        ("level-cap-drop: when-upgrading", "wagons/crew levels=5,5,5,1 bought=5", "working_level", 4, 5),
    ],
)
def test_a_calculator_follows_the_chosen_reading(tmp_path, pick, command, result, before, after):
    with (copy_shipped_book(tmp_path) / "data/wagons/system.yml").open("a") as file:
        file.write(f"readings: {{{pick}}}\n")
    assert results(command)[result] == before
    assert results(command, tmp_path)[result] == after


def test_the_pages_follow_the_data(tmp_path):
    wagons = copy_shipped_book(tmp_path) / "data/wagons"
    edit(wagons / "system.yml", "order: 2", "order: 2\nreadings: {wagon-travel: same-distance}")
    with (wagons / "positions.yml").open("a") as file:
        file.write("  nest: {name: Nest, summary: It sways., stats: {cover: half cover}}\n")
    site = build(tmp_path, "--no-pdf")
    assert "It sways." in (site / "wagons/quick-reference.html").read_text("utf-8")
    page = re.sub("<[^>]*>", " ", (site / "wagons/driving.html").read_text("utf-8"))
    assert re.search(r"Steam Engine\s+30\sft\.\s+24\s", page)
