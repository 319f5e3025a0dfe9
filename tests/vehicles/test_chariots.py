"""The chariot tools follow each part's own stats, and each ruling's chosen reading."""

import re
import shutil
from copy import deepcopy
from functools import cache

import pytest
import yaml

from tests.support import ROOT, load, shipped_book
from wainwright.rules.evaluate import Cell, evaluate
from wainwright.rules.values import Pick, Style

PARTS = ("qualities", "enhancements", "breeds", "traits")
TOOL_FILES = ("calculators", "trackers", "shared-formulas", "computed-tables")


@cache
def shipped(name):
    return yaml.load((ROOT / f"data/chariots/{name}.yml").read_bytes(), yaml.BaseLoader)


@pytest.fixture
def book_with(tmp_path):
    """Loads the shipped book, with the named chariot files changed."""

    def load_it(problems_in=".yml", **files):
        shutil.copytree(ROOT / "data", tmp_path / "data", dirs_exist_ok=True)
        for name, data in files.items():
            text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True)
            (tmp_path / f"data/chariots/{name}.yml").write_text(text, "utf-8")
        book, problems = load(tmp_path)
        assert [problem for problem in problems if re.match(f"[^:]*({problems_in}):", problem)] == []
        return book

    return load_it


def with_entries(name, **entries):
    return shipped(name) | {"entries": shipped(name)["entries"] | entries}


def figures(book, tool, **typed):
    calculator = book.calculators[f"chariots/{tool}"]
    outcome = calculator.run({name.replace("__", "."): str(text) for name, text in typed.items()})
    return {name: cell.written(Style()).replace("†", "") for name, cell in outcome.cells.items()} | {
        "answer": " ".join([outcome.answer, *outcome.warnings])
    }


def assert_shows(found, **wanted):
    assert {name: found[name] for name in wanted} == wanted


def test_new_parts_need_only_their_own_stats(book_with):
    book = book_with(
        enhancements=with_entries(
            "enhancements",
            plating={"name": "Plating", "stats": {"ac": 2, "speed": -10}},
            bench={"name": "Bench", "stats": {"passengers": 2}},
            cab={"name": "Cab", "stats": {"cover": "three-quarters"}},
            hatch={"name": "Hatch", "stats": {"cover": "total"}},
            brazier={"name": "Brazier", "stats": {"ram_share": "1/3", "ram_type": "fire"}},
        ),
        qualities=with_entries("qualities", braked={"name": "Braked", "stats": {"advantage_on": ["slow"]}}),
        traits=with_entries("traits", fleet={"name": "Fleet", "stats": {"bonus": 15}}),
        breeds=with_entries("breeds", erdlu={"name": "Erdlu", "stats": {"max_bonus": 5}}),
        classes=with_entries("classes", sled={"name": "Sled", "stats": {"ac": 9, "qualities": ["braked"]}}),
    )
    assert_shows(figures(book, "builder", fitted="plating,bench"), ac="16", top="110", passengers="3")
    assert figures(book, "builder", chariot="medium", fitted="cab")["cover"].startswith(
        "Three-quarters cover (+5)"
    )
    assert figures(book, "builder", fitted="hatch")["cover"].startswith("Its parts give this cover: total")
    assert_shows(figures(book, "builder", fitted="brazier"), ram="6d6 bludgeoning + (6d6 ÷ 3) fire")
    fleet = {
        f"steeds__{n}__{k}": v for n in (1, 2) for k, v in (("tier", "one-selected"), ("first", "fleet"))
    }
    assert_shows(figures(book, "builder", **fleet), base="75")
    sled = figures(book, "builder", chariot="sled", steeds=1, steeds__1__breed="erdlu")
    assert_shows(sled, ac="9", top="85", advantages="slowing", price="—")
    assert_shows(figures(book, "driving", chariot="racing", fitted="plating"), speed="110")
    race = figures(book, "race", chariots=1, chariots__1__chariot="light", chariots__1__fitted="plating")
    assert (race["chariots.armor_class"], race["chariots.top_now"]) == ("16", "80")


