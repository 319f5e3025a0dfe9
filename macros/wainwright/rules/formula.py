"""Turns a formula's text into a checked tree. Python's parser reads it, and nothing ever runs it as code."""

import ast
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Protocol

from wainwright.errors import UserError, suggest
from wainwright.rules.evaluate import evaluate
from wainwright.rules.functions import FUNCTIONS, within_limits
from wainwright.rules.notation import with_d
from wainwright.rules.types import (
    NONE,
    NUMBER,
    TEXT,
    TOGGLE,
    Expression,
    Tree,
    alike,
    branch,
    expect,
    typed_call,
)

MAX_LENGTH = 1000
MAX_PARTS = 2000
MAX_DEPTH = 60

OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=", ast.In: "in",
    ast.USub: "-", ast.Not: "not",
}  # fmt: skip
FUNCTION_NAMES = sorted({key.split()[0] for key in FUNCTIONS if key[0].isalpha()} - {"in", "not"})
TRUE, FALSE = Expression(["toggle", True], TOGGLE), Expression(["toggle", False], TOGGLE)
CONSTANTS = {"true": TRUE, "false": FALSE, "none": NONE}

SLIPS = {
    "#": "a formula cannot hold #",
    r"(?<![\w.])[1-9]\d{0,2},\d{3}\b": r"write \g<0> with no comma, or with a space after it",
    r"\b(\d+)[dD](\d+)kh(\d+)\b": r"write \g<0> as highest(dice(\1, \2), \3)",
    r"\b(\d+)[dD](\d+)kl(\d+)\b": r"write \g<0> as lowest(dice(\1, \2), \3)",
    r"\b(\d+)[dD]F\b": r"write \g<0> as dice(\1, 3) - 2 * \1",
    r"\b(\d+)[dD](\d+)\b": r"write \g<0> as dice(\1, \2)",
    r"(?<![\w.])0+([1-9]\d*)": r"write \g<0> as \1",
    r"^ *=": "a formula does not start with =",
    r"(?<![=!<>])=(?!=)": "write == to compare two values",
    r"(\d+) *% *(?:$|[*/+),])": r"write a percentage as \1 / 100",
    r"\b(class|from|with|as|is|try|pass|break|return|global)\b": r"'\1' is a reserved word; rename it",
}
SLIP_PATTERNS = [(re.compile(pattern), mend) for pattern, mend in SLIPS.items()]
QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")

Names = Mapping[str, Expression]
"""What a formula's own names stand for. A column of rows is named `rows.column`."""


@dataclass(frozen=True)
class SharedFormula:
    parameters: list[str]
    text: str


class Namespace(Protocol):
    """What a formula can see of its book."""

    def shared(self, name: str) -> SharedFormula | None: ...

    def lookup(self, words: list[str], own_names: list[str]) -> tuple[Expression, list[str]]:
        """The entry, collection or reading that dotted words start with, and the words left over."""

    def stat(self, subject: Expression, name: str) -> Expression: ...

    def shared_names(self) -> list[str]: ...


def compile_formula(text: str, names: Names, namespace: Namespace) -> Expression:
    return _Compiler(namespace).compile(parse(text), names)


def names_in(text: str) -> set[str]:
    nodes = list(ast.walk(parse(text)))
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    return {node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in called}


def read_call(text: str) -> tuple[str, list[str]]:
    """`advance(speed // 2)` as its name and the formulas of its arguments."""
    match parse(text):
        case ast.Name(id=name):
            return name, []
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return name, [ast.unparse(argument) for argument in arguments]
    raise UserError(f"'{text}' must be a name, or a name and its arguments: advance(30)")


@lru_cache(maxsize=4096)
def parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise UserError(f"the formula is past the limit of {MAX_LENGTH:,} characters; name a part of it")
    neutral = with_d(unquoted := QUOTED.sub("''", text))
    for pattern, mend in SLIP_PATTERNS:
        if slip := pattern.search(neutral):
            raise UserError(slip.expand(mend).replace(slip[0], unquoted[slice(*slip.span())]))
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        raise UserError(f"the formula cannot be read: {cause}") from None


