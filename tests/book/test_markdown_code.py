"""Links and comments agree on what is code."""

import random

import pytest

from tests.support import load, write_book
from wainwright.book.text.comments import without_comments
from wainwright.book.text.markdown import markdown, plain_block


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


def test_a_comment_is_kept_only_where_markdown_itself_sees_code():
    lines = ["```", "```a", "````", "~~~", "> ```", "> ~~~ a ~~~", "- ```", "  ```", "", "a", "> a", "  a"]
    choose = random.Random(1).choices
    for _ in range(3000):
        text = "\n".join([*choose(lines, k=3), "", "Public. <!-- Secret -->", "", *choose(lines, k=2)])
        if "Secret" in without_comments(text):
            assert any(t.type == "fence" and "Secret" in t.content for t in markdown().parse(text)), text


@pytest.mark.parametrize("start", ["- - ", "!!! note\n\n    ", '=== "Tab"\n\n    ', "1. Step\n\n    "])
def test_a_fence_may_stand_inside_another_block(start):
    text = f"{start}```\n    <!-- shown -->\n\n    ```"
    assert without_comments(text) == text
