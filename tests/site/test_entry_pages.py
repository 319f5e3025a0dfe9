"""Collections whose entries have pages of their own."""

import json
import re

import pdfplumber
import pytest

from tests.benchmarks.invented_game import BEAST_FIELDS, invent, write_game
from tests.site.test_privacy import preview
from tests.support import build, config_with, entries_of, pdf_text, problems_in, text_of, write_book

BIRDS = """
    name: Birds
    page_per_entry: true
    fields: {span: {}, size: {choices: [Tiny, Small, Large]}, song: {type: text}}
    entries:
      wren:
        name: Wren & <co>
        stats: {span: 1, size: Small}
        text: Hides from the [[roc]], as [home](index.md) says.
        rulings: {nests: {name: Nests, text: One a year.}}
      index: {name: Index Bird, stats: {span: 2, size: Tiny}, text: Points the way.}
      calculators: {name: Counting Crow, stats: {span: 3, size: Tiny}}
      roc: {name: Roc, formerly: [rukh], stats: {span: 90, size: Large}, text: Carries off ships.}
      xyzzy: {name: Xyzzy, draft: true}
    """
FLIGHT = "flight: {name: Flight, rule: roc, results: {reach: {formula: roc.span * 2}}}"
FILES = {"data/sky/birds.yml": BIRDS, "data/sky/calculators.yml": FLIGHT}


def built(folder, files=None, *options):
    return build(write_book(folder, FILES | (files or {})), *options)


def homes(site):
    return {id: entry["url"].split("#")[0] for id, entry in entries_of(site).items()}


def all_text(site):
    return "".join(path.read_text("utf-8", "ignore") for path in site.rglob("*.*") if path.is_file())


