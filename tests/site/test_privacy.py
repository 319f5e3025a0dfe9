"""What an author excludes, comments out or marks as a draft is in no file of the site."""

import pytest
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from tests.site.secretive_books import DOT
from tests.support import (
    SMALL_BOOK,
    build,
    config_with,
    entries_of,
    pdf_text,
    problems_in,
    text_of,
    write_book,
)

# Every private word, name and id holds "xyzzy".
SILENT = "name: Xyzzy plots\nentries:\n  xyzzy: {name: Xyzzy, text: 'He owns the [[sky/skiff]].'}\n"
SECRETS = f"draft: true\n{SILENT}"
DRAFT = "---\ndraft: true\n---\n"
SHOWS_THEM = '# Xyzzy\n\n{{ collection("sky/xyzzy-plots") }}'
SHIPS = SMALL_BOOK["data/sky/ships.yml"].rstrip(" ")
GHOST = SHIPS + "          xyzzy: {name: Xyzzy, formerly: [old-xyzzy], stats: {price: 9, speed: 1}%s}\n"
PUBLIC = {
    "docs/sky/list.md": '# List\n\n{{ table("ships") }}\n{{ entries("ships") | join(", ") }}',
    "data/sky/calculators.yml": """
        fare:
          name: Fare
          inputs: {hull: {pick: ships}}
          results: {fare: {formula: hull.price}}
        """,
}
PLOTS = "data/sky/xyzzy-plots.yml"
CASES = {
    "excluded page": {
        PLOTS: SECRETS,
        "docs/gm.md": SHOWS_THEM,
        "mkdocs.yml": config_with("exclude_docs: gm.md"),
    },
    "draft_docs": {PLOTS: SECRETS, "docs/gm.md": SHOWS_THEM, "mkdocs.yml": config_with("draft_docs: gm.md")},
    "draft page": {PLOTS: SECRETS, "docs/gm.md": f"---\ndraft: true\n---\n{SHOWS_THEM}"},
    "hidden folder": {PLOTS: SECRETS, "docs/.gm/notes.md": SHOWS_THEM},
    "excluded plain page": {PLOTS: SECRETS, "mkdocs.yml": config_with("exclude_docs: sky/xyzzy-plots.md")},
    "excluded page in nav": {
        PLOTS: SECRETS,
        "docs/gm.md": SHOWS_THEM,
        "mkdocs.yml": config_with("exclude_docs: gm.md\nnav: [index.md, Xyzzy: [Xyzzy too: gm.md]]"),
    },
    "excluded system": {
        "data/xyzzy/system.yml": "name: Xyzzy cult\ndraft: true",
        "data/xyzzy/plots.yml": SILENT,
        "mkdocs.yml": config_with("exclude_docs: xyzzy/"),
    },
    "publish: false": {"docs/gm.md": "---\npublish: false\n---\n# Xyzzy"},
    "draft tool": {
        "data/sky/trackers.yml": "xyzzy: {name: Xyzzy, draft: true, rule: skiff, inputs: {n: {}}}"
    },
    "a collection of drafts": {
        PLOTS: "name: Xyzzy plots\nsummary: Xyzzy.\nentries: {xyzzy: {name: Xyzzy, draft: true}}",
        "docs/a.md": '{{ table("sky/xyzzy-plots") }}\n{{ summary("sky/xyzzy-plots") }}',
    },
    "a folder's draft": {
        "docs/gm/.meta.yml": "draft: true",
        "docs/gm/notes.md": "# Xyzzy",
        "mkdocs.yml": config_with(plugins="  - meta\n"),
    },
    "draft entry": {
        "data/sky/ships.yml": GHOST % ", draft: true",
        "docs/sky/fleet.md": '{{ entry("skiff") }}\n{{ entry("barge") }}\n{{ entry("xyzzy") }}',
    },
    "draft collection": {
        PLOTS: SECRETS,
        "docs/sky/more.md": '{{ table("xyzzy-plots") }}\n{{ entries("xyzzy-plots") | join }}',
        "mkdocs.yml": config_with("nav: [index.md, sky/xyzzy-plots.md]"),
    },
    "draft system": {
        "data/xyzzy/system.yml": "name: Xyzzy cult\ndraft: true",
        "data/xyzzy/plots.yml": SECRETS,
        "docs/xyzzy/index.md": "# Xyzzy\n\n[[xyzzy]]",
        "docs/xyzzy/map.txt": "xyzzy",
        "docs/index.md": "# Welcome\n\n{{ systems() }}\n{{ sources() }}",
    },
    "comments": {
        "data/sky/ships.yml": SHIPS.replace("Hauls cargo.", "Hauls <!-- xyzzy --> cargo."),
        "docs/a.md": "---\ntitle: A <!-- xyzzy -->\n---\n# A <!-- xyzzy -->\n\nSo <!-- a\n\nxyzzy --> be it.",
        "docs/b.md": "# B {#b}\n\n{# xyzzy #} {#xyzzy#} %% xyzzy\n\n{{ xyzzy( %% {{ '%d%%' % 5 }} `%%`",
        "docs/d.md": "---\ntags: ['Sea %% xyzzy %%']\n---\n# D",
        "mkdocs.yml": config_with(plugins="  - tags\n"),
        "docs/c.md": "---\nrender_macros: false\n---\n{#- xyzzy #}\n{# xyzzy #}",
        "data/sky/system.yml": "name: Sky %% xyzzy %%\nsummary: 'Boats %% xyzzy %%'",
    },
    "editors' files": {
        f"docs/{name}": "xyzzy"
        for name in ("index.md~", "index.md.bak", "~$notes.docx", "#index.md#", "a.md.swp")
    },
}


