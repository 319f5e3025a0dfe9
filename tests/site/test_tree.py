"""Pages are read as a browser reads them, however their HTML is typed."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support import build, problems_in, text_of, write_book


def article(folder, page):
    site = build(write_book(folder, {"docs/sky/a.md": f"# A\n\n{page}"}), "--no-pdf")
    return LexborHTMLParser((site / "sky/a.html").read_bytes()).css_first("article")


@pytest.mark.parametrize(
    "link",
    [
        '<a title="speed > 30" href="nope.html">x</a>',
        "<A HREF = nope.html>x</A>",
        "<img\nalt='>' src='nope.html'>",
    ],
)
def test_a_dead_link_is_found_in_any_spelling(tmp_path, link):
    [problem] = problems_in(write_book(tmp_path, {"docs/a.md": f"# A\n\n{link}"}), "--no-pdf")
    assert "dead link: there is no 'nope.html'" in problem


def test_what_only_looks_like_a_link_is_not_checked(tmp_path):
    page = "<p title=\"<a href='nope.html'>\">x</p>\n\n<script>'<a href=\"nope.html\">'</script>"
    assert problems_in(write_book(tmp_path, {"docs/a.md": page}), "--no-pdf") == []


def test_a_table_in_a_table_stays_nested(tmp_path):
    page = "<table><tr><td><table><tr><td>1-2</td></tr></table></td><td>After</td></tr></table>\n\nEnd"
    [scroller] = article(tmp_path, page).css(".table-scroll")
    assert scroller.text() == "1-2After"
    assert scroller.css_first("td table td .range").text() == "1-2"


def test_a_figure_is_plain_words_in_an_attribute_and_in_a_headings_anchor(tmp_path):
    page = "## [[barge]] at [[barge.price]]\n\n"
    page += '<abbr title="speed > {{ entries("ships")[0].stats.speed }}">x</abbr>'
    shown = article(tmp_path, page)
    assert shown.css_first("abbr").attrs["title"] == "speed > 60 ft."
    assert shown.css_first("h2").id == "barge-at-1500-gp"


def test_an_entrys_text_printed_by_a_loop_is_no_paragraph_in_a_paragraph(tmp_path):
    shown = article(tmp_path, '{{ entries("ships")[1].text }}')
    assert [paragraph.text() for paragraph in shown.css("p")] == ["Hauls cargo."]


@pytest.mark.parametrize(
    ("page", "has_own"),
    [("", False), ("{{ sources() }}", True), ("---\nhandbook: false\n---\n{{ sources() }}", False)],
)
def test_a_book_with_sources_gets_a_page_of_credits_unless_it_prints_its_own(tmp_path, page, has_own):
    system = "name: Sky\nsources: {a: {name: The Almanac, by: Ann, note: Used with leave.}}"
    site = build(write_book(tmp_path, {"data/sky/system.yml": system, "docs/a.md": page}), "--no-pdf")
    assert (site / "credits.html").exists() != has_own
    assert "The Almanac, Ann" in text_of(site / ("a.html" if has_own else "credits.html"))
