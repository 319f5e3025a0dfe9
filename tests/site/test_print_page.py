"""The Print page, and each system's links to its own PDFs."""

import re

import pdfplumber

from tests.site.test_privacy import preview
from tests.support import SMALL_BOOK, build, config_with, text_of, write_book

FILES = {
    "mkdocs.yml": config_with("nav: [index.md, print.md]"),
    "docs/index.md": "# Welcome\n\nSee [what to print](print.md).",
    "docs/sky/crib.md": "---\nhandout: true\n---\n# Crib & *notes*\n\nFly.",
    "data/sky/system.yml": "name: Sky\nbooklet: true",
    "data/sky/ships.yml": "\n        cards: true" + SMALL_BOOK["data/sky/ships.yml"],
}


def listed(page):
    found = re.findall(r'href="([^"]*\.pdf)">[^<]*</a>\s*<span[^>]*>PDF, (\d+)', page.read_text("utf-8"))
    return {(page.parent / path).resolve(): int(count) for path, count in found}


def test_every_pdf_is_listed_with_its_true_page_count(tmp_path):
    site = build(write_book(tmp_path, FILES))
    counts = {}
    for path in site.rglob("*.pdf"):
        with pdfplumber.open(path) as pdf:
            counts[path] = len(pdf.pages)
    assert len(counts) == 4
    assert listed(site / "print.html") == counts
    assert "Crib & notes PDF, 1 page A sheet" in text_of(site / "print.html")
    del counts[site / "handbook.pdf"]
    assert listed(site / "sky/index.html") == counts


def test_without_pdfs_there_is_no_such_page_and_no_link(tmp_path):
    site = build(write_book(tmp_path, FILES), "--no-pdf")
    assert not (site / "print.html").exists()
    assert not any(re.search(r"\.pdf|print\.(html|md)", p.read_text("utf-8")) for p in site.rglob("*.html"))
    assert "See what to print." in text_of(site / "index.html")


def test_a_preview_says_how_to_get_them_on_the_authors_own_page_too(tmp_path):
    site = preview(write_book(tmp_path, FILES | {"docs/print.md": "# Paper\n\n{{ pdfs() }}"}))
    assert text_of(site / "print.html").startswith("Paper A preview makes no PDF. Run wainwright build")
    assert "Sky booklet" in text_of(site / "print.html")
