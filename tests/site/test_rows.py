"""An entry that a table shows in full is not shown again, and its row is its home."""

import re

import pytest

from tests.support import build, config_with, entries_of, pdf_text, text_of, write_book

GEAR = """
name: Gear
fields:
  price: {unit: gp}
  weight: {unit: lb.}
entries:
  rope: {name: Rope, stats: {price: 1}}
  hook: {name: Hook, house_stats: {price: 2}}
"""
TABLE, BOTH = '{{ table("gear") }}', '{{ table("gear") }}\n\n{{ collection("gear") }}'


def built(folder, page=None, more="", files=None, options=("--no-pdf",)):
    own = {"data/sky/gear.yml": GEAR + more, "docs/sky/kit.md": page and f"# Kit\n\n{page}"}
    return build(write_book(folder, own | (files or {})), *options)


def homes(path):
    """How the page shows each entry that is at home there."""
    found = re.findall(r'<(tr|section)[^>]* id="sky--([\w-]+)" data-entry', path.read_text("utf-8"))
    return {slug: tag for tag, slug in found}


@pytest.mark.parametrize(
    ("page", "path"),
    [(BOTH, "kit"), (TABLE, "kit"), (None, "gear"), ('{{ roll_table("gear", columns=["price"]) }}', "kit")],
)
def test_the_row_is_the_home(tmp_path, page, path):
    site = built(tmp_path, page)
    assert homes(site / f"sky/{path}.html") == {"rope": "tr", "hook": "tr"}
    assert text_of(site / f"sky/{path}.html").count("Rope") == 1
    assert "House figure" in text_of(site / f"sky/{path}.html")
    assert entries_of(site)["sky/rope"]["url"] == f"sky/{path}.html#sky--rope"
    assert (site / "sky/gear.html").exists() == (path == "gear")


def test_an_entry_with_more_than_its_row_keeps_its_place(tmp_path):
    extras = {
        "text": "text: More.",
        "summary": "summary: More.",
        "stat": "stats: {weight: 3}",
        "kind": "kind: relic",
        "ruled": "rulings: {knots: {name: Knots, text: Tie them.}}",
        "rolled": "table: {roll: d2, rows: {1: A, 2: B}}",
        "drawn": "image: dot.svg",
        "followed": "",
    }
    files = {
        "docs/dot.svg": '<svg viewBox="0 0 1 1"/>',
        "data/sky/calculators.yml": "fare: {name: Fare, rule: followed, inputs: {n: {}}}",
    }
    more = "".join(f"  {slug}: {{name: {slug}, {extra}}}\n" for slug, extra in extras.items())
    site = built(tmp_path, BOTH.replace('"gear"', '"gear", columns=["price"]', 1), more, files)
    assert homes(site / "sky/kit.html") == {"rope": "tr", "hook": "tr"} | dict.fromkeys(extras, "section")


def test_a_row_keeps_its_credit_and_marks(tmp_path):
    system = "name: Sky\nsources: {main: {name: Main}, almanac: {name: The Almanac}}"
    more = "  net: {name: Net, source: almanac}\n  oar: {name: Oar, house: true}\n"
    text = text_of(built(tmp_path, BOTH, more, {"data/sky/system.yml": system}) / "sky/kit.html")
    assert "Source of Net: The Almanac" in text
    assert "Oar Ours" in text


@pytest.mark.parametrize(
    ("page", "files", "path"),
    [
        (TABLE + '\n\n{{ entry("rope") }}', {}, "kit"),
        (BOTH, {"data/sky/gear.yml": "page_per_entry: true" + GEAR}, "gear/rope"),
        (
            TABLE,
            {"docs/index.md": "[Gear](sky/gear.md)", "data/sky/gear.yml": "stat_blocks: no" + GEAR},
            "gear",
        ),
        (TABLE, {"docs/sky/all.md": '{{ collection("gear") }}'}, "all"),
        (
            BOTH,
            {
                "mkdocs.yml": config_with(theme="custom_dir: own"),
                "own/wainwright/entry.html": "{{ entry.name }}",
            },
            "kit",
        ),
    ],
    ids=["entry", "page_per_entry", "linked plain page", "another page", "own template"],
)
def test_what_the_author_asked_for_comes_first(tmp_path, page, files, path):
    site = built(tmp_path, page, files=files)
    assert entries_of(site)["sky/rope"]["url"] == f"sky/{path}.html#sky--rope"
    assert path == "gear" or homes(site / f"sky/{path}.html")["rope"] == "section"


@pytest.mark.parametrize("page", [None, '{{ collection("gear") }}'])
def test_bare_names_make_the_table_alone(tmp_path, page):
    names = "name: Gear\nentries:\n" + "".join(f"  n{n}: {{name: Thing{n}x}}\n" for n in range(100))
    site = built(tmp_path, page, files={"data/sky/gear.yml": names}, options=())
    assert [*homes(site / f"sky/{'kit' if page else 'gear'}.html").values()] == ["tr"] * 100
    assert not (site / "sky/gear").exists()
    assert pdf_text(site / "handbook.pdf").count("Thing42x") == 2  # Its row, and its line in the index.


def test_a_comparison_joins_its_tables_and_keeps_its_headings(tmp_path):
    page = """
        # Compared

        <div class="comparison" markdown>

        ## Moving

        | Ship | Speed |
        |---|---|
        | Skiff | [[sky/skiff|Quick]] |
        | Barge | Slow |

        | Ship | Cargo |
        |---|---|
        | Barge | *Much* |

        </div>
        """
    markup = (build(write_book(tmp_path, {"docs/a.md": page}), "--no-pdf") / "a.html").read_text("utf-8")
    [table] = re.findall(r"(?s)<table.*?</table>", markup)
    rows = [re.findall(r"(?s)<t[hd]\b[^>]*>(.*?)</t[hd]>", row) for row in table.split("<tr")[1:]]
    assert [[re.sub("<.*?>", "", cell).strip() for cell in row] for row in rows] == [
        ["Topic", "Skiff", "Barge"],
        ["Moving"],
        ["Speed", "Quick", "Slow"],
        ["Cargo", "", "Much"],
    ]
    assert '<h2 id="moving">' in table
