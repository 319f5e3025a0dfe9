"""Keeps a preview following the book's files, whatever the author does to them."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from wainwright.book.problems import Problems
from wainwright.host.config_file import load_config
from wainwright.site.views.templating import render


def watch(server: LiveReloadServer, watched: Iterable[str], more: Iterable[Path]) -> None:
    """MkDocs has `watched` already, but its observer gives up for good on a path that goes missing."""
    for path in (watched := list(watched)):
        server.unwatch(path)
    observer: Any = PollingObserverVFS  # Watchdog 6 and 7 give its arguments different types.
    server.observer = observer(_stat_even_if_missing, os.scandir, polling_interval=0.5)
    for path in {*watched, *map(str, more)}:
        server.watch(path)


def report_failed_rebuilds(
    server: LiveReloadServer, config_path: Path, last_problems: Callable[[], Problems]
) -> None:
    """MkDocs would print a traceback, and leave the browser waiting."""
    build = server.builder

    def rebuild() -> None:
        try:
            build()
        except (MkDocsException, TypeError):
            problems = Problems()
            if config_path.is_file():
                load_config(config_path, problems)
            for problem in problems:
                print(problem, file=sys.stderr, flush=True)
            if not (problems := problems or last_problems()):
                raise
            for page in Path(server.root).rglob("*.html"):
                page.write_text(render("stopped.html", problems=problems), "utf-8")

    server.builder = rebuild


def _stat_even_if_missing(path: str) -> os.stat_result:
    return os.stat(path) if os.path.exists(path) else os.stat_result((0,) * 10)  # noqa: PTH110, PTH116
