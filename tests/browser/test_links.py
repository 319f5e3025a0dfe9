import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support import build, config_with, edit, write_book

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def permalink(root, id):
    return f"{root}go/{quote(id)}/" + "index.html" * root.startswith("file:")


def copied(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.locator("[data-toast]")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_permalink_forwards_and_back_still_works(new_page, odd_url_anywhere, scripts):
    root, page = odd_url_anywhere, new_page(java_script_enabled=scripts)
    for id, name in [("odd/ладья", "Ладья"), ("old/mouth", "Dragon's Maw")]:
        page.goto(root + "index.html")
        page.goto(permalink(root, id), wait_until="commit")
        page.wait_for_url("**/things.html#*")
        expect(page.locator(".entry:target [data-anchor]")).to_have_text(name)
        page.go_back()
        expect(page).to_have_url(root + "index.html")


@pytest.mark.parametrize("phone", [True, False])
def test_the_entry_arrives_highlighted_and_clear_of_the_header(new_page, shipped_url, phone):
    page = new_page(phone)
    page.goto(shipped_url + "go/chariots/collision/", wait_until="commit")
    page.wait_for_url("**#chariots--collision")
    entry = page.locator("#chariots--collision")
    expect(entry).to_have_css("outline-style", "solid")
    header = page.locator("header").bounding_box()
    assert 0 < entry.bounding_box()["y"] - header["height"] < 60


@pytest.mark.parametrize("id", ["chariots/collision", "chariots/ram-objects"])
def test_a_permalink_shows_its_rule_before_any_script_has_loaded_and_it_stays_put(new_page, shipped_url, id):
    page, held = new_page(phone=True), []
    page.route("**/site.js?*", lambda route: held.append(route))
    page.goto(permalink(shipped_url, id), wait_until="commit")
    rule = page.locator("#" + id.replace("/", "--"))
    expect(rule).to_be_in_viewport(timeout=15_000)
    before = rule.bounding_box()["y"]
    held[0].continue_()
    page.wait_for_function("document.readyState === 'complete'")
    assert rule.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_the_button_copies_the_permalink(new_page, odd_url_anywhere):
    page = new_page(permissions=CLIPBOARD)
    page.goto(odd_url_anywhere + "odd/things.html?x=1")
    assert copied(page, "Copy link to Ладья") == permalink(odd_url_anywhere, "odd/ладья")


def test_a_book_with_an_address_gives_out_that_address_even_from_disk(new_page, tmp_path):
    book = write_book(tmp_path)
    edit(book / "mkdocs.yml", "theme:", "site_url: https://example.org/sky/\ntheme:")
    page = new_page(permissions=CLIPBOARD)
    page.goto((build(book) / "sky/ships.html").as_uri())
    assert copied(page, "Copy link to Skiff") == "https://example.org/sky/go/sky/skiff/"


def test_copied_text_tells_ours_from_the_sources(new_page, odd_url):
    page = new_page(permissions=CLIPBOARD)
    page.goto(odd_url + "sky/ships.html")
    assert copied(page, "Copy text of Barge").splitlines() == [
        "Barge (Sky ships)",
        "Slow and roomy.",
        "Price: 1,500 gp · Speed: 20 ft.†",
        "Hauls cargo.",
        "Our ruling (Towing): A towed barge keeps its speed.",
        "† House figure: invented for this book, not taken from a source.",
        odd_url + "go/sky/barge/",
    ]


def test_with_no_clipboard_the_link_is_offered_to_copy_by_hand(new_page, odd_url):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(odd_url + "sky/ships.html")
    page.get_by_role("button", name="Copy link to Barge").click()
    expect(page.locator("textarea:focus")).to_have_value(odd_url + "go/sky/barge/")
    page.keyboard.press("Escape")
    expect(page.locator("textarea")).to_have_count(0)


def test_an_address_finds_an_entry_that_was_moved_or_renamed(new_page, odd_url_anywhere):
    root, page = odd_url_anywhere, new_page()
    for old in ("sky/ships.html?n=2#odd--maw", "odd/things.html?n=2#odd--jaws"):
        page.goto(root + "index.html")
        page.goto(root + old, wait_until="commit")
        page.wait_for_url(root + "odd/things.html?n=2#odd--maw")
        page.go_back()
        expect(page).to_have_url(root + "index.html")


def test_an_address_finds_an_entry_whose_page_is_gone(new_page, odd_url):
    page = new_page()
    page.goto(odd_url + "no/such/page.html#old--mouth", wait_until="commit")
    expect(page).to_have_url(odd_url + "odd/things.html#odd--maw")


def test_an_address_of_a_retired_entry_says_so(new_page, odd_url):
    page = new_page()
    page.goto(odd_url + "sky/ships.html#sky--raft%")
    expect(page.locator("[data-toast]")).to_contain_text("no longer in this book")


def test_a_link_to_a_ruling_opens_its_fold(new_page, shipped_url):
    page = new_page(phone=True)
    page.goto(shipped_url + "index.html#chariots--ram-objects", wait_until="commit")
    page.wait_for_url("**/combat.html#chariots--ram-objects")
    expect(page.locator("#chariots--ram-objects")).to_be_in_viewport()
    name = page.locator("details:has(> :target) summary").bounding_box()
    assert name["y"] > page.locator("header").bounding_box()["height"]


@pytest.mark.parametrize("sub_path", ["", "site/"])
@pytest.mark.parametrize("missing", ["go/sky/bage/", "sky/barges.html"])
def test_the_404_page_suggests_the_nearest_entries(new_page, host, odd_site, sub_path, missing):
    root, page = host(odd_site.parent if sub_path else odd_site) + sub_path, new_page()
    assert page.goto(root + missing).status == 404
    expect(page.locator("h1")).to_have_css("font-variant-caps", "small-caps")
    page.locator("[data-suggestions] a").first.click()
    expect(page).to_have_url(root + "sky/ships.html#sky--barge")


TOOLS = {
    "data/sky/calculators.yml": """
        lift:
          name: Lift
          rule: barge
          formerly: [rise]
          inputs: {cargo: {label: Cargo, default: 1}}
          results: {load: {label: Load, formula: cargo * 2}}
        yard:
          name: Yard
          own_page: true
          formerly: [dock]
          inputs: {hulls: {label: Hulls, default: 1}}
          results: {cost: {formula: hulls * 5}}
        """,
    "data/sky/computed-tables.yml": """
        paces:
          name: Paces
          rows: {name: hours, values: "[1, 2]"}
          columns: {feet: {formula: hours * barge.speed}}
        """,
    "data/sky/crew.yml": "name: Crew\nentries:\n"
    + "".join(f"  hand-{n}: {{name: Hand {n}, text: 'Rows a [[skiff]].'}}\n" for n in range(20)),
}


@pytest.fixture(scope="module")
def tools_site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("tools"), TOOLS), "--no-pdf")


