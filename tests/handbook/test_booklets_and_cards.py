"""A system's booklet and a collection's cards, from a small book."""

import json
import re

import pdfplumber
import pypdfium2
import pytest
import zxingcpp

from tests.handbook.pdf import Pdf, layout_faults
from tests.handbook.test_markup import numbered, table
from tests.handbook.test_pictures import saved
from tests.support import SMALL_BOOK, build, config_with, edit, problems_in, write_book

WIDE_TABLE = table("wide", 2, 9).replace("\n", "\n      ")
FILES = {
    "mkdocs.yml": config_with("site_url: https://example.org/sky/\n"),
    "data/sky/system.yml": SMALL_BOOK["data/sky/system.yml"] + "booklet: true\nimage: kite.png\n",
    "docs/kite.png": saved("png", (200, 50)),
    "docs/sky/index.md": "# Sky ships\n\nMind the [[sea/storm]] and the [[sea/ebb]].\n\n" + "More.\n\n" * 90,
    "docs/sky/sheet.md": "---\nhandout: true\n---\n# Sky sheet\n\nFly a [[skiff]].",
    "docs/wrecks.md": '# Wrecks\n\n{{ collection("sky/hulks") }}',
    "data/sky/hulks.yml": f"""
name: Hulks
cards: true
fields: {{tons: {{label: Tons}}}}
entries:
  hulk:
    name: Hulk
    summary: It barely floats.
    image: kite.png
    house_stats: {{tons: 40}}
    text: See the [[skiff]], and mind [[towing]].
    rulings: {{leaks: {{name: Leaks, text: It always leaks.}}}}
  saga:
    name: Saga
    text: |
      {numbered("word", 400)}

      {WIDE_TABLE}
  secret: {{name: Secret, draft: true}}
""",
    "data/sea/system.yml": "name: Sea ships\nsources: {a: {name: The Pilot, by: Ann, note: Free to share.}}",
    "data/sea/weather.yml": """
        name: Weather
        page_per_entry: true
        entries:
          storm: {name: Storm, text: "It ends in a [[calm]], and sinks a [[sky/barge]]."}
          calm: {name: Calm, text: Nothing stirs.}
          tide: {name: Tide, text: It turns., rulings: {ebb: {name: Ebb, text: It goes out.}}}
        """,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_book(tmp_path_factory.mktemp("book"), FILES))


@pytest.fixture(scope="module")
def booklet(site):
    return Pdf(site / "sky/booklet.pdf")


