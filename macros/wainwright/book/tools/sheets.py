"""Compiles a sheet: its inputs in order, its results in any order, then its words and buttons."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

from wainwright.book.problems import Place
from wainwright.book.tools.actions import Scope, compile_action, compile_upgrade, read_routines
from wainwright.book.tools.compiler import Compiler, named
from wainwright.book.tools.inputs import compile_input
from wainwright.book.tools.pictures import compile_track, with_pictures
from wainwright.book.tools.renames import check_former_names, former_tool_ids
from wainwright.book.tools.schema import CalculatorSpec, ResultSpec, SheetSpec
from wainwright.errors import UserError, suggest
from wainwright.rules.formula import Names, names_in
from wainwright.rules.sentence import formulas_in
from wainwright.rules.sheet import Result, Sheet
from wainwright.rules.types import NUMBER, UNKNOWN, Expression

MAX_NAMES = 200


@dataclass(frozen=True)
class Compiled:
    sheet: Sheet
    scope: Scope


def compile_sheet(
    compiler: Compiler, spec: SheetSpec, place: Place, outer: Names | None = None, rows_name: str = ""
) -> Compiled:
    """A row's sheet is given the names that it can see from outside itself, and the name of its rows."""
    if len(spec.inputs) + len(spec.results) > MAX_NAMES:
        compiler.fault(place, f"this is past the limit of {MAX_NAMES} inputs and results")
        spec = SheetSpec()
    routines = read_routines(compiler, spec.routines, place.at("routines"))
    scope = Scope(dict(outer or {}), settable={}, rows={}, is_row=outer is not None, routines=routines)
    if scope.is_row:
        scope.rows[rows_name] = scope
    elif spec.track:
        compiler.fault(place.at("track"), "only rows can have a track, so put it under 'rows'")
    check_former_names(compiler, spec.inputs, place.at("inputs"))
    names = scope.names
    inputs = []
    for name, input_spec in spec.inputs.items():
        at = place.at("inputs", name)
        compiled, names[name] = compile_input(compiler, name, input_spec, names, at)
        if input_spec.other_row:
            compiler.fault(at.at("other_row"), "only a row's button can ask for another row")
        if not input_spec.rows:
            scope.settable[name] = names[name].type
        elif scope.is_row:
            compiler.fault(at.at("rows"), "a row cannot have rows of its own")
        else:
            row = compile_sheet(
                compiler, input_spec.rows, at.at("rows"), names | {"row": named("row", NUMBER)}, name
            )
            compiled, scope.rows[name] = replace(compiled, rows=row.sheet), row.scope
            names |= dict(_columns(name, input_spec.rows, row.scope.names))
        inputs.append(compiled)

    for one in inputs:
        others = scope.settable.keys() - {one.name}
        for name in sorted(set(one.resets) - others):
            message = f"there is no other input '{name}' to reset{suggest(name, others)}"
            compiler.fault(place.at("inputs", one.name, "resets"), message)
    for name in spec.results.keys() & spec.inputs.keys():
        compiler.fault(place.at("results", name), f"'{name}' is both an input and a result; rename one")
    order = _order(compiler, spec.results, place.at("results"))
    names |= {name: UNKNOWN for name in spec.results if name not in order}
    results = {
        name: _result(compiler, name, spec.results[name], names, place.at("results", name)) for name in order
    }

    sheet = Sheet(
        inputs=inputs,
        results=[
            with_pictures(compiler, results[name], result, names, place.at("results", name))
            for name, result in spec.results.items()
            if name in results
        ],
        order=order,
        answer=compiler.sentence(spec.answer, names, place.at("answer")).tree if spec.answer else None,
        warnings=[
            compiler.case(case, names, place.at("warnings", i)).tree for i, case in enumerate(spec.warnings)
        ],
        actions=[
            compile_action(compiler, n, a, scope, place.at("actions", n)) for n, a in spec.actions.items()
        ],
        formerly=former_tool_ids(compiler, spec.formerly, place) if isinstance(spec, CalculatorSpec) else [],
        track=compile_track(compiler, spec.track, names, place.at("track")) if spec.track else None,
        upgrade=compile_upgrade(compiler, spec.upgrade, scope, place.at("upgrade")) if spec.upgrade else [],
    )
    compiler.citations(spec.see, place.at("see"))
    return Compiled(sheet if scope.is_row else _with_running_totals(sheet, spec, scope), scope)


def _with_running_totals(sheet: Sheet, spec: SheetSpec, scope: Scope) -> Sheet:
    """This comes last, since the tool's own buttons may set the inputs of its rows."""
    inputs = []
    for one in sheet.inputs:
        own = spec.inputs[one.name]
        if one.rows and own.rows:
            one = replace(one, rows=_with_running_totals(one.rows, own.rows, scope.rows[one.name]))
        elif own.running is None and one.name in scope.changed:
            one = replace(one, running=one.type == "number" and not (own.many or own.signed))
        inputs.append(one)
    return replace(sheet, inputs=inputs)


def _columns(name: str, row: SheetSpec, row_names: Names) -> Iterator[tuple[str, Expression]]:
    for column in (*row.inputs, *row.results):
        cell = row_names[column]
        if not cell.type.is_list:
            yield f"{name}.{column}", named(f"{name}.{column}", cell.type._replace(is_list=True), cell.style)


def _result(
    compiler: Compiler, name: str, spec: ResultSpec, names: dict[str, Expression], place: Place
) -> Result:
    since = len(compiler.namespace.asked)
    expression = compiler.value(spec, names, place)
    names[name] = named(name, expression.type, expression.style)
    see = compiler.citations(spec.see, place.at("see"), since)
    label = compiler.label(spec, name, place)
    return Result(name, label, expression.tree, expression.style, see, spec.hidden, spec.fold, spec.main)


def _order(compiler: Compiler, results: dict[str, ResultSpec], place: Place) -> list[str]:
    """Results in a cycle are reported and left out."""
    uses = {name: _names_used(spec) for name, spec in results.items()}
    while True:
        try:
            return list(
                TopologicalSorter({n: sorted(used & set(uses)) for n, used in uses.items()}).static_order()
            )
        except CycleError as error:
            cycle = error.args[1][::-1]
            compiler.fault(place.at(cycle[0], "formula"), f"these results form a cycle: {' -> '.join(cycle)}")
            uses = {name: used for name, used in uses.items() if name not in cycle}


def _names_used(spec: ResultSpec) -> set[str]:
    cases = [("", spec.say)] if isinstance(spec.say, str) else [(case.when, case.say) for case in spec.say]
    used = set()
    for text in (spec.formula, *(formula for when, say in cases for formula in (when, *formulas_in(say)))):
        with suppress(UserError):  # Compiling it reports the fault.
            used |= names_in(text)
    return used
