"""The macros that pages call. A block macro returns the template that shows it, and its variables."""

from collections.abc import Callable, Sequence
from typing import Protocol, cast
from urllib.parse import quote as quote_url

from wainwright.book.entries.queries import select
from wainwright.book.entries.roll_tables import table_of_weights
from wainwright.book.model import Collection, Entry, Ruling
from wainwright.book.tools.renames import calculators_by_any_id
from wainwright.errors import UserError, suggest
from wainwright.html.addresses import find_file, path_from_root
from wainwright.rules.values import HOUSE_MARK
from wainwright.rules.work import work_limit
from wainwright.site.model import Embed
from wainwright.site.place.calls import MACROS, Caller, LeftOutError, block_macro, data_macro
from wainwright.site.place.diagrams import read_diagram
from wainwright.site.place.parts import parts_of
from wainwright.site.place.plain_pages import has_entry_pages
from wainwright.site.views.entries import EntryView, FigureView, OutcomeView, RulingView, SystemView
from wainwright.site.views.shielding import restore


@data_macro
def entries(caller: Caller, name: str, where: str = "", sort: str = "") -> list[EntryView]:
    """A collection's entries, to loop over."""
    try:
        _, found = _selected(caller, name, where, sort)
    except LeftOutError:
        return []
    return [EntryView(each, caller.site, caller.page.system_id) for each in found]


@data_macro
def all_systems(caller: Caller) -> list[SystemView]:
    """The book's systems, to loop over."""
    return [SystemView(system, caller.book) for system in caller.book.systems.values()]


@data_macro
def ruling(caller: Caller, name: str) -> RulingView:
    """A ruling, with the reading that holds."""
    found = caller.need(caller.book.kinds()["ruling"], "ruling", name)
    return RulingView(cast(Ruling, found), caller.book)


@data_macro
def calc(caller: Caller, name: str, /, **inputs: object) -> OutcomeView:
    """A calculator's answer and results for these inputs."""
    tool = caller.need(calculators_by_any_id(caller.book), "calculator", name)
    with work_limit("this calculation"):
        outcome = tool.run({key: _as_typed(value, caller) for key, value in inputs.items()})
    return OutcomeView(tool, outcome, caller.site, caller.page.system_id)


@block_macro
def entry(caller: Caller, name: str) -> Embed:
    """One entry in full."""
    found = caller.find(caller.book.entries, "entry", name)
    return Embed("entries.html", shows=[found])


@block_macro
def quote(caller: Caller, name: str) -> Embed:
    """An entry again, with a link to its home."""
    shown = caller.need(caller.book.entries, "entry", name)
    return Embed("entry_frame.html", {"shown": shown, "is_quote": True})


@block_macro
def collection(caller: Caller, name: str, where: str = "", sort: str = "") -> Embed:
    """A collection's entries in full or, if each has a page of its own, the table that leads to them."""
    whole, found = _selected(caller, name, where, sort)
    if whole.page_per_entry or (caller.page.is_plain and has_entry_pages(whole)):
        variables = {"collection": whole, "rows": found, "columns": (), "caption": whole.name}
        return Embed("entry_list.html", {**variables, "is_optional": True}, [*found], is_list=True)
    return Embed("entries.html", {"collection": whole}, [*found])


@block_macro
def table(
    caller: Caller, name: str, columns: Sequence[str] = (), caption: str = "", where: str = "", sort: str = ""
) -> Embed:
    """A collection as a table. A column is a field's name, or `summary`, and "all" asks for every field."""
    whole, rows = _selected(caller, name, where, sort)
    columns = [*whole.fields] if columns == "all" else columns
    _check_columns(whole, columns)
    variables = {"collection": whole, "rows": rows, "columns": columns, "caption": caption or whole.name}
    if caller.page.path == f"{whole.id}.md" and not where and has_entry_pages(whole):
        # The page stands where the plain one would, so it takes over the list.
        return Embed("entry_list.html", {**variables, "is_optional": False}, [*rows], is_list=True)
    return Embed("table.html" if rows else "empty_table.html", variables)


@block_macro
def roll_table(caller: Caller, name: str, columns: Sequence[str] = (), caption: str = "") -> Embed:
    """A collection as a table with a die roll for each row."""
    whole, rows = _selected(caller, name)
    _check_columns(whole, columns)
    variables = {"collection": whole, "columns": columns or ["summary"], "caption": caption or whole.name}
    return Embed("roll_table.html", {**variables, "rows": rows, "table": table_of_weights(whole)})


@block_macro
def calculator(caller: Caller, name: str) -> Embed:
    """A calculator or tracker. One that no page places follows its rule."""
    tool = caller.find(calculators_by_any_id(caller.book), "calculator", name)
    return Embed("calculator.html", {"tool": tool, "is_copy": False}, shows=[tool])


