"""A layer builds the whole of the book that it extends, with its own changes marked and listed."""

import json

import pytest

from tests.support import (
    SMALL_BOOK,
    build,
    config_with,
    edit,
    entries_of,
    invoke,
    pdf_text,
    problems_in,
    text_of,
    write_book,
)

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><title>Dot</title><circle r="1"/></svg>'
BASE = {
    "mkdocs.yml": config_with(
        "exclude_docs: gm.md\nextra_css: [base.css]\nmarkdown_extensions: [pymdownx.mark]\n"
        "nav: [index.md, Boats: [sky/fleet.md], extra.md]",
        theme="custom_dir: own",
        own='primary_color: "#123456"',
    ),
    "main.py": "def define_env(env):\n    env.macro(lambda: 'Ahoy', 'greeting')",
    "own/wainwright/stat_block.html": "<p>Speed is {{ entry.stats.speed }}</p>",
    "docs/base.css": "",
    "docs/dot.svg": DOT,
    "docs/index.md": '# Welcome\n\n=={{ greeting() }}==\n\n{{ diagram("dot.svg") }}\n\n![Dot](dot.svg)',
    "docs/extra.md": "# Extra",
    "docs/gm.md": '{{ collection("sky/plots") }}',
    "docs/sky/fleet.md": '# Fleet\n\n{{ entry("skiff") }}\n{{ entry("barge") }}\n{{ entry("punt") }}',
    "data/sky/ships.yml": SMALL_BOOK["data/sky/ships.yml"].rstrip(" ") + "          punt: {name: Punt}\n",
    "data/sky/plots.yml": "name: Plots\ndraft: true\nentries:\n  xyzzy: {name: Xyzzy}",
}
CHANGES = """
    entries:
      raft: {name: Raft, stats: {speed: 5}}
      skiff: {stats: {speed: 70}}
      barge: {text: Hauls turnips.}
      punt: {removed: true}
    """


def write_layer(folder, files=None, extends="../base"):
    (folder / "docs").mkdir(parents=True, exist_ok=True)
    config = config_with(own=f"extends: {extends}").replace("Sky Ships", "Our Table")
    return write_book(folder, dict.fromkeys(SMALL_BOOK) | {"mkdocs.yml": config} | (files or {}))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layers")
    write_book(folder / "base", BASE)
    files = {"data/sky/ships.yml": CHANGES, "docs/extra.md": "# Our extra", "docs/notes.md": "# Notes"}
    return build(write_layer(folder / "table", files))


def test_a_layer_has_the_bases_pages_settings_templates_and_macros(site):
    home = (site / "index.html").read_text("utf-8")
    for inherited in (
        "<mark>Ahoy</mark>",
        "--primary:#123456",
        'href="base.css"',
        "<summary>Boats</summary>",
    ):
        assert inherited in home
    assert "<title>Our Table</title>" in home
    assert text_of(site / "extra.html") == "Our extra"
    assert "Speed is 70 ft.†" in text_of(site / "sky/fleet.html")


def test_a_layers_entry_joins_its_collection_and_what_the_base_hides_stays_hidden(site):
    assert list(entries_of(site)) == ["sky/skiff", "sky/barge", "sky/raft"]
    assert entries_of(site)["sky/raft"]["url"] == "sky/fleet.html#sky--raft"
    page = text_of(site / "sky/fleet.html")
    assert "ship Ours, not the source’s" in page
    assert "Hauls turnips. House rule This table has changed the wording." in page


def test_the_house_rules_list_each_difference_on_the_site_and_in_the_pdf(site):
    for text in (text_of(site / "house-rules.html"), pdf_text(site / "handbook.pdf")):
        squeezed = text.replace(" ", "")
        for change in (
            "60 ft. 70 ft.†",
            "Hauls cargo. Hauls turnips.",
            "Removed entry",
            "Added entry",
            "Notes",
        ):
            assert change.replace(" ", "") in squeezed
        assert "which replaces the book’s page" in text
        assert "Xyzzy" not in text


