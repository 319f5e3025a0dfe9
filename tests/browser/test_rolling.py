import re

import pytest
from playwright.sync_api import expect

from tests.bestiary import BESTIARY
from tests.browser.test_access import violations
from tests.support import build, write_book

# Each line of a page, what is rolled of it, and the total when every die shows 2.
LINES = {
    "2d8 + 5.": ("2d8 + 5", "[2, 2] + 5 = 9"),
    "2d6 + 1d4": ("2d6 + 1d4", "[2, 2] + [2] = 6"),
    "a d20": ("d20", "[2] = 2"),
    "1d6 × 10 gp": ("1d6 × 10", "= 20"),
    "1d4 x 1,000": ("1d4 x 1,000", "= 2000"),
    "2d6 − 1": ("2d6 − 1", "= 3"),
    "10 + 1d6 × 3": ("10 + 1d6 × 3", "= 16"),
    "2d6 + your level": ("2d6", "= 4, before the rest of the sum"),
    "1d6 + 12 per level": ("1d6", "= 2, before the rest of the sum"),
    "1d6 + 2 × level": ("1d6", "= 2, before the rest of the sum"),
    "d66": ("d66", "= 22"),
    "[[sky/ogre.str]]d6 + **1**": ("19d6 + 1", "= 39"),
}
NOT_DICE = "`2d6` [2d6](index.md) 4d6kh3 add6 1.5d6 0d6 999d6 3d6! 2d6x\n\n## 2d6\n"
EVERY_DRAW = "crypto.getRandomValues = (draws) => draws.fill({})"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    luck = "name: Luck\nroll: true\nentries: {good: {name: Good, weight: 4}, bad: {name: Bad, weight: 3}}\n"
    files = {"docs/index.md": "\n\n".join(["# Welcome", *LINES, NOT_DICE]), "data/sky/luck.yml": luck}
    return build(write_book(tmp_path_factory.mktemp("rolling"), BESTIARY | files), "--no-pdf").as_uri()


def test_dice_in_text_roll_as_they_are_written(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/index.html")
    page.evaluate(f"() => {{ {EVERY_DRAW.format(1)} }}")
    dice = page.locator("[data-dice][role=button]")
    assert [each.get_attribute("data-dice") for each in dice.all()] == [
        rolled for rolled, _ in LINES.values()
    ]
    assert "19d6 + 1" in page.inner_text("article")
    for each, (_, result) in zip(dice.all(), LINES.values(), strict=True):
        each.dispatch_event("click")
        expect(page.locator("[data-toast]")).to_have_text(re.compile(re.escape(result) + "$"))
    assert violations(page) == []


def test_a_pages_dice_are_one_tab_stop(new_page, url):
    page = new_page()
    page.goto(f"{url}/index.html")
    page.locator("[data-dice][tabindex='0']").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("[data-toast]")).to_contain_text("2d6 + 1d4: [")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.tagName") == "A"


def test_a_roll_marks_its_row_and_follows_links_until_they_loop(new_page, url):
    page = new_page(phone=True)
    page.goto(f"{url}/sky/tables.html")
    page.evaluate(f"() => {{ {EVERY_DRAW.format(5)} }}")
    page.get_by_role("button", name="Roll 2d6 on Weather").tap()
    expect(page.locator("#sky--weather [aria-live] p")).to_have_text(
        [
            "rolled 12 ([6, 6]): Roll on Storms | Gale",
            "→ Storms, rolled 2: Hail, then Omens",
            "→ Omens, rolled 8 ([6] + 2): Ravens, then Storms",
            "→ Roll on Storms yourself, to go on.",
        ]
    )
    expect(page.locator("tr[aria-current] > :first-child")).to_have_text(["11–12", "1–4"])
    expect(page.get_by_text("1/12 (8.3%)")).to_be_hidden()
    page.get_by_label("Show chances for Weather").check()
    expect(page.get_by_text("1/12 (8.3%)")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []


def test_a_spare_face_is_rolled_again(new_page, url):
    page = new_page()
    page.goto(f"{url}/sky/luck.html")
    page.evaluate(
        "() => { const next = [7, 4]; crypto.getRandomValues = (draws) => draws.fill(next.shift()) }"
    )
    page.get_by_role("button", name="Roll d8").click()
    expect(page.locator(".roll-result")).to_contain_text("rolled 5: Bad")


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
