"""Pictures print at the size that they were given, in the forms that people have them."""

import io
import random

import pdfplumber
import pytest
from PIL import Image

from tests.handbook.pdf import Pdf, layout_faults
from tests.support import build, edit, problems_in, write_book

COLUMN, PAGE = 246, 512
WIDTHS = {
    "A wheel ![Wheel](icon.png){ width=16 } in a sentence.": 12,
    'A wheel <img src="icon.png" alt="" style="width: 2em"> in a sentence.': 20,
    'A wheel ![Wheel](icon.png){ height="24px" } in a sentence.': 18,
    '![Wheel](icon.png){ width="50%" }': COLUMN / 2,
    '![Wheel](icon.png){ width="25%" }': COLUMN / 4,
    '![Wheel](icon.png){ width=20 style="width:3in" }': 216,
    "![Wheel](icon.png)": COLUMN,
    "![Wheel](icon.png){ width=400 }": 300,
    "![Wheel](icon.png){ .wide }": PAGE,
    "| Sign | Use |\n|---|---|\n| ![Wheel](icon.png){ width=80 } | A wheel |": 60,
}
DRAW_IO = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="221px" height="61px"
viewBox="-0.5 -0.5 221 61"><rect width="120" height="60" fill="#fff" stroke="#000"
style="fill: light-dark(#ffffff, var(--ge-dark-color, #121212));"/><switch>
<foreignObject width="100%" height="100%" requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">
<div xmlns="http://www.w3.org/1999/xhtml" style="display: flex; width: 118px; height: 1px;">
<div>The guard room of the northern gate</div></div></foreignObject>
<text x="60" y="34" font-family="Helvetica" font-size="12px" text-anchor="middle">The guard room of...</text>
</switch><switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>
<a xlink:href="https://www.drawio.com/doc/faq/svg-export-text-problems">
<text x="50%" y="100%">Text is not SVG - cannot display</text></a></switch></svg>"""
INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="40mm" height="20mm" viewBox="0 0 40 20" id="svg1" xmlns="http://www.w3.org/2000/svg"
xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"><title id="title1">A moat</title>
<sodipodi:namedview id="namedview1" pagecolor="#ffffff"/><text xml:space="preserve" x="2" y="10"
style="font-size:4px;font-family:sans-serif"><tspan sodipodi:role="line">Deep water</tspan></text></svg>"""


def saved(format, size=(512, 512), mode="RGB", color="red", **options):
    file = io.BytesIO()
    Image.new("RGB", size, color).convert(mode).save(file, format, **options)
    return file.getvalue()


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved("jpeg", (200, 100), exif=exif)


FORMS = {
    "turned.jpg": on_its_side(),
    "press.jpg": saved("jpeg", (100, 200), "CMYK"),
    "really-a-jpeg.png": saved("jpeg", (100, 200)),
    "small.webp": saved("webp", (100, 200)),
    "old.gif": saved("gif", (100, 200)),
    "older.bmp": saved("bmp", (100, 200)),
}


def built(folder, page, files):
    return build(write_book(folder, {"docs/more.md": f"# More\n\n{page}"} | files)) / "handbook.pdf"


@pytest.fixture(scope="module")
def sized(tmp_path_factory):
    return Pdf(built(tmp_path_factory.mktemp("sized"), "\n\n".join(WIDTHS), {"docs/icon.png": saved("png")}))


def test_a_picture_is_as_wide_as_its_author_said(sized):
    assert [round(x.box[2] - x.box[0]) for x in sized.pictures] == [round(x) for x in WIDTHS.values()]
    assert layout_faults(sized) == []


def test_a_small_picture_stays_in_its_sentence(sized):
    before, after = (
        next(x for x in sized.lines if x.text == words) for words in ("A wheel", "in a sentence.")
    )
    assert before.box[2] < sized.pictures[0].box[0] < after.box[0]
    assert before.box[3] == after.box[3]


def test_each_form_of_photo_prints_upright_and_in_its_color(tmp_path):
    page = "\n\n".join(f"![A photo]({name})" for name in FORMS)
    with pdfplumber.open(built(tmp_path, page, {f"docs/{name}": x for name, x in FORMS.items()})) as pdf:
        found = [(page.to_image(72).original, image) for page in pdf.pages for image in page.images]
    assert [(round(image["width"]), round(image["height"])) for _, image in found] == [(75, 150)] * len(FORMS)
    for sheet, image in found:
        red, green, blue = sheet.getpixel((image["x0"] + 30, image["top"] + 30))[:3]
        assert red > 200 and green < 60 and blue < 60


@pytest.mark.parametrize("call", ["![A plan]({})", '{{{{ diagram("{}") }}}}'])
def test_drawings_from_draw_io_and_inkscape_keep_their_labels(tmp_path, call):
    files = {"docs/gate.svg": DRAW_IO, "docs/moat.svg": INKSCAPE}
    text = Pdf(built(tmp_path, f"{call.format('gate.svg')}\n\n{call.format('moat.svg')}", files)).text()
    assert "The guard room of the northern gate" in text and "Deep water" in text
    assert "cannot display" not in text


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        ("![A plan](plan.svg)", "its label 'Keep' is HTML"),
        ("![A plan](broken.svg)", "it is not valid SVG"),
        ('![A plan](icon.png){ style="width: calc(1em + 2px)" }', "give its width in px"),
        ("![A plan](linked.svg)", "failed to load linked image gone.png in SVG (file not found)"),
        ("![A plan](dice.svg)", "(U+1F3B2 GAME DIE) in 'dice.svg'"),
        ("![A plan](cut.png)", "cannot print 'cut.png'"),
    ],
)
def test_a_picture_that_cannot_print_is_an_error_at_its_line(tmp_path, markup, reason):
    files = {
        "docs/more.md": f"# More\n\n{markup}\n",
        "docs/plan.svg": '<svg xmlns="http://www.w3.org/2000/svg"><foreignObject>Keep</foreignObject></svg>',
        "docs/linked.svg": INKSCAPE.replace("<text", '<image href="gone.png" width="9" height="9"/><text'),
        "docs/dice.svg": INKSCAPE.replace("Deep", "🎲"),
        "docs/broken.svg": "<svg><g></svg>",
        "docs/icon.png": saved("png"),
        "docs/cut.png": saved("png")[:200],
    }
    [problem] = problems_in(write_book(tmp_path, files))
    assert problem.startswith("docs/more.md:3: ") and reason in problem


def test_a_photo_is_stored_once_however_often_it_prints(tmp_path):
    photo = io.BytesIO()
    Image.frombytes("RGB", (600, 600), random.Random(1).randbytes(600 * 600 * 3)).save(photo, "jpeg")
    files = {"docs/photo.jpg": photo.getvalue(), "docs/copy.jpg": photo.getvalue()}
    path = built(tmp_path, "![A photo](photo.jpg)\n\n![The same](copy.jpg)\n\n" * 10, files)
    assert sum(Pdf(path).images) == 20
    assert path.stat().st_size < 2 * len(photo.getvalue())


def test_a_picture_in_an_entry_is_an_error_at_its_line_in_the_data(tmp_path):
    write_book(tmp_path, {"docs/map.png": b"no image", "docs/ships.md": '{{ collection("sky/ships") }}'})
    edit(tmp_path / "data/sky/ships.yml", "text: Hauls cargo.", 'text: "![Map](map.png)"')
    [problem] = problems_in(tmp_path)
    assert problem.startswith("data/sky/ships.yml:18: the handbook cannot print 'map.png'")
