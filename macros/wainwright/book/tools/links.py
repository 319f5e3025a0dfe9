"""Compiles the links that carry one tool's figures to another."""

from wainwright.book.model import Send, full_id
from wainwright.book.problems import Place
from wainwright.book.tools.actions import compile_settings
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.schema import SendSpec
from wainwright.book.tools.sheets import Compiled
from wainwright.errors import UserError, suggest
from wainwright.rules.formula import Names
from wainwright.rules.sheet import Link
from wainwright.rules.types import Tree


def compile_send(
    compiler: Compiler, spec: SendSpec, names: Names, trackers: dict[str, Compiled], place: Place
) -> Send:
    book, system_id = compiler.namespace.book, compiler.namespace.system_id
    tracker = book.find(trackers, "tracker", spec.to, system_id)
    sheets = {rows.name: rows.rows for rows in tracker.sheet.inputs if rows.rows}
    if spec.rows not in sheets:
        raise UserError(f"'{spec.to}' has no rows named '{spec.rows}'{suggest(spec.rows, sheets)}")
    row = Compiled(sheets[spec.rows], tracker.scope.rows[spec.rows])
    return Send(
        label=spec.label,
        to=book.find(book.calculators, "tracker", spec.to, system_id),
        rows=spec.rows,
        when=compiler.condition(spec.when, names, place.at("when")),
        set=_carried(compiler, spec.set, row, names, place.at("set")),
    )


def compile_links(
    compiler: Compiler,
    specs: dict[str, dict[str, str]],
    names: Names,
    calculators: dict[str, Compiled],
    place: Place,
) -> list[Link]:
    """A link to a calculator that is a draft, or that a layer removes, is left out with it."""
    book, system_id = compiler.namespace.book, compiler.namespace.system_id
    absent = {id for _, id in book.absent} - calculators.keys()
    links = []
    for name, formulas in specs.items():
        if (id := full_id(name, system_id)) not in absent:
            with compiler.problems.caught(place.at(name)):
                target = book.find(calculators, "calculator", name, system_id)
                links.append(Link(id, _carried(compiler, formulas, target, names, place.at(name))))
    return links


def _carried(
    compiler: Compiler, formulas: dict[str, str], target: Compiled, names: Names, place: Place
) -> dict[str, Tree]:
    """`none` leaves a figure to its fill or default. For a choice that is optional, it is sent as a blank."""
    trees = compile_settings(compiler, formulas, target.scope.settable, names, place)
    for spec in target.sheet.inputs:
        if spec.name in trees and spec.optional and spec.type == "choice":
            trees[spec.name] = ["call", "default", trees[spec.name], ["text", ""]]
    return trees
