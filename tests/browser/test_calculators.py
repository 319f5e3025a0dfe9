"""Calculators, as a reader uses them."""

import re
from itertools import groupby
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support import known_answers


@pytest.fixture
def open_tool(new_page, shipped_url):
    def open_it(id, inputs=None, page=None):
        page = page or new_page(phone=True)
        query = urlencode({f"{id}.{name}": value for name, value in (inputs or {}).items()})
        page.goto(f"{shipped_url}{id.split('/')[0]}/calculators.html?{query}")
        tool = page.locator(f'[data-tool="{id}"]')
        if not inputs:
            tool.locator(".tool-opener").click()
        return tool

    return open_it


def box(tool, name):
    return tool.locator(f'[data-input="{name}"] input')


def value(tool, name):
    return tool.locator(f'[data-result="{name}"] .result-value')


@pytest.mark.parametrize(("id", "cases"), [(id, [*c]) for id, c in groupby(known_answers(), lambda c: c[0])])
def test_known_answers(open_tool, new_page, id, cases):
    page = new_page(phone=True)
    for _, inputs, results in cases:
        tool = open_tool(id, inputs, page)
        for name, wanted in results.items():
            shown = value(tool, name).inner_text()
            if isinstance(wanted, dict):
                spread = f"{wanted['min']} to {wanted['max']}, average {wanted['mean']}"
                text = tool.locator(f'[data-result="{name}"]').inner_text()
                assert spread in text if wanted["max"] else shown == "0"
            elif wanted is None or isinstance(wanted, bool):
                assert shown == {None: "—", True: "Yes", False: "No"}[wanted]
            else:
                number = float(re.search(r"[\d.]*\d", shown.replace(",", ""))[0])
                assert number == pytest.approx(wanted * (100 if "%" in shown else 1), abs=0.0501), name


def test_typing_updates_the_answer_and_the_address(open_tool, new_page):
    ram = open_tool("chariots/ramming")
    fall = ram.page.locator('[data-tool="chariots/falling"]')
    fall.locator(".tool-opener").tap()
    box(ram, "speed").fill("60")
    ram.get_by_label("Scything blades").tap()
    fall.get_by_role("button", name="Lower Current speed").tap()
    expect(ram.locator(".tool-answer")).to_contain_text("takes 3d4 bludgeoning + 3d4 slashing")

    sent = new_page()
    sent.goto(ram.page.url)
    expect(value(sent.locator('[data-tool="chariots/ramming"]'), "crash_damage")).to_have_text("3d4")
    expect(value(sent.locator('[data-tool="chariots/falling"]'), "damage")).to_have_text("5d6 bludgeoning")


def test_a_pick_fills_in_figures_that_can_be_typed_over(open_tool):
    ram = open_tool("chariots/ramming")
    ram.get_by_label("Class").select_option("heavy")
    expect(box(ram, "ram_dc")).to_have_value("15")
    expect(ram.locator(".tool-answer")).to_contain_text("DC 15†")
    expect(ram.locator(".house-note")).to_be_visible()
    box(ram, "ram_dc").fill("18")
    expect(ram.locator(".tool-answer")).to_contain_text("DC 18 ")
    ram.get_by_label("Class").select_option("super-heavy")
    expect(box(ram, "ram_dc")).to_have_value("18")
    ram.get_by_role("button", name="Changed. Go back to 16").tap()
    expect(box(ram, "ram_dc")).to_have_value("16")
    expect(value(ram, "crash_damage")).to_have_text("3d12")


def test_a_team_is_built_with_taps(open_tool):
    hauling = open_tool("land-vehicles/hauling")
    hauling.get_by_label("Add to Team").select_option("mule")
    hauling.get_by_role("button", name="One less Draft Horse").tap()
    expect(value(hauling, "limit")).to_have_text("4,800 lb.")


@pytest.mark.parametrize("bad", ["", "-20", "99999999999999999999", "fast", "<img src=x onerror=alert(1)>"])
def test_bad_input_gets_a_message_at_its_field_and_no_answer(open_tool, bad):
    typed = open_tool("chariots/ramming")
    box(typed, "speed").fill(bad)
    for ram in (typed, open_tool("chariots/ramming", {"speed": bad})):
        expect(box(ram, "speed")).to_have_accessible_description("Enter a whole number from 0 to 400.")
        expect(box(ram, "speed")).to_have_value(bad)
        expect(ram.locator(".tool-answer")).to_contain_text("No answer yet")
        assert set(ram.locator(".result-value").all_inner_texts()) == {"—"}
        assert ram.locator("img").count() == 0