def cards_in(path):
    """The characters of each card, in order."""
    with pdfplumber.open(path) as pdf:
        corners = [
            (page, (page.width - 540) / 2 + 180 * (slot % 3), (page.height - 756) / 2 + 252 * (slot // 3))
            for page in pdf.pages
            for slot in range(9)
        ]
        cards = [page.within_bbox((x + 9, y + 9, x + 171, y + 245)).chars for page, x, y in corners]
        assert sum(map(len, cards)) == sum(len(page.chars) for page in pdf.pages), "text leaves its card"
    return [card for card in cards if card]


def words_on(card):
    return "".join(char["text"] for char in card)


def test_a_booklet_has_its_own_rules_and_what_they_link_to(booklet):
    assert booklet.text(1) == "SKY SHIPS Sky ships Boats that fly."
    titles = [title for _, title, _ in booklet.bookmarks]
    assert titles == [
        *("Contents", "Sky ships", "Ships", "Skiff", "Barge", "More rules", "Hulk", "Saga"),
        *("From other systems", "Sea ships", "Storm", "Tide", "Sky sheet", "Index"),
    ]
    levels = {title: level for level, title, _ in booklet.bookmarks}
    assert levels["Sky sheet"] == levels["From other systems"] == 1
    assert "Source: The Pilot, Ann. Free to share." in booklet.text()
    assert "Nothing stirs" not in booklet.text()
    assert layout_faults(booklet) == []


def test_a_booklet_gives_only_its_own_pages(booklet):
    pages = {title: page for _, title, page in booklet.bookmarks}
    assert f"Storm (Sea ships, p. {pages['Storm']})" in booklet.text()
    assert re.search(rf"a Calm, and sinks a Barge \(Sky ships, p. {pages['Barge']}\)", booklet.text())
    assert ("Calm", "https://example.org/sky/sea/weather/calm.html#sea--calm") in [
        x[1:] for x in booklet.links
    ]
    assert f"Storm, {pages['Storm']}" in booklet.text(booklet.pages[-1])


def test_a_card_has_all_of_its_entry(site):
    first = words_on(cards_in(site / "sky/hulks-cards.pdf")[0])
    for words in (
        "Hulk",
        "It barely floats.",
        "Tons 40†",
        "See the Skiff",
        "It always leaks.",
        "† House figure",
    ):
        assert words in first
    assert "A towed barge keeps its speed." in first
    assert "p." not in first


def test_long_text_runs_on_and_is_never_small(site):
    cards = cards_in(site / "sky/hulks-cards.pdf")
    text = "".join(map(words_on, cards))
    assert re.findall(r"word\d+\.", text) == numbered("word", 400).split()
    assert len(re.findall(r"wide\dx\d", text)) == 18
    assert text.count("Saga (continued)") == len(cards) - 2 > 1
    assert "Secret" not in text
    assert min(char["size"] for card in cards for char in card) > 6.99


def test_a_cards_code_leads_to_its_permalink(site):
    with pdfplumber.open(site / "sky/hulks-cards.pdf") as pdf:
        codes = zxingcpp.read_barcodes(pdf.pages[0].to_image(300, antialias=True).original)
    assert {code.text for code in codes} == {f"https://example.org/sky/go/sky/{x}/" for x in ("hulk", "saga")}
    assert (site / "go/sky/hulk/index.html").exists()


def test_every_pdf_is_tagged_and_its_pages_are_counted(site):
    paths = list(site.rglob("*.pdf"))
    assert len(paths) == 4
    for path in paths:
        count = re.search(
            rf"(?s){re.escape(path.name)}.*?(\d+)\s+page", (site / "print.html").read_text("utf-8")
        )
        assert int(count[1]) == len(Pdf(path).pages)
        assert b"<pdfuaid:part>1</pdfuaid:part>" in path.read_bytes()


def test_cards_ask_to_be_printed_at_actual_size(site):
    with pdfplumber.open(site / "sky/hulks-cards.pdf") as pdf:
        preferences = pdf.doc.catalog["ViewerPreferences"]
    assert preferences["PrintScaling"].name == "None" and preferences["DisplayDocTitle"]
    with pypdfium2.PdfDocument(site / "sky/hulks-cards.pdf") as pdf:
        assert not pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(pdf)
        assert pypdfium2.raw.FPDF_DocumentHasValidCrossReferenceTable(pdf)


@pytest.mark.parametrize(
    ("size", "paper", "card", "sheet"),
    [("tarot", "half-letter", (198, 342), (612, 792)), ("A6", "a5", (298, 420), (842, 595))],
)
def test_larger_cards_print_on_paper_that_a_printer_at_home_takes(tmp_path, size, paper, card, sheet):
    write_book(tmp_path, {"mkdocs.yml": config_with(own=f"paper: {paper}")})
    edit(tmp_path / "data/sky/ships.yml", "kind: ship", f"kind: ship\ncards: {size}")
    with pdfplumber.open(build(tmp_path) / "sky/ships-cards.pdf") as pdf:
        page = pdf.pages[0]
        borders = {
            (round(x["width"]) + 12, round(x["height"]) + 12) for x in page.curves if x["height"] > 200
        }
        assert (borders, (round(page.width), round(page.height))) == ({card}, sheet)


def test_an_unknown_size_of_card_is_an_error(tmp_path):
    edit(write_book(tmp_path) / "data/sky/ships.yml", "kind: ship", "kind: ship\ncards: bridge")
    [problem] = problems_in(tmp_path)
    assert problem.startswith("data/sky/ships.yml:") and "tarot, a6" in problem


def test_a4_cards_show_the_books_own_template(tmp_path):
    files = {
        "mkdocs.yml": config_with(theme="custom_dir: theme", own="paper: a4"),
        "theme/wainwright/stat_block.html": "<p>Yours for {{ entry.stats.price }}</p>",
    }
    edit(write_book(tmp_path, files) / "data/sky/ships.yml", "kind: ship", "kind: ship\ncards: true")
    skiff, barge = map(words_on, cards_in(build(tmp_path) / "sky/ships-cards.pdf"))
    assert "Yours for 100" in skiff and "Yours for 1,500" in barge


def test_a_stat_block_taller_than_a_card_runs_on(tmp_path):
    """Its middle falls between two short stats that share a line."""
    stats = {f"s{n}": f"v{n}." + " long" * 9 * (n not in (10, 11)) for n in range(22)}
    fields = {name: {"type": "text"} for name in stats}
    hulks = {
        "name": "Hulks",
        "cards": True,
        "fields": fields,
        "entries": {"hulk": {"name": "H", "stats": stats}},
    }
    site = build(write_book(tmp_path, {"data/sky/hulks.yml": json.dumps(hulks)}))
    text = "".join(map(words_on, cards_in(site / "sky/hulks-cards.pdf")))
    assert re.findall(r"v(\d+)\.", text) == [str(n) for n in range(22)]


def test_a_handout_cannot_take_a_booklets_name(tmp_path):
    [problem] = problems_in(
        write_book(tmp_path, FILES | {"docs/sky/booklet.md": "---\nhandout: true\n---\nHi"})
    )
    assert problem.startswith("docs/sky/booklet.md:2: this handout would replace sky/booklet.pdf")
