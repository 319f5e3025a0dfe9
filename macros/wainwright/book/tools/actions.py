"""Compiles a tracker's buttons. Only the browser runs them."""

from dataclasses import dataclass, replace

from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler, named
from wainwright.book.tools.inputs import compile_input
from wainwright.book.tools.schema import ActionSpec, RollSpec, StepSpec
from wainwright.errors import suggest
from wainwright.rules.formula import Names
from wainwright.rules.sheet import Action, Roll, Step
from wainwright.rules.types import NUMBER, Expression, Tree, Type


@dataclass(frozen=True)
class Scope:
    """What the steps of one sheet, or of one of its rows, can read and change."""

    names: dict[str, Expression]
    settable: dict[str, Type]
    rows: "dict[str, Scope]"
    is_row: bool


def compile_action(compiler: Compiler, name: str, spec: ActionSpec, scope: Scope, place: Place) -> Action:
    when = compiler.condition(spec.when, scope.names, place.at("when"))
    enabled = compiler.condition(spec.enabled, scope.names, place.at("enabled"))
    compiler.citations(spec.see, place.at("see"))
    steps = _steps(compiler, spec.steps, scope, {}, place.at("steps"))
    return Action(name, compiler.words(spec.label, place.at("label")), steps, when, enabled, spec.main)


def compile_settings(
    compiler: Compiler, formulas: dict[str, str], settable: dict[str, Type], names: Names, place: Place
) -> dict[str, Tree]:
    for name in formulas.keys() - settable.keys():
        compiler.fault(place.at(name), f"there is no input '{name}' to set{suggest(name, settable)}")
    return {
        n: compiler.formula(text, names, place.at(n), settable.get(n)).tree for n, text in formulas.items()
    }


def _steps(compiler: Compiler, specs: list[StepSpec], scope: Scope, local: Names, place: Place) -> list[Step]:
    """A step's names last until the end of its list."""
    known = dict(local)
    return [_step(compiler, spec, scope, known, place.at(index)) for index, spec in enumerate(specs)]


def _step(
    compiler: Compiler, spec: StepSpec, scope: Scope, local: dict[str, Expression], place: Place
) -> Step:
    def declare(name: str, expression: Expression, at: Place) -> None:
        if name in scope.names:
            compiler.fault(at, f"'{name}' is already an input or a result; choose another name")
        local[name] = named(name, expression.type, expression.style)

    def names() -> Names:
        return local | scope.names

    step = Step(when=compiler.condition(spec.when, names(), place.at("when")), remove=spec.remove)
    for name, input_spec in spec.ask.items():
        if input_spec.rows:
            compiler.fault(place.at("ask", name), "a question cannot have rows")
        asked, expression = compile_input(compiler, name, input_spec, names(), place.at("ask", name))
        step.ask.append(asked)
        declare(name, expression, place.at("ask", name))
    if spec.roll:
        before = names()
        declare(spec.roll.name, named(spec.roll.name, NUMBER), place.at("roll"))
        step = replace(step, roll=_roll(compiler, spec.roll, before, names(), place.at("roll")))
    for name, text in spec.let.items():
        expression = compiler.formula(text, names(), place.at("let", name))
        step.let[name] = expression.tree
        declare(name, expression, place.at("let", name))
    step.set.update(compile_settings(compiler, spec.set, scope.settable, names(), place.at("set")))
    for key, rows in (("add", spec.add), ("each", spec.each)):
        if rows and rows not in scope.rows:
            compiler.fault(place.at(key), f"there are no rows named '{rows}'{suggest(rows, scope.rows)}")
    if spec.remove and not scope.is_row:
        compiler.fault(place.at("remove"), "only a row can be removed")
    say = compiler.sentence(spec.say, names(), place.at("say")).tree if spec.say else None
    steps = _steps(compiler, spec.steps, scope.rows.get(spec.each, scope), local, place.at("steps"))
    return replace(step, add=spec.add, say=say, each=spec.each, steps=steps)


def _roll(compiler: Compiler, spec: RollSpec, before: Names, after: Names, place: Place) -> Roll:
    return Roll(
        name=spec.name,
        label=compiler.sentence(spec.label, before, place.at("label")).tree,
        dice=compiler.formula(spec.dice, before, place.at("dice"), Type("dice")).tree,
        again=compiler.condition(spec.again, after, place.at("again")),
    )
