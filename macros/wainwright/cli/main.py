"""Gathers the commands."""

import click

from wainwright.cli import authoring, building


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


for command in (*authoring.COMMANDS, *building.COMMANDS):
    main.add_command(command)
