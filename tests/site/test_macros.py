"""What a page's Jinja can do with the data."""

import html
import re

import pytest

from tests.support import build, config_with, entries_of, pdf_text, problems_in, text_of, write_book

ODD_NAME = """1. *A* <b>b</b> | [[skiff]] {{ 7 * 7 }} `c` _d_ &amp; "e" [f](g) :h: \\ {#i}"""
SPELLS = """
    name: Spells
    fields:
      level: {}
      school: {type: text}
      classes: {type: list}
      ships: {type: links}
      items: {}
    entries:
      spark: {name: Spark, stats: {level: 3, school: Evocation, classes: [Wizard], ships: [barge]}}
      mend: {name: Mend, stats: {level: 3, school: Abjuration, classes: [Cleric, Wizard], items: 2}}
      bless: {name: Bless, stats: {level: 10, school: Enchantment, classes: [Cleric]}}
      wish: {name: Wish}
    """
ODD = f"""
    name: Odd
    fields: {{note: {{type: text}}, tags: {{type: list}}}}
    entries:
      odd:
        name: &odd '{ODD_NAME}'
        stats: {{note: *odd, tags: [*odd]}}
    """
LIFT = """
    lift:
      name: Lift
      inputs:
        hull: {pick: ships}
        cargo: {default: 200}
        storm: {type: toggle}
      results:
        pace: {unit: ft., formula: "hull.speed - cargo // 100 * 10 - (5 if storm else 0)"}
      answer: It flies at {pace}.
    """
DATA = {"data/sky/spells.yml": SPELLS, "data/sky/odd.yml": ODD, "data/sky/calculators.yml": LIFT}

