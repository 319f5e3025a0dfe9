"""A page's title and headings are in the A to Z and in the handbook's index."""

import re

from tests.support import build, pdf_text, text_of, write_book
from wainwright.html.tree import parse_document

NOTES = {
    "docs/Thornwick.md": "---\naliases: The Thorn\n---\n# Thornwick\n\n## The Well\nDeep.\n## Folk\nFew.",
    "docs/Old Inn.md": "Warm beds.\n\n## Folk\n\nMany.",
    "docs/fear.md": "## Fear\n\nRun.\n\n### 1. Panic\n\nRun faster.\n\n### Folk\n\nAll.",
    "docs/sky/fleet.md": "# Fleet\n\n## Skiff\n\nSo.\n\n## Listed\n\n{{ collection('ships') }}",
    "docs/aside.md": "---\nhandbook: false\n---\n# Aside\n\nSo.",
    "docs/story.md": "---\nin_index: false\n---\n# Story\n\nSo.",
    "docs/plot.md": "---\ndraft: true\n---\n# Plot\n\nSo.",
}


def topics(site):
    rows = parse_document((site / "a-z.html").read_text("utf-8")).css('li[data-kind="-"]')
    return {" ".join(row.text().split()): row.css_first("a").attrs["href"] for row in rows}


def test_titles_and_headings_can_be_looked_up(tmp_path):
    site = build(write_book(tmp_path, NOTES))
    assert topics(site) == {
        "Fear": "fear.html",
        "Fleet Sky ships": "sky/fleet.html",
        "Old Inn": "Old%20Inn.html",
        "Panic Fear": "fear.html#1-panic",
        "The Well Thornwick": "Thornwick.html#the-well",
        "Thornwick also The Thorn": "Thornwick.html",
    }
    index = pdf_text(site / "handbook.pdf").rpartition("Barge")[2]
    for line in ("Old Inn", "Panic: Fear", "The Well: Thornwick"):
        assert re.search(rf"{line}, \d", index), index
    assert text_of(site / "Old Inn.html") == "Old Inn Warm beds. Folk Many."
    assert text_of(site / "fear.html").startswith("Fear Run. 1. Panic")


def test_a_large_book_leaves_out_its_deepest_headings(tmp_path):
    text = "".join(
        f"## Town {n}\n\n" + "".join(f"### Inn {n} {m}\n\nSo.\n\n" for m in range(40)) for n in range(40)
    )
    listed = topics(build(write_book(tmp_path, {"docs/a.md": f"# Atlas\n\n{text}"}), "--no-pdf"))
    assert sorted(listed) == sorted(["Atlas", *(f"Town {n} Atlas" for n in range(40))])
