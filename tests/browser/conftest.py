import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.support import build, chromium_path, write_book

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

ODD_THINGS = """
    name: Things
    fields:
      cost: {label: Cost, unit: gp}
      harm: {label: Harm, type: dice}
    entries:
      maw:
        name: Dragon's Maw
        summary: '<img src=x onerror=alert(1)> "a | b" at <5 ft {{ x }} {# </script>'
        formerly: [jaws, old/mouth]
        stats: {cost: "1,500", harm: 1d12}
      elan: {name: Élan, summary: Dash and vigor., stats: {cost: 200, harm: 3d4}}
      ладья: {name: Ладья, summary: Речное судно., stats: {cost: -5, harm: 2d4}}
      armor-plus: {name: Armor +1, stats: {cost: 1/2}}
      armor-minus: {name: Armor -1}
      iron-will: {name: Iron Will, text: You will do as you will.}
      will: {name: Will, summary: Resolve., house: true}
    """
ODD_CALCULATOR = """
    vigor:
      name: Élan
      inputs:
        count: {label: Count, min: 0, max: 9, default: 2}
      results:
        price: {label: Price, formula: count * elan.cost}
    """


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

    def send_head(self):
        # This server tells versions apart by the second, and a test can deploy twice within one.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


class Hosts:
    def __init__(self):
        self.servers = {}

    def __call__(self, folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(StaticHost, directory=folder))
        server.socket.listen(128)  # A service worker asks for the whole site at once.
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        self.servers[server.server_port] = server
        return f"http://127.0.0.1:{server.server_port}/"

    def stall(self, url):
        """Leave connections open and unanswered, as a weak signal does."""
        self.servers[urlsplit(url).port].shutdown()

    def unplug(self, url):
        """Take a server away for real: a browser's offline switch may not reach its service workers."""
        self.stall(url)
        self.servers[urlsplit(url).port].server_close()


@pytest.fixture(scope="session")
def host():
    """Call it with a folder to get the address where that folder is served."""
    hosts = Hosts()
    yield hosts
    for server in hosts.servers.values():
        server.shutdown()


@pytest.fixture(scope="session")
def shipped_url(host, shipped_site):
    """The vehicle handbook, under a sub-path."""
    return host(shipped_site.parent) + "site/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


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


@pytest.fixture(scope="session")
def odd_site(tmp_path_factory):
    """The small book, and a system whose names and text would trip a careless site."""
    odd = {"data/odd/system.yml": "name: Odd & <ends>\n", "data/odd/things.yml": ODD_THINGS}
    odd["data/odd/calculators.yml"] = ODD_CALCULATOR
    odd["docs/index.md"] = "# Welcome\n\n[[sky/barge]], [[sky/towing]], [[odd/maw]], [[odd/ладья]].\n"
    return build(write_book(tmp_path_factory.mktemp("odd") / "bóok one", odd))


@pytest.fixture(scope="session", params=["root", "sub-path", "disk"])
def odd_url_anywhere(request, host, odd_site):
    if request.param == "disk":
        return odd_site.as_uri() + "/"
    return (
        host(odd_site) if request.param == "root" else host(odd_site.parent.parent) + "b%C3%B3ok%20one/site/"
    )


@pytest.fixture(scope="session")
def odd_url(host, odd_site):
    return host(odd_site.parent) + "site/"
