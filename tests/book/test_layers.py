from textwrap import dedent

import pytest

from tests.support import ROOT, load_linked, write_book
from wainwright.book.loader import load_book
from wainwright.book.problems import Problems, RemovedError
from wainwright.book.text.references import plain_line, plain_stat

BASE = {
    "data/sky/system.yml": "name: Sky\nsources:\n  almanac: {name: Almanac}\nsynonyms: [[ship, boat]]\n",
    "data/sky/parts.yml": """
        name: Parts
        entries:
          sail:
            name: Sail
            formerly: [sheet]
            summary: Adds [[sail.lift]].
            stats: {lift: 2, drag: 1}
            rulings:
              torn:
                name: A torn sail
                readings:
                  halves: {name: Half, text: It gives half.}
                  stops: It gives nothing.
          flag: {name: Flag, summary: Bright.}
          keel: {name: Keel, stats: {drag: 3}}
          oar: {name: Oar, house: true, stats: {lift: 1, drag: 1}}
        """,
    "data/sky/shared-formulas.yml": "twice(amount): amount * 2\n",
    "data/sky/calculators.yml": """
        lift:
          name: Lift
          inputs:
            part: {pick: parts, default: oar}
          results:
            lift: {formula: twice(part.lift)}
            drag: {formula: keel.drag}
        """,
}
ERRATA = "sources:\n  errata: {name: Errata}\n"


def load(folder, *layers, base=BASE, **options):
    """The small book under some layers, whose files are named from `data/sky/`."""
    folders = [write_book(folder / "base", base)]
    for index, files in enumerate(layers):
        folders.append(folder / f"layer{index}")
        for name, text in files.items():
            path = (folders[-1] / "data/sky" / name).resolve()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(dedent(text).lstrip("\n"), "utf-8")
    problems = Problems()
    book = load_linked(folders[-1], problems, bases=folders[:-1], **options)
    found = [f"{p.path.parts[-4]}/{p.path.name}:{p.line}: {p.message}" for p in problems]
    return book, [problem.replace(f"{folder}/", "") for problem in found]


def sound(folder, *layers, **options):
    book, problems = load(folder, *layers, **options)
    assert problems == []
    return book


def stats(book, slug):
    return {name: plain_stat(stat) for name, stat in book.entries[f"sky/{slug}"].stats.items()}


def changes(book):
    return [(change.id, change.action, change.part, change.old, change.new) for change in book.changes]


@pytest.mark.parametrize(
    "files",
    [
        {},
        {"system.yml": "# Later\n", "parts.yml": "entries:\n  # sail: {}\n", "mine.yml": "entries:\n"},
        {"ships.yml": "entries:\n  barge: {text: 'Hauls  cargo.', stats: {price: '1,500 gp'}}"},
        {"system.yml": "readings: {torn: halves}", "calculators.yml": BASE["data/sky/calculators.yml"]},
    ],
)
def test_a_layer_that_says_nothing_new_changes_nothing(tmp_path, files):
    book = sound(tmp_path, files)
    assert changes(book) == []
    assert stats(book, "barge") == {"price": "1,500 gp", "speed": "20 ft.†"}
    assert not book.entries["sky/barge"].house_text


def test_an_added_entry_joins_its_collection_and_tools_as_the_tables_own(tmp_path):
    book = sound(tmp_path, {"parts.yml": "entries:\n  fan: {name: Fan, stats: {lift: 5}}"})
    assert book.collections["sky/parts"].entries[-1].house
    assert book.calculators["sky/lift"].run({"part": "fan"}).cells["lift"].value == 10
    assert changes(book) == [("sky/fan", "added", "", "", "Lift 5†")]


def test_a_change_finds_its_entry_in_any_file_and_by_a_former_id(tmp_path):
    layer = "entries:\n  sheet: {stats: {lift: 4, drag: {removed: true}}}\n  flag: {summary: Dull.}"
    book = sound(tmp_path, {"mine.yml": layer})
    assert "sky/mine" not in book.collections
    assert plain_line(book.entries["sky/sail"].summary) == "Adds 4†."
    assert [entry.slug for entry in book.entries.values() if entry.house_text] == ["flag"]
    assert changes(book) == [
        ("sky/sail", "changed", "Lift", "2", "4†"),
        ("sky/sail", "removed", "Drag", "", ""),
        ("sky/flag", "changed", "Summary", "Bright.", "Dull."),
    ]