def everything_in(folder):
    files = [path for path in (folder / "site").rglob("*") if path.is_file()] + [folder / "published-ids.txt"]
    for path in files:
        content = pdf_text(path) if path.suffix == ".pdf" else path.read_text("utf-8", "replace")
        yield str(path.relative_to(folder)), content


@pytest.mark.parametrize("files", CASES.values(), ids=list(CASES))
def test_private_text_is_nowhere_in_a_build(tmp_path, files):
    site = build(write_book(tmp_path, PUBLIC | files))
    assert [name for name, content in everything_in(tmp_path) if "xyzzy" in (name + content).lower()] == []
    assert list(entries_of(site)) == ["sky/skiff", "sky/barge"]
    assert "Skiff, Barge" in text_of(site / "sky/list.html")


def preview(folder):
    config = load_config(str(folder / "mkdocs.yml"))
    config.plugins.on_startup(command="serve", dirty=False)
    mkdocs_build(config, serve_url="http://127.0.0.1/")
    return folder / "site"


@pytest.mark.parametrize(
    "case", ["draft_docs", "draft page", "draft entry", "draft collection", "draft system"]
)
def test_a_preview_shows_drafts_marked_and_records_no_id(tmp_path, case):
    site = preview(write_book(tmp_path, PUBLIC | CASES[case]))
    [url] = [entry["url"] for id, entry in entries_of(site).items() if id.endswith("/xyzzy")]
    assert "Draft Xyzzy" in text_of(site / url.partition("#")[0])
    assert "has problems" not in text_of(site / "index.html")
    assert not (tmp_path / "published-ids.txt").exists()


@pytest.mark.parametrize(
    ("case", "link", "expected"),
    [
        ("excluded page", "[[sky/xyzzy]]", "'sky/xyzzy' is a draft"),
        ("draft entry", "[[sky/xyzzy.price]]", "'sky/xyzzy' is a draft"),
        ("draft_docs", "[notes](gm.md)", "dead link"),
        ("draft page", "[notes](gm.md)", "dead link"),
        ("draft system", "[cult](xyzzy/index.md)", "dead link"),
    ],
)
def test_a_published_link_to_something_private_is_an_error(tmp_path, case, link, expected):
    write_book(tmp_path, CASES[case] | {"docs/b.md": f"# B\n\n{link}"})
    [problem] = problems_in(tmp_path)
    assert problem.startswith(f"docs/b.md:3: {expected}")
    assert f"b.md:3: {expected}" in text_of(preview(tmp_path) / "index.html")


@pytest.mark.parametrize(
    "use",
    [
        *(
            f'{{{{ {name}("sky/xyzzy-plots") }}}}'
            for name in ("collection", "table", "roll_table", "entries", "summary")
        ),
        '{{ entry("sky/xyzzy") }}',
        '{{ quote("sky/xyzzy") }}',
        "[[sky/xyzzy|him]]",
    ],
)
@pytest.mark.parametrize("hider", [DRAFT, "---\npublish: false\n---\n", "exclude_docs", "draft_docs"])
def test_a_private_page_stops_at_what_does_not_say_if_it_is_private(tmp_path, use, hider):
    setting, top = ("", hider) if "---" in hider else (f"{hider}: gm.md", "Mine.\n\n\n")
    files = {PLOTS: SILENT, "docs/gm.md": f"{top}# Notes\n\n{use}", "mkdocs.yml": config_with(setting)}
    [problem] = problems_in(write_book(tmp_path, files), "--no-pdf")
    assert problem.startswith("docs/gm.md:6: this private page uses 'sky/xyzzy', which no published page")
    assert f"at the top of {PLOTS}, write 'draft: true' to keep it private, or 'draft: false'" in problem