@pytest.fixture(scope="module")
def tools_url(host, tools_site):
    return host(tools_site.parent) + "site/"


def test_a_ruling_and_a_table_copy_their_link_and_their_text(new_page, tools_url):
    page = new_page(permissions=CLIPBOARD)
    page.goto(tools_url + "go/sky/towing/")
    assert copied(page, "Copy text of the ruling Towing").splitlines() == [
        "Barge: Towing (Sky ships; Our ruling)",
        "A towed barge keeps its speed.",
        tools_url + "go/sky/towing/",
    ]
    page.goto(tools_url + "go/table/sky/paces/")
    assert copied(page, "Copy text of Paces").splitlines() == [
        "Paces",
        "Hours | Feet",
        "1 | 20†",
        "2 | 40†",
        "† House figure: invented for this book, not taken from a source.",
        tools_url + "go/table/sky/paces/",
    ]


def test_a_calculators_permalink_carries_its_inputs_through_a_rename(new_page, tools_url):
    page = new_page(permissions=CLIPBOARD)
    page.goto(tools_url + "go/calc/sky/rise/?sky/rise.cargo=21).")
    expect(page.get_by_role("textbox", name="Cargo")).to_have_value("21")
    page.get_by_role("textbox", name="Cargo").fill("7")
    page.wait_for_url("**=7*")
    assert copied(page, "Copy link to this calculator") == tools_url + "go/calc/sky/lift/?sky/lift.cargo=7"


def test_the_old_page_of_a_renamed_tool_still_arrives(new_page, tools_site, tools_url):
    for root in (tools_url, tools_site.as_uri() + "/"):
        page = new_page()
        page.goto(root + "sky/dock.html?sky/dock.hulls=4")
        expect(page.get_by_role("textbox", name="Hulls")).to_have_value("4")


@pytest.mark.parametrize(
    "address",
    [
        "sky/ships.html#sky--barge.",
        "sky/ships.html#sky--barge),",
        "index.html#sky--barge%E2%80%9D",
        "go/sky/barge/).",
        "go/sky/barge,",
        "go/Sky/Barge/",
        "sky/ships.html#Sky--Barge",
        "go/sky/barge/index.html.",
        "sky/old-list/barge.html",
    ],
)
def test_an_address_arrives_as_people_pass_it_on(new_page, tools_url, address):
    page = new_page()
    page.goto(tools_url + address, wait_until="commit")
    page.wait_for_url(tools_url + "sky/ships.html#sky--barge")


def test_a_page_and_a_query_shed_a_full_stop_too(new_page, tools_url):
    page = new_page()
    for address in ("sky/ships.html", "a-z.html?q=barge"):
        page.goto(f"{tools_url}{address}.", wait_until="commit")
        page.wait_for_url(tools_url + address)


