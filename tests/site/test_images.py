"""The pictures of systems, collections and entries, and diagrams as drawing programs save them."""

import re
from io import BytesIO

import pytest
from PIL import Image

from tests.support import SMALL_BOOK, build, config_with, invoke, write_book

INKSCAPE = """<?xml version="1.0" encoding="UTF-8"?>
<svg width="40mm" height="20mm" id="svg1" xmlns="http://www.w3.org/2000/svg" inkscape:version="1.3"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink">
<title id="title1">A sail</title><inkscape:grid id="grid1"/>
<style>@import url(https://fonts.example/a;b);
p, .st0 {fill: url(#fade)} @media print { #svg1 a {color: #fade} }</style>
<linearGradient id="fade"/>
<path id="path1" class="st0" stroke="currentColor" d="m0 0h9"/><use xlink:href="#path1"/>
</svg>"""
DRAW_IO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40" content="&lt;mxfile/&gt;"><switch>
<foreignObject><div xmlns="http://www.w3.org/1999/xhtml"><div/>Mast</div></foreignObject><text>Mast</text>
</switch></svg>"""


def photo(format, **options):
    Image.new("RGB", (60, 40)).save(content := BytesIO(), format, **options)
    return content.getvalue()


def with_images(skiff, barge):
    ships = SMALL_BOOK["data/sky/ships.yml"]
    for name, image in (("Skiff", skiff), ("Barge", barge)):
        ships = ships.replace(f"name: {name}\n", f"name: {name}\n            image: {image}\n")
    return {"data/sky/ships.yml": ships}


def figures(path, kind):
    return re.findall(rf'(?s)<figure class="{kind}[^>]*>(.*?)</figure>', path.read_text("utf-8"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    files = with_images("sail.svg", "my photos/barge.jpg") | {
        "docs/sail.svg": INKSCAPE,
        "docs/mast.svg": DRAW_IO,
        "docs/my photos/barge.jpg": photo("JPEG", exif=sideways),
        "docs/index.md": '{{ systems() }}\n{{ diagram("sail.svg") }}\n{{ diagram("sail.svg") }}\n'
        '{{ diagram("mast.svg") }}\n{{ quote("sky/skiff") }}',
        "data/sky/system.yml": "name: Sky\nimage: sail.svg",
        "data/sky/ports.yml": "name: Ports\nimage: mast.svg\npage_per_entry: true\n"
        "entries: {cove: {name: Cove, image: sail.svg}}",
    }
    return build(write_book(tmp_path_factory.mktemp("book"), files), "--no-pdf")


def test_line_art_is_in_the_page_and_a_photo_is_loaded_with_its_size_known(site):
    sail, barge = figures(site / "sky/ships.html", "entry-image")
    assert re.match(r'(?s)<svg [^>]*role="img".*>A sail</title>', sail)
    assert barge.startswith('<img src="../my%20photos/barge.jpg" alt="Barge" width="40" height="60"')
    assert 'loading="lazy"' in barge


@pytest.mark.parametrize(
    ("page", "kind"),
    [
        ("index", "emblem"),
        ("index", "entry-image"),
        ("sky/index", "emblem"),
        ("sky/ports", "collection-image"),
        ("sky/ports/cove", "entry-image"),
    ],
)
def test_each_picture_is_in_its_place_once(site, page, kind):
    assert len(figures(site / f"{page}.html", kind)) == 1


def test_each_copy_of_a_drawing_keeps_its_ids_and_styles_to_itself(site):
    first, second, mast = figures(site / "index.html", "diagram")
    scopes = {re.search(r'<svg class="([\w-]+)"', drawing)[1]: drawing for drawing in (first, second)}
    assert len(scopes) == 2
    for own, drawing in scopes.items():
        css = f".{own} p,.{own} .st0{{fill: url(#{own}-fade)}} @media print {{.{own} a{{color: #fade}} }}"
        assert f"<style>{css}</style>" in drawing
        assert f'<use href="#{own}-path1"' in drawing and f'id="{own}-path1"' in drawing
        assert "<figcaption>A sail<" in drawing and "viewBox" in drawing and "inkscape" not in drawing
    assert "<title>Mast</title>" in mast and "<div> </div>Mast" in mast and "mxfile" not in mast


def test_a_books_own_template_is_given_the_image(tmp_path):
    files = with_images("a.webp", "a.webp") | {
        "docs/a.webp": photo("WEBP"),
        "mkdocs.yml": config_with(theme="custom_dir: own"),
        "own/wainwright/entry.html": '{{ entry.image }}<a href="{{ entry.image.src }}">Big</a>',
    }
    page = build(write_book(tmp_path, files), "--no-pdf") / "sky/ships.html"
    assert ['width="60" height="40"' in figure for figure in figures(page, "entry-image")] == [True, True]
    assert '<a href="../a.webp">Big' in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "files", "expected"),
    [
        ("sial.svg", {"docs/sail.svg": INKSCAPE}, "there is no 'sial.svg' in the docs folder; did you mean"),
        ("a.svg", {"docs/a.svg": "<svg"}, "'a.svg' cannot be read"),
        ("a.png", {"docs/a.png": "words"}, "'a.png' cannot be read"),
        ("a.png", {"docs/a.png": photo("PNG")[:50]}, "'a.png' cannot be read"),
        ("a.tif", {"docs/a.tif": photo("TIFF")}, "'a.tif' cannot be read"),
        (
            "a.png",
            {"docs/a.png": photo("PNG"), "mkdocs.yml": config_with("exclude_docs: a.png")},
            "'a.png' is private",
        ),
    ],
)
def test_a_faulty_image_is_an_error_at_its_line(tmp_path, name, files, expected):
    result = invoke(write_book(tmp_path, with_images(name, name) | files), "check", "--no-pdf")
    assert result.output.startswith(f"data/sky/ships.yml:9: image: {expected}")
