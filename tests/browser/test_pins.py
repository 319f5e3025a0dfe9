from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support import build, config_with, edit, pdf_text, write_book


def headings(page):
    return page.locator("[data-pinned] h2")


def pin(page, *names):
    for name in names:
        page.get_by_role("button", name=f"Pin {name}").last.click()


def test_a_link_shows_its_rules_in_full_and_in_order(new_page, odd_url_anywhere):
    root, page = odd_url_anywhere, new_page()
    page.goto(root + "sky/ships.html#sky--towing")
    at_home = page.locator("#sky--barge").inner_text()
    page.goto(f"{root}pinned.html?ids={quote('odd/ладья')},sky/barge,<b>x/raft,old/mouth,sky/skiff).")
    expect(headings(page)).to_have_text(["Ладья", "Barge", "Dragon's Maw", "Skiff"])
    assert page.locator("#sky--barge").inner_text() == at_home
    expect(page.locator(".pins-notice")).to_contain_text("“<b>x/raft” is not in this book")
    page.locator("#sky--skiff").get_by_role("link", name="Barge").first.click()
    expect(page).to_have_url(root + "sky/ships.html#sky--barge")


def test_a_reader_pins_reorders_removes_and_sends(new_page, odd_url):
    page = new_page(phone=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto(odd_url + "sky/ships.html#sky--towing")
    expect(page.locator(".pins-link")).to_have_count(0)
    pin(page, "Skiff", "Barge", "the ruling Towing")
    page.reload()
    expect(page.get_by_role("button", name="Pin Skiff").last).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Pinned rules (3)").click()
    expect(headings(page)).to_have_text(["Skiff", "Barge", "Barge"])
    expect(page.get_by_role("button", name="Pin Skiff").last).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Move Barge: Towing up").click()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Remove Barge", exact=True).click()
    page.reload()
    expect(headings(page)).to_have_text(["Barge", "Skiff"])
    expect(page.locator("[data-pinned] .entry").first).to_contain_text("Our ruling Towing")
    page.get_by_role("button", name="Copy link to all").click()
    link = odd_url + "pinned.html?ids=sky/towing,sky/skiff"
    assert page.evaluate("navigator.clipboard.readText()") == page.url == link


def test_someones_link_leaves_the_readers_own_pins_alone(new_page, odd_url):
    page = new_page()
    page.goto(odd_url + "sky/ships.html")
    pin(page, "Skiff")
    page.goto(odd_url + "pinned.html?ids=odd/will,odd/elan")
    page.reload()
    expect(headings(page)).to_have_text(["Will", "Élan"])
    page.get_by_role("link", name="See your own pins").click()
    expect(headings(page)).to_have_text(["Skiff"])
    page.go_back()
    page.get_by_role("button", name="Add to my pins").click()
    page.get_by_role("link", name="Pinned rules (3)").click()
    expect(headings(page)).to_have_text(["Skiff", "Will", "Élan"])


def test_pins_follow_a_rename_and_name_what_is_gone(new_page, host, tmp_path):
    book = write_book(tmp_path, {"docs/index.md": "# Home"})
    page, root = new_page(), host(build(book, "--no-pdf"))
    page.goto(root + "sky/ships.html#sky--towing")
    pin(page, "Skiff", "the ruling Towing")
    edit(book / "data/sky/ships.yml", "  skiff:", "  punt:\n    formerly: [skiff]")
    edit(book / "data/sky/ships.yml", "towing:", "hauling:")
    edit(book / "published-ids.txt", "sky/towing\n", "")
    build(book, "--no-pdf")
    page.reload()
    expect(page.get_by_role("button", name="Pin Skiff").last).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Pinned rules (2)").click()
    expect(headings(page)).to_have_text(["Skiff"])
    expect(page.locator(".pins-notice")).to_contain_text("sky/towing")


