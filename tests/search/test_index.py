"""What the build reads from its pages for search, previews and permalinks."""

import json

import pytest

from tests.support import build, config_with, write_book

RULES = """
    name: Rules
    fields: {rank: {label: Rank}, plot: {label: Unseen plot}}
    entries:
      ghost: {name: Ghost, draft: true, stats: {plot: 1}}
      mooring:
        name: Mooring
        stats: {rank: 2}
        text: |
          Tie up a [[sky/barge]].

          3. Slow to [[sky/barge.speed]]
          6. Throw a line.
             - Aim high.

             Then haul.

          ![A cleat](cleat.svg)

          ## Fees
          | Days | Fee |
          |---|---|
          | 1-3 | 2 \\| 3 gp |
        table: {roll: d4, rows: {1-3: Calm, 4: Gale}}
        rulings:
          night: {name: At night, readings: {lit: Light a lamp., dark: Unseen darkness.}}
    """
PAGE = """# Docks

<table><tr><th>Dock</th><th>Berths</th></tr>
<tr><td title="a > b">North</td><td><table><tr><td>Two</td><td>small</td></tr></table></td></tr>
<tr><td>South</td><td>One</td></tr></table>
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    own = {
        "data/port/system.yml": "name: Port",
        "data/port/rules.yml": RULES,
        "docs/docks.md": PAGE,
        "docs/cleat.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
    }
    site = build(write_book(tmp_path_factory.mktemp("index"), own), "--no-pdf")
    scripts = {name: site / f"assets/wainwright/{name}.js" for name in ("records", "search-index")}
    return {
        name: json.loads(path.read_text("utf-8").partition(" = ")[2].rpartition(";")[0])
        for name, path in scripts.items()
    }


def test_a_record_has_the_text_that_its_page_shows(files):
    records = {record["id"]: record for record in files["records"]["records"]}
    mooring = records["port/mooring"]
    assert mooring["text"] == [
        "Tie up a Barge.",
        "3. Slow to 20 ft.†",
        "6. Throw a line.",
        "  - Aim high.",
        "  Then haul.",
        "A cleat",
    ]
    assert mooring["sections"] == [
        ["Fees", "fees", [{"heads": ["Days", "Fee"], "rows": [["1-3", "2 | 3 gp"]]}]]
    ]
    assert mooring["rolls"]["rows"] == [["1–3", "Calm"], ["4", "Gale"]]
    assert records["port/night"]["text"] == ["Light a lamp."]


def test_a_table_within_a_table_stays_in_its_cell(files):
    [table] = (part for part in files["search-index"]["parts"] if part.get("heads") == ["Dock", "Berths"])
    assert [line["cells"] for line in table["lines"]] == [["North", "Two small"], ["South", "One"]]


def test_nothing_unpublished_is_named(files):
    assert ["rank", "Rank"] in files["search-index"]["fields"]
    assert "Unseen" not in json.dumps(files)


def test_a_books_own_stat_block_is_searched_but_is_not_the_entrys_text(tmp_path):
    own = {
        "mkdocs.yml": config_with(theme="custom_dir: own"),
        "own/wainwright/stat_block.html": "<p>Cruises at {{ entry.stats.speed }}</p>",
    }
    script = build(write_book(tmp_path, own), "--no-pdf") / "assets/wainwright/records.js"
    records = json.loads(script.read_text("utf-8").partition(" = ")[2].rpartition(";")[0])["records"]
    [barge] = (record for record in records if record["id"] == "sky/barge")
    assert barge["stat_words"] == "Cruises at 20 ft.†"
    assert "Cruises" not in str(barge["text"])
