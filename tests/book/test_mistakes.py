"""Every kind of mistake fails the build, with its file, line and mend."""

from textwrap import dedent

import pytest

from tests.support import SMALL_BOOK, build, edit, problems_in, run, write_book

SHIPS = "data/sky/ships.yml"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("[[barge]]", "[[brage]]", "12: unknown link 'brage'; did you mean 'barge'?"),
        ("[[barge]]", "[[barge]", "12: [[ is not closed"),
        ("[[barge.speed]]", "[[barge.sped]]", "12: 'barge' has no stat 'sped'; did you mean 'speed'?"),
        ("summary: Small", "sumary: Small", "9: unknown key 'sumary'; did you mean 'summary'?"),
        (
            "{price: 100,",
            "{prise: 100,",
            "10: unknown stat 'prise', not in this file's fields; did you mean 'price'?",
        ),
        ("{speed: 20}", "{speed: slow}", "17: 'speed' must be a number"),
        ("name: Barge", "name: [Barge]", "14: 'name' must be text"),
        ("    name: Barge\n", "", "13: 'barge' needs the key 'name'"),
        ("text: Hauls cargo.", "text: A\n    text: B", "19: repeated key 'text'; it is also on line 18"),
        ("towing:", "skiff:", "20: repeated id 'sky/skiff'; it is also at data/sky/ships.yml:7"),
        ("towing:", "Towing Rules:", "20: 'Towing Rules' cannot be an id"),
        ("Hauls cargo.", "See [this](nowhere.html).", "18: dead link"),
        ("Hauls cargo.", "|\n      a | b\n      --|--\n      1 | 2 | 3", "21: this table row has more cells"),
        ("kind: ship", "source: nobody", "2: unknown source 'nobody'"),
    ],
)
def test_one_mistake_in_the_data_is_one_problem(tmp_path, old, new, expected):
    edit(write_book(tmp_path) / SHIPS, old, new)
    [problem] = problems_in(tmp_path)
    assert problem.startswith(f"{SHIPS}:{expected}")


def test_mistakes_in_pages_data_and_settings_come_all_at_once(tmp_path):
    page = """
        ---
        handbook: false
        ---
        # Fleet {#top}

        {{ entry("skiff") }}
        {{ entyr("barge") }}
        {{ table("shops") }}
        {{ table("ships", columns=["cost"]) }}
        [Up](#tpo), [[skif]], <a href="gone.html">raw</a>.
        ![Far](https://example.com/far.png)
        """
    files = {
        "docs/sky/fleet.md": page,
        "docs/broken.md": "# Broken\n\n{{ entry('sky/barge' }}\n",
        "docs/failing.md": "# Failing\n\n\n{{ entry() }}\n",
        "data/sky/ports.yml": "name: Ports\nentries:\n\tharbor: {name: Harbor}\n",
        "data/sky/winds.yml": "name: Winds\nentries:\n  gale: {name: Gale}\n  calm: {name: Calm}\n",
        "docs/sky/winds.md": '# Winds\n\nFor [[harbor]].\n\n{{ entry("gale") }}\n',
        "mkdocs.yml": SMALL_BOOK["mkdocs.yml"].replace("- wainwright", "- wainwright: {papre: a4}"),
    }
    expected = [
        "data/sky/ports.yml:3: not valid YAML: this line is indented with a tab",
        "data/sky/winds.yml:4: 'sky/calm' is shown on no page",
        "docs/broken.md:3: a macro is mistyped",
        "docs/failing.md:4: entry() takes name",
        "docs/sky/fleet.md:7: unknown macro or variable 'entyr'; did you mean 'entry'?",
        "docs/sky/fleet.md:8: unknown collection 'shops'; did you mean 'ships'?",
        "docs/sky/fleet.md:9: 'ships' has no column 'cost'",
        "docs/sky/fleet.md:10: dead anchor: sky/fleet.html has no '#tpo'; did you mean 'top'?",
        "docs/sky/fleet.md:10: dead link: there is no 'gone.html'",
        "docs/sky/fleet.md:10: unknown link 'skif'; did you mean 'skiff'?",
        "docs/sky/fleet.md:11: 'https://example.com/far.png' would load from another host",
        "mkdocs.yml:4: unknown setting 'papre'; did you mean 'paper'?",
    ]
    found = problems_in(write_book(tmp_path, files))
    assert [line[: len(start)] for line, start in zip(found, expected, strict=False)] == expected, found
    assert len(found) == len(expected)


