"""Runs MkDocs on a book, for the `wainwright` command."""

from pathlib import Path

from mkdocs.commands import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig

from wainwright.book.problems import Place, Problems
from wainwright.host.bases import read_books
from wainwright.host.config_file import load_config
from wainwright.host.exclusions import Exclusions
from wainwright.host.plugin import WainwrightPlugin
from wainwright.host.settings import read_settings
from wainwright.site.model import Job, Settings


class OpenBook:
    """A book whose `mkdocs.yml` is sound."""

    def __init__(self, config: MkDocsConfig, plugin: WainwrightPlugin) -> None:
        self._config, self._plugin = config, plugin

    def settings(self, job: Job, problems: Problems) -> Settings | None:
        """None if a book that it extends cannot be read."""
        books = read_books(self._config, problems)
        return read_settings(books, self._plugin.config, job, problems) if books else None

    def excludes(self, path: str) -> bool:
        """Whether `exclude_docs` or `draft_docs` keeps that page private."""
        return bool(Exclusions(self._config, Place(Path())).level_of(path).is_excluded())

    def build(self, job: Job) -> WainwrightPlugin:
        self._config.plugins.on_startup(command="build", dirty=False)
        self._plugin.job = job
        try:
            mkdocs_build.build(self._config)
        finally:
            self._config.plugins.on_shutdown()
        return self._plugin

    def serve(self, address: str) -> None:
        from mkdocs.commands import serve  # The other commands need not load a web server.

        serve.serve(self._config.config_file_path, dev_addr=address)


def open_config(path: Path, problems: Problems) -> OpenBook | None:
    if not (config := load_config(path, problems)):
        return None
    if not isinstance(plugin := config.plugins.get("wainwright"), WainwrightPlugin):
        problems.add(Place(path), "add 'wainwright' to its plugins")
        return None
    return OpenBook(config, plugin)
