"""What a list's box makes of the words typed in it, and what stays within reach on a long list."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import build, write_book

BEASTS = {
    "Crab": {"cr": 0, "speed": "20 ft., swim 30 ft.", "rarity": "Common", "grit": -1},
    "Dune Wyrm": {"cr": 2, "speed": "burrow 30 ft., fly 80 ft.", "rarity": "Uncommon", "tame": False},
    "Moth": {"cr": "1/2", "speed": "5 ft., fly 30 ft.", "rarity": "Very rare", "grit": 1},
    "Flying Eel": {"cr": 20, "speed": "swim 60 ft., fly 300 ft.", "senses": "tremor 60 ft."},
    "Warhorse": {"cr": 2, "speed": "30 ft.", "rarity": "Rare", "tame": True, "senses": "smells a crab"},
    "Handaxe Ghost": {"cr": 12, "speed": "very slow", "rarity": "Rare", "senses": "tremor 30 ft."},
} | {f"Stone {n}": {"cr": 100 + n, "speed": f"rolls {500 + n} ft."} for n in range(60)}
FIELDS = {name: {"type": "text"} for name in ("speed", "rarity", "senses")}
FIELDS |= {"cr": {"label": "Challenge"}, "tame": {"type": "toggle"}, "grit": {"signed": True}}
WANTED = {
    ("cr 2", "challenge 2", "CR2", "challenge rating 2", "2 cr", "cr 1-3"): ["Dune Wyrm", "Warhorse"],
    ("fly 30", "flying 30 ft.", "fly speed 30", "30 ft fly", "cr ½", "cr .5", "grit +1"): ["Moth"],
    ('"very rare"', "fly under 80", "fly 30 cr 1/2", "mot"): ["Moth"],
    ("fly", "flying", "flies"): ["Dune Wyrm", "Moth", "Flying Eel"],
    ("fly 80+", "fly >= 80", "fly 80 or more"): ["Dune Wyrm", "Flying Eel"],
    ("common", "crab", "grit -1", "cr < 1/2", "rarity common"): ["Crab"],
    ("horse", "steed", "tame", "speed 30 cr 2 rare", "senses crab", "smell"): ["Warhorse"],
    ("axe", "tremor 30"): ["Handaxe Ghost"],
    ("cr 3", "fly 60", "fly 3", "qqq"): [],
}


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    entries = {
        f"b{n}": {"name": name, "stats": s, "text": "Wild."} for n, (name, s) in enumerate(BEASTS.items())
    }
    files = {
        "data/zoo/system.yml": "name: Zoo\nsynonyms: [[steed, warhorse]]",
        "data/zoo/beasts.yml": json.dumps(
            {"name": "Beasts", "page_per_entry": True, "fields": FIELDS, "entries": entries}
        ),
        "docs/zoo/beasts.md": '# Beasts\n\n{{ table("beasts", columns=["cr", "speed", "rarity"]) }}',
    }
    return host(build(write_book(tmp_path_factory.mktemp("zoo"), files), "--no-pdf")) + "zoo/beasts.html"


def rows(page):
    return page.locator("tbody th a")


def test_the_box_finds_exactly_what_was_asked_for(new_page, url):
    page = new_page()
    page.goto(url + "?beasts.search-for=wrym")
    expect(rows(page)).to_have_text(["Dune Wyrm"])
    expect(page.get_by_role("alert")).to_have_text("Nothing here has “wrym”, so it is read as “wyrm”.")
    wanted, found = {query: names for queries, names in WANTED.items() for query in queries}, {}
    for query in wanted:
        page.get_by_label("Find in Beasts").fill(query)
        found[query] = rows(page).all_inner_texts()
    assert found == wanted
    page.goto(url + "?beasts.speed=fly+30")
    expect(rows(page)).to_have_text(["Moth"])


def test_the_code_loads_on_first_use_and_a_failure_is_said(new_page, url):
    page, asked = new_page(), []
    page.route("**/filter.js*", lambda route: asked.append(route.abort()))
    page.goto(url, wait_until="networkidle")
    assert asked == []
    page.get_by_label("Find in Beasts").fill("mot")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute("**/filter.js*")
    page.get_by_label("Find in Beasts").fill("moth")
    expect(rows(page)).to_have_text(["Moth"])


@pytest.mark.parametrize("is_too_wide", [False, True])
def test_column_heads_stay_in_view(new_page, url, is_too_wide):
    page = new_page()
    page.goto(url)
    if is_too_wide:
        page.add_style_tag(content="td { min-width: 30rem }")
    page.evaluate("scrollTo(0, 1200)")
    head = page.get_by_role("button", name="Challenge", exact=True)
    expect(head).to_be_in_viewport(ratio=1)
    box = head.bounding_box()
    assert 48 < box["y"] < 70
    # A locator's own click would first scroll to the head, and away from where a reader has it.
    page.mouse.click(box["x"] + 10, box["y"] + 10)
    expect(rows(page).first).to_be_in_viewport()
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()


def test_a_row_is_pinned_where_it_stands(new_page, url):
    page = new_page(phone=True)
    page.goto(url + "?beasts.cr=2")
    page.get_by_role("button", name="Pin Warhorse").tap()
    expect(page.get_by_role("link", name="Pinned rules (1)")).to_be_visible()
    page.get_by_role("button", name="Clear").tap()
    expect(page.get_by_role("button", name="Pin Warhorse")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("button", name="Pin Crab")).to_have_attribute("aria-pressed", "false")


def test_the_way_back_is_to_a_list_that_has_the_entry(new_page, url):
    page = new_page()
    page.goto(url + "?beasts.search-for=stone")
    expect(rows(page)).to_have_count(60)
    rows(page).nth(40).press("Enter")
    expect(page.locator(".entry-way a")).to_have_attribute("href", url + "?beasts.search-for=stone")
    page.go_back()
    expect(page.get_by_role("link", name="Stone 40", exact=True)).to_be_focused()
    expect(rows(page).nth(40)).to_be_in_viewport()
    page.goto(url.replace(".html", "/b0.html"))
    page.locator(".entry-way a").click()
    expect(page).to_have_url(url)


def test_a_name_in_search_shows_the_stats(new_page, url):
    page = new_page()
    page.goto(url)
    page.get_by_role("combobox", name="Search").fill("dune wyrm")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("Challenge 2")
