"""The macros that pages call. Each returns the template that shows it, and that template's variables."""

import posixpath
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Protocol

from wainwright.book.model import Collection
from wainwright.errors import UserError, suggest
from wainwright.site.load.diagrams import read_diagram
from wainwright.site.model import Embed
from wainwright.site.place.calls import MACROS, Caller, block_macro


@block_macro
def entry(caller: Caller, name: str) -> Embed:
    """One entry in full."""
    found = caller.find(caller.book.entries, "entry", name)
    return Embed("entries.html", {"entries": [found]}, shows=[found])


@block_macro
def collection(caller: Caller, name: str) -> Embed:
    """A collection's entries in full."""
    found = caller.find(caller.book.collections, "collection", name).entries
    return Embed("entries.html", {"entries": found}, shows=found)


@block_macro
def table(caller: Caller, name: str, columns: Sequence[str] = (), caption: str = "") -> Embed:
    """A collection as a table. A column is a field's name, or `summary`."""
    found = caller.find(caller.book.collections, "collection", name)
    used = [field for field in found.fields if any(field in entry.stats for entry in found.entries)]
    return _table(found, columns or used or ["summary"], caption, rolls=[])


@block_macro
def roll_table(caller: Caller, name: str, columns: Sequence[str] = (), caption: str = "") -> Embed:
    """A collection as a table with a die roll for each row."""
    found = caller.find(caller.book.collections, "collection", name)
    highs = accumulate(entry.weight for entry in found.entries)
    rolls = [(high - entry.weight + 1, high) for entry, high in zip(found.entries, highs, strict=True)]
    return _table(found, columns or ["summary"], caption, rolls)


@block_macro
def calculator(caller: Caller, name: str) -> Embed:
    """A calculator or tracker. One that no page places follows its rule."""
    tool = caller.find(caller.book.calculators, "calculator", name)
    return Embed("calculator.html", {"tool": tool, "is_copy": False}, shows=[tool])


@block_macro
def calculators(caller: Caller, name: str) -> Embed:
    """A second copy of each of a system's calculators."""
    system = caller.find(caller.book.systems, "system", name)
    tools = [tool for tool in caller.book.calculators.values() if tool.system is system and not tool.own_page]
    return Embed("calculators.html", {"tools": tools})


@block_macro
def computed_table(caller: Caller, name: str) -> Embed:
    """A computed table. One that no page places follows its rule."""
    tool = caller.find(caller.book.tables, "computed table", name)
    return Embed("computed_table.html", {"tool": tool}, shows=[tool])


@block_macro
def diagram(caller: Caller, name: str) -> Embed:
    """An SVG file beside the page, drawn in the page's colors and with its figures filled in."""
    path = caller.site.settings.docs_dir / posixpath.dirname(caller.page.path) / str(name)
    svg, caption = read_diagram(caller.site, path, caller.page.system_id)
    return Embed("diagram.html", {"svg": svg, "caption": caption})


@block_macro
def systems(caller: Caller) -> Embed:
    """A card for each system."""
    return Embed("systems.html")


@block_macro
def summary(caller: Caller, name: str) -> Embed:
    """The summary of a system or a collection."""
    holder = caller.book.systems.get(name) or caller.find(caller.book.collections, "collection", name)
    return Embed("summary.html", {"holder": holder})


@block_macro
def contents(caller: Caller, name: str) -> Embed:
    """A list of a system's pages."""
    return Embed("contents.html", {"system": caller.find(caller.book.systems, "system", name)})


@block_macro
def entry_index(caller: Caller) -> Embed:
    """Every entry from A to Z, with filters."""
    return Embed("entry_index.html")


@block_macro
def sources(caller: Caller) -> Embed:
    """The credits from every system's `sources`."""
    return Embed("sources.html")


def _table(found: Collection, columns: Sequence[str], caption: str, rolls: list[tuple[int, int]]) -> Embed:
    if isinstance(columns, str) or not all(isinstance(column, str) for column in columns):
        raise UserError('columns must be a list of names in quotes, such as columns=["price", "summary"]')
    known = [*found.fields, "summary"]
    for column in columns:
        if column not in known:
            raise UserError(f"'{found.slug}' has no column '{column}'{suggest(column, known)}")
    variables = {"collection": found, "columns": columns, "caption": caption or found.name, "rolls": rolls}
    return Embed("table.html", variables)


class MacrosPlugin(Protocol):
    def macro(self, function: Callable[..., object], name: str, /) -> object: ...


def define_env(env: MacrosPlugin) -> None:
    """The hook that mkdocs-macros-plugin calls."""
    for name, function in MACROS.items():
        env.macro(function, name)
