"""What search finds, what it shows of it, and where it lands."""

import re

import pytest
from playwright.sync_api import expect

from tests.bestiary import BESTIARY
from tests.browser.test_search import box, results
from tests.support import build, config_with, write_book

FILLING = "\n\n".join(f"Paragraph {number} says little." for number in range(60))
WINDS = f"""# Winds

## How a gale goes

{FILLING}

Reef the topsail before a squall, at [[barge.speed]] at most.

| Wind | Effect |
|---|---|
| Zephyr | Nothing moves |
| Mistral | Ropes freeze |

A tow is safe, by [[towing|our lights]], even in a monsoon.

=== "Calm"

    Whistle.

=== "Storm"

    Batten the hatches.

<p hidden>Unseen kraken.</p>
<div style="display: none">Unseen leviathan.</div>
<!-- Unseen siren. -->
<div><svg><desc>Unseen squid.</desc></svg></div>

## Plot {{ data-search-exclude }}

Unseen mutiny.

## Ports

Harbors are many.

{{{{ table("ships", caption="The fleet compared") }}}}
"""
ODDS = """
    name: Oddities
    fields: {cr: {label: Challenge}}
    entries:
      ram: {name: Greatsword, summary: Heavy armor is no help., stats: {cr: 5}}
      five: {name: Crocodile, summary: It has 5 teeth., stats: {cr: 1/2}}
      ship: {name: 帆船, summary: 嵐の夜には錨を下ろして待つ。}
      ghost: {name: Unseen Ghost, draft: true}
      rates:
        name: Rates
        text: |
          Pay by rank.

          | Rank | Wage |
          |---|---|
          | Bosun | 3 gp |
          | Cook \\| mate | 2 gp |
        rulings:
          tips:
            name: Tips
            readings: {shared: Gratuities are pooled., kept: Unseen pockets.}
    """
FILES = BESTIARY | {
    "mkdocs.yml": config_with(
        "markdown_extensions: [attr_list, pymdownx.tabbed: {alternate_style: true}]", theme="custom_dir: own"
    ),
    "own/wainwright/entry.html": "<h2>{{ entry.name }}</h2><p>{{ entry.summary }}</p>{{ entry.text }}"
    "{% if entry.name == 'Skiff' %}<p>Painted vermilion.</p>{% endif %}",
    "data/sky/system.yml": "name: Sky ships\nsynonyms: [[armor, armour]]\n",
    "data/sky/odds.yml": ODDS,
    "data/sky/spies.yml": "name: Spies\nentries: {spy: {name: Unseen Spy}}\n",
    "docs/sky/winds.md": WINDS,
    "docs/sky/plans.md": '---\nsearch: {exclude: true}\n---\n# Unseen plans\n\n{{ entry("spy") }}\n',
    "docs/index.md": "# Welcome\n\n[[sky/rates]]\n",
}


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    return host(build(write_book(tmp_path_factory.mktemp("coverage"), FILES), "--no-pdf"))


def test_the_first_result_shows_what_matched(new_page, url):
    wanted = {
        "how a gale goes": "How a gale goes",
        "squall": "Reef the topsail before a squall, at 20 ft.† at most.† House figure",
        "monsoon": "Uses our ruling",
        "mistral": "Wind MistralEffect Ropes freeze",
        "bosun wage": "Rank BosunWage 3 gp",
        "weather 7": "2d6 2–10Sky Clear",
        "fleet table": "The fleet compared",
        "gratuities": "Our rulingGratuities are pooled.",
        "vermilion": "Small and quick.Painted vermilion.",
        "cr 5": "Greatsword",
        "challenge 1/2": "Crocodile",
        "sword": "Greatsword",
        "great sword": "Greatsword",
        "salary": "Rank BosunWage 3 gp",
        "錨": "帆船",
        "下ろして": "帆船",
    }
    page = new_page()
    page.goto(url)
    for query, shown in wanted.items():
        box(page).fill(query)
        expect(results(page).first).to_contain_text(shown)


def test_a_word_from_the_thesaurus_is_marked(new_page, url):
    page = new_page()
    page.goto(url)
    box(page).fill("bosun's salary")
    expect(results(page).first.locator("mark")).to_have_text(["Bosun", "Wage"])


def test_nothing_hidden_is_found(new_page, url):
    page = new_page()
    page.goto(url)
    box(page).fill("harbors")
    expect(results(page)).to_have_count(1)
    for query in ("unseen", "pdf"):
        box(page).fill(query)
        expect(page.get_by_text(f"Nothing matches “{query}”.")).to_be_visible()
    assert "Unseen" not in page.request.get(url + "assets/wainwright/search-index.js").text()


def test_pdf_finds_the_handbook(new_page, odd_url):
    page = new_page()
    page.goto(odd_url)
    box(page).fill("pdf")
    expect(results(page).first).to_have_attribute("href", re.compile(r"/handbook\.pdf$"))


