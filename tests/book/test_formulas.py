"""Formulas as an author writes them, in a book."""

import json

import pytest

from tests.support import load, write_book
from wainwright.rules.values import Style

INPUTS = """trip:
  name: Trip
  inputs:
    fleet: {pick: ships, many: true, default: [skiff, barge]}
    size: {choices: [Small, Large]}
"""
SHARED = "double(x): x * 2\ntop_speed: max(ships.speed)\n"


def load_with(folder, formula, shared=SHARED):
    calculators = f"{INPUTS}  results:\n    answer:\n      formula: {json.dumps(formula)}\n"
    files = {"data/sky/calculators.yml": calculators, "data/sky/shared-formulas.yml": shared}
    return load(write_book(folder, files))


@pytest.mark.parametrize(
    ("formula", "written"),
    [
        ("-7 // 2", "-4"),
        ("-7 % 3", "2"),
        ("0.1 + 0.2 == 0.3", "Yes"),
        ("1 < 2 < 2", "No"),
        ("round(2.5) + ceil(0.1) + floor(-0.1)", "3"),
        ("max(1, 5, 3)", "5"),
        ("sum(fleet.price)", "1,600"),
        ("sky.skiff.price", "100"),
        ("double(skiff.speed)", "120"),
        ("top_speed", "60†"),
        ("1 if true else barge.speed", "1"),
        ("where(fleet, fleet.price > 500)", "Barge"),
        ("barge not in fleet", "No"),
        ("[1, none, [2, 3]]", "1, 2, 3"),
        ("none + 1", "—"),
        ("any((fleet if size == 'Large' else none) == skiff)", "No"),
        ("min(default(fleet.price if size == 'Large' else none, 0))", "—"),
        ("default(item(fleet, 3).price, 7)", "7"),
        ("2 * dice(2, 6) - 1", "2d6 × 2 - 1"),
        ("mean(dice(1, 6) if false else 4)", "4"),
    ],
)
def test_a_formula_gives(tmp_path, formula, written):
    book, problems = load_with(tmp_path, formula)
    assert problems == []
    assert book.calculators["sky/trip"].example.cells["answer"].written(Style()) == written


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("flet.price", "unknown name 'flet'; did you mean 'fleet'?"),
        ("skiff.prize", "unknown stat 'prize'; did you mean 'price'?"),
        ("flor(1)", "did you mean 'floor'?"),
        ("1 if true else 1 + 'a'", "'+' cannot take a number and text"),
        ("1 if 2 else 3", "must be true or false"),
        ("dice(1, 6) > 3", "'>' cannot take dice"),
        ("double(1, 2)", "takes (x)"),
        ("answer + 1", "cycle: answer -> answer"),
        ("2d6", "write 2d6 as dice(2, 6)"),
        ("min(2000, 1,500)", "write 1,500 with no comma"),
        ("skiff.price = 3", "write =="),
        ("skiff.price * 50%", "as 50 / 100"),
        ("size == 'Larg'", "not one of the choices; did you mean 'Large'?"),
        ("'Skiff' in fleet", "an entry is not text"),
        ("2 ^ 3", "write a power as **"),
        ("[x for x in fleet]", "cannot use"),
        ("(lambda: 1)()", "cannot use"),
        ("__import__('os')", "unknown function"),
        ("skiff.__class__", "unknown stat"),
        ("1 # + 2", "cannot hold #"),
        ("1+" * 600 + "1", "limit of 1,000 characters"),
        ("-" * 900 + "1", "limit of 60 levels"),
    ],
)
def test_a_faulty_formula_is_reported_once_at_its_line(tmp_path, formula, cause):
    [problem] = load_with(tmp_path, formula)[1]
    assert problem.startswith("calculators.yml:8: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("1 / 0", "division by zero"),
        ("9 ** 9 ** 9", "too large"),
        ("dice(1000, 6)", "limit of 100"),
        ("steps(0, 10 ** 12, 1)", "limit of 500"),
        ("tries_to_reach(0.5, dice(1, 6), 10 ** 9)", "too large"),
    ],
)
def test_too_much_work_is_refused(tmp_path, formula, cause):
    [problem] = load_with(tmp_path, formula)[1]
    assert problem.startswith("calculators.yml:7: ")
    assert cause in problem


def test_shared_formulas_cannot_loop_or_explode(tmp_path):
    assert "cycle: a -> b -> a" in load_with(tmp_path, "a", "a: b\nb: a\n")[1][0]
    doubling = "f0: 1\n" + "".join(f"f{n}: f{n - 1} + f{n - 1}\n" for n in range(1, 40))
    [problem] = load_with(tmp_path, "f39", doubling)[1]
    assert "limit of 2,000 parts" in problem


RULED = """
    name: Rules
    fields: {keel: {}, calls_at: {type: list}}
    entries:
      wind:
        name: Wind
        stats: {calls_at: [Tyr, Urik]}
        rulings:
          head-wind: {name: Head winds, readings: {halves: Speed halves., stops: The ship stops.}}
      calm: {name: Calm}
      fog: {name: Fog, stats: {calls_at: [Raam]}}
    """


