"""What an author's keys make a tool do: reasons, resets, marks, and sending from a builder."""

import pytest
from playwright.sync_api import expect

from tests.browser.regatta import FILES
from tests.browser.table import Table
from tests.support import build, write_book


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    return host(build(write_book(tmp_path_factory.mktemp("regatta"), FILES), "--no-pdf")) + "sky/"


@pytest.fixture
def table(new_page, url):
    return lambda path: Table(new_page(phone=True), url + path)


@pytest.fixture
def send(url):
    def send_it(table, builder, query=""):
        table.page.goto(f"{url}{builder}.html?{query and f'sky/{builder}.{query}'}")
        table.tool.locator("a.primary").tap()
        table.latest.wait_for()

    return send_it


def test_a_grayed_button_says_why(table):
    race = table("regatta.html")
    race.enter(race.tool, {"flown": 600})
    fly = race.tool.get_by_role("button", name="Fly")
    expect(fly).to_be_disabled()
    fly.tap(force=True)
    expect(race.latest).to_have_text("Ship 1 is home already.")
    race.shows("Ship 1", left="0")


def test_a_question_offers_only_the_rows_that_pass_its_test(table):
    race = table("regatta.html")
    race.press("Add a ship")
    race.press("Hail")
    expect(race.latest).to_have_text("Ship ahead: There is none to choose.")
    race.press("Fly", row="Ship 2")
    race.tap(race.row("Ship 1").get_by_role("button", name="Hail"))
    expect(race.dialog.get_by_role("button")).to_have_text(["Ship 2", "Cancel"])


def test_a_pick_resets_what_was_typed_in_one_step(table):
    race = table("regatta.html")
    race.enter(race.tool, {"line": 250, "route": "gulf"})
    race.shows("Ship 1", left="900")
    race.press("Undo")
    race.shows("Ship 1", left="250")


def test_a_house_default_is_marked_until_it_is_typed_over(table):
    lift = table("calculators.html?sky/lift.cargo=100")
    lift.shows(pace="30†")
    lift.enter(lift.tool, {"base": 35})
    lift.shows(pace="35")


def test_a_link_carries_a_blank(table):
    yard = table("yard.html?sky/yard.pace=")
    yard.tool.get_by_role("link", name="Lift").tap()
    expect(yard.tool.get_by_role("textbox", name="Crew")).to_have_value("")


def test_a_row_is_not_sent_twice_unasked(table, send):
    race = table("regatta.html")
    send(race, "yard")
    race.press("Fly")
    send(race, "yard")
    expect(race.latest).to_have_text("Gull is already here.")
    send(race, "yard", "pace=")
    race.page.get_by_role("button", name="Update it").tap()
    race.press("Fly")
    expect(race.lanes).to_have_text(["Gull 120"])
    send(race, "yard", "pace=90")
    race.page.get_by_role("button", name="Add another").tap()
    expect(race.lanes).to_have_text(["Gull 120", "Gull 2 0"])
    race.page.reload()
    expect(race.dialog).to_be_hidden()


def test_a_row_sent_to_a_finished_game_starts_a_new_one(table, send):
    race = table("regatta.html")
    send(race, "yard")
    race.enter(race.tool, {"flown": 600})
    send(race, "yard", "title=Tern")
    expect(race.lanes).to_have_text(["Gull 0", "Tern 0"])


def test_a_builder_can_set_a_tracker_s_own_inputs(table, send):
    log = table("log.html")
    log.enter(log.tool, {"days": 3})
    send(log, "dock")
    expect(log.answer).to_have_text("Gull makes 70 on day 3.")
    send(log, "dock", "pace=")
    expect(log.answer).to_have_text("Gull makes 50 on day 3.")


def test_why_names_only_the_entries_that_change_the_result(table):
    lift = table("calculators.html?sky/lift.sails=jib,bunting")
    lift.tool.get_by_role("button", name="Working for Pace").tap()
    expect(lift.tool.locator(".contributions li")).to_have_text(["Without Jib: 30†"])


def test_each_line_of_a_bill_has_its_own_mark(table):
    lift = table("calculators.html?sky/lift.sails=jib,bunting")
    expect(lift.tool.locator(".bill li")).to_have_text(["Jib 5", "Bunting 1†"])


def test_a_roll_stays_until_its_dice_change(table):
    lift = table("calculators.html?sky/lift.cargo=200")
    lift.press("Roll")
    rolled = lift.tool.locator(".rolled")
    words = rolled.inner_text()
    lift.enter(lift.tool, {"crew": "x"})
    lift.enter(lift.tool, {"crew": 5})
    assert rolled.inner_text() == words != ""
    lift.enter(lift.tool, {"cargo": 300})
    expect(rolled).to_be_empty()