PRINTS = {
    '{% for s in entries("ships", sort="-price") %}{{ s.link }} costs {{ s.stats.price }}; {% endfor %}': (
        "Barge costs 1,500 gp; Skiff costs 100 gp;"
    ),
    '{{ entries("ships", where="price < 500") | map(attribute="id") | join }}': "sky/skiff",
    '{{ entries("spells", where="level == 3 and wizard in classes", sort="school") | join }}': "MendSpark",
    '{{ entries("spells", where="barge in ships") | join }}': "Spark",
    '{{ entries("spells", where="name == \'Wish\'") | join }}': "Wish",
    '{{ entries("spells", sort="-level, name") | join(" ") }}': "Bless Mend Spark Wish",
    '{{ entries("ships") | sort(attribute="stats.speed") | join(" ") }}': "Barge Skiff",
    '{% for s in entries("spells") %}{{ s.stats.items }}{{ "!" if s.stats.level }}{% endfor %}': "—!2!—!—",
    '{{ entries("ships")[1].stats.price.value * 2 }}': "3000",
    'It makes {{ entries("ships")[0].stats.speed }}.': "It makes 60 ft.",
    '{{ entries("ships")[1].stats.speed | upper }}': "20 FT.†",
    '`{{ entries("ships")[1].stats.speed }}`': "20 ft.†",
    '[[{{ entries("ships")[0].id }}.price]]': "100 gp",
    '{{ calc("lift", hull="skiff", cargo=100, storm=true).results.pace }}': "45 ft.",
    '{{ calc("lift", hull=entries("ships")[1], cargo=100).answer }}': "It flies at 10 ft.†",
    '{{ calc("lift", cargo=entries("ships")[1].stats.speed).results.pace }}': "60 ft.†",
    '{{ ruling("towing").link }}: {{ ruling("towing").text }}': "Towing: A towed barge keeps its speed.",
    '{{ calc("lift").results.pace.value + 1 }}': "41",
    '{{ "yes" if entries("odd")[0].name.startswith("1. *A*") }}': "yes",
    "{% if missing is defined %}no{% else %}fine{% endif %}": "fine",
}
WAYS_TO_PRINT = [
    "{{ odd.name }}",
    "{{ odd.link }}",
    "{{ odd.stats.note }}",
    "{{ odd.stats.note.value }}",
    "{{ odd.stats.tags.value | join }}",
    '{{ "".join(odd.stats.tags.value) }}',
    '{{ "" ~ odd.name }}',
    '{{ "" + odd.name + "" }}',
    '{{ "%s" % odd.name }}',
    '{{ "{}".format(odd.name) }}',
    "{{ odd.name | safe }}",
    "{{ odd.name | e }}",
    "{{ odd.name | trim | truncate(200) | replace('zz', '') }}",
    "{{ odd.name[:200].strip() }}",
    "{% set kept %}{{ odd.name }}{% endset %}{{ kept }}",
    "`{{ odd.name }}`",
    "**{{ odd.name }}**",
    "| {{ odd.name }} |\n|---|",
    "## {{ odd.name }}",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pages = {f"docs/sky/p{number}.md": f"# T\n\n{source}\n" for number, source in enumerate(PRINTS)}
    start = '# T\n\n{% set odd = entries("odd")[0] %}\n\n'
    pages |= {f"docs/sky/w{number}.md": start + source for number, source in enumerate(WAYS_TO_PRINT)}
    pages["docs/sky/attribute.md"] = start + '<abbr title="{{ odd.name }} {{ odd.stats.note }}">x</abbr>'
    pages["docs/sky/title.md"] = '# {{ entries("odd")[0].link }}'
    pages["docs/again.md"] = '# Again\n\n{{ quote("sky/barge") }}\n{{ quote(entries("sky/ships")[1]) }}'
    pages["docs/sky/part.md"] = '# Part\n\n{{ table("spells", where="level == 3", sort="name") }}'
    return build(write_book(tmp_path_factory.mktemp("macros"), DATA | pages))


@pytest.mark.parametrize(("number", "expected"), list(enumerate(PRINTS.values())))
def test_a_page_prints_data_with_its_units_and_marks(site, number, expected):
    legend = " † House figure: invented for this book, not taken from a source."
    assert text_of(site / f"sky/p{number}.html").removesuffix(legend) == f"T {expected}"


def test_a_printed_house_figure_brings_the_legend(site):
    for number, (source, expected) in enumerate(PRINTS.items()):
        if not source.startswith("`"):
            assert ("House figure:" in text_of(site / f"sky/p{number}.html")) == ("†" in expected)


@pytest.mark.parametrize("number", range(len(WAYS_TO_PRINT)), ids=WAYS_TO_PRINT)
def test_data_stays_text_however_it_is_printed(site, number):
    assert text_of(site / f"sky/w{number}.html") == f"T {ODD_NAME}"


def test_data_stays_text_in_an_attribute_a_title_and_the_pdf(site):
    [title] = re.findall(r'<abbr title="([^"]*)">x<', (site / "sky/attribute.html").read_text("utf-8"))
    assert html.unescape(title) == f"{ODD_NAME} {ODD_NAME}"
    [title] = re.findall(r"<title>([^<]*)</title>", (site / "sky/title.html").read_text("utf-8"))
    assert html.unescape(title) == f"{ODD_NAME} · Sky Ships"
    assert "*A* <b>b</b> | [[skiff]] {{ 7 * 7 }}" in pdf_text(site / "handbook.pdf")


def test_a_quote_shows_an_entry_again_and_links_to_its_home(site):
    assert text_of(site / "again.html").count("A towed barge keeps its speed.") == 2
    assert 'href="sky/ships.html#sky--barge"' in (site / "again.html").read_text("utf-8")
    assert entries_of(site)["sky/barge"]["url"] == "sky/ships.html#sky--barge"


def test_a_table_takes_where_and_sort(site):
    assert re.findall("Mend|Spark|Bless|Wish", text_of(site / "sky/part.html")) == ["Mend", "Spark"]


@pytest.mark.parametrize(
    "source",
    [
        '{% for s in ["skiff", "barge"] %}{{ entry(s) }}{% endfor %}',
        '{% for s in entries("ships") %}\n{{ entry(s) }}\n{% endfor %}',
        '{% set all = "ships" %}{% set unused = entry("skiff") %}{{ collection(all) }}',
        '{% include "parts/ships.txt" %}',
        '{% import "parts/own.txt" as own %}{{ own.show("skiff") }}\n{{ own.show("barge") }}',
        '{{ show_all("ships") }}',
        '{{ collection("ships", where="price < 500") }}\n{{ collection("ships", where="price >= 500") }}',
    ],
)
def test_macros_work_in_loops_includes_and_an_authors_own_macros(tmp_path, source):
    files = {
        "docs/sky/fleet.md": f"# Fleet\n\n{source}\n",
        "docs/parts/ships.txt": '{{ collection("ships") }}',
        "docs/parts/own.txt": "{% macro show(id) %}{{ entry(id) }}{% endmacro %}",
        "main.py": 'def define_env(env):\n    env.macro(lambda id: env.macros["collection"](id), "show_all")',
    }
    site = build(write_book(tmp_path, files), "--no-pdf")
    assert [entry["url"] for entry in entries_of(site).values()] == [
        "sky/fleet.html#sky--skiff",
        "sky/fleet.html#sky--barge",
    ]
    assert not (site / "sky/ships.html").exists()


def test_a_pages_jinja_runs_once(tmp_path):
    files = {
        "main.py": "import itertools\ndef define_env(env):\n    env.macro(itertools.count(1).__next__, 'n')",
        "docs/index.md": "# Table {{ n() }}\n\nTable {{ n() }}",
    }
    site = build(write_book(tmp_path, files), "--no-pdf")
    assert text_of(site / "index.html") == "Table 1 Table 2"


@pytest.mark.parametrize(
    ("setting", "page"),
    [
        ("render_by_default: false", '---\nrender_macros: true\n---\n{{ collection("ships") }}'),
        ("render_by_default: false, force_render_paths: sky/", '{{ collection("ships") }}'),
        (
            "j2_variable_start_string: '<<', j2_variable_end_string: '>>'",
            '{{\n<<collection("ships")>>',
        ),
        ("j2_comment_start_string: '{##'", '{## gone #}{{ collection("ships") }}'),
    ],
)
def test_the_macro_plugins_settings_work(tmp_path, setting, page):
    files = {"mkdocs.yml": config_with(macros=setting), "docs/sky/fleet.md": page, "data/sky/odd.yml": ODD}
    site = build(write_book(tmp_path, files), "--no-pdf")
    assert "Hauls cargo." in text_of(site / "sky/fleet.html")
    assert "gone" not in text_of(site / "sky/fleet.html")
    assert ODD_NAME in text_of(site / "sky/odd.html")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            '{{ table("ships", wher="x") }}',
            "unknown option 'wher': table() takes name, columns, caption, where",
        ),
        ('{{ table("ships", where="prise < 5") }}', "unknown name 'prise'; did you mean 'price'?"),
        ('{{ table("ships", where="price") }}', "'where' must be true or false"),
        (
            '{{ table("ships", sort="-prise") }}',
            "there is no field 'prise' to sort by; did you mean 'price'?",
        ),
        ("{{ entry(skiff) }}", "'skiff' is undefined; if it is a name, put it in quotes"),
        ('{{ entries("shops") }}', "unknown collection 'shops'"),
        ('{{ entries("ships")[0].stats.prise }}', "'skiff' has no stat 'prise'; did you mean 'price'?"),
        ('{{ entries("ships")[0].price }}', "an entry has no 'price'"),
        ('{{ entries("ships")[0].stats.price * 2 }}', "to work with a stat or a result, take its value"),
        ('{{ calc("lift", carg=1) }}', "unknown input 'carg'; did you mean 'cargo'?"),
        ('{{ calc("lift", cargo=-1) }}', "cargo: Enter a whole number from 0"),
        ('{{ calc("lift").results.pase }}', "'lift' has no result 'pase'; did you mean 'pace'?"),
        ('{% for n in [1, 2] %}{{ calculator("lift") }}{% endfor %}', "'sky/lift' is already shown in full"),
        ('    {{ table("ships") }}', "this macro is inside code"),
        ('{% include "gone.md" %}', "there is no file 'gone.md' to include"),
        ("<!-- He lies", "this comment is not closed"),
    ],
)
def test_a_mistake_in_a_macro_is_named_at_its_line(tmp_path, source, expected):
    page = f"---\ntitle: A\n---\n# A\n\n{source}\n"
    [problem, *_] = problems_in(write_book(tmp_path, DATA | {"docs/sky/a.md": page}))
    assert problem.startswith(f"docs/sky/a.md:6: {expected}")


def test_a_mistake_in_an_include_is_named_in_that_file(tmp_path):
    files = {"docs/sky/a.md": '{% include "part.txt" %}', "docs/part.txt": 'A\n{{ table("shops") }}'}
    [problem] = problems_in(write_book(tmp_path, files))
    assert problem.startswith("docs/part.txt:2: unknown collection 'shops'")
