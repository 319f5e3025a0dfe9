import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import entries_of, load


def read_queries(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return dict(line.split(" = ") for line in lines if not line.startswith("#"))


QUERIES = read_queries("search_queries.txt")
# Once the index has loaded, results follow an input before the next task.
FIRST_RESULTS = """async (input, queries) => {
  const firsts = [];
  for (const query of queries) {
    input.value = query;
    input.dispatchEvent(new Event("input"));
    await scheduler.yield();
    firsts.push(decodeURIComponent(document.querySelector("[role=option]")?.href ?? ""));
  }
  return firsts;
}"""
# Drawing the results for hundreds of questions is slow, so this asks the scripts that the box has loaded.
FIRST_URLS = """(queries) => {
  const provided = (name) => document.querySelector(`script[src*="/${name}.js"]`).provided;
  const search = provided("search").createSearch(provided("records"), provided("search-index"));
  return queries.map((query) => search(query)[0]?.record.url ?? "");
}"""


def box(page):
    return page.get_by_role("combobox", name="Search")


def results(page):
    return page.get_by_role("listbox").get_by_role("option")


def load_search(page):
    box(page).fill("s")
    expect(results(page).first).to_be_visible()


def first_results(page, queries):
    """The id of the first result for each query."""
    load_search(page)
    found = dict(zip(queries, box(page).evaluate(FIRST_RESULTS, list(queries)), strict=True))
    return {query: address.partition("#")[2].replace("--", "/") for query, address in found.items()}


@pytest.mark.parametrize(("name", "least"), [("questions", 1525), ("questions_held_out", 105)])
def test_questions_in_plain_words_do_no_worse(new_page, shipped_url, shipped_site, name, least):
    questions = read_queries(f"search_{name}.txt")
    owners = {r["id"]: id for id, entry in entries_of(shipped_site).items() for r in entry["rulings"]}
    page, missed = new_page(), {}
    page.goto(shipped_url)
    load_search(page)
    for question, address in zip(questions, page.evaluate(FIRST_URLS, list(questions)), strict=True):
        path, _, anchor = address.partition("#")
        id = anchor.partition("---")[0].replace("--", "/")
        # A page stands for its own prose, and not for the entries on it.
        places = {anchor, id, owners.get(id)} if "--" in anchor else {path, anchor, address}
        if places.isdisjoint(questions[question].split()):
            missed[question] = address
    assert len(questions) - len(missed) >= least, missed


def test_rows_captions_prose_and_a_systems_name_lead_to_the_answer(new_page, shipped_url):
    wanted = {
        "two draft horses mud": "Most weight pulled in difficult terrain.*Draft Horse.*2,700",
        "mule pull": "Most weight pulled on a road.*Mule",
        "wagon mud": "Difficult Terrain Land vehicles",
        "does eager count if only one steed has it": "Eager steeds in a team.*never changes.*every ",
        "trait table": "Roll for a trait",
        "chariot how a round goes": "How a round goes Chariots",
    }
    page = new_page()
    page.goto(shipped_url)
    for query, shown in wanted.items():
        box(page).fill(query)
        expect(results(page).first).to_contain_text(re.compile(shown))


def test_the_right_entry_is_first_for_95_percent_of_queries(new_page, shipped_url):
    page = new_page()
    page.goto(shipped_url)
    missed = {q: id for q, id in first_results(page, QUERIES).items() if id not in QUERIES[q].split()}
    assert len(QUERIES) >= 40
    assert len(missed) <= 0.05 * len(QUERIES), missed


def test_every_name_finds_an_entry_of_that_name_first(new_page, shipped_url, shipped_site):
    names = {id: entry["name"] for id, entry in entries_of(shipped_site).items()}
    page = new_page()
    page.goto(shipped_url)
    found = first_results(page, set(names.values()))
    assert {name: id for name, id in found.items() if names.get(id) != name} == {}


def test_every_calculator_and_table_is_found_by_name(new_page, shipped_url, shipped_site):
    book = load(shipped_site.parent)[0]
    tools = [*book.calculators.values(), *book.tables.values()]
    page = new_page()
    page.goto(shipped_url)
    assert tools
    for tool in tools:
        box(page).fill(tool.name)
        expect(page.locator(f"[role=option]:nth-child(-n+4)[href$='#{tool.anchor}']")).to_be_visible()


def test_a_calculator_comes_after_the_entry_of_its_name(new_page, odd_url):
    page = new_page()
    page.goto(odd_url)
    box(page).fill("Élan")
    expect(results(page)).to_contain_text(["Dash and vigor.", "calculator"])


def test_odd_names_are_found(new_page, odd_url_anywhere):
    wanted = {
        "will": "odd/will",
        "dragons maw": "odd/maw",
        "ELAN": "odd/elan",
        "ладья": "odd/ладья",
        "судно": "odd/ладья",
        "Armor +1": "odd/armor-plus",
        "armor -1": "odd/armor-minus",
        "towed": "sky/towing",
        "constructor": "",
        "(*\\": "",
    }
    page = new_page()
    page.goto(odd_url_anywhere + "sky/ships.html")
    assert first_results(page, wanted) == wanted


def test_of_two_entries_with_one_name_the_system_being_read_wins(new_page, shipped_url):
    page = new_page()
    for system in ("wagons", "land-vehicles"):
        page.goto(f"{shipped_url}{system}/index.html")
        assert first_results(page, ["AC"]) == {"AC": f"{system}/armor-class"}


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("barge", ["Sky ships · ship", "Slow and roomy.", "20 ft.†", "† House figure"]),
        ("towed", ["Our ruling", "Barge"]),
        ("will", ["Ours, not the source’s", "Odd & <ends>"]),
        ("maw", ["<img src=x onerror=alert(1)>"]),
    ],
)
def test_a_result_shows_the_answer_and_whose_it_is(new_page, odd_url, query, shown):
    page = new_page()
    page.goto(odd_url)
    box(page).fill(query)
    for words in shown:
        expect(results(page).first).to_contain_text(words)