def test_a_layer_of_a_layer_follows_both_and_can_leave_out_a_page(tmp_path):
    write_book(tmp_path / "base", BASE)
    write_layer(tmp_path / "middle", {"data/sky/ships.yml": CHANGES})
    top = write_layer(
        tmp_path / "top", {"data/sky/ships.yml": "entries: {raft: {name: Log, override: true}}"}, "../middle"
    )
    edit(top / "mkdocs.yml", "plugins:", "exclude_docs: extra.md\nplugins:")
    edit(tmp_path / "base/data/sky/ships.yml", "price: 100", "price: 110")
    entries = entries_of(build(top, "--no-pdf"))
    assert (entries["sky/raft"]["name"], entries["sky/skiff"]["stats"]) == (
        "Log",
        {"price": 110, "speed": 70},
    )
    assert not (top / "site/extra.html").exists()


@pytest.mark.parametrize(
    ("extends", "expected"),
    [
        (".", "these books extend one another in a circle"),
        ("../other", "these books"),
        ("../gone", "'../gone' is"),
    ],
)
def test_a_base_that_cannot_be_extended_is_an_error_at_its_line(tmp_path, extends, expected):
    write_layer(tmp_path / "other", extends="../table")
    [problem] = problems_in(write_layer(tmp_path / "table", extends=extends))
    assert problem.startswith(f"mkdocs.yml:4: {expected}")


def test_a_removal_that_a_page_needs_is_an_error_at_the_layers_line(tmp_path):
    write_book(tmp_path / "base", BASE | {"docs/extra.md": "# Extra\n\n[[sky/punt]]"})
    [problem] = problems_in(write_layer(tmp_path / "table", {"data/sky/ships.yml": CHANGES}))
    assert problem.startswith("data/sky/ships.yml:5: 'sky/punt' is removed, but ")
    assert "extra.md:3 needs it" in problem


@pytest.mark.parametrize(
    ("middle", "top", "expected"),
    [
        ("exclude_docs: sky/plots.md", {}, "middle/mkdocs.yml:6: this names no file"),
        (
            "exclude_docs: notes.md",
            {"docs/notes.md": "# Mine"},
            "docs/notes.md:1: the base keeps its notes.md private",
        ),
    ],
)
def test_a_layer_stops_where_its_base_may_have_hidden_something(tmp_path, middle, top, expected):
    write_book(tmp_path / "base", {"data/sky/plots.yml": "name: Plots\nentries: {xyzzy: {name: Xyzzy}}"})
    write_layer(tmp_path / "middle", {"mkdocs.yml": config_with(middle, own="extends: ../base")})
    [problem] = problems_in(write_layer(tmp_path / "top", top, "../middle"), "--no-pdf")
    assert expected in problem


def test_a_page_that_a_middle_layer_leaves_out_stays_out(tmp_path):
    write_book(tmp_path / "base", {"docs/gm.md": "# Xyzzy"})
    write_layer(
        tmp_path / "middle", {"mkdocs.yml": config_with("exclude_docs: gm.md", own="extends: ../base")}
    )
    assert not (build(write_layer(tmp_path / "top", extends="../middle"), "--no-pdf") / "gm.html").exists()


def test_the_starter_layer_takes_a_gm_to_their_own_enhancement(tmp_path):
    assert invoke(tmp_path, "new", "my-table", "--extends", "vehicles").exit_code == 0
    table = tmp_path / "my-table"
    for example in ("plating", "additional-armor", "banner"):
        edit(table / "data/chariots/enhancements.yml", f"#  {example}", f"  {example}")
    built = json.loads(invoke(table, "calc", "chariots/builder", "fitted=plating", "--json").stdout)
    assert (built["ac"], built["top"]) == (16, 110)
    site = build(table)
    assert "chariots/banner" not in entries_of(site)
    assert "Plating" in text_of(site / "house-rules.html") and "Plating" in pdf_text(site / "handbook.pdf")
    assert not (site / "guide").exists()
