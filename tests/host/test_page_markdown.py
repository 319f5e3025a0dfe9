"""A page's Markdown keeps what was typed."""

import re

import pytest

from tests.support import build, pdf_text, write_book

CASES = {
    "1. Miss\n4. Hit\n6. Crit": '<ol><li>Miss</li><li value="4">Hit</li><li value="6">Crit</li></ol>',
    "1. a\n\n3. b": '<ol><li><p>a</p></li><li value="3"><p>b</p></li></ol>',
    "1. a\n1. b": "<ol><li>a</li><li>b</li></ol>",
    "Pick one:\n- a\n- b": "<p>Pick one:</p><ul><li>a</li><li>b</li></ul>",
    "Then\n1. a\n2. b": "<p>Then</p><ol><li>a</li><li>b</li></ol>",
    "Deal 12\n+ your level.": "<p>Deal 12+ your level.</p>",
    "The DC is\n15. Roll it.": "<p>The DC is15. Roll it.</p>",
    "- a\n  - b\n- c": "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>",
    "1. a\n   - b\n2. c": "<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>",
    "Add 2*level and 3*rank.": "<p>Add 2*level and 3*rank.</p>",
    "Costs:\n| a |\n|---|\n| 1 |": "<p>Costs:</p><div",
    "| a |\n|---|\n{% for n in [1, 2] %}\n| {{ n }} |\n{% endfor %}": (
        '<div class="table-scroll" tabindex="0"><table class="prose-table"><thead><tr><th>a</th></tr></thead>'
        "<tbody><tr><td>1</td></tr><tr><td>2</td></tr></tbody>"
    ),
    "Said <!-- he\n\nlies [[nobody]] --> he.": "<p>Said he.</p>",
    "Write `<!-- so -->`.": "<p>Write <code>&lt;!-- so --&gt;</code>.</p>",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pages = {f"docs/p{number}.md": f"# T\n\n{source}\n" for number, source in enumerate(CASES)}
    return build(write_book(tmp_path_factory.mktemp("markdown"), pages))


@pytest.mark.parametrize(("number", "expected"), list(enumerate(CASES.values())), ids=list(CASES))
def test_a_page_shows_what_was_typed(site, number, expected):
    page = (site / f"p{number}.html").read_text("utf-8")
    assert re.search(r"(?s)</h1>(.*)</article>", page)[1].replace("\n", "").startswith(expected)


def test_the_pdf_keeps_a_lists_numbers(site):
    assert "1. Miss 4. Hit 6. Crit" in pdf_text(site / "handbook.pdf")
