"""A game with no vehicles, made from YAML alone, and full of text that could be taken for markup."""

import json

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.support import build, write_book

NAMES = [
    "Dragon's Maw",
    "Élan",
    "Ладья",
    "Armor +1",
    "Armor -1",
    '<img src=x onerror="hacked()"> & {{ 7*7 }}',
]
ODD = "a | b <5 ft {{ 7*7 }} {# note #} </script><script>hacked()</script>"
FILES = {
    "docs/index.md": None,
    "docs/notes.txt": "The docs folder needs no page.",
    "data/sky/system.yml": None,
    "data/sky/ships.yml": None,
    "data/tea/system.yml": f"name: {json.dumps('Tea <b>duels</b> {{ 7*7 }}')}\n",
    "data/tea/blends.yml": json.dumps(
        {
            "name": "Blends {{ 7*7 }} <i>",
            "fields": {"strength": {"unit": "sips"}, "note": {"type": "text", "label": ODD}},
            "entries": {
                f"blend-{number}": {
                    "name": name,
                    "summary": f"{ODD}\nsecond line",
                    "stats": {"strength": number, "note": ODD},
                    "text": f"{ODD}\n\n[Sip](javascript:hacked()) with [[blend-{(number + 1) % 6}]].",
                }
                for number, name in enumerate(NAMES)
            },
        },
        ensure_ascii=False,
    ),
    "data/tea/calculators.yml": f"""
        brew:
          name: Brew a pot
          rule: blend-0
          inputs:
            blend: {{pick: blends, default: blend-2}}
            cups: {{label: {json.dumps(ODD)}, default: 3}}
          results:
            jitters: {{formula: "dice(cups, 4) + blend.strength"}}
          answer: "{{blend}} gives {{jitters}} jitters."
        """,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("tea"), FILES))


def test_its_pages_keep_text_as_text(site, host, new_page):
    page = new_page()
    page.goto(host(site) + "tea/blends.html")
    assert page.locator("h1").inner_text() == "Blends {{ 7*7 }} <i>"
    assert page.title().startswith("Blends {{ 7*7 }} <i>")
    assert page.locator(".entry h2").all_text_contents() == NAMES
    assert page.locator(".entry-table tbody td:last-child").all_text_contents() == [ODD] * 6
    expect(page.locator("#tea--blend-0")).to_contain_text(f"{ODD} [Sip](javascript:hacked()) with Élan.")
    page.locator("#tea--blend-4 a.ref").first.hover()
    expect(page.locator(".preview")).to_contain_text(f"{ODD} second line")
    assert page.locator('img[src="x"], b, i, a[href^="javascript"]').count() == 0


def test_its_calculator_search_and_permalinks_work(site, host, new_page):
    page, url = new_page(), host(site)
    page.goto(url + "go/tea/blend-0/")
    page.wait_for_url("**/tea/blends.html#tea--blend-0")
    page.get_by_role("button", name="Brew a pot").click()
    page.locator('[data-input="cups"] input').fill("5")
    expect(page.locator(".tool-answer")).to_have_text("Ладья gives 5d4 + 2 jitters.")
    for number, query in enumerate(["dragons maw", "elan", "ладья", "armor +1", "armor -1"]):
        page.goto(url)
        page.keyboard.press("/")
        page.keyboard.type(query)
        expect(page.get_by_role("option").first).to_contain_text(NAMES[number])
        page.keyboard.press("Enter")
        page.wait_for_url(f"**#tea--blend-{number}")


def test_its_handbook_has_every_entry_and_the_worked_example(site):
    with pdfplumber.open(site / "handbook.pdf") as pdf:
        text = "".join("".join(char["text"] for char in page.chars) for page in pdf.pages).replace(" ", "")
    for words in (*NAMES, ODD, "Ладья gives 3d4 + 2 jitters."):
        assert words.replace(" ", "") in text
