"""Small books to test with, and the real commands to run on them."""

import html
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import chdir
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import patch
from urllib.error import URLError
from urllib.request import urlopen

import pdfplumber
import yaml
from click.testing import CliRunner

from wainwright.book.loader import load_book
from wainwright.book.problems import Problems
from wainwright.cli.main import main
from wainwright.site.model import Site
from wainwright.site.render.named_links import check_data_links
from wainwright.site.render.names import Names

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent

SMALL_BOOK = {
    "mkdocs.yml": """
        site_name: Sky Ships
        theme: {name: material}
        plugins:
          - wainwright
          - macros: {modules: [wainwright.site.macros]}
        """,
    "docs/index.md": "# Welcome\n\nStart with the [[sky/skiff]].\n",
    "data/sky/system.yml": "name: Sky ships\nsummary: Boats that fly.\n",
    "data/sky/ships.yml": """
        name: Ships
        kind: ship
        fields:
          price: {label: Price, unit: gp}
          speed: {label: Speed, unit: ft.}
        entries:
          skiff:
            name: Skiff
            summary: Small and quick.
            stats: {price: 100, speed: 60}
            text: |
              Outruns a [[barge]], which makes [[barge.speed]].
          barge:
            name: Barge
            summary: Slow and roomy.
            stats: {price: 1500}
            house_stats: {speed: 20}
            text: Hauls cargo.
            rulings:
              towing: {name: Towing, text: A towed barge keeps its speed.}
        """,
}


def write_book(folder, files=None):
    """The small book, with `files` added or replaced. None leaves a file out."""
    for name, content in (SMALL_BOOK | (files or {})).items():
        if content is not None:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def copy_shipped_book(folder):
    for name in ("data", "docs"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("mkdocs.yml", "published-ids.txt"):
        shutil.copy(ROOT / name, folder)
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def run(folder, *command, env=None):
    """Run `wainwright` or `mkdocs` in a folder. `.output` has both streams, and never a traceback."""
    result = subprocess.run(
        [BIN / command[0], *command[1:]],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=300,
    )
    result.output = result.stdout + result.stderr
    assert "Traceback" not in result.output, result.output
    return result


def invoke(folder, *arguments):
    """Run `wainwright` in this process, which saves starting Python. Any exception fails the test."""
    with chdir(folder):
        return CliRunner().invoke(main, arguments, catch_exceptions=False)


def calc(*words, folder=ROOT):
    """Run `wainwright calc`. The shipped book is loaded only once, however many tests ask it."""
    if folder != ROOT:
        return invoke(folder, "calc", *words)
    with patch("wainwright.cli.building.load_data", return_value=shipped_book()):
        return invoke(ROOT, "calc", *words)


def build(folder, *options):
    """Build a sound book, and return its site folder."""
    result = invoke(folder, "build", *options)
    assert result.exit_code == 0, result.output
    return folder / "site"


def problems_in(folder, *options):
    """The `path:line: message` lines that `check` prints."""
    result = invoke(folder, "check", *options)
    lines = [line for line in result.output.splitlines() if re.match(r".+?:\d+: ", line)]
    assert result.exit_code == (1 if lines else 0), result.output
    return lines


def known_answers():
    """Each case as a calculator's id, its inputs as typed, and its results."""

    def typed(value):
        return ",".join(map(str, value)) if isinstance(value, list) else str(value).lower()

    cases = yaml.safe_load((ROOT / "tests/vehicles/known_answers.yml").read_bytes())
    return [
        (id, {name: typed(value) for name, value in case["inputs"].items()}, case["results"])
        for id in cases
        for case in cases[id]
    ]


def load_linked(folder, problems, **options):
    """The data alone, with its links checked as in a book that has no pages."""
    book = load_book(folder, problems, **options)
    check_data_links(Names(Site(book, SimpleNamespace(allows_missing_links=False), problems), ()))
    return book


def load(folder):
    """The book in a folder, and its problems as `file:line: message`."""
    problems = Problems()
    book = load_linked(folder, problems)
    return book, [f"{problem.path.name}:{problem.line}: {problem.message}" for problem in problems]


@cache
def shipped_book():
    book, problems = load(ROOT)
    assert problems == []
    return book


def chromium_path():
    """None leaves it to Playwright, whose own browser `make` installs where there is no other."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, words):
    """The page, once it holds the words."""
    for _ in range(2000):
        try:
            with urlopen(url, timeout=60) as response:
                if words in (page := response.read().decode()):
                    return page
        except (URLError, ConnectionError):
            pass
        time.sleep(0.03)
    raise AssertionError(f"{url} never showed {words!r}")


def entries_of(site):
    return {entry["id"]: entry for entry in json.loads((site / "entries.json").read_bytes())["entries"]}


def text_of(path):
    """The words that a built page shows in its article."""
    article = re.search(r"(?s)<article.*</article>", path.read_text("utf-8"))[0]
    shown = re.sub(r"(?s)<(script|template).*?</\1>|<[^>]*>", "", article)
    return " ".join(html.unescape(shown).split())


def pdf_text(path):
    """With each hyphenated word whole again."""
    with pdfplumber.open(path) as pdf:
        text = " ".join(page.extract_text(use_text_flow=True) for page in pdf.pages)
    return " ".join(re.sub(r"(?<=[^\W\d])-\n(?=[^\W\d])", "", text).split())


def config_with(more="", theme="", own="", macros="", plugins=""):
    """The small book's mkdocs.yml. `more` starts on line 6, unless `plugins` adds lines."""
    return (
        f"site_name: Sky Ships\ntheme: {{name: material, {theme}}}\nplugins:\n  - wainwright: {{{own}}}\n"
        f"  - macros: {{modules: [wainwright.site.macros], {macros}}}\n{plugins}{more}"
    )
