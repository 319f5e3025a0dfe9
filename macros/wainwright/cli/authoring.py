"""The commands that write a book's own files."""

import shlex
from pathlib import Path

import click

from wainwright.authoring.editor_schemas import FOLDER, editor_settings, schema_files
from wainwright.authoring.install_source import UNKNOWN_SOURCE
from wainwright.authoring.new_book import in_the_way, new_book_files
from wainwright.book.problems import short_path
from wainwright.cli.arguments import book_argument, config_path
from wainwright.site.publish.site_folder import write_files


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--blank", is_flag=True, help="Start from a small example, not the vehicle handbook.")
def new(folder: Path, blank: bool) -> None:
    """Start a book in DIR. No file that is already there is changed."""
    files = new_book_files(blank)
    if taken := in_the_way(folder, files):
        raise click.ClickException(
            f"{taken[0]} already exists, so nothing was written; choose another folder"
        )
    write_files(folder, files)
    if files["requirements.txt"] == UNKNOWN_SOURCE:
        click.echo(
            f"To publish with GitHub Pages, first name Wainwright's address in {folder / 'requirements.txt'}."
        )
    click.echo(
        f"Wrote {len(files)} files to {folder}. Preview it with: wainwright serve {shlex.quote(str(folder))}"
    )


@click.command()
@book_argument
def schemas(book: Path) -> None:
    """Refresh the JSON Schemas that editors use, as after an upgrade."""
    config_path(book)
    settings = {name: text for name, text in editor_settings().items() if not (book / name).exists()}
    write_files(book, schema_files() | settings)
    click.echo(f"Wrote the schemas to {short_path(book / FOLDER)}.")


COMMANDS = [new, schemas]
