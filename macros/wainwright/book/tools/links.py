"""Compiles the links that carry one tool's figures to another.

A link to a tool that is a draft, or that a layer removes, is left out with it.
"""

from wainwright.book.model import Book, Send, full_id
from wainwright.book.problems import Place
from wainwright.book.tools.actions import compile_settings
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.schema import SendSpec
from wainwright.book.tools.sheets import Compiled
from wainwright.errors import UserError, suggest
from wainwright.rules.sheet import ToolLink
from wainwright.rules.types import Tree


def compile_send(
    compiler: Compiler, spec: SendSpec, source: Compiled, trackers: dict[str, Compiled], place: Place
) -> Send | None:
    book, system_id = compiler.namespace.book, compiler.namespace.system_id
    id = full_id(spec.to, system_id)
    if _is_absent(book, id):
        return None
    tracker = book.find(trackers, "tracker", spec.to, system_id)
    sheets = {rows.name: rows.rows for rows in tracker.sheet.inputs if rows.rows}
    if spec.rows and spec.rows not in sheets:
        if _is_replaced(book, id, place):
            return None
        raise UserError(f"'{spec.to}' has no rows named '{spec.rows}'{suggest(spec.rows, sheets)}")
    target = Compiled(sheets[spec.rows], tracker.scope.rows[spec.rows]) if spec.rows else tracker
    tracker.sheet.received.extend(f"{spec.rows}.{name}" if spec.rows else name for name in spec.set)
    return Send(
        label=spec.label,
        to=book.calculators[id],
        rows=spec.rows or "",
        when=compiler.condition(spec.when, source.scope.names, place.at("when")),
        set=_carried(compiler, spec.set, source, id, target, place.at("set")),
    )


def compile_links(
    compiler: Compiler,
    specs: dict[str, dict[str, str]],
    source: Compiled,
    calculators: dict[str, Compiled],
    place: Place,
) -> list[ToolLink]:
    book, system_id = compiler.namespace.book, compiler.namespace.system_id
    links = []
    for name, formulas in specs.items():
        if not _is_absent(book, id := full_id(name, system_id)):
            with compiler.problems.caught(place.at(name)):
                target = book.find(calculators, "calculator", name, system_id)
                links.append(ToolLink(id, _carried(compiler, formulas, source, id, target, place.at(name))))
    return links


def _is_absent(book: Book, id: str) -> bool:
    return id not in book.calculators and any(id == absent for _, absent in book.absent)


def _is_replaced(book: Book, id: str, link: Place) -> bool:
    """Whether the link is a base's, and its tool is from another book. The author cannot mend such a link."""
    folder = link.path.parent
    return folder != book.calculators[id].place.path.parent and folder.parent != book.root / "data"


def _carried(
    compiler: Compiler, formulas: dict[str, str], source: Compiled, id: str, target: Compiled, place: Place
) -> dict[str, Tree]:
    """`none` leaves a figure to its fill or default.

    An optional one is sent as a blank instead, if it is a choice or if it is what the reader left blank here.
    """
    names = source.scope.names
    if _is_replaced(compiler.namespace.book, id, place):
        # The tool tells the reader of each value that it has no input for.
        trees = {name: compiler.formula(text, names, place.at(name)).tree for name, text in formulas.items()}
    else:
        trees = compile_settings(compiler, formulas, target.scope.settable, names, place)
    blankable = [["name", spec.name] for spec in source.sheet.inputs if spec.optional]
    for spec in target.sheet.inputs:
        if spec.name in trees and spec.optional and (spec.type == "choice" or trees[spec.name] in blankable):
            trees[spec.name] = ["call", "default", trees[spec.name], ["text", ""]]
    return trees