class _Compiler:
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace
        self.visits = 0
        self.depth = 0
        self.expanding: list[str] = []

    def compile(self, node: ast.expr, names: Names) -> Expression:
        self.visits += 1
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UserError(f"the formula is nested past the limit of {MAX_DEPTH} levels")
        typed = self._compile(node, names)
        self.depth -= 1
        if self.visits > MAX_PARTS or typed.size > MAX_PARTS:
            raise UserError(f"with its shared formulas, the formula is past the limit of {MAX_PARTS:,} parts")
        return typed

    def _compile(self, node: ast.expr, names: Names) -> Expression:
        def each(*children: ast.expr) -> list[Expression]:
            return [self.compile(child, names) for child in children]

        match node:
            case ast.Name() | ast.Attribute():
                return self._dotted(node, names)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(name, each(*arguments))
            case ast.Constant(value=bool() | None as value):
                return CONSTANTS[str(value).lower()]
            case ast.Constant(value=int() | float() as value) if abs(value) != float("inf"):
                exact = value if isinstance(value, int) else Fraction(repr(value))
                return Expression(["number", str(within_limits(exact))], NUMBER)
            case ast.Constant(value=str() as value):
                return Expression(["text", value], TEXT)
            case ast.List(elts=items):
                parts, type_ = alike(each(*items), "a list")
                return branch(["list"], parts, type_._replace(is_list=True))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return expect(each(operand)[0], NUMBER, "the value after +")
            case ast.UnaryOp(op=op, operand=operand) if type(op) in OPERATORS:
                return _folded(typed_call(OPERATORS[type(op)], each(operand)))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATORS:
                return typed_call(OPERATORS[type(op)], each(left, right))
            case ast.Compare(ops=ops) if all(type(op) in (*OPERATORS, ast.NotIn) for op in ops):
                sides = each(node.left, *node.comparators)
                return _joined("and", [_compared(op, sides[i : i + 2]) for i, op in enumerate(ops)])
            case ast.BoolOp(op=op, values=values):
                return _joined("and" if isinstance(op, ast.And) else "or", each(*values))
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return choose(*each(test, body, otherwise))
        hint = "; write a power as **" if isinstance(getattr(node, "op", None), ast.BitXor) else ""
        hint += "; a decimal has a point, as in 1.5" * isinstance(node, ast.Tuple)
        raise UserError(f"a formula cannot use '{ast.unparse(node)[:60]}'{hint}")

    def _dotted(self, node: ast.expr, names: Names) -> Expression:
        words: list[str] = []
        while isinstance(node, ast.Attribute):
            words.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name):
            subject = self.compile(node, names)
        elif words and f"{node.id}.{words[0]}" in names:
            subject = names[f"{node.id}.{words.pop(0)}"]
        elif node.id in names or node.id in CONSTANTS:
            subject = names.get(node.id) or CONSTANTS[node.id]
        elif self.namespace.shared(node.id):
            subject = self._call(node.id, [])
        else:
            subject, words = self.namespace.lookup([node.id, *words], list(names))
        return reduce(self.namespace.stat, words, subject)

    def _call(self, name: str, arguments: list[Expression]) -> Expression:
        if shared := self.namespace.shared(name):
            return self._expand(name, shared, arguments)
        if name not in FUNCTION_NAMES:
            raise UserError(
                f"unknown function '{name}'{suggest(name, FUNCTION_NAMES + self.namespace.shared_names())}"
            )
        if name in ("min", "max") and len(arguments) > 2:
            return reduce(lambda a, b: typed_call(name, [a, b]), arguments)
        return typed_call(name, arguments)

    def _expand(self, name: str, shared: SharedFormula, arguments: list[Expression]) -> Expression:
        """A shared formula is written out where it is used, so that the working can show all of it."""
        if name in self.expanding:
            raise UserError(f"these formulas form a cycle: {' -> '.join([*self.expanding, name])}")
        if len(arguments) != len(shared.parameters):
            raise UserError(f"'{name}' takes ({', '.join(shared.parameters)}), but is given {len(arguments)}")
        self.expanding.append(name)
        typed = self.compile(parse(shared.text), dict(zip(shared.parameters, arguments, strict=True)))
        self.expanding.pop()
        return typed


def choose(condition: Expression, then: Expression, otherwise: Expression) -> Expression:
    branches, type_ = alike([then, otherwise], "the two sides of if and else")
    for side in branches:
        expect(side, type_, "each side of if and else")
    if expect(condition, TOGGLE, "the condition").tree in (TRUE.tree, FALSE.tree):
        chosen = branches[0 if condition.tree == TRUE.tree else 1]
        return Expression(chosen.tree, type_, size=chosen.size)
    return branch(["if"], [condition, *branches], type_)


def _compared(op: ast.cmpop, sides: list[Expression]) -> Expression:
    for choice, other in (sides, sides[::-1]):
        for word in _texts(other.tree) if choice.words else ():
            if word.lower() not in map(str.lower, choice.words):
                raise UserError(f"'{word}' is not one of the choices{suggest(word, choice.words)}")
    if isinstance(op, ast.NotIn):
        return _folded(typed_call("not", [_folded(typed_call("in", sides))]))
    return _folded(typed_call(OPERATORS[type(op)], sides))


def _texts(tree: Tree) -> list[str]:
    """The words of a text, or of a list of nothing but texts."""
    items = tree[1:] if tree[0] == "list" else [tree]
    return [item[1] for item in items] if all(item[0] == "text" for item in items) else []


def _folded(test: Expression) -> Expression:
    """A test of fixed words, such as a ruling's reading, is settled now, and so stays out of the working."""
    match test.tree:
        case ["call", _, *sides] if test.type == TOGGLE and all(s[0] == "toggle" or _texts(s) for s in sides):
            return TRUE if evaluate(test.tree, {}, {}).value else FALSE
    return test


def _joined(word: str, parts: list[Expression]) -> Expression:
    if len(parts) == 1:
        return parts[0]
    settles, leaves_open = (FALSE, TRUE) if word == "and" else (TRUE, FALSE)
    trees = [expect(part, TOGGLE, f"each side of '{word}'").tree for part in parts]
    if settles.tree in trees:
        return settles
    parts = [part for part in parts if part.tree != leaves_open.tree]
    return branch([word], parts, TOGGLE) if parts else leaves_open