FLEET = {"docs/sky/fleet.md": '{{ entry("skiff") }}\n{{ entry("barge") }}'}
FARE = {"data/sky/calculators.yml": "fare: {name: Fare, rule: skiff, inputs: {n: {}}}"}


@pytest.mark.parametrize(
    ("files", "use", "asked"),
    [
        (FLEET, '[[skiff]] [[towing]] {{ collection("ships") }}', ""),
        (FLEET | {"data/sky/ships.yml": GHOST % ""}, '{{ entry("xyzzy") }}', "xyzzy"),
        ({"docs/a.md": '{{ table("sky/ships") }}'}, "[[barge]]", ""),
        ({"docs/a.md": '{{ table("sky/ships") }}'}, '{{ entry("barge") }}', "barge"),
        ({}, "[[towing]]", "barge"),
        ({"data/sky/ships.yml": "        draft: false" + SHIPS}, '{{ collection("ships") }}', ""),
        ({"data/sky/system.yml": "name: Sky\ndraft: false"}, '{{ entry("barge") }}', "barge"),
        (FLEET | FARE, '{{ calc("fare") }}', ""),
        (FLEET | FARE, '{{ calculator("fare") }}', "fare"),
        (FARE, '{{ calc("fare") }}', "fare"),
        ({"docs/part.txt": "[[barge]]"}, '{% include "part.txt" %}', "barge"),
        ({}, '<!-- {{ entry("barge") }} [[barge]] -->', ""),
    ],
)
def test_it_asks_only_about_what_no_published_page_shows_as_fully(tmp_path, files, use, asked):
    problems = problems_in(write_book(tmp_path, files | {"docs/sky/gm.md": DRAFT + use}), "--no-pdf")
    assert [problem.split("'")[1] for problem in problems] == [f"sky/{asked}"] * bool(asked)


def excluding(*lines):
    return {"docs/gm.md": "# GM", "mkdocs.yml": config_with("exclude_docs: |\n  " + "\n  ".join(lines))}


def page(text):
    return {"docs/gm.md": text}