def test_a_host_with_bare_addresses_causes_no_reload(new_page, tools_site, tools_url):
    page = new_page()
    for bare, file in {"sky/ships": "sky/ships.html", "go/sky/skiff": "go/sky/skiff/index.html"}.items():
        page.route(
            re.compile(rf"/{bare}(\?|$)"), lambda route, _, file=file: route.fulfill(path=tools_site / file)
        )
    page.goto(tools_url + "sky/ships?sky/lift.cargo=9")
    page.evaluate("window.isSameLoad = true")
    page.get_by_role("combobox", name="Search").fill("skiff")
    page.get_by_role("option").first.click()
    expect(page).to_have_url(tools_url + "sky/ships?sky/lift.cargo=9#sky--skiff")
    assert page.evaluate("window.isSameLoad")

    page.goto(tools_url + "go/sky/skiff", wait_until="commit")
    page.wait_for_url(tools_url + "sky/ships.html#sky--skiff")


def test_a_long_list_of_referrers_is_folded(new_page, tools_url):
    page = new_page()
    page.goto(tools_url + "sky/ships.html")
    shown = page.locator("#sky--skiff .entry-referrers a:visible")
    expect(shown).to_have_count(6)
    page.get_by_text("And by 14 more").click()
    expect(shown).to_have_count(20)


PLACE = """() => [
  Math.round(scrollY),
  [...document.querySelectorAll("article [open] > summary, .is-open > .tool-title")].map((s) => s.innerText),
]"""


@pytest.mark.parametrize("away", ["reload", "#chariots--collision", "../index.html"])
def test_back_and_reload_return_to_the_same_place_with_the_same_folds(new_page, shipped_url, away):
    page = new_page(phone=True)
    page.goto(shipped_url + "chariots/combat.html#chariots--ram-push")
    page.locator(".tool-opener").first.click()
    page.locator(".ruling:not([open]) > summary").last.click()
    page.locator(".ruling:not([open]) > summary").last.click()
    place = page.evaluate(PLACE)
    assert len(place[1]) >= 4
    if away == "reload":
        page.reload()
    else:
        with page.expect_navigation():
            page.evaluate("(to) => requestAnimationFrame(() => location.assign(to))", away)
        page.go_back()
    page.wait_for_timeout(300)  # Nothing may move it afterwards.
    assert page.evaluate(PLACE) == place


@pytest.mark.parametrize("typed", [False, True])
def test_back_returns_to_the_place_between_two_steps_with_one_anchor(new_page, shipped_url, typed):
    page = new_page()
    page.goto(shipped_url + "chariots/combat.html#chariots--ramming")
    speed = page.locator('[data-tool="chariots/ramming"] [data-input=speed] input')
    if typed:
        page.locator('[data-tool="chariots/ramming"] .tool-opener').click()
        speed.fill("70")
    link = page.locator("#chariots--mounting").get_by_role("link", name="rammed").first
    link.scroll_into_view_if_needed()
    place = page.evaluate(PLACE)
    link.click()
    expect(page.locator("#chariots--ramming")).to_be_in_viewport()
    if typed:
        speed.fill("80")
    page.evaluate("history.back()")
    page.wait_for_timeout(300)  # Nothing may move it afterwards.
    assert page.evaluate(PLACE) == place


@pytest.mark.parametrize("features", ["", "navigation.instant"])
def test_a_link_followed_again_lands_again_and_adds_no_idle_step(new_page, host, tmp_path, features):
    root, filling = host(tmp_path) + "site/", "Little is said.\n\n" * 80
    files = {
        "mkdocs.yml": config_with(f"site_url: {root}", theme=f"features: [{features}]"),
        "docs/index.md": f"# Welcome\n\n## Sooner\n\n{filling}## Later\n\n{filling}",
    }
    build(write_book(tmp_path, files), "--no-pdf")
    page = new_page()
    page.goto(root + "index.html", wait_until="networkidle")
    steps = []
    for scroll in (0, 700, 0):
        page.evaluate("(by) => scrollBy(0, by)", scroll)
        page.locator("nav a[href$='#later']:visible").click()
        page.wait_for_timeout(200)  # Nothing may move it afterwards.
        expect(page.locator("#later")).to_be_in_viewport()
        steps.append(page.evaluate("history.length"))
    assert steps[2] == steps[1]


def test_with_instant_navigation_a_permalink_pins_and_back_all_work(new_page, host, tmp_path):
    root = host(tmp_path) + "site/"
    config = config_with(f"site_url: {root}", theme="features: [navigation.instant]")
    build(write_book(tmp_path, {"mkdocs.yml": config}), "--no-pdf")
    page = new_page()
    with page.expect_response("**/sitemap.xml"):
        page.goto(root + "go/sky/skiff/")
    page.get_by_role("button", name="Pin Skiff").last.click()
    page.get_by_text("Towing").click()
    page.locator(".brand").click()
    expect(page.locator("h1")).to_contain_text("Welcome")
    page.go_back()
    expect(page.get_by_text("A towed barge keeps its speed.")).to_be_visible()
    page.get_by_role("link", name="Pinned rules (1)").click()
    expect(page.locator("[data-pinned] h2")).to_have_text("Skiff")
