"""The tools in a hurry: few taps, a keyboard's path, and input that is never lost."""

import io
import json

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.table import Table


@pytest.fixture
def table(new_page, shipped_url):
    def open_it(path, width=390):
        return Table(new_page(phone=True, viewport={"width": width, "height": 720}), shipped_url + path)

    return open_it


def box(within, name):
    return within.locator(f'[data-input="{name}"] input')


def is_uncovered(control):
    """A tap on its middle would reach it, with no scrolling."""
    return control.evaluate(
        """(node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


@pytest.mark.parametrize("width", [320, 390])
def test_a_round_of_four_takes_eight_taps_and_no_scrolling(table, width):
    race = table("chariots/race.html", width)
    for label in ["Add a chariot"] * 2 + ["Start and move"] * 4:
        race.press(label)
    race.page.evaluate("scrollTo(0, 0)")
    race.taps.clear()
    for number, roll in enumerate((15, 2, 7, 20), 1):
        expect(race.tool.locator(".track-caption")).to_have_text(f"Chariot {number}’s turn")
        assert is_uncovered(race.tool.get_by_role("button", name="Accelerate and move"))
        race.press("Accelerate and move", roll)
    assert (len(race.taps), race.page.evaluate("scrollY")) == (8, 0)
    assert all(map(is_uncovered, race.lanes.all()))
    expect(race.lanes.locator(".lane-place")).to_have_text(["=1st", "4th", "=1st", "=1st"])
    expect(race.answer).to_contain_text("Round 3")


def test_a_whole_race_by_keyboard(new_page, shipped_url):
    race = Table(new_page(), shipped_url + "chariots/race.html")
    race.tool.get_by_text("Set up the course").press("Enter")
    race.tool.get_by_label("Ready course").select_option("salt-flat-sprint")
    race.tool.get_by_role("button", name="Start and move").focus()
    for _ in range(30):
        if "over" in race.answer.inner_text():
            break
        if race.dialog.is_visible():
            race.page.keyboard.type("19")
        race.page.keyboard.press("Enter")
    expect(race.answer).to_have_text("The race is over. A dead heat: Chariot 1, Chariot 2.")
    expect(race.tool.locator(".log")).to_contain_text(
        "difficult terrain: Land Vehicles +3 against DC 11. Rolled 19."
    )


def test_a_typed_roll_is_used_and_the_tool_adds_every_bonus(new_page, shipped_url):
    cart = Table(new_page(), shipped_url + "land-vehicles/tracker.html")
    for button, keys in (("Take a hit", "25\n19\n"), ("Repair for 1 hour", "4\n11\n5\n")):
        cart.tool.get_by_role("button", name=button).press("Enter")
        cart.page.keyboard.type(keys)
    expect(cart.tool.locator(".log")).to_contain_text("against DC 25. Rolled 19.")
    expect(cart.latest).to_contain_text("Rolled 7 (5 + 2). Vehicle 1 is back to 22† of 40 hit points†")
    expect(cart.tool.get_by_role("meter", name="Hit points")).to_have_attribute("aria-valuenow", "22")


def test_a_double_tap_acts_once(table):
    race = table("chariots/race.html")

    def double_tap(control):
        race.page.wait_for_timeout(450)
        control.dblclick()

    double_tap(race.tool.get_by_role("button", name="Start and move"))
    expect(race.tool.locator(".log li")).to_have_count(1)
    double_tap(race.tool.get_by_role("button", name="Take a hit"))
    double_tap(race.dialog.get_by_role("button", name="Continue"))
    expect(race.tool.locator(".log li")).to_have_count(2)
    undo = race.tool.get_by_role("button", name="Undo")
    corner = undo.bounding_box()
    race.page.wait_for_timeout(450)
    undo.click()
    expect(race.tool.locator(".log li")).to_have_count(1)
    assert undo.bounding_box() == corner
    race.page.wait_for_timeout(450)
    race.row("Chariot 1").get_by_text("Class and team").tap()
    double_tap(race.tool.get_by_role("button", name="Remove"))
    expect(race.lanes).to_have_count(1)


def test_a_game_goes_to_another_device_in_a_file(table, tmp_path):
    first, second = table("wagons/tracker.html"), table("wagons/tracker.html")
    first.page.evaluate("() => { navigator.storage.persist = async () => window.asked = true }")
    first.press("Take a hit", {"damage": 35})
    assert first.page.evaluate("window.asked")
    with first.page.expect_download() as download:
        first.press("Save to a file")
    download.value.save_as(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes())["version"] == 2
    with second.page.expect_file_chooser() as chooser:
        second.press("Load a file")
    chooser.value.set_files(tmp_path / "game.json")
    second.shows(hit_points="25† of 60†", condition="Broken down")
    expect(second.tool.locator(".log")).to_contain_text("The wagon takes 35 damage")


def test_a_sent_chariot_keeps_its_blank_class_and_a_half_done_hit(table, shipped_url):
    race = table("chariots/race.html")
    race.tap(race.tool.get_by_role("button", name="Take a hit"))
    race.enter(race.dialog, {"damage": 6})
    race.page.goto(shipped_url + "chariots/builder.html?chariots/builder.chariot=")
    race.tool.get_by_role("link", name="Open in the race tracker").tap()
    race.tap(race.dialog.get_by_role("button", name="Continue"))
    race.shows("Chariot 1", hit_points="19† of 25†")
    expect(race.row("My chariot").get_by_label("Class")).to_have_value("")


def test_the_first_release_s_link_from_the_builder_still_adds_its_chariot(table):
    sent = "name=Old chariot=light base=60† top=120† die=6† max_hp=40† built=nimble steady=false spikes=true"
    race = table("chariots/race.html?" + "&".join(f"chariots/race.chariots.{pair}" for pair in sent.split()))
    race.shows("Old", current_speed="0 of 120 ft.†")
    expect(race.row("Old").get_by_label("Ramming Spikes")).to_be_checked()
    expect(race.tool.locator(".tool-notice")).to_be_hidden()


def test_a_builder_s_roll_can_be_undone_and_rolling_handed_back(table):
    builder = table("chariots/builder.html?chariots/builder.steeds.1.tier=two-random")
    builder.tap(builder.tool.get_by_role("button", name="Roll traits"))
    builder.tap(builder.dialog.get_by_label("Always roll for me"))
    builder.tap(builder.dialog.get_by_role("button", name="Roll", exact=True))
    builder.press("Undo")
    builder.shows(hitched="Crodlu, Crodlu")
    builder.tap(builder.tool.get_by_role("checkbox", name="Always roll for me"))
    builder.press("Roll traits", 3, 2, row="Steed 1")
    expect(builder.tool.locator(".bill li")).to_have_text(["Crodlu, two random traits 300", "Crodlu 100"])


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_a_full_card_prints_on_one_page(new_page, shipped_url, paper):
    page = new_page()
    typed = ["chariot=super-heavy", "steeds=12", "fitted=roll-cage,harness,ramming-spikes,additional-armor"]
    page.goto(f"{shipped_url}chariots/builder.html?" + "&".join(f"chariots/builder.{pair}" for pair in typed))
    with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
        [sheet] = pdf.pages
        assert "Price of the team" in sheet.extract_text()


def test_the_builder_opens_each_calculator_filled_in(table):
    typed = ["max_speed=100", "steeds.1.tier=one-selected", "steeds.1.first=eager", "fitted=ramming-spikes"]
    builder = table("chariots/builder.html?" + "&".join(f"chariots/builder.{pair}" for pair in typed))
    links = builder.tool.locator('a.button[href*="?"]').evaluate_all("(all) => all.map(({ href }) => href)")
    answers = []
    for link in links[1:]:
        builder.page.goto(link)
        answers.append(builder.page.locator(".is-open .tool-answer").inner_text())
        assert builder.page.locator(".tool-notice:visible").count() == 0
    wanted = ["DC 16", "(6d6 ÷ 2) piercing", "6d6", "Constitution|loses", "can reach 130 ft.", "One crodlu"]
    assert [
        any(part in got for part in words.split("|")) for got, words in zip(answers, wanted, strict=True)
    ] == [True] * 6


def test_many_warnings_stay_small_and_the_stepper_stays_under_the_thumb(table):
    tiers = "&".join(f"chariots/builder.steeds.{row}.tier=one-random" for row in range(1, 11))
    builder = table(f"chariots/builder.html?chariots/builder.steeds=10&{tiers}")
    expect(builder.answer).to_contain_text("10 more warnings")
    assert builder.answer.bounding_box()["height"] < 170
    hauling = table(
        "land-vehicles/calculators.html?land-vehicles/hauling.cargo=4350&land-vehicles/hauling.cargo_capacity=5000"
    )
    more = hauling.page.get_by_role("button", name="Raise Cargo", exact=True)
    hauling.tap(more)
    place, height = more.bounding_box()["y"], hauling.answer.bounding_box()["height"]
    box(hauling.page, "cargo").fill("5100")
    assert hauling.answer.bounding_box()["height"] != height
    assert more.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_a_calculator_is_one_line_until_it_is_wanted(table):
    page = table("chariots/combat.html?chariots/falling.speed=60").page
    ram = page.locator('[data-tool="chariots/ramming"]')
    assert ram.bounding_box()["height"] < 50
    assert ram.locator("input").count() == 0
    expect(page.locator('[data-tool="chariots/falling"] .tool-answer')).to_contain_text("3d6")
    page.emulate_media(media="print")
    expect(ram.locator(".tool-example")).to_be_visible()
    page.emulate_media(media="screen")
    page.evaluate("(id) => location.hash = id", ram.get_attribute("id"))
    expect(ram.locator(".tool-answer")).to_be_visible()


def test_typing_outlasts_a_new_team_and_a_reload(table):
    team = table("chariots/calculators.html?chariots/team.minimum=4")
    team.page.get_by_role("button", name="One more Crodlu").tap()
    expect(team.answer).to_contain_text("1 short")
    page = table("land-vehicles/calculators.html?land-vehicles/hauling.capacity=500").page
    expect(box(page, "capacity")).to_be_visible()
    page.get_by_label("Add to Team").select_option("mule")
    expect(box(page, "capacity")).to_have_value("500")
    page.get_by_role("button", name="Changed. Go back to 1,500 lb.").tap()
    assert "capacity" not in page.url


def test_a_keyboard_adds_only_the_animal_that_it_settles_on(table):
    page = table("land-vehicles/calculators.html?land-vehicles/hauling.team=").page
    page.get_by_label("Add to Team").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.type("mule\n")
    expect(page.locator(".tally .stepper:visible span")).to_have_text(["1 × Mule"])


def test_the_form_follows_the_address_back(table):
    page = table("chariots/combat.html?chariots/ramming.speed=20").page
    speed = box(page, "speed")
    speed.focus()
    page.keyboard.type("60")
    speed.press("Enter")
    expect(speed).to_have_value("60")
    page.evaluate("location.hash = 'chariots--collision'")
    speed.fill("100")
    page.go_back()
    expect(speed).to_have_value("60")
    assert "speed=60" in page.url


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("chariots/ramming.sped=60", "sped = 60"),
        ("chariots/raming.speed=60", "not used: chariots/raming.speed"),
        ("chariots/ramming.chariot=sled", "Class: Choose from the list."),
    ],
)
def test_a_slip_in_the_address_is_named(table, query, words):
    expect(table(f"chariots/calculators.html?{query}").page.locator("article")).to_contain_text(words)


def test_a_wagon_fight_by_keyboard(new_page, shipped_url):
    wagon = Table(new_page(), shipped_url + "wagons/tracker.html")
    wagon.tool.get_by_role("button", name="Take a hit").focus()
    for keys, condition in (("35\n", "Broken down"), ("30\n12\n", "Wrecked"), ("9\n1\n", "Razed")):
        wagon.page.keyboard.type(f"\n{keys}")
        wagon.shows(condition=condition)
    expect(wagon.tool.get_by_role("meter", name="Condition")).to_have_attribute("aria-valuenow", "3")
    expect(wagon.tool.locator(".tool-live")).to_be_focused()


def test_on_a_short_phone_the_bar_covers_no_button_and_starts_at_a_sentence(table):
    race = table("chariots/race.html")
    race.page.set_viewport_size({"width": 360, "height": 640})
    race.enter(race.row("Chariot 1"), {"name": "Rikus the Unbroken"})
    race.tap(race.row("Rikus the Unbroken").get_by_text("Class and team"))
    for label in ["Add a chariot"] * 2 + ["Start and move"] * 4:
        race.press(label)
    race.press("Difficult terrain", {}, 1, 9)
    race.page.evaluate("scrollTo(0, 0)")
    buttons = race.tool.locator(".sheet > .buttons > .button:visible").all()
    assert len(buttons) > 6 and all(map(is_uncovered, buttons))
    name = race.lanes.first.locator(".lane-title")
    assert name.evaluate("(name) => name.scrollHeight < name.clientHeight * 1.2")
    assert race.latest.evaluate("(words) => words.scrollHeight <= words.clientHeight + 1")
    assert race.latest.locator(".is-cut").count() > 0
    race.latest.tap()
    expect(race.latest.locator(".is-cut")).to_have_count(0)


CUT_CHOICES = """(menus) => menus.flatMap((menu) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(menu).font;
  const room = menu.clientWidth - 32;
  return [...menu.options].map(({ text }) => text).filter((text) => pen.measureText(text).width > room);
})"""


@pytest.mark.parametrize("width", [360, 768, 1280])
def test_the_builder_s_menus_show_their_choices_whole(table, width):
    builder = table("chariots/builder.html?chariots/builder.steeds.1.tier=two-random", width)
    assert builder.tool.locator("select:visible").evaluate_all(CUT_CHOICES) == []


def test_a_fold_shows_the_keyboard_s_focus(new_page, shipped_url):
    fold = Table(new_page(), shipped_url + "chariots/race.html").tool.get_by_text("Set up the course")
    fold.press("Enter")
    expect(fold).to_have_css("outline-style", "solid")


def test_a_card_prints_every_warning(new_page, shipped_url):
    page = new_page()
    tiers = "&".join(f"chariots/builder.steeds.{row}.tier=one-random" for row in (1, 2))
    page.goto(f"{shipped_url}chariots/builder.html?{tiers}")
    with pdfplumber.open(io.BytesIO(page.pdf())) as pdf:
        text = pdf.pages[0].extract_text()
    assert "Steed 2 has a trait still" in text and "more warning" not in text
