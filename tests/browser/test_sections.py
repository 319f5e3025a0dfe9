"""A page's headings have previews and pins."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support import build, write_book

NOTES = {
    "docs/index.md": "[[Thornwick#The Well|well]], [mill](<Places, Old/Thornwick.md#the-mill>), [[Inn]].",
    "docs/Places, Old/Thornwick.md": (
        "# Thornwick\n\nDamp.\n\n## The Well\n\nDeep, by the [[Inn]].\n\n- Rope\n\n## The Mill\n\nIt turns."
    ),
    "docs/Inn.md": "Warm beds.",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("notes"), NOTES), "--no-pdf")


@pytest.fixture(params=["sub-path", "disk"])
def root(request, host, site):
    return site.as_uri() + "/" if request.param == "disk" else host(site.parent) + "site/"


def test_a_link_previews_its_section(new_page, root):
    page = new_page()
    page.goto(root + "index.html")
    for name, text in {
        "well": "The Well Thornwick Deep, by the Inn.RopeGo to The Well",
        "mill": "The Mill Thornwick It turns.Go to The Mill",
        "Inn": "Inn Warm beds.Go to Inn",
    }.items():
        page.locator("article").get_by_role("link", name=name, exact=True).hover()
        expect(page.get_by_role("dialog")).to_have_text(text)


def test_a_heading_is_pinned_and_sent(new_page, root):
    page = new_page(phone=True)
    page.goto(root + quote("Places, Old/Thornwick.html"))
    page.get_by_role("button", name="Pin The Well").click()
    page.goto(root + "Inn.html")
    page.get_by_role("button", name="Pin Inn").click()
    page.get_by_role("link", name="Pinned rules (2)").click()
    expect(page.locator("[data-pinned] h2")).to_have_text(["The Well", "Inn"])
    expect(page.get_by_role("button", name="Pin The Well")).to_have_attribute("aria-pressed", "true")
    friend = new_page()
    friend.goto(page.url)
    well = friend.locator("[data-pinned] .entry").first
    expect(well).to_contain_text("Deep, by the Inn.")
    expect(well).not_to_contain_text("It turns.")
    well.get_by_role("link", name="Inn").click()
    expect(friend).to_have_url(root + "Inn.html")


def test_a_pin_shows_only_what_this_book_has(new_page, host, site):
    (site.parent / "other.html").write_text("<article><h1>Other</h1><p>Not ours.</p></article>")
    page = new_page()
    page.goto(host(site.parent) + "site/pinned.html?ids=Inn.html%23gone,gone.html,../other.html")
    expect(page.locator(".pins-notice")).to_contain_text(["is not in this book"] * 3)
