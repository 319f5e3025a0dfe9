"""Times search on a slow link and in a big book. Run: `.venv/bin/python -m tests.benchmarks.search_speed`."""

import gzip
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.invented_game import invent, write_game
from tests.support import build, chromium_path, copy_shipped_book

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
# Focus and the first key come at once, so nothing has a head start.
FIRST_SEARCH = """(input) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => document.querySelector("[role=option]") && resolve(performance.now() - start))
    .observe(input.form, { childList: true, subtree: true });
  input.focus();
  input.value = "r";
  input.dispatchEvent(new Event("input"));
})"""
KEYSTROKES = """async (input, query) => {
  const times = [];
  for (let length = 1; length <= query.length; length++) {
    const start = performance.now();
    input.value = query.slice(0, length);
    input.dispatchEvent(new Event("input"));
    await scheduler.yield();
    document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


@cache
def gzipped(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class GzipHost(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = self.translate_path(self.path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path) + "; charset=utf-8")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(path))))
        self.end_headers()
        self.wfile.write(gzipped(path))

    def log_message(self, *_):
        pass


def time_search(browser, site, query, link):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(GzipHost, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    firsts, work = [], []
    for _ in range(5):
        page = browser.new_page(service_workers="block", viewport={"width": 390, "height": 800})
        page.goto(f"http://127.0.0.1:{server.server_port}/index.html")
        tab = page.context.new_cdp_session(page)
        if link:
            tab.send("Network.enable")
            tab.send("Network.emulateNetworkConditions", link)
        tab.send("Performance.enable", {"timeDomain": "threadTicks"})
        firsts.append(page.get_by_role("combobox").evaluate(FIRST_SEARCH))
        metrics = {each["name"]: each["value"] for each in tab.send("Performance.getMetrics")["metrics"]}
        work.append(1000 * metrics["TaskDuration"])
        keys = page.get_by_role("combobox").evaluate(KEYSTROKES, query)
        page.close()
    server.shutdown()
    names = ("search.js", "records.js", "search-index.js")
    size = sum(len(gzipped(str(site / "assets/wainwright" / name))) for name in names)
    print(f"  {size / 1000:.0f} KB gzipped")
    for name, times in (("the first search", firsts), ("its CPU time", work), ("a keystroke", keys)):
        print(f"  {name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        print("The vehicle handbook, at 1.6 Mbit/s and 150 ms")
        site = build(copy_shipped_book(Path(scratch, "shipped")), "--no-pdf")
        time_search(browser, site, "how much can two mules pull in mud", SLOW_LINK)
        print("2,000 entries, with no limit on the link")
        site = build(write_game(Path(scratch, "big"), invent(800, 800, 400)), "--no-pdf")
        time_search(browser, site, "large wyrm threat 5 kalomir", None)