def test_the_keyboard_does_it_all(new_page, odd_url):
    page = new_page()
    page.goto(odd_url)
    page.keyboard.type("/armor +1")
    expect(results(page).first).to_be_visible()
    page.keyboard.press("Escape")
    expect(results(page)).to_have_count(0)

    page.keyboard.type("/armor -1")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.get_by_role("option", selected=True)).to_contain_text("Armor +1")
    page.keyboard.press("Enter")
    expect(page).to_have_url(odd_url + "odd/things.html#odd--armor-plus")


def test_the_index_loads_on_first_use_and_enter_waits_for_it(new_page, odd_url):
    page, held = new_page(), []
    page.route("**/records.js*", lambda route: held.append(route))
    page.goto(odd_url)
    assert held == []
    with page.expect_request("**/records.js*"):
        page.keyboard.type("/skiff\n")
    expect(page.get_by_text("Searching…")).to_be_visible()
    held[0].continue_()
    expect(page).to_have_url(odd_url + "sky/ships.html#sky--skiff")


def test_search_by_touch_keeps_the_pages_query(new_page, odd_url):
    page = new_page(phone=True)
    page.goto(odd_url + "sky/ships.html?n=2")
    box(page).tap()
    page.keyboard.type("qqqq")
    expect(page.get_by_text("Nothing matches “qqqq”.")).to_be_visible()
    page.get_by_role("button", name="Close search").tap()
    box(page).tap()
    page.keyboard.type("barge")
    results(page).first.tap()
    expect(page).to_have_url(odd_url + "sky/ships.html?n=2#sky--barge")
    expect(results(page)).to_have_count(0)


def test_search_says_when_it_cannot_load_and_then_recovers(new_page, odd_url):
    page = new_page()
    page.route("**/records.js*", lambda route: route.abort())
    page.goto(odd_url)
    box(page).fill("bar")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    page.unroute("**/records.js*")
    box(page).fill("barge")
    expect(results(page).first).to_contain_text("Barge")
