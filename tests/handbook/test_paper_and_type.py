"""A book's own paper, columns, fonts and cover."""

import re

import pdfplumber
import pytest

from tests.handbook.pdf import Pdf, layout_faults
from tests.handbook.test_markup import MARKUP, numbered, png, table
from tests.handbook.test_pictures import saved
from tests.support import SMALL_BOOK, build, config_with, problems_in, write_book
from wainwright.handbook.paper import read_paper
from wainwright.handbook.typst.typesetter import FONTS

ALEGREYA = {f"fonts/{path.name}": path.read_bytes() for path in FONTS.glob("*.ttf")}
OWN_FONTS = "fonts: [fonts/], text_font: alegreya sans"


def book_with(folder, own, files=None):
    return write_book(folder, {"mkdocs.yml": config_with(own=own)} | (files or {}))


def fonts_in(path):
    with pdfplumber.open(path) as pdf:
        return {char["fontname"].partition("+")[2] for page in pdf.pages for char in page.chars}


@pytest.mark.parametrize(
    ("typed", "size", "columns"),
    [
        ("A5", (420, 595), 1),
        ("Half letter", (396, 612), 1),
        ("6x9in", (432, 648), 1),
        ("6 in × 9 in", (432, 648), 1),
        ("170x240mm", (482, 680), 1),
        ("21x29.7cm", (595, 842), 2),
        ("11x8.5in", (792, 612), 2),
    ],
)
def test_paper_is_a_name_or_a_size(typed, size, columns):
    paper = read_paper(typed)
    assert (round(paper.width), round(paper.height), paper.columns) == (*size, columns)


@pytest.mark.parametrize(
    ("own", "columns"),
    [("paper: 4x6in", 1), ("paper: a5, columns: 2", 2), ("columns: 1", 1), ("paper: 9x6in", 2)],
)
def test_everything_fits_any_paper(tmp_path, own, columns):
    files = {
        "docs/markup.md": MARKUP,
        "docs/guide.md": f"# Guide\n\n{table('wide', 30, 12)}\n\n" + f"{numbered('word', 40)}\n\n" * 12,
        "docs/sheet.md": "---\nhandout: true\n---\n# Sheet\n\n" + f"{numbered('tip', 30)}\n\n" * 14,
        "docs/notes.txt": "",
        "docs/tan field.png": png(),
        "docs/sail.svg": '<svg viewBox="0 0 99 30"><title>A sail</title></svg>',
    }
    site = build(book_with(tmp_path, own, files))
    pdf = Pdf(site / "handbook.pdf", columns)
    assert layout_faults(pdf) == []
    assert len({round(line.box[0] / 20) for line in pdf.lines if line.text.startswith("word0.")}) == columns
    assert len(set(re.findall(r"wide\d+x\d+", pdf.text()))) == 30 * 12
    assert all(0 < line.box[0] < line.box[2] < pdf.width for line in pdf.on(1))
    assert Pdf(site / "sheet.pdf", columns).text().count("tip29.") == 14


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ("paper: 6x9", "unknown paper '6x9'; use letter, a4, a5, half-letter, or a size such as 6x9in"),
        ("paper: 6x9mm", "needs sides of 100 to 450 mm"),
        ("columns: 3", "columns must be 1 or 2"),
        ("paper: 4x6in, columns: 2", "two columns need paper at least 5 inches"),
        ("cover_fit: full", "cover_fit must be frame or page"),
        ("cover_fit: page", "cover_fit: page needs a picture"),
        ("text_font: Cinzel", "text_font: 'fonts' has no family named 'Cinzel'; list the .ttf or .otf files"),
        (
            "fonts: [fonts], heading_font: Alegreya",
            "no family named 'Alegreya'; its families are Alegreya Sans",
        ),
        (
            "fonts: [fonts/AlegreyaSans-Regular.ttf], text_font: Alegreya Sans",
            "text_font: 'Alegreya Sans' has no bold or italic face",
        ),
    ],
)
def test_a_wrong_setting_is_an_error_at_its_line(tmp_path, own, message):
    [problem] = problems_in(book_with(tmp_path, own, ALEGREYA), "--no-pdf")
    assert problem.startswith("mkdocs.yml:4: ") and message in problem


def test_the_pdf_and_the_site_use_the_books_fonts(tmp_path):
    site = build(book_with(tmp_path, OWN_FONTS, ALEGREYA))
    assert all(name.startswith("AlegreyaSans") for name in fonts_in(site / "handbook.pdf"))
    styles = site / "assets/wainwright/site.css"
    faces = re.findall(
        r'@font-face\{font-family:"Alegreya Sans";src:url\((.*?)\);font-display:swap',
        styles.read_text("utf-8"),
    )
    assert {(styles.parent / url).read_bytes() for url in faces} == {*ALEGREYA.values()}


def test_a_heading_font_needs_only_one_face(tmp_path):
    own = "fonts: [fonts/AlegreyaSans-Bold.ttf], heading_font: Alegreya Sans"
    site = build(book_with(tmp_path, own, ALEGREYA))
    with pdfplumber.open(site / "handbook.pdf") as pdf:
        assert pdf.pages[0].chars[0]["fontname"].endswith("AlegreyaSans-Bold")
    assert len(list(site.rglob("*.ttf"))) == 1


def test_a_private_font_is_not_published(tmp_path):
    config = config_with("exclude_docs: fonts/\n", own=OWN_FONTS.replace("fonts/", "docs/fonts"))
    files = {"mkdocs.yml": config} | {f"docs/{name}": font for name, font in ALEGREYA.items()}
    assert "is private" in problems_in(write_book(tmp_path, files), "--no-pdf")[0]


def test_a_layer_inherits_its_paper_fonts_and_a_cover_that_fills_the_page(tmp_path):
    files = {
        "docs/cover.png": saved("png", (296, 420)),
        "data/sky/system.yml": SMALL_BOOK["data/sky/system.yml"] + "booklet: true\n",
    }
    own = f"paper: a5, columns: 2, cover: cover.png, cover_fit: page, {OWN_FONTS}"
    book_with(tmp_path / "base", own, files | ALEGREYA)
    (tmp_path / "layer/docs").mkdir(parents=True)
    (tmp_path / "layer/mkdocs.yml").write_text(config_with(own="extends: ../base"))
    site = build(tmp_path / "layer")
    pdf = Pdf(site / "handbook.pdf")
    assert pdf.text(1) == ""
    assert pdf.pictures[0].box[::2] == pytest.approx([0, 420], abs=1)
    assert pdf.pictures[0].chars[0].size == pytest.approx(595, abs=1)
    assert all(name.startswith("AlegreyaSans") for name in fonts_in(site / "handbook.pdf"))
    booklet = Pdf(site / "sky/booklet.pdf")
    assert "Sky ships" in booklet.text(1) and booklet.images[0] == 0
