"""Material's own features, and a book's own main.html, beside Wainwright's scripts."""

import pytest
from playwright.sync_api import expect

from tests.site.test_macros import LIFT
from tests.support import build, config_with, write_book

FEATURES = "navigation.instant, navigation.tabs, navigation.tabs.sticky, navigation.top, navigation.tracking"
FLEET = """
    # Fleet

    === "Small"

        {{ entry("skiff") }}

    === "Large"

        {{ entry("barge") }}

    {{ calculator("lift") }}
    """


@pytest.fixture(scope="module")
def url(host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("instant")
    url = host(folder) + "site/"
    more = f"site_url: {url}\nmarkdown_extensions: [pymdownx.tabbed: {{alternate_style: true}}]"
    files = {
        "mkdocs.yml": config_with(more, theme=f"custom_dir: own, features: [{FEATURES}]"),
        "own/main.html": '{% extends "base.html" %}{% block announce %}Game night is Friday{% endblock %}',
        "data/sky/calculators.yml": LIFT,
        "docs/sky/fleet.md": FLEET,
        "docs/index.md": "# Welcome\n\n[The fleet](sky/fleet.md), [[sky/towing]], [[sky/barge]]",
    }
    build(write_book(folder, files), "--no-pdf")
    return url


def opened(page, url):
    with page.expect_response("**/sitemap.xml"):
        page.goto(url)
    page.wait_for_load_state("networkidle")
    page.evaluate("window.isSameLoad = true")
    return page


def test_after_instant_navigation_everything_still_works(new_page, url):
    page = opened(new_page(permissions=["clipboard-read", "clipboard-write"]), url)
    expect(page.get_by_text("Game night is Friday")).to_be_visible()
    for _ in range(2):
        page.get_by_role("link", name="The fleet").click()
        page.locator(".tool-opener").click()
        page.get_by_role("textbox", name="Cargo").fill("300")
        expect(page.locator(".tool-live")).to_contain_text("It flies at 30 ft.")
        page.get_by_role("button", name="Copy link to Skiff").click()
        assert page.evaluate("navigator.clipboard.readText()") == f"{url}go/sky/skiff/"
        page.locator(".brand").click()
    page.get_by_role("combobox", name="Search").fill("barge")
    expect(page.get_by_role("option").first).to_contain_text("Slow and roomy.")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Hauls cargo.")).to_be_visible()
    assert page.evaluate("window.isSameLoad")


def test_a_first_tap_still_previews(new_page, url):
    page = opened(new_page(phone=True), url)
    page.get_by_role("link", name="Barge", exact=True).tap()
    expect(page.locator("#preview")).to_contain_text("Slow and roomy.")
    assert page.url == url


def test_a_link_opens_the_tab_and_the_fold_that_it_leads_into(new_page, url):
    page = new_page()
    page.goto(f"{url}sky/fleet.html#sky--towing")
    expect(page.get_by_text("A towed barge keeps its speed.")).to_be_in_viewport()


def test_the_contents_mark_the_heading_being_read_without_materials_script(new_page, shipped_url):
    page = new_page(viewport={"width": 1280, "height": 400})
    page.goto(shipped_url + "chariots/combat.html")
    assert page.evaluate("window.document$") is None
    links, current = page.locator("[data-md-component=toc] a"), page.locator(".md-nav__link--active")
    for link in (links.nth(3), links.last, links.nth(1)):
        link.click()
        expect(current).to_have_text(link.inner_text())
        expect(current).to_be_in_viewport()
