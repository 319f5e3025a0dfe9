"""`wainwright calc` on the shipped book."""

import json

import pytest

from tests.support import (
    build,
    calc,
    copy_shipped_book,
    edit,
    entries_of,
    invoke,
    known_answers,
    run,
    write_book,
)


@pytest.mark.parametrize(("id", "inputs", "expected"), known_answers())
def test_known_answers(id, inputs, expected):
    results = json.loads(calc(id, *(f"{name}={value}" for name, value in inputs.items()), "--json").output)
    for name, value in expected.items():
        found = {key: results[name][key] for key in value} if isinstance(value, dict) else results[name]
        assert found == pytest.approx(value, abs=1e-6), name


def test_the_answer_comes_first_in_words():
    output = calc("land-vehicles/hauling", "difficult=true").output
    assert output.startswith("Stuck: shed 50 lb. or add another draft horse.\n")


def test_with_no_id_it_lists_every_calculator():
    listed = calc().output
    assert all(id in listed for id, _, _ in known_answers())


def test_a_picked_class_fills_in_its_figures_with_their_marks():
    assert "6d4 bludgeoning (6 to 24" in calc("chariots/ramming", "chariot=racing").output
    assert "DC 13†" in calc("chariots/ramming", "chariot=racing").output
    assert "†" not in calc("chariots/ramming", "chariot=racing", "ram_dc=12").output


@pytest.mark.parametrize(
    ("word", "message"),
    [
        *(
            (f"speed={bad}", "speed: Enter a whole number from 0 to 400")
            for bad in ("", "-5", "1e99", "fast", "1.5")
        ),
        ("sped=20", "unknown input 'sped'; did you mean 'speed'?"),
        ("die=7", "die: Choose one of: 4, 6, 8, 10, 12"),
        ("spikes=maybe", "spikes: Choose true or false"),
        ("speed", "must be given once, as speed=value"),
    ],
)
def test_bad_input_is_named(word, message):
    result = calc("chariots/ramming", word, "--json")
    assert result.exit_code == 1
    assert message in result.stderr
    assert result.stdout == ""


def test_former_ids_input_names_and_slugs_still_work(tmp_path):
    files = {
        "data/sky/flags.yml": """
            name: Flags
            entries: {burgee: {name: Burgee}, ensign: {name: Ensign, formerly: [jack]}}
            """,
        "data/sky/calculators.yml": """
            signal:
              name: Signal
              formerly: [hail]
              inputs:
                flags: {pick: flags, many: true, formerly: [colors]}
                masts: {formerly: [poles], default: 1, rows: {inputs: {top: {pick: flags, formerly: [head]}}}}
              answer: "{flags} under {masts.top}."
            """,
    }
    write_book(tmp_path, files)
    result = invoke(tmp_path, "calc", "sky/hail", "colors=burgee,jack", "poles.1.head=Jack")
    assert result.output == "Burgee, Ensign under Ensign.\n"
    for words in (["colors=jack", "flags=burgee"], ["poles.2.head=jack"]):
        assert "unknown input" in invoke(tmp_path, "calc", "sky/signal", *words).stderr


def test_one_stat_changes_the_prose_the_tables_and_the_calculators(tmp_path):
    copy_shipped_book(tmp_path)
    edit(tmp_path / "data/chariots/driving.yml", "feet_per_die: 20", "feet_per_die: 30")
    site = build(tmp_path, "--no-pdf")
    entries = entries_of(site)
    assert "each full 30 ft." in entries["chariots/momentum"]["summary"]
    page = (site / "chariots/driving.html").read_text("utf-8")
    assert '<th scope="row">120 ft.</th><td>4</td><td>14</td><td>9</td>' in page
    assert '"feet_per_die":["number","30"]' in page
    result = run(tmp_path, "wainwright", "calc", "chariots/driving", "speed=120", "--json")
    assert json.loads(result.stdout)["momentum_dice"] == 4


def test_json_has_no_house_marks_and_text_has_no_stray_one():
    assert "†" not in calc("chariots/builder", "fitted=additional-armor", "--json").stdout
    assert "  Cover: None.†\n" in calc("chariots/builder").stdout


def test_a_trip_that_runs_into_a_second_day_says_so():
    answer = calc("wagons/travel", "miles=24.1").stdout.splitlines()[0]
    assert answer == "The trip takes 8 hours and 2 minutes. At 24 miles a day, you arrive on day 2."


def test_a_fraction_prints_as_it_was_typed_and_one_of_a_unit_is_singular(tmp_path):
    files = {
        "data/sky/birds.yml": "name: Birds\nfields: {cr: {}}\nentries: {ani: {name: Ani, stats: {cr: 1/4}}}",
        "data/sky/calculators.yml": """
            hunt:
              name: Hunt
              inputs: {bird: {pick: birds}, time: {unit: hours, default: 1}}
              results: {danger: {formula: bird.cr}}
              answer: "{bird.cr} in {time}, or {time + 1:days}."
            """,
    }
    assert invoke(write_book(tmp_path, files), "calc", "sky/hunt").output == (
        "1/4 in 1 hour, or 2 days.\n  Danger: 1/4\n"
    )
