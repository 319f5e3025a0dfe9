"""The features of MkDocs and Material that the guide lists work, and those that cannot are refused."""

import re
import subprocess

import pytest

from tests.handbook.pdf import Pdf
from tests.support import build, config_with, invoke, pdf_text, problems_in, text_of, write_book

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
EXTENSIONS = """
markdown_extensions:
  - abbr
  - def_list
  - pymdownx.blocks.caption
  - pymdownx.caret
  - pymdownx.critic
  - pymdownx.details
  - pymdownx.highlight: {anchor_linenums: true, line_spans: __span}
  - pymdownx.inlinehilite
  - pymdownx.keys
  - pymdownx.mark
  - pymdownx.smartsymbols
  - pymdownx.tilde
  - pymdownx.tabbed: {alternate_style: true}
  - pymdownx.tasklist: {custom_checkbox: true}
  - pymdownx.superfences: {custom_fences: [{name: mermaid, class: mermaid}]}
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - toc: {permalink: true, toc_depth: 3}
"""
# Each sample has the word "kept" wherever text must reach the site and the PDF.
REFERENCE = {
    "tabs": '=== "Kept1"\n\n    kept2\n\n=== "Kept3"\n\n    kept4\n\n    === "Kept5"\n\n        kept6',
    "tasks": "- [x] kept1\n- [ ] kept2\n    - [ ] kept3",
    "admonitions": '!!! tip inline end "Kept1"\n\n    kept2\n\n??? note "Kept3"\n\n    kept4',
    "annotations": "kept1 (1)\n{ .annotate }\n\n1.  kept2",
    "buttons": "[kept1](index.md){ .md-button }",
    "code": '``` py title="kept1.py" linenums="1" hl_lines="1"\nkept2 = 1\n```\n\n`#!python kept3()`',
    "footnotes": "kept1[^1]\n\n[^1]: kept2",
    "formatting": "==kept1== ^^kept2^^ ~~kept3~~ H~kept4~ {++kept5++} {>>kept6<<} ++ctrl+alt++ (c)",
    "grids": '<div class="grid cards" markdown>\n\n'
    "-   :material-clock: __kept1__\n\n    ---\n\n    kept2\n\n</div>",
    "images": "![a](dot.svg#only-light)\n![a](dot.svg#only-dark)\n\n"
    "![b](dot.svg){ loading=lazy }\n/// caption\nkept1\n///",
    "lists": "kept1\n\n:   kept2",
    "tooltips": 'kept1 [kept2](index.md "Hint")\n\n*[kept1]: Long form',
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        f"docs/{name}.md": f"# {name}\n\n" + re.sub(r"(?<=ept)\d", rf"\g<0>{name}", text)
        for name, text in REFERENCE.items()
    }
    files |= {
        "mkdocs.yml": config_with(
            theme="favicon: dot.svg",
            plugins="  - search\n  - meta\n  - tags\n",
            more=f"repo_url: https://example.com/sky\nnot_in_nav: aside.md\nhooks: [hook.py]\n{EXTENSIONS}",
        ),
        "hook.py": "def on_page_content(html, **_):\n    return html.replace('Hauls cargo', 'Hauls turnips')",
        "docs/dot.svg": DOT,
        "docs/aside.md": "# Aside",
        "docs/about.md": "# About [[sky/skiff]]",
        "docs/tagged.md": "# Tagged\n\n<!-- material/tags -->",
        "docs/sky/.meta.yml": "tags: [Flying]\nera: Steam\nstatus: new",
        "docs/sky/fleet.md": """
            # Fleet

            [TOC]

            ## Sub { data-toc-label="Short" }

            {{ era }}

            {{ collection("ships") }}

            #### Deep
            """,
    }
    return build(write_book(tmp_path_factory.mktemp("material"), files))


def html_of(site, path):
    return (site / path).read_text("utf-8")


def test_all_of_materials_reference_shows_and_prints(site):
    printed = pdf_text(site / "handbook.pdf").lower()
    for name, source in REFERENCE.items():
        for word in re.findall(r"kept\d", source.lower()):
            assert word + name in text_of(site / f"{name}.html").lower()
            assert word + name in printed


def test_the_table_of_contents_has_entries_and_follows_its_settings(site):
    page = html_of(site, "sky/fleet.html")
    for outline in (r'<div class="toc">.*?</div>', r'<ul class="menu-headings">.*?</li></ul>'):
        titles = re.findall(r'<a href="#[^>]*>([^<]*)</a>', re.search(outline, page, re.DOTALL)[0])
        assert [title for title in titles if title != "Fleet"] == ["Short", "Skiff", "Barge"]
    assert "<title>Fleet · Sky Ships</title>" in page


def test_other_plugins_see_entries_and_give_pages_their_variables(site):
    assert "Hauls turnips." in text_of(site / "sky/fleet.html")
    assert "Steam" in text_of(site / "sky/fleet.html")
    assert "Flying¶ Fleet" in text_of(site / "tagged.html").replace("Calculators ", "").replace(
        "Sky ships ", ""
    )