@pytest.mark.parametrize(
    ("start", "query", "words"),
    [
        ("", "squall", "Reef the topsail"),
        ("", "name93", "Name93"),
        ("", "batten", "Batten the hatches."),
        ("sky/winds.html", "mistral", "Ropes freeze"),
    ],
)
def test_a_pick_lands_on_the_paragraph_or_row(new_page, url, start, query, words):
    page = new_page(phone=True)
    page.goto(url + start)
    box(page).fill(query)
    results(page).first.tap()
    expect(page.locator(".is-found")).to_contain_text(words)
    expect(page.locator(".is-found")).to_be_in_viewport()


@pytest.mark.parametrize("query", ["armour", "sword", "graetsword", "the helping"])
def test_the_a_to_z_matches_as_search_does(new_page, url, query):
    page = new_page()
    page.goto(url + "a-z.html")
    page.locator("[name=q]").fill(query)
    expect(page.locator("[data-index] li:visible > a")).to_have_text(["Greatsword"])


@pytest.mark.parametrize("phone", [True, False])
def test_a_search_never_moves_the_page(new_page, url, phone):
    page = new_page(phone=phone)
    page.goto(url + "sky/winds.html")
    page.evaluate("scrollTo(0, 1200)")
    page.keyboard.type("/ship", delay=30)
    expect(results(page).first).to_be_visible()
    for key in ("ArrowUp", "ArrowDown", "PageDown", "PageUp", "Escape", "/", "Escape"):
        page.keyboard.press(key)
        assert page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") == 1200, key


@pytest.mark.parametrize("query", ["barge", "harbors"])
@pytest.mark.parametrize("phone", [True, False])
def test_back_after_a_pick_keeps_the_query_and_the_place(new_page, url, phone, query):
    page = new_page(phone=phone)
    page.goto(url + "sky/winds.html")
    page.evaluate("scrollTo(0, 600)")
    page.keyboard.type(f"/{query}\n")
    page.wait_for_function("location.hash && history.state")
    page.go_back()
    expect(box(page)).to_have_value(query)
    expect(results(page).first).to_be_visible(visible=phone)
    page.wait_for_function("scrollY === 600")


@pytest.mark.parametrize("close", ["history.back()", "document.querySelector('[data-search]').reset()"])
def test_on_a_phone_closing_search_does_not_jump_to_the_anchor(new_page, shipped_url, close):
    page = new_page(phone=True)
    page.goto(shipped_url + "chariots/combat.html#chariots--ramming")
    page.evaluate("scrollTo(0, 1600)")
    page.keyboard.type("/mud")
    expect(results(page).first).to_be_visible()
    page.evaluate(close)
    page.wait_for_timeout(300)  # Nothing may move it afterwards.
    assert page.evaluate("scrollY") == 1600


def test_on_a_phone_the_page_behind_search_cannot_be_scrolled(new_page, url):
    page = new_page(phone=True)
    page.goto(url + "sky/winds.html")
    page.evaluate("scrollTo(0, 600)")
    page.keyboard.type("/zzzz")
    expect(page.get_by_text("Nothing matches")).to_be_in_viewport()
    page.mouse.move(180, 400)
    page.mouse.wheel(0, 300)
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") == 600


@pytest.mark.parametrize("phone", [True, False])
@pytest.mark.parametrize(
    ("address", "query", "shown"),
    [
        ("chariots/combat.html?chariots/ramming.speed=70#chariots--ramming", "ramming", "#chariots--ramming"),
        ("chariots/combat.html?chariots/ramming.speed=70", "chariots in combat", "h1"),
    ],
)
def test_a_pick_of_where_the_reader_already_is_goes_there_and_back(
    new_page, shipped_url, phone, address, query, shown
):
    page = new_page(phone=phone)
    page.goto(shipped_url + address)
    page.evaluate("scrollTo(0, 4000); window.isSameLoad = true")
    page.keyboard.type(f"/{query}\n")
    expect(page.locator(shown)).to_be_in_viewport()
    page.wait_for_timeout(300)  # Search must not open again.
    expect(results(page)).to_have_count(0)
    assert page.evaluate("[window.isSameLoad, location.search]") == [True, "?chariots/ramming.speed=70"]
    page.evaluate("history.back()")
    page.wait_for_function("scrollY === 4000")


def test_on_a_phone_back_closes_search_and_closing_leaves_no_step_behind(new_page, url):
    page = new_page(phone=True)
    page.goto(url)
    page.goto(url + "sky/winds.html")
    box(page).fill("barge")
    expect(results(page).first).to_be_visible()
    page.go_back()
    expect(results(page)).to_have_count(0)
    expect(page).to_have_url(url + "sky/winds.html")
    box(page).tap()
    page.get_by_role("button", name="Close search").tap()
    page.wait_for_function("!history.state?.search")
    page.go_back()
    expect(page).to_have_url(url)
