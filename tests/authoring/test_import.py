"""A spreadsheet becomes YAML that prints as the sheet did, or each doubtful cell is named."""

import csv
import io
import re
from datetime import date
from fractions import Fraction
from zipfile import ZIP_DEFLATED, ZipFile

import odfdo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.authoring.spreadsheets import (
    as_csv,
    as_ods,
    as_xlsx,
    column,
    doubts,
    imported,
    refusal,
    run_import,
    shown,
)
from tests.support import ROOT, config_with, invoke, load, problems_in, write_book
from wainwright.book.loader import load_book
from wainwright.book.problems import Problems

GUIDE = (ROOT / "docs/guide/spreadsheets.md").read_text("utf-8")
CLEAN, WRITTEN = (re.search(rf"(?s)```{kind}\n(.*?)```", GUIDE)[1] for kind in ("csv", "yaml"))
ROWS = list(csv.reader(io.StringIO(CLEAN)))


UNTIDY = [["My gear, by me"], [], *(["", row[0], "", *row[1:]] for row in ROWS), [""] * 8]
SHOUTED = [["NAME", "COST", "weight (lb.)", "Damage", "TAGS", "text"], *ROWS[1:]]
SHEETS = {
    "clean.csv": CLEAN,
    "semicolons.csv": as_csv(UNTIDY, ";"),
    "tabs.tsv": as_csv(UNTIDY, "\t"),
    "BOM.CSV": "\ufeff" + CLEAN.replace("\n", "\r"),
    "case.csv": as_csv(SHOUTED),
    "spaces.csv": "\n".join(",".join(f' "{cell}\xa0" ' for cell in row) for row in ROWS),
    "gear.xlsx": as_xlsx(UNTIDY, lambda sheet: sheet.merge_cells("A1:XFD1")),
    "gear.ods": as_ods(UNTIDY),
    "repeated-headings.csv": as_csv([*ROWS[:2], SHOUTED[0], ROWS[2]]),
    "wide-brackets.csv": CLEAN.replace(" (lb.)", "（lb.）"),
    "description.csv": CLEAN.replace("Text", "Description"),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_as_people_save_it_gives_the_guides_yaml(tmp_path, name):
    imported(tmp_path, SHEETS[name], name)
    assert (tmp_path / "data/sky/gear.yml").read_text("utf-8") == WRITTEN


COUNTS = st.integers(1, 999)
WORDS = st.text("abcé火", min_size=1, max_size=6)
TRICKY = st.sampled_from([*"#:-?*&!|>%@`'\"{}[,~\\", "null", "a: b", "é", "🐉", "x #1", "--"])
CELLS = [
    ("number", st.integers(-(10**9), 10**9).map("{:,}".format)),
    ("number", st.integers(-20, 20).map("{:+}".format)),
    ("number", st.integers(0, 10**6).map(lambda cents: f"${cents / 100:,.2f}")),
    ("number", st.sampled_from(["1/2 lb.", "1 1/4 lb.", "½ lb.", "12 lb.", "0.25 lb."])),
    ("number", COUNTS.map("{}%".format)),
    ("number", st.builds("{} ({})".format, COUNTS, st.sampled_from(["hide", "2d8 + 2", "plate, shield"]))),
    ("range", st.builds(lambda low, more: f"{low}–{low + more:,} ft.", COUNTS, COUNTS)),
    ("dice", st.builds("{}d{} + {}".format, st.integers(1, 9), st.sampled_from([4, 6, 20]), COUNTS)),
    ("toggle", st.sampled_from(["Yes", "No"])),
    ("list", st.lists(WORDS, min_size=2, max_size=4).map(", ".join)),
    ("text", st.lists(TRICKY, min_size=1, max_size=4).map(lambda marks: " ".join(marks) + " so.")),
]
COLUMNS = st.one_of(
    st.tuples(st.just(type), st.lists(cells, min_size=3, max_size=3)) for type, cells in CELLS
)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(columns=st.lists(COLUMNS, min_size=3, max_size=8), name=st.sampled_from(["g.csv", "g.xlsx", "g.ods"]))
def test_every_figure_prints_as_the_sheet_showed_it(tmp_path_factory, columns, name):
    rows = [[f"Item {row}", *(cells[row] for _, cells in columns)] for row in range(3)]
    save = {"g.csv": as_csv, "g.xlsx": as_xlsx, "g.ods": as_ods}[name]
    content = save([["Name", *(f"Stat {index}" for index in range(len(columns)))], *rows])
    gear = imported(tmp_path_factory.mktemp("book"), content, name)
    assert [field.type for field in gear.fields.values()] == [type for type, _ in columns]
    assert shown(gear) == [cell for row in rows for cell in row[1:]]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Code", ["007", "12", "13"]),
        ("Level", ["4th", "5th"]),
        ("Weight", ["1,5", "light", "heavy"]),
        ("Cost", ["5 sp", "2 gp", "3 gp"]),
        ("Range", ["20/60", "80/320"]),
        ("Range (text)", ["5", "10", "Touch", "2024-01-02"]),
    ],
)
def test_what_is_no_plain_figure_stays_text(tmp_path, heading, cells):
    gear = imported(tmp_path, as_csv(column(cells, heading)))
    assert [field.type for field in gear.fields.values()] == ["text"]
    assert shown(gear) == cells


