"""A page loads only as much of Material's script and styles as it needs."""

import pytest

from tests.support import build, config_with, write_book
from wainwright.browser.pruning import pruned

EXTENSIONS = "markdown_extensions: [pymdownx.superfences, pymdownx.tabbed: {alternate_style: true}]"
SCRIPTED = {
    "tabs": '=== "A"\n\n    a',
    "annotation": "a (1)\n{ .annotate }\n\n1.  b",
    "code": "```\na\n```",
    "preview": "[a](index.md){ data-preview }",
    "script": '<script class="screen-only">onload = () => document$.subscribe(() => {})</script>',
}


def scripted_pages(site):
    pages = {path.stem: path.read_text("utf-8") for path in site.glob("*.html")}
    scripted = {name for name, page in pages.items() if "javascripts/bundle." in page}
    assert scripted == {name for name, page in pages.items() if "whole-site.css" in page}
    assert bool(scripted) == any(site.rglob("bundle.*.js")) == any(site.rglob("whole-site.css"))
    return scripted


def test_only_a_page_that_needs_the_script_loads_it(tmp_path):
    files = {f"docs/{name}.md": f"# A\n\n{text}" for name, text in SCRIPTED.items()}
    files["mkdocs.yml"] = config_with(EXTENSIONS, theme="features: [content.code.copy, navigation.footer]")
    assert scripted_pages(build(write_book(tmp_path, files), "--no-pdf")) == {*SCRIPTED}


@pytest.mark.parametrize(
    "config", [config_with("extra_javascript: [own.js]"), config_with(theme="features: [toc.follow]")]
)
def test_a_books_own_script_or_a_feature_brings_it_to_every_page(tmp_path, config):
    site = build(write_book(tmp_path, {"mkdocs.yml": config, "docs/own.js": ""}), "--no-pdf")
    assert scripted_pages(site) >= {"index", "a-z", "404"}


def test_the_styles_keep_what_the_books_pages_templates_and_styles_use(tmp_path):
    files = {
        "mkdocs.yml": config_with("extra_css: [own.css]", theme="custom_dir: own"),
        "own/main.html": '{% extends "base.html" %}{% block hero %}<p class=md-tag>A</p>{% endblock %}',
        "docs/own.css": "h1::before { mask: var(--md-admonition-icon--bug) }",
        "docs/a.md": "# A\n\n[a](index.md){ .md-button }",
    }
    site = build(write_book(tmp_path, files), "--no-pdf")
    styles = (site / "assets/wainwright/site.css").read_text("utf-8")
    assert scripted_pages(site) == set()
    for kept in (".md-tag{", ".md-button{", "--md-admonition-icon--bug:"):
        assert kept in styles
    for cut in (".md-search{", ".md-button--primary", "--md-admonition-icon--tip:"):
        assert cut not in styles


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        (".a,.b,.a .b{top:0}p{top:1px}", ".a{top:0}p{top:1px}"),
        (".a:not(.b,.c),[href$='.b']{top:0}", None),
        ("@media print{.b{top:0}}@media(min-width:7.5em){.a{top:0}}", "@media(min-width:7.5em){.a{top:0}}"),
        ("@keyframes k{12.5%{top:0}to{top:1px}}", None),
        ('.a{content:"};{"}', None),
        ("p{--x:var(--y);--y:0;--z:0}.a{top:var(--z)}.b{top:var(--x)}", "p{--z:0}.a{top:var(--z)}"),
    ],
)
def test_pruning_drops_only_what_cannot_apply(css, expected):
    assert pruned(css, {"a"}, "") == (expected or css)
