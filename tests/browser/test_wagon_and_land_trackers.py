"""The wagon and land vehicle trackers, when the game leaves the usual path."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support import build, copy_shipped_book, edit

OTHER_SAVE = "Calls for a save other than Strength or Dexterity"


@pytest.fixture
def wagon(new_page, shipped_url):
    return Table(new_page(phone=True), f"{shipped_url}wagons/tracker.html")


@pytest.fixture
def cart(new_page, shipped_url):
    return Table(new_page(phone=True), f"{shipped_url}land-vehicles/tracker.html")


def test_an_effect_with_another_save_does_nothing(wagon):
    wagon.press("Take a hit", {"damage": 36, "type": "cold", "other_save": OTHER_SAVE})
    expect(wagon.latest).to_contain_text("takes no damage")
    wagon.shows(hit_points="60† of 60†")


def test_a_wagon_with_no_driver(wagon):
    wagon.press("Lose the driver")
    wagon.shows(ac="10", drive_checks="+0 with disadvantage")
    wagon.press("Take the reins", {"new_drive": 2})
    wagon.shows(ac="12", drive_checks="+2")


def test_exhaustion_hampers_the_driver_and_lowers_the_maximum(wagon):
    wagon.press("Set exhaustion", {"second": 1})
    wagon.shows(hit_points="60† of 60†", drive_checks="+4 with disadvantage")
    wagon.press("Set exhaustion", {"first": 4, "first_dice": 6, "second": 4, "second_dice": 4})
    wagon.shows(hit_points="50† of 50†")
    wagon.press("Take a hit", {"damage": 25})
    expect(wagon.answer).not_to_contain_text("breakdown")
    wagon.press("Take a hit", {"damage": 1})
    expect(wagon.answer).to_contain_text("with a breakdown")
    wagon.press("Unhitch")
    wagon.press("Hitch two draughts", {"first": 0, "second": 0})
    wagon.shows(hit_points="24† of 60†", drive_checks="+4")
    wagon.press("Set exhaustion", {"first": 6})
    wagon.shows(living="1", ac="10")


def test_typed_damage_decides_whether_it_is_wrecked(wagon):
    wagon.press("Take a hit", {"damage": 60}, 20)
    wagon.enter(wagon.tool, {"lost": 0})
    expect(wagon.answer).to_contain_text("Unhitched")
    wagon.press("Take a hit", {"damage": 40})
    expect(wagon.answer).to_contain_text("Unhitched")
    wagon.press("Hitch two draughts")
    wagon.enter(wagon.tool, {"lost": 60})
    expect(wagon.answer).to_contain_text("Wrecked")
    wagon.press("Roll for the draughts", 1)
    wagon.shows(living="0", ac="10")


def test_the_tracker_follows_the_reading_of_the_level_cap(wagon, new_page, host, tmp_path):
    system = copy_shipped_book(tmp_path) / "data/wagons/system.yml"
    edit(system, "order: 2", "order: 2\nreadings: {level-cap-drop: when-upgrading}")
    lenient = Table(new_page(phone=True), host(build(tmp_path)) + "wagons/tracker.html")
    for tracker, level in ((wagon, "1"), (lenient, "3")):
        tracker.press("Add a crew member", {"their_level": 1})
        tracker.shows(level_cap="1", working_level=level)


def test_two_workers_share_an_hour_and_a_new_repair_starts_afresh(cart):
    cart.press("Take a hit", {"damage": 20})
    cart.press("Repair for 1 hour", {"bonus": 4}, 11, 2)
    cart.press("Another worker, same hour", {"bonus": 2}, 13, 3)
    cart.shows(hit_points="29† of 40†", repair_time="1")
    cart.press("Repair for 1 hour", {}, 1)
    cart.shows(repair_time="2")
    cart.press("Drive off")
    cart.shows(repair_time="0")


@pytest.mark.parametrize("button", ["Take a hit", "Repair for 1 hour"])
def test_a_question_names_its_vehicle(cart, button):
    cart.press("Add a vehicle")
    cart.press("Take a hit", {"damage": 5}, row="Vehicle 2")
    cart.tap(cart.row("Vehicle 2").get_by_role("button", name=button))
    expect(cart.dialog).to_contain_text("Vehicle 2")


def sent(page, url, **inputs):
    """Opens the tracker from a builder that has these inputs."""
    query = "&".join(f"wagons/builder.{name}={value}" for name, value in inputs.items())
    builder = Table(page, f"{url}wagons/builder.html?{query}")
    builder.tap(page.get_by_role("link", name="Open in the tracker"))
    page.wait_for_url("**/tracker.html*")
    return builder


def test_a_built_wagon_arrives_with_its_figures(new_page, shipped_url):
    page = new_page(phone=True)
    wagon = sent(
        page, shipped_url, title="Bess", model="rocksteady", level=5, fitted="bronze-cladding,oak-bracing"
    )
    wagon.shows(hit_points="127† of 127†", ac="19†", speed="50 ft.†", drive_checks="+7†")
    expect(wagon.answer).to_contain_text("Bess, a level 5 Rocksteady")

    wagon.press("Take a hit", {"damage": 7})
    wagon = sent(page, shipped_url, title="Bess", model="rocksteady", level=6)
    wagon.tap(wagon.dialog.get_by_role("button", name="Keep them"))
    wagon.shows(hit_points="113† of 120†", ac="17†", speed="60 ft.")

    wagon = sent(page, shipped_url, model="ironaxle", bare_hp=50, drive=3, first_draught="steam-engine")
    wagon.tap(wagon.dialog.get_by_role("button", name="Clear them"))
    wagon.shows(hit_points="50 of 50", ac="13", speed="30 ft.")
