"""What saves paper: tables abreast, nothing said twice, and hyphens. And pages that start where asked."""

import re

import pytest

from tests.handbook.pdf import SOFT_HYPHEN, Pdf, layout_faults
from tests.handbook.test_markup import table
from tests.support import build, config_with, write_book


def rolls(word, count):
    return f"| d{count} | Name |\n|---|---|\n" + "".join(
        f"| {n} | {word}{n} |\n" for n in range(1, count + 1)
    )


FILES = {
    "mkdocs.yml": config_with(own="paper: a5"),
    "docs/tables.md": f"""# Tables

{rolls("few", 10)}
{rolls("many", 200)}
## Turned {{ .new-page }}

{table("flat", 2, 14)}

## Split

{table("vast", 14, 14)}

|  |  |
|---|---|
| **Item** | **Cost** |
| Rope | 5 |
""",
    "data/sea/system.yml": "name: Sea\nsummary: Wet and wide.",
    "data/sea/beasts.yml": """
        name: Beasts
        kind: monster
        fields: {hp: {label: HP}}
        entries:
          eel: {name: Eel, summary: It is slippery., stats: {hp: 2}, text: It bites.}
          orca: {name: Orca, summary: It hunts in packs., stats: {hp: 9}, text: It hunts in packs. Flee.}
          ray: {name: Ray, summary: It glides., stats: {hp: 3}, text: It stings.}
        """,
    "data/sea/hazards.yml": "name: Hazards\nkind: peril\nentries: {reef: {name: Reef, text: Sharp.}}",
    "docs/index.md": "# Welcome\n\n{{ systems() }}",
    "docs/sky/index.md": "# Sky\n\nUp we go.",
    "docs/sea/index.md": """# Sea

{{ summary("sea") }}

{{ table("beasts", columns=["hp", "summary"]) }}

## Beasts

{{ collection("beasts") }}

## Others

{{ entry("reef") }}
{{ entry("sky/skiff") }}
{{ entry("sky/barge") }}
""",
}


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    return Pdf(build(write_book(tmp_path_factory.mktemp("tight"), FILES)) / "handbook.pdf", columns=1)


def line(pdf, text):
    return next(line for line in pdf.lines if line.text == text)


def test_nothing_overlaps(pdf):
    assert layout_faults(pdf) == []


def test_short_rows_stand_abreast(pdf):
    assert len({round(line(pdf, f"few{n}").box[1]) for n in range(1, 11)}) == 4


def test_a_long_table_abreast_runs_in_order_on_each_page(pdf):
    assert re.findall(r"many(\d+)", pdf.text()) == [str(n) for n in range(1, 201)]
    assert len(pdf.pages_with("many")) == 2


def test_a_wide_table_of_few_rows_is_turned(pdf):
    assert "flathead13 flat0x13. flat1x13." in pdf.text()


def test_a_wide_table_of_many_rows_is_split_and_repeats_its_first_column(pdf):
    cells = re.findall(r"vast5x(\d+)", pdf.text())
    assert [x for x in cells if x != "0"] == [str(x) for x in range(1, 14)]
    assert cells.count("0") == pdf.text().count("vast13x0.") > 1
    assert min(each.size for each in pdf.lines if each.text.startswith("vast")) > 8


def test_a_bold_row_under_a_blank_header_is_the_header(pdf):
    assert (
        line(pdf, "Item").chars[0].color
        == line(pdf, "vasthead0").chars[0].color
        != line(pdf, "Rope").chars[0].color
    )


def test_a_heading_can_start_a_page(pdf):
    [page] = [page for _, title, page in pdf.bookmarks if title == "Turned"]
    assert pdf.on(page)[0].text == "Turned"


def test_a_tag_keeps_only_what_its_page_does_not_say(pdf):
    assert "monster" not in pdf.text()
    assert "Reef peril Sharp." in pdf.text()
    assert "Skiff Sky ships · ship" in pdf.text()


@pytest.mark.parametrize("summary", ["It is slippery.", "It glides.", "Wet and wide.", "It hunts in packs."])
def test_a_summary_prints_once(pdf, summary):
    assert pdf.text().count(summary) == 1


def test_an_entry_keeps_its_summary(pdf):
    assert "Eel It is slippery." in pdf.text()


def test_a_long_book_starts_each_numbered_chapter_on_a_page_of_its_own(tmp_path):
    files = {"docs/sky/index.md": "# Sky\n\n" + ("Up we go. " * 60 + "\n\n") * 220}
    pdf = Pdf(build(write_book(tmp_path, files)) / "handbook.pdf")
    assert pdf.on(line(pdf, "CHAPTER 1").page)[0].text == "CHAPTER 1"


def test_a_large_book_is_drawn_once_its_site_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr("wainwright.handbook.printer.LARGE", 1)
    assert "Small and quick." in Pdf(build(write_book(tmp_path)) / "handbook.pdf").text()


def test_a_first_page_with_its_sections_title_opens_the_chapter(tmp_path):
    files = {
        "mkdocs.yml": config_with("nav: [index.md, {Lore: [lore.md]}]\n"),
        "docs/lore.md": "# Lore\n\nOld.",
    }
    pdf = Pdf(build(write_book(tmp_path, files)) / "handbook.pdf")
    assert [title for _, title, _ in pdf.bookmarks].count("Lore") == 1


def test_long_words_are_hyphenated_by_the_books_language(tmp_path):
    page = "# Mehr\n\n" + "".join(f"{'ab ' * n}Rettungswurfmodifikator ist gut.\n\n" for n in range(8, 22))
    files = {"mkdocs.yml": config_with(theme="language: de"), "docs/more.md": page}
    pdf = Pdf(build(write_book(tmp_path, files)) / "handbook.pdf")
    starts = {x.text.split()[-1][:-1] for x in pdf.lines if x.text.endswith(SOFT_HYPHEN)}
    assert {"Rettungs", "Rettungswurf"} <= starts
