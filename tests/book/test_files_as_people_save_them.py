from textwrap import dedent

import pytest

from tests.support import SMALL_BOOK, edit, load, write_book
from wainwright.book.text.references import plain_stat

SHIPS = "data/sky/ships.yml"
CLEAN = dedent(SMALL_BOOK[SHIPS]).lstrip().replace("Hauls cargo", "Hauls Élan’s cargo")


def read(folder):
    book, problems = load(folder)
    assert problems == []
    return {
        id: (entry.name, entry.text.typed, {name: plain_stat(figure) for name, figure in entry.stats.items()})
        for id, entry in book.entries.items()
    }


@pytest.mark.parametrize(
    "files",
    [
        {SHIPS: CLEAN.encode("utf-8-sig")},
        {SHIPS: CLEAN.replace("\n", "\r\n").encode()},
        {SHIPS: CLEAN.replace("\n", "\r\n").encode("utf-16")},
        {SHIPS: ("\ufeff" + CLEAN).encode("utf-16-be")},
        {SHIPS: f"---\n{CLEAN}---\n"},
        {SHIPS: None, "data/sky/Ships.YAML": CLEAN},
        {SHIPS: CLEAN, "data/sky/._ships.yml": b"\0\5"},
        {
            SHIPS: CLEAN.replace(
                "{price: 100, speed: 60}", "{<<: [&a {price: 100}, {speed: 1}, *a], speed: 60}"
            )
        },
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be", "document marks", "yaml", "resource fork", "merges"],
)
def test_the_same_book_however_it_was_saved(tmp_path, files):
    assert read(write_book(tmp_path / "saved", files)) == read(write_book(tmp_path / "clean", {SHIPS: CLEAN}))


@pytest.mark.parametrize(
    "name", ["No", "1:30", "010", "+2", "1,500", "2024-01-01", "1.10", "Null", "Armor -1"]
)
def test_a_name_stays_as_typed(tmp_path, name):
    edit(write_book(tmp_path) / SHIPS, "name: Barge", f"name: {name}")
    assert read(tmp_path)["sky/barge"][0] == name


@pytest.mark.parametrize(("typed", "shown"), [("010", "10 gp"), ("+2", "2 gp"), ("1,500", "1,500 gp")])
def test_a_number_means_what_was_typed(tmp_path, typed, shown):
    edit(write_book(tmp_path) / SHIPS, "stats: {price: 1500}", f"stats:\n      price: {typed}")
    assert read(tmp_path)["sky/barge"][2]["price"] == shown


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("{price: 1500}", "{price: 1,500}", 16, "a comma ends a value"),
        ("{price: 1500}", "{price: 1:30}", 16, "must be a number"),
        ("{price: 1500}", "{price: 15 sp}", 16, "with no unit but gp"),
        ("{price: 1500}", "{price: 1500", 16, "not closed"),
        ("name: Barge", "name: Barge #2", 14, "# starts a comment"),
        ("name: Barge", "name: Barge: the big one", 14, "a colon inside a value needs quotes"),
        ("name: Barge", "name: [[skiff]] tender", 14, "cannot start with [["),
        ("Slow and roomy.", "See table #B", 15, "# starts a comment"),
        ("Slow and roomy.", "&c. and so on", 15, "in quotes"),
        ("Slow and roomy.", "&more room", 15, "cannot start with &"),
        ("summary: Slow and roomy.", "aliases: [1,500 tonner]", 15, "a comma ends an item"),
        ("name: Barge", "name: *Barge*", 14, "in quotes"),
        ("name: Barge", "name: !!python/name:os.system", 14, "YAML tag"),
        ("name: Barge", 'name: "Barge', 14, "a quote is not closed"),
        ("name: Barge", "name:", 14, "has no value"),
        ("    name: Barge", "\tname: Barge", 14, "tab"),
        ("    name: Barge", "\xa0\xa0\xa0\xa0name: Barge", 14, "no-break space"),
        ("name: Barge", "name:\xa0Barge", 14, "no-break space"),
        ("name: Ships", "```yaml\nname: Ships", 1, "code fence"),
        ("name: Barge", "name: Bar\x0cge", 14, "U+000C"),
    ],
)
def test_a_slip_gets_its_cause_at_its_line(tmp_path, old, new, line, cause):
    edit(write_book(tmp_path) / SHIPS, old, new)
    problems = load(tmp_path)[1]
    assert [p for p in problems if p.startswith(f"ships.yml:{line}: ") and cause in p], problems


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.encode("cp1252"), "18: the file's encoding is not UTF-8"),
        (CLEAN.encode("utf-16-le"), "encoding is not UTF-8"),
        ("", "1: the file is empty"),
        ("# Later\n", "1: the file is empty"),
        ("- a list\n", "1: the file must hold keys and values"),
        ("name: &me [*me]\n", "1: no anchor &me ends above"),
        (b"#" * 2_000_001, "size limit of 2 MB"),
        ("name: " + "[" * 100_000 + "]" * 100_000, "limit of 30 levels"),
        (ALIAS_BOMB, "with aliases expanded"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]\n", "with aliases expanded"),
        (
            "name: Many\nentries:\n" + "".join(f"  e{n}: {{name: E}}\n" for n in range(10_001)),
            "10,000 entries",
        ),
    ],
    ids=lambda value: value if len(value) < 40 else "long",
)
def test_an_unusable_file_is_refused_with_the_cause(tmp_path, content, cause):
    [problem] = load(write_book(tmp_path, {SHIPS: content}))[1]
    assert problem.startswith("ships.yml:")
    assert cause in problem
