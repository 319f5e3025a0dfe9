"""Notes become entries, with nothing lost, leaked or shown twice, or each doubt is named."""

import re

import pytest
import yaml

from tests.authoring.vault import BESTIARY, FEN, book_from, contents_of, write_notes
from tests.support import ROOT, build, config_with, invoke, text_of, write_book
from wainwright.authoring.notes.figures import FigureReader
from wainwright.authoring.notes.leftovers import config_without


def imported(book, source, *options):
    result = invoke(book, "import", source, "fen/beasts", *options)
    assert result.exit_code == 0, result.output
    return yaml.load((book / "data/fen/beasts.yml").read_text("utf-8"), yaml.BaseLoader)["entries"]


def refusal(book, source, *options):
    before = contents_of(book)
    result = invoke(book, "import", source, "fen/beasts", *options)
    assert result.exit_code == 1 and contents_of(book) == before, result.output
    return result.output


def pages_with(site, words):
    pages = {name: page for name, page in contents_of(site).items() if re.fullmatch(r"(?!go/).*html", name)}
    return [name for name, page in pages.items() if words.encode() in page]


def test_the_guides_note_gives_the_guides_yaml(tmp_path):
    guide = (ROOT / "docs/guide/notes.md").read_text("utf-8")
    note, written = (re.search(rf"(?s)```{kind}\n(.*?)```", guide)[1] for kind in ("markdown", "yaml"))
    imported(
        book := book_from(tmp_path, {"bestiary.md": note}), "docs/bestiary.md", "--stats", "HP,Armor,STR"
    )
    assert (book / "data/fen/beasts.yml").read_text("utf-8") == written


@pytest.mark.parametrize(
    ("typed", "figures", "rest"),
    [
        ("4 HP, 1 Armor, 8 STR, bite (d6, 1 HP)", "4|1|8", "bite (d6, 1 HP)"),
        ("4 HP 1 Armor 8 STR", "4|1|8", ""),
        ("HP 4 Armor 1 STR 8", "4|1|8", ""),
        ("**HP** 4 **Armor** 1 (shield) **STR** +2", "4|1 (shield)|+2", ""),
        ("**HP**: 4; **Armor:** none; STR: 2d6 + 1.", "4|none|2d6 + 1", ""),
        ("*4 hp, 1 armor*", "4|1", ""),
        ("**4** HP · **1** Armor", "4|1", ""),
        ("Small beast, 1,200 HP, 8 STR", "1,200|8", "Small beast"),
        (
            "Hairy.\n\n- HP: 4\n- Armor:: thick hide, or mud\n- Move: 3",
            "4|thick hide, or mud",
            "Hairy. - Move: 3",
        ),
        ("HP: 4, Move: 3", "4", "Move: 3"),
        ("> **HP** 4", "4", ""),
        ("| HP | Armor |\n|-|-|\n| 4 | 1 |", "4|1", ""),
        ("| HP | Move | STR |\n|-|-|-|\n| 4 | 3 | 8 |", "4|8", "| Move | | - | | 3 |"),
        ("| Stat | Value |\n|-|-|\n| HP | 4 |\n| **STR** | 8 |", "4|8", ""),
        ("4 HP, %% 9 Armor, %% 8 STR", "4|8", "%% 9 Armor, %%"),
        ("<!-- 9 HP --> 4 HP", "4", "<!-- 9 HP -->"),
        *(
            (prose, "", prose)
            for prose in (
                "It drains 1d4 STR a day.",
                "4 HP come back at dawn.",
                "Level 3 HP 12",
                "`4 HP`",
                "4 HPs",
            )
        ),
    ],
)
def test_a_figure_is_taken_only_where_it_stands_by_itself(typed, figures, rest):
    found, text = FigureReader(["HP", "Armor", "STR"]).take(typed)
    assert "|".join(figure.value for figure in found) == figures
    assert " ".join(text.split()) == rest


def test_a_files_sections_become_entries_in_its_place(tmp_path):
    book = book_from(tmp_path, FEN)
    entries = imported(book, "docs/Bestiary.md", "--stats", "HP,Armor,STR")
    assert {slug: entry["stats"] for slug, entry in entries.items()} == {
        "bog-hound": {"hp": "4", "armor": "1", "str": "8"},
        "reed-witch": {"hp": "9 (in water, 12)", "str": "11"},
    }
    assert "%% It is the miller's dog. %%" in entries["bog-hound"]["text"]
    assert (book / "imported/Bestiary.md").read_bytes() == (tmp_path / "the-fen/Bestiary.md").read_bytes()
    assert "nowhere" not in invoke(book, "check", "--no-pdf").output
    site = build(book, "--no-pdf")
    page = text_of(site / "Bestiary.html")
    assert page.count("wears a collar") == 1 and "hunt by night" in page and "Beasts of the fen" in page
    assert not (site / "fen/index.html").exists()
    assert not any(b"miller" in content for content in contents_of(site).values())
    assert re.search(r'href="Bestiary.html#[\w-]*reed-witch"', (site / "Mudwick.html").read_text("utf-8"))


