"""Times a book of 2,000 entries. Run by hand: `.venv/bin/python -m tests.benchmarks.list_speed`."""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

from tests.benchmarks.build_speed import compare, expanded
from tests.benchmarks.invented_game import invent, write_game
from tests.support import build, chromium_path

TIME_A_CHANGE = """(input, value) => {
  const start = performance.now();
  if (value === null) input.click();
  else input.value = value, input.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def gzipped(path):
    return len(gzip.compress(path.read_bytes(), 6))


def time_filters(page, site):
    """From the event through layout. Each change waits until the table has stopped drawing rows."""
    page.goto((site / "wilds/beasts.html").as_uri())
    page.get_by_text("Filters", exact=True).click()
    page.get_by_label("Filter by Threat").click()
    controls = [
        (page.get_by_label("Large", exact=True), [None, None]),
        (page.get_by_label("Threat at most", exact=True), ["1/4", "12", ""]),
        (page.get_by_label("Find in Beasts"), ["k", "ka", "threat 2", "huge wyrm", "kalomri", ""]),
        (page.locator(".sort-button").nth(3), [None, None, None]),
    ]
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
        return 1000 * metrics["TaskDuration"]

    before = busy()
    page.get_by_label("Find in Beasts").focus()
    page.wait_for_timeout(2000)
    print(f"  The box takes {busy() - before:.0f} ms of CPU to get ready, when it is first focused")
    times, cpu = [], []
    for control, values in controls * 2:
        handle = control.element_handle()
        for value in values:
            before = 0
            while busy() > before + 20:
                before = busy()
                page.wait_for_timeout(400)
            before = busy()
            times.append(handle.evaluate(TIME_A_CHANGE, value))
            cpu.append(busy() - before)
    return ", CPU ".join(f"{median(each):.0f} ms (slowest {max(each):.0f} ms)" for each in (times, cpu))


def weigh(page, path):
    loaded = set()
    page.on("request", lambda request: loaded.add(url2pathname(urlsplit(request.url).path)))
    page.goto(path.as_uri(), wait_until="networkidle")
    return sum(gzipped(Path(file)) for file in loaded)


def measure_reading(site):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for width in (390, 1280):
            page = browser.new_page(viewport={"width": width, "height": 800})
            print(f"  At {width} px, a filter or a sort answers in {time_filters(page, site)}")
        heaviest = max((site / "wilds").glob("*/*.html"), key=gzipped)
        for name, path in {
            "The heaviest entry's page": heaviest,
            "The list": site / "wilds/beasts.html",
        }.items():
            print(f"  {name} moves {weigh(browser.new_page(), path) / 1000:.0f} KB")


def measure_three_lists(scratch):
    print("2,000 entries in three lists", flush=True)
    book = write_game(scratch / "book", invent(750, 720, 530))
    measure_reading(build(book, "--no-pdf"))
    compare(book, expanded(book, scratch / "plain"), ["site without PDF"])


def measure_one_list(scratch):
    """The beasts have no text, so that their one file is within the size limit."""
    print("2,000 entries in one list", flush=True)
    game = invent(2000, 10, 0)
    for beast in game["beasts"]["entries"].values():
        del beast["text"]
    measure_reading(build(write_game(scratch, game), "--no-pdf"))


if __name__ == "__main__":
    for measure in (measure_three_lists, measure_one_list):
        with TemporaryDirectory() as scratch:
            measure(Path(scratch))
