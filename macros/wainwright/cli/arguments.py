"""The BOOK argument, which most commands take, and the settings that it leads to."""

from pathlib import Path

import click

from wainwright.book.problems import Problems
from wainwright.host.commands import OpenBook, open_config
from wainwright.host.config_file import find_config

book_argument = click.argument(
    "book", default=".", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
)


def config_path(book: Path) -> Path:
    if path := find_config(book):
        return path
    raise click.ClickException(f"{book} is not a book: it has no mkdocs.yml")


def open_book(book: Path, is_check: bool = False) -> OpenBook:
    if opened := open_config(config_path(book), problems := Problems()):
        return opened
    click.echo("\n".join(map(str, problems)), err=not is_check)
    raise SystemExit(1)
