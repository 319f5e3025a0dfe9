"""The vehicle handbook, as it comes out of a build."""

import html
import re
from collections import Counter

import pytest

from tests.handbook.pdf import Pdf, layout_faults, squeezed
from tests.handbook.test_booklets_and_cards import cards_in, words_on
from tests.support import ROOT, build, copy_shipped_book, edit, load, run
from wainwright.book.entries.stat_blocks import plain_stats, stat_groups


@pytest.fixture(scope="module")
def book():
    return load(ROOT)[0]


@pytest.fixture(scope="module")
def pdf(shipped_site):
    return Pdf(shipped_site / "handbook.pdf")


@pytest.fixture(scope="module")
def in_rows(shipped_site, book):
    """The entries that are shown only as a row of a table."""
    pages = "".join(path.read_text("utf-8") for path in shipped_site.glob("*/*.html"))
    anchors = set(re.findall(r'<tr[^>]* id="([^"]*)"', pages))
    return [entry for entry in book.entries.values() if entry.anchor in anchors]


def bookmarked(pdf, title):
    return [page for _, name, page in pdf.bookmarks if name == title]


def test_every_entry_is_printed_once(pdf, book, in_rows):
    entries = [entry for entry in book.entries.values() if entry not in in_rows]
    # An entry's name is the only heading of its size.
    names = Counter(squeezed(heading.text) for heading in pdf.headings if heading.size == 12.5)
    assert names == Counter(squeezed(entry.name) for entry in entries)


def test_the_index_leads_to_the_row_of_an_entry_that_has_no_more(pdf, in_rows):
    [index] = bookmarked(pdf, "Index")
    assert in_rows
    for entry in in_rows:
        line = re.compile(rf"{re.escape(squeezed(entry.name))}(\(.*\))?,\d+")
        pages = [to for page, words, to in pdf.links if page >= index and line.fullmatch(squeezed(words))]
        assert any(squeezed(entry.name) in squeezed(pdf.text(page)) for page in pages), entry.id


def test_rulings_and_house_figures_are_marked(pdf, book):
    text = squeezed(pdf.text())
    for entry in book.entries.values():
        for ruling in entry.rulings:
            assert squeezed(f"Our ruling {ruling.name}") in text
    house_figures = [f for entry in book.entries.values() for f in entry.stats.values() if f.house]
    assert text.count("†") > len(house_figures) > 0


def test_calculators_print_as_worked_examples_and_computed_tables_whole(shipped_site, pdf):
    text = squeezed(pdf.text())
    pages = "".join(path.read_text("utf-8") for path in shipped_site.glob("*/combat.html"))
    examples = re.findall(r"<strong>Example, on sample figures.</strong>([^<]+)", pages)
    tables = re.findall(r'(?s)<table class="computed-table".*?<tbody>(.*?)</tbody>', pages)
    rows = [re.sub("<[^>]*>", "", row) for table in tables for row in table.split("</tr>") if "<a" not in row]
    assert examples and rows
    assert [words for words in examples + rows if squeezed(html.unescape(words)) not in text] == []
    assert "JavaScript" not in text


def test_each_stat_block_is_whole_on_one_page(pdf, book, in_rows):
    entries = [e for e in book.entries.values() if e.stats and e.collection.stat_blocks and e not in in_rows]
    assert entries
    for entry in entries:
        groups = [
            (group.name.upper(), *map("".join, plain_stats(entry, group))) for group in stat_groups(entry)
        ]
        block = squeezed("".join(map("".join, groups)))
        boxes = (text for page, text in pdf.tinted if page in bookmarked(pdf, entry.name))
        assert block in (re.sub(r"\(p\.\d+\)", "", squeezed(text)) for text in boxes), entry.id


def assert_true_references(pdf, fewest):
    cited = [
        (page, int(number[1]), target)
        for page, words, target in pdf.links
        if (number := re.search(r"p\. ?(\d+)\)$", words))
    ]
    assert len(cited) > fewest
    assert [link for link in cited if link[1] != link[2] or link[0] == link[1]] == []


def test_a_reference_gives_the_page_that_it_leads_to_and_never_its_own(pdf):
    assert_true_references(pdf, 300)


def test_a_link_that_bears_an_entrys_name_leads_to_its_page(pdf, book, in_rows):
    names = {entry.name for entry in book.entries.values() if entry not in in_rows}
    named = [(name, target) for _, words, target in pdf.links if (name := words.split(" (")[0]) in names]
    links = [(name, target) for name, target in named if " " in name]
    assert len(links) > 50
    assert [(name, target) for name, target in links if target not in bookmarked(pdf, name)] == []


def test_the_contents_and_the_index_give_true_pages(pdf, book):
    [index] = bookmarked(pdf, "Index")
    numbers = [
        (number[0], target)
        for page, words, target in pdf.links
        if (number := re.search(r"^\d+$" if page == 2 else r"(?<=, )\d+$", words)) and not 2 < page < index
    ]
    assert len(numbers) > len(book.entries)
    assert all(int(number) == target for number, target in numbers)
    contents = [(words, to) for page, words, to in pdf.links if page == 2 and not words.isdigit()]
    assert len(contents) > 20
    for words, target in contents:
        assert squeezed(re.sub(r"^\d+\. ", "", words)) in squeezed(pdf.text(target))


def test_the_index_has_aliases_and_tells_namesakes_apart(pdf, book):
    [first] = bookmarked(pdf, "Index")
    lines = {squeezed(words).rpartition(",")[0] for page, words, _ in pdf.links if page >= first}
    names = Counter(entry.name for entry in book.entries.values())
    for entry in book.entries.values():
        system = f"({entry.system.short_name})"
        wanted = [entry.name + system] if names[entry.name] > 1 else [entry.name, entry.name + system]
        assert lines & set(map(squeezed, wanted))
        for alias in (
            alias for alias in entry.aliases if " " not in alias and alias[0] != entry.name[0].lower()
        ):
            assert any(line.casefold().startswith(alias.casefold()) for line in lines)
    assert not any(line.startswith("howmuch") for line in lines)


