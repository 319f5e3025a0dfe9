"""In `where` and in formulas, a word matches in any letter case, and a misspelled choice is an error."""

import pytest

from tests.support import load, write_book
from wainwright.book.entries.queries import select
from wainwright.errors import UserError

BEASTS = """
    name: Beasts
    fields:
      size: {choices: [Small, Very large, Huge]}
      senses: {type: list, choices: [Keen smell, Sight]}
      home: {type: text}
      is_big: {formula: "size == 'BIG'"}
    entries:
      whale: {name: Whale, stats: {size: Very large, senses: [Sight], home: Open sea}}
      rat: {name: Rat, stats: {size: Small, senses: [Keen smell], home: Bilge}}
    """


def load_beasts(folder, big="Very large"):
    return load(write_book(folder, {"data/sky/beasts.yml": BEASTS.replace("BIG", big)}))


def found(folder, where):
    book, problems = load_beasts(folder)
    assert problems == []
    return [entry.slug for entry in select(book, book.collections["sky/beasts"], where)]


@pytest.mark.parametrize(
    "where",
    [
        "size == 'very large'",
        "size != 'SMALL'",
        "size in ['very large', huge]",
        "size not in ['small']",
        "'keen smell' not in senses",
        "home == 'open sea'",
        "name == 'whale'",
    ],
)
def test_letter_case_does_not_count(tmp_path, where):
    assert found(tmp_path, where) == ["whale"]


@pytest.mark.parametrize(
    "where", ["size == 'very-large'", "size != 'Smal'", "size in ['Small', 'Big']", "'smell' in senses"]
)
def test_a_word_that_is_no_choice_is_an_error(tmp_path, where):
    with pytest.raises(UserError, match="is not one of the choices"):
        found(tmp_path, where)


def test_a_stats_formula_compares_words_likewise(tmp_path):
    assert load_beasts(tmp_path, "very large")[0].entries["sky/whale"].stats["is_big"].value is True
    [problem] = load_beasts(tmp_path, "very big")[1]
    assert problem.startswith("beasts.yml:6: 'very big' is not one of the choices")