def test_the_theme_follows_the_settings(site):
    page = html_of(site, "index.html")
    assert '<link rel="icon" href="dot.svg">' in page
    assert 'href="https://example.com/sky"' in page
    assert "Fleet<small>new</small>" in page
    assert "aside.html" not in page and (site / "aside.html").is_file()


def test_a_link_in_a_heading_is_only_its_words_in_the_menu_and_the_contents(site):
    assert ">About Skiff</a>" in html_of(site, "index.html")
    pdf = Pdf(site / "handbook.pdf")
    assert "About Skiff" in pdf.text(2)
    assert "About Skiff" in [title for _, title, _ in pdf.bookmarks]


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        (config_with(theme="font: {text: Lato}"), "2: 'theme.font' is not supported"),
        (config_with(theme="palette: {primary: red}"), "2: 'theme.palette' is not supported"),
        (config_with(theme="features: [search.suggest]"), "2: 'search.suggest' is not supported"),
        (config_with(theme="features: [navigation.tbas]"), "2: unknown feature 'navigation.tbas'; did you"),
        (config_with(theme="favicon: gone.png"), "2: there is no 'gone.png'"),
        (config_with(theme="logo: gone.png"), "2: logo: there is no 'gone.png'"),
        (config_with(theme="language: xx"), "2: unknown language 'xx'"),
        (config_with(theme="custom_dir: gone"), "2: theme: "),
        (config_with(own="fonts: 3"), "4: plugins: "),
        (config_with(macros="include_dir: gone"), "5: macros: Include directory 'gone' does not exist"),
        (config_with(macros="module_name: gone"), "5: macros: Macro plugin could not find custom 'gone'"),
        (config_with(macros="on_undefined: loud"), "5: macros: Illegal value"),
        (config_with().replace("macros]", "macros, gone]"), "5: macros: "),
        (config_with(plugins="  - offline\n"), "6: 'plugins.offline' is not supported"),
        (config_with(plugins="  - search: {lang: de}\n"), "6: 'plugins.search' is not supported"),
        (config_with(plugins="  - nonesuch\n"), "6: plugins: "),
        (config_with("use_directory_urls: true"), "6: 'use_directory_urls' is not supported"),
        (config_with("extra: {version: {provider: mike}}"), "6: 'extra.version' is not supported"),
        (config_with("extra_css: [gone.css]"), "6: there is no 'gone.css'"),
        (config_with("extra_javascript: [{path: gone.js}]"), "6: there is no 'gone.js'"),
        (config_with("markdown_extensions: [pymdownx.tabbed]"), "6: tabs need 'alternate_style: true'"),
        (config_with("site_name: Again"), "6: repeated key 'site_name'; it is also on line 1"),
        (config_with("copyright: Me: 2026"), "6: not valid YAML: a colon inside a value needs quotes"),
        (config_with("copyright: Rulebook #2"), "6: # starts a comment"),
        (config_with("nav:\n\t- index.md"), "7: not valid YAML: this line is indented with a tab"),
    ],
    ids=lambda value: value[-40:],
)
def test_a_setting_that_cannot_work_is_refused_at_its_line(tmp_path, config, expected):
    [problem] = problems_in(write_book(tmp_path, {"mkdocs.yml": config}))
    assert problem.startswith(f"mkdocs.yml:{expected}")


def test_the_hint_for_a_missing_stylesheet_lists_the_authors_own(tmp_path):
    files = {"mkdocs.yml": config_with("extra_css: [gone.css]"), "docs/styles/parchment.css": "p {}"}
    [problem] = problems_in(write_book(tmp_path, files))
    assert problem.endswith("; use one of: styles/parchment.css")


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("# A\n\n``` mermaid\ngraph LR\n```", "3: a Mermaid diagram loads its script from another host"),
        ('# A\n\n<link rel="stylesheet" href="//example.com/a.css" class="screen-only">', "3: '//example"),
        ('# A\n\n<img src="a.md" srcset="//example.com/a.png 2x" class="screen-only">', "3: '//example"),
        ("# A\n\n<div><tr><td>1</td><td>2</td></tr></div>", "3: the handbook cannot print a cell"),
        ("---\ntemplate: gone.html\n---\n# A", "2: there is no template 'gone.html'"),
        ("---\nsearch: {boost: 2}\n---\n# A", "2: the site has its own search"),
        ("---\ntitle: A\ntitle: B\n---\n# A", "3: repeated key 'title'"),
        ("---\ntitle: Table #2\n---\n# A", "2: # starts a comment"),
        ("# A\n\n| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 | lost |", "6: this table row has more cells"),
    ],
)
def test_a_page_that_cannot_work_is_refused_at_its_line(tmp_path, page, expected):
    files = {"mkdocs.yml": config_with(EXTENSIONS), "docs/a.md": page}
    assert problems_in(write_book(tmp_path, files))[0].startswith(f"docs/a.md:{expected}")


@pytest.mark.parametrize(
    "name",
    ["pinned.md", "entries.json", "service-worker.js", "go/sky/skiff/index.md", "assets/wainwright/site.js"],
)
def test_a_file_at_the_address_of_a_generated_one_is_refused(tmp_path, name):
    [problem] = problems_in(
        write_book(tmp_path, {f"docs/{name}": "# Mine", "docs/assets/wainwright/mine.css": ""})
    )
    assert problem.startswith(f"docs/{name}:1: the build writes its own {name.replace('.md', '.html')}")