def test_a_books_own_template_and_its_pictures_come_along(new_page, tmp_path):
    files = {
        "mkdocs.yml": config_with(theme="custom_dir: own"),
        "own/wainwright/entry.html": '<h3>Good ship {{ entry.name }}</h3><img alt="" src="root:flag.svg">',
        "docs/flag.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    }
    page = new_page()
    page.goto((build(write_book(tmp_path, files), "--no-pdf") / "pinned.html").as_uri() + "?ids=sky/skiff")
    expect(headings(page)).to_have_text(["Good ship Skiff"])
    expect(page.locator("[data-pinned] img")).to_have_js_property("naturalWidth", 7)


def test_an_entry_that_is_only_a_row_can_be_linked_and_pinned(new_page, host, tmp_path):
    ropes = """
        name: Ropes
        fields: {cost: {label: Cost, unit: gp}}
        entries:
          hemp: {name: Hemp, stats: {cost: 1}, source: knots}
          jute: {name: Jute, stats: {cost: 2}, source: knots}
          silk: {name: Silk, summary: Light., house_stats: {cost: 10}}
        """
    table = '# Ropes\n\n{{ table("ropes", columns=["cost", "summary"]) }}\n'
    book = write_book(tmp_path, {"data/sky/ropes.yml": ropes, "docs/sky/ropes.md": table})
    edit(
        book / "data/sky/system.yml",
        "summary",
        "sources: {main: {name: Main}, knots: {name: Knots}}\nsummary",
    )
    page, root = new_page(), host(build(book, "--no-pdf"))
    page.goto(root + "go/sky/silk/")
    page.locator("tr:target").get_by_role("button", name="Pin Silk").click()
    page.get_by_role("link", name="Hemp", exact=True).first.click()
    expect(page.get_by_role("button", name="Copy link to Hemp")).to_be_visible()
    page.get_by_role("link", name="Pinned rules (1)").click()
    expect(headings(page)).to_have_text(["Silk"])
    for words in ("Light.", "Cost 10 gp†", "House figure"):
        expect(page.locator("#sky--silk")).to_contain_text(words)
    page.goto(root + "pinned.html?ids=sky/silk,sky/hemp")
    expect(page.locator("#sky--hemp .entry-source")).to_have_text("Source: Knots")
    expect(page.locator("#sky--silk .entry-source")).to_have_count(0)


def test_it_prints_as_a_handout(new_page, odd_url, tmp_path):
    page = new_page()
    page.goto(odd_url + "pinned.html?ids=sky/barge")
    expect(headings(page)).to_have_count(1)
    page.pdf(path=tmp_path / "handout.pdf")
    text = pdf_text(tmp_path / "handout.pdf")
    assert [words for words in ("Hauls cargo.", "keeps its speed", "House figure") if words not in text] == []
    assert [words for words in ("Copy", "in a link", "Referred", "Search") if words in text] == []


@pytest.mark.parametrize("ids", ["", "sky/barge"])
def test_with_storage_blocked_the_page_still_works(new_page, odd_url, ids):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
    page.goto(f"{odd_url}pinned.html?ids={ids}")
    expect(page.locator("[data-pinned]")).to_contain_text("Hauls cargo." if ids else "Nothing is pinned")


@pytest.mark.parametrize("button", ["Remove Skiff", "Pin Skiff"])
def test_a_double_tap_removes_one_pin_and_that_can_be_undone(new_page, odd_url, button):
    page = new_page(phone=True)
    page.goto(odd_url + "sky/ships.html")
    pin(page, "Skiff", "Barge")
    page.get_by_role("link", name="Pinned rules (2)").tap()
    box = page.get_by_role("button", name=button).bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator(":focus")).to_have_text("Undo")
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(headings(page)).to_have_text(["Barge"])
    page.get_by_role("button", name="Undo removing Skiff").first.tap()
    expect(headings(page)).to_have_text(["Skiff", "Barge"])
    page.locator(".pins-controls").get_by_role("link", name="Barge").tap()
    expect(page.locator(":target h2")).to_have_text("Barge")


def test_a_ruling_that_an_entry_cites_is_pinned_and_copied_with_it(new_page, host, tmp_path):
    ropes = "name: Ropes\nentries: {hawser: {name: Hawser, summary: 'See our ruling: [[towing]].'}}"
    root = host(build(write_book(tmp_path, {"data/sky/ropes.yml": ropes}), "--no-pdf"))
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(root + "pinned.html?ids=sky/hawser")
    expect(page.get_by_text("A towed barge keeps its speed.")).to_be_visible()
    page.get_by_role("button", name="Copy text of Hawser").click()
    expect(page.get_by_text("Text copied")).to_be_visible()
    assert "Our ruling (Towing): A towed barge" in page.evaluate("navigator.clipboard.readText()")