def uses_of(collection, slug):
    """Each tool, with inputs that put one part to work."""
    bred = {"steeds": 1, "steeds__1__tier": "one-selected"}
    racing = {"chariots__1__speed": 60, "chariots__1__base": 50}
    calculators = ("driving", "ramming", "falling", "hit", "team")
    return {
        "qualities": [
            ("builder", {"built": slug}),
            ("race", racing | {"chariots__1__built": slug}),
            *((tool, {"chariot": f"with-{slug}"}) for tool in calculators),
        ],
        "enhancements": [
            ("builder", {"fitted": slug, "chariot": "heavy"}),
            ("race", racing | {"chariots__1__fitted": slug}),
            *((tool, {"chariot": "light", "fitted": slug}) for tool in calculators),
        ],
        "breeds": [
            ("builder", bred | {"steeds__1__breed": slug}),
            ("race", {"chariots__1__team": f"{slug},{slug}"}),
            ("steed-price", {"breed": slug}),
            *((tool, {"chariot": "light", "team": f"{slug},{slug}"}) for tool in calculators),
        ],
        "traits": [
            ("builder", bred | {"steeds__1__first": slug}),
            ("race", {"chariots__1__traits": slug, "chariots__1__skill_name": "Animal Handling"}),
        ],
    }[collection]