@pytest.mark.parametrize("source", ["docs/Beasts", "../the-fen/Beasts"])
def test_a_folders_notes_become_entries_and_their_links_follow(tmp_path, source):
    book = book_from(tmp_path, FEN)
    assert imported(book, source)["giant-newt"] == {
        "name": "Giant Newt",
        "aliases": ["Eft"],
        "from_note": "Beasts/Wet/Giant-Newt.md",
        "stats": {"level": "2", "hp": "14", "tags": ["beast"]},
        "text": "**Lair:** [[Mudwick]]\n\n## Actions\n\n"
        "**Tongue +4:** 1d6 damage, and *stuck*\n\n- **Miss:** 1 damage\n",
    }
    assert [*contents_of(book / "docs/Beasts")] == ["Beasts.md"]
    assert contents_of(book / "imported/Beasts").keys() == {"Toad.md", "Wet/Giant-Newt.md"}
    assert (tmp_path / "the-fen/Beasts/Toad.md").is_file()
    assert "nowhere" not in invoke(book, "check", "--no-pdf").output
    site = build(book, "--no-pdf")
    assert pages_with(site, "Eaten by the") == ["fen/beasts.html"]
    links = re.findall(r'href="fen/beasts.html#[\w-]*giant-newt"', (site / "Mudwick.html").read_text("utf-8"))
    assert len(links) == 2


def test_front_matter_keeps_its_lists_and_may_group_its_stats(tmp_path):
    note = "---\nstats: {hp: 4}\nspells: ['Mend, Greater', Mire]\n---\n"
    entries = imported(write_book(tmp_path, {"b/hag.md": note}), "b")
    assert entries["hag"]["stats"] == {"hp": "4", "spells": ["Mend, Greater", "Mire"]}


def test_deeper_headings_stay_under_their_groups(tmp_path):
    note = '# All\n\n## Wet\n\nThey swim.\n\n### Eel\n\nSlips.\n\n## Witch\'s "own"\n\n### Cat\n\nPurrs.\n'
    entries = imported(book := book_from(tmp_path, {"all.md": note}), "docs/all.md", "--level", "3")
    assert entries["eel"]["stats"] == {"group": "Wet"}
    assert re.search(r"(?s)They swim.*Slips.*own.*Purrs", text_of(build(book, "--no-pdf") / "all.html"))


def test_what_is_private_stays_private(tmp_path):
    notes = {
        "docs/b/ant.md": "---\npublish: false\n---\nZq1",
        "docs/b/bat.md": "---\ndraft: false\nprivate: true\n---\nZq2",
        "docs/b/cat.md": "Zq3",
        "docs/b/secret/dog.md": "Zq4",
        "docs/b/eel.md": "---\ngm_notes: Zq5\n---\n# Eel <!-- Zq6 -->\n\n"
        "> [!secret]\n> HP: 77\n> Zq7\n\nHP: 2\n",
        "mkdocs.yml": config_with() + "\ndraft_docs: b/cat.md\n",
    }
    entries = imported(write_book(tmp_path, notes), "docs/b", "--stats", "HP")
    assert [slug for slug, entry in entries.items() if "draft" not in entry] == ["eel"]
    assert entries["eel"]["stats"] == {"hp": "2"} and len(re.findall(r"Zq\d", str(entries))) == 7
    assert not any(re.search(rb"Zq\d", each) for each in contents_of(build(tmp_path, "--no-pdf")).values())


@pytest.mark.parametrize(
    ("note", "doubt"),
    [
        ("## Ant\n\n4 HP\n\n## Ant\n\n5 HP", "a.md:5: the name gives the id 'ant', as the name in a.md:1"),
        ("## Ant\n\n4 HP\n\n### Queen\n\n9 HP", "a.md:7: HP is '9' here, but '4' at a.md:3"),
        (
            "## Ant\n\nSmall.\n\nIf fed, 4 HP, or so.",
            "a.md:5: HP may be 4, or that may be part of a sentence",
        ),
        (
            "## A\nHP: 1\n## B\nHP: 2\n## C\nHP: 1O2",
            "a.md:6: HP is '1O2', but the other entries have numbers",
        ),
        ("## Ant\n\nHP: 1.500", "a.md:3: HP has 1.500, whose point may mark thousands"),
        ("## Ant\n\nHP: 1\n\n```statblock\nhp: [\n```", "a.md:5: the stat block is not valid YAML"),
        ("## Ant\n\nHealth 4", "--stats names HP, but no entry has that"),
        (
            "## Ant\n\n4 HP\n\n[[Welcome]], [[Nest]]",
            "a.md:5: the text would be a mistake in the book: unknown link 'Nest'",
        ),
        ("## Ant\n\n4 HP\n\nSmall.[^1]", "a.md:5: the text has [^1], but an entry takes no footnote"),
        ("# Ant\n\n4 HP", "has no ## heading"),
    ],
)
def test_a_doubt_is_named_and_nothing_is_written(tmp_path, note, doubt):
    assert doubt in refusal(write_book(tmp_path, {"a.md": note}), "a.md", "--stats", "HP")


def test_a_note_that_differs_from_the_books_copy_is_refused(tmp_path):
    book = book_from(tmp_path, FEN)
    write_notes(tmp_path / "the-fen", {"Bestiary.md": BESTIARY.replace("4 HP", "5 HP")})
    assert "import the book's own copy" in refusal(book, "../the-fen/Bestiary.md")


@pytest.mark.parametrize(
    ("nav", "left"),
    [
        (
            "nav:\n  - a.md # mine\n  - B:\n      - C: b.md\n  # note\n  - d.md\n",
            "nav:\n  - a.md # mine\n  # note\n  - d.md\n",
        ),
        ("nav: [a.md, {B: [b.md]}, d.md]\nx: 1\n", "nav: [a.md, d.md]\nx: 1\n"),
        ("nav:\n- b.md\nx: !ENV X\n", "x: !ENV X\n"),
    ],
)
def test_the_menu_loses_only_the_notes_that_moved(nav, left):
    assert config_without(nav, {"b.md"}) == left
