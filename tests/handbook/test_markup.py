"""Whatever an author can write prints, however odd or long it is."""

import io
import json
import re

import pytest
from PIL import Image

from tests.handbook.pdf import Pdf, layout_faults, squeezed
from tests.support import build, write_book
from wainwright.book.text.alphabet import by_letter

TYPED = '/ #set $x$ @ref // <x> a|b {{ c }} {# d -- "e" ... ~ `'
NAMES = ["Dragon's Maw", "Élan", "Ладья", "Άμαξα", "Armor +1", "Armor -1", "#1 $5 @x // <y>", "W" * 60]


def png():
    image = io.BytesIO()
    Image.new("RGB", (900, 1800), "tan").save(image, "png")
    return image.getvalue()


def table(name, rows, columns):
    lines = [[f"{name}head{x}" for x in range(columns)], ["---"] * columns]
    lines += [[f"{name}{y}x{x}." for x in range(columns)] for y in range(rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def numbered(word, count):
    return " ".join(f"{word}{number}." for number in range(count))


ODDITIES = {
    "name": "Oddities",
    "entries": {
        "typed": {"name": "Typed", "summary": TYPED, "text": f"Again: {TYPED}"},
        "citing": {"name": "Citing", "text": "Two [[skiff]]s, one [[skiff]], and [[typed]]."},
        **{f"odd-{n}": {"name": name, "text": "Plain."} for n, name in enumerate(NAMES)},
        "lengthy": {
            "name": "Lengthy",
            "text": numbered("word", 1500),
            "rulings": {"long": {"name": "Long", "text": table("nested", 90, 2)}},
        },
    },
}

MARKUP = """
# Markup

A note[^1], **bold**, `code`, <sup>up</sup>,
[the guide](guide.md), [a file](notes.txt) and [the PDF](handbook.pdf).

3. Third
    - Nested bullet
4. Fourth

> Quoted words.

!!! warning "Mind the gap"
    Inside the admonition.

```
listed  line
```

---

#### A skipped level

[![A tan field](<tan field.png>)](https://example.org/)

![](tan%20field.png)

{{ diagram("sail.svg") }}

<p class="screen-only">Screen alone</p>
<div class="needs-script"><button>Press me</button></div>
<details><summary>Folded title</summary><p>Folded words</p></details>
<table><tr><th colspan="2">Across<tr><td rowspan="2">Down<td>Upper<tr><td>Lower</table>
<table><tr><th>Bag<th>Holds<tr><td>Pack<td>Above<table><tr><th>Gear<th>Feet<tr><td>Rope<td>12-14</table>Below
<tr><td>Pouch<td>Coins</table>

[^1]: The footnote's words.
"""

LONG = f"""
# Long

{table("narrow", 120, 2)}

## Wide

{table("wide", 120, 7)}

## Wider than the page

{table("vast", 2, 10)}

| Key | Essay |
|---|---|
| One | {numbered("cell", 900)} |

1. {numbered("item", 900)}
"""


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    files = {
        "data/sky/oddities.yml": json.dumps(ODDITIES, ensure_ascii=False),
        "docs/sky/index.md": '# Sky\n\n{{ collection("ships") }}',
        "docs/sky/long.md": LONG,
        "docs/sky/odd.md": '{{ collection("oddities") }}',
        "docs/markup.md": MARKUP,
        "docs/guide.md": "---\nhandbook: false\n---\n# For authors\n\n<video></video>",
        "docs/notes.txt": "",
        "docs/tan field.png": png(),
        "docs/sail.svg": '<svg viewBox="0 0 99 30"><title>A sail</title><text y="20">A label</text></svg>',
    }
    return Pdf(build(write_book(tmp_path_factory.mktemp("odd"), files)) / "handbook.pdf")


def test_nothing_overlaps_or_leaves_the_page(pdf):
    assert layout_faults(pdf) == []


def test_text_stays_as_typed(pdf):
    assert squeezed(pdf.text()).count(squeezed(TYPED)) == 2


@pytest.mark.parametrize("name", NAMES)
def test_an_odd_name_is_in_its_heading_bookmark_and_index_line(pdf, name):
    assert squeezed(pdf.text()).count(squeezed(name)) == 2
    assert name in [title for _, title, _ in pdf.bookmarks]


def test_an_accented_name_is_filed_under_its_plain_letter(pdf):
    assert re.search(r"Dragon's Maw, \d+ E Élan, \d+ L Lengthy", pdf.text())


def test_a_page_is_given_once_in_an_entry_and_not_for_the_same_page(pdf):
    [page] = pdf.pages_with("Small and quick.")
    assert f"Two Skiffs (p. {page}), one Skiff, and Typed." in pdf.text()


@pytest.mark.parametrize(
    "words",
    [
        "3. Third • Nested bullet 4. Fourth",
        "Quoted words.",
        "Mind the gap Inside the admonition.",
        "listed line",
        "A skipped level",
        "A label A sail",
        "Folded title Folded words",
        "Key Essay One cell0.",
        "Across Down Upper Lower",
        "Bag Holds Pack Above Gear Feet Rope 12-14 Below Pouch Coins",
        "1. The footnote's words.",
    ],
)
def test_markup_prints(pdf, words):
    assert words in pdf.text()


def test_a_table_in_a_cell_stays_in_that_cell(pdf):
    left = {line.text: line.box[0] for line in pdf.lines}
    assert left["Pack"] == pytest.approx(left["Pouch"], abs=1)
    assert left["Pack"] < left["Above"] < left["Rope"] < left["12-14"]
    assert left["Below"] == pytest.approx(left["Coins"], abs=1)


def test_images_print(pdf):
    assert sum(pdf.images) == 2


@pytest.mark.parametrize("words", ["Screen alone", "Press me", "For authors", "Referred to by"])
def test_what_is_for_the_screen_stays_out(pdf, words):
    assert words not in pdf.text()


def test_links_to_what_is_left_out_are_plain_text(pdf):
    assert "the guide, a file and the PDF." in pdf.text()
    assert {target for _, _, target in pdf.links if isinstance(target, str)} == {"https://example.org/"}


@pytest.mark.parametrize(
    ("name", "rows", "columns"), [("narrow", 120, 2), ("wide", 120, 7), ("vast", 2, 10), ("nested", 90, 2)]
)
def test_a_table_is_whole_with_its_header_on_every_page(pdf, name, rows, columns):
    cells = re.findall(rf"{name}\d+x\d+", pdf.text())
    assert cells == [f"{name}{y}x{x}" for y in range(rows) for x in range(columns)]
    pages = {line.page for line in pdf.lines if re.match(rf"{name}\d+x", line.text)}
    assert pages == set(pdf.pages_with(f"{name}head0"))


def test_only_a_wide_table_spans_both_columns(pdf):
    def width(first, last):
        [left, right] = [next(line.box for line in pdf.lines if line.text == text) for text in (first, last)]
        return right[2] - left[0]

    assert width("narrow0x0.", "narrow0x1.") < pdf.width / 2 < width("wide0x0.", "wide0x6.")


@pytest.mark.parametrize(("word", "count"), [("word", 1500), ("cell", 900), ("item", 900)])
def test_text_longer_than_a_column_is_whole(pdf, word, count):
    assert re.findall(rf"{word}\d+\.", pdf.text()) == numbered(word, count).split()


@pytest.mark.parametrize(("name", "letter"), [("Œuf", "O"), ("Æther", "A"), ("Øre", "O"), ("Łuk", "L")])
def test_a_joined_or_struck_letter_is_filed_under_its_plain_one(name, letter):
    assert by_letter([name], str) == {letter: [name]}