def test_a_snippet_is_found_from_the_book_and_its_links_work(tmp_path):
    files = {
        "mkdocs.yml": config_with("markdown_extensions: [pymdownx.snippets]"),
        "shared.md": "A [[sky/skiff]] makes [[sky/skiff.speed]]. <!-- Secret. -->",
        "docs/a.md": '# A\n\n--8<-- "shared.md"\n\n;--8<-- "as typed"\n\n<!--\n--8<-- "gone.md"\n-->',
    }
    book = write_book(tmp_path / "book", files)
    assert invoke(tmp_path, "build", "book", "--no-pdf").exit_code == 0
    assert text_of(book / "site/a.html") == 'A A Skiff Sky ships makes 60 ft. --8<-- "as typed"'
    (book / "shared.md").write_text("Open <!-- to the end")
    [problem] = problems_in(book)
    assert problem.startswith("docs/a.md:3: in a snippet, this comment is not closed")
    (book / "shared.md").unlink()
    [problem] = problems_in(book)
    assert problem.startswith("docs/a.md:3: a snippet failed: Snippet at path 'shared.md' could not be found")


def test_a_page_can_ask_about_git(tmp_path):
    book = write_book(
        tmp_path,
        {"docs/a.md": "# A\n\n{{ git.message }} by {{ git.author }}"},
    )
    commit = (
        "-c",
        "user.name=GM",
        "-c",
        "user.email=gm@example.com",
        "commit",
        "--allow-empty",
        "-m",
        "Begin",
    )
    for arguments in (("init",), commit):
        subprocess.run(["git", *arguments], cwd=book, check=True, capture_output=True)
    assert text_of(build(book, "--no-pdf") / "a.html") == "A Begin by GM"


def test_a_self_closed_tag_keeps_nothing_after_it_out_of_print(tmp_path):
    page = '# A\n\n<div class="screen-only" title="a/>"/>\n\nOne<br/>rule.'
    assert "One rule." in pdf_text(build(write_book(tmp_path, {"docs/a.md": page})) / "handbook.pdf")


def test_a_loop_that_leaves_its_tags_open_is_still_built_and_searched(tmp_path):
    page = "# A\n\n{% for n in range(2000) %}<div>word{{ n }} {% endfor %}"
    site = build(write_book(tmp_path, {"docs/a.md": page}), "--no-pdf")
    assert "word1999" in html_of(site, "assets/wainwright/search-index.js")


def test_a_table_with_no_rows_says_so(tmp_path):
    book = write_book(tmp_path, {"docs/a.md": '# A\n\n{{ table("sky/ships", where="price > 9999") }}'})
    assert text_of(build(book, "--no-pdf") / "a.html") == "A Ships: none."


def test_settings_from_an_inherit_file_are_checked_too(tmp_path):
    files = {"mkdocs.yml": config_with("INHERIT: shared.yml"), "shared.yml": "use_directory_urls: true"}
    [problem] = problems_in(write_book(tmp_path, files))
    assert problem.startswith("mkdocs.yml:6: 'use_directory_urls' is not supported")


def test_a_number_may_title_a_page_and_features_may_be_empty(tmp_path):
    config = config_with("nav: [1984: index.md]", theme="features: null")
    assert ">1984</a>" in html_of(
        build(write_book(tmp_path, {"mkdocs.yml": config}), "--no-pdf"), "index.html"
    )


def test_no_pdf_builds_the_site_alone_with_no_link_to_one(tmp_path):
    files = {
        "docs/index.md": "# Welcome 🐉\n\n[Print it](handbook.pdf) or [the sheet](sheet.pdf).",
        "docs/sheet.md": "---\nhandout: true\n---\n# Sheet",
    }
    assert invoke(write_book(tmp_path, files), "build").exit_code == 1
    site = build(tmp_path, "--no-pdf")
    assert text_of(site / "index.html") == "Welcome 🐉 Print it or the sheet."
    assert list(site.rglob("*.pdf")) == []
    assert [path for path in site.rglob("*.html") if ".pdf" in path.read_text("utf-8")] == []


def test_a_long_books_pages_do_not_grow_with_it(tmp_path):
    def site_of(count):
        files = {
            f"data/sky/c{n:03}.yml": f"name: C{n:03}\nentries:\n  e{n:03}: {{name: E}}" for n in range(count)
        }
        return build(write_book(tmp_path / str(count), files), "--no-pdf")

    smaller, larger = site_of(110), site_of(220)
    sizes = [(site / "sky/c050.html").stat().st_size for site in (smaller, larger)]
    assert sizes[0] == sizes[1]
    assert 'href="c051.html"' in html_of(larger, "sky/c050.html")
    assert 'href="../all-pages.html"' in html_of(larger, "sky/c050.html")
    assert all(f'sky/c{n:03}.html"' in html_of(larger, "all-pages.html") for n in range(220))
