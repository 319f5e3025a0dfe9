"""Which typed tables roll, what `[[roll: ...]]` may name, and what of it is published and printed."""

import json
import re

import pdfplumber
import pytest
from markdown import markdown

from tests.support import build, config_with, pdf_text, problems_in, write_book
from wainwright.html.roll_tables import read_typed_table, take_opt_outs
from wainwright.html.tree import parse, parse_document
from wainwright.search.preview_dice import marked_texts


def rows(*labels):
    return "".join(f"| {label} | x |\n" for label in labels)


def table(heading, *labels):
    return f"| {heading} | {'Result' * bool(heading)} |\n|---|---|\n{rows(*labels)}"


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        (table("d4", 1, 2, 3, 4), "d4"),
        (table("**D100**", "01–50", "51–00"), "D100"),
        (table("Roll (2d6)", "2-6", "7+"), "2d6"),
        (table("d6 result", "1,2", "3 to 6"), "d6"),
        (table("Roll 2d6 + WIL", "0 or less", "1+"), "2d6 + WIL"),
        (table("d20", 1, 2), "d20"),
        (table("", "**d6**", "1-3", "4-6"), "d6"),
        (table("", "1-2", 3, "4-6"), "d6"),
        (table("", "01-50", "51-00"), "d100"),
        ("Roll 2d6:\n\n" + table("", "2-6", "7+"), "2d6"),
        ("| d6 | 1-3 | 4-6 |\n|---|---|---|\n| Sky | Clear | Dark |", "d6"),
        (table("d20", "1-19", "20†"), "d20"),
        (table("2d10", "01-15", "16-60", "61-00"), None),
        (table("2d6", "11-16", "21-66"), None),
        (table("d66", "1-1", "1-2", "2-1"), None),
        (table("2d6", "1-3, 1", "4-6, 2"), None),
        ("| d8 | Kin | d4 | Trade |\n|-|-|-|-|\n| 1-4 | a | 1 | b |\n| 5-8 | c | 2-4 | d |", None),
        (table("", "2-6", "7-12"), None),
        (table("", 1, 2, 3, 4, 5), None),
        (table("", 1, 2, 3, "4+"), None),
        (table("Level", 1, 2, 3, 4), None),
        (table("", "Level", 1, 2, 3, 4), None),
        (table("d6", "Dagger", "Club"), None),
        (table("d6", 10, 20), None),
        (table("999d999", 1, 2), None),
        (table("d4 {.no-roll}", 1, 2, 3, 4), None),
        (table("d4", 1, 2, 3, 4) + "{: .no-roll }", None),
        (table("d4", 1, 2, 3, 4) + "\n{.no-roll}", None),
        (f'<div class="no-roll" markdown>\n{table("d4", 1, 2, 3, 4)}</div>', None),
    ],
)
@pytest.mark.parametrize("extensions", [["tables", "md_in_html"], ["tables", "md_in_html", "attr_list"]])
def test_a_table_rolls_only_if_its_dice_are_plain(text, dice, extensions):
    root = parse(markdown(text, extensions=extensions))
    take_opt_outs(root)
    found = read_typed_table(root.css_first("table"))
    assert (found and found.dice) == dice
    assert "no-roll" not in root.text()


def book(folder, generator, more=None):
    """The generator is on line 5 of `rolls.yml`."""
    entries = f"""
        name: Rolls
        entries:
          crew:
            name: Crew
            generator: "{generator}"
          quirks:
            name: Quirks
            text: |
              | d4 | Look | Habit |
              |---|---|---|
              | 1-3 | Tall | Hums |
              | 4 | Short | Spits |
          prices: {{name: Prices, text: "| A | B |\\n|---|---|\\n| 1 | 2 |"}}
          plot: {{name: Plot, draft: true, table: {{roll: d4, rows: {{1-4: Hidden twist}}}}}}
        """
    pets = "name: Pets\nroll: true\nentries: {cat: {name: Cat}, imp: {name: Hidden imp, draft: true}}"
    files = {"data/sky/rolls.yml": entries, "data/sky/pets.yml": pets}
    files["docs/secret.md"] = f"---\ndraft: true\n---\n# Plans\n\n{table('d4', '1-3', 4)}"
    return write_book(folder, files | (more or {}))


def tables_of(site):
    script = (site / "assets/wainwright/roll-tables.js").read_text("utf-8")
    return json.JSONDecoder().raw_decode(script.partition("= ")[2])[0]["tables"]


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("quirk", "did you mean 'quirks'"),
        ("quirks.Habbit", "no column 'Habbit'; did you mean 'Habit'"),
        ("prices", "has no table to roll on"),
        ("plot", "draft"),
        ("ships where price > 9000", "has no published entry where price > 9000"),
        ("ships where prise > 1", "prise"),
        ("secret#Plans", "there is no published page 'secret'"),
        ("index#Welcome", "index.md has no roll table under a heading 'Welcome'"),
    ],
)
def test_a_name_that_leads_nowhere_is_an_error_at_its_line(tmp_path, name, problem):
    [found] = problems_in(book(tmp_path, f"[[roll: {name}]]"))
    assert "rolls.yml:5: " in found and problem in found


def test_a_faulty_roll_in_a_page_is_an_error_at_its_line(tmp_path):
    [found] = problems_in(
        book(tmp_path, "x", {"docs/index.md": "# Hi\n\nOne.\n\n[[roll: sky/quirks.Age]]\n"})
    )
    assert "index.md:5: " in found