def headings(path):
    return re.findall(r'<th scope="col" data-column="(\w+)"', path.read_text("utf-8"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    link = "# Notes\n\n[The old place](birds.md#sky--roc)"
    return built(tmp_path_factory.mktemp("birds"), {"docs/sky/notes.md": link})


def test_each_entry_has_a_page_outside_the_menu(site):
    assert text_of(site / "sky/birds/wren.html").startswith("Birds Wren & <co> Sky ships")
    assert "<title>Wren &amp; &lt;co&gt; · Sky Ships" in (site / "sky/birds/wren.html").read_text("utf-8")
    assert "Carries off ships" not in text_of(site / "sky/birds.html")
    assert "birds/" not in (site / "sky/index.html").read_text("utf-8")
    assert "Xyzzy" not in all_text(site)


def test_no_slug_takes_the_place_of_another_page(site):
    assert homes(site)["sky/index"] == "sky/birds/index--entry.html"
    assert homes(site)["sky/calculators"] == "sky/birds/calculators.html"
    assert "Flight" in text_of(site / "sky/calculators.html")


def test_a_tool_follows_its_rule_there_and_permalinks_arrive(site):
    assert 'id="calc--sky--flight"' in (site / "sky/birds/roc.html").read_text("utf-8")
    assert "url=../../../sky/birds/roc.html#sky--roc" in (site / "go/sky/rukh/index.html").read_text("utf-8")


def test_a_column_that_no_row_fills_is_left_out(site):
    assert headings(site / "sky/birds.html") == ["name", "span", "size"]


def test_entry_is_a_home_and_collection_is_the_list_of_the_rest(tmp_path):
    pages = {
        "docs/sky/a.md": '# A\n\n{{ table("birds") }}\n\n{{ collection("birds") }}',
        "docs/sky/b.md": '# B\n\n{{ entry("roc") }}\n\n{{ collection("birds", where="span < 3") }}',
        "docs/sky/birds/wren.md": "# My own notes",
    }
    site = built(tmp_path, pages)
    assert homes(site)["sky/roc"] == "sky/b.html"
    assert homes(site)["sky/wren"] == "sky/birds/wren--entry.html"
    assert text_of(site / "sky/birds/wren--entry.html").startswith("A Wren")
    assert (site / "sky/a.html").read_text("utf-8").count("<table") == 1
    assert not (site / "sky/birds.html").exists() and not (site / "sky/birds/roc.html").exists()
    text = pdf_text(site / "handbook.pdf")
    assert [text.count(words) for words in ("Carries off ships", "Points the way")] == [1, 1]


def test_entries_that_no_list_has_get_the_plain_one(tmp_path):
    site = built(
        tmp_path, {"docs/sky/a.md": '# A\n\n{{ collection("birds", where="span < 3") }}'}, "--no-pdf"
    )
    assert text_of(site / "sky/birds/wren.html").startswith("A Wren")
    assert text_of(site / "sky/birds/roc.html").startswith("Birds Roc")


def test_a_table_at_the_plain_pages_path_is_the_list(tmp_path):
    page = '# Aviary\n\n{{ table("birds", columns=["size", "song"], sort="size, -span") }}'
    site = built(tmp_path, {"docs/sky/birds.md": page}, "--no-pdf")
    assert headings(site / "sky/birds.html") == ["name", "size"]
    assert re.search("Counting Crow.*Index Bird.*Wren.*Roc", text_of(site / "sky/birds.html"))
    assert text_of(site / "sky/birds/roc.html").startswith("Aviary Roc")
    assert not list(site.glob("sky/birds--*"))


@pytest.mark.parametrize("excluded", ["sky/birds.md", "sky/birds/", "sky/birds/roc.md"])
def test_excluding_a_path_that_the_build_writes_is_an_error(tmp_path, excluded):
    write_book(tmp_path, FILES | {"mkdocs.yml": config_with(f"exclude_docs: {excluded}")})
    [problem] = problems_in(tmp_path, "--no-pdf")
    assert problem.startswith("mkdocs.yml:6: this names no file") and "data/sky/birds.yml" in problem


def test_a_preview_gives_a_draft_its_page(tmp_path):
    site = preview(write_book(tmp_path, FILES))
    assert text_of(site / "sky/birds/xyzzy.html").startswith("Birds Draft Xyzzy")


def test_a_roll_table_serves_as_the_list(tmp_path):
    site = built(
        tmp_path, {"data/sky/birds.yml": BIRDS.replace("name: Birds", "name: Birds\n    roll: true")}
    )
    assert (site / "sky/birds.html").read_text("utf-8").count("<table") == 1
    assert homes(site)["sky/roc"] == "sky/birds/roc.html"


def test_a_layer_can_give_pages_to_a_collection_of_its_base(tmp_path):
    page = '# Fleet\n\n{{ table("ships") }}\n\n{{ collection("ships") }}'
    write_book(tmp_path / "base", {"docs/sky/fleet.md": page})
    layer = tmp_path / "layer"
    (layer / "data/sky").mkdir(parents=True)
    (layer / "docs").mkdir()
    (layer / "mkdocs.yml").write_text(config_with(own="extends: ../base"))
    (layer / "data/sky/ships.yml").write_text("page_per_entry: true\nentries: {raft: {name: Raft}}")
    site = build(layer, "--no-pdf")
    assert homes(site) == {f"sky/{slug}": f"sky/ships/{slug}.html" for slug in ("skiff", "barge", "raft")}
    assert text_of(site / "sky/ships/raft.html").startswith("Fleet Raft")


@pytest.mark.parametrize(
    ("setting", "page", "home"),
    [
        ({}, None, "wilds/spells/spell-0.html"),
        ({"page_per_entry": False}, None, "wilds/spells.html"),
        ({}, '{{ table("spells") }}\n\n{{ collection("spells") }}', "wilds/spells.html"),
    ],
)
def test_a_large_collection_has_pages_unless_the_author_says_otherwise(tmp_path, setting, page, home):
    game = invent(0, 51, 0)
    game["spells"] |= setting
    site = build(write_game(tmp_path, game, {"docs/wilds/spells.md": page}), "--no-pdf")
    assert homes(site)["wilds/spell-0"] == home


def test_the_handbook_prints_the_entries_as_one_collection_with_true_pages(tmp_path):
    game = invent(12, 6, 0)
    game["beasts"]["page_per_entry"] = game["spells"]["page_per_entry"] = True
    page = '# Every figure\n\n{{ table("beasts", columns="all") }}'
    site = build(write_game(tmp_path, game, {"docs/wilds/all.md": page}))
    with pdfplumber.open(site / "handbook.pdf") as pdf:
        pages = [re.sub(r"\s", "", page.extract_text(use_text_flow=True)) for page in pdf.pages]
    starts = []
    for beast in game["beasts"]["entries"].values():
        name, opening = (text.replace(" ", "") for text in (beast["name"], beast["text"][:30]))
        assert name not in pages[1].partition("Index")[0]
        assert "".join(pages).count(opening) == 1
        starts.append("".join(pages).index(opening))
        [cited] = set(re.findall(rf"{name}\(p\.(\d+)\)", "".join(pages)))
        assert re.search(rf"(?i){name}(?!\(p)", pages[int(cited) - 1])
    assert starts == sorted(starts)
    assert set(headings(site / "wilds/all.html")) == {"name", *BEAST_FIELDS}
    assert {"size", "breed", "threat"} < set(headings(site / "wilds/beasts.html"))
    assert len(headings(site / "wilds/beasts.html")) <= 9


def test_the_offline_copy_fetches_the_pages_together(site):
    plan = json.loads((site / "assets/wainwright/offline.json").read_bytes())
    assert not [name for name, *_ in plan["groups"]["rules"] if name.startswith("sky/birds/")]
    [(name, held)] = plan["packs"].items()
    pack = json.loads((site / name).read_bytes())
    assert len(held) == 4
    for (path, _), parts in zip(held, pack["pages"], strict=True):
        assert "".join(pack["parts"][part] for part in parts) == (site / path).read_text("utf-8")
