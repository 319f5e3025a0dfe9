"""The commands that read a book: to build, check or preview it, or to run its calculators."""

import time
from pathlib import Path

import click

from wainwright.book.problems import Problems, short_path
from wainwright.book.tools.terminal import calculate, calculator_list
from wainwright.cli.arguments import book_argument, open_book
from wainwright.errors import UserError
from wainwright.site.data import load_data
from wainwright.site.model import Job
from wainwright.words import current_words

pdf_option = click.option("--no-pdf", is_flag=True, help="Leave out the PDFs, and every link to them.")


@click.command()
@book_argument
@pdf_option
def build(book: Path, no_pdf: bool) -> None:
    """Check the book, then write its site and handbook."""
    start = time.monotonic()
    plugin = open_book(book).build(Job(with_pdfs=not no_pdf, shows_progress=True))
    entries, pages = len(plugin.site.book.entries), len(plugin.site.pages)
    written = f"{entries:,} {'entry' if entries == 1 else 'entries'} on {pages:,} page{'s' * (pages != 1)}"
    pdfs = len(plugin.printing.page_counts)
    written += "" if no_pdf else f", and {pdfs} PDF{'s' * (pdfs > 1)},"
    click.echo(f"Wrote {written} to {short_path(plugin.site_dir)} in {time.monotonic() - start:.1f} s.")


@click.command()
@book_argument
@pdf_option
def check(book: Path, no_pdf: bool) -> None:
    """Report every mistake in the book, and write nothing."""
    plugin = open_book(book, is_check=True).build(Job(is_check=True, with_pdfs=not no_pdf))
    if lacking := current_words().still_english:
        click.echo("These words are still English:" + "".join(f"\n  {message}" for message in lacking))
        click.echo(
            f"That is {len(lacking):,} of them. To get a file to translate them in, run: wainwright translate"
        )
    click.echo(f"No problems in {len(plugin.site.book.entries):,} entries.")


@click.command()
@book_argument
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
def serve(book: Path, port: int) -> None:
    """Preview the book in a browser as you edit it."""
    opened = open_book(book)
    click.echo(f"Previewing at http://127.0.0.1:{port}/ until you press Ctrl+C.")
    opened.serve(f"127.0.0.1:{port}")


@click.command()
@click.argument("id", required=False)
@click.argument("inputs", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON object.")
def calc(id: str | None, inputs: tuple[str, ...], as_json: bool) -> None:
    """Run a calculator of the book in this folder. With no ID, list them.

    A toggle is true or false, a pick is its entry's slug, and a list has commas between its items:

    wainwright calc my-system/my-calculator speed=80 team=mule,pony
    """
    settings = open_book(Path.cwd()).settings(Job(), problems := Problems())
    book = settings and load_data(settings, problems)
    if problems or not book:
        raise click.ClickException("\n".join(["the book has problems:", *map(str, problems)]))
    try:
        click.echo(calculate(book, id, inputs, as_json) if id else calculator_list(book))
    except UserError as error:
        raise click.ClickException(str(error)) from None


COMMANDS = [build, check, serve, calc]
