"""Numbers, dice and toggles in a book that is not in English."""

import json

import pytest

from tests.support import (
    build,
    calc,
    config_with,
    entries_of,
    pdf_text,
    problems_in,
    run,
    text_of,
    write_book,
)
from wainwright.book.languages import describe_language
from wainwright.rules.dice_in_text import find_dice
from wainwright.rules.language import use_language
from wainwright.rules.notation import read_sum
from wainwright.rules.roll_rows import read_rolls

THINGS = """
    name: Dinge
    fields:
      last: {unit: kg}
      doppelt: {label: Doppelt, unit: kg, formula: last * 2}
      dauer: {unit: Stunden}
      schaden: {type: dice}
      magisch: {type: toggle}
    entries:
      kiste:
        name: Kiste
        stats: {last: "6172,75", dauer: 1 Stunde, schaden: 2d6 + 1, magisch: yes}
        table: {roll: 2d6, rows: {2-11: Nichts, 12: Gold}}
    """
SUMS = """
    summe:
      name: Summe
      inputs:
        x: {decimals: true, default: 2, step: 0.5}
        n: {default: 0}
        liste: {many: true, decimals: true, most: 5}
        an: {type: toggle}
      results:
        summe: {unit: Stunden, formula: x + n + sum(liste) + (1000 if an else 0)}
    """


def book(folder, language="de", own="plurals: {Stunden: Stunde}", **files):
    config = config_with(theme=f"language: {language}", own=own)
    given = {f"data/sky/{name}.yml": text for name, text in files.items()}
    base = {"mkdocs.yml": config, "data/sky/dinge.yml": THINGS, "data/sky/calculators.yml": SUMS}
    return write_book(folder, base | given)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("de", ["6.172,75 kg", "12.345,5 kg", "1 Stunde", "2W6 + 1", "1.500 gp"]),
        ("fr", ["6 172,75 kg", "12 345,5 kg", "1 Stunde", "2d6 + 1", "1 500 gp"]),
        ("es", ["6172,75 kg", "12.345,5 kg", "1500 gp"]),
    ],
)
def test_the_site_and_the_pdf_write_the_books_numbers(tmp_path, language, texts):
    site = build(book(tmp_path, language))
    pages = " ".join(text_of(page) for page in (site / "sky").glob("*.html"))
    printed = pdf_text(site / "handbook.pdf")
    assert [text for text in texts if text not in pages or text not in printed] == []
    entry = entries_of(site)["sky/kiste"]
    assert [entry["stats"][name] for name in ("last", "schaden")] == [6172.75, "2d6 + 1"]
    assert entry["table"]["roll"] == "2d6"


@pytest.mark.parametrize(
    ("language", "typed", "total"),
    [
        ("de", "x=1,5", 1.5),
        ("de", "x=1.5", 1.5),
        ("de", "x=1,250", 1.25),
        ("de", "x=1.500,5", 1500.5),
        ("de", "n=1.500", 1502),
        ("de", "an=Ja", 1002),
        ("de", "liste=1,5; 2,25", 5.75),
        ("de", "liste=1,5 2,25", 5.75),
        ("de", "liste=1,5, 2", 5.5),
        ("fr", "x=1 500,5", 1500.5),
        ("fr", "liste=1 500; 2", 1504),
        ("de", "x=1.250", "two ways"),
        ("de", "liste=1,5,2,5", "two ways"),
        ("de", "liste=1.250; 3", "two ways"),
        ("fr", "liste=1 500", "two ways"),
        ("de", "n=1,5", "whole number from 0 to 1.000.000"),
        ("de", "an=vielleicht", "true or false"),
    ],
)
def test_calc_reads_the_books_language(tmp_path, language, typed, total):
    result = calc("sky/summe", typed, "--json", folder=book(tmp_path, language))
    if isinstance(total, str):
        assert result.exit_code == 1
        assert total in result.output
    else:
        assert json.loads(result.output) == {"summe": total}


@pytest.mark.parametrize(("x", "shown"), [("1", "1 godzina"), ("3", "3 godziny"), ("5", "5 godzin")])
def test_a_unit_takes_the_form_that_its_author_gave(tmp_path, x, shown):
    own = "plurals: {Stunden: {one: godzina, few: godziny, many: godzin}}"
    dinge = THINGS.replace("1 Stunde", "1")
    assert (
        f"Summe: {shown}\n"
        in calc("sky/summe", f"x={x}", folder=book(tmp_path, "pl", own, dinge=dinge)).output
    )


def test_a_tools_own_numbers_are_typed_as_stats_are(tmp_path):
    sums = SUMS.replace("default: 2, step: 0.5", 'default: "1,5", step: "0,5", max: "2,5"')
    book(tmp_path, calculators=sums.replace("type: toggle", "type: toggle, default: ja"))
    assert "1.001,5 Stunden" in calc("sky/summe", folder=tmp_path).output
    assert "from 0 to 2,5" in calc("sky/summe", "x=3", folder=tmp_path).output
    book(tmp_path, calculators=SUMS.replace("default: 2, step: 0.5", 'default: "1,250", step: 1.250'))
    assert ["ambiguous" in problem for problem in problems_in(tmp_path, "--no-pdf")] == [True, True]


