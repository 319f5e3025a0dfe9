"""What the offline copy fetches, and what it tells the reader."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.metered_host import MeteredHost, picture
from tests.browser.test_offline import HAS_COPY, NEW, OLD, found_by_search, until, visit
from tests.support import build, edit, write_book

MAPS = range(6)
FILES = {
    "docs/index.md": "# Welcome\n\n![Home](map-0.png)\n\nThe [[sky/skiff]], and [a chart](chart.pdf).\n",
    "docs/chart.pdf": "old chart",
    **{f"docs/map-{nth}.md": f"# Map {nth}\n\n![Map](map-{nth}.png)\n" for nth in MAPS},
    **{f"docs/map-{nth}.png": picture(1_000_000, nth) for nth in MAPS},
}
KEPT = """async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).map((request) => request.url) : [];
}"""
ALWAYS_ASKED = {"service-worker.js", "assets/wainwright/version.js"}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """An illustrated book; then with one word changed; then with two pictures and its PDF changed too."""
    book, folder = write_book(tmp_path_factory.mktemp("book"), FILES), tmp_path_factory.mktemp("sites")
    shutil.copytree(build(book, "--no-pdf"), folder / "first")
    edit(book / "data/sky/ships.yml", OLD, NEW)
    shutil.copytree(build(book, "--no-pdf"), folder / "reworded")
    for nth in (1, 2):
        (book / f"docs/map-{nth}.png").write_bytes(picture(810_000, nth))
    edit(book / "docs/chart.pdf", "old", "new")
    shutil.copytree(build(book, "--no-pdf"), folder / "redrawn")
    return folder


@pytest.fixture
def server(sites):
    with MeteredHost(sites / "first") as server:
        yield server


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def names(sent):
    return [name for name, _ in sent if name not in ALWAYS_ASKED]


def width_of_map(page, server, nth):
    page.goto(f"{server.url}map-{nth}.html")
    return page.get_by_role("img", name="Map").evaluate("(picture) => picture.naturalWidth")


def wait_until_kept(page, name):
    until(lambda: any(f"/{name}?" in url for url in page.evaluate(KEPT)))


def keep_everything(page):
    page.locator(".offline-status").click()
    page.get_by_role("button", name="Keep everything").click()
    expect(page.get_by_role("dialog")).to_contain_text("The whole book is on this device")


@pytest.mark.parametrize(("caching", "times"), [("max-age=600", 1), ("no-store", 2)])
def test_a_first_visit_keeps_the_rules_and_the_pictures_that_are_seen(page, server, caching, times):
    server.caching = caching
    visit(page, server.url)
    wait_until_kept(page, "map-0.png")
    sent = server.take()
    assert sum(size for _, size in sent) < 5_000_000
    assert [name for name in names(sent) if name.startswith(("map", "chart")) and "html" not in name] == [
        "map-0.png"
    ] * times
    assert width_of_map(page, server, 1) == 1000
    wait_until_kept(page, "map-1.png")
    server.unplug()
    assert [width_of_map(page, server, nth) for nth in (0, 1, 2)] == [1000, 1000, 0]


def test_a_one_word_edit_fetches_only_the_files_that_show_it(page, server, sites):
    server.caching = "no-store"
    visit(page, server.url)
    keep_everything(page)
    server.take()
    server.folder = sites / "reworded"
    visit(page, server.url)
    fetched = {name.removeprefix("assets/wainwright/") for name in names(server.take())}
    assert {"sky/ships.html", "records.js"} <= fetched
    for name in fetched - {"index.html"}:
        [new] = (sites / "reworded").glob(f"**/{name}")
        assert new.read_bytes() != (sites / "first" / new.relative_to(sites / "reworded")).read_bytes()
    assert not [name for name in fetched if name.startswith(("map", "site."))]


def test_a_page_that_did_not_change_searches_the_new_rules(page, server, sites):
    visit(page, server.url)
    server.folder = sites / "reworded"
    server.held_back = {"sky/ships.html"}
    page.reload()
    expect(found_by_search(page, "barge")).to_contain_text(NEW)


def test_a_changed_picture_shows_at_once_and_one_that_was_kept_stays_kept(page, server, sites):
    visit(page, server.url)
    for nth in (1, 2):
        assert width_of_map(page, server, nth) == 1000
        wait_until_kept(page, f"map-{nth}.png")
    server.folder = sites / "redrawn"
    assert width_of_map(page, server, 1) == 900
    until(lambda: page.evaluate(HAS_COPY))
    server.unplug()
    assert width_of_map(page, server, 2) == 900


def test_everything_can_be_kept_by_keyboard_and_stays_current(page, server, sites):
    visit(page, server.url)
    wait_until_kept(page, "map-0.png")
    page.get_by_role("button", name="Ready offline").press("Enter")
    server.held_back = {"map-5.png"}
    page.get_by_role("button", name="Keep everything (5.1 MB)").press("Enter")
    dialog = page.get_by_role("dialog", name="Offline copy")
    expect(dialog).to_contain_text("4.1 MB of 5.1 MB")
    expect(dialog.get_by_role("button", name="Close")).to_be_focused()
    server.released.set()
    expect(dialog).to_contain_text("The whole book is on this device")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Ready offline")).to_be_focused()

    server.folder = sites / "redrawn"
    visit(page, server.url)
    server.unplug()
    assert page.evaluate("fetch('chart.pdf?v=1').then((got) => got.text())") == "new chart"
    assert [width_of_map(page, server, nth) for nth in (2, 5)] == [900, 1000]


def test_a_download_can_be_stopped_and_its_files_removed(page, server):
    visit(page, server.url)
    server.held_back = {"map-5.png"}
    page.locator(".offline-status").click()
    page.get_by_role("button", name="Keep everything").click()
    expect(page.get_by_role("dialog")).to_contain_text("4.1 MB of")
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Keep everything (1.1 MB)")).to_be_visible()
    page.get_by_role("button", name="Remove pictures and PDFs").click()
    expect(page.get_by_role("button", name="Keep everything (6.1 MB)")).to_be_visible()


def test_a_download_that_fails_says_so(page, server):
    visit(page, server.url)
    server.refusal = 503
    page.locator(".offline-status").click()
    page.get_by_role("button", name="Keep everything").click()
    expect(page.get_by_role("dialog")).to_contain_text("Some files did not arrive")
    server.refusal = None
    page.get_by_role("button", name="Keep everything").click()
    expect(page.get_by_role("dialog")).to_contain_text("The whole book is on this device")


@pytest.mark.parametrize("status", [408, 429, 503])
def test_a_busy_host_gives_way_to_the_copy(page, server, status):
    visit(page, server.url)
    server.refusal = status
    page.goto(server.url + "sky/ships.html")
    expect(page.locator("#sky--barge")).to_contain_text(OLD)
    expect(found_by_search(page, "barge")).to_contain_text(OLD)


def test_with_one_file_stalled_what_was_just_read_is_kept(page, server):
    server.held_back = {"a-z.html"}
    page.goto(server.url + "pinned.html?ids=sky/barge")
    expect(page.locator("[data-pinned]")).to_contain_text(OLD)
    wait_until_kept(page, "sky/ships.html")
    expect(page.locator(".offline-status")).to_have_text("Saving for offline…")
    server.unplug()
    page.reload()
    expect(page.locator("[data-pinned]")).to_contain_text(OLD)


def test_rules_of_over_5_mb_wait_to_be_asked_for(page, tmp_path):
    pages = {f"docs/tome-{nth}.html": f"<h1>Tome {nth}</h1>" + "word " * 400_000 for nth in range(3)}
    links = " ".join(f"[Tome](tome-{nth}.html)" for nth in range(3))
    site = build(write_book(tmp_path, pages | {"docs/index.md": f"# Welcome\n\n{links}"}), "--no-pdf")
    with MeteredHost(site) as server:
        page.goto(server.url)
        page.get_by_role("button", name="Not ready offline").click()
        page.get_by_role("button", name="Keep the rules (").wait_for()
        assert sum(size for _, size in server.take()) < 5_000_000
        page.get_by_role("button", name="Keep the rules (").click()
        until(lambda: page.evaluate(HAS_COPY))
    with MeteredHost(site, compresses=True) as server:
        visit(page, server.url)


def test_a_copy_in_the_former_form_gives_up_its_unchanged_pictures(page, server, sites):
    page.goto(server.url + "entries.json")
    page.evaluate(
        """async () => (await caches.open("wainwright / 0123456789ab")).addAll(["map-1.png", "map-3.png"])"""
    )
    server.take()
    server.folder = sites / "redrawn"
    visit(page, server.url)
    until(lambda: page.evaluate("caches.keys()") == ["wainwright / files"])
    assert "map-3.png" not in names(server.take())
    server.unplug()
    assert [width_of_map(page, server, nth) for nth in (1, 3)] == [0, 1000]


def test_a_host_that_alters_files_still_gives_a_copy(page, server, sites, tmp_path):
    server.folder = shutil.copytree(sites / "first", tmp_path / "site")
    for path in server.folder.rglob("*"):
        if path.suffix in (".html", ".css", ".js", ".svg"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    visit(page, server.url)
    server.unplug()
    page.reload()
    expect(found_by_search(page, "barge")).to_contain_text(OLD)
    assert page.locator(".brand img").evaluate("(logo) => logo.naturalWidth")


def test_a_link_to_a_pdf_names_the_sites_version_when_it_is_used(new_page, server, sites):
    page, addresses = new_page(), set()
    for name in ("first", "redrawn"):
        server.folder = sites / name
        page.goto(server.url)
        with page.expect_request("**/chart.pdf?v=*") as asked:
            page.get_by_role("link", name="a chart").click()
        addresses.add(asked.value.url)
    assert len(addresses) == 2
