"""Compiles a tracker's buttons. Only the browser runs them."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler, named
from wainwright.book.tools.inputs import compile_input
from wainwright.book.tools.namespace import read_signature
from wainwright.book.tools.renames import check_former_names
from wainwright.book.tools.schema import ActionSpec, InputSpec, RollSpec, StepSpec, UpgradeSpec
from wainwright.errors import UserError, suggest
from wainwright.rules.formula import Names, read_call
from wainwright.rules.sheet import Action, Input, Roll, Step
from wainwright.rules.types import Expression, Tree, Type

MAX_ROUTINE_STEPS = 2000
MAX_ROUTINE_DEPTH = 10
PAST_LIMIT = f"the routines are past the limit of {MAX_ROUTINE_STEPS:,} steps, or {MAX_ROUTINE_DEPTH} deep"


@dataclass(frozen=True)
class Routine:
    parameters: list[str]
    steps: list[StepSpec]
    place: Place


@dataclass(frozen=True)
class Scope:
    """What the steps of one sheet, or of one of its rows, can read and change."""

    names: dict[str, Expression]
    settable: dict[str, Type]
    rows: "dict[str, Scope]"
    is_row: bool
    routines: dict[str, Routine]
    running: tuple[str, ...] = ()
    """The routines that these steps are inside."""
    written_out: dict[Hashable, tuple[list[Step], int]] = field(default_factory=dict)
    """The steps of each routine that has been called, and how many they count as."""
    changed: set[str] = field(default_factory=set)
    """The inputs that any step sets."""


def read_routines(compiler: Compiler, specs: dict[str, list[StepSpec]], place: Place) -> dict[str, Routine]:
    routines = {}
    for key, steps in specs.items():
        with compiler.problems.caught(place.at(key)):
            name, parameters = read_signature(key)
            if name in routines:
                raise UserError(f"there is already a routine named '{name}'")
            routines[name] = Routine(parameters, steps, place.at(key))
    return routines


def compile_action(compiler: Compiler, name: str, spec: ActionSpec, scope: Scope, place: Place) -> Action:
    when = compiler.condition(spec.when, scope.names, place.at("when"))
    enabled = compiler.condition(spec.enabled, scope.names, place.at("enabled"))
    compiler.citations(spec.see, place.at("see"))
    steps = _steps(compiler, spec.steps, scope, {}, place.at("steps"))
    if spec.auto and not spec.when:
        compiler.fault(place.at("auto"), "a button that presses itself needs a 'when'")
    label = compiler.words(spec.label, place.at("label"))
    if spec.on_send and scope.is_row:
        compiler.fault(place.at("on_send"), "only a tracker's own button can have 'on_send', and not a row's")
    why_not = compiler.sentence(spec.why_not, scope.names, place.at("why_not")).tree if spec.why_not else None
    return Action(name, label, steps, when, enabled, spec.main, spec.fold, spec.auto, spec.on_send, why_not)


def compile_upgrade(compiler: Compiler, spec: UpgradeSpec, scope: Scope, place: Place) -> list[Step]:
    local: dict[str, Expression] = {}
    retired = _questions(compiler, spec.retired, scope, local, place.at("retired"))
    return [Step(ask=retired), *_steps(compiler, spec.steps, scope, local, place.at("steps"))]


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
    compiler.routine_steps += len(specs) if scope.running else 0
    return [_step(compiler, spec, scope, known, place.at(index)) for index, spec in enumerate(specs)]


def _declare(
    compiler: Compiler, name: str, value: Expression, scope: Scope, local: dict[str, Expression], place: Place
) -> None:
    if name in scope.names:
        compiler.fault(place, f"'{name}' is already an input or a result; choose another name")
    local[name] = named(name, value.type, value.style)


def _questions(
    compiler: Compiler, specs: dict[str, InputSpec], scope: Scope, local: dict[str, Expression], place: Place
) -> list[Input]:
    check_former_names(compiler, specs, place)
    questions = []
    for name, spec in specs.items():
        if spec.rows:
            compiler.fault(place.at(name), "a question cannot have rows")
        if spec.resets:
            compiler.fault(place.at(name, "resets"), "a question cannot reset other inputs")
        if spec.other_row and not scope.is_row:
            compiler.fault(place.at(name, "other_row"), "only a row's button can ask for another row")
        asked, expression = compile_input(compiler, name, spec, local | scope.names, place.at(name))
        questions.append(asked)
        _declare(compiler, name, expression, scope, local, place.at(name))
    return questions


def _step(
    compiler: Compiler, spec: StepSpec, scope: Scope, local: dict[str, Expression], place: Place
) -> Step:
    def names() -> Names:
        return local | scope.names

    when = compiler.condition(spec.when, names(), place.at("when"))
    ask = _questions(compiler, spec.ask, scope, local, place.at("ask")) if spec.ask else []
    roll = _roll(compiler, spec.roll, scope, local, place.at("roll")) if spec.roll else None
    let = {}
    for name, text in spec.let.items():
        expression = compiler.formula(text, names(), place.at("let", name))
        let[name] = expression.tree
        _declare(compiler, name, expression, scope, local, place.at("let", name))
    settings = compile_settings(compiler, spec.set, scope.settable, names(), place.at("set"))
    scope.changed.update(settings)
    for key, rows in (("add", spec.add), ("each", spec.each)):
        if rows and rows not in scope.rows:
            compiler.fault(place.at(key), f"there are no rows named '{rows}'{suggest(rows, scope.rows)}")
    if spec.remove and not scope.is_row:
        compiler.fault(place.at("remove"), "only a row can be removed")
    say = compiler.sentence(spec.say, names(), place.at("say")).tree if spec.say else None
    inner = replace(scope.rows[spec.each], running=scope.running) if spec.each in scope.rows else scope
    steps = _steps(compiler, spec.steps, inner, local, place.at("steps"))
    if spec.do:
        with compiler.problems.caught(place.at("do")):
            if spec.each:
                raise UserError("to run a routine on each row, put 'do' in the steps under 'each'")
            steps.insert(0, _call(compiler, spec.do, scope, names(), place.at("do")))
    if spec.each and spec.as_long_as:
        compiler.fault(place.at("as_long_as"), "a step cannot have both 'each' and 'as_long_as'")
    as_long_as = compiler.condition(spec.as_long_as, names(), place.at("as_long_as"))
    return Step(when, ask, roll, let, settings, spec.add, say, spec.remove, spec.each, as_long_as, steps)


def _roll(
    compiler: Compiler, spec: RollSpec, scope: Scope, local: dict[str, Expression], place: Place
) -> Roll:
    label = compiler.sentence(spec.label, local | scope.names, place.at("label"))
    dice = compiler.formula(spec.dice, local | scope.names, place.at("dice"))
    if dice.type.kind not in ("dice", "none"):
        compiler.fault(place.at("dice"), f"'dice' must be dice, not {dice.type}")
    _declare(compiler, spec.name, named(spec.name, Type("number", dice.type.is_list)), scope, local, place)
    again = compiler.condition(spec.again, local | scope.names, place.at("again"))
    return Roll(spec.name, label.tree, dice.tree, again)


def _call(compiler: Compiler, text: str, scope: Scope, names: Names, place: Place) -> Step:
    """A routine is written out where it is used. It sees its arguments and the sheet, and no other names."""
    name, arguments = read_call(text)
    if not (routine := scope.routines.get(name)):
        raise UserError(f"unknown routine '{name}'{suggest(name, scope.routines)}")
    running = (*scope.running, name)
    if name in scope.running:
        raise UserError(f"these routines form a cycle: {' -> '.join(running)}")
    if len(arguments) != len(routine.parameters):
        raise UserError(f"'{name}' takes ({', '.join(routine.parameters)}), but is given {len(arguments)}")
    if len(running) > MAX_ROUTINE_DEPTH or compiler.routine_steps > MAX_ROUTINE_STEPS:
        raise UserError(PAST_LIMIT)
    let, local = {}, {}
    for parameter, argument in zip(routine.parameters, arguments, strict=True):
        if parameter in scope.names:
            compiler.fault(
                routine.place, f"'{parameter}' is already an input or a result; choose another name"
            )
        # Kept under the routine's name, so that one argument cannot hide a name that the next one uses.
        key, value = f"{name}.{parameter}", compiler.formula(argument, names, place)
        let[key], local[parameter] = value.tree, named(key, value.type, value.style)
    use = (name, len(running), *((value.type, value.style) for value in local.values()))
    before = compiler.routine_steps
    if use not in scope.written_out:
        steps = _steps(compiler, routine.steps, replace(scope, running=running), local, routine.place)
        scope.written_out[use] = steps, compiler.routine_steps - before
    steps, count = scope.written_out[use]
    compiler.routine_steps = before + count
    if compiler.routine_steps > MAX_ROUTINE_STEPS:
        raise UserError(PAST_LIMIT)
    return Step(let=let, steps=steps)
