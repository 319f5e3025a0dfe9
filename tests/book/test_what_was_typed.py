"""What an author types is what prints, or else is an error that names the doubt."""

import unicodedata
from fractions import Fraction
from textwrap import indent

import pytest

from tests.support import load, load_linked, write_book
from wainwright.book.problems import Place, Problems
from wainwright.book.read.files import is_editor_leftover
from wainwright.book.read.yaml_mistakes import check_settings_for_cuts
from wainwright.book.text.markdown import plain_block
from wainwright.book.text.references import plain_line, plain_stat

THINGS = "data/sky/things.yml"


def thing(folder, lines, field="{}", language="en"):
    """An entry whose `lines` start on line 6, and the book's problems."""
    head = f"name: Things\nfields: {{x: {field}}}\nentries:\n  thing:\n    name: Thing\n"
    file = head + indent(lines, "    ") + "\n"
    problems = Problems()
    book = load_linked(write_book(folder, {THINGS: file.encode()}), problems, language=language)
    return book.entries.get("sky/thing"), [f"{problem.line}: {problem.message}" for problem in problems]


@pytest.mark.parametrize(
    ("field", "typed", "shown", "value"),
    [
        ("{}", "1/4", "1/4", Fraction(1, 4)),
        ("{}", "2/6", "2/6", Fraction(1, 3)),
        ("{}", "６．５", "6.5", 6.5),
        ("{}", "3/2", "3/2", 1.5),
        ("{}", "1 4/8", "1 4/8", 1.5),
        ("{}", "1492", "1492", 1492),
        ("{}", "1,492", "1,492", 1492),
        ("{prefix: 'AD '}", "1492", "AD 1492", 1492),
        ("{type: range}", "1492-1501", "1492–1501", [1492, 1501]),
        ("{}", "½", "½", 0.5),
        ("{}", "-1½", "-1½", -1.5),
        ("{}", "1 1/2", "1 1/2", 1.5),
        ("{}", "1.50", "1.50", 1.5),
        ("{}", "1.500", "1.500", 1.5),
        ("{}", "–2", "-2", -2),
        ("{}", "１２\u200b", "12", 12),
        ("{signed: true}", "2", "+2", 2),
        ("{signed: true}", "− 2", "-2", -2),
        ("{unit: gp}", "1500", "1,500 gp", 1500),
        ("{unit: gp}", "1\u202f500 GP", "1,500 gp", 1500),
        ("{unit: gp}", "50gp", "50 gp", 50),
        ("{unit: ft.}", "30 ft", "30 ft.", 30),
        ("{unit: '%'}", "50%", "50%", 50),
        ("{prefix: d}", "d6", "d6", 6),
        ("{type: range}", "2 — 4", "2–4", [2, 4]),
        ("{type: range}", "-2--1", "-2–-1", [-2, -1]),
        ("{type: range}", "½ to 1.50", "½–1.50", [0.5, 1.5]),
        ("{type: range, unit: ft.}", "10 ft.-20 ft.", "10–20 ft.", [10, 20]),
        ("{type: text}", "80/320", "80/320", "80/320"),
    ],
)
def test_a_figure_shows_as_typed_and_computes_as_meant(tmp_path, field, typed, shown, value):
    entry, problems = thing(tmp_path, f"stats:\n  x: {typed}", field)
    assert problems == []
    assert (plain_stat(entry.stats["x"]), entry.stats["x"].value) == (shown, value)


@pytest.mark.parametrize(
    ("typed", "shown", "mean"),
    [("2d6 − 1", "2d6 - 1 hp", 6), ("1", "1 hp", 1), ("2D6 hp", "2d6 hp", 7), ("d%", "1d100 hp", 50.5)],
)
def test_dice_are_read_in_their_ordinary_spellings(tmp_path, typed, shown, mean):
    stat = thing(tmp_path, f"stats:\n  x: {typed}", "{type: dice, unit: hp}")[0].stats["x"]
    assert (plain_stat(stat), stat.value.mean) == (shown, mean)


@pytest.mark.parametrize(
    ("typed", "shown", "value"),
    [
        ("1,5", "1,5", 1.5),
        ("1.50", "1,50", 1.5),
        ("1500", "1500", 1500),
        ("1.500,25", "1.500,25", 1500.25),
        ("1,500.25", "1.500,25", 1500.25),
        ("0,125", "0,125", 0.125),
    ],
)
def test_a_language_with_a_decimal_comma_shows_figures_in_its_own_form(tmp_path, typed, shown, value):
    stat = thing(tmp_path, f"stats:\n  x: {typed}", language="pt-BR")[0].stats["x"]
    assert (plain_stat(stat), stat.value) == (shown, value)


