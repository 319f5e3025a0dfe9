"""The site uses nothing that Safari 16.0 lacks, and works in a Chromium that lacks it too."""

import re
from pathlib import Path

import pytest

import wainwright
from tests.browser import tour
from tests.browser.safari_16 import MARKUP, SCRIPTS, STYLES, SYNTAX, broken, copy_as_safari_reads_it, uses
from wainwright.browser.colors import shade
from wainwright.browser.palette import palette_styles

COMMENT = re.compile(r"/\*.*?\*/|\{#.*?#\}|(?<!\S)// [^\n]*", re.DOTALL)
NEWER_STYLES = [
    "p { color: light-dark(red, blue) }",
    "p { color: oklch(from red 0.8 c h) }",
    "p { color: color-mix(in srgb, red 9%, blue) }",
    "p { text-decoration: underline dotted }",
    'p::after { content: "x" / "" }',
    "p { text-wrap: balance }",
    "p { height: 2lh }",
    "p:not(:popover-open) { color: red }",
    "@media (width > 1em) { p { color: red } }",
    "@media (hover) and (not (pointer: coarse)) { p { color: red } }",
    "body { & p { color: red } }",
]


class Chromium(tour.Reader):
    def __init__(self, page):
        self.page = page

    def go(self, url):
        self.page.goto(url)

    def back(self):
        self.page.go_back()

    def value(self, expression):
        # Unlike `evaluate`, this waits out a navigation.
        return self.page.wait_for_function(f"async () => [await ({expression})]").json_value()[0]

    def click(self, selector):
        self.page.locator(selector).first.tap()

    def type(self, selector, text):
        self.page.locator(selector).fill(text)


@pytest.mark.parametrize(
    ("pattern", "features"),
    [("*.css", STYLES), ("*.js", SCRIPTS), ("*.html", MARKUP | SYNTAX)],
    ids=["styles", "scripts", "templates"],
)
def test_no_file_uses_a_newer_feature(pattern, features):
    sources = {path: path.read_text("utf-8") for path in Path(wainwright.__file__).parent.rglob(pattern)}
    assert len(sources) > 10
    found = [
        f"{path.name}: {use}"
        for path, text in sources.items()
        for use in uses(COMMENT.sub("", text), features)
    ]
    assert not found, "\n".join(found)


def test_nor_does_the_palette():
    assert uses(palette_styles("#123", "#456"), STYLES) == []


def test_a_newer_style_is_found_and_taken_away(new_page):
    page = new_page()

    def look(css):
        page.set_content(f"<style>{css}</style><p>A</p>")
        return page.evaluate("""[null, "::after"].map((part) => {
          const style = getComputedStyle(document.querySelector("p"), part);
          return [style.color, style.textDecoration, style.content, style.textWrap, style.height];
        })""")

    for css in NEWER_STYLES:
        assert uses(css, STYLES)
        assert look(broken(css, STYLES)) == look("") != look(css), css


@pytest.mark.parametrize(
    "script", ["/(?<=a)b/", "/[a]/v.test(b)", "menu.showPopover()", "Object.groupBy(a, b)"]
)
def test_a_newer_script_is_found(script):
    assert uses(script, SCRIPTS)


def test_a_readers_tour_works_without_the_newer_features(new_page, host, shipped_site, tmp_path):
    site = copy_as_safari_reads_it(shipped_site, tmp_path / "site")
    reader = Chromium(new_page(phone=True, service_workers="allow"))
    tour.offline(reader, host, site)
    assert reader.value("[document.body.showPopover, Object.groupBy, [].values().map]") == [None] * 3


@pytest.mark.parametrize("color", ["#6b2118", "#23503f", "#00f", "#777", "#000"])
def test_a_dark_shade_is_the_one_that_a_newer_browser_works_out(new_page, color):
    theirs = new_page().evaluate(f"""() => {{
      const canvas = document.createElement("canvas").getContext("2d");
      canvas.fillStyle = "oklch(from {color} 0.8 calc(c * 0.95) calc(h + 18))";
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    }}""")
    assert [*bytes.fromhex(shade(color, 0.8, 0.95, 18)[1:])] == pytest.approx(theirs, abs=1)