def test_a_unit_may_be_spelled_in_several_ways(tmp_path):
    gear = imported(tmp_path, as_csv(column(["5 ft.", "10ft", "—", "15 FT."])))
    assert shown(gear) == ["5 ft.", "10 ft.", "15 ft."]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("[[skiff]]", "only in a summary"), ("1-1.500", "may mark thousands"), ("1.2E+11", "lost digits")],
)
def test_a_stat_that_may_mean_something_else_is_in_doubt(tmp_path, cell, cause):
    assert cause in doubts(tmp_path, as_csv(column([cell])))["B2"]


@pytest.mark.parametrize(
    ("value", "format", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1.125, "General", "1.125"),
        (0.25, "0%", "25%"),
        (1500.5, '"$"#,##0.00', "$1,500.50"),
        (-2, "+0;-0;0", "-2"),
        (2, "+0;-0;0", "+2"),
        (30, '0\\ "ft."', "30 ft."),
        (1.5, "# ?/?", "1 1/2"),
        (7, "000", "007"),
        (1 / 3, "?/?", "1/3"),
        (1492, "General", "1492"),
        (1492, "#,##0", "1,492"),
        (6, '"1d"0', "1d6"),
        (500, '"Rs."0', "Rs.500"),
    ],
)
def test_a_stored_number_keeps_its_format(tmp_path, value, format, text):
    content = as_xlsx(column([value]), lambda sheet: setattr(sheet["B2"], "number_format", format))
    assert shown(imported(tmp_path, content, "gear.xlsx")) == [text]


def test_an_ods_from_another_language_keeps_its_numbers(tmp_path):
    def fill(table):
        table.set_cell("B2", odfdo.Cell(1.5, text="1,500"))
        table.set_cell("B3", odfdo.Cell(1500, text="1.500"))

    assert shown(imported(tmp_path, as_ods(column([0, 0]), fill), "gear.ods")) == ["1.500", "1,500"]


def test_numbers_follow_the_books_language(tmp_path):
    write_book(tmp_path, {"mkdocs.yml": config_with(theme="language: de")})
    assert "ambiguous" in doubts(tmp_path, as_csv(column(["1,5", "1.500"])))["B3"]
    assert run_import(tmp_path, as_xlsx(column(["1,5", 1.125])), "gear.xlsx").exit_code == 0
    entries = load_book(tmp_path, Problems(), "de").collections["sky/gear"].entries
    assert [entry.stats["stat"].value for entry in entries] == [Fraction(3, 2), Fraction(9, 8)]


