"""A typed number is that number, a refused one loses nothing, and a link carries the figures as they are."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.regatta import FILES
from tests.browser.table import Table
from tests.support import build, calc, config_with, write_book


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("regatta"), FILES)


@pytest.fixture(scope="module")
def url(host, folder):
    return host(build(folder, "--no-pdf")) + "sky/"


@pytest.fixture
def table(new_page, url):
    return lambda path, page=None: Table(page or new_page(phone=True), url + path)


def box(table, label):
    return table.tool.get_by_role("textbox", name=label)


def retype(table, label, keys):
    box(table, label).select_text()
    table.page.keyboard.type(keys)


def test_a_plus_sign_adds_nothing(table):
    race = table("regatta.html")
    retype(race, "Distance", "25\n")
    retype(race, "Distance", "+3\n")
    race.shows("Ship 1", left="597")


def test_a_total_is_changed_from_the_number_pad(table):
    race = table("regatta.html")
    retype(race, "Distance", "25\n")
    for words, amount, total in (("Add", "10", "35"), ("Take away", "5", "30"), ("Take away", "31", "30")):
        race.press(f"{words}…")
        expect(box(race, "Amount")).to_be_focused()
        expect(box(race, "Amount")).to_have_attribute("inputmode", "numeric")
        race.page.keyboard.type(amount)
        race.press(words)
        expect(box(race, "Distance")).to_have_value(total)
    expect(race.tool).to_contain_text("That makes -1, but the limit is 0.")
    expect(race.tool.locator('[data-input="fleet.1.pace"] .changer')).to_have_count(0)


def test_a_box_that_takes_a_negative_number_has_a_minus_key(table):
    race = table("regatta.html")
    assert box(race, "Luck").get_attribute("inputmode") is None


@pytest.mark.parametrize("keys", ["-5", "99999", "2x"])
def test_a_tracker_refuses_an_entry_and_keeps_the_figure(table, keys):
    race = table("regatta.html")
    retype(race, "Distance", "25\n")
    retype(race, "Distance", keys)
    expect(box(race, "Distance")).to_have_value(keys)
    expect(race.lanes.first).to_have_text("Ship 1 25")
    race.page.keyboard.press("Tab")
    expect(box(race, "Distance")).to_have_value("25")
    expect(box(race, "Distance")).to_have_accessible_description(
        "Enter a whole number from 0 to 5,000. It is still 25."
    )
    race.page.reload()
    race.shows("Ship 1", left="575")


def test_a_calculator_offers_the_figure_that_a_bad_entry_replaced(table):
    lift = table("calculators.html?sky/lift.cargo=350")
    retype(lift, "Cargo", "2500")
    lift.press("Go back to 350")
    lift.shows(load="350")


def test_each_edit_is_a_step_of_undo_that_says_what_it_undid(table):
    race = table("regatta.html")
    for keys in ("100", "200\n", "300\n", "400\n", "500\n"):
        retype(race, "Distance", keys)
    race.tool.get_by_role("button", name="Undo").click(click_count=4)
    expect(box(race, "Distance")).to_have_value("100")
    expect(race.latest).to_have_text("Undone: Ship 1, Distance from 100 to 200.")


@pytest.mark.parametrize(
    ("typed", "total"),
    [("1,200", 1200), ("1,200, 300", 1500), ("12,500, 3", 12503), ("3,4,5", 12), ("20,000", 20000)],
)
def test_a_comma_in_a_list_may_mark_thousands(table, folder, typed, total):
    lift = table(f"calculators.html?sky/lift.cargo=0&sky/lift.storms={typed}")
    lift.shows(load=f"{total:,}")
    retype(lift, "Storms at", typed)
    lift.page.reload()
    lift.shows(load=f"{total:,}")
    result = calc("sky/lift", "cargo=0", f"storms={typed}", "--json", folder=folder)
    assert json.loads(result.output)["load"] == total


@pytest.mark.parametrize("typed", ["50,100", "300,1,200"])
def test_a_list_that_reads_two_ways_is_refused(table, folder, typed):
    lift = table("calculators.html?sky/lift.cargo=0")
    retype(lift, "Storms at", typed)
    expect(lift.answer).to_contain_text(f"“{typed}” can be read in two ways")
    assert "can be read in two ways" in calc("sky/lift", f"storms={typed}", folder=folder).output


def test_lists_that_were_saved_or_linked_with_bare_commas_open_as_they_did(table):
    table("calculators.html?sky/lift.cargo=0&sky/lift.storms=180,560").shows(load="740")
    race = table("regatta.html")
    saved = {"version": 2, "typed": [["storms", "5,120"]], "log": [], "undo": [], "redo": []}
    race.page.evaluate("(text) => localStorage.setItem('wainwright / sky/regatta', text)", json.dumps(saved))
    race.page.reload()
    expect(box(race, "Storms at")).to_have_value("5, 120")
    retype(race, "Storms at", "1,200")
    race.page.reload()
    expect(race.answer).to_have_text("Storms: 1.")


def test_a_previewed_link_carries_the_inputs_as_they_are_now(table):
    lift = table("ships.html?sky/lift.cargo=10")
    link = lift.tool.get_by_role("link", name="Load")
    for cargo in ("40", "90"):
        link.tap()
        expect(lift.page.locator("#preview")).to_be_visible()
        lift.page.keyboard.press("Escape")
        box(lift, "Cargo").fill(cargo)
    link.tap()
    lift.page.get_by_role("link", name="Go to Barge").tap()
    lift.page.wait_for_url("**/ships.html?sky/lift.cargo=90#sky--barge")


@pytest.mark.parametrize("features", ["", "navigation.instant"])
def test_a_link_followed_twice_carries_the_inputs_as_they_are_now(new_page, host, tmp_path, features):
    root = host(tmp_path) + "site/"
    config = config_with(f"site_url: {root}", theme=f"features: [{features}]")
    build(write_book(tmp_path, FILES | {"mkdocs.yml": config}), "--no-pdf")
    lift = Table(new_page(), root + "sky/ships.html?sky/lift.cargo=10")
    links = [lift.tool.get_by_role("link", name="Load"), lift.page.locator("nav a[href$=barge]:visible")]
    for cargo, link in enumerate(links * 2, 40):
        box(lift, "Cargo").fill(str(cargo))
        link.click()
        lift.page.wait_for_timeout(300)  # Nothing may change it afterwards.
        assert f"?sky/lift.cargo={cargo}#" in lift.page.url
        expect(box(lift, "Cargo")).to_have_value(str(cargo))
