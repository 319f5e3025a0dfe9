"""Filtered lists and their entries' pages, in an invented game."""

import json
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.benchmarks.invented_game import SIZES, invent, write_game
from tests.benchmarks.list_speed import TIME_A_CHANGE
from tests.browser.test_access import violations
from tests.browser.test_offline import visit
from tests.support import build, config_with, write_book

GAME = invent(90, 60, 0)
GAME["beasts"]["entries"]["beast-7"]["rulings"] = {"herding": {"name": "Herding", "text": "By the dozen."}}
FILES = {
    "data/wilds/calculators.yml": "pack: {name: Pack, inputs: {count: {default: 2}}, results: {legs: "
    "{formula: count * 4}}}",
    "docs/wilds/both.md": '# Both\n\n{{ table("spells") }}\n\n{{ table("spells", where="level > 2") }}\n\n'
    '{{ calculator("pack") }}',
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_game(tmp_path_factory.mktemp("wilds"), GAME, FILES), "--no-pdf")


@pytest.fixture(scope="module")
def url(host, site):
    return host(site) + "wilds/"


def names(collection, test=lambda stats: True):
    found = [entry["name"] for entry in GAME[collection]["entries"].values() if test(entry["stats"])]
    assert found
    return found


def rows(within):
    return within.locator("tbody th a")


def facet(within, label):
    return within.get_by_role("group", name=label, exact=True)


def test_a_filtered_list_can_be_sent_as_a_link(new_page, url):
    page = new_page(phone=True)
    page.goto(url + "beasts.html")
    page.get_by_text("Filters", exact=True).tap()
    page.get_by_label("Large").check()
    page.get_by_label("Huge").check()
    page.get_by_label("Filter by Threat").tap()
    page.get_by_label("Threat at least", exact=True).fill("1/4")
    page.get_by_label("Threat: at most or under").select_option("under")
    page.get_by_label("Threat under", exact=True).fill("2")
    query = "beasts.size=Large&beasts.size=Huge&beasts.threat.min=1/4&beasts.threat.under=2"
    expect(page).to_have_url(f"{url}beasts.html?{query}")
    wanted = names("beasts", lambda s: s["size"] in SIZES[3:] and 0.25 <= Fraction(s["threat"]) < 2)

    other = new_page()
    other.goto(page.url)
    for each in (page, other):
        expect(rows(each)).to_have_text(wanted)
        expect(each.get_by_text(f"{len(wanted)} of 90 entries")).to_be_visible()
        expect(each.get_by_label("Threat under", exact=True)).to_have_value("2")
    other.get_by_role("button", name="Remove Size: Huge").press("Enter")
    expect(other.get_by_label("Huge", exact=True)).not_to_be_checked()
    other.get_by_role("button", name="Clear").press("Enter")
    expect(rows(other)).to_have_text(names("beasts"))
    expect(other).to_have_url(url + "beasts.html")


@pytest.mark.parametrize(
    ("collection", "query", "test"),
    [
        ("spells", "level=3&spells.callings=witch", lambda s: s["level"] == 3 and "Witch" in s["callings"]),
        ("spells", "ritual=yes&spells.reach.over=150", lambda s: s["ritual"] and s["reach"] > 150),
        ("beasts", "threat.max=¼", lambda s: Fraction(s["threat"]) <= 0.25),
        ("beasts", "herd=9", lambda s: s["herd"].endswith("9")),
        ("beasts", "health_dice.under=18", lambda s: int(s["health_dice"][:-2]) < 4),
        ("beasts", "wits_save.max=0", lambda s: s.get("wits_save", 1) <= 0),
        ("beasts", "lair=MIRka", lambda s: re.search(r"\bmirka|\w{3}mirka\b", s.get("lair", ""))),
        ("beasts", "search-for=wyrm+huge", lambda s: (s["breed"], s["size"]) == ("wyrm", "Huge")),
    ],
)
def test_each_type_of_field_filters(new_page, url, collection, query, test):
    page = new_page()
    page.goto(f"{url}{collection}.html?{collection}.{query}")
    expect(rows(page)).to_have_text(names(collection, test))


def test_links_filter_by_name_though_they_are_no_column(new_page, url):
    [spell] = next(e["stats"]["spells"] for e in GAME["beasts"]["entries"].values() if "spells" in e["stats"])
    page = new_page()
    page.goto(url + "beasts.html")
    page.get_by_text("Filters", exact=True).press("Enter")
    page.get_by_label("Filter by Spells").press("Enter")
    page.keyboard.press("Tab")
    expect(facet(page, "Spells").get_by_role("checkbox").first).to_be_focused()
    facet(page, "Spells").get_by_label(GAME["spells"]["entries"][spell]["name"]).press("Space")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Filter by Spells")).to_be_focused()
    expect(page).to_have_url(f"{url}beasts.html?beasts.spells={spell}")
    expect(rows(page)).to_have_text(names("beasts", lambda stats: stats.get("spells") == [spell]))


@pytest.mark.parametrize(
    ("query", "said", "count"),
    [
        ("size=<b>Vast", "Nothing in this list has “<b>Vast” for Size.", 0),
        ("color=red", "cannot be filtered by “color”", 90),
        ("size.constructor=1", "cannot be filtered by “size.constructor”", 90),
        ("sort-by=-color", "cannot be sorted by “color”", 90),
        ("threat.max=1,5", "Threat needs a number", 90),
    ],
)
def test_what_a_link_asks_for_in_vain_is_said(new_page, url, query, said, count):
    page = new_page()
    page.goto(f"{url}beasts.html?beasts.{query}")
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(rows(page)).to_have_count(count)