def test_a_source_takes_the_daggers_off_only_what_it_gives(tmp_path):
    layer = "source: errata\nentries:\n  barge: {stats: {speed: 20}}\n  oar: {stats: {lift: 3}, text: Row.}"
    book = sound(tmp_path, {"system.yml": ERRATA, "ships.yml": layer})
    errata, oar = book.systems["sky"].sources["errata"], book.entries["sky/oar"]
    assert (stats(book, "barge")["speed"], stats(book, "oar")) == ("20 ft.", {"lift": "3", "drag": "1†"})
    assert (oar.layer_sources, oar.house_text) == ({errata: ["text", "Lift"]}, False)
    assert not any(entry.source for entry in book.entries.values())
    assert [(change.part, change.source) for change in book.changes if change.kind == "entry"] == [
        ("Lift", errata),
        ("Text", errata),
    ]


def test_a_layers_source_does_not_cover_a_base_that_had_none(tmp_path):
    layer = {"system.yml": ERRATA, "ships.yml": "entries:\n  raft: {name: Raft, source: errata}"}
    book = sound(tmp_path, layer, base={})
    raft = book.entries["sky/raft"]
    assert (book.systems["sky"].main_source, raft.source.name, raft.house) == (None, "Errata", False)


def test_a_layer_adds_fields_collections_systems_and_synonyms(tmp_path):
    layer = {
        "system.yml": "synonyms: [[sail, sheet]]",
        "parts.yml": "fields: {cost: {unit: gp}}\nentries:\n  keel: {stats: {cost: 5}}",
        "winds.yml": "name: W\nfields: {crew: {}}\nentries: {gale: {name: G}, skiff: {stats: {crew: 2}}}",
        "../sea/system.yml": "name: Sea",
        "../sea/fish.yml": "name: Fish\nentries:\n  cod: {name: Cod}",
    }
    book = sound(tmp_path, layer)
    assert (stats(book, "keel"), stats(book, "skiff")["crew"]) == ({"drag": "3", "cost": "5 gp†"}, "2†")
    assert book.systems["sky"].synonyms == [["ship", "boat"], ["sail", "sheet"]]
    assert [id for id, _, part, *_ in changes(book) if not part] == [
        "sky/winds", "sky/gale", "sea", "sea/fish", "sea/cod"
    ]  # fmt: skip


def test_rulings_and_readings_merge_by_key_and_a_layer_picks_one(tmp_path):
    layer = "entries:\n  sail:\n    rulings:\n      torn:\n        readings: {halves: Half., ours: It burns.}"
    book = sound(tmp_path, {"parts.yml": layer, "system.yml": "readings: {torn: ours}"})
    assert book.targets["sky/torn"].house_text
    assert changes(book) == [
        ("sky/torn", "changed", "Reading that holds", "It gives half.", "It burns."),
        ("sky/torn", "changed", "Reading: Half", "It gives half.", "Half."),
        ("sky/torn", "added", "Reading: Ours", "", "It burns."),
    ]


def test_tools_and_shared_formulas_are_replaced_by_key(tmp_path):
    tool = BASE["data/sky/calculators.yml"].replace("keel.drag", "keel.drag + 1")
    book = sound(tmp_path, {"shared-formulas.yml": "twice(n): n * 3", "calculators.yml": tool})
    cells = book.calculators["sky/lift"].example.cells
    assert (cells["lift"].value, cells["drag"].value) == (3, 4)
    assert [change[2:] for change in changes(book)] == [
        ("Formula: twice", "amount * 2", "n * 3"),
        ("How it works", "results › drag › formula: keel.drag", "results › drag › formula: keel.drag + 1"),
    ]


def test_a_replaced_tool_is_found_by_its_former_id_and_keeps_it(tmp_path):
    base = {"data/sky/calculators.yml": "lift: {name: Lift, formerly: [rise]}"}
    tool = sound(tmp_path, {"calculators.yml": "rise: {name: Ours}"}, base=base).calculators["sky/lift"]
    assert (tool.name, tool.sheet.formerly) == ("Ours", ["sky/rise"])


def test_a_removal_is_listed_and_finding_it_gives_its_line(tmp_path):
    layer = {
        "parts.yml": "entries:\n  flag:\n    removed: true\n  barge: {rulings: {towing: {removed: true}}}",
        "calculators.yml": "lift: {removed: true}",
    }
    book = sound(tmp_path, layer)
    assert [change[:2] for change in changes(book)] == [
        (f"sky/{s}", "removed") for s in ("flag", "towing", "lift")
    ]
    assert not any(change.old for change in book.changes)
    assert book.removed_ids == {"sky/flag", "sky/towing", "sky/lift"}
    with pytest.raises(RemovedError) as error:
        book.find(book.entries, "entry", "flag", "sky")
    assert (error.value.place.path, error.value.place.line()) == (tmp_path / "layer0/data/sky/parts.yml", 3)