GHOST_FILE = "name: A\nentries: {xyzzy: {name: Xyzzy, draft: true, stats: {hp: 1}}}"
MISSES = "matches no file, so 'gm.md' would be published"
OUTSIDE = "'draft: true' is outside the front matter"
NOT_UNDERSTOOD = [
    (excluding("old.md", "sky/ships.md"), "mkdocs.yml:8: this names no file"),
    *((excluding(line), f"mkdocs.yml:7: '{line}' {MISSES}") for line in
      ("docs/gm.md", "- gm.md", '"gm.md"', "./gm.md", "GM.md", "gm", "gm.html", "a.md, gm.md",
       "gm.md # mine", "docs/g*.md")),
    (excluding("gm\\a.md") | {"docs/gm/a.md": "A"}, "mkdocs.yml:7: 'gm\\a.md' matches no file"),
    (excluding("[gm] a.md") | {"docs/[gm] a.md": "A"}, "mkdocs.yml:7: '[gm] a.md' matches no file"),
    (excluding("gm_notes.md") | {"docs/gm-notes.md": "A"}, "mkdocs.yml:7: 'gm_notes.md' matches no file"),
    ({"mkdocs.yml": config_with(theme="exclude_docs: gm.md")}, "mkdocs.yml:2: 'exclude_docs' does nothing"),
    ({"mkdocs.yml": config_with("copyright: Us <!-- me -->")}, "mkdocs.yml:6: <!-- starts no comment here"),
    (page("---\nmeta:\n    draft: true\n---\n"), "docs/gm.md:3: 'draft: true' does not keep"),
    (page("---\ntags:\n  - npc\n  - private\n---\n"), "docs/gm.md:2: 'tags: - npc - private' does not keep"),
    (excluding("data/sky/ships.yml"), "mkdocs.yml:7: this setting is for docs/ alone"),
    (page("A") | {"mkdocs.yml": config_with("draft_docs:\n  a.md\n  gm.md")},
     f"mkdocs.yml:7: 'a.md gm.md' {MISSES}"),
    (page(f"<!-- Mine -->\n{DRAFT}"), f"docs/gm.md:3: {OUTSIDE}"),
    (page(f"\n{DRAFT}".encode()), f"docs/gm.md:3: {OUTSIDE}"),
    (page("---\ndraft: true\n\n# GM"), f"docs/gm.md:2: {OUTSIDE}"),
    (page("—\ndraft: true\n—\n"), f"docs/gm.md:2: {OUTSIDE}"),
    (page("---\ntitle: A\n---\ndraft: true\n"), f"docs/gm.md:4: {OUTSIDE}"),
    (page("+++\ndraft = true\n+++\n"), "docs/gm.md:2: 'draft = true' is outside"),
    (page("---\ndraft:true\n---\n"), "docs/gm.md:1: the front matter is not valid YAML"),
    (page("---\n\ntitle: Act 2: The end\ndraft: true\n---\n"), "docs/gm.md:1: the front matter is not valid"),
    (page("---\ndraft: 'true'\n---\n"), "docs/gm.md:2: 'draft' must be true or false"),
    (page("---\ndarft: true\n---\n"), "docs/gm.md:2: unknown setting 'darft'; did you mean 'draft'?"),
    (page("---\npublished: false\n---\n"), "docs/gm.md:2: unknown setting 'published'; did you mean"),
    *((page(f"---\n{line}\n---\n"), f"docs/gm.md:2: '{line}' does not keep a page back") for line in
      ("private: true", "gm-only: yes", "share: false", "visibility: secret", "status: draft",
       "tags: [npc, private]")),
    (page("# GM\n\n%% He lies"), "docs/gm.md:3: this comment is not closed; end it with %%"),
    (page("# GM\n\n{# He lies"), "docs/gm.md:3: this comment is not closed; end it with #}"),
    (page(DRAFT + '{{ oops(\n{{ entry("sky/skiff") }}'), "docs/gm.md:5: a macro is mistyped"),
    (page(DRAFT + '{{ collection("sky/shps") }}'), "docs/gm.md:4: unknown collection"),
    (page(DRAFT) | {"docs/a.md": 'A\n{% include "gm.md" %}'}, "docs/a.md:2: docs/gm.md is private"),
    (page(DRAFT + '{% include "a.md" %}') | {"docs/a.md": "A"},
     "docs/gm.md:4: this private page includes docs/a.md"),
    *((page(f"# GM\n\n{line}\n"), f"docs/gm.md:3: '{line}' is outside the front matter") for line in
      ("private:: true", "#private", "#npc #gm-only", "Hidden: yes")),
    *((page(f"# GM\n\n{line}\n    He lies."), "docs/gm.md:3: this callout looks private") for line in
      ("!!! secret", '??? gm "Who"', "!!! note gm-only")),
    ({PLOTS: SILENT, "data/sky/g.yml": "name: G\nentries:\n  g:\n    name: G\n    draft: true\n"
      "    generator: '[[roll: xyzzy-plots]]'"}, "data/sky/g.yml:6: this draft rolls on 'sky/xyzzy'"),
    ({"docs/GM.MD": DRAFT}, "docs/GM.MD:1: this file would be published with its private parts"),
    (excluding("gm/ old.md") | {"docs/gm/a.md": "A"}, "mkdocs.yml:7: 'gm/ old.md' matches no file"),
    (excluding("docs/GM notes.md") | {"docs/GM notes.md": "A"}, "mkdocs.yml:7: 'docs/GM notes.md' matches"),
    ({PLOTS: GHOST_FILE, "data/sky/shared-formulas.yml": "odds(n): xyzzy.hp * n",
      "data/sky/calculators.yml": "a: {name: A, inputs: {n: {}}, results: {r: {formula: odds(n)}}}"},
     "data/sky/calculators.yml:1: 'sky/xyzzy' is a draft"),
    ({"docs/gm/.meta.yml": "draft: true"}, "docs/gm/.meta.yml:1: nothing reads this file here"),
    ({PLOTS: "name: A\nentries:\n  a:\n    name: A\n    text: |\n      So.\n      draft: true"},
     f"{PLOTS}:7: this 'draft' is part of the text above"),
    ({PLOTS: "name: A\nentries:\n  a: &a {name: A, draft: true}\n  b:\n    <<: *a"},
     f"{PLOTS}:5: << copies 'draft: true'"),
    ({PLOTS: f"source: diary\n{SECRETS}",
      "data/sky/system.yml": "name: S\nsources:\n  a: {name: A}\n  diary: {name: D}"},
     "data/sky/system.yml:4: only drafts use the source 'diary'"),
    ({"data/sky/system.yml": "name: S\nsources:\n  a: {name: A, draft: true}"},
     "data/sky/system.yml:3: this source is a draft, but as the first it covers 'sky/skiff'"),
    ({"data/cult/system.yml": "name: Cult", "data/cult/plots.yml": SECRETS},
     "data/cult/system.yml:1: all that this system holds is a draft"),
]  # fmt: skip


