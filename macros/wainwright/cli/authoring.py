"""The commands that write a book's own files."""

import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wainwright.authoring.editor_schemas import FOLDER, editor_settings, schema_files
from wainwright.authoring.new_book import base_of, layer_files, supporting_files
from wainwright.authoring.starters import BLANK_BOOK, WORKFLOW, book_files, shipped_rules
from wainwright.authoring.workflow import OLD_WORKFLOW, refreshed_workflow
from wainwright.book.languages import cldr_name
from wainwright.book.problems import Problems, short_path
from wainwright.cli.arguments import book_argument, config_path, open_book
from wainwright.cli.building import serve
from wainwright.errors import UserError
from wainwright.shipped import SHIPPED_BOOK, SHIPPED_GUIDE, SHIPPED_NAME
from wainwright.site.model import Job
from wainwright.site.publish.transaction import IN_THE_WAY, Content, WriteError, transaction
from wainwright.words import LANGUAGES_FOLDER


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--blank", is_flag=True, help="Start from a small example, not the vehicle handbook.")
@click.option(
    "--extends",
    metavar="BOOK",
    help=f"Hold only your changes to BOOK, which is '{SHIPPED_NAME}' or the folder of another book.",
)
@click.option(
    "--from",
    "notes",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Start from a copy of the Markdown notes in FOLDER, which is never changed.",
)
@click.option(
    "--unmarked",
    type=click.Choice(["public", "private"]),
    help="With --from: what a note is that does not say 'publish: true'.",
)
def new(folder: Path, blank: bool, extends: str | None, notes: Path | None, unmarked: str | None) -> None:
    """Start a book in DIR. No file that is already there is changed."""
    base, report = "", list[str]()
    files: Mapping[str, Content]
    if (notes and (blank or extends is not None)) or (unmarked and not notes):
        raise click.UsageError("--from goes with neither --blank nor --extends, and --unmarked needs --from")
    if notes:
        from wainwright.authoring.notes.book import book_of_notes  # No other command needs its readers.

        try:
            files, report = book_of_notes(notes, folder, unmarked)
        except UserError as error:
            raise click.ClickException(f"{error}\nNothing was written.") from None
    elif extends is None:
        files = book_files(BLANK_BOOK) if blank else shipped_rules()
    elif blank:
        raise click.UsageError("--blank starts a book of its own, and --extends builds on another; give one")
    else:
        try:
            base = base_of(folder, extends)
        except UserError as error:
            raise click.ClickException(str(error)) from None
        files = layer_files(folder, base)
    files = {**files, **supporting_files()}
    _write(folder, files, if_in_the_way="choose another folder")
    for line in report:
        click.echo(line)
    if base.startswith(".."):
        click.echo(
            f"The GitHub Pages workflow will not find {base}, which is outside this book. "
            "To publish with it, copy that book into this one's folder, and change 'extends' in mkdocs.yml."
        )
    click.echo(
        f"Wrote {len(files)} files to {folder}. Preview it with: wainwright serve {shlex.quote(str(folder))}"
    )
    click.echo("To read the author's guide, run: wainwright guide")


