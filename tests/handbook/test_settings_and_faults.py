"""What a book can set, and how it is told of what cannot print."""

import io
import re
from pathlib import Path

import pdfplumber
import pytest
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from PIL import Image

from tests.handbook.pdf import Pdf, layout_faults
from tests.support import SMALL_BOOK, build, config_with, edit, invoke, problems_in, write_book

RUNE = "ᚠ"


def with_settings(settings):
    return {"mkdocs.yml": SMALL_BOOK["mkdocs.yml"].replace("- wainwright", f"- wainwright: {{{settings}}}")}


def failed_build(folder):
    result = invoke(folder, "build")
    assert result.exit_code == 1
    assert not (folder / "site").exists()
    return result.output


def test_a_missing_glyph_is_reported_where_it_was_typed(tmp_path):
    write_book(tmp_path, {"docs/more.md": "# More\n\nFine.\n\nA 龍 here.\n"})
    edit(tmp_path / "data/sky/ships.yml", "name: Barge", f"name: Barge {RUNE}")
    in_data, in_page = problems_in(tmp_path)
    assert in_data.startswith(f"data/sky/ships.yml:14: no font of the handbook has '{RUNE}' (U+16A0")
    assert "'sky/barge'" in in_data
    assert "'fonts'" in in_data
    assert in_page.startswith("docs/more.md:5: no font of the handbook has '龍'")


def test_a_font_of_the_books_own_supplies_the_glyph(tmp_path):
    """The font was made for this test. Its one glyph is a plain bar."""
    font = (Path(__file__).parent / "one-rune.ttf").read_bytes()
    write_book(tmp_path, with_settings("fonts: [rune.ttf]") | {"rune.ttf": font})
    edit(tmp_path / "data/sky/ships.yml", "name: Barge", f"name: Barge {RUNE}")
    assert f"Barge {RUNE}" in Pdf(build(tmp_path) / "handbook.pdf").text()


@pytest.mark.parametrize("markup", ["<video></video>", "<iframe></iframe>", "Press <x> now"])
def test_markup_that_cannot_print_is_an_error_at_its_line(tmp_path, markup):
    [problem] = problems_in(write_book(tmp_path, {"docs/more.md": f"# More\n\n{markup}\n"}))
    assert problem.startswith("docs/more.md:3: the handbook cannot print <")
    assert "screen-only" in problem


@pytest.mark.parametrize("name", ["map.png", "map.bmp"])
def test_an_image_that_cannot_print_is_an_error_at_its_line(tmp_path, name):
    write_book(tmp_path, {"docs/more.md": f"# More\n\n![Map]({name})\n", f"docs/{name}": b"no image"})
    assert f"docs/more.md:3: the handbook cannot print '{name}'" in failed_build(tmp_path)


def test_a_handout_longer_than_a_page_is_an_error(tmp_path):
    write_book(tmp_path, {"docs/sheet.md": "---\nhandout: true\n---\n# Sheet\n\n" + "A line.\n\n" * 300})
    assert "docs/sheet.md:2: a handout must fit on one page" in failed_build(tmp_path)


def test_a_table_of_which_no_two_columns_fit_the_page_is_an_error(tmp_path):
    table = "|{0}|{0}|\n|---|---|\n|1|2|\n".format("Ǆ" * 23)
    write_book(tmp_path, with_settings("paper: 100x150mm") | {"docs/more.md": f"# More\n\n{table}"})
    assert "docs/more.md:3: a table has columns too wide" in failed_build(tmp_path)


def test_a_pdf_of_the_authors_is_not_overwritten(tmp_path):
    [problem] = problems_in(write_book(tmp_path, {"docs/handbook.pdf": b"mine"}))
    assert problem.startswith("docs/handbook.pdf:1: the build writes a PDF of this name")


def test_the_cover_has_the_books_title_color_and_picture(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (400, 300), "navy").save(picture, "jpeg")
    files = with_settings("cover: cover.jpg, primary_color: '#00f'") | {"docs/cover.jpg": picture.getvalue()}
    pdf = Pdf(build(write_book(tmp_path, files)) / "handbook.pdf")
    title = pdf.on(1)[0]
    assert (title.text, title.chars[0].color) == ("Sky Ships", (0, 0, 255))
    assert pdf.images[0] == 1