@pytest.mark.parametrize(
    ("choices", "formula", "message"),
    [
        ('["0,5", "1,5"]', "max(x * 1.5, mean(dice(2,6)))", ""),
        ('[0,5, "1,5"]', "x", "put 1,5 in quotes"),
        ('["1,5"]', "max(floor(x) * 1,5, 2)", "1,5 may be one number or two"),
        ('["1,5"]', "sum([1,5, x])", "1,5 may be one number or two"),
        ('["1,5"]', "x * 1,5", "a decimal has a point"),
        ('["1,5"]', "2W6", "write 2W6 as dice(2, 6)"),
    ],
)
def test_a_comma_that_may_be_decimal_never_parts_two_values(tmp_path, choices, formula, message):
    inputs = f'inputs: {{x: {{choices: {choices}, default: "1,5"}}}}'
    book(tmp_path, calculators=f'c:\n  name: C\n  {inputs}\n  results: {{y: {{formula: "{formula}"}}}}')
    assert [message in problem for problem in problems_in(tmp_path, "--no-pdf")] == [True] * bool(message)


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ("die_letter: WW", "die_letter must be one letter"),
        ("plurals: {Stunden: {one: Stunde, few: x}}", "has no form 'few', only one, other"),
        ("plurals: {Stunden: [Stunde]}", "needs its singular"),
    ],
)
def test_a_faulty_option_is_reported_at_its_line(tmp_path, own, message):
    [problem] = problems_in(book(tmp_path, own=own, dinge=THINGS.replace("1 Stunde", "1")), "--no-pdf")
    assert problem.startswith("mkdocs.yml:4: ")
    assert message in problem


def test_a_german_layer_shows_an_english_base_in_german_form(tmp_path):
    things = THINGS.replace("Stunden", "hours").replace("1 Stunde", "1").replace("6172,75", "1,500")
    book(tmp_path / "base", "en", "", dinge=things)
    (layer := tmp_path / "layer" / "docs").mkdir(parents=True)
    (layer.parent / "mkdocs.yml").write_text(config_with(theme="language: de", own="extends: ../base"))
    texts = entries_of(build(layer.parent, "--no-pdf"))["sky/kiste"]["stat_texts"]
    assert [*texts.values()][:4] == ["1.500 kg", "3.000 kg", "1 hour", "2W6 + 1"]


def test_ja_keeps_things_private(tmp_path):
    book(tmp_path, dinge=THINGS + "  plan: {name: Verrat, draft: Ja}\n")
    (tmp_path / "docs/plan.md").write_text("---\ndraft: ja\n---\n# Verrat\n")
    (tmp_path / "docs/ende.md").write_text("---\npublish: nein\n---\n# Verrat\n")
    files = [path for path in build(tmp_path, "--no-pdf").rglob("*") if path.is_file()]
    assert [path for path in files if b"verrat" in path.read_bytes().lower()] == []


@pytest.mark.parametrize(
    ("entry", "page", "message"),
    [
        ("plan: {name: P, draft: jein}", "", "must be true or false"),
        ("plan: {name: P, draft: oui}", "", "must be true or false"),
        (
            "plan:\n        name: P\n        text: |\n          A.\n          draft: ja",
            "",
            "part of the text",
        ),
        ("", "---\ndraft: jein\n---\n", "must be true or false"),
        ("", "---\nprivate: ja\n---\n", "does not keep a page back"),
        ("", "---\ndrafts: ja\n---\n", "did you mean 'draft'"),
        ("", "# P\n\ndraft: ja\n", "outside the front matter"),
    ],
)
def test_what_looks_private_but_is_not_understood_is_an_error(tmp_path, entry, page, message):
    book(tmp_path, dinge=f"{THINGS}  {entry}\n")
    (tmp_path / "docs/plan.md").write_text(page + "\nText.\n")
    [problem] = problems_in(tmp_path, "--no-pdf")
    assert message in problem


@pytest.mark.parametrize(
    ("language", "letter", "text", "found"),
    [
        ("de", "", "Wirf 2W6+1, w20 oder 1d4.", ["2d6+1", "d20", "1d4"]),
        ("de", "", "3W6 × 1.000 Münzen, 3xW6", ["3d6*1000", "3*d6"]),
        ("de", "", "Ein BMW6, der Wurf, WF.", []),
        ("de", "", "1W6 mal 10, oder 1W4 + 1 pro Stufe", ["1d6 alone", "1d4 alone"]),
        ("tr", "", "zar atın (2z20+10).", ["2d20+10"]),
        ("pl", "k", "Rzuć 4k6k3 albo 4d6k3 albo k100.", ["4d6kh3", "4d6kh3", "d100"]),
        ("ru", "к", "Урон 2к6 + 3.", ["2d6+3"]),
        ("en", "", "Room 2W6.", []),
    ],
)
def test_dice_are_read_with_the_books_letter(language, letter, text, found):
    wanted = [(read_sum(each.removesuffix(" alone")), each.endswith("alone")) for each in found]
    use_language(describe_language([language], letter))
    assert [(each.roll, each.is_alone) for each in find_dice(text)] == wanted


@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("de", "3 oder weniger; 4 bis 10; 11 oder mehr"),
        ("de", "bis 3; 4-10; ab 11"),
        ("de", "3 or less; 4 to 10; 11+"),
        ("fr", "3 ou moins; 4 à 10; 11 ou plus"),
        ("fr", "3 ou -; 4 à 10; 11 et +"),
        ("es", "3 o menos; 4 a 10; 11 o más"),
        ("pt-BR", "3 ou menos; 4 a 10; 11 ou mais"),
        ("tr", "3 veya daha az; 4-10; 11 ve üzeri"),
    ],
)
def test_a_tables_rows_are_read_in_the_books_language(language, rows):
    use_language(describe_language([language]))
    assert [read_rolls(row) for row in rows.split(";")] == [[(None, 3)], [(4, 10)], [(11, None)]]


def test_an_english_book_loads_no_locale(tmp_path):
    script = (
        "import sys; from pathlib import Path; from wainwright.book import loader, problems;"
        "loader.load_book(Path(), problems.Problems()); print('babel' in sys.modules)"
    )
    assert run(write_book(tmp_path), "python", "-c", script).stdout == "False\n"