@click.command()
@click.option("--port", default=8001, show_default=True, type=click.IntRange(1, 65535))
@click.pass_context
def guide(context: click.Context, port: int) -> None:
    """Read the author's guide in a browser."""
    with TemporaryDirectory() as scratch:
        book = Path(scratch).resolve()
        _write(book, book_files(SHIPPED_BOOK))
        click.echo(f"The guide will be at http://127.0.0.1:{port}/{SHIPPED_GUIDE} in a moment.")
        context.invoke(serve, book=book, port=port)


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.argument("collection")
@click.option("--sheet", metavar="NAME", default="", help="The sheet to read, if several hold data.")
@click.option("--level", type=click.IntRange(1, 6), help="In notes, the level of the entries' headings.")
@click.option("--stats", metavar="HP,Armor", default="", help="In notes, the labels of the figures.")
@click.option("--override", is_flag=True, help="In a layer, change the base's entries of the same names.")
def import_(source: Path, collection: str, sheet: str, level: int | None, stats: str, override: bool) -> None:
    """Turn a sheet, or Markdown notes, into a collection of the book in this folder.

    COLLECTION is system/name, and becomes data/system/name.yml.

    In a CSV, XLSX or ODS sheet, columns called name, summary, text and draft are those keys, and the others
    are stats. A sheet whose first heading is dice, such as d20, is a roll table.

    A folder of notes gives an entry for each note, and one note gives an entry for each ## heading. Notes in
    the book's docs/ move to imported/, and links to them lead to their entries.
    """
    # The readers take a while to load, and no other command needs them.
    from wainwright.authoring.destination import ImportTarget
    from wainwright.authoring.notes.importer import NoteImport
    from wainwright.authoring.notes.note import SUFFIXES
    from wainwright.authoring.spreadsheets.importer import import_sheet

    is_notes = source.is_dir() or source.suffix.lower() in SUFFIXES
    if sheet if is_notes else level or stats:
        raise click.UsageError("--sheet is for a spreadsheet, and --level and --stats are for Markdown notes")
    book, problems = open_book(Path.cwd()), Problems()
    if not (settings := book.settings(Job(is_preview=True), problems)):
        raise click.ClickException("\n".join(["the book has problems:", *map(str, problems)]))
    try:
        to = ImportTarget(collection, settings, override)
        files, replacing, report = (
            NoteImport(source, stats, to, book.excludes).run(level)
            if is_notes
            else import_sheet(source, sheet, to)
        )
    except UserError as error:
        raise click.ClickException(f"{error}\nNothing was written.") from None
    _write(Path.cwd(), files, replacing)
    click.echo(report)


@click.command()
@book_argument
def schemas(book: Path) -> None:
    """Refresh only the JSON Schemas that editors use."""
    config_path(book)
    files = _editor_files(book)
    _write(book, files, replacing=files)
    click.echo(f"Wrote the schemas to {short_path(book / FOLDER)}.")


@click.command()
@book_argument
def refresh(book: Path) -> None:
    """After an upgrade, give the book's workflow and editor files this Wainwright and its libraries."""
    config_path(book)
    files, replacing = refreshed_workflow(book)
    editor_files = _editor_files(book)
    _write(book, files | editor_files, replacing={*replacing, *editor_files})
    if old := next((name for name in files if name.startswith(OLD_WORKFLOW)), None):
        click.echo(f"{WORKFLOW} is new. If you had changed it, copy your changes from {old}.")
    click.echo(
        "The book's workflow and schemas now match this Wainwright. Commit and push to publish with it."
    )


@click.command()
@book_argument
def translate(book: Path) -> None:
    """Write a file of every word that readers see, to translate into the book's language."""
    from wainwright.words.catalogs import starting_file  # The other commands need not load it.

    if not (settings := open_book(book).settings(Job(), problems := Problems())):
        raise click.ClickException("\n".join(["the book has problems:", *map(str, problems)]))
    name = f"{LANGUAGES_FOLDER}/{settings.language}.po"
    text = starting_file(settings.language, cldr_name(settings.language))
    _write(book, {name: text}, if_in_the_way="add to it what `wainwright check` lists")
    click.echo(f"Wrote {short_path(book / name)}. Put your words in the quotes after each msgstr.")


def _editor_files(book: Path) -> dict[str, bytes]:
    """An author's own settings are left alone."""
    return schema_files() | {
        name: text for name, text in editor_settings().items() if not (book / name).exists()
    }


def _write(
    folder: Path, files: Mapping[str, Content], replacing: Iterable[str] = (), if_in_the_way: str = "move it"
) -> None:
    try:
        with transaction(folder) as change:
            change.apply(files, {name for name in replacing if (folder / name).is_file()})
    except WriteError as error:
        path, cause = min(error.causes.items())
        advice = f"; {if_in_the_way}" * (cause == IN_THE_WAY)
        raise click.ClickException(f"{short_path(path)} {cause}{advice}. Nothing was written.") from None


COMMANDS = [new, guide, import_, schemas, refresh, translate]
