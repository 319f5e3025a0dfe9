"""What a layer adds to the vehicle book, or changes in it, shows wherever the book speaks of it."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support import build, invoke, pdf_text, text_of

FILES = {
    "data/chariots/enhancements.yml": """
entries:
  plating: {name: Plating, stats: {ac: 2, speed: -10}}
  ramming-spikes: {stats: {ram_share: 1}}
""",
    "data/chariots/tiers.yml": "entries: {champion: {name: Champion, stats: {multiplier: 20}}}",
    "data/chariots/driving.yml": "entries: {starting: {stats: {dc: 17}}, accelerating: {stats: {dc: 12}}}",
    "data/chariots/system.yml": """
readings: {driverless-slowdown: halve-speed, short-team: both-halve, fragile-trigger: any-hit}
""",
    "data/airships/system.yml": "name: Airships\nsummary: Boats that fly.",
    "data/airships/trackers.yml": "voyage: {name: Voyage tracker, inputs: {fuel: {}}, answer: Aloft.}",
    "docs/airships/compare.txt": "| System | Speed |\n|---|---|\n| Airships | It rides the wind. |\n",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layer")
    assert invoke(folder, "new", "table", "--extends", "vehicles").exit_code == 0
    for name, text in FILES.items():
        (folder / "table" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "table" / name).write_text(text, "utf-8")
    return build(folder / "table")


def found(page, selector):
    nodes = LexborHTMLParser(page.read_text("utf-8")).css(selector)
    return [" ".join(node.text().split()) for node in nodes]


def test_a_layer_can_remove_a_calculator_that_the_example_uses(tmp_path):
    assert invoke(tmp_path, "new", "table", "--extends", "vehicles").exit_code == 0
    (tmp_path / "table/data/chariots/calculators.yml").write_text("hit: {removed: true}")
    assert "leaves out" in text_of(build(tmp_path / "table", "--no-pdf") / "chariots/example.html")


def test_a_new_part_shows_its_effects_on_its_entry_and_its_card(site):
    stats = found(site / "chariots/equipment.html", "#chariots--plating dl > div")
    assert stats == ["AC +2†", "Maximum speed -10 ft.†"]
    [cards] = site.glob("chariots/*enhancements*.pdf")
    card = pdf_text(cards).partition("Plating")[2]
    assert "+2†" in card and "10 ft.†" in card


def test_a_changed_share_leaves_no_word_of_the_old_one(site):
    [entry] = found(site / "chariots/equipment.html", "#chariots--ramming-spikes")
    assert "piercing damage equal to the momentum dice†" in entry
    assert "half" not in entry.lower()
    assert "half the momentum" not in text_of(site / "chariots/quick-reference.html").lower()


def test_a_stat_that_no_text_quotes_gets_a_stat_block(site):
    assert found(site / "chariots/teams.html", "#chariots--champion dl > div") == ["Price × 20†"]
    assert found(site / "chariots/driving.html", "#chariots--starting dl > div") == ["DC 17†"]
    assert found(site / "chariots/driving.html", "#chariots--accelerating dl") == []


def test_a_new_system_joins_the_home_page_and_the_comparison(site):
    cards = found(site / "index.html", ".system-cards > li")
    assert "Airships Boats that fly. Voyage tracker" in cards
    assert found(site / "compare.html", 'td[data-label="Airships"]') == [
        "Boats that fly.",
        "It rides the wind.",
    ]
    assert found(site / "compare.html", "tbody th").count("Speed") == 1
    for page in ("index.html", "compare.html"):
        assert "three " not in text_of(site / page)


@pytest.mark.parametrize("page", ["compare.html", "chariots/quick-reference.html"])
def test_the_summary_pages_follow_the_readings(site, page):
    text = text_of(site / page)
    assert "Halve the chariot’s current speed" in text.replace("'", "’")
    assert "half its maximum speed" not in text and "does nothing" not in text
