"""The wagon builder, with our figures and with those of someone who owns the published book."""

import json
import re

import pytest

from tests.support import ROOT, build, calc, invoke, text_of


def built(inputs="", folder=ROOT):
    result = calc("wagons/builder", *inputs.split(), "--json", folder=folder)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def sheet(inputs="", folder=ROOT):
    return calc("wagons/builder", *inputs.split(), folder=folder).output


def new_layer(folder, files):
    assert invoke(folder, "new", "mine", "--extends", "vehicles").exit_code == 0
    for name, text in files.items():
        path = folder / "mine" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return folder / "mine"


@pytest.mark.parametrize(
    ("inputs", "hp", "ac", "speed", "price"),
    [
        ("model=windsprinter", 50, 14, 70, 1500),
        ("model=rocksteady level=3", 81, 16, 60, 2000),
        ("model=ironaxle level=20", 460, 18, 60, 22400),
        ("model=ironaxle level=5 fitted=bronze-cladding,oak-bracing,fine-reins", 180, 18, 50, 4300),
        ("model=windsprinter fitted=racing-wheels first_draught=steam-engine", 40, 14, 50, 1450),
        ("model=windsprinter second_draught=steam-engine", 50, 14, 40, 1700),
        ("model=windsprinter second_draught=", 50, 10, 0, 1000),
        ("model=windsprinter first_speed=5", 50, 14, 5, 1500),
        ("model=ironaxle bare_hp=99 drive=7 fitted=oak-bracing", 119, 17, 60, 1700),
    ],
)
def test_the_stat_block_and_the_bill(inputs, hp, ac, speed, price):
    found = built(inputs)
    assert (found["hp"], found["ac"], found["speed"], found["price"]) == (hp, ac, speed, price)


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ("fitted=rain-wheels,oak-bracing,bronze-cladding", "room for 2† at this level, and these count as 3"),
        ("fitted=rain-wheels,oak-bracing,single-bed", "Attachment limit: 2† of 2† used"),
        ("fitted=absorbing-ram", "only for Ironaxle"),
        ("level=4 fitted=fine-reins", "too low for Fine Reins"),
        ("second_draught=", "With one draught it is not hitched"),
        ("first_draught=steam-engine", "only by the campaign site"),
    ],
)
def test_it_says_what_is_amiss(inputs, words):
    assert words in sheet(inputs)


def test_only_what_rests_on_our_figures_is_marked():
    assert "AC: 14†" in sheet("model=ironaxle")
    typed = sheet("model=ironaxle bare_hp=50 drive=4")
    assert "AC: 14\n  Hit points: 50\n  Speed: 60 ft.\n" in typed
    assert "Total price: 1,500 gp\n" in typed


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    """The guide's own examples, followed step by step."""
    guide = (ROOT / "docs/guide/own-figures.md").read_text("utf-8")
    models, rows = (re.search(rf"(?s)```{kind}\n(.*?)```", guide)[1] for kind in ("yaml", "csv"))
    goat = "{name: Goat, stats: {speed: 40, impeccable: false}}"
    files = {
        "data/wagons/models.yml": models + "  sketch: {name: Sketch}\n",
        "data/wagons/draught-types.yml": f"source: guide\nentries: {{goat: {goat}}}",
        "attachments.csv": rows,
    }
    folder = new_layer(tmp_path_factory.mktemp("owner"), files)
    result = invoke(folder, "import", "attachments.csv", "wagons/attachments", "--override")
    assert result.exit_code == 0, result.output
    imported = folder / "data/wagons/attachments.yml"
    imported.write_text("source: guide\n" + imported.read_text("utf-8"), "utf-8")
    return folder


def test_an_owners_figures_need_no_formula_and_carry_no_mark(owner):
    own = sheet("model=dune-skimmer level=5 drive=4 fitted=storm-shutters,tea-stove", owner)
    assert "AC: 15\n  Hit points: 74\n  Speed: 55 ft.\n" in own
    assert "no listed price for Tea Stove" in own
    assert "Price of the attachments: 350 gp\n" in own
    assert "AC: 14\n  Hit points: 64\n" in sheet("model=rocksteady level=2 drive=4", owner)
    assert "Price of the attachments: 75 gp\n" in sheet("fitted=rain-wheels", owner)
    assert "only for Ironaxle" in sheet("model=dune-skimmer fitted=signal-horn", owner)


def test_a_missing_figure_is_named_and_never_guessed(owner):
    assert built("model=sketch", owner)["hp"] is None
    assert "Sketch lists no hit points" in sheet("model=sketch", owner)
    assert "Goat lacks Impeccable Draught, so the wagon crawls at 5 ft." in sheet("first_draught=goat", owner)
    assert "crawls at 5 ft." in calc("wagons/travel", "team=goat", folder=owner).output


def test_the_owners_pages_follow(owner):
    site = build(owner, "--no-pdf")
    assert "Storm Shutters" in text_of(site / "wagons/building.html")
    assert "Dune Skimmer" in text_of(site / "wagons/building.html")


def test_a_layer_can_remove_any_of_our_samples_or_give_real_figures(tmp_path):
    removed = {
        "wagons/models": "windsprinter",
        "wagons/attachments": "oak-bracing",
        "wagons/breakdowns": "burst-wall",
        "wagons/draught-types": "steam-engine",
        "land-vehicles/animals": "mule",
    }
    files = {f"data/{name}.yml": f"entries: {{{slug}: {{removed: true}}}}" for name, slug in removed.items()}
    files["data/land-vehicles/vehicles.yml"] = (
        "entries: {cart: {removed: true}, sled: {stats: {cargo_capacity: 500}}, barrow: {name: Barrow}}"
    )
    folder = new_layer(tmp_path, files)
    site = build(folder, "--no-pdf")
    assert "suffers a breakdown" in text_of(site / "wagons/example.html")
    assert "so it is an Impact" in text_of(site / "land-vehicles/example.html")
    assert "holds only 500 lb." in calc("land-vehicles/hauling", "vehicle=sled", folder=folder).output
    assert "lists no hit points" in calc("land-vehicles/impact", "vehicle=barrow", folder=folder).output


def test_a_layer_can_remove_the_tools_that_the_builder_and_the_examples_use(tmp_path):
    files = {
        "data/wagons/calculators.yml": "{damage: {removed: true}, crew: {removed: true}}",
        "data/wagons/trackers.yml": "tracker: {removed: true}",
        "data/land-vehicles/calculators.yml": "impact: {removed: true}",
    }
    site = build(new_layer(tmp_path, files), "--no-pdf")
    assert "My wagon: level 1 Windsprinter" in text_of(site / "wagons/builder.html")
    for system in ("wagons", "land-vehicles"):
        assert "a calculator that this book leaves out" in text_of(site / system / "example.html")
