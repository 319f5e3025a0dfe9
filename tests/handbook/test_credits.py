"""Every PDF credits the sources of what it holds, and has the book's copyright."""

import json

import pytest

from tests.handbook.pdf import Pdf, layout_faults, squeezed
from tests.handbook.test_markup import numbered
from tests.support import SMALL_BOOK, build, config_with, problems_in, text_of, write_book

LICENSE = 'Uses "Aloft" -- by *Ann* & <Co>, under https://example.org/licenses/by/4.0/legalcode.'
COPYRIGHT = "© 2031 Dee. Share alike (https://example.org/sa)"
HANDOUT = "---\nhandout: true\n---\n# Sheet\n\n"


def book_with(license=LICENSE, sheet="Fly high."):
    sources = {"aloft": {"name": "Aloft", "by": "Ann", "note": "Reworded.", "license": license}}
    return {
        "mkdocs.yml": config_with(
            """copyright: '&copy; 2031 <b>Dee</b>. <a href="https://example.org/sa">Share alike</a>'"""
        ),
        "data/sky/system.yml": json.dumps({"name": "Sky", "booklet": True, "sources": sources}),
        "data/sky/ships.yml": "\n        cards: true" + SMALL_BOOK["data/sky/ships.yml"],
        "docs/sky/sheet.md": HANDOUT + sheet,
    }


OTHER_SYSTEMS = {
    "data/sea/system.yml": "name: Sea\nsources: {a: {name: Pilot}, b: {name: Almanac}, c: {name: Logbook}}",
    "data/sea/weather.yml": """
        name: Weather
        entries:
          storm: {name: Storm, text: It blows., source: b}
          calm: {name: Calm, text: It rests., source: c}
        """,
    "docs/sky/index.md": "# Sky\n\nMind the [[sea/storm]].",
    "docs/quoting.md": HANDOUT + '{{ quote("sea/calm") }}',
    "docs/retelling.md": HANDOUT + "Roll high.",
    "docs/thanks.md": "# Thanks\n\n{{ sources() }}",
}


def all_text(path):
    return squeezed("".join(line.text for line in Pdf(path).everything))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("book"), book_with() | OTHER_SYSTEMS))


@pytest.mark.parametrize(
    ("path", "credited"),
    [
        ("handbook.pdf", {"Aloft", "Pilot", "Almanac", "Logbook"}),
        ("sky/booklet.pdf", {"Aloft", "Almanac"}),
        ("sky/sheet.pdf", {"Aloft"}),
        ("sky/ships-cards.pdf", {"Aloft"}),
        ("quoting.pdf", {"Logbook"}),
        ("retelling.pdf", {"Aloft", "Pilot", "Almanac", "Logbook"}),
    ],
)
def test_a_pdf_credits_what_it_holds_and_nothing_else(site, path, credited):
    text = all_text(site / path)
    assert {name for name in ("Aloft", "Pilot", "Almanac", "Logbook") if name in text} == credited
    assert text.count(squeezed(f"Aloft, Ann. Reworded. {LICENSE}")) == ("Aloft" in credited)
    assert text.count(squeezed(COPYRIGHT)) == 1


def test_the_site_lists_a_license_as_typed(site):
    assert f"Reworded. {LICENSE}" in text_of(site / "thanks.html")


@pytest.mark.parametrize(("length", "pages"), [(200, 1), (900, 2)])
def test_a_long_license_is_whole_and_clear_of_a_full_handout(tmp_path, length, pages):
    license = numbered("term", length)
    site = build(write_book(tmp_path, book_with(license, "A line of rules.\n\n" * 90)))
    sheet = Pdf(site / "sky/sheet.pdf")
    assert len(sheet.pages) == pages
    assert sheet.text(1).count("A line of rules.") == 90
    assert [fault for fault in layout_faults(sheet) if "overlap" in fault] == []
    assert layout_faults(Pdf(site / "sky/booklet.pdf")) == []
    for name in ("sheet", "booklet", "ships-cards"):
        text = all_text(site / f"sky/{name}.pdf")
        assert [word for word in license.split() if word not in text] == []


def test_credits_never_push_a_handout_that_fits_off_its_page(tmp_path):
    site = build(write_book(tmp_path, book_with(numbered("term", 200), "A line of rules.\n\n" * 102)))
    sheet = Pdf(site / "sky/sheet.pdf")
    assert sheet.text(1).count("A line of rules.") == 102
    assert "term199." in sheet.text(2)


def test_a_layers_source_is_credited_beside_its_bases(tmp_path):
    write_book(tmp_path / "base", book_with())
    files = {
        "mkdocs.yml": config_with(own="extends: ../base"),
        "data/sky/system.yml": "sources: {mine: {name: Errata, license: Free to all.}}",
        "data/sky/ships.yml": "source: mine\nentries: {skiff: {stats: {price: 7}}}",
    }
    for name, text in files.items():
        (path := tmp_path / "layer" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    (tmp_path / "layer/docs").mkdir()
    site = build(tmp_path / "layer")
    for name in ("booklet", "ships-cards"):
        text = all_text(site / f"sky/{name}.pdf")
        assert all(squeezed(words) in text for words in (LICENSE, "Errata. Free to all.", COPYRIGHT))


def test_a_missing_glyph_in_a_license_is_reported_at_its_line(tmp_path):
    system = "name: Sky\nsources:\n  a:\n    name: Aloft\n    license: By 龍"
    [problem] = problems_in(write_book(tmp_path, book_with() | {"data/sky/system.yml": system}))
    assert problem.startswith("data/sky/system.yml:5: no font of the handbook has '龍'")