def test_a_copy_of_any_part_acts_the_same(book_with):
    files = {}
    for name in PARTS:
        entries = shipped(name)["entries"]
        copies = {
            f"{slug}-copy": {key: e[key] for key in ("name", "stats", "house_stats") if key in e}
            for slug, e in entries.items()
        }
        files[name] = with_entries(name, **copies)
    light = shipped("classes")["entries"]["light"]["house_stats"] | {"max_speed": 90}
    classes = {
        f"with-{slug}": {"name": "Test", "stats": light | {"qualities": [slug]}}
        for slug in files["qualities"]["entries"]
    }
    book = book_with(**files, classes=with_entries("classes", **classes))
    for name in PARTS:
        for slug, entry in shipped(name)["entries"].items():
            if "per_spare" in entry.get("stats", {}):
                continue
            for (tool, typed), (_, copied) in zip(
                uses_of(name, slug), uses_of(name, f"{slug}-copy"), strict=True
            ):
                assert figures(book, tool, **typed) == figures(book, tool, **copied), (slug, tool)
    assert_shows(figures(book, "team"), top="110")
    for table in ("team-speeds", "steed-prices"):
        for _, (_, *cells) in book.tables[f"chariots/{table}"].grid.rows:
            assert cells[: len(cells) // 2] == cells[len(cells) // 2 :]


def test_no_tool_names_a_part(book_with):
    """With every part under a new key and its rulings gone, only the rules' own text can miss them."""
    files = {}
    for name in PARTS:
        files[name] = deepcopy(shipped(name))
        files[name]["entries"] = {
            f"new-{slug}": {"name": entry["name"], "stats": entry.get("stats", {})}
            for slug, entry in shipped(name)["entries"].items()
        }
    files["classes"] = deepcopy(shipped("classes"))
    for entry in files["classes"]["entries"].values():
        entry["house_stats"]["qualities"] = [f"new-{slug}" for slug in entry["house_stats"]["qualities"]]
    book = book_with("|".join(f"{name}.yml" for name in TOOL_FILES), **files)
    assert_shows(figures(book, "builder", fitted="new-additional-armor"), ac="15", top="120")


def test_the_tools_work_when_no_part_has_any_effect(book_with):
    files = {name: shipped(name) | {"entries": {name[:4]: {"name": "Plain"}}} for name in PARTS}
    files["classes"] = deepcopy(shipped("classes"))
    for entry in files["classes"]["entries"].values():
        del entry["house_stats"]["qualities"]
    book = book_with("|".join(f"{name}.yml" for name in TOOL_FILES), **files)
    assert_shows(figures(book, "builder"), ac="14", top="90")


def test_the_banner_can_go_with_no_other_change(book_with):
    entries = {slug: entry for slug, entry in shipped("enhancements")["entries"].items() if slug != "banner"}
    assert (
        "chariots/banner"
        not in book_with(enhancements=shipped("enhancements") | {"entries": entries}).entries
    )


@pytest.fixture(scope="module")
def book():
    return shipped_book()


ONE_EAGER = {"steeds__1__tier": "one-selected", "steeds__1__first": "eager"}
SPIKED = {"speed": 60, "die": 12, "spikes": "true"}
WITH_FEAT = SPIKED | {"blades": "true", "charioteer": 2}


@pytest.mark.parametrize(
    ("ruling", "reading", "tool", "typed", "name", "ours", "theirs"),
    [
        ("maneuver-fail", "halves", "driving", {"speed": 80}, "failed_speed", "80", "40"),
        ("maneuver-cost", "after-halving", "driving", {"speed": 120}, "maneuver_dc", "16", "13"),
        ("terrain-fail", "goes-on", "driving", {"speed": 80}, "terrain_speed", "0", "40"),
        ("short-team", "both-halve", "team", {"team": "inix", "minimum": 2}, "top", "25", "40"),
        ("spikes-half", "half-dice", "ramming", SPIKED, "average", "14.5", "13"),
        ("feat-damage", "ram-and-blades", "ramming", WITH_FEAT, "average", "27.25", "26.25"),
        ("fragile-trigger", "any-hit", "hit", {"chariot": "racing", "damage": 2}, "fragile_dc", "—", "10"),
        ("eager-ruling", "each", "builder", ONE_EAGER, "base", "60", "65"),
        ("eager-ruling", "each", "team", {"eager": "true"}, "base", "55", "60"),
        ("eager-ruling", "none", "team", {"eager": "true"}, "base", "55", "50"),
    ],
)  # fmt: skip
def test_a_reading_changes_a_figure(book, book_with, ruling, reading, tool, typed, name, ours, theirs):
    picked = book_with(system=shipped("system") | {"readings": {ruling: reading}})
    assert figures(book, tool, **typed)[name] == ours
    assert figures(picked, tool, **typed)[name] == theirs
    assert f"chariots/{ruling}" in book.calculators[f"chariots/{tool}"].cited


@pytest.mark.parametrize(
    ("reading", "speed"), [("lose-half-maximum", 20), ("halve-speed", 40), ("cap-at-half", 60)]
)
def test_each_reading_slows_a_runaway_in_its_own_way(book_with, reading, speed):
    race = book_with(system=shipped("system") | {"readings": {"driverless-slowdown": reading}}).calculators[
        "chariots/race"
    ]
    [ending] = (action for action in race.sheet.inputs[-1].rows.actions if action.name == "end_turn")
    [slowing] = (step for step in ending.steps if "driverless" in str(step.when))
    cells = race.run({"chariots": "1", "chariots.1.speed": "80"}).cells
    row = {name: Cell(cells[f"chariots.{name}"].value[0]) for name in ("speed", "top_now")}
    assert evaluate(slowing.set["speed"], row, race.entries).value == speed


def test_a_team_with_no_listed_range_is_asked_for_its_minimum(book):
    mixed = {"chariot": "super-heavy", "team": ",".join(["inix", "crodlu"] * 3)}
    assert figures(book, "team", **mixed)["answer"].startswith("The GM sets the minimum")
    assert_shows(figures(book, "team", **mixed, minimum=4), base="40", top="60")
    assert_shows(figures(book, "team", **mixed, minimum=4, most=6), base="40", top="80")


@pytest.mark.parametrize("typed", [{}, {"minimum": 1}, {"minimum": 1, "most": ""}])
def test_a_team_listed_as_one_number_has_no_spares(book, typed):
    assert figures(book, "team", chariot="super-heavy", team=",".join(["inix"] * 6), **typed)["top"] == "60"


def test_every_class_and_breed_has_the_figures_to_play_and_buy(book):
    def entries(name):
        return book.collections[f"chariots/{name}"].entries

    saves = {f"{ability}_save" for ability in ("str", "dex", "con", "int", "wis", "cha")}
    for breed in entries("breeds"):
        assert all(breed.stats[name].house for name in {"ac", "hp"} | saves)
        for chariot in entries("classes"):
            assert figures(book, "team", chariot=chariot.slug, team=breed.slug)["minimum"].isdigit()
    for part in entries("classes") + entries("enhancements"):
        assert "per_spare" in part.stats or part.stats["price"].house


def test_the_bill_adds_up_and_says_what_it_leaves_out(book):
    bill = figures(book, "builder", fitted="ramming-spikes,banner")
    assert_shows(bill, chariot_price="250", parts_price="85", price="200", total="535")
    assert "no listed price (slaves)" in figures(book, "builder", steeds__1__breed="slaves")["answer"]


def test_a_hit_that_takes_the_last_hit_point_allows_no_save(book):
    assert_shows(figures(book, "hit", chariot="racing", damage=24), hp_left="1", fragile_dc="12")
    for typed in ({"damage": 25}, {"damage": 30}, {"damage": 5, "hp": 5}):
        assert_shows(figures(book, "hit", chariot="racing", **typed), hp_left="0", fragile_dc="—")
    assert figures(book, "hit", damage=1, threshold=0)["answer"] == "It loses 1 hit point."


def opened_from_builder(book, tool, **typed):
    """The figures of a calculator, given what the builder's link to it carries."""
    builder = book.calculators["chariots/builder"]
    cells = builder.run({name.replace("__", "."): str(text) for name, text in typed.items()}).cells
    [link] = (link for link in builder.sheet.links if link.to == f"chariots/{tool}")
    values = {name: evaluate(tree, cells, builder.entries).value for name, tree in link.set.items()}
    return figures(book, tool, **{name: as_typed(v) for name, v in values.items() if v is not None})


def as_typed(value):
    if isinstance(value, list):
        return ",".join(map(as_typed, value))
    return value.id.partition("/")[2] if isinstance(value, Pick) else str(value)


def test_the_builder_s_links_carry_qualities_traits_and_levitation(book):
    assert opened_from_builder(book, "driving", chariot="", built="nimble")["maneuver_chance"] == "0.75"
    assert opened_from_builder(book, "driving", built="")["maneuver_chance"] == "0.45"
    friendly = {"steeds__1__tier": "one-selected", "steeds__1__first": "friendly"}
    assert opened_from_builder(book, "driving", **friendly)["slow_chance"] == "0.7"
    floating = opened_from_builder(book, "driving", fitted="psionic-rig", levitates="true")
    assert_shows(floating, terrain_dc="—", terrain_speed="—")
    assert opened_from_builder(book, "hit", hp=20)["hp_left"] == "8"


@pytest.mark.parametrize(
    "typed", [{}, {"most": ""}, {"minimum": ""}, {"minimum": "", "most": ""}, {"most": "4"}, {"chariot": ""}]
)
def test_a_chariot_races_at_the_speeds_that_it_was_built_with(book, typed):
    builder, race = (book.calculators[f"chariots/{name}"] for name in ("builder", "race"))
    built = builder.run({"chariot": "medium", "steeds": "4"} | typed).cells
    values = {name: evaluate(tree, built, builder.entries).value for name, tree in builder.send.set.items()}
    sent = {f"chariots.1.{name}": as_typed(value) for name, value in values.items() if value is not None}
    raced = race.run({"chariots": "1"} | sent).cells
    assert raced["chariots.top_now"].value == [built["top"].value]
    assert raced["chariots.base_now"].value == [built["base"].value]


@pytest.mark.parametrize("tool", ["driving", "ramming", "falling", "hit"])
def test_a_short_team_is_named_wherever_it_cuts_the_speed(book, tool):
    short = figures(book, tool, chariot="heavy", team="crodlu")
    assert short["speed"] == "25"
    assert "3† short" in short["answer"]
    assert "short" not in figures(book, tool, chariot="heavy", team="crodlu", minimum=1)["answer"]


@pytest.mark.parametrize("chariot", ["", "sled"])
def test_a_stand_in_figure_is_marked_and_a_class_s_own_is_not(book_with, chariot):
    book = book_with(classes=with_entries("classes", sled={"name": "Sled", "stats": {"threshold": 2}}))
    built = book.calculators["chariots/builder"].run({"chariot": chariot}).cells
    for name in ("ac", "hit_points", "base", "top", "ram_save", "momentum_die", "passengers", "size"):
        assert built[name].written(Style()).endswith("†"), name
    raced = book.calculators["chariots/race"].run({"chariots": "1", "chariots.1.chariot": chariot}).cells
    for name in ("armor_class", "max_hp", "base", "top", "ram_dc", "die", "frame"):
        assert raced[f"chariots.{name}"].house, name
    assert built["damage_threshold"].house == raced["chariots.threshold"].house == (chariot == "")