def test_each_page_shows_its_number(pdf):
    feet = {
        line.page: line.text for line in pdf.everything if line.box[1] > pdf.height - 50 and line.size == 11
    }
    assert feet == {page: str(page) for page in pdf.pages[1:]}


def test_no_link_leads_to_a_local_file(pdf):
    addresses = [target for _, _, target in pdf.links if isinstance(target, str)]
    assert addresses
    assert all(address.startswith("https://") for address in addresses)


def test_it_is_tagged_for_screen_readers(shipped_site, pdf):
    assert pdf.is_tagged and pdf.headings
    assert b"<pdfuaid:part>1</pdfuaid:part>" in (shipped_site / "handbook.pdf").read_bytes()


def test_each_quick_reference_is_one_page_in_the_handbook_and_one_alone(shipped_site, pdf):
    handouts = list(shipped_site.glob("*/quick-reference.pdf"))
    assert len(handouts) == 3
    for path in handouts:
        handout = Pdf(path)
        assert len(handout.pages) == 1
        assert "(p." not in handout.text()
        titles = [title for _, title, _ in handout.bookmarks]
        [page] = bookmarked(pdf, titles[0])
        assert [title for _, title, at in pdf.bookmarks if at == page] == titles
        assert "quick-reference.pdf" in path.with_suffix(".html").read_text("utf-8")


def test_the_quick_references_fill_their_sheets_in_like_sizes_of_type(shipped_site):
    handouts = [Pdf(path) for path in shipped_site.glob("*/quick-reference.pdf")]
    sizes = [Counter(line.size for line in pdf.lines).most_common(1)[0][0] for pdf in handouts]
    assert min(sizes) >= 9 and max(sizes) - min(sizes) <= 2
    assert all(max(line.box[3] for line in pdf.lines) > 0.8 * pdf.height for pdf in handouts)


def test_a_chapter_opens_with_a_drop_cap(pdf):
    caps = {line.page for line in pdf.lines if line.is_drop_cap}
    openings = {line.page for line in pdf.lines if re.fullmatch(r"CHAPTER \d", line.text)}
    assert len(openings) == 4 and openings <= caps


def test_the_classes_compared_have_a_column_each(pdf):
    [page] = pdf.pages_with("The classes compared")
    assert re.search(r"Size( (Large|Huge|Gargantuan)†){6} AC", pdf.text(page))


def assert_well_set(pdf):
    assert layout_faults(pdf) == []
    ends = {page: max(line.box[3] for line in pdf.on(page)) / pdf.height for page in pdf.pages[1:]}
    short = {page: end for page, end in ends.items() if end < 0.6}
    assert len(short) <= 2 and all(end > 1 / 3 for end in short.values()), short
    [index] = bookmarked(pdf, "Index")
    assert len(pdf.pages) - index < 2


def test_letter_pages_are_well_set(pdf):
    assert (pdf.width, pdf.height) == (612, 792)
    assert_well_set(pdf)


@pytest.mark.parametrize("system", ["land-vehicles", "wagons", "chariots"])
def test_a_booklet_is_well_set_and_gives_true_pages(shipped_site, system):
    booklet = Pdf(shipped_site / system / "booklet.pdf")
    assert layout_faults(booklet) == []
    assert_true_references(booklet, 50)


def test_a4_pages_are_well_set(tmp_path):
    edit(
        copy_shipped_book(tmp_path) / "mkdocs.yml", "      house_note:", "      paper: A4\n      house_note:"
    )
    pdf = Pdf(build(tmp_path) / "handbook.pdf")
    assert (round(pdf.width), round(pdf.height)) == (595, 842)
    assert_well_set(pdf)


def test_a5_pages_are_well_set(tmp_path):
    edit(
        copy_shipped_book(tmp_path) / "mkdocs.yml", "      house_note:", "      paper: a5\n      house_note:"
    )
    site = build(tmp_path)
    pdf = Pdf(site / "handbook.pdf", columns=1)
    assert (round(pdf.width), round(pdf.height)) == (420, 595)
    assert layout_faults(pdf) == layout_faults(Pdf(site / "chariots/booklet.pdf", columns=1)) == []
    assert_true_references(pdf, 300)
    for path in site.glob("*/quick-reference.pdf"):
        assert Pdf(path).width == pdf.width and len(Pdf(path).pages) <= 2


def test_each_chariot_class_has_one_card_with_its_figures_first(shipped_site, book):
    classes = book.collections["chariots/classes"].entries
    *cards, _credits = map(words_on, cards_in(shipped_site / "chariots/classes-cards.pdf"))
    assert len(cards) == len(classes)
    for entry, card in zip(classes, cards, strict=True):
        assert card.index("Hit points") < card.index("Ram DC") < card.index(entry.summary.typed[:15])


def test_plain_mkdocs_elsewhere_writes_the_same_bytes(tmp_path, shipped_site):
    assert run(copy_shipped_book(tmp_path), "mkdocs", "build", env={"TZ": "Asia/Tokyo"}).returncode == 0
    names = [path.relative_to(shipped_site) for path in shipped_site.rglob("*.pdf")]
    assert len(names) == 14
    for name in names:
        assert (tmp_path / "site" / name).read_bytes() == (shipped_site / name).read_bytes()
    assert 'href="handbook.pdf"' in (tmp_path / "site/index.html").read_text("utf-8")
