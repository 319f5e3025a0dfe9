import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import URLError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.support import BIN, build, config_with, edit, write_book

HAS_COPY = """async () => {
  const root = new URL("../..", document.getElementById("wainwright").src);
  const state = await (await caches.match(`${root}service-worker.js?state`))?.json();
  const version = await (await fetch(`${root}assets/wainwright/version.js`)).text();
  return navigator.serviceWorker.controller?.scriptURL === `${root}service-worker.js`
    && Boolean(state?.isWhole) && version.includes(state.version)
    && Boolean(document.querySelector(".offline-status[data-ready]"))
    && !document.querySelector(".offline-status[data-busy]");
}"""
PUBLISH_ALL = {"mkdocs.yml": config_with(own="always_publish: ['*']")}
OLD, NEW = "Slow and roomy.", "Vast and sluggish."


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """The small book's site, before and after a rule changes."""
    old, new = (write_book(tmp_path_factory.mktemp("book")) for _ in range(2))
    edit(new / "data/sky/ships.yml", OLD, NEW)
    return {OLD: build(old), NEW: build(new)}


@pytest.fixture
def deploy(versions, tmp_path):
    def copy(version, folder=""):
        shutil.copytree(versions[version], tmp_path / folder, dirs_exist_ok=True, copy_function=shutil.copy)

    return copy


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def visit(page, url):
    page.goto(url)
    until(lambda: page.evaluate(HAS_COPY))


def found_by_search(page, query):
    page.get_by_role("combobox", name="Search").fill(query)
    return page.get_by_role("listbox").get_by_role("option").first


def test_after_one_visit_the_whole_site_works_offline(new_page, host, shipped_site):
    page, root = new_page(phone=True, service_workers="allow"), host(shipped_site.parent) + "site/"
    visit(page, root)
    host.unplug(root)
    for path in shipped_site.rglob("*.html"):
        if (name := path.relative_to(shipped_site).as_posix()).split("/")[0] != "go":
            page.goto(f"{root}{name}?v=1&speed=60")
            expect(page.locator("h1")).to_have_css("font-variant-caps", "small-caps")
    page.goto(root + "go/chariots/collision/?utm=chat")
    expect(page.locator(".entry:target")).to_contain_text("Collision")
    expect(found_by_search(page, "scyting")).to_contain_text("Scything Blades")
    kept = page.evaluate(
        "caches.keys().then(([n]) => caches.open(n)).then((c) => c.keys()).then((k) => k.map((r) => r.url))"
    )
    assert [url for url in kept if url.endswith(".pdf") or "/go/" in url] == []


def test_a_calculator_works_offline_from_a_link_with_inputs(new_page, host, odd_site):
    page, root = new_page(service_workers="allow"), host(odd_site)
    visit(page, root)
    host.unplug(root)
    page.get_by_role("combobox", name="Search").fill("elan calculator")
    page.keyboard.press("Enter")
    page.get_by_label("Count", exact=True).fill("7")
    page.wait_for_url("**=7*")
    page.reload()
    expect(page.locator("[data-tool]")).to_contain_text("1,400")


def test_offline_every_address_gets_a_page_of_ours(new_page, host, odd_site):
    page, root = new_page(service_workers="allow"), host(odd_site.parent) + "site/"
    visit(page, root)
    host.unplug(root)
    page.get_by_role("link", name="Handbook (PDF)").click()
    expect(page.locator("h1")).to_have_text("This file needs a connection")
    for unknown in ("no/such/page.html", "100%"):
        page.goto(root + unknown)
        expect(page.locator("h1")).to_have_text("Page not found")
        expect(page.locator("h1")).to_have_css("font-variant-caps", "small-caps")
    for address in ("go/sky/barge", "go/sky/barge/)."):
        page.goto(root + address, wait_until="commit")
        expect(page.locator(".entry:target")).to_contain_text("Barge")
    page.goto(root + "go/calc/odd/vigor/?odd/vigor.count=7")
    expect(page.locator("[data-tool]")).to_contain_text("1,400")
    page.goto(root + "pinned.html?ids=odd/jaws,sky/towing")
    expect(page.locator("[data-pinned] h2")).to_have_text(["Dragon's Maw", "Barge"])


def test_a_first_visit_by_a_permalink_keeps_a_copy_too(new_page, host, versions):
    page = new_page(service_workers="allow")
    page.goto(host(versions[OLD]) + "go/sky/barge/")
    expect(page.locator(".entry:target")).to_contain_text(OLD)
    until(lambda: page.evaluate(HAS_COPY))


def test_a_network_that_never_answers_gives_way_to_the_copy(new_page, host, versions):
    page, root = new_page(service_workers="allow"), host(versions[OLD])
    visit(page, root)
    host.stall(root)
    page.goto(root + "sky/ships.html", wait_until="domcontentloaded")
    expect(found_by_search(page, "barge")).to_contain_text(OLD)
    host.unplug(root)


def test_a_permalink_and_pinned_rules_ask_the_network_only_for_their_page(new_page, host, versions):
    page, root, asked = new_page(service_workers="allow"), host(versions[OLD]), []
    visit(page, root)
    page.context.on("request", lambda request: request.service_worker and asked.append(request.url))
    page.goto(root + "go/sky/barge/")
    expect(page.locator(".entry:target")).to_contain_text(OLD)
    page.goto(root + "pinned.html?ids=sky/barge")
    expect(page.locator("[data-pinned]")).to_contain_text(OLD)
    pages = [url.removeprefix(root).split("#")[0] for url in asked if ".html" in url or "/go/" in url]
    assert pages == ["sky/ships.html", "pinned.html?ids=sky/barge"]


