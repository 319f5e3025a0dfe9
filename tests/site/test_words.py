"""The catalog, the shipped translations, and the ways for an author to change a word or add a language."""

import ast
import re

import pytest
from babel.messages.pofile import read_po

from tests.support import build, config_with, edit, invoke, problems_in, text_of, write_book
from wainwright.words import PLACEHOLDER
from wainwright.words.catalogs import SHIPPED, TEMPLATE
from wainwright.words.extraction import PACKAGE, extract


def read(path):
    with path.open("rb") as file:
        return {(message.context, message.id): message for message in read_po(file) if message.id}


def book_with(folder, words="", language="en", **files):
    config = config_with(theme=f"language: {language}", own=f"words: {{{words}}}")
    return write_book(folder, {"mkdocs.yml": config, **files})


def ships(book):
    return text_of(build(book, "--no-pdf") / "sky/ships.html")


def test_the_template_has_just_the_messages_of_the_source():
    found = {(message.context, message.id) for message in extract() if message.id}
    assert read(TEMPLATE).keys() == found, "run: make words"


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt"])
def test_a_shipped_translation_has_every_message_and_placeholder(code):
    translation = read(SHIPPED / f"{code}.po")
    assert translation.keys() == read(TEMPLATE).keys(), "run: make words"
    assert "model-translated" in (SHIPPED / f"{code}.po").read_text("utf-8").partition("msgid")[0].lower()
    for message in translation.values():
        english = message.id[1] if message.pluralizable else message.id
        for text in message.string if message.pluralizable else [message.string]:
            assert text and not message.fuzzy, english
            assert {*PLACEHOLDER.findall(text)} == {*PLACEHOLDER.findall(english)}, english


def test_a_book_is_in_its_language_and_its_scripts_hold_no_other(tmp_path):
    assert "Unsere Auslegung Towing" in ships(book_with(tmp_path, language="de"))
    script = (tmp_path / "site/assets/wainwright/tools.js").read_text("utf-8")
    assert '"Warum?"' in script and '"Why?"' not in script and "Pourquoi" not in script
    assert "still English" not in invoke(tmp_path, "check", "--no-pdf").output


def test_a_regional_language_takes_the_words_of_its_language(tmp_path):
    assert "Unsere Auslegung Towing" in ships(book_with(tmp_path, language="de-CH"))
    assert '<html lang="de-CH"' in (tmp_path / "site/index.html").read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_author_changes_a_word_by_its_english(tmp_path, language):
    words = 'Our ruling: Table call, "Referred to by {entries}": "{entries} need it", Yes: Aye'
    text = ships(book_with(tmp_path, words, language))
    assert "Table call Towing" in text and "Skiff need it" in text


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Our rulling: x", "'Our rulling' is none of the product's words; did you mean 'Our ruling'?"),
        ("our ruling: x", "did you mean 'Our ruling'?"),
        ('"See {rule}.": "Read {rules}."', "has no placeholder {rules}; it has {rule}"),
        ('"See {rule}.": Read it.', "lack the placeholder {rule}"),
        ('Our ruling: "Ours {"', "a brace holds no placeholder"),
        ("Our ruling: no", "needs some words in its place"),
        ("Our ruling: ", "needs some words in its place"),
        ('"{count} more warnings": {few: x}', "'few' is no plural form of this language"),
    ],
)
def test_a_wrong_word_is_an_error_at_its_line(tmp_path, words, expected):
    config = config_with().replace(
        "wainwright: {}", f"wainwright:\n      words:\n        Pin: Keep\n        {words}"
    )
    [problem] = problems_in(write_book(tmp_path, {"mkdocs.yml": config}), "--no-pdf")
    assert problem.startswith("mkdocs.yml:7: ") and expected in problem


@pytest.mark.parametrize(("language", "expected"), [("en", "Table call"), ("de", "Unsere Auslegung")])
def test_a_layer_inherits_the_words_of_a_base_in_its_language(tmp_path, language, expected):
    book_with(tmp_path / "base", "Our ruling: Table call, Name: Title")
    config = config_with(theme=f"language: {language}", own="extends: ../base, words: {Name: Hull}")
    files = dict.fromkeys(["docs/index.md", "data/sky/system.yml", "data/sky/ships.yml"])
    text = ships(write_book(tmp_path / "layer", files | {"mkdocs.yml": config, "docs/a.md": "# A\n"}))
    assert f"{expected} Towing" in text and "Hull Price" in text


def test_one_file_adds_a_language_and_check_lists_what_it_lacks(tmp_path):
    book = book_with(tmp_path, language="pl")
    assert invoke(book, "translate").exit_code == 0
    path = book / "languages/pl.po"
    edit(path, 'msgid "Our ruling"\nmsgstr ""', 'msgid "Our ruling"\nmsgstr "Nasza wykładnia"')
    edit(path, 'msgid "d"\nmsgstr ""', 'msgid "d"\nmsgstr "k"')
    blank = 'msgid_plural "{count} more warnings"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    edit(path, blank, blank.replace('""', '"jedno"', 1).replace('""', '"kilka"', 1).replace('""', '"wiele"'))
    edit(book / "data/sky/ships.yml", "Hauls cargo.", "Hauls 2k6 crates.")
    # As a Windows editor saves it.
    path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert "Nasza wykładnia Towing" in ships(book)
    assert 'data-dice="2k6"' in (book / "site/sky/ships.html").read_text("utf-8")
    script = (book / "site/assets/wainwright/tools.js").read_text("utf-8")
    assert all(form in script for form in ('"one": "jedno"', '"few": "kilka"', '"many": "wiele"'))
    checked = invoke(book, "check", "--no-pdf")
    assert checked.exit_code == 0
    assert "\n  Why?\n" in checked.output and "\n  Our ruling\n" not in checked.output
    saved = path.read_bytes()
    assert invoke(book, "translate").exit_code == 1 and path.read_bytes() == saved


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (b'\nmsgid "See {rule}."\nmsgstr "Zob. {regula}."\n', "2: 'See {rule}.' has no placeholder {regula}"),
        (b'msgid "Why?"\nDlaczego?\n', "2: this line is not understood"),
        (b'msgid "Why?"\nmsgstr Dlaczego?\n', "2: this line is not understood"),
        ('msgid "Why?"\nmsgstr "Cóż?"\n'.encode("cp1250"), "1: the file's encoding is not UTF-8"),
    ],
)
def test_a_mistake_in_a_language_file_is_an_error_at_its_line(tmp_path, text, expected):
    [problem] = problems_in(book_with(tmp_path, language="pl", **{"languages/pl.po": text}), "--no-pdf")
    assert problem.startswith(f"languages/pl.po:{expected}")


def test_no_message_hides_in_an_f_string():
    """Babel does not look inside one."""
    for path in PACKAGE.rglob("*.py"):
        strings = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.JoinedStr))
        assert not [text for text in map(ast.unparse, strings) if re.search(r"\btrn?\(['\"]", text)], path
