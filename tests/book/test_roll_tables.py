import re

import pytest

from tests.bestiary import BESTIARY
from tests.handbook.pdf import Pdf
from tests.support import build, entries_of, load, pdf_text, text_of, write_book


def table(folder, roll, *rows, columns="[]"):
    """Its rows start on line 7."""
    text = f"entries:\n  x:\n    table:\n      roll: {roll}\n      columns: {columns}\n      rows:\n"
    text += "".join(f"        {row}\n" for row in rows) + "    name: X\nname: T\n"
    book, problems = load(write_book(folder, {"data/sky/t.yml": text}))
    return book.entries["sky/x"].table, problems


@pytest.mark.parametrize(
    ("roll", "chances"),
    [
        ("2d6", {"2": "1/36", "3–10": "8/9", "11+": "1/12"}),
        ("d100", {"01-05": "1/20", "06 to 99": "47/50", "00": "1/100"}),
        ("D%", {"01-95": "19/20", "96-00": "1/20"}),
        ("d100", {"00-09": "1/10", "10-99": "9/10"}),
        ("d10", {"1-9": "9/10", "0": "1/10"}),
        ("d66", {"11-26": "1/3", "31-66": "2/3"}),
        ("1d6 + 2", {"4 or less": "1/3", "5-8": "2/3"}),
        ("1d4 − 3", {"-2--1": "1/2", "0-1": "1/2"}),
        ("d10", {"0-2": "3/10", "3-9": "7/10"}),
        ("2d6", {"1 or less": "0", "2-12": "1", "13+": "0"}),
        ("2d6 + Charisma", {"-1-2": "1/36", "3-12": "35/36", "13-14": "0", "15 or more": "0"}),
        ("d4", {"1,2": "1/2", "3 or 4": "1/2"}),
        ("d44", {"11-14": "1/4", "21-44": "3/4"}),
        ("d44", {"1-11": "1/4", "12-44": "3/4"}),
        ("d36", {"11-16": "1/3", "21-36": "2/3"}),
        ("4dF", {"<0": "31/81", "0": "19/81", "+1 to +4": "31/81"}),
        ("2d20kh1", {"1-10": "1/4", ">10": "3/4"}),
        ("1d6!", {"1-5": "5/6", "6+": "1/6"}),
        ("1d4 + 1d6", {"2": "1/24", "≥3": "23/24"}),
    ],
)
def test_rows_have_their_exact_chances(tmp_path, roll, chances):
    found, problems = table(tmp_path, roll, *(f"'{key}': Text" for key in reversed(chances)))
    assert problems == []
    assert [str(row.chance) for row in found.rows] == list(chances.values())


@pytest.mark.parametrize(
    ("roll", "rows", "problem"),
    [
        ("d6", ["1-2: A", "5-6: B"], "8: the table has a gap: no row has 3-4"),
        ("d6", ["1-2: A", "3-5: B"], "8: the table has a gap: no row has 6"),
        ("d6", ["1-3: A", "3-6: B"], "8: the row 3-6 overlaps the row 1-3"),
        ("2d6", ["1-6: A", "7+: B"], "7: the row 1-6 is outside the dice"),
        ("d66", ["11-17: A", "21+: B"], "7: .*digits from 1 to 6"),
        ("d6", ["1-3: A", "6-4: B"], "8: .*low to high"),
        ("d6", ["1-3: A", "high: B"], "8: a row starts with its roll"),
        ("d6", ["1-3: A", "4-6: [B, C]"], "8: .*needs 'columns'"),
        ("d6", ["1-3: A", "4-6:"], "8: '4-6' has no value"),
        ("d6", ["1-3: A", "4-6: See [[nothing]]"], "8: unknown link"),
        ("2d6 + Wits", ["2-12: A", "14+: B"], "8: the table has a gap: no row has 13"),
        ("d6", ["1-6: A", "7: B"], "8: the row 7 is outside the dice"),
        ("d4", ["1-3: A", "4: '[[roll: nothing]]'"], "8: unknown entry or collection 'nothing'"),
        ("d4", ["1-3: A", "4: '[[roll: barge]]'"], "8: 'barge' has no table or generator"),
        ("d4", ["1-3: A", "4: '[[roll: 2d6 + level]]'"], "8: cannot roll '2d6 . level'"),
        ("d4", ["1-3: A", "4: '[[roll: 200d6]]'"], "8: 200 dice is past the limit"),
        ("six", ["1-6: A"], "4: 'roll' must be dice"),
    ],
)
def test_a_faulty_table_is_one_problem_at_its_line(tmp_path, roll, rows, problem):
    _, (found,) = table(tmp_path, roll, *rows)
    assert re.match(f"t.yml:{problem}", found)


def test_a_row_has_a_cell_for_each_column(tmp_path):
    _, (found,) = table(tmp_path, "d4", "1: [A, B]", "2-4: C", columns="[One, Two]")
    assert found.startswith("t.yml:8: the row 2-4 must have 2 cells")


def test_tables_are_shown_printed_and_listed(tmp_path):
    luck = "name: Luck\nroll: true\nentries: {good: {name: Good, weight: 4}, bad: {name: Bad, weight: 3}}\n"
    site = build(write_book(tmp_path, BESTIARY | {"data/sky/luck.yml": luck}))
    assert entries_of(site)["sky/weather"]["table"]["rows"][0] == {
        "roll": "2–10",
        "chance": "11/12",
        "cells": ["Clear", "Calm"],
    }
    assert "11/12 (91.7%)" in text_of(site / "sky/tables.html")
    assert "4/7 (57.1%)" in text_of(site / "sky/luck.html")
    printed = pdf_text(site / "handbook.pdf")
    assert "2d6 Sky Wind 2–10 Clear Calm" in printed and "Chance" not in printed
    assert re.findall(r"\bName(\d+)", printed) == [str(roll) for roll in range(1, 101)]
    tops = {
        (x.page, round(x.box[1])) for x in Pdf(site / "handbook.pdf").lines if re.match(r"Name\d", x.text)
    }
    assert len(tops) <= 40  # They stand abreast.
    assert "d8 Name Summary 1–4 Good 5–7 Bad 8 Roll again" in re.sub(r" \(p\.\s\d+\)", "", printed)
