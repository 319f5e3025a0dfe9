from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support import build, edit, write_book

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
