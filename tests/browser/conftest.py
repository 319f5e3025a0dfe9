import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class StaticHost(SimpleHTTPRequestHandler):
    """Serves a folder as GitHub Pages does, with the nearest 404.html for a missing file."""

    def send_error(self, code, message=None, explain=None):
        pages = (folder / "404.html" for folder in Path(self.translate_path(self.path)).parents)
        page = next((page for page in pages if page.is_file()), None)
        body = page.read_bytes() if page else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host():
    """Call it with a folder to get the address where that folder is served."""
    servers = []

    def start(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(StaticHost, directory=folder))
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}/"

    yield start
    for server in servers:
        server.shutdown()


@pytest.fixture(scope="session")
def shipped_url(host, shipped_site):
    """The vehicle handbook, under a sub-path."""
    return host(shipped_site.parent) + "site/"


@pytest.fixture(scope="session")
def browser():
    on_path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=on_path)


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile. A script error on it fails the test."""
    contexts, errors = [], []

    def open_page(phone=False, **options):
        context = browser.new_context(
            **{"service_workers": "block"} | (PHONE if phone else DESKTOP) | options
        )
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
