"""The macros that pages call.

Each leaves a marker in the page. `embeds` fills the markers in once every page has been read, because a
link can only be written when its target's page is known. So data never passes through Jinja or the page's
Markdown, and cannot be taken for either.
"""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import quote, unquote

# Markdown takes this one tag as a block of its own, even inside an admonition.
MARKER = re.compile(r'<hr data-macro="([^"]*)">')


@dataclass(frozen=True)
class Call:
    macro: str
    name: str
    columns: list[str]
    caption: str

    @staticmethod
    def of(marker: re.Match[str]) -> "Call":
        return Call(*json.loads(unquote(marker[1])))


def _marker(macro: str, name: str = "", columns: Sequence[str] = (), caption: str = "") -> str:
    if not isinstance(name, str):
        raise TypeError(f'{macro}() needs a name in quotes, such as {macro}("my-name")')
    if isinstance(columns, str) or not all(isinstance(column, str) for column in columns):
        raise TypeError('columns must be a list of names in quotes, such as columns=["price", "summary"]')
    return f'<hr data-macro="{quote(json.dumps([macro, name, list(columns), str(caption)]))}">'


def entry(name: str) -> str:
    """One entry in full."""
    return _marker("entry", name)


def collection(name: str) -> str:
    """Every entry of a collection in full, in the order of its file."""
    return _marker("collection", name)


def table(name: str, columns: Sequence[str] = (), caption: str = "") -> str:
    """A collection as a table. A column is a field's name, or `summary`."""
    return _marker("table", name, columns, caption)


def roll_table(name: str, columns: Sequence[str] = (), caption: str = "") -> str:
    """A collection as a table with a die roll for each row."""
    return _marker("roll_table", name, columns, caption)


def calculator(name: str) -> str:
    """A calculator or tracker. One that no page places follows its rule."""
    return _marker("calculator", name)


def calculators(name: str) -> str:
    """A second copy of each of a system's calculators."""
    return _marker("calculators", name)


def computed_table(name: str) -> str:
    """A computed table. One that no page places follows its rule."""
    return _marker("computed_table", name)


def diagram(name: str) -> str:
    """An SVG file beside the page, drawn in the page's colors and with its figures filled in."""
    return _marker("diagram", name)


def systems() -> str:
    """A card for each system."""
    return _marker("systems")


def summary(name: str) -> str:
    """The summary of a system or a collection."""
    return _marker("summary", name)


def contents(name: str) -> str:
    """A list of a system's pages."""
    return _marker("contents", name)


def entry_index() -> str:
    """Every entry from A to Z, with filters."""
    return _marker("entry_index")


def sources() -> str:
    """The credits from every system's `sources`."""
    return _marker("sources")


MACROS: list[Callable[..., str]] = [
    entry,
    collection,
    table,
    roll_table,
    calculator,
    calculators,
    computed_table,
    diagram,
    systems,
    summary,
    contents,
    entry_index,
    sources,
]


class MacrosPlugin(Protocol):
    def macro(self, function: Callable[..., str], /) -> object: ...


def define_env(env: MacrosPlugin) -> None:
    """The hook that mkdocs-macros-plugin calls."""
    for function in MACROS:
        env.macro(function)