@block_macro
def calculators(caller: Caller, name: str) -> Embed:
    """A second copy of each of a system's calculators."""
    system = caller.find(caller.book.systems, "system", name)
    tools = [tool for tool in caller.book.calculators.values() if tool.system is system and not tool.own_page]
    caller.mention(*tools)
    return Embed("calculators.html", {"tools": tools})


@block_macro
def computed_table(caller: Caller, name: str) -> Embed:
    """A computed table. One that no page places follows its rule."""
    tool = caller.find(caller.book.tables, "computed table", name)
    return Embed("computed_table.html", {"tool": tool}, shows=[tool])


@block_macro
def diagram(caller: Caller, name: str) -> Embed:
    """An SVG file beside the page, drawn in the page's colors and with its figures filled in."""
    path = find_file(caller.site.settings.docs_dirs, path_from_root(quote_url(str(name)), caller.page.path))
    return Embed("diagram.html", read_diagram(caller, path))


@block_macro
def systems(caller: Caller) -> Embed:
    """A card for each system."""
    return Embed("systems.html")


@block_macro
def front_page(caller: Caller) -> Embed:
    """The book's cover and description, and a way into each of its parts."""
    cover, folders = caller.site.settings.cover, caller.site.settings.docs_dirs
    paths = (cover.relative_to(each).as_posix() for each in folders if cover and cover.is_relative_to(each))
    return Embed("front_page.html", {"parts_of": parts_of, "cover": next(paths, "")})


@block_macro
def summary(caller: Caller, name: str) -> Embed:
    """The summary of a system or a collection."""
    book = caller.book
    if name in book.systems or ("system", name) in book.absent:
        return Embed("summary.html", {"holder": caller.find(book.systems, "system", name)})
    return Embed("summary.html", {"holder": _selected(caller, name)[0]})


@block_macro
def contents(caller: Caller, name: str) -> Embed:
    """A list of a system's pages."""
    return Embed("contents.html", {"system": caller.find(caller.book.systems, "system", name)})


@block_macro
def pdfs(caller: Caller, name: str = "") -> Embed:
    """Every PDF with its page count, or those of one system."""
    system_id = name and caller.find(caller.book.systems, "system", name).id
    return Embed("pdf_slot.html", {"system_id": system_id})


@block_macro
def house_rules(caller: Caller) -> Embed:
    """Every difference between a layer and the book that it extends."""
    return Embed("house_rules.html")


@block_macro
def entry_index(caller: Caller) -> Embed:
    """Every entry, page and heading from A to Z, with filters."""
    return Embed("index_slot.html")


@block_macro
def sources(caller: Caller) -> Embed:
    """The credits from every system's `sources`."""
    return Embed("sources.html")


def _check_columns(collection: Collection, columns: Sequence[str]) -> None:
    if not isinstance(columns, list | tuple) or not all(isinstance(column, str) for column in columns):
        raise UserError('columns must be a list of names in quotes, such as columns=["price", "summary"]')
    known = [*collection.fields, "summary"]
    for column in columns:
        if column not in known:
            raise UserError(f"'{collection.slug}' has no column '{column}'{suggest(column, known)}")


def _selected(caller: Caller, name: str, where: str = "", sort: str = "") -> tuple[Collection, list[Entry]]:
    whole = caller.find(caller.book.collections, "collection", name)
    if not whole.entries:  # They may all be drafts, and then even its name is private.
        raise LeftOutError
    if not (isinstance(where, str) and isinstance(sort, str)):
        raise UserError('where and sort go in quotes, such as where="price < 500", sort="-price"')
    return whole, select(caller.book, whole, restore(where), sort)


def _as_typed(value: object, caller: Caller) -> str:
    """A Jinja value, as a reader would type it into a calculator. A house figure keeps its mark."""
    match value:
        case FigureView():
            return _as_typed(value.value, caller) + HOUSE_MARK * (
                value.house and not isinstance(value.value, str)
            )
        case EntryView():
            return value.slug
        case list() | tuple():
            return ",".join(_as_typed(item, caller) for item in value)
        case str():
            return caller.book.entries[value].slug if value in caller.book.entries else restore(value)
        case float():
            return f"{value:.9f}"
    return "" if value is None else str(value)


class MacrosPlugin(Protocol):
    def macro(self, function: Callable[..., object], name: str, /) -> object: ...


def define_env(env: MacrosPlugin) -> None:
    """The hook that mkdocs-macros-plugin calls."""
    for name, function in MACROS.items():
        env.macro(function, name)
