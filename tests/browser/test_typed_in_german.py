"""A reader types and sees the book's own numbers, and the address holds neutral ones."""

from urllib.parse import unquote_plus

import pytest
from playwright.sync_api import expect

from tests.support import build, config_with, write_book

TOOLS = """
    summe:
      name: Summe
      inputs:
        x:
          label: Last
          decimals: ja
          default: 2,5
          step: 0,5
        liste: {label: Kisten, many: ja, decimals: ja, most: 5}
      results:
        summe: {label: Summe, unit: kg, formula: (x + sum(liste)) * 1000}
        wurf: {label: Wurf, formula: "dice(2, 6)"}
    """
WEIGHTS = ["0,5", "1", "1,25", "1,5", "2", "1250", "1500"]
THINGS = "name: Dinge\nfields: {last: {unit: kg}}\nentries:\n" + "".join(
    f"  d{n}: {{name: Ding {n}, stats: {{last: '{weight}'}}}}\n" for n, weight in enumerate(WEIGHTS)
)
PAGE = """
    # Start

    Ein Schatz hat 1W2 × 100.000 Münzen.

    | W6 | Fund |
    |---|---|
    | 3 oder weniger | Staub |
    | 4 oder mehr | Staub |

    {{ calculator("sky/summe") }}

    {{ table("sky/dinge") }}
    """


@pytest.fixture(scope="module")
def url(tmp_path_factory, host):
    files = {"data/sky/calculators.yml": TOOLS, "data/sky/dinge.yml": THINGS, "docs/index.md": PAGE}
    files["mkdocs.yml"] = config_with(theme="language: de")
    return host(build(write_book(tmp_path_factory.mktemp("german"), files), "--no-pdf"))


def test_a_calculator(new_page, url):
    page = new_page()
    page.goto(f"{url}?sky/summe.x=1,250&sky/summe.liste=0.5,+1.125")
    tool = page.locator(".tool-live")
    weight, crates = (tool.locator(f"[data-input={name}] input") for name in ("x", "liste"))
    expect(weight).to_have_value("1250")
    expect(crates).to_have_value("0,5; 1,125")
    expect(tool).to_contain_text("1.251.625 kg")
    expect(tool).to_contain_text("2W6")
    crates.fill("")
    crates.press_sequentially("1,5 2")
    weight.fill("")
    weight.press_sequentially("1,250")
    expect(tool).to_contain_text("4.750 kg")
    assert "x=1.250" in unquote_plus(page.url)
    assert "liste=1.5, 2" in unquote_plus(page.url)
    weight.press("ArrowUp")
    expect(weight).to_have_value("1,75")
    weight.fill("1.250")
    page.reload()
    expect(weight).to_have_value("1.250")
    expect(weight).to_have_attribute("aria-invalid", "true")
    expect(tool.locator("[data-input=x] .field-error")).to_contain_text("1.250")


def test_a_filter(new_page, url):
    page = new_page()
    page.goto(url)
    page.locator(".list-form [aria-expanded], .list-form summary").first.click()
    limit, rows = page.locator(".list-bound input").first, page.locator(".list tbody tr:visible")
    limit.press_sequentially("1,250")
    expect(rows).to_have_count(5)
    assert "last.min=1.250" in page.url
    page.reload()
    expect(rows).to_have_count(5)
    expect(page.locator(".list-term")).to_contain_text("1,250")
    page.goto(f"{url}?{page.url.partition('?')[2].replace('1.250', '1.250%3F')}")
    expect(page.locator(".list-faults")).to_contain_text("1.250")
    expect(rows).to_have_count(7)


def test_rolls(new_page, url):
    page = new_page()
    page.goto(url)
    page.locator(".roll-bar button").click()
    expect(page.locator(".roll-result")).to_contain_text("Staub")
    page.locator(".roll-sum").first.click()
    page.wait_for_function(r"/[12]00\.000\D/.test(document.body.innerText.replace('1W2 × 100.000', ''))")