def test_the_working_has_the_numbers_the_rule_and_the_ruling(open_tool):
    result = open_tool("chariots/driving", {"speed": 119}).locator('[data-result="maneuver_dc"]')
    result.get_by_role("button", name="Why?").press("Enter")
    working = result.locator(".working").text_content()
    assert working == "Maneuver DC: 10 Maneuvers + (119 ft. Current speed ÷ 20 Momentum, rounded down) → 15"
    expect(result.locator(".reasons")).to_contain_text("Our ruling: Maneuvers: Maneuvers are part of driving")
    assert (
        result.locator(".reasons a").first.get_attribute("href").endswith("driving.html#chariots--maneuvers")
    )


@pytest.mark.parametrize(
    ("id", "typed", "name", "wanted"),
    [
        ("chariots/hit", {}, "fragile_dc", "the chariot is not Fragile"),
        ("chariots/hit", {"fragile": "true", "speed": 60}, "fragile_dc", "60 ft. is not above its base"),
        ("chariots/hit", {"fragile": "true", "damage": 4}, "fragile_dc", "the hit does no damage"),
        ("chariots/driving", {}, "terrain_speed", "the collision stops the chariot"),
        ("chariots/team", {}, "steady", "Not every member"),
        ("land-vehicles/hauling", {}, "moves", "2,750 lb., which is within the 5,400 lb."),
        ("land-vehicles/hauling", {}, "excess", "the highest of 0 and (2,750 lb."),
        ("land-vehicles/hauling", {}, "overload", "No cargo capacity is entered"),
        ("land-vehicles/hauling", {}, "speed", "slowest animal's speed, which is 40 ft."),
        ("land-vehicles/defense", {"moving": "true", "dex": -2}, "ac", "15 Base AC + (-2 "),
        ("wagons/damage", {"type": "cold"}, "taken", "resists cold damage, so 35 is halved"),
        ("wagons/damage", {"type": "poison", "wrecked": "true"}, "taken", "is immune to poison damage"),
        ("wagons/crew", {}, "dropped", "at most 8 members, and this one lists 4"),
        ("wagons/crew", {}, "working_level", "level is not entered"),
    ],
)
def test_why_gives_a_reason_that_a_gm_can_follow(open_tool, id, typed, name, wanted):
    result = open_tool(id, typed).locator(f'[data-result="{name}"]')
    result.get_by_role("button", name="Why?").tap()
    expect(result.locator(".working")).to_contain_text(wanted)


def test_every_result_can_show_its_working(new_page, shipped_url):
    page = new_page()
    for path in (
        "land-vehicles/calculators",
        "wagons/calculators",
        "chariots/calculators",
        "chariots/builder",
    ):
        page.goto(f"{shipped_url}{path}.html")
        for kind in (".tool-opener", ".why"):
            page.locator(kind).evaluate_all("(buttons) => buttons.forEach((button) => button.click())")
        reasons = page.locator(".reasons").all_text_contents()
        assert len([*filter(None, reasons)]) == page.locator(".result").count() > 0
        code = r"undefined|NaN|\[object|#|\w\(|\w_\w|\? (Yes|No)|\+ \+|\(—"
        assert [text for text in reasons if re.search(code, text)] == []


def test_rolling_adds_up_the_dice_that_it_shows(open_tool):
    damage = open_tool("chariots/ramming", {"speed": 60, "spikes": "true"}).locator('[data-result="damage"]')
    assert damage.locator(".dice-chart span").count() == 15
    damage.get_by_role("button", name="Roll").tap()
    total, blunt, *faces, pierce, a, b, c, over = map(
        int, re.findall(r"\d+", damage.locator(".rolled").inner_text())
    )
    assert (total, blunt, pierce) == (blunt + pierce, sum(faces), (a + b + c) // 2)
    assert over == 2
    assert f"{total} in all: {blunt} bludgeoning" in damage.locator(".rolled").inner_text()
    assert len(faces) == 3 and set(faces) <= {1, 2, 3, 4}


def test_without_javascript_a_worked_example_follows_the_rule(new_page, shipped_url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{shipped_url}chariots/combat.html")
    example = page.locator("#chariots--ramming + .tool")
    assert "DC 13 Dexterity save, or takes 6d4 bludgeoning" in example.inner_text()
    assert example.locator("input, button").count() == 0


@pytest.mark.parametrize(
    ("id", "typed", "name", "wanted"),
    [
        ("chariots/ramming", {"speed": 60, "fitted": "ramming-spikes"}, "damage", "Ramming Spikes: 3d4"),
        ("chariots/driving", {"chariot": "light", "speed": 100}, "maneuver_chance", "Nimble: 50%"),
    ],
)
def test_why_names_the_parts_and_the_qualities_of_the_class(open_tool, id, typed, name, wanted):
    result = open_tool(id, typed).locator(f'[data-result="{name}"]')
    result.get_by_role("button", name="Why?").tap()
    expect(result.locator(".contributions")).to_contain_text(f"Without {wanted}")