@pytest.mark.parametrize(
    ("field", "typed", "language", "doubt"),
    [
        ("{}", "80/320", "en", "may be two figures or the fraction 1/4"),
        ("{}", "5/10", "en", "may be two figures or the fraction 1/2"),
        ("{unit: ft.}", "10/5 ft.", "en", "may be two figures"),
        ("{}", "10/1", "en", "may be two figures"),
        ("{type: range}", "80/320", "en", "may be two figures"),
        ("{}", "1.500", "de", "write 1500 for the larger figure or 1,5000 for the smaller"),
        ("{}", "1,125", "fr", "write 1125 for the larger figure or 1,1250 for the smaller"),
        ("{type: range}", "1-1.500", "de", "decimal comma"),
        ("{}", "1,5", "en", "must be a number"),
        ("{}", "1 50", "en", "must be a number"),
        ("{}", "2-4", "en", "must be a number"),
        ("{}", "10²", "en", "must be a number"),
        ("{}", "—", "en", "must be a number"),
        ("{type: dice}", "1 2d6", "en", "must be dice"),
    ],
)
def test_a_doubtful_figure_is_an_error(tmp_path, field, typed, language, doubt):
    [problem] = thing(tmp_path, f"stats:\n  x: {typed}", field, language)[1]
    assert problem.startswith("7: 'x' ")
    assert doubt in problem


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        ("summary: Roll on table # of players", "6: # starts a comment"),
        ("summary: Roll on table\n  #2 instead", "7: # starts a comment"),
        ("aliases:\n  - Room # twelve", "7: # starts a comment"),
        ("stats:\n  x: Key #B", "7: # starts a comment"),
        ("rulings:\n  r:\n    name: R\n    readings:\n      a: Use the # rolled", "10: # starts a comment"),
        ("text: |\n  Deal 2d6\n  + your level.", "8: the + that starts this line"),
        ("text: |\n  Deal 2d6\n  - 1 damage.", "8: the - that starts this line"),
        ("text: |\n  Move 30 ft.\n  - 5 for each load.", "8: the - that starts this line"),
        ("text: |\n  The DC is 8\n  + Wisdom\n  + your level.", "8: the + that starts this line"),
        ("text: |\n  - Deal 2d6\n    + your level.\n  - Flee.", "8: the + that starts this line"),
        ("text: |\n  Multiply by speed\n  * 2.", "8: the * that starts this line"),
        ("text: |\n  It fails on a roll\n  > 10.", "8: the > that starts this line"),
        ("text:\n  One.\n\n  Two.", "7: these paragraphs or list items would run together"),
        ("text: Choose.\n  - one\n  - two", "6: these paragraphs"),
        ("text: >\n  One.\n\n  Two.", "6: these paragraphs"),
        ('text: "One.\n\n  Two."', "6: these paragraphs"),
        ("text: |\n  One.\n  Two <!-- he lies", "8: this comment is not closed"),
        ("text: |\n  <!-- [[gone]]\n  -->\n  See [[gone]].", "9: unknown link 'gone'"),
        ("text: |\n  a | b\n  --|--\n  [[gone|it]] | 2", "9: unknown link 'gone'"),
        ("summary: A\u2028B\ntext: See [[gone]].", "7: unknown link 'gone'"),
        (
            f"text: {'word ' * 6000}\nrulings:\n  r: {{name: R, text: {'word ' * 6000}}}",
            "4: 'thing' is past the limit",
        ),
    ],
    ids=lambda text: text[:40],
)
def test_text_that_would_be_misread_is_an_error_at_its_line(tmp_path, lines, start):
    [problem] = thing(tmp_path, lines, "{type: text}")[1]
    assert problem.startswith(start)


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("text: Wide  # a real comment", "Wide"),
        ("text: Wide. # a real comment", "Wide."),
        ("text: Deal 2d6\n  + your level.", "Deal 2d6 + your level."),
        ("text: >\n  Deal 2d6\n  - 1.", "Deal 2d6 - 1."),
        ("text: |\n  Choose:\n  + one", "Choose:\n- one"),
        ("text: |\n  Level 1\n  - one\n  - two", "Level 1\n- one\n- two"),
        ("text: |\n  - Arms\n    - Sword", "- Arms\n  - Sword"),
        ("text: One\u2028two.\u2029Three\x85four.\u2028", "One two.\nThree four."),
        ("text: He is <!-- not [[gone]] --> kind <!-- yet -->.", "He is kind."),
        ("text: |\n  One\n  <!-- GM: he\n\n  lies -->\n  two.", "One two."),
        ("text: |\n  a | b\n  --|--\n  <!-- 1 | 2 -->\n  3 | 4", "a | b\n3 | 4"),
        ("text: |\n  It`s <!-- secret -->\n\n  It`s <!– secret –>", "It`s\nIt`s"),
        ("text: Type `<!-- this -->` or `<!--`.", "Type <!-- this --> or <!--."),
        ("text: |\n  ```\n  <!-- this -->\n  ```\n  <!-- secret -->", "<!-- this -->"),
    ],
)
def test_text_is_read_as_meant(tmp_path, lines, text):
    entry, problems = thing(tmp_path, lines)
    assert (plain_block(entry.text), problems) == (text, [])