def test_a_handout_outside_the_handbook_links_to_the_published_site(tmp_path):
    files = {
        "mkdocs.yml": SMALL_BOOK["mkdocs.yml"] + "site_url: https://example.org/sky/\n",
        "docs/my sheet.md": "---\nhandout: true\nhandbook: false\n---\n# Sheet\n\nFly a [[sky/skiff|skiff]].",
    }
    site = build(write_book(tmp_path, files))
    assert Pdf(site / "my sheet.pdf").links == [
        (1, "skiff", "https://example.org/sky/sky/ships.html#sky--skiff")
    ]
    assert "Fly a" not in Pdf(site / "handbook.pdf").text()


def test_a_missing_image_is_one_problem(tmp_path):
    [problem] = problems_in(write_book(tmp_path, {"docs/more.md": "# More\n\n![Map](map.png)\n"}))
    assert "dead link" in problem


@pytest.mark.parametrize(
    "deep", ["> " * 40, "<p>" + "<b>" * 2000, "<div><svg>" + "<g>" * 2000], ids=["quotes", "tags", "drawing"]
)
def test_markup_nested_past_all_reason_is_an_error(tmp_path, deep):
    [problem] = problems_in(write_book(tmp_path, {"docs/more.md": f"# More\n\n{deep}Deep"}))
    line = 1 if deep.startswith(">") else 3
    assert problem.startswith(f"docs/more.md:{line}: the handbook cannot print markup nested")


def test_a_preview_typesets_nothing_and_leaves_no_dead_link(tmp_path):
    write_book(tmp_path, {"docs/index.md": "# Welcome\n\n[Print it](handbook.pdf)"})
    config = load_config(str(tmp_path / "mkdocs.yml"))
    config.plugins["wainwright"].on_startup(command="serve", dirty=False)
    mkdocs_build(config)
    assert (tmp_path / "site/index.html").read_text("utf-8").count("handbook.pdf") == 1
    with pdfplumber.open(tmp_path / "site/handbook.pdf") as pdf:
        assert [page.extract_text() for page in pdf.pages] == [
            "A preview makes no PDF. Run: wainwright build"
        ]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("mkdocs.yml", "Sky Ships", "Sky 船"),
        ("data/sky/ships.yml", "name: Barge", "name: Barge\n    aliases: [船]"),
    ],
    ids=["title", "alias"],
)
def test_a_check_finds_a_missing_glyph_that_is_on_no_page(tmp_path, name, old, new):
    edit(write_book(tmp_path) / name, old, new)
    [problem] = problems_in(tmp_path)
    assert problem.startswith(f"{name}:") and "U+8239" in problem


def test_a_missing_glyph_in_a_calculator_is_reported_at_its_line(tmp_path):
    assert invoke(tmp_path, "new", "book", "--blank").exit_code == 0
    path = tmp_path / "book/data/alchemy/calculators.yml"
    path.write_text(path.read_text("utf-8").replace(" name: ", " name: 🎲 ", 1), "utf-8")
    line = path.read_text("utf-8").partition("🎲")[0].count("\n") + 1
    [problem] = problems_in(tmp_path / "book")
    assert problem.startswith(f"data/alchemy/calculators.yml:{line}: no font") and "--no-pdf" in problem


def test_a_right_to_left_sentence_starts_at_the_right_and_keeps_its_dice(tmp_path):
    """The font for code has Arabic letters."""
    page = "# More\n\nبب 8d6 دد\n\n- **رر** 2d4 وو\n"
    with pdfplumber.open(build(write_book(tmp_path, {"docs/more.md": page})) / "handbook.pdf") as pdf:
        chars = [char for page in pdf.pages for char in sorted(page.chars, key=lambda char: char["x0"])]
    for first, order in (("ب", "دد8d6بب"), ("ر", "وو2d4رر")):
        [start, *_] = (char for char in chars if first in char["text"])
        line = (
            x for x in chars if x["page_number"] == start["page_number"] and abs(x["top"] - start["top"]) < 4
        )
        assert order in re.sub(r"\W", "", "".join(char["text"] for char in line))


def test_a_right_to_left_book_starts_in_the_right_column(tmp_path):
    files = {"mkdocs.yml": config_with(theme="language: ar"), "docs/more.md": "# More\n\nFirst.\n\nSecond."}
    # The tail of an italic y reaches over a full stop, which would count as an overlap.
    files |= {name: text.replace("y.", "y") for name, text in SMALL_BOOK.items() if name.startswith("data/")}
    pdf = Pdf(build(write_book(tmp_path, files)) / "handbook.pdf")
    first, second = (next(x for x in pdf.lines if x.text == words) for words in ("First", "Second"))
    assert second.box[2] < pdf.width / 2 < first.box[0]
    assert [fault for fault in layout_faults(pdf) if "overlap" in fault] == []