def test_a_page_outside_the_systems_names_a_table_by_its_slug_if_only_one_has_it(tmp_path):
    page = {"docs/index.md": "# Hi\n\n[[roll: quirks.Look]] [[roll: ships where price > 1]]\n"}
    assert "entry:sky/quirks.Look" in tables_of(build(book(tmp_path / "one", "x", page), "--no-pdf"))
    sea = {
        "data/sea/system.yml": "name: Sea",
        "data/sea/quirks.yml": "name: Quirks\nentries: {odd: {name: Odd}}",
    }
    [found] = problems_in(book(tmp_path / "two", "x", page | sea))
    assert "index.md:3: " in found and "sea/quirks" in found and "sky/quirks" in found


def test_a_roll_names_a_page_as_a_link_does(tmp_path):
    page = f"---\naliases: [Folk]\n---\n# The people\n\n## Hair\n\n{table('d4', '1-3', 4)}"
    names = ("Folk", "the people", "Town Crowd", "lore/town-crowd.md")
    generator = " ".join(f"[[roll: {name}#Hair]]" for name in names)
    site = build(book(tmp_path, generator, {"docs/lore/town-crowd.md": page}), "--no-pdf")
    assert [*tables_of(site)] == ["page:lore/town-crowd.html#hair"]


def test_a_typed_row_beyond_the_dice_gives_the_reader_a_box(tmp_path):
    page = f"# Hi\n\n{table('d6', '1-6', 7)}\nOr:\n\n{table('d6', '1-5', 6)}"
    site = build(write_book(tmp_path, {"docs/index.md": page}), "--no-pdf")
    boxes = parse_document((site / "index.html").read_text("utf-8")).css(".roll")
    assert [len(box.css("[type=number]")) for box in boxes] == [1, 0]


def test_a_preview_leaves_out_only_the_dice_that_may_explode():
    [parts] = marked_texts(["Run! Take 2d6 fire and 1d4! cold."])
    assert [part[0] for part in parts if isinstance(part, tuple)] == ["2d6"]


def test_only_tables_that_are_rolled_on_are_published_and_no_draft_row(tmp_path):
    site = build(book(tmp_path, "[[roll: quirks.habit]] [[roll: pets]]"), "--no-pdf")
    tables = tables_of(site)
    assert [*tables] == ["collection:sky/pets", "entry:sky/quirks.habit"]
    assert tables["entry:sky/quirks.habit"]["rows"] == [[[[1, 3]], ["Hums"]], [[[4, 4]], ["Spits"]]]
    assert len(tables["collection:sky/pets"]["rows"]) == 1
    assert not [path for path in site.rglob("*.*") if re.search(b"Hidden (imp|twist)", path.read_bytes())]


def test_a_test_narrows_a_collection(tmp_path):
    [table] = tables_of(build(book(tmp_path, "[[roll: ships where price > 100.5]]"), "--no-pdf")).values()
    assert [parse(cells[0]).text() for _, cells in table["rows"]] == ["Barge"]


def test_a_private_pages_roll_is_a_use_that_the_author_must_answer_for(tmp_path):
    page = "---\ndraft: true\n---\n# Plans\n\n[[roll: sky/pets]]\n\n[[roll: sky/quirks]] [[roll: sky/plot]]\n"
    pets, quirks = problems_in(book(tmp_path, "x", {"docs/secret.md": page}))
    assert "secret.md:6: this private page uses 'sky/cat'" in pets
    assert "secret.md:8: this private page uses 'sky/quirks'" in quirks


def test_without_dice_in_text_only_what_is_asked_for_rolls(tmp_path):
    page = f"# Hi\n\nClaws (d8+d8), or [[roll: 2d8kh1]].\n\n{table('d4', '1-3', 4)}"
    files = {"docs/index.md": page, "mkdocs.yml": config_with(own="dice_in_text: false")}
    root = parse_document((build(write_book(tmp_path, files), "--no-pdf") / "index.html").read_text("utf-8"))
    assert [mark.text() for mark in root.css("[data-dice], .roll-bar button")] == ["2d8kh1", "Roll d4"]


def test_a_generator_prints_with_each_tables_page_and_no_line_breaks_in_dice(tmp_path):
    text = " ".join(f"{'a' * (n % 7 + 1)} 2d6 + 8 or 1d4 - 1" for n in range(120))
    more = {"docs/index.md": f"# Hi\n\n[[roll: sky/quirks]]\n\n{text}\n"}
    pdf = (
        build(book(tmp_path, "A [[roll: quirks]] sort, with [[roll: pets]] and [[roll: 3d6]] gp.", more))
        / "handbook.pdf"
    )
    assert re.search(r"Hi Quirks \(p\. \d+\)", pdf_text(pdf))
    assert re.search(r"A Quirks.{0,8} sort, with Pets.{0,8} and 3d6 gp\.", pdf_text(pdf))
    with pdfplumber.open(pdf) as pages:
        lines = "\n".join(page.extract_text(use_text_flow=True) for page in pages.pages)
    assert (
        len(re.findall(r"2d6[^\S\n]\+[^\S\n]8", lines))
        == len(re.findall(r"1d4[^\S\n]−[^\S\n]1", lines))
        == 120
    )
