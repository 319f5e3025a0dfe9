"""A book replaces the entry and stat block templates, and extends the theme, from its custom_dir."""

import pytest

from tests.support import build, config_with, pdf_text, problems_in, text_of, write_book

CONFIG = {"mkdocs.yml": config_with(theme="custom_dir: own")}


def test_a_books_stat_block_shows_on_the_site_and_in_the_pdf(tmp_path):
    block = '<table class="stat-block"><tr>'
    block += "<td>{{ entry.name }} sails at {{ entry.stats.speed }}</td></tr></table>"
    site = build(write_book(tmp_path, CONFIG | {"own/wainwright/stat_block.html": block}))
    for text in (text_of(site / "sky/ships.html"), pdf_text(site / "handbook.pdf")):
        assert "Barge sails at 20 ft.†" in text
        assert "Hauls cargo." in text


def test_a_books_entry_keeps_its_anchor_rulings_and_marks(tmp_path):
    files = {
        "own/wainwright/entry.html": "<h3>The {{ entry.name }}</h3><p>{{ entry.stats.speed }}</p>",
        "data/sky/own.yml": "name: Own\nentries:\n  raft: {name: <Raft>, house: true}\n",
    }
    site = build(write_book(tmp_path, CONFIG | files))
    for text in (text_of(site / "sky/ships.html"), pdf_text(site / "handbook.pdf")):
        assert "The Barge 20 ft.†" in text.replace("Barge20", "Barge 20")
        assert "A towed barge keeps its speed." in text and "† House figure" in text
        assert "Hauls cargo." not in text
    assert '<a href="#sky--barge">The Barge</a>' in (site / "sky/ships.html").read_text("utf-8")
    assert "The <Raft>— Ours, not the source’s" in text_of(site / "sky/own.html")


@pytest.mark.parametrize(
    ("name", "template", "expected"),
    [
        ("wainwright/entry.html", "<p>\n{{ entry.stats.sped }}", "2: 'skiff' has no stat 'sped'"),
        ("wainwright/stat_block.html", "a\n\n{% if %}", "3: a macro is mistyped"),
        ("wainwright/statblock.html", "", "1: this template replaces nothing; did you mean stat_block.html?"),
        ("main.html", '{% extends "main.html" %}', "1: this extends, includes or calls itself without end"),
        ("main.html", '{% extends "base.html" %}\n{% block oops', "2: a macro is mistyped"),
        (
            "main.html",
            '{% extends "base.html" %}\n{% block scripts %}{% endblock %}',
            "2: the site would lose search and calculators",
        ),
    ],
)
def test_a_mistake_in_a_template_is_named_at_its_line(tmp_path, name, template, expected):
    [problem, *_] = problems_in(write_book(tmp_path, CONFIG | {f"own/{name}": template}))
    assert problem.startswith(f"own/{name}:{expected}")
