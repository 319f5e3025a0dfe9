"""The commands that read a book: to build, check or preview it, or to run its calculators."""

import re
import time
from pathlib import Path

import click
from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError

from wainwright.book.loader import load_book
from wainwright.book.problems import Problems, short_path
from wainwright.book.tools.terminal import calculate, calculator_list
from wainwright.cli.arguments import book_argument, config_path
from wainwright.errors import UserError
from wainwright.handbook.model import HANDBOOK_PATH
from wainwright.site.plugin import CheckPassed, WainwrightPlugin


@click.command()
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


@click.command()
@book_argument
def check(book: Path) -> None:
    """Report every mistake in the book, and write nothing."""
    config, plugin = _open(book)
    plugin.check_only = True
    try:
        mkdocs_build.build(config)
    except CheckPassed:
        click.echo(f"No problems in {len(plugin.site.book.entries)} entries.")


@click.command()
@book_argument
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
def serve(book: Path, port: int) -> None:
    """Preview the book in a browser as you edit it."""
    click.echo(f"Previewing at http://127.0.0.1:{port}/ until you press Ctrl+C.")
    mkdocs_serve.serve(str(config_path(book)), dev_addr=f"127.0.0.1:{port}")


@click.command()
@click.argument("id", required=False)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON object.")
def calc(id: str | None, inputs: tuple[str, ...], as_json: bool) -> None:
    """Run a calculator of the book in this folder. With no ID, list them.

    A toggle is true or false, a pick is its entry's slug, and a list has commas between its items:

    wainwright calc my-system/my-calculator speed=80 team=mule,pony
    """
    problems = Problems()
    book = load_book(config_path(Path.cwd()).parent, problems)
    if problems:
        raise click.ClickException("\n".join(["the book has problems:", *map(str, problems)]))
    try:
        click.echo(calculate(book, id, inputs, as_json) if id else calculator_list(book))
    except UserError as error:
        raise click.ClickException(str(error)) from None


def _open(book: Path) -> tuple[MkDocsConfig, WainwrightPlugin]:
    path = config_path(book)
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
    config.plugins.on_startup(command="build", dirty=False)
    return config, plugin


COMMANDS = [build, check, serve, calc]