def test_every_doubt_is_named_at_once(tmp_path):
    rows = [
        ["Name", "Cost", "Weight", "Text", "cost"],
        ["Rope", "1.500", "2-Jan", "Roll [[1d6]].", "1"],
        ["rope!", "1,5", "#DIV/0!", "A <!-- secret -->"],
        ["", "3", "50%"],
        ["Skiff", "varies", "1", "", "", "stray"],
        ["Towing", "4", "2"],
        ["Con", "5", "3"],
        [],
        ["Prices are from the market"],
    ]
    causes = {
        "E1": "repeats the heading in B1",
        "B2": "write 1500 or 1.5",
        "C2": "is the date 2-Jan",
        "D2": "1d6",
        "A3": "as the name in A2 does",
        "B3": "no number in the language 'en'",
        "C3": "shows the error #DIV/0!",
        "D3": "has <!--",
        "B4": "row with no name",
        "C4": "is '50%'",
        "A5": "the system has already",
        "B5": "add (text) to its heading in B1",
        "F5": "no heading",
        "A6": "the system has already",
        "A7": "Windows",
        "A9": "may be a note",
    }
    found = doubts(tmp_path, as_csv(rows))
    assert list(found) == list(causes)
    assert [cell for cell in causes if causes[cell] not in found[cell]] == []


@pytest.mark.parametrize("name", ["gear.xlsx", "gear.ods"])
def test_a_workbooks_dates_merged_cells_and_unworked_formulas_are_in_doubt(tmp_path, name):
    def change_ods(table):
        table.set_span("B3:B4")
        table.set_cell("B5", odfdo.Cell(formula="of:=1+1"))

    rows = column([date(2026, 1, 2), 3, None, "=1+1"])
    is_ods = name.endswith("ods")
    content = as_ods(rows, change_ods) if is_ods else as_xlsx(rows, lambda sheet: sheet.merge_cells("B3:B4"))
    found = doubts(tmp_path, content, name)
    assert list(found) == ["B2", "B3", "B5"]
    assert "date 2026-01-02" in found["B2"] and "merged" in found["B3"] and "no saved result" in found["B5"]


def test_one_of_several_sheets_must_be_chosen(tmp_path):
    content = as_xlsx([["Notes"]], lambda sheet: list(map(sheet.parent.create_sheet("Gear").append, ROWS)))
    assert "('Sheet', 'Gear'); choose one with --sheet" in refusal(tmp_path, content, "gear.xlsx")
    assert len(imported(tmp_path, content, "gear.xlsx", "sky/gear", "--sheet", "Gear").entries) == 2


def zipped(content):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return file.getvalue()


