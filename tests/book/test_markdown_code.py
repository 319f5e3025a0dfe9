"""Links and comments agree on what is code."""

import pytest

from tests.support import load, write_book
from wainwright.book.markdown import plain_block


@pytest.mark.parametrize(
    "code",
    [
        "`X`",
        "``X``",
        "```\nX\n```",
        "~~~\nX\n~~~",
        "````\n```\nX\n```\n````",
        "> ```\n> X\n> ```",
        "- ```\n  X\n  ```",
    ],
)
def test_code_shows_a_link_and_a_comment_as_typed_and_shields_nothing_after_it(tmp_path, code):
    shown = code.replace("X", "[[nowhere]] <!-- shown -->")
    text = f"{shown}\n\nSee [[skiff]].<!-- secret -->\n\n{shown}".replace("\n", "\n      ")
    file = f"name: T\nentries:\n  x:\n    name: X\n    text: |\n      {text}\n"
    book, problems = load(write_book(tmp_path, {"data/sky/t.yml": file}))
    assert problems == []
    words = plain_block(book.entries["sky/x"].text)
    assert words.count("[[nowhere]] <!-- shown -->") == 2
    assert "See Skiff." in words and "secret" not in words
