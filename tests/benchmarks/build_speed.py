"""Times builds against plain Material. Run by hand: `.venv/bin/python -m tests.benchmarks.build_speed`."""

import os
import shutil
import subprocess
import sys
import time
from compileall import compile_dir
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

from tests.support import BIN, ROOT, copy_shipped_book, edit, free_port, wait_for, write_book
from wainwright.site.model import Job

RUNS = 5
COMMANDS = {"site without PDF": ["build", "--no-pdf"], "check": ["check"], "whole build": ["build"]}


def multiply(book, times):
    """Copy every system, with its pages and tools, under new ids."""
    for system in [path.name for path in (book / "data").iterdir()]:
        for number in range(2, times + 1):
            for top in ("data", "docs"):
                shutil.copytree(book / top / system, book / top / f"{system}-{number}")
    return book


def expanded(book, folder):
    """A plain Material project whose pages are this book's, with every macro and link already filled in."""
    config = load_config(str(book / "mkdocs.yml"))
    plugin = config.plugins["wainwright"]
    plugin.job = Job(is_check=True, with_pdfs=False)
    build(config)
    for page in plugin.site.pages.values():
        (folder / "docs" / page.path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / page.path).write_text(page.tree.inner_html, "utf-8")
    # A page that is outside our menu is outside Material's too.
    theme = {"name": "material", "features": config.theme["features"]}
    (folder / "mkdocs.yml").write_text(
        yaml.safe_dump({"site_name": "Plain", "theme": theme, "nav": config.nav})
    )
    return folder


def measure(folder, *command):
    """Seconds, seconds of CPU time, and peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def compare(book, baseline, names=COMMANDS):
    # pip has compiled Material's Python. An editable install has not, and may be told never to.
    compile_dir(ROOT / "macros", quiet=1)
    jobs = {"plain Material": (baseline, BIN / "mkdocs", "build")}
    jobs |= {name: (book, BIN / "wainwright", *COMMANDS[name]) for name in names}
    # Taking turns spreads any other load on the machine over all of them. The first round warms the caches.
    rounds = [{name: measure(*job) for name, job in jobs.items()} for _ in range(RUNS + 1)][1:]
    seconds = {name: median(each[name][0] for each in rounds) for name in jobs}
    cpu = {name: median(each[name][1] for each in rounds) for name in jobs}
    for name in jobs:
        wall, busy = (f"{by[name]:6.2f} s {by[name] / by['plain Material']:5.2f}x" for by in (seconds, cpu))
        peak = max(each[name][2] for each in rounds)
        print(f"  {name:17} {wall}, CPU {busy}, {peak:5.0f} MB", flush=True)


def time_edits(book):
    port = free_port()
    url = f"http://127.0.0.1:{port}/chariots/driving.html"
    times = []
    server = subprocess.Popen([BIN / "wainwright", "serve", "--port", str(port)], cwd=book)
    try:
        wait_for(url, ">20 ft.<")
        for feet in range(21, 21 + RUNS):
            start = time.perf_counter()
            edit(book / "data/chariots/driving.yml", f"feet_per_die: {feet - 1}", f"feet_per_die: {feet}")
            wait_for(url, f">{feet} ft.<")
            times.append(time.perf_counter() - start)
    finally:
        server.terminate()
    print(f"An edit under serve shows in {median(times):.2f} s (slowest {max(times):.2f} s)")


def measure_growth():
    """The size of the site, for books of one system whose every collection has one entry."""
    for count in (400, 1600):
        with TemporaryDirectory() as scratch:
            files = {
                f"data/sky/c{n}.yml": f"name: C{n}\nentries: {{e{n}: {{name: E{n}}}}}" for n in range(count)
            }
            book = write_book(Path(scratch), files)
            seconds, *_ = measure(book, BIN / "wainwright", "build", "--no-pdf")
            size = sum(path.stat().st_size for path in (book / "site").rglob("*") if path.is_file())
            print(f"{count:,} collections: {size / 1e6:.1f} MB in {seconds:.1f} s")


if __name__ == "__main__":
    if not sys.argv[1:]:
        measure_growth()
    for times in map(int, sys.argv[1:] or [1, 10]):
        with TemporaryDirectory() as scratch:
            book = multiply(copy_shipped_book(Path(scratch, "book")), times)
            print(f"The shipped book × {times}")
            compare(book, expanded(book, Path(scratch, "plain")))
            if times == 1:
                time_edits(book)
