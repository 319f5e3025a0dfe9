"""The links that a list and a calculator copy."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_links import CLIPBOARD, copied
from tests.support import build, config_with, write_book

PUBLISHED = "https://example.org/sky/"
KITES = "".join(
    f"  k{n}: {{name: Kite {n}, stats: {{size: {'Med.' if n < 2 else 'Big'}}}}}\n" for n in range(6)
)
FILES = {
    "mkdocs.yml": config_with(f"site_url: {PUBLISHED}"),
    "data/sky/kites.yml": f"name: Kites\nfields: {{size: {{choices: [Med., Big]}}}}\nentries:\n{KITES}",
    "data/sky/calculators.yml": "tag: {name: Tag, inputs: {owner: {type: text}}, answer: 'For {owner}'}",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("kites"), FILES), "--no-pdf").as_uri() + "/"


def test_a_lists_link_is_the_published_one_and_keeps_a_final_full_stop(new_page, root):
    page = new_page(permissions=CLIPBOARD)
    page.goto(root + "sky/kites.html")
    page.get_by_text("Filters", exact=True).click()
    page.get_by_label("Med.", exact=True).click()
    link = copied(page, "Copy link")
    assert link.startswith(PUBLISHED + "sky/kites.html?")
    sent = new_page()
    sent.goto(link.replace(PUBLISHED, root) + ".")
    expect(sent.locator("tbody th a")).to_have_text(["Kite 0", "Kite 1"])


def test_a_calculator_has_one_button_that_copies_its_link_with_its_inputs(new_page, root):
    page = new_page(permissions=CLIPBOARD)
    page.goto(root + "go/calc/sky/tag/index.html")
    page.get_by_label("Owner").fill("Ann & Co.")
    expect(page.get_by_role("button", name="Copy link")).to_have_count(1)
    link = copied(page, "Copy link")
    expect(page.locator("[data-toast]")).to_have_text("Link copied, with these inputs")
    sent = new_page()
    for ending in ("", ").", "”,", "’", "**", "…"):
        sent.goto(link.replace(PUBLISHED, root).replace("/?", "/index.html?").replace("Co.&", "Co") + ending)
        expect(sent.get_by_label("Owner")).to_have_value("Ann & Co")
    sent.goto(link.replace(PUBLISHED, root).replace("/?", "/index.html?") + ").")
    expect(sent.get_by_label("Owner")).to_have_value("Ann & Co.")