def test_a_whole_collection_or_system_can_be_removed(tmp_path):
    assert list(sound(tmp_path / "a", {"ships.yml": "removed: true"}).collections) == ["sky/parts"]
    book = sound(tmp_path / "b", {"system.yml": "removed: true"})
    assert (book.systems, changes(book)[0][:2]) == ({}, ("sky", "removed"))


def test_layers_stack_and_are_compared_with_the_deepest_base(tmp_path):
    first = {
        "a.yml": "name: A\nentries:\n  keel: {stats: {drag: 9}}\n  sail: {name: Jib, override: true}\n"
        "  fan: {name: Fan}"
    }
    second = {
        "b.yml": "override: true\nentries:\n  keel: {stats: {drag: 3}}\n"
        "  sail: {name: Sail}\n  fan: {name: Big fan}"
    }
    book = sound(tmp_path, first, second)
    assert (stats(book, "keel"), book.entries["sky/sail"].house_text) == ({"drag": "3"}, False)
    assert [(change.name, change.action) for change in book.changes] == [("A", "added"), ("Big fan", "added")]


@pytest.mark.parametrize("with_drafts", [False, True])
def test_drafts_are_no_changes(tmp_path, with_drafts):
    layer = (
        "entries:\n  bomb: {name: Bomb, draft: true, stats: {blast: 9}}\n  flag: {draft: true, text: Spy.}"
    )
    assert sound(tmp_path, {"parts.yml": layer}, with_drafts=with_drafts).changes == []


def test_the_bases_words_are_left_out_where_they_name_a_draft(tmp_path):
    tool = BASE["data/sky/calculators.yml"].replace("keel.drag", "3")
    layer = {
        "ships.yml": "entries: {barge: {draft: true}, skiff: {text: Quick.}, keel: {draft: true}}",
        "calculators.yml": tool,
    }
    assert [change[2:] for change in changes(sound(tmp_path, layer))] == [
        ("Text", "", "Quick."),
        ("How it works", "", "results › drag › formula: 3"),
    ]


def test_a_layer_makes_a_tool_a_draft_in_one_line(tmp_path):
    book = sound(tmp_path, {"calculators.yml": "lift: {draft: true}"})
    assert (book.calculators, book.changes) == ({}, [])


def test_a_new_field_does_not_publish_the_stats_of_drafts(tmp_path):
    base = {"data/sky/a.yml": "name: A\nentries:\n  a: {name: A, draft: true, stats: {curse: 1}}"}
    book = sound(tmp_path, {"a.yml": "fields: {cost: {}}"}, base=base)
    assert list(book.collections["sky/a"].fields) == ["cost"]


def test_what_one_layer_removes_the_next_may_add_afresh(tmp_path):
    sourced = {"system.yml": ERRATA, "parts.yml": "entries: {flag: {stats: {lift: 1}, source: errata}}"}
    removal = {"parts.yml": "entries: {flag: {removed: true}}", "calculators.yml": "removed: true"}
    again = {
        "parts.yml": "entries: {flag: {name: F, stats: {lift: 2}}}",
        "calculators.yml": "lift: {name: L}",
    }
    book = sound(tmp_path, sourced, removal, again)
    assert (stats(book, "flag"), book.removed_ids) == ({"lift": "2†"}, set())
    assert ("sky/lift", "changed", "How it works") in [change[:3] for change in changes(book)]


