import re
from fractions import Fraction

import jsonschema
import pytest

from tests.bestiary import BESTIARY
from tests.support import build, config_with, entries_of, load, pdf_text, text_of, write_book
from wainwright.book.schema import CollectionFile
from wainwright.book.text.markdown import parse, plain_block
from wainwright.book.text.references import plain_stat
from wainwright.book.text.sections import headings
from wainwright.rules.dice import Dice


def thing(folder, fields, stats, more=""):
    text = f"name: T\nfields: {{{fields}}}\nentries:\n  x:\n    name: X\n    stats: {{{stats}}}\n{more}"
    book, problems = load(write_book(folder, {"data/sky/t.yml": text}))
    return book.entries.get("sky/x"), problems


COINS = "unit: gp, units: {sp: 1/10}"


@pytest.mark.parametrize(
    ("field", "typed", "value", "shown"),
    [
        ("", "11 (hide)", 11, "11 (hide)"),
        ("unit: ft.", "30ft (hover (slowly))", 30, "30 ft. (hover (slowly))"),
        ("unit: hp (max)", "3 hp (max)", 3, "3 hp (max)"),
        (COINS, "5 SP (each)", Fraction(1, 2), "5 sp (each)"),
        (COINS, "5", 5, "5 gp"),
        ("unit: g, units: {kg: 1000}", "2kg", 2000, "2 kg"),
        ("unit: mg, units: {g: 1000}", "2 mg", 2, "2 mg"),
        (f"type: range, {COINS}", "5 sp - 2 gp", [Fraction(1, 2), 2], "5 sp–2 gp"),
        (f"type: range, {COINS}", "5-10 sp", [Fraction(1, 2), 1], "5–10 sp"),
        ("unit: hours", "1", 1, "1 hour"),
        ("unit: hours", "1 hour (at rest)", 1, "1 hour (at rest)"),
        ("unit: hours", "1.0", 1, "1.0 hours"),
        ("unit: inches a day, signed: true", "1", 1, "+1 inch a day"),
        ("unit: hours, units: {days: 24}", "1 day", 24, "1 day"),
        ("type: range, unit: hours", "1", [1, 1], "1 hour"),
        ("type: range, unit: hours", "1-2", [1, 2], "1–2 hours"),
        ("type: range, unit: hours, units: {days: 24}", "1 hours - 2 days", [1, 48], "1 hour–2 days"),
        ("type: dice, unit: rounds", "1", Dice(bonus=1), "1 round"),
        ("choices: [Small, Large]", "large", "Large", "Large"),
    ],
)
def test_a_stat_prints_as_typed_and_computes_as_a_number(tmp_path, field, typed, value, shown):
    entry, problems = thing(tmp_path, f"a: {{{field}}}", f"a: {typed}")
    assert problems == []
    assert (entry.stats["a"].value, plain_stat(entry.stats["a"])) == (value, shown)


@pytest.mark.parametrize(
    ("fields", "stats", "problem"),
    [
        (f"a: {{{COINS}}}", "a: 5 pp", "6: .*no unit but gp or sp"),
        ("a: {choices: [Small, Large]}", "a: Larg", "6: .*did you mean 'Large'"),
        ("a: {type: list, choices: [Red]}", "a: [Red, Blue]", "6: .*'Blue', which is not among"),
        ("a: {}, b: {formula: a}", "a: 1, b: 2", "6: 'b' is worked out"),
        ("a: {}, b: {formula: c}, c: {formula: b + a}", "a: 1", "2: .*cycle: b -> c -> b"),
        ("a: {}, b: {formula: 1 / a}", "a: 0", "2: 'b' fails for 'x': division by zero"),
        ("a: {}, b: {formula: 1 / a}", "a: many", "6: 'a' must be a number"),
        ("a: {}, b: {type: text, formula: a}", "a: 1", "2: 'b' has the type text, but"),
        ("speed: {}, b: {formula: sped}", "speed: 1", "2: unknown name 'sped'; did you mean 'speed'"),
    ],
)
def test_a_faulty_stat_is_one_problem_at_its_line(tmp_path, fields, stats, problem):
    _, (found,) = thing(tmp_path, fields, stats)
    assert re.match(f"t.yml:{problem}", found)


