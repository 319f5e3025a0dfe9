"""Three games played at phone size with real dice, and what keeps their state safe."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import DOUBLE_TAP_SECONDS, Table
from tests.support import ROOT, build, copy_shipped_book, write_book


@pytest.fixture
def table(new_page, shipped_url):
    return lambda path, page=None: Table(page or new_page(phone=True), f"{shipped_url}{path}.html")


def test_a_race(table):
    race = table("chariots/race")
    race.enter(race.tool, {"course": 300})
    race.press("Add a chariot")
    for number, values in enumerate([{"name": "Rikus"}, {"name": "<b>Neeva</b>"}, {"chariot": "heavy"}], 1):
        race.enter(race.row(f"Chariot {number}"), values)
    rikus, neeva, heavy = "Rikus", "<b>Neeva</b>", "Chariot 3"
    for name in (rikus, neeva, heavy):
        race.press("Start only", row=name)
        expect(race.row(name).get_by_role("button", name="Accelerate only")).to_be_disabled()
        race.press("Move")
    race.shows(rikus, current_speed="60 of 120 ft.", momentum_dice="3d4", applies="None†")

    race.press("Accelerate only", 7, row=rikus)
    race.shows(rikus, current_speed="80 of 120 ft.", maneuver_dc="14", terrain_dc="9", boarding_dc="17†")
    race.shows(rikus, applies="Unstable, Fragile†", distance="60 ft.")
    race.press("Move")
    race.press("Accelerate and move", 6)
    race.shows(neeva, current_speed="60 of 120 ft.")
    race.press("Take a hit", {"damage": 9}, row=heavy)
    expect(race.latest).to_contain_text("ignores 9 damage")
    race.press("Lose the driver", row=heavy)
    race.press("Move")
    race.shows(heavy, current_speed="5 of 70 ft.†", distance="80 ft.")

    race.press("Maneuver", {"attempt": "Turn again", "after": 30}, 11, row=rikus)
    expect(race.latest).to_contain_text("Passes with 14. Speed halves to 40 ft., with 25 ft. still to go.")
    race.press("Move")
    race.press("Difficult terrain", {"after": 20}, 4, 9)
    expect(race.latest).to_contain_text("DC 13† Dexterity saves, or take 3d4 bludgeoning")
    race.shows(neeva, current_speed="0 of 120 ft.", hit_points="16† of 25†", distance="140 ft.")
    race.press("Move", row=heavy)
    race.shows(rikus, distance="195 ft.")

    race.press("Accelerate and move", 15)
    race.press("Start and move")
    expect(race.latest).to_contain_text("must drag itself clear. <b>Neeva</b> starts at 30 ft.†")
    race.press("Stay put")
    race.press("Move")
    race.enter(race.row(neeva), {"speed": 60})
    race.press("Accelerate only", 15)
    race.press("Take a hit", {"damage": 5}, 8, {"after": 0}, 12)
    expect(race.latest).to_contain_text("against DC 10. Rolled 8. Fails with 9.")
    race.shows(neeva, current_speed="0 of 120 ft.", hit_points="0† of 25†")
    race.press("Stay put", row=heavy)
    expect(race.answer).to_have_text("Round 6. Rikus wins.")
    expect(race.latest).to_contain_text("Rikus wins.")
    expect(race.lanes).to_have_text(["1st Rikus Finished", "<b>Neeva</b> Out", "2nd Chariot 3 85 ft."])
    expect(race.row(rikus)).to_contain_text("Finished in round 5.")
    assert race.tool.locator("b").count() == 0

    race.press("Undo")
    race.press("Undo")
    race.shows(neeva, current_speed="80 of 120 ft.", hit_points="16† of 25†")
    race.press("Redo")
    race.shows(neeva, hit_points="0† of 25†")
    race.press("Restart the race")
    race.shows(neeva, distance="0 ft.", hit_points="25† of 25†")


def test_a_new_chariot_comes_up_with_its_class_and_team_a_tap_away(table):
    race = table("chariots/race")
    race.page.set_viewport_size({"width": 390, "height": 720})
    race.press("Add a chariot")
    row = race.tool.locator(".row:visible")
    expect(row).to_have_attribute("aria-label", "Chariot 3")
    folds = row.locator("summary")
    expect(folds).to_have_text(["Class and team", "Driver", "Correct", "More"])
    assert len({fold.bounding_box()["y"] for fold in folds.all()}) == 1
    race.page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)  # The fold may be where the button was.
    folds.first.tap()
    row.get_by_label("Name", exact=True).fill("My chariot")
    row.get_by_label("Class", exact=True).select_option("heavy")
    race.shows("My chariot", current_speed="0 of 70 ft.†")
    assert race.lanes.last.locator(".lane-title").evaluate("(name) => name.scrollWidth <= name.clientWidth")


def test_a_wrecked_wagon_can_take_a_hit_without_scrolling(table):
    wagon = table("wagons/tracker")
    wagon.page.set_viewport_size({"width": 390, "height": 720})
    wagon.press("Take a hit", {"damage": 60}, 3)
    wagon.page.evaluate("scrollTo(0, 0)")
    button = wagon.tool.get_by_role("button", name="Take a hit").bounding_box()
    assert button["y"] + button["height"] <= wagon.tool.locator(".tool-bar").bounding_box()["y"]


def test_a_bad_value_in_a_closed_fold_is_named_in_the_bar(table):
    race = table("chariots/race")
    race.enter(race.row("Chariot 2"), {"speed": 130})
    race.row("Chariot 2").get_by_text("Correct").tap()
    expect(race.latest).to_have_text("Chariot 2, Current speed: Enter a whole number from 0 to 120.")


def test_a_ram_is_rolled_by_damage_type(table):
    race = table("chariots/race")
    edited(race, {"speed": 60, "feat": 2}, "Ramming spikes")
    race.press("Ram", {}, 8, 7, "Smaller", row="Chariot 1")
    expect(race.latest).to_contain_text("takes 10 bludgeoning. The spikes add 5 piercing.")


def edited(race, values, *ticks, row="Chariot 1"):
    race.enter(race.row(row), values)
    for label in ticks:
        race.tap(race.row(row).get_by_label(label))


def test_the_race_follows_the_team_down_to_its_last_animal(table):
    race, row = table("chariots/race"), "Chariot 1"
    for breed in ("inix", "crodlu", "inix"):
        edited(race, {"team": breed})
    expect(race.answer).to_contain_text("The GM sets the minimum")
    race.enter(race.row(row), {"minimum": 2, "most": 3})
    race.press("Start only", row=row)
    race.shows(row, current_speed="70 of 130 ft.")
    race.press("Lose an animal", row=row)
    race.shows(row, current_speed="70 of 120 ft.")
    race.press("Lose an animal", row=row)
    for label in ("Move", "Start and move", "Move"):
        race.press(label)
    race.shows(row, current_speed="35 of 35 ft.†")
    race.press("Lose an animal", row=row)
    expect(race.row(row)).to_contain_text("With no team it cannot move.")
    expect(race.row(row).get_by_role("button", name="Start and move")).to_be_disabled()


def test_a_driver_who_is_down_fails_the_fragile_save_and_a_busy_one_rolls(table):
    race, row = table("chariots/race"), "Chariot 1"
    edited(race, {"speed": 80})
    race.press("Lose the driver", row=row)
    race.press("Take a hit", {"damage": 4}, "The driver is only busy", 15, row=row)
    expect(race.latest).to_contain_text("keeps control")
    race.press("Take a hit", {"damage": 4}, "The driver is down", {}, 8, row=row)
    race.shows(row, current_speed="0 of 120 ft.", hit_points="9† of 25†")


def test_the_builder_s_parts_and_team_act_in_the_race(table):
    builder = table("chariots/builder")
    builder.enter(builder.row("Steed 1"), {"breed": "war-crodlu"})
    for part in ("Roll Cage", "Additional Armor", "Scything Blades", "Ramming Spikes", "Psionic Rig"):
        builder.enter(builder.tool, {"fitted": part})
    builder.tool.get_by_label("The rig levitates").tap()
    builder.shows(ac="15†", top="120 ft.†", terrain="It levitates clear of difficult terrain.")
    builder.shows(team_attacks="1 of the team can attack a rammed creature as a bonus action (bite or claw).")
    builder.tool.get_by_role("link", name="Open in the race tracker").tap()
    builder.page.wait_for_url("**/race.html#*")
    builder.press("Start only")
    builder.shows(current_speed="60 of 120 ft.†", defense="15† / 13†")
    builder.press("Ram", {}, 10, 7, 9, "Smaller")
    expect(builder.latest).to_contain_text(
        "The parts add 3 piercing + 9 slashing. That is 22 in all. Each war crodlu can attack"
    )
    builder.press("Crash", {}, 12)
    expect(builder.latest).to_contain_text("advantage on the save. The one in the roll cage has resistance")


@pytest.fixture(scope="module")
def other_readings_url(host, tmp_path_factory):
    folder = copy_shipped_book(tmp_path_factory.mktemp("readings"))
    with (folder / "data/chariots/system.yml").open("a") as system:
        system.write(
            "readings: {maneuver-fail: halves, drive-action: no-maneuvers, terrain-fail: goes-on,"
            " driverless-slowdown: halve-speed, spikes-half: half-dice, fragile-trigger: any-hit}\n"
        )
    return host(build(folder))


def test_the_race_follows_the_readings_that_a_table_picks(table, new_page, other_readings_url):
    row = "Chariot 1"
    for race, is_ours in (
        (table("chariots/race"), True),
        (Table(new_page(phone=True), f"{other_readings_url}chariots/race.html"), False),
    ):
        edited(race, {"speed": 80}, "Ramming Spikes")
        race.press("Ram", {}, 8, 7, "Smaller", row=row)
        expect(race.latest).to_contain_text(f"The spikes add {3 if is_ours else 7} piercing.")
        race.press("Undo")
        race.press("Take a hit", {"damage": 1}, *([] if is_ours else [20]), row=row)
        for steps, ours, theirs in (
            ([("Maneuver", {}, 1)], 80, 40),
            ([("Difficult terrain", {}, 1, 4)], 0, 40),
            ([("Lose the driver",), ("Move",)], 20, 40),
        ):
            for step in steps:
                race.press(*step, row=row)
            race.shows(row, current_speed=f"{ours if is_ours else theirs} of 120 ft.")
            for _ in steps:
                race.press("Undo")
        race.press("Accelerate only", 15, row=row)
        expect(race.row(row).get_by_role("button", name="Maneuver")).to_be_enabled(enabled=is_ours)


def test_a_close_finish_goes_to_the_smaller_share_of_a_move(table):
    race = table("chariots/race")
    for name, values in (("Chariot 1", {"speed": 120, "run": 540}), ("Chariot 2", {"speed": 40, "run": 590})):
        race.enter(race.row(name), values)
    race.press("Move", row="Chariot 1")
    expect(race.answer).not_to_contain_text("wins")
    race.press("Move")
    expect(race.answer).to_have_text("The race is over. Chariot 2 wins.")


def test_a_wagon_fight_through_to_razed(table):
    wagon = table("wagons/tracker")
    for number in range(1, 10):
        wagon.press("Add a crew member", {"who": f"Delver {number}", "their_level": 20 if number == 1 else 2})
    expect(wagon.latest).to_contain_text("Delver 1 joined first and loses their place")
    expect(wagon.row("Delver 1")).to_have_count(0)
    wagon.shows(level_cap="2", working_level="2", ac="14")

    wagon.press("Take a hit", {"damage": 61, "type": "lightning"})
    wagon.shows(hit_points="30† of 60†")
    expect(wagon.answer).to_contain_text("Hitched.")
    wagon.press("Take a hit", {"damage": 1, "type": "fire"})
    expect(wagon.answer).to_contain_text("with a breakdown")
    wagon.press("Take a hit", {"damage": 99, "type": "fire"}, 5)
    wagon.shows(hit_points="0† of 60†", living="1", ac="10")
    wagon.press("Take a hit", {"damage": 50, "type": "poison"})
    wagon.press("Repair", {"restored": 29})
    expect(wagon.answer).to_contain_text("Wrecked until it is back to 30")
    wagon.press("Take a hit", {"damage": 1, "type": "cold"})
    wagon.press("Take a hit", {"damage": 2, "type": "cold"}, 2)
    wagon.shows(hit_points="26† of 60†")
    wagon.press("Take a hit", {"damage": 40, "type": "cold"}, 1)
    expect(wagon.answer).to_contain_text("Razed")
    expect(wagon.tool.get_by_role("button", name="Repair")).to_be_hidden()


def test_a_caravan_ambush(table):
    cart = table("land-vehicles/tracker")
    cart.enter(cart.tool, {"max_hp": 30, "dex": -1, "proficiency": 3})
    cart.shows(ac="15")
    cart.press("Drive off")
    cart.shows(ac="17")
    cart.press("Take a hit", {"damage": 15})
    cart.press("Undo")
    cart.press("Take a hit", {"damage": 16}, 13)
    expect(cart.latest).to_contain_text("Each occupant makes a DC 16 Dexterity save")
    expect(cart.row("Vehicle 1")).to_contain_text("Overturned")
    cart.press("Set it upright")
    cart.press("Repair for 1 hour", {"bonus": 4}, 10)
    cart.shows(hit_points="14 of 30")
    cart.press("Repair for 1 hour", {}, 11, 8)
    cart.press("Repair for 1 hour", {}, 20, 8)
    cart.press("Add a vehicle")
    cart.press("Take a hit", {"damage": 40}, row="Vehicle 2")
    expect(cart.row("Vehicle 2")).to_contain_text("beyond repair")
    cart.shows("Vehicle 1", hit_points="30 of 30", repair_time="3")


def test_the_tool_can_roll_and_refuses_an_impossible_roll(table):
    race = table("chariots/race")
    race.press("Start and move")
    race.press("Start and move")
    race.tap(race.row("Chariot 1").get_by_role("button", name="Accelerate only"))
    race.dialog.get_by_label("Your own roll").fill("21")
    race.tap(race.dialog.get_by_role("button", name="Use my roll"))
    expect(race.dialog).to_contain_text("from 1 to 20")
    race.dialog.get_by_label("Your own roll").fill("")
    race.dialog.get_by_label("Always roll for me").tap()
    race.tap(race.dialog.get_by_role("button", name="Roll", exact=True))
    face, total = map(int, re.search(r"Rolled (\d+)\. \w+ with (\d+)", race.latest.inner_text()).groups())
    assert total == face + 3
    race.shows("Chariot 1", current_speed=f"{80 if total >= 10 else 60} of 120 ft.")
    race.press("Ram", {}, "Smaller", row="Chariot 1")
    expect(race.latest).to_contain_text("bludgeoning")


def test_a_build_says_what_is_illegal_prints_and_opens_in_the_race(table):
    builder = table("chariots/builder")
    builder.enter(builder.tool, {"title": "Dust & <Glory>", "fitted": "Ramming Spikes"})
    builder.enter(builder.row("Steed 1"), {"tier": "two-random"})
    builder.press("Roll traits", 3, 3, 2, row="Steed 1")
    builder.enter(builder.row("Steed 2"), {"tier": "one-selected", "first": "eager"})
    builder.shows(
        base="65 ft.†",
        top="120 ft.†",
        price="500 ceramic pieces",
        hitched="Crodlu (Eager, Friendly), Crodlu (Eager)",
    )
    builder.shows(ram="6d6 bludgeoning + (6d6 ÷ 2) piercing†", cover="None.†")

    builder.press("Add a steed")
    expect(builder.answer).to_contain_text("Too many animals: this chariot takes at most 2, and has 3.")
    builder.enter(builder.row("Steed 3"), {"breed": "slaves", "tier": "one-random"})
    expect(builder.answer).to_contain_text("slaves cannot be well-bred")
    expect(builder.tool.get_by_text("Open in the race tracker").first).to_be_hidden()
    builder.press("Remove", row="Steed 3")

    builder.page.reload()
    builder.page.emulate_media(media="print")
    expect(builder.tool.locator('[data-result="top"]')).to_be_visible()
    assert builder.page.locator("input:visible, select:visible, button:visible").count() == 0
    builder.page.emulate_media(media="screen")

    builder.tool.get_by_role("link", name="Open in the race tracker").tap()
    builder.page.wait_for_url("**/race.html#*")
    builder.page.reload()
    expect(builder.page.locator(".row")).to_have_count(1)
    builder.shows("Dust & <Glory>", current_speed="0 of 120 ft.†", defense="14† / 13†")


def test_state_survives_a_reload_even_in_mid_roll(table):
    cart = table("land-vehicles/tracker")
    cart.press("Drive off")
    cart.tap(cart.tool.get_by_role("button", name="Take a hit"))
    cart.enter(cart.dialog, {"damage": 21})
    cart.page.reload()
    expect(cart.dialog.get_by_label("Damage after resistance", exact=True)).to_have_value("21")
    cart.tap(cart.dialog.get_by_role("button", name="Continue"))
    cart.page.goto(cart.page.url.replace("tracker", "combat"))
    cart.page.go_back()
    cart.page.reload()
    expect(cart.dialog).to_contain_text("against DC 21")
    cart.tap(cart.dialog.get_by_role("button", name="Cancel"))
    cart.shows(hit_points="40† of 40†", ac="17†")
    cart.press("Undo")
    cart.shows(ac="15")


def test_two_tabs_share_a_game_and_two_books_do_not(table, shipped_url):
    first = table("land-vehicles/tracker")
    context = first.page.context
    second = table("land-vehicles/tracker", context.new_page())
    context.route(
        "**/other/**", lambda r: r.fulfill(response=r.fetch(url=r.request.url.replace("/other/", "/site/")))
    )
    other_book = Table(
        context.new_page(), shipped_url.replace("/site/", "/other/") + "land-vehicles/tracker.html"
    )
    first.press("Take a hit", {"damage": 5})
    expect(second.latest).to_contain_text("another tab")
    second.press("Take a hit", {"damage": 5})
    first.shows(hit_points="30† of 40†")
    other_book.page.reload()
    other_book.shows(hit_points="40† of 40†")
    context.unroute_all(behavior="ignoreErrors")


KEY = "wainwright /site/ land-vehicles/tracker"


def test_a_change_that_this_tab_missed_is_not_overwritten(table):
    cart = table("land-vehicles/tracker")
    saved = {"version": 1, "typed": [["vehicles.1.lost", "7"]], "log": [], "undo": []}
    cart.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(saved)])
    cart.press("Drive off")
    expect(cart.latest).to_contain_text("your last step was not applied")
    cart.shows(hit_points="33† of 40†", ac="15")


@pytest.mark.parametrize(
    "text", ["{broken", '{"version": 99}', '{"version": 1, "typed": 5, "log": [], "undo": []}']
)
def test_unreadable_state_is_kept_and_reported(table, text):
    cart = table("land-vehicles/tracker")
    cart.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    cart.page.reload()
    cart.press("Drive off")
    cart.page.reload()
    expect(cart.tool).to_contain_text("could not be read")
    cart.shows(ac="17†")
    assert text in cart.page.evaluate("Object.values(localStorage)")


def test_blocked_storage_gets_a_notice_and_the_tool_works(table, new_page):
    page = new_page(phone=True)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    cart = table("land-vehicles/tracker", page)
    cart.press("Take a hit", {"damage": 5})
    cart.shows(hit_points="35† of 40†")
    expect(cart.tool.get_by_text("not letting the tracker save")).to_be_in_viewport()


def test_games_saved_in_format_1_open_whole(table):
    saved = json.loads((ROOT / "tests/browser/saved_games_1.json").read_bytes())
    race = table("chariots/race")
    for id, state in saved.items():
        race.page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"wainwright /site/ {id}", json.dumps(state)]
        )
    race.page.reload()
    race.shows("Rikus", current_speed="80 of 120 ft.", distance="90 ft.", hit_points="21† of 25†")
    expect(race.answer).to_contain_text("Round 2 of")
    table("wagons/tracker", race.page).shows(hit_points="0 of 45", living="1", level_cap="4")
    table("land-vehicles/tracker", race.page).shows(hit_points="28† of 40†", ac="17†")


def reopened_with(page, key, typed):
    state = {"version": 1, "typed": list(typed.items()), "log": [], "undo": []}
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(state)])
    page.reload()


def test_a_race_saved_with_toggles_for_its_parts_keeps_them(table):
    race = table("chariots/race")
    old = {
        "spikes": "true",
        "blades": "false",
        "is_friendly": "true",
        "speed": "60",
        "top": "150",
        "base": "70",
    }
    reopened_with(
        race.page, "wainwright /site/ chariots/race", {f"chariots.1.{k}": v for k, v in old.items()}
    )
    race.shows("Chariot 1", current_speed="60 of 150 ft.")
    race.press("Ram", {}, 8, 7, "Smaller", row="Chariot 1")
    expect(race.latest).to_contain_text("The spikes add 3 piercing.")
    expect(race.row("Chariot 1").get_by_label("Friendly")).to_be_checked()
    expect(race.tool.locator(".tool-notice")).to_be_hidden()


RENAMED = {
    "data/sky/flags.yml": """
        name: Flags
        entries: {burgee: {name: Burgee}, ensign: {name: Ensign, formerly: [jack]}}
        """,
    "data/sky/trackers.yml": """
        voyage:
          name: Voyage
          formerly: [cruise]
          inputs:
            casks: {default: 10, formerly: [fuel]}
            fleet:
              formerly: [convoy]
              most: 2
              rows: {inputs: {flags: {pick: flags, many: true, unique: true, formerly: [colors]}}}
          results:
            flown: {formula: casks}
          answer: "{casks} casks and {fleet} ships."
          actions:
            burn: {label: Burn, steps: [set: {casks: casks - 1}]}
        """,
    "data/sky/calculators.yml": """
        signal:
          name: Signal
          formerly: [hail]
          inputs: {flag: {pick: flags, default: burgee, formerly: [banner]}}
          answer: Fly the {flag}.
        """,
}


@pytest.fixture(scope="module")
def renamed_url(host, tmp_path_factory):
    return host(build(write_book(tmp_path_factory.mktemp("renamed"), RENAMED))) + "sky/"


def test_a_saved_game_follows_renames_and_keeps_what_has_no_place(new_page, renamed_url):
    voyage = Table(new_page(phone=True), renamed_url + "voyage.html")
    old = {"fuel": "7", "morale": "3", "convoy": "1", "convoy.1.colors": "burgee,jack", "convoy.1.mast": "2"}
    reopened_with(voyage.page, "wainwright / sky/cruise", old)
    voyage.press("Burn")
    voyage.page.reload()
    expect(voyage.answer).to_have_text("6 casks and 1 ships.")
    expect(voyage.tool.get_by_label("Ensign")).to_be_checked()
    expect(voyage.tool.locator(".tool-notice")).to_contain_text("kept: morale = 3; fleet.1.mast = 2.")


def test_a_saved_pick_or_row_that_is_gone_is_named_and_kept_until_discarded(new_page, renamed_url):
    voyage = Table(new_page(phone=True), renamed_url + "voyage.html")
    old = {"fleet": "3", "fleet.1.flags": "pennant,jack", "fleet.3.flags": "burgee"}
    reopened_with(voyage.page, "wainwright / sky/voyage", old)
    notice = voyage.tool.locator(".tool-notice")
    expect(notice).to_contain_text("fleet = 3; fleet.1.flags = pennant; fleet.3.flags = burgee.")
    voyage.press("Discard them")
    expect(voyage.answer).to_have_text("10 casks and 2 ships.")
    expect(voyage.row("Fleet 1").get_by_label("Ensign")).to_be_checked()
    voyage.press("Undo")
    expect(notice).to_contain_text("pennant")


def test_a_shared_link_follows_renames(new_page, renamed_url):
    signal = Table(new_page(phone=True), renamed_url + "calculators.html?sky/hail.banner=jack")
    expect(signal.answer).to_have_text("Fly the Ensign.")
    signal.enter(signal.tool, {"flag": "Burgee"})
    assert "?sky/signal.flag=burgee#" in signal.page.url
