"""A book's site is, byte for byte, that of the same book with its private parts deleted."""

import re

import pytest

from tests.site.secretive_books import SecretiveBook, public, whole
from tests.support import SMALL_BOOK, build, write_book
from wainwright.site.macros import MACROS

SEEDS = range(24)


def built(folder, files, book, with_pdfs):
    write_book(folder, dict.fromkeys(SMALL_BOOK) | files)
    site = build(folder / book, *["--no-pdf"] * (not with_pdfs))
    paths = [path for path in site.rglob("*") if path.is_file()] + [site.parent / "published-ids.txt"]
    return {path.relative_to(site.parent).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("seed", SEEDS)
def test_deleting_the_private_parts_changes_no_byte(tmp_path, seed):
    book = SecretiveBook(seed)
    with_secrets, without = (
        built(tmp_path / edition.__name__, edition(book.files), book.folder, with_pdfs=seed < 6)
        for edition in (whole, public)
    )
    assert sorted(with_secrets) == sorted(without)
    assert [name for name in without if with_secrets[name] != without[name]] == []
    assert [name for name, content in with_secrets.items() if b"xyzzy" in content.lower()] == []


def test_the_books_call_every_macro_on_both_kinds_of_page():
    files = [(name, text) for seed in SEEDS for name, text in SecretiveBook(seed).files.items()]
    for is_private in (False, True):
        pages = " ".join(text for name, text in files if name.startswith("⟦") == is_private)
        assert set(MACROS) - set(re.findall(r"(\w+)\(", pages)) == set()