def test_each_book_is_read_in_its_own_language(tmp_path):
    base = {"data/sky/a.yml": "name: A\nentries:\n  a: {name: A, stats: {x: '1,500'}}"}
    book = sound(tmp_path, {"a.yml": "entries:\n  a: {stats: {y: '1,5'}}"}, base=base, language="de")
    assert [stat.value for stat in book.entries["sky/a"].stats.values()] == [1500, 1.5]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("sial: {stats: {lift: 1}}", "the base has no 'sial' to change; did you mean 'sail'? To add it"),
        ("falg: {removed: true}", "the base has no 'falg' to remove; did you mean 'flag'?"),
        ("torn: {text: No.}", "it is a ruling, so put it under the 'rulings' of 'sail'"),
        ("sail: {rulings: {tron: {text: No.}}}", "the base has no 'tron' to change; did you mean 'torn'?"),
        ("sail: {stats: {darg: {removed: true}}}", "the base has no 'darg' to remove; did you mean 'drag'?"),
        ("sail: {rulings: {towing: {name: T, text: No.}}}", "repeated id 'sky/towing'; it is also at base/"),
        ("oar: {name: [Oar], override: true}", "'name' must be text"),
        (
            "oar: {name: Our oar}",
            "the base has 'sky/oar' too, at base/data/sky/parts.yml:16. If this is your own",
        ),
        ("sheet: {name: Bed sheet}", "the base has 'sky/sail' too"),
        ("sail: {rulings: {torn: {name: Ours, text: No.}}}", "the base has 'sky/torn' too"),
        ("oor: {name: Oar, override: true}", "the base has no 'oor' to override; did you mean 'oar'?"),
        ("sail:", "'sail' must hold keys and values"),
        ("sail: {sumary: Big.}", "unknown key 'sumary'; did you mean 'summary'?"),
        ("sail: {removed: ture}", "'removed' must be true or false"),
        ("sail: {stats: {lift: high}}", "'lift' must be a number"),
        ("sail: {stats: {lift: 3}, source: almanak}", "unknown source 'almanak'; did you mean 'almanac'?"),
        ("sail: {text: '[[kele]]'}", "unknown link 'kele'"),
        ("sail: {formerly: [flag]}", "the former id 'sky/flag' already leads"),
        ("sail: {rulings: {torn: {readings: {stops: '[[x]]'}}}}", "unknown link 'x'"),
        ("skiff: {stats: {sped: 3}}", "unknown stat 'sped'"),
        (
            "barge: {removed: true}",
            "'sky/barge' is removed, but 'skiff' at base/data/sky/ships.yml:12 needs it",
        ),
        ("keel: {removed: true}", "but 'lift' at base/data/sky/calculators.yml:7 needs it"),
        ("oar: {removed: true}", "but 'lift' at base/data/sky/calculators.yml:4 needs it"),
        ("keel: {stats: {drag: {removed: true}}}", "'sky/keel.drag' is removed, but 'lift' at"),
        ("sail: {stats: {lift: {removed: true}}}", "but 'sail' at base/data/sky/parts.yml:6 needs it"),
    ],
)
@pytest.mark.parametrize("file", ["parts.yml", "mine.yml"])
def test_a_mistake_is_reported_once_at_the_layers_line(tmp_path, file, change, message):
    [problem] = load(tmp_path, {file: f"# Ours\nentries:\n  {change}\n"})[1]
    assert problem.startswith(f"layer0/{file}:3: ")
    assert message in problem


@pytest.mark.parametrize(
    ("files", "start"),
    [
        (
            {"prats.yml": "entries:\n  fan: {name: Fan}"},
            "prats.yml:1: the base has no collection 'prats'; did",
        ),
        ({"../skyy/a.yml": "entries: {}"}, "a.yml:1: the base has no system 'skyy'; did you mean 'sky'?"),
        ({"a.yml": "entries: {oar: {weight: 2}}\nkidn: x"}, "a.yml:2: unknown key 'kidn'"),
        (
            {"parts.yml": "entries: {a: {name: A}}", "ships.yml": "roll: 2"},
            "ships.yml:1: 'roll' must be true",
        ),
        ({"trackers.yml": "lift: {name: L}"}, "trackers.yml:1: 'lift' is one of the calculators"),
        ({"a.yml": "draft: true\nentries: {flag: {text: Spy.}}"}, "a.yml:2: this file is a draft, but"),
        ({"parts.yml": "- sail"}, "parts.yml:1: the file must hold keys and values"),
        ({"system.yml": "\n\nreadings: {torn: halve}"}, "system.yml:1: the ruling 'torn' has no reading"),
        ({"calculators.yml": "lift: {summary: New.}"}, "calculators.yml:1: 'lift' replaces the base's whole"),
        ({"calculators.yml": "lfit: {removed: true}"}, "calculators.yml:1: the base has no 'lfit' to remove"),
        ({"calculators.yml": "a:\n  name: A\n  answer: '{x}'"}, "calculators.yml:3: unknown name 'x'"),
        (
            {"a.yml": "entries: {sail: {weight: 2}}", "b.yml": "entries: {sheet: {weight: 3}}"},
            "b.yml:1: 'sky/sail' is",
        ),
    ],
)
def test_a_mistake_in_a_layers_file_is_one_problem(tmp_path, files, start):
    [problem] = load(tmp_path, files)[1]
    assert problem.startswith(f"layer0/{start}")


def test_a_mistake_in_the_base_is_at_the_bases_line_unless_the_layer_mends_it(tmp_path):
    base = {"data/sky/a.yml": "name: A\nentries:\n  a:\n    name: A\n    text: '[[x]]'"}
    [problem] = load(tmp_path / "left", {"a.yml": "entries: {a: {kind: B}}"}, base=base)[1]
    assert problem.startswith("base/a.yml:5: unknown link 'x'")
    sound(tmp_path / "mended", {"a.yml": "entries: {a: {text: Fine.}}"}, base=base)


def test_an_empty_layer_over_the_shipped_book_is_that_book(tmp_path):
    problems = Problems()
    book = load_book(tmp_path, problems, bases=[ROOT])
    assert (list(problems), book.changes) == ([], [])
    assert list(book.targets) == list(load_book(ROOT, problems).targets)
