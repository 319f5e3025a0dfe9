"""The `wainwright` command."""

import re
import shlex
import time
from pathlib import Path

import click
from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError

from wainwright.authoring.editor_schemas import FOLDER, editor_settings, schema_files
from wainwright.authoring.install_source import UNKNOWN_SOURCE
from wainwright.authoring.new_book import in_the_way, new_book_files
from wainwright.book.loader import load_book
from wainwright.book.problems import Problems, short_path
from wainwright.book.tools.terminal import calculate, calculator_list
from wainwright.handbook.model import HANDBOOK_PATH
from wainwright.rules.errors import RuleError
from wainwright.site.plugin import CheckPassed, WainwrightPlugin
from wainwright.site.publishing import write_files

book_argument = click.argument(
    "book", default=".", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:  # A full disk, a read-only folder or a port in use is no fault of the code.
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wainwright")
def main() -> None:
    """Turn game rules written in YAML into a site and a PDF handbook.

    A BOOK is a folder with mkdocs.yml, docs/ and data/. It defaults to the current folder.
    """


@main.command()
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


@main.command()
@book_argument
def schemas(book: Path) -> None:
    """Refresh the JSON Schemas that editors use, as after an upgrade."""
    _config_path(book)
    settings = {name: text for name, text in editor_settings().items() if not (book / name).exists()}
    write_files(book, schema_files() | settings)
    click.echo(f"Wrote the schemas to {short_path(book / FOLDER)}.")


@main.command()
@book_argument
def build(book: Path) -> None:
    """Check the book, then write its site and handbook."""
    start = time.monotonic()
    config, plugin = _open(book)
    plugin.show_progress = True
    mkdocs_build.build(config)
    site = plugin.site
    written = f"{len(site.book.entries):,} entries on {len(site.pages)} pages, and {HANDBOOK_PATH},"
    click.echo(f"Wrote {written} to {short_path(plugin.site_dir)} in {time.monotonic() - start:.1f} s.")


@main.command()
@book_argument
def check(book: Path) -> None:
    """Report every mistake in the book, and write nothing."""
    config, plugin = _open(book)
    plugin.check_only = True
    try:
        mkdocs_build.build(config)
    except CheckPassed:
        click.echo(f"No problems in {len(plugin.site.book.entries)} entries.")


@main.command()
@book_argument
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
def serve(book: Path, port: int) -> None:
    """Preview the book in a browser as you edit it."""
    click.echo(f"Previewing at http://127.0.0.1:{port}/ until you press Ctrl+C.")
    mkdocs_serve.serve(str(_config_path(book)), dev_addr=f"127.0.0.1:{port}")


@main.command()
@click.argument("id", required=False)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON object.")
def calc(id: str | None, inputs: tuple[str, ...], as_json: bool) -> None:
    """Run a calculator of the book in this folder. With no ID, list them.

    A toggle is true or false, a pick is its entry's slug, and a list has commas between its items:

    wainwright calc my-system/my-calculator speed=80 team=mule,pony
    """
    problems = Problems()
    book = load_book(_config_path(Path.cwd()).parent, problems)
    if problems:
        raise click.ClickException("\n".join(["the book has problems:", *map(str, problems)]))
    try:
        click.echo(calculate(book, id, inputs, as_json) if id else calculator_list(book))
    except RuleError as error:
        raise click.ClickException(str(error)) from None


def _config_path(book: Path) -> Path:
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if (book / name).is_file():
            return book / name
    raise click.ClickException(f"{book} is not a book: it has no mkdocs.yml")


def _open(book: Path) -> tuple[MkDocsConfig, WainwrightPlugin]:
    path = _config_path(book)
    try:
        config = load_config(str(path))
    except ConfigurationError as error:
        line = re.search(r"line (\d+), column \d+\s*$", error.message)
        click.echo(
            f"{short_path(path)}:{line[1] if line else 1}: {' '.join(error.message.split())}", err=True
        )
        raise SystemExit(1) from None
    plugin = config.plugins.get("wainwright")
    if not isinstance(plugin, WainwrightPlugin):
        raise click.ClickException(f"{short_path(path)}:1: add 'wainwright' to its plugins")
    return config, plugin
