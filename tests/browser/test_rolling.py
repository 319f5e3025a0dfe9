import re

import pytest
from playwright.sync_api import expect

from tests.bestiary import BESTIARY
from tests.browser.test_access import violations
from tests.support import build, write_book

ALONE = " The dice alone. See the text for the rest."
# Each line of a page, and what the tray shows for it when every die shows 2.
LINES = {
    "2d8 + 5.": "9 2d8 + 5 [2, 2] + 5",
    "2d6 + 1d4": "6 2d6 + 1d4 [2, 2] + [2]",
    "a d20": "2 d20 [2]",
    "1d6 × 10 gp": "20 1d6 × 10 [2] × 10",
    "1d4 x 1,000": "2000 1d4 x 1,000 [2] × 1000",
    "2d6 − 1": "3 2d6 − 1 [2, 2] − 1",
    "10 + 1d6 × 3": "16 10 + 1d6 × 3 10 + [2] × 3",
    "(2d6 + 3) × 10 gp": "70 (2d6 + 3) × 10 ([2, 2] + 3) × 10",
    "20 - (2d6 - 1) feet": "17 20 - (2d6 - 1) 20 − ([2, 2] − 1)",
    "2d6 + your level": f"4 2d6 [2, 2]{ALONE}",
    "1d6 + 12 per level": f"2 1d6 [2]{ALONE}",
    "1d6 + 2 × level": f"2 1d6 [2]{ALONE}",
    "d66": "22 d66 [22]",
    "4d6kh3": "6 4d6kh3 [2, 2, 2, (2)]",
    "4dF": "0 4dF [0, 0, 0, 0]",
    "Take 1d2!": "2 1d2 [2]",
    "[[roll: 1d2!]]": "20 1d2! [2+2+2+2+2+2+2+2+2+2]",
    "[[roll: d20 + 14|+14]] to hit": "16 d20 + 14 [2] + 14",
    "[[sky/ogre.str]]d6 + **1**": f"39 19d6 + 1 [{', '.join('2' * 19)}] + 1",
}
NOT_DICE = "`2d6` [2d6](index.md) add6 1.5d6 0d6 999d6 2d6x\n\n## 2d6\n"
TABLES = """
    # Typed

    ## Moods

    | 2d6 + Charisma | Mood |
    |---|---|
    | 5 or less | Sour |
    | 6-12 | Mild |
    | 14+ | Sweet |

    ## Hair

    | | | | |
    |---|---|---|---|
    | 1 | Bald | 3 | Long, for 1d4 years |
    | 2 | Curly | 4 | Wild |

    ## Wind

    Roll 2d4.

    | | | |
    |---|---|---|
    | 2 | 3-7 | 8 |
    | Calm | Fresh | Gale |
    """
PEOPLE = """
    name: People
    entries:
      stranger:
        name: A stranger
        generator: |
          [[roll: names]], with [[roll: typed#Hair]] hair, [[roll: luck]] luck and STR [[roll: 3d6]].
      warning:
        name: Warning
        summary: It bites for 1d6 + 1.
        table: {roll: d4, rows: {1-4: "Do not roll on [[names]]. Meet [[roll: names]] and [[roll: names]]."}}
      echo: {name: Echo, generator: "[[roll: echo]] [[roll: echo]]"}
    """


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    spells = "".join(f"  s{n}: {{name: Spell {n}}}\n" for n in range(1, 101))
    files = {
        "docs/index.md": "\n\n".join(["# Welcome", *LINES, NOT_DICE]),
        "docs/typed.md": TABLES,
        "docs/more.md": "# More\n\nMeet [[roll: sky/stranger]]. Heed the [[sky/warning]].\n\n1d4<br>1d8\n",
        "data/sky/luck.yml": "name: Luck\nroll: true\n"
        "entries: {good: {name: Good, weight: 4}, bad: {name: Bad, weight: 3}}\n",
        "data/sky/people.yml": PEOPLE,
        "data/sky/spells.yml": f"name: Spells\nroll: true\nentries:\n{spells}",
    }
    return build(write_book(tmp_path_factory.mktemp("rolling"), BESTIARY | files), "--no-pdf").as_uri()


def load_dice(page, *faces):
    """The dice show these faces in turn, and then the last one for ever."""
    page.evaluate(
        "(all) => { crypto.getRandomValues = (draws) => draws.fill((all[1] ? all.shift() : all[0]) - 1) }",
        faces,
    )


