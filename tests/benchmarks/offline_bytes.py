"""Counts the offline copy's bytes. Run by hand: `.venv/bin/python -m tests.benchmarks.offline_bytes`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.invented_game import invent, write_game
from tests.browser.metered_host import MeteredHost, picture
from tests.support import build, chromium_path, copy_shipped_book, edit

PICTURE_BYTES = 30_000


def visit(page, host):
    """Opens the home page, and waits until the host has had nothing to send for five seconds."""
    page.goto(host.url)
    page.locator(".offline-status:not([data-busy])").wait_for()
    count = None
    while count != len(host.sent) or page.locator(".offline-status[data-busy]").count():
        count = len(host.sent)
        page.wait_for_timeout(5000)
    sent = host.take()
    status = page.locator(".offline-status").text_content()
    return f"{sum(size for _, size in sent) / 1000:,.0f} KB in {len(sent)} requests ({status})"


def measure(book, reword, *options):
    before = build(book, *options).rename(book / "before")
    reword()
    after = build(book, *options)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for compresses in (True, False):
            with MeteredHost(before, compresses) as host, browser.new_context() as context:
                context.set_default_timeout(120_000)
                page = context.new_page()
                print("  With gzip" if compresses else "  With no compression")
                print(f"    First visit: {visit(page, host)}")
                host.folder = after
                print(f"    After a one-word edit: {visit(page, host)}", flush=True)


def measure_vehicles(scratch):
    print("The vehicle book")
    book = copy_shipped_book(scratch)
    rules = next(
        path
        for path in sorted(book.glob("data/chariots/*.yml"))
        if "\n  collision:" in path.read_text("utf-8")
    )
    head, key, rest = rules.read_text("utf-8").partition("\n  collision:")
    measure(book, lambda: rules.write_text(head + key + rest.replace(" the ", " that ", 1), "utf-8"))


def measure_illustrated(scratch):
    print(f"2,000 entries, each with a picture of {PICTURE_BYTES // 1000} KB")
    game, pictures = invent(750, 720, 530), {}
    for collection in game.values():
        for slug, entry in collection["entries"].items():
            entry["image"] = f"pictures/{slug}.png"
            pictures[f"docs/{entry['image']}"] = picture(PICTURE_BYTES, slug)
    game["spells"]["entries"]["spell-300"]["text"] += " It lasts until dawn."
    book = write_game(scratch, game, pictures)
    measure(book, lambda: edit(book / "data/wilds/spells.yml", "until dawn", "until dusk"), "--no-pdf")


if __name__ == "__main__":
    for each in (measure_vehicles, measure_illustrated):
        with TemporaryDirectory() as scratch:
            each(Path(scratch))