CONFIG = dedent(SMALL_BOOK["mkdocs.yml"]).lstrip()


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("docs/a.md", "---\ntitle: A: b\nhandbook: false\n---\n# A", "1: the front matter is not valid YAML"),
        (
            "docs/a.md",
            "---\nhandbok: false\n---\n# A",
            "2: unknown setting 'handbok'; did you mean 'handbook'?",
        ),
        ("docs/a.md", '---\nhandbook: "false"\n---\n# A', "2: 'handbook' must be true or false"),
        ("docs/a.md", "---\ntitle: 1984\n---\n# A", "2: 'title' must be text"),
        ("docs/a.md", "# A\n\n<a href=gone.html>b</a>", "3: dead link"),
        ("docs/handbook.md", "---\nhandout: true\n---\n# A", "2: this handout would replace handbook.pdf"),
        ("data/sky/ports.yml.txt", "name: Ports", "1: this file is not read"),
        ("data/sky/calculator.yml", "a: {name: A}", "1: this file's name is too like a tool file's"),
        ("mkdocs.yml", CONFIG + "site_descripton: A", "6: unknown setting 'site_descripton'"),
        ("mkdocs.yml", CONFIG + "extra_css: [//example.com/a.css]", "6: '//example.com/a.css' would load"),
        ("mkdocs.yml", CONFIG.replace("site.macros", "site.macro"), "3: the plugins must include"),
        ("mkdocs.yml", CONFIG.replace("material", "mkdocs"), "2: the theme's name must be material"),
        (
            "mkdocs.yml",
            CONFIG.replace("ght\n", "ght:\n      accent_color: #123\n"),
            "5: accent_color must be",
        ),
    ],
)
def test_one_mistake_in_another_file_is_one_problem(tmp_path, name, content, expected):
    [problem] = problems_in(write_book(tmp_path, {name: content}))
    assert problem.startswith(f"{name}:{expected}")


def test_a_broken_settings_file_is_named_with_its_line(tmp_path):
    [problem] = problems_in(write_book(tmp_path, {"mkdocs.yml": "site_name: A\ntheme: b: c\n"}))
    assert problem.startswith("mkdocs.yml:2: ")


@pytest.mark.parametrize("command", [("wainwright", "build"), ("mkdocs", "build"), ("mkdocs", "build", "-q")])
def test_a_failed_build_leaves_the_last_good_site_whole(tmp_path, command):
    def contents():
        return {path: path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file()}

    assert run(write_book(tmp_path), *command).returncode == 0
    good = contents()
    (tmp_path / "docs/index.md").write_text("# Welcome\n\n[Lost](#nowhere)\n")
    result = run(tmp_path, *command)
    assert result.returncode == 1
    assert "docs/index.md:3: dead anchor" in result.output
    assert tmp_path / "site/handbook.pdf" in good
    assert contents() == good


def test_a_build_removes_its_own_old_files_and_no_others(tmp_path):
    site = build(write_book(tmp_path, {"docs/old/page.md": "# Old\n", "site/CNAME": "rules.example\n"}))
    assert (site / "old/page.html").exists()
    (tmp_path / "docs/old/page.md").unlink()
    build(tmp_path)
    assert not (site / "old").exists()
    assert (site / "CNAME").read_text() == "rules.example\n"


def test_a_build_does_not_replace_a_file_that_it_did_not_write(tmp_path):
    result = run(write_book(tmp_path, {"site/index.html": "mine"}), "wainwright", "build")
    assert result.returncode == 1
    assert "site/index.html:1: a build would replace this file" in result.output
    assert (tmp_path / "site/index.html").read_text() == "mine"
    assert not (tmp_path / "published-ids.txt").exists()
