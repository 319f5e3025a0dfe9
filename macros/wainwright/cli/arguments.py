"""The BOOK argument, which most commands take."""

from pathlib import Path

import click

book_argument = click.argument(
    "book", default=".", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
)


def config_path(book: Path) -> Path:
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if (book / name).is_file():
            return book / name
    raise click.ClickException(f"{book} is not a book: it has no mkdocs.yml")