REFUSED = {
    "latin.csv": (lambda: "Name\nÉpée".encode("cp1252"), "not UTF-8"),
    "quote.csv": (lambda: 'Name,Text\nA,"open\nB,shut', 'row 2 has a stray "'),
    "nameless.csv": (lambda: "Item,Cost\nRope,1", "no column is called 'name'"),
    "empty.csv": (lambda: "Name,Cost\n", "no rows"),
    "long.csv": (lambda: "Name\n" + "\n".join(map(str, range(10_000))), "10,000 entries"),
    "old.xls": (lambda: CLEAN, "save it as .csv, .xlsx or .ods"),
    "damaged.xlsx": (lambda: CLEAN, "damaged"),
    "packed.ods": (lambda: zipped(b" " * 21_000_000), "size limit"),
    "far.xlsx": (lambda: as_xlsx(ROWS, lambda sheet: sheet.cell(1048576, 16384, "x")), "row 1,048,576"),
    "far.ods": (lambda: as_ods(ROWS, lambda table: table.set_value((1000, 1_000_000), "x")), "row 1,000,001"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_imported_gets_its_cause(tmp_path, name):
    make, cause = REFUSED[name]
    assert cause in refusal(tmp_path, make(), name)


@pytest.mark.parametrize(
    ("collection", "cause"),
    [
        ("sky/ships", "ships.yml already exists"),
        ("sky/old-gear", "Old Gear.yaml already exists"),
        ("sky/system", "reserved"),
        ("sky/Calculators", "reserved"),
        ("sky/calculator", "too like a tool file's"),
        ("nul/gear", "reserved"),
        ("gear", "write system/name"),
        ("../gear", "write system/name"),
    ],
)
def test_no_file_is_overwritten_or_given_a_reserved_name(tmp_path, collection, cause):
    write_book(tmp_path, {"data/sky/Old Gear.yaml": "name: Old\nentries: {peg: {name: Peg}}"})
    before = {path: path.read_bytes() for path in tmp_path.glob("data/*/*")}
    assert cause in refusal(tmp_path, CLEAN, "gear.csv", collection)
    assert {path: path.read_bytes() for path in tmp_path.glob("data/*/*")} == before


def test_a_new_system_gets_its_file_and_text_keeps_its_lines_and_links(tmp_path):
    content = as_csv([["Name", "Text"], ["Oar", "Rows a [[sky/skiff]].\r\nTwo uses:\r\n- row\r\n- fight"]])
    assert run_import(tmp_path, content, "gear.csv", "High Seas/gear").exit_code == 0
    assert problems_in(tmp_path) == []
    book = load(tmp_path)[0]
    assert book.systems["high-seas"].name == "High Seas"
    assert (
        book.entries["high-seas/oar"].text.typed == "Rows a [[sky/skiff]].\n\nTwo uses:\n\n- row\n- fight\n"
    )


def test_in_a_layer_rows_join_the_bases_collection(tmp_path):
    base, layer = write_book(tmp_path / "base"), tmp_path / "layer"
    write_book(layer, {"mkdocs.yml": config_with(own="extends: ../base")})
    for path in layer.glob("data/sky/*"):
        path.unlink()
    found = doubts(layer, "Name,Price\nSkiff,5\nRaft,cheap\nArk,1.500", "gear.csv", "sky/ships")
    assert list(found) == ["A2", "B3", "B4"]
    assert run_import(layer, "Name,Price (gp),Crew\nRaft,5,2", "gear.csv", "sky/ships").exit_code == 0
    assert [path.name for path in layer.glob("data/*/*")] == ["ships.yml"]
    ships = load_book(layer, Problems(), bases=[base]).collections["sky/ships"]
    assert shown(ships) == ["100 gp", "60 ft.", "1,500 gp", "20 ft.", "5 gp", "2"]


def test_rows_join_the_file_that_a_new_layer_comes_with(tmp_path):
    assert invoke(tmp_path, "new", ".", "--extends", "vehicles").exit_code == 0
    file = tmp_path / "data/chariots/enhancements.yml"
    starter = file.read_text().splitlines()
    assert run_import(tmp_path, "Name\nOil Slick", "gear.csv", "chariots/enhancements").exit_code == 0
    assert file.read_text().splitlines() == [
        *starter[:3],
        "  oil-slick:",
        "    name: Oil Slick",
        *starter[3:],
    ]
    assert "already exists" in refusal(tmp_path, "Name\nSmoke", "gear.csv", "chariots/enhancements")


def test_names_that_differ_only_in_a_sign_get_their_own_ids(tmp_path):
    gear = imported(tmp_path, "Name\nSword +1\nSword -1\nSword +2\nHalf-axe\nHalf-axe+\nAxe (−2)\nAxe (+2)")
    slugs = "sword-plus-1 sword-minus-1 sword-2 half-axe half-axe-plus axe-minus-2 axe-plus-2"
    assert [entry.slug for entry in gear.entries] == slugs.split()


@pytest.mark.parametrize(
    ("sheet", "address", "cause"),
    [
        ("Name;Cost\nRope;1,500\nOar;2", "B2", "write 1500 or 1.5"),
        ("Name;Cost (number)\nRope;1,125 gp", "B2", "write 1125 or 1.1250"),
        ("Name;Reach\nRope;1-1,250", "B2", "parted by semicolons"),
        ("Name,Reach\nRope,5/10\nOar,5\nNet,10", "B2", "is '5/10'"),
        ("Item,Kind\nRope,Tool\nTag,Name\nOar,Tool", "A1", "above the heading Name in B3"),
        ("Rope\nOar\nName\nNet", "A1", "above the heading Name in A3"),
        ("Name,Cost\nRope,1\n\nName,Armor\nMail,16", "A4", "looks like the headings in row 1"),
        ("Name,Cost,Size\nRope,1,2\nArmor,Cost,Size\nMail,5,2", "A3", "looks like the headings"),
        ("Name,Cost\nRope,1\nArmor\nName,Cost\nMail,5", "A3", "a title for the headings"),
        ('Name,Notes\nRope,"It is long.\n\nIt frays."', "B2", "a column called Text"),
        ('Name,Text,Description\nRope,A.,"Uses:\n- climb, with care."', "C2", "a column called Text"),
        ('Name,Summary\nRope,"Long.\nFrays."', "B2", "a column called Text"),
    ],
)
def test_what_would_be_misread_or_lost_is_in_doubt(tmp_path, sheet, address, cause):
    found = doubts(tmp_path, sheet)
    assert list(found) == [address] and cause in found[address]


def test_a_description_keeps_its_paragraphs(tmp_path):
    [rope] = imported(tmp_path, 'Name,Description\nRope,"It is long.\n\nIt frays."').entries
    assert rope.text.typed == "It is long.\n\nIt frays.\n"


def test_in_a_layer_rows_change_the_bases_entries_only_if_asked(tmp_path):
    base, layer = write_book(tmp_path / "base"), tmp_path / "layer"
    assert invoke(tmp_path, "new", "layer", "--extends", "base").exit_code == 0
    sheet = "Name,Price\nskiff,5\nRaft,2"
    assert "import to sky/ships with --override" in doubts(layer, sheet, "gear.csv", "sky/ships")["A2"]
    assert list(doubts(layer, sheet, "gear.csv", "sky/gear", "--override")) == ["A2"]
    assert (
        "changed: skiff\n  new: raft"
        in run_import(layer, sheet, "gear.csv", "sky/ships", "--override").output
    )
    ships = load_book(layer, Problems(), bases=[base]).collections["sky/ships"]
    assert shown(ships) == ["5 gp", "60 ft.", "1,500 gp", "20 ft.", "2 gp"]
    assert ships.entries[0].name == "Skiff"


@pytest.mark.parametrize(
    ("sheet", "dice", "rows"),
    [
        ("d20,Find\n1-19,Mud\n20,A [[skiff]]", "d20", ["1–19", "20"]),
        ("My table\nRoll (2D6);Name;Cost\n2-6;Rope;\n7+;Oar;2 gp", "2d6", ["2–6", "7+"]),
    ],
)
def test_a_sheet_headed_by_dice_is_a_roll_table(tmp_path, sheet, dice, rows):
    table = imported(tmp_path, sheet).entries[0].table
    assert (table.dice, [row.label for row in table.rows]) == (dice, rows)


@pytest.mark.parametrize(
    ("rows", "address", "cause"),
    [
        ("1-2,Mud\n4,Eel", "A3", "no row has 3"),
        ("1-3,Mud\n3-4,Eel", "A3", "overlaps"),
        ("2026-01-02,Mud\n3-4,Eel", "A2", "is the date"),
        ("1-4,Mud\n,Eel", "B3", "no roll"),
    ],
)
def test_a_roll_tables_doubts_name_their_cells(tmp_path, rows, address, cause):
    assert cause in doubts(tmp_path, f"d4,Find\n{rows}")[address]
