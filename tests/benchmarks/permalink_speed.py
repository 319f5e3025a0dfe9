"""Times a permalink on a slow phone link, beside the released build.

Run by hand: `.venv/bin/python -m tests.benchmarks.permalink_speed [SITE]`. SITE is another built site
to compare with, in place of the released one.
"""

import gzip
import mimetypes
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.support import ROOT, build, chromium_path, copy_shipped_book

RELEASED = "217052f"
IDS = ["chariots/ramming", "chariots/scything-blades", "wagons/roof"]
ROUNDS = 5
SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
# Chromium's element timing gives the moment at which a paragraph first reaches the screen.
WATCH_PAINT = """
new MutationObserver(() => {
  const rule = document.getElementById(location.hash.slice(1));
  for (const text of rule?.querySelectorAll(":scope > p") ?? []) text.setAttribute("elementtiming", "rule");
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => {
  const seen = list.getEntries().find((entry) => entry.intersectionRect.height > 0);
  if (seen) window.paintedAt ??= performance.timeOrigin + seen.renderTime;
}).observe({ type: "element", buffered: true });
if (location.pathname.startsWith("/go/")) sessionStorage.askedAt = performance.timeOrigin;
"""


def serve(site):
    """As GitHub Pages does: gzipped, and good for ten minutes."""
    files = {path: gzip.compress(path.read_bytes(), 6) for path in site.rglob("*") if path.is_file()}

    class Host(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = site / urlsplit(self.path).path.lstrip("/")
            path = path / "index.html" if path.is_dir() else path
            if path not in files:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("Content-Length", str(len(files[path])))
            self.end_headers()
            self.wfile.write(files[path])

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Host)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def time_permalink(browser, url):
    """In a fresh profile, so the cache is cold."""
    phone = {"viewport": {"width": 390, "height": 800}, "is_mobile": True}
    with browser.new_context(service_workers="block", **phone) as context:
        page = context.new_page()
        page.add_init_script(WATCH_PAINT)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.goto(url, wait_until="commit")
        page.wait_for_url("**#*")
        return page.wait_for_function("window.paintedAt - sessionStorage.askedAt").json_value()


def released_site(folder):
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", RELEASED], cwd=folder, check=True)
    # Its own macros folder goes first on the path, so this runs the released code, and finds its plugin.
    (installed := folder / "macros/wainwright-0.2.0.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: wainwright\nVersion: 0.2.0\n")
    (installed / "entry_points.txt").write_text(
        "[mkdocs.plugins]\nwainwright = wainwright.site.plugin:WainwrightPlugin\n"
    )
    start = (
        "import sys; sys.path.insert(0, 'macros'); import mkdocs.__main__ as m; m.cli(['build', '--quiet'])"
    )
    subprocess.run([sys.executable, "-c", start], cwd=folder, check=True)
    return folder / "site"


def measure(theirs, ours):
    roots = [serve(theirs), serve(ours)]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for id in IDS:
            # They take turns, so that a busy machine slows both alike.
            rounds = [[time_permalink(browser, f"{root}go/{id}/") for root in roots] for _ in range(ROUNDS)]
            before, now = map(median, zip(*rounds, strict=True))
            print(f"{id}: {now:.0f} ms, against {before:.0f} ms ({now / before:.2f})", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        theirs = Path(sys.argv[1]) if sys.argv[1:] else released_site(Path(scratch, "released"))
        measure(theirs, build(copy_shipped_book(Path(scratch, "book"))))