def test_a_formula_uses_any_stat_and_keeps_its_mark(tmp_path):
    fields = "c: {formula: b + barge.speed}, b: {formula: a * 2}, a: {}, big: {formula: a > 2}"
    fields += ", d: {}, e: {formula: d}"
    entry, problems = thing(tmp_path, fields, "a: 3", "    summary: Gives [[x.c]].\n")
    assert problems == []
    assert {n: plain_stat(s) for n, s in entry.stats.items()} == {
        "c": "26†",
        "b": "6",
        "a": "3",
        "big": "Yes",
    }


@pytest.mark.parametrize(
    ("line", "sections"),
    [
        ("## Actions\n## Actions\n## Actions 2", ["actions", "actions--2", "actions-2"]),
        ("# Actions", ["actions"]),
        ("## The [[barge]] at [[barge.speed]]", ["the-barge-at"]),
        *((line, []) for line in ("# of players", "# Of players", "#1 wins", "# 1", "# Players: 4", "##")),
        ("- ## Item", []),
    ],
)
def test_only_a_title_is_a_heading(tmp_path, line, sections):
    text = "    text: |\n" + "".join(f"      {each}\n" for each in line.split("\n"))
    entry, problems = thing(tmp_path, "a: {}", "a: 1", text)
    assert problems == []
    assert [slug for _, _, slug in headings(entry.text, parse(entry.text))] == sections
    assert ("#" in plain_block(entry.text)) == (not sections)


def test_a_monster_shows_on_the_site_and_in_print(tmp_path):
    page = '# Welcome\n\n## Again\n\n{{ quote("sky/ogre") }}\n\n{{ quote("sky/ogre") }}\n\n'
    page += '{% for e in entries("sky/monsters", where="str_mod == 4") %}Strong: {{ e.name }}{% endfor %}'
    site = build(write_book(tmp_path, BESTIARY | {"docs/index.md": page}))
    home, printed = text_of(site / "sky/monsters.html"), pdf_text(site / "handbook.pdf")
    assert "Challenge 1/4 AC 11 (hide) Abilities STR 19 (+4) DEX 8† (-1†) Cost 5 sp" in home
    assert "STR 19 (+4) DEX 8† (-1†) Cost 5 sp" in printed and "lair habits" in printed.lower()
    assert "Flies" not in home + printed
    assert '<h3 class="entry-section" id="sky--ogre---actions">' in (site / "sky/monsters.html").read_text(
        "utf-8"
    )
    assert (site / "index.html").read_text("utf-8").count('<h4 class="entry-section">Actions') == 2
    assert "Strong: Ogre" in text_of(site / "index.html")
    assert entries_of(site)["sky/ogre"]["stats"]["cost"] == 0.5


def test_a_layers_changes_flow_into_worked_out_stats_and_tables(tmp_path):
    write_book(tmp_path / "base", BESTIARY)
    changes = """
        entries:
          ogre: {stats: {str: 21, ac: 11 (scales)}}
          weather: {table: {rows: {2-10: [Fog, Still]}}}
          storms: {table: {roll: d6, rows: {1-5: Rain, 6: Snow}}}
          omens: {table: {removed: true}, text: None today.}
        """
    files = dict.fromkeys(["data/sky/system.yml", "data/sky/ships.yml"]) | {"data/sky/mine.yml": changes}
    layer = write_book(tmp_path / "layer", files | {"mkdocs.yml": config_with(own="extends: ../base")})
    site = build(layer, "--no-pdf")
    entries = entries_of(site)
    assert entries["sky/ogre"]["stat_texts"]["str_mod"] == "+5†"
    assert [row["cells"][0] for row in entries["sky/weather"]["table"]["rows"]] == ["Fog", "Roll on Storms"]
    assert [row["roll"] for row in entries["sky/storms"]["table"]["rows"]] == ["1–5", "6"]
    assert entries["sky/omens"]["table"] is None and entries["sky/storms"]["house_text"]
    assert all(words in text_of(site / "house-rules.html") for words in ("Fog", "Snow", "(scales)", "+5"))


def test_an_editor_accepts_a_layers_file():
    change = {
        "stats": {"ac": {"removed": True}},
        "rulings": {"r": {"text": "Yes"}},
        "table": {"removed": True},
    }
    schema = CollectionFile.model_json_schema()
    jsonschema.validate({"entries": {"a": change, "b": {"removed": True}}}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"entries": {"a": {"stats": {"ac": {"remove": True}}}}}, schema)