def shows(locator, text):
    expect(locator).to_have_text(re.compile(r"^\s*" + r"\s*".join(map(re.escape, text.split())) + r"\s*$"))


def test_dice_in_text_roll_as_they_are_written(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/index.html")
    load_dice(page, 2)
    assert "19d6 + 1" in page.inner_text("article")
    for each, result in zip(page.locator("[data-dice][role=button]").all(), LINES.values(), strict=True):
        assert each.bounding_box()["height"] >= 44
        each.tap()
        shows(page.locator(".roll-tray li").first, result)
    assert violations(page) == []


def test_a_tap_between_two_lines_rolls_the_nearer_dice(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/more.html")
    box = page.locator("[data-dice='1d4']").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + 8)
    expect(page.locator(".roll-tray .roll-words")).to_have_text("1d4")


def test_a_pages_dice_are_one_tab_stop(new_page, url):
    page = new_page()
    page.goto(f"{url}/index.html")
    page.locator("[data-dice][tabindex='0']").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".roll-tray")).to_contain_text("2d6 + 1d4 [")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.tagName") == "A"


def test_rolls_stay_through_scrolling_and_across_pages_until_closed(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/index.html")
    load_dice(page, 2)
    for nth in (0, 1):
        page.locator("[data-dice]").nth(nth).tap()
    page.touchscreen.tap(300, 200)
    page.mouse.wheel(0, 300)
    totals = page.locator(".roll-tray .roll-total")
    expect(totals).to_have_text(["6", "9"])
    page.goto(f"{url}/more.html")
    expect(totals).to_have_text(["6", "9"])
    expect(totals.last).to_be_in_viewport()
    page.get_by_role("button", name="Close recent rolls").tap()
    page.reload()
    page.locator("[data-dice]").first.tap()
    expect(totals).to_have_count(3)


def test_the_tray_does_not_cover_a_trackers_bar(new_page, url, shipped_url):
    page = new_page(phone=True)
    page.goto(f"{shipped_url}chariots/teams.html")
    page.locator(".roll-bar button").first.tap()
    expect(page.locator(".roll-tray")).to_be_visible()
    page.goto(f"{shipped_url}go/calc/chariots/race/")
    expect(page.locator(".roll-tray")).to_be_visible()
    page.wait_for_function(
        """() => document.querySelector(".tool-bar").getBoundingClientRect().bottom
          <= document.querySelector(".roll-tray").getBoundingClientRect().top + 1""",
        timeout=5000,
    )


def test_a_roll_marks_its_row_and_a_circle_ends(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/sky/tables.html")
    load_dice(page, 6)
    page.get_by_role("button", name="Roll 2d6 on Weather").tap()
    result = page.locator("#sky--weather .roll-result")
    shows(result, f"12 Roll on {'Hail, then Ravens, then ' * 5} Storms · Gale [6, 6]")
    expect(page.locator("tr[aria-current] > :first-child")).to_have_text(["11–12", "1–4"])
    result.get_by_role("button", name="Roll Storms", exact=True).tap()
    expect(result.locator(".roll-part")).to_have_count(20)
    expect(page.get_by_text("1/12 (8.3%)")).to_be_hidden()
    page.get_by_label("Show chances for Weather").check()
    expect(page.get_by_text("1/12 (8.3%)")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []


def test_a_spare_face_is_rolled_again(new_page, url):
    page = new_page()
    page.goto(f"{url}/sky/luck.html")
    load_dice(page, 8, 5)
    page.get_by_role("button", name="Roll d8").click()
    shows(page.locator(".roll-result"), "5 Bad")


def test_a_long_collection_rolls_and_can_be_searched(new_page, url):
    page = new_page()
    page.goto(f"{url}/sky/spells.html")
    expect(page.get_by_role("columnheader", name="Chance")).to_be_hidden()
    page.locator(".list-form input").first.fill("spell 100")
    expect(page.locator(".roll tbody tr")).to_have_count(1)
    load_dice(page, 37)
    page.get_by_role("button", name="Roll d100").click()
    shows(page.locator(".roll-result"), "37 Spell 37")


def test_typed_tables_roll_with_a_modifier_folded_or_sideways(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/typed.html")
    moods, hair, wind = page.locator(".roll").all()
    load_dice(page, 4)
    for modifier, result in {
        "": "8 Mild [4, 4]",
        "-3": "5 Sour [4, 4] − 3",
        "5": "13 No row fits 13 [4, 4] + 5",
    }.items():
        moods.get_by_label("Charisma", exact=True).fill(modifier)
        moods.get_by_role("button").tap()
        shows(moods.locator(".roll-result"), result)
    wind.get_by_role("button", name="Roll 2d4 on Wind").tap()
    shows(wind.locator(".roll-result"), "8 Gale [4, 4]")
    load_dice(page, 3)
    hair.get_by_role("button", name="Roll d4 on Hair").tap()
    expect(page.locator("table [aria-current]")).to_have_text(["3", "Long, for 1d4 years", "8", "Gale"])
    hair.locator(".roll-result").get_by_role("button", name="Roll 1d4").tap()
    shows(page.locator(".roll-tray li").first, "3 1d4 [3]")


def test_a_generator_gives_a_sentence_whose_parts_roll_again(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/sky/people.html")
    stranger = page.locator("#sky--stranger")
    load_dice(page, 2)
    stranger.get_by_role("button", name="Roll A stranger").tap()
    shows(stranger.locator(".roll-result"), "Name2, with Curly hair, Good luck and STR 6.")
    load_dice(page, 4)
    stranger.get_by_role("button", name="Roll Hair again").tap()
    sentence = "Name2, with Wild hair, Good luck and STR 6."
    shows(stranger.locator(".roll-result"), sentence)
    expect(page.locator(".roll-tray .roll-words")).to_have_text(sentence)
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text } }")
    stranger.get_by_role("button", name="Copy", exact=True).tap()
    page.wait_for_function("window.copied")
    assert page.evaluate("copied") == sentence
    assert stranger.locator(".roll-result a").get_attribute("href") == f"{url}/sky/luck.html#sky--good"
    assert violations(page) == []


def test_the_vehicle_books_generators_leave_nothing_unrolled(new_page, shipped_url):
    page = new_page()
    page.goto(f"{shipped_url}go/chariots/random-steed/")
    load_dice(page, 1)
    for name in ("Random Steed", "Random Rival Chariot"):
        page.get_by_role("button", name=f"Roll {name}").click()
    steed, rival = page.locator(".generator .roll-result").all()
    shows(steed, "Cinder, a well-bred Crodlu with the Fierce trait. It costs its breed's base price × 1.5.")
    expect(rival).to_contain_text("Berrek the Unpaid, who rams")
    expect(rival.locator("a")).to_have_text(["Utility Chariot", "Crodlu", "Additional Armor"])


def test_a_plain_link_is_not_rolled_and_two_marks_roll_twice(new_page, url):
    page = new_page()
    page.goto(f"{url}/sky/people.html")
    load_dice(page, 1, 7, 9)
    page.get_by_role("button", name="Roll d4 on Warning").click()
    shows(page.locator("#sky--warning .roll-result"), "1 Do not roll on Names. Meet Name7 and Name9.")
    page.get_by_role("button", name="Roll Echo", exact=True).click()
    expect(page.locator("#sky--echo .roll-part")).to_have_count(254)


def test_a_roll_in_a_sentence_goes_to_the_tray_and_a_previews_dice_roll(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/more.html")
    load_dice(page, 2)
    page.get_by_role("link", name="Warning").tap()
    page.locator("#preview [data-dice]").tap()
    shows(page.locator(".roll-tray li"), "3 1d6 + 1 · Warning [2] + 1")
    page.reload()
    load_dice(page, 2)
    page.get_by_role("button", name="Roll A stranger").tap()
    expect(page.locator(".roll-tray li").first).to_contain_text("Name2, with Curly hair")
    page.goto(f"{url}/sky/luck.html")
    load_dice(page, 1)
    page.get_by_role("button", name="Roll Hair again").tap()
    expect(page.locator(".roll-tray li").first).to_contain_text("Name2, with Bald hair")


@pytest.mark.parametrize(
    ("query", "anchor"),
    [
        ("lair habits", "ogre---lair-habits"),
        ("turnips", "ogre---lair-habits"),
        ("ogre club", "ogre---actions"),
        ("ogre", "ogre"),
        ("wake", "ogre"),
        ("ravens", "omens"),
    ],
)
def test_search_lands_on_a_section_or_a_rows_table(new_page, url, query, anchor):
    page = new_page()
    page.goto(f"{url}/index.html")
    page.get_by_role("combobox").fill(query)
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_id(f"sky--{anchor}")


def test_a_sections_old_address_still_arrives(new_page, url):
    page = new_page()
    page.goto(f"{url}/index.html#sky--ogre---actions")
    expect(page.locator(":target")).to_have_text("Actions")