def test_comments_leave_every_kind_of_value(tmp_path):
    lines = "summary: <!-- a -->\naliases: [<!-- b -->, It <!-- c -->]\nstats: {x: 5 <!-- d -->}"
    entry, problems = thing(tmp_path, lines)
    assert (plain_line(entry.summary), entry.aliases, entry.stats["x"].value, problems) == ("", ["It"], 5, [])


def test_a_hash_that_cuts_a_setting_is_an_error(tmp_path):
    text = "site_name: Rulebook # two\ntheme:\n  name: material # ours\nnav:\n  - Part #2: a.md\nx: !ENV y\n"
    problems = Problems()
    check_settings_for_cuts(Place(tmp_path, text), problems)
    assert [problem.line for problem in problems] == [1, 5]


@pytest.mark.parametrize(
    ("name", "mend"),
    [("more.csv", "wainwright import"), ("More.XLSX", "wainwright import"), ("a.json", ".yml"),
     ("a.md", ".yml"), ("notes.txt", ".yml"), ("spells", ".yml"), ("a.yml.pdf", ".yml")],
)  # fmt: skip
def test_content_that_is_not_read_is_an_error(tmp_path, name, mend):
    [problem] = load(write_book(tmp_path, {f"data/sky/{name}": "x"}))[1]
    assert problem.startswith(f"{name}:1: this file is not read")
    assert mend in problem


def test_leftovers_and_notes_about_the_folder_are_ignored(tmp_path):
    leftovers = ["ships.yml~", "ships.yml.bak", "~$ships.xlsx", "#ships.yml#", ".~lock.a.ods#", "Thumbs.db"]
    files = {f"data/sky/{name}": "x" for name in [*leftovers, "README.md", "LICENSE", "map.png"]}
    assert load(write_book(tmp_path, files))[1] == []
    assert all(map(is_editor_leftover, leftovers))
    assert not any(map(is_editor_leftover, ["index.md", "old.md", "backup.png", "#1.md"]))


def test_a_linked_folder_is_read_and_a_loop_or_dead_link_is_an_error(tmp_path):
    write_book(tmp_path, {"elsewhere/system.yml": "name: Shared"})
    (tmp_path / "data/shared").symlink_to(tmp_path / "elsewhere")
    book, problems = load(tmp_path)
    assert (list(book.systems), problems) == (["shared", "sky"], [])
    for name, target in (("a-loop", tmp_path), ("b-dead", "gone"), ("c-self", "c-self")):
        (tmp_path / "data/sky" / name).symlink_to(target)
    assert [problem.split(":")[0] for problem in load(tmp_path)[1]] == ["a-loop", "b-dead", "c-self"]


def test_a_slug_may_have_combining_marks_in_either_form(tmp_path):
    cafe = unicodedata.normalize("NFD", "café")
    file = f"name: A\nentries:\n  पानी: {{name: A, text: '[[café]] [[{cafe}]]'}}\n  {cafe}: {{name: B}}\n"
    book, problems = load(write_book(tmp_path, {"data/sky/चीज़ें.yml": file}))
    assert problems == []
    assert [entry.id for entry in book.collections["sky/चीज़ें"].entries] == ["sky/पानी", "sky/café"]


@pytest.mark.parametrize(
    ("name", "content", "start"),
    [
        (THINGS, "name: A\nentries:\n  con: {name: A}", "things.yml:3: Windows cannot"),
        (
            THINGS,
            "name: A\nentries:\n  a:\n    name: A\n    formerly: [lpt1]",
            "things.yml:5: Windows cannot",
        ),
        ("data/sky/trackers.yml", "a: {name: A, formerly: [con]}", "trackers.yml:1: Windows cannot"),
        ("data/sky/aux.yml", "name: A\nentries: {}", "aux.yml:1: Windows cannot"),
        ("data/nul/system.yml", "name: A", "system.yml:1: Windows cannot"),
        ("data/sky/calculators.yml", "prn: {name: A}", "calculators.yml:1: Windows cannot"),
        (THINGS, "name: A\nentries:\n  maße: {name: A}\n  masse: {name: B}", "things.yml:4: 'sky/masse' and"),
        (THINGS, "name: A\nentries:\n  é: {name: A}\n  e\u0301: {name: B}", "things.yml:4: repeated key"),
        (
            THINGS,
            "name: A\nentries:\n  a: {name: A, formerly: [Skiff]}",
            "things.yml:3: 'Skiff' is not an id",
        ),
    ],
)
def test_an_id_that_some_disk_cannot_hold_is_refused(tmp_path, name, content, start):
    [problem] = load(write_book(tmp_path, {name: content}))[1]
    assert problem.startswith(start)
