"""Compiles one input of a calculator."""

from dataclasses import replace
from fractions import Fraction

from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler, named, style_for
from wainwright.book.tools.schema import InputSpec
from wainwright.rules.errors import RuleError
from wainwright.rules.evaluate import evaluate
from wainwright.rules.formula import Names
from wainwright.rules.numbers import read_number
from wainwright.rules.sheet import Input, Option
from wainwright.rules.types import NUMBER, UNKNOWN, Node, Type, Typed
from wainwright.rules.values import Pick, Value, write

LARGEST = "1000000"


def compile_input(
    compiler: Compiler, name: str, spec: InputSpec, names: Names, place: Place
) -> tuple[Input, Typed]:
    """The input, and what its name stands for in later formulas."""
    options, type_ = _options(compiler, spec, place) if spec.pick or spec.choices else ([], Type(spec.type))
    kind = "rows" if spec.rows else "choice" if spec.pick or spec.choices else spec.type
    if spec.many and kind not in ("number", "choice"):
        compiler.fault(place.at("many"), "only numbers, choices and picks can be 'many'")
    type_ = replace(type_, is_list=spec.many)
    low = high = fill = None
    if kind == "number":
        low = _bound(compiler, spec.min or (f"-{LARGEST}" if spec.signed else "0"), names, place.at("min"))
        high = _bound(compiler, spec.max or LARGEST, names, place.at("max"))
    if spec.fill and kind == "text":
        fill = compiler.sentence(spec.fill, names, place.at("fill")).node
    elif spec.fill:
        fill = compiler.formula(spec.fill, names, place.at("fill"), type_).node
    compiled = Input(
        name=name,
        label=compiler.label(spec, name, place),
        type=kind,
        default=_default(spec, kind, options, low),
        style=style_for(spec),
        help=compiler.words(spec.help, place.at("help")),
        fill=fill,
        follows=sorted(used for used in _names_in(fill) if names[used].type.kind == "entry"),
        min=low,
        max=high,
        step=str(spec.step or 1),
        decimals=spec.decimals,
        options=options,
        optional=spec.optional,
        many=spec.many,
        unique=spec.unique,
        fewest=spec.fewest,
        most=spec.most if spec.many or spec.rows else 0,
        when=compiler.condition(spec.when, names, place.at("when")),
        fold=spec.fold,
        hidden=spec.hidden,
        add=spec.add,
        row_label=spec.row_label,
    )
    words = tuple(option.key for option in options) if type_.kind == "text" else ()
    return compiled, replace(named(name, type_, compiled.style), words=words)


def _bound(compiler: Compiler, text: str, names: Names, place: Place) -> Node:
    number = read_number(text)
    return compiler.formula(text, names, place, NUMBER).node if number is None else ["number", str(number)]


def _options(compiler: Compiler, spec: InputSpec, place: Place) -> tuple[list[Option], Type]:
    world = compiler.world
    source = UNKNOWN
    if spec.pick:
        with compiler.problems.caught(place.at("pick")):
            collection = world.book.find(world.book.collections, "collection", spec.pick, world.system_id)
            source = world.picks([entry.id for entry in collection.entries])
    elif isinstance(spec.choices, str):
        source = compiler.formula(spec.choices, {}, place.at("choices"))
    else:
        numbers: list[Value] = [read_number(choice) for choice in spec.choices]
        is_words = None in numbers
        source = Typed(
            world.literal([*spec.choices] if is_words else numbers), Type("text" if is_words else "number")
        )
    try:
        values = evaluate(source.node, {}, world.entries).value
        if (
            not isinstance(values, list)
            or not values
            or None in values
            or source.type.kind in ("dice", "toggle")
        ):
            raise RuleError("there must be a list of numbers, words or entries to choose from")
    except RuleError as error:
        compiler.sound = False
        if source is not UNKNOWN:
            compiler.fault(place, error)
        return [], UNKNOWN.type
    keys = [value.id.partition("/")[2] if isinstance(value, Pick) else str(value) for value in values]
    style = style_for(spec)
    options = [Option(key, write(v, style), world.literal(v)) for key, v in zip(keys, values, strict=True)]
    return options, source.type


def _default(spec: InputSpec, kind: str, options: list[Option], low: Node | None) -> str:
    if spec.default is not None:
        return spec.default if isinstance(spec.default, str) else ",".join(spec.default)
    if spec.optional or spec.many or kind == "text":
        return ""
    if options:
        return options[0].key
    if low and low[0] == "number" and Fraction(low[1]) > 0:
        return str(low[1])
    return "false" if kind == "toggle" else "0"


def _names_in(node: object) -> set[str]:
    if not isinstance(node, list):
        return set()
    return {node[1]} if node[0] == "name" else set().union(*map(_names_in, node))
