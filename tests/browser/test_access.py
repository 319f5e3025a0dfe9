"""What must hold on every page of the vehicle handbook."""

import gzip
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import SMALL_BOOK, build, config_with, write_book

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
MOST_BYTES = 120_000
# The pages are dealt out among this many tests, so that every core gets some.
SHARES = 6


@pytest.fixture(scope="module")
def pages(shipped_site):
    paths = (path.relative_to(shipped_site) for path in shipped_site.rglob("*.html"))
    found = sorted(path.as_posix() for path in paths if path.parts[0] != "go")
    assert len(found) > 20
    return found


@cache
def gzipped_size(file):
    return len(gzip.compress(file.read_bytes(), 6))


def violations(page):
    page.evaluate(Axe().axe_script)
    # Only the violations are sent back, which is far less than all that axe found.
    options = {"runOnly": WCAG_AA, "resultTypes": ["violations"]}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [f"{page.url}: {fault['id']}: {node['html'][:200]}" for fault in found for node in fault["nodes"]]


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize(("phone", "scheme"), [(True, "light"), (False, "dark")])
def test_axe_finds_no_violation_on_any_page(new_page, shipped_url, pages, phone, scheme, share):
    page, found = new_page(phone, color_scheme=scheme), []
    for path in pages[share::SHARES]:
        page.goto(shipped_url + path)
        page.evaluate("document.querySelectorAll('article details').forEach((fold) => fold.open = true)")
        found += violations(page)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_in_what_opens(new_page, odd_url, scheme):
    page = new_page(phone=True, color_scheme=scheme, reduced_motion="reduce")
    # Tall enough not to scroll, since axe faults a button that is half under the header.
    page.set_viewport_size({"width": 360, "height": 1600})
    page.goto(odd_url + "sky/ships.html#sky--barge")
    page.locator("#sky--skiff a.ref").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("combobox").fill("barge")
    expect(page.get_by_role("option").first).to_be_visible()
    assert violations(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu", exact=True).tap()
    assert violations(page) == []


def test_axe_finds_no_violation_in_the_house_rules(new_page, host, tmp_path):
    write_book(tmp_path / "base")
    layer = dict.fromkeys(SMALL_BOOK) | {
        "mkdocs.yml": config_with(own="extends: ../base"),
        "docs/index.md": "# Our table",
        "data/sky/ships.yml": "entries:\n  skiff: {stats: {speed: 70}}\n  barge: {summary: Slow and vast.}",
    }
    url = host(build(write_book(tmp_path / "layer", layer), "--no-pdf"))
    for scheme in ("light", "dark"):
        page = new_page(color_scheme=scheme)
        page.goto(url + "house-rules.html")
        expect(page.locator(".changes small")).to_have_count(2)
        assert violations(page) == []


def test_every_page_is_light_fits_a_phone_and_calls_no_other_host(new_page, host, shipped_site, pages):
    root = host(shipped_site)
    page, requested, faults = new_page(phone=True), set(), []
    page.on("request", lambda request: requested.add(request.url))
    # Routing turns the browser's cache off, so that every visit is a first one.
    page.route("**", lambda route: route.continue_() if route.request.url.startswith(root) else route.abort())
    for path in pages:
        requested.clear()
        page.goto(root + path)
        faults += [f"{path} asks for {url}" for url in requested if not url.startswith(root)]
        files = [shipped_site / Path(unquote(urlsplit(url).path)).relative_to("/") for url in requested]
        if (weight := sum(map(gzipped_size, files))) > MOST_BYTES:
            faults.append(f"{path} moves {weight} bytes")
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 360:
            faults.append(f"{path} is {width} px wide")
    assert not faults, "\n".join(faults)
