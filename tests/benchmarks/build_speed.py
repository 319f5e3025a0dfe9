"""Times builds against plain Material. Run by hand: `.venv/bin/python -m tests.benchmarks.build_speed`."""

import os
import random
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

from tests.support import BIN, ROOT, config_with, copy_shipped_book, edit, free_port, wait_for, write_book
from wainwright.site.model import Job

RUNS = 5
COMMANDS = {
    "site without PDF": ["build", "--no-pdf"],
    "check": ["check"],
    "whole build": ["build"],
    "check without PDF": ["check", "--no-pdf"],
}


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


def compare(book, baseline, names=("site without PDF", "check", "whole build"), runs=1):
    # pip has compiled Material's Python. An editable install has not, and may be told never to.
    compile_dir(ROOT / "macros", quiet=1)
    jobs = {"plain Material": (baseline, BIN / "mkdocs", "build")}
    jobs |= {name: (book, BIN / "wainwright", *COMMANDS[name]) for name in names}
    # Taking turns spreads any other load on the machine over all of them. The first round warms the caches.
    rounds = [{name: measure(*job) for name, job in jobs.items()} for _ in range(runs + 1)][1:]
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


def linked_notes(folder, link, count=1000):
    """A folder of notes. `link` writes a link, given the numbers of its own note and of its target."""
    chance = random.Random(1)
    words = ["the", "a", "wagon", "road", "toll", "river", "keep", "guard", "spell", "coin", "pays", "hides"]

    def paragraph(number):
        said = " ".join(chance.choices(words, k=60))
        return f"{said.capitalize()}, by {link(number, chance.randrange(count))}."

    for number in range(count):
        sections = (
            f"## {name} {number}\n\n{paragraph(number)}\n\n- One\n- Two" for name in ("Lore", "Folk", "Ways")
        )
        path = folder / f"docs/region-{number // 40}/Place {number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join([f"# Place {number}", paragraph(number), paragraph(number), *sections]))
    (folder / "docs/index.md").write_text("# Home")
    return folder


def notes_books(scratch):
    """With five links to a note: as a book, as one with 1,000 links dead, and as plain Material."""
    dead = set()

    def with_one_dead(own, to):
        is_first = own not in dead
        dead.add(own)
        return f"[[Plaice {own}]]" if is_first else f"[[Place {to}]]"

    links = {
        "sound": lambda own, to: f"[[Place {to}]]",
        "dead": with_one_dead,
        "plain": lambda own, to: f"[Place {to}](<../region-{to // 40}/Place {to}.md>)",
    }
    books = [linked_notes(scratch / name, link) for name, link in links.items()]
    for book in books[:2]:
        (book / "data").mkdir()
        (book / "mkdocs.yml").write_text(config_with(own="missing_links: text"))
    # Without pruning, Material would write the whole menu into each page, which is far slower.
    (books[2] / "mkdocs.yml").write_text(
        "site_name: Plain\ntheme: {name: material, features: [navigation.prune]}"
    )
    return books


def time_notes():
    with TemporaryDirectory() as scratch:
        sound, dead, plain = notes_books(Path(scratch))
        for title, book in (("1,000 linked notes", sound), ("The same, with 1,000 dead links", dead)):
            print(title)
            compare(book, plain, ["site without PDF", "check without PDF"])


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
    cases = sys.argv[1:] or ["growth", "notes", "1", "10"]
    if "growth" in cases:
        measure_growth()
    if "notes" in cases:
        time_notes()
    for times in map(int, filter(str.isdecimal, cases)):
        with TemporaryDirectory() as scratch:
            book = multiply(copy_shipped_book(Path(scratch, "book")), times)
            print(f"The shipped book × {times}")
            plain = expanded(book, Path(scratch, "plain"))
            if times == 1:
                compare(book, plain, runs=RUNS)
                time_edits(book)
            else:
                compare(book, plain, ["site without PDF", "whole build"])