@pytest.mark.parametrize("address", ["sky/ships.html#sky--kite", "pinned.html?ids=sky/kite"])
def test_a_rule_that_the_copy_lacks_may_be_new(new_page, host, versions, address):
    page, root = new_page(service_workers="allow"), host(versions[OLD])
    visit(page, root)
    host.unplug(root)
    page.goto(root + address)
    expect(page.get_by_text("may be out of date").get_by_role("button", name="Reload")).to_be_visible()


def test_the_site_can_go_on_a_home_screen(new_page, odd_url):
    page = new_page(service_workers="allow")
    visit(page, odd_url + "sky/ships.html")
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["manifest"]["startUrl"] == odd_url
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_reload_shows_a_new_deploy_and_an_open_tab_keeps_its_own(new_page, host, tmp_path, deploy):
    deploy(OLD)
    page, root = new_page(service_workers="allow"), host(tmp_path)
    visit(page, root + "sky/ships.html")
    old_tab = page.context.new_page()
    old_tab.goto(root + "sky/ships.html")

    deploy(NEW)
    page.reload()
    expect(page.locator("#sky--barge")).to_contain_text(NEW)
    expect(found_by_search(page, "barge")).to_contain_text(NEW)
    until(lambda: page.evaluate(HAS_COPY))
    expect(found_by_search(old_tab, "barge")).to_contain_text(OLD)

    host.unplug(root)
    old_tab.reload()
    expect(old_tab.locator("#sky--barge")).to_contain_text(NEW)
    expect(found_by_search(old_tab, "barge")).to_contain_text(NEW)


def test_with_no_copy_an_old_page_refuses_new_cards(new_page, host, tmp_path, deploy):
    deploy(OLD)
    page = new_page()
    page.goto(host(tmp_path) + "sky/ships.html")
    deploy(NEW)
    result = found_by_search(page, "barge")
    expect(page.get_by_text("The book has changed")).to_be_visible()
    expect(result).to_be_hidden()


@pytest.mark.parametrize("missing", [None, "sky/ships.html", "assets/wainwright/records.js"])
def test_half_a_deploy_is_never_kept(new_page, host, tmp_path, deploy, versions, missing):
    deploy(OLD)
    page, root = new_page(service_workers="allow"), host(tmp_path)
    visit(page, root)
    deploy(NEW)
    if missing:
        (tmp_path / missing).unlink()
    else:
        shutil.copy(versions[OLD] / "sky/ships.html", tmp_path / "sky")
    page.reload()
    expect(page.locator(".offline-status")).to_have_text("Offline copy is out of date")
    host.unplug(root)
    page.reload()
    expect(found_by_search(page, "barge")).to_contain_text(OLD)


def test_files_that_the_host_does_not_serve_do_not_stop_the_copy(new_page, host, tmp_path):
    unserved = ["_headers", "_redirects", "_worker.js", "CNAME", "map.png"]
    site = build(
        write_book(tmp_path, PUBLISH_ALL | {f"docs/{name}": "text" for name in (*unserved, "notes.txt")})
    )
    for name in unserved:
        (site / name).unlink()
    page, root = new_page(service_workers="allow"), host(site)
    visit(page, root)
    host.unplug(root)
    page.reload()
    expect(found_by_search(page, "barge")).to_contain_text(OLD)
    assert page.evaluate("fetch('notes.txt').then((got) => got.text())") == "text"


def test_a_changed_pdf_is_a_new_version_and_never_comes_from_the_browsers_cache(new_page, host, tmp_path):
    read = "fetch('map.pdf').then((got) => got.text())"
    site = build(write_book(tmp_path, PUBLISH_ALL | {"docs/map.pdf": "old figures"}))
    page = new_page(service_workers="allow")
    visit(page, host(site))
    assert page.evaluate(read) == "old figures"
    home, version = ((site / name).read_bytes() for name in ("index.html", "assets/wainwright/version.js"))

    edit(tmp_path / "docs/map.pdf", "old", "new")
    build(tmp_path)
    assert page.evaluate(read) == "new figures"
    assert (site / "assets/wainwright/version.js").read_bytes() != version
    assert (site / "index.html").read_bytes() == home


def test_two_books_on_one_host_keep_apart(new_page, host, tmp_path, deploy):
    books = {"": OLD, "other/": NEW}
    page, root = new_page(service_workers="allow"), host(tmp_path)
    for folder, version in books.items():
        deploy(version, folder)
        visit(page, root + folder)
    host.unplug(root)
    for folder, version in books.items():
        page.goto(f"{root}{folder}go/sky/barge/")
        expect(page.locator(".entry:target")).to_contain_text(version)
        expect(found_by_search(page, "barge")).to_contain_text(version)


def test_a_preview_records_no_ids_and_keeps_no_copy(new_page, tmp_path):
    page = new_page(service_workers="allow")
    with serving(write_book(tmp_path)) as root:
        page.goto(root)
        expect(found_by_search(page, "barge")).to_contain_text(OLD)
        assert page.request.get(root + "service-worker.js").status == 404
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not (tmp_path / "published-ids.txt").exists()


@contextmanager
def serving(book):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    root = f"http://127.0.0.1:{port}/"

    def is_up():
        try:
            return urlopen(root).status == 200
        except URLError:
            return False

    with subprocess.Popen([BIN / "wainwright", "serve", "--port", str(port)], cwd=book) as server:
        try:
            until(is_up)
            yield root
        finally:
            server.terminate()
