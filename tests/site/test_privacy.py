"""What an author excludes, comments out or marks as a draft is in no file of the site."""

import pytest
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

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
SECRETS = "name: Xyzzy plots\nentries:\n  xyzzy: {name: Xyzzy, text: 'He owns the [[sky/skiff]].'}\n"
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
        "data/xyzzy/system.yml": "name: Xyzzy cult",
        "data/xyzzy/plots.yml": SECRETS,
        "mkdocs.yml": config_with("exclude_docs: xyzzy/"),
    },
    "one entry on an excluded page": {
        "data/sky/ships.yml": GHOST % "",
        "docs/sky/fleet.md": '{{ entry("skiff") }}\n{{ entry("barge") }}',
        "docs/sky/gm.md": '{{ entry("skiff") }}\n{{ entry("xyzzy") }}',
        "mkdocs.yml": config_with("exclude_docs: gm.md"),
    },
    "tool on an excluded page": {
        "data/sky/trackers.yml": "xyzzy: {name: Xyzzy, rule: skiff, inputs: {n: {}}}",
        "docs/sky/gm.md": '{{ calculator("xyzzy") }}',
        "mkdocs.yml": config_with("exclude_docs: gm.md"),
    },
    "table on an excluded page": {
        PLOTS: "name: Xyzzy plots\nentries: {xyzzy: {name: Xyzzy}}",
        "docs/.gm/notes.md": '{{ table("sky/xyzzy-plots") }}',
    },
    "public table of private entries": {
        "data/sky/plots.yml": "name: Plots\nentries: {xyzzy: {name: Xyzzy}}",
        "docs/.gm/notes.md": '{{ collection("sky/plots") }}',
        "docs/a.md": '{{ table("sky/plots") }}',
    },
    "draft entry": {
        "data/sky/ships.yml": GHOST % ", draft: true",
        "docs/sky/fleet.md": '{{ entry("skiff") }}\n{{ entry("barge") }}\n{{ entry("xyzzy") }}',
    },
    "draft collection": {
        PLOTS: f"draft: true\n{SECRETS}",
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


def test_a_mistake_in_an_excluded_page_counts_only_if_it_could_hide_something(tmp_path):
    files = CASES["excluded page"] | {"docs/gm.md": "{{ oops(\n" + SHOWS_THEM}
    assert problems_in(write_book(tmp_path, files))[0].startswith("docs/gm.md:")
    assert problems_in(write_book(tmp_path, files | {"docs/gm.md": "{{ oops("})) == []


def test_an_authors_counter_does_not_count_private_pages(tmp_path):
    files = {
        "main.py": "import itertools\ndef define_env(env):\n    env.macro(itertools.count(1).__next__, 'n')",
        "docs/gm.md": SHOWS_THEM + "\n{{ n() }}",
        "docs/index.md": "# Table {{ n() }}",
    }
    assert text_of(build(write_book(tmp_path, CASES["excluded page"] | files)) / "index.html") == "Table 1"


DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Dot</title>%s</svg>'
DRAFT = "---\ndraft: true\n---\n"
WITHHELD = {
    "image.svg": {"data/sky/a.yml": "name: A\nentries: {a: {name: A, draft: true, image: image.svg}}"},
    "art/in text.svg": {
        "data/sky/b.yml": "name: B\ndraft: true\nentries: {b: {name: B, text: '![](art/in%20text.svg)'}}"
    },
    "owned.svg": {
        "data/sky/c.yml": "name: C\nentries: {c: {name: C, image: owned.svg}}",
        "docs/gm/c.md": DRAFT + '{{ collection("sky/c") }}',
    },
    "letter.docx": {"docs/excluded.md": "[Letter](letter.docx)"},
    "gm/map.svg": {"docs/gm/notes.md": DRAFT + '{{ diagram("map.svg") }}'},
    "room-2.svg": {"docs/rooms.md": DRAFT + "![](room-{{ 1 + 1 }}.svg)"},
    "comment.svg": {"docs/a.md": "# A\n\n<!-- ![](comment.svg) -->"},
    "jinja.svg": {"docs/b.md": "# B\n\n{#- ![](jinja.svg) #}"},
    "yaml.svg": {"data/sky/system.yml": "name: Sky\n# image: yaml.svg"},
    "inner.svg": {
        "docs/gm/outer.md": DRAFT + "![](../outer.svg)",
        "docs/outer.svg": DOT % '<image href="inner.svg"/>',
    },
}
# A draft mentions each of these too.
KEPT = {
    "map.svg": {"docs/c.md": "# C\n\n![Map](map.svg)"},
    "drawn.svg": {"docs/d.md": '# D\n\n{{ diagram("drawn.svg") }}'},
    "entry.svg": {"data/sky/d.yml": "name: D\nentries: {d: {name: D, image: entry.svg}}"},
    "art/paper.svg": {"docs/css/own.css": "body { background: url(../art/paper.svg) }"},
    "frame.svg": {
        "own/main.html": '{% extends "base.html" %}{% block footer %}<img src="frame.svg">{% endblock %}'
    },
    "logo.svg": {
        "mkdocs.yml": config_with("exclude_docs: excluded.md", theme="logo: logo.svg, custom_dir: own")
    },
    "robots.txt": {},
}


def test_an_attachment_that_only_private_things_mention_is_withheld(tmp_path):
    files = {f"docs/{name}": DOT % "" for name in (*WITHHELD, *KEPT, "unmentioned.svg")}
    for more in (*WITHHELD.values(), *KEPT.values(), {"docs/all.md": DRAFT + " ".join(KEPT)}):
        files |= more
    site = build(write_book(tmp_path, files), "--no-pdf")
    published = dict(everything_in(tmp_path))
    assert [name for name in (*WITHHELD, "outer.svg") if name in str(published)] == []
    assert [name for name in (*KEPT, "unmentioned.svg") if not (site / name).exists()] == []
    assert (preview(tmp_path) / "gm/map.svg").exists()
