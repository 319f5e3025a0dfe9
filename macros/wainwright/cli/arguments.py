"""The BOOK argument, which most commands take, and the settings that it leads to."""

from pathlib import Path

import click
from mkdocs.config.defaults import MkDocsConfig

from wainwright.book.problems import Problems, short_path
from wainwright.host.config_file import find_config, load_config
from wainwright.host.plugin import WainwrightPlugin

book_argument = click.argument(
    "book", default=".", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
)


def config_path(book: Path) -> Path:
    if path := find_config(book):
        return path
    raise click.ClickException(f"{book} is not a book: it has no mkdocs.yml")


def open_book(book: Path, is_check: bool = False) -> tuple[MkDocsConfig, WainwrightPlugin]:
    path, problems = config_path(book), Problems()
    if not (config := load_config(path, problems)):
        click.echo("\n".join(map(str, problems)), err=not is_check)
        raise SystemExit(1)
    plugin = config.plugins.get("wainwright")
    if not isinstance(plugin, WainwrightPlugin):
        raise click.ClickException(f"{short_path(path)}:1: add 'wainwright' to its plugins")
    return config, plugin
