"""Compiles one input of a calculator."""

import re
from fractions import Fraction

from wainwright.book.entries.figures import neutral_setting
from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler, named, style_for
from wainwright.book.tools.renames import former_keys
from wainwright.book.tools.schema import InputSpec
from wainwright.errors import UserError
from wainwright.rules.evaluate import evaluate
from wainwright.rules.formula import Names
from wainwright.rules.numbers import read_number
from wainwright.rules.sheet import Input, Option
from wainwright.rules.toggles import own_toggles
from wainwright.rules.types import NUMBER, UNKNOWN, Expression, Tree, Type
from wainwright.rules.values import HOUSE_MARK, Pick, Value, write

LARGEST = "1000000"


def compile_input(
    compiler: Compiler, name: str, spec: InputSpec, names: Names, place: Place
) -> tuple[Input, Expression]:
    """The input, and what its name stands for in later formulas."""
    spec = _with_neutral_numbers(compiler, spec, place)
    options, type_ = _options(compiler, spec, place) if spec.pick or spec.choices else ([], Type(spec.type))
    kind = "rows" if spec.rows else "choice" if spec.pick or spec.choices or spec.other_row else spec.type
    if spec.many and kind not in ("number", "choice"):
        compiler.fault(place.at("many"), "only numbers, choices and picks can be 'many'")
    if spec.running and (kind != "number" or spec.many):
        compiler.fault(place.at("running"), "only a single number can be a running total")
    if spec.max_typed and kind != "number":
        compiler.fault(place.at("max_typed"), "only a number can have a 'max_typed'")
    type_ = type_._replace(is_list=spec.many)
    low = high = fill = None
    if kind == "number":
        low = _bound(compiler, spec.min or (f"-{LARGEST}" if spec.signed else "0"), names, place.at("min"))
        high = _bound(compiler, spec.max or LARGEST, names, place.at("max"))
    if spec.fill and kind == "text":
        fill = compiler.sentence(spec.fill, names, place.at("fill")).tree
    elif spec.fill:
        fill = compiler.formula(spec.fill, names, place.at("fill"), type_).tree
    if spec.house and kind in ("text", "rows"):
        compiler.fault(place.at("house"), "a text or a list of rows cannot be a house figure")
    if spec.only and not spec.other_row:
        compiler.fault(place.at("only"), "'only' goes with 'other_row'")
    default = _default(spec, kind, options, low)
    compiled = Input(
        name=name,
        label=compiler.label(spec, name, place),
        type=kind,
        default=default.removesuffix(HOUSE_MARK) + HOUSE_MARK if spec.house else default,
        style=style_for(spec),
        help=compiler.words(spec.help, place.at("help")),
        fill=fill,
        min=low,
        max=high,
        max_typed=_bound(compiler, spec.max_typed, names, place.at("max_typed")) if spec.max_typed else None,
        step=str(spec.step or 1),
        decimals=spec.decimals,
        running=bool(spec.running),
        options=options,
        other_row=spec.other_row,
        only=compiler.condition(spec.only, names, place.at("only")),
        resets=spec.resets,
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
        formerly=spec.formerly,
        former_toggles=spec.former_toggles,
    )
    words = tuple(option.key for option in options) if type_.kind == "text" else ()
    return compiled, named(name, type_, compiled.style)._replace(words=words)


def _with_neutral_numbers(compiler: Compiler, spec: InputSpec, place: Place) -> InputSpec:
    """An author may type `default: 1,5` or `default: ja`, which a link could not hold."""

    def neutral(typed: str | list[str] | None, key: str) -> str | list[str] | None:
        if isinstance(typed, list):
            return [str(neutral(item, key)) for item in typed]
        if typed and spec.type == "toggle":
            return str(own_toggles().get(typed.lower(), typed)).lower()
        if typed and spec.type == "number":
            try:
                return neutral_setting(typed, place.at(key).language)
            except UserError as error:
                compiler.fault(place.at(key), f"'{key}' {error}")
        return typed

    keys = spec.model_fields_set & {"default", "min", "max", "choices"}
    if isinstance(spec.choices, list) and not all(
        re.fullmatch(r"[\d.,/+−-]+", each) for each in spec.choices
    ):
        return spec
    return spec.model_copy(update={key: neutral(getattr(spec, key), key) for key in keys})


def _bound(compiler: Compiler, text: str, names: Names, place: Place) -> Tree:
    number = read_number(text)
    return compiler.formula(text, names, place, NUMBER).tree if number is None else ["number", str(number)]


def _options(compiler: Compiler, spec: InputSpec, place: Place) -> tuple[list[Option], Type]:
    namespace = compiler.namespace
    source = UNKNOWN
    if spec.pick:
        with compiler.problems.caught(place.at("pick")):
            collection = namespace.book.find(
                namespace.book.collections, "collection", spec.pick, namespace.system_id
            )
            source = namespace.picks([entry.id for entry in collection.entries])
    elif isinstance(spec.choices, str):
        source = compiler.formula(spec.choices, {}, place.at("choices"))
    else:
        numbers: list[Value] = [read_number(choice) for choice in spec.choices]
        is_words = None in numbers
        source = Expression(
            namespace.literal([*spec.choices] if is_words else numbers),
            Type("text" if is_words else "number"),
        )
    try:
        values = evaluate(source.tree, {}, namespace.entries).value
        if (
            not isinstance(values, list)
            or not (values or spec.many or spec.optional)
            or None in values
            or source.type.kind in ("dice", "toggle")
        ):
            raise UserError("there must be a list of numbers, words or entries to choose from")
    except UserError as error:
        compiler.sound = False
        if source is not UNKNOWN:
            compiler.fault(place, error)
        return [], UNKNOWN.type
    keys = [value.id.partition("/")[2] if isinstance(value, Pick) else str(value) for value in values]
    style = style_for(spec)
    choices = zip(keys, values, former_keys(namespace.book, values, keys), strict=True)
    options = [Option(key, write(v, style), namespace.literal(v), former) for key, v, former in choices]
    return options, source.type


def _default(spec: InputSpec, kind: str, options: list[Option], low: Tree | None) -> str:
    number = read_number(spec.default) if isinstance(spec.default, str) else None
    if number is not None and any(option.value == ["number", str(number)] for option in options):
        return str(number)  # The key of the choice 1.5 is 3/2.
    if spec.default is not None:
        comma = ", " if kind == "number" else ","
        return spec.default if isinstance(spec.default, str) else comma.join(spec.default)
    if spec.optional or spec.many or kind == "text":
        return ""
    if options:
        return options[0].key
    if low and low[0] == "number" and Fraction(low[1]) > 0:
        return str(low[1])
    return "false" if kind == "toggle" else "0"