def load_ruled(folder, formula, system=""):
    files = {
        "data/sky/rules.yml": RULED,
        "data/sky/system.yml": f"name: Sky ships\n{system}",
        "data/sky/calculators.yml": f"{INPUTS}  results:\n    pace: {{formula: {json.dumps(formula)}}}\n",
    }
    book, problems = load(write_book(folder, files))
    return book.calculators["sky/trip"], problems


@pytest.mark.parametrize(
    "test",
    ["head_wind == 'halves'", "sky.head_wind not in ['stops']", "not (head_wind == 'stops' and 1 > 0)"],
)
def test_a_formula_follows_and_cites_the_reading_that_holds(tmp_path, test):
    first, _ = load_ruled(tmp_path, f"30 if {test} else 0")
    assert first.example.cells["pace"].value == 30
    assert first.sheet.results[0].formula == ["number", "30"]
    assert first.sheet.results[0].see == [*first.cited] == ["sky/head-wind"]
    picked, _ = load_ruled(tmp_path, f"30 if {test} else 0", "readings: {head-wind: stops}")
    assert picked.example.cells["pace"].value == 0


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("head_wind == 'halve'", "did you mean 'halves'?"),
        ("head_wind in ['halves', 'stop']", "did you mean 'stops'?"),
        ("hed_wind == 'halves'", "did you mean 'head_wind'?"),
        ("1 if head_wind == 'halves' else 'slow'", "cannot mix"),
        ("towing == 'free'", "has no readings"),
        ("calm.keel", "unknown stat 'keel'"),
        ("rules.kel", "did you mean 'keel'?"),
    ],
)
def test_a_faulty_question_about_a_ruling_or_field_is_reported(tmp_path, formula, cause):
    [problem] = load_ruled(tmp_path, formula)[1]
    assert cause in problem


@pytest.mark.parametrize(
    ("formula", "written"), [("sum(default(rules.keel, 2))", "6"), ("rules.calls_at", "Tyr, Urik, Raam")]
)
def test_a_stat_is_read_across_entries_that_lack_it(tmp_path, formula, written):
    assert load_ruled(tmp_path, formula)[0].example.cells["pace"].written(Style()) == written


def test_a_tracker_cites_what_it_and_its_buttons_apply(tmp_path):
    tracker = """
        voyage:
          name: Voyage
          see: [ships.speed]
          actions:
            sail: {label: Sail, see: [fog], steps: [{when: head_wind == 'stops', say: Becalmed.}]}
        """
    book, _ = load(write_book(tmp_path, {"data/sky/rules.yml": RULED, "data/sky/trackers.yml": tracker}))
    cited = {id.removeprefix("sky/") for id in book.calculators["sky/voyage"].cited}
    assert cited == {"skiff", "barge", "towing", "fog", "head-wind"}


def load_tracker(folder, body):
    tracker = f"voyage:\n  name: Voyage\n  {body}\n"
    return load(write_book(folder, {"data/sky/trackers.yml": tracker}))


BUTTON = "actions: {go: {label: Go, steps: [do: 'sail(2)']}}"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"routines: {{sails(days): []}}\n  {BUTTON}", "did you mean 'sails'?"),
        (f"routines: {{sail: []}}\n  {BUTTON}", "takes (), but is given 1"),
        (f"routines: {{sail(days): [do: sail(1)]}}\n  {BUTTON}", "cycle: sail -> sail"),
        (f"routines: {{sail(days): [when: days]}}\n  {BUTTON}", "must be true or false"),
        ("inputs: {fuel: {}, casks: {formerly: [fuel]}}", "'fuel' already leads to 'fuel'"),
        ("inputs: {fuel: {former_toggles: {full: 10}}}", "needs a list of choices"),
        ("formerly: [cruise]\ncruise: {name: Cruise}", "'sky/cruise' already leads to 'sky/voyage'"),
    ],
)
def test_a_faulty_routine_or_former_name_is_reported(tmp_path, body, cause):
    [problem] = load_tracker(tmp_path, body)[1]
    assert cause in problem


def test_routines_cannot_explode(tmp_path):
    fanning = ", ".join(f"r{n}: [{f'do: r{n + 1}, ' * 9}]" for n in range(8))
    routines = f"routines: {{sail(days): [do: r0], {fanning}, r8: []}}"
    assert "limit of 2,000 steps" in load_tracker(tmp_path, f"{routines}\n  {BUTTON}")[1][0]


def test_faults_in_buttons_and_tables_have_their_lines(tmp_path):
    files = {
        "data/sky/trackers.yml": """
            fuel:
              name: Fuel
              inputs:
                tank: {default: 5}
              actions:
                burn:
                  label: Burn
                  steps:
                    - set: {tnak: tank - 1}
                    - set: {tank: "true"}
                    - say: "{tank left"
            """,
        "data/sky/computed-tables.yml": """
            range:
              name: Range
              rule: skif
              rows: {name: days, values: "[1, 0]"}
              columns:
                pace: {formula: 100 / days}
            """,
    }
    assert load(write_book(tmp_path, files))[1] == [
        "computed-tables.yml:3: unknown entry 'skif'; did you mean 'skiff'?",
        "computed-tables.yml:6: in the row for 0: division by zero",
        "trackers.yml:9: there is no input 'tnak' to set; did you mean 'tank'?",
        "trackers.yml:10: 'tank' must be a number, not true or false",
        "trackers.yml:11: a { or } has no partner; in a sentence, braces hold a formula",
    ]
