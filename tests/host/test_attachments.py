"""A file in docs/ that is no page is published only if the published site needs it."""

import pytest

from tests.site.test_privacy import DRAFT, preview
from tests.support import config_with, invoke, problems_in, write_book

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Dot</title>%s</svg>'
LEFT_OUT = {
    "unmentioned.svg": {},
    "image.svg": {"data/sky/a.yml": "name: A\nentries: {a: {name: A, draft: true, image: image.svg}}"},
    "gm/map.svg": {"docs/gm/notes.md": DRAFT + '{{ diagram("map.svg") }} ![](../linked.svg)'},
    "comment.svg": {"docs/a.md": "# A\n\n<!-- ![](comment.svg) --> Its name is comment.svg."},
    "unused.svg": {"docs/unused.css": "a { background: url(unused.svg) }"},
    "unused.css": {},
    "old.svg": {},
}
SETTINGS = "extra_css: [css/own.css]\nsite_url: https://example.com/book/"
KEPT = {
    "linked.svg": {"docs/c.md": '# C\n\n<a title="a > b" href="linked.svg">Map</a> [Game](game.html)'},
    "drawn.svg": {"docs/d.md": '# D\n\n{{ diagram("drawn.svg") }} ![](<an é.svg>)'},
    "an é.svg": {"docs/an é.svg": DOT % '<image href="inner.svg"/>'},
    "inner.svg": {},
    "entry.svg": {"data/sky/d.yml": "name: D\nentries: {d: {name: D, image: entry.svg}}"},
    "css/own.css": {"docs/css/own.css": '@import "more.css"; /* url(../old.svg) */'},
    "css/more.css": {"docs/css/more.css": "a { background: url(../paper.svg), url('/book/rooted.svg') }"},
    "paper.svg": {},
    "rooted.svg": {},
    "game.html": {"docs/game.html": "<p style=\"background: url('token.svg')\">"},
    "token.svg": {},
    "frame.svg": {
        "own/main.html": '{% extends "base.html" %}{% block footer %}<img src="{{ "frame.svg" | url }}">'
        '<meta property="og:image" content="{{ config.site_url }}chat.svg">{% endblock %}'
    },
    "chat.svg": {},
    "logo.svg": {
        "mkdocs.yml": config_with(SETTINGS, "logo: logo.svg, custom_dir: own", "always_publish: [sheets/]")
    },
    **{name: {} for name in ("sheets/a.svg", "robots.txt", "CNAME", "_headers", ".well-known/security.txt")},
}


def test_only_what_the_site_needs_is_published_and_the_rest_is_named(tmp_path):
    files = {f"docs/{name}": DOT % "" for name in (*LEFT_OUT, *KEPT)}
    for more in (*LEFT_OUT.values(), *KEPT.values()):
        files |= more
    result = invoke(write_book(tmp_path, files), "build", "--no-pdf")
    assert result.exit_code == 0, result.output
    assert {name for name in (*LEFT_OUT, *KEPT) if (tmp_path / "site" / name).exists()} == {*KEPT}
    assert f"links to them: {', '.join(sorted(LEFT_OUT))}. To publish" in result.output
    assert not (tmp_path / "site/gm").exists()
    assert (preview(tmp_path) / "gm/map.svg").exists()


def test_always_publish_does_not_publish_what_is_private(tmp_path):
    files = {"mkdocs.yml": config_with("exclude_docs: b.svg", own="always_publish: '*.svg'")}
    invoke(write_book(tmp_path, files | {"docs/a.svg": DOT, "docs/b.svg": DOT}), "build", "--no-pdf")
    assert [path.name for path in (tmp_path / "site").glob("*.svg")] == ["a.svg"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"docs/a.md": '{{ diagram("map.svg") }}'}, "docs/a.md:1: docs/map.svg is private"),
        ({"docs/a.md": "![](map.svg)"}, "docs/a.md:1: dead link"),
        (
            {"data/sky/system.yml": "name: Sky\nimage: map.svg"},
            "data/sky/system.yml:2: image: 'map.svg' is private",
        ),
        (
            {"mkdocs.yml": config_with("draft_docs: map.svg", own="cover: map.svg")},
            "mkdocs.yml:4: 'map.svg' is private",
        ),
    ],
)
def test_nothing_published_can_use_a_private_file(tmp_path, files, expected):
    private = {"mkdocs.yml": config_with("exclude_docs: map.svg"), "docs/map.svg": DOT % ""}
    [problem] = problems_in(write_book(tmp_path, private | files), "--no-pdf")
    assert problem.startswith(expected)