@pytest.mark.parametrize(("files", "expected"), NOT_UNDERSTOOD, ids=[each for _, each in NOT_UNDERSTOOD])
def test_what_looks_meant_to_be_private_is_an_error_at_its_line(tmp_path, files, expected):
    [problem] = problems_in(write_book(tmp_path, files), "--no-pdf")
    assert problem.startswith(expected)


@pytest.mark.parametrize(
    "files",
    [
        excluding("kept-out-of-git.md", "secret/", "secret/index.md", "*.psd", "# gm.md"),
        page("---\npublisher: Us\npublished: true\nstatus: new\n---\n```yaml\ndraft: true\n```"),
        excluding("session-notes-2.md") | {"docs/session-notes-1.md": "A"},
        {"data/sky/system.yml": "name: Sky\nsummary: 'Open {# to the end'"},
        page("---\ndraft: true\n---"),
        excluding("Secret ships.md", "Old gm map.png"),
        page("# Game\n\nPlayers: 4\nGM: 1\nSecrets: 1\n\n# Private\n\nAsk in #private or #dice."),
        page("---\ndraft: false\n---\n# Door\n\nHidden: yes"),
        page('!!! note "Secret doors"\n    Search.\n\n!!! secretary\n    Writes.\n\n`!!! secret`'),
        page("---\nsearch:\n  exclude: true\n---\n"),
        page("---\ndraft: false\nstatus: draft\n---\n"),
        {"docs/.obsidian/template.md": "{{date:YYYY}} [[Nowhere]]"},
    ],
)
def test_what_only_resembles_a_secret_is_no_error(tmp_path, files):
    assert problems_in(write_book(tmp_path, files), "--no-pdf") == []


@pytest.mark.parametrize("setting", ["", "draft_docs: lair.md"])
def test_a_layers_private_page_does_not_let_the_bases_through(tmp_path, setting):
    files = {
        "docs/lair.md": "# Xyzzy",
        "layer/mkdocs.yml": config_with(setting, own="extends: .."),
        "layer/docs/lair.md": f"{DRAFT}# Xyzzy",
    }
    layer = write_book(tmp_path, files) / "layer"
    if setting:
        assert not (build(layer, "--no-pdf") / "lair.html").exists()
    else:
        [problem] = problems_in(layer, "--no-pdf")
        assert problem.startswith("docs/lair.md:1: this page is private, but the base's lair.md would be")


@pytest.mark.parametrize(
    ("text", "expected"),
    [("![[map.svg]]", ""), ("![[plan.svg]]", "dead link"), ("![](gm/plan.svg)", "dead link")],
)
def test_a_preview_and_a_build_agree_about_private_pictures(tmp_path, text, expected):
    files = dict.fromkeys(["docs/art/map.svg", "docs/gm/map.svg", "docs/gm/plan.svg"], DOT)
    write_book(
        tmp_path, files | {"docs/b.md": f"# B\n\n{text}", "mkdocs.yml": config_with("draft_docs: gm/")}
    )
    assert [problem.split(": ")[1] for problem in problems_in(tmp_path)] == [expected] * bool(expected)
    shown = text_of(preview(tmp_path) / "index.html")
    assert f"b.md:3: {expected}" in shown if expected else "b.md" not in shown


def test_an_authors_counter_does_not_count_private_pages(tmp_path):
    files = {
        "main.py": "import itertools\ndef define_env(env):\n    env.macro(itertools.count(1).__next__, 'n')",
        "docs/gm.md": SHOWS_THEM + "\n{{ n() }}",
        "docs/index.md": "# Table {{ n() }}",
    }
    assert text_of(build(write_book(tmp_path, CASES["excluded page"] | files)) / "index.html") == "Table 1"