def test_tables_and_a_calculator_share_the_address(new_page, url):
    page = new_page()
    page.goto(url + "both.html")
    first, second = page.locator("[data-list]").all()
    page.get_by_role("button", name="Pack", exact=True).click()
    page.get_by_label("Count", exact=True).fill("7")
    for table, school in ((first, "Ember"), (second, "Frost")):
        table.get_by_text("Filters", exact=True).click()
        table.get_by_label("Filter by School").click()
        table.get_by_label(school, exact=True).check()
    page.reload()
    expect(rows(first)).to_have_text(names("spells", lambda s: s["school"] == "Ember"))
    expect(rows(second)).to_have_text(names("spells", lambda s: s["school"] == "Frost" and s["level"] > 2))
    expect(page.get_by_label("Count", exact=True)).to_have_value("7")


@pytest.mark.parametrize("way", ["served", "disk", "instant"])
def test_an_entrys_page_leads_back_to_the_list_as_it_was_left(new_page, host, site, url, tmp_path, way):
    if way == "disk":
        url = site.as_uri() + "/wilds/"
    elif way == "instant":
        root = host(tmp_path / "site")
        config = config_with(f"site_url: {root}", theme="features: [navigation.instant]")
        build(write_game(tmp_path, GAME, {"mkdocs.yml": config}), "--no-pdf")
        url = root + "wilds/"
    page = new_page(phone=True)
    page.goto(url + "beasts.html?beasts.armor.min=10")
    page.get_by_text("Filters", exact=True).tap()
    page.get_by_label("Filter by Armor").tap()
    page.get_by_role("button", name="Size", exact=True).tap()
    wanted = [
        n for size in SIZES for n in names("beasts", lambda s, z=size: s["size"] == z and s["armor"] > 9)
    ]
    expect(rows(page)).to_have_text(wanted)
    row = rows(page).nth(50)
    row.evaluate("link => link.scrollIntoView({block: 'center'})")
    address, top = page.url, row.bounding_box()["y"]
    row.tap()
    expect(page.locator("h1")).to_have_text(wanted[50])
    page.locator(".entry-neighbors [rel=next]").tap()
    expect(page.locator("h1")).to_have_text(wanted[51])
    page.locator(".entry-way a").tap()
    expect(page).to_have_url(address)
    expect(rows(page)).to_have_text(wanted)
    assert row.bounding_box()["y"] == pytest.approx(top, abs=2)
    row.tap()
    expect(page.locator("h1")).to_have_text(wanted[50])
    page.go_back()
    expect(rows(page)).to_have_text(wanted)
    expect(row).to_be_in_viewport()


@pytest.mark.parametrize("anchor", ["wilds--beast-7", "wilds--herding"])
@pytest.mark.parametrize("script", [True, False])
def test_an_address_from_when_it_was_one_page_arrives(new_page, url, anchor, script):
    page = new_page(java_script_enabled=script)
    page.goto(f"{url}beasts.html#{anchor}")
    if not script:
        expect(rows(page)).to_have_text(names("beasts"))
        expect(page.locator(":target")).to_be_in_viewport()
        page.locator(":target a").click()
    expect(page).to_have_url(f"{url}beasts/beast-7.html#{anchor}")


def test_an_entrys_page_opens_offline_without_a_visit(new_page, host, site):
    page, root = new_page(service_workers="allow"), host(site)
    visit(page, root)
    host.unplug(root)
    for path in ("go/wilds/spell-59/", "wilds/spells/spell-59.html?v=1", "wilds/spells.html#wilds--spell-59"):
        page.goto(root + path)
        expect(page.locator("h1")).to_have_text(names("spells")[59])


@pytest.mark.parametrize(("phone", "scheme"), [(True, "dark"), (False, "light")])
def test_a_list_and_an_entrys_page_fit_the_screen_and_pass_axe(new_page, url, phone, scheme):
    page = new_page(phone, color_scheme=scheme)
    for path in ("beasts.html?beasts.size=Huge&beasts.size=Vast", "spells.html", "beasts/beast-1.html"):
        page.goto(url + path)
        assert page.evaluate(
            "[document.documentElement, ...document.querySelectorAll('.table-scroll')]"
            ".every((box) => box.scrollWidth <= box.clientWidth)"
        )
        page.evaluate("document.querySelectorAll('.list-fold').forEach((fold) => fold.open = true)")
        assert violations(page) == []


def test_a_filter_does_not_restyle_something_for_each_entry(new_page, browser, url):
    page = new_page(phone=True)
    page.goto(url + "beasts.html?beasts.search-for=zzz")
    box = page.get_by_label("Find in Beasts").element_handle()
    expect(page.get_by_text("0 of 90 entries")).to_be_visible()
    box.focus()
    page.screenshot()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    box.evaluate(TIME_A_CHANGE, "zzzz")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < len(names("beasts"))


def test_the_end_of_a_very_long_list_is_one_press_away_and_can_be_returned_to(new_page, tmp_path):
    stones = "".join(f"  s{n}: {{name: Stone {n}, stats: {{mass: {n}}}}}\n" for n in range(810))
    files = {
        "data/sky/stones.yml": f"name: Stones\npage_per_entry: false\nentries:\n{stones}",
        "docs/sky/masses.md": '# Masses\n\n{{ table("stones") }}',
    }
    page = new_page()
    page.goto((build(write_book(tmp_path, files), "--no-pdf") / "sky/masses.html").as_uri())
    expect(rows(page)).to_have_count(800)
    page.get_by_text("Show all 810 entries").press("Enter")
    expect(rows(page).nth(800)).to_be_focused()
    rows(page).last.press("Enter")
    page.wait_for_url("**#sky--s809")
    page.go_back()
    expect(rows(page).last).to_have_text("Stone 809")
