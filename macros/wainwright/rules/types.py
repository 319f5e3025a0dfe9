"""The type of every part of a formula, so that a wrong one is caught before any input is typed."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from wainwright.errors import UserError
from wainwright.rules.functions import FUNCTIONS, Function
from wainwright.rules.values import Style

Tree = list[Any]
"""A formula as JSON. `speed + 5` is `["call", "+", ["name", "speed"], ["number", "5"]]`."""


@dataclass(frozen=True)
class Type:
    kind: str
    """`number`, `toggle`, `text`, `dice` or `entry`; or `none`, which fits anywhere."""
    is_list: bool = False
    entries: frozenset[str] = frozenset()
    """The ids that an entry could have."""
    unknown: bool = False
    """It comes from a faulty formula or a parameter, so nothing built on it can be checked."""

    def __str__(self) -> str:
        one = {"number": "a number", "toggle": "true or false", "entry": "an entry"}.get(self.kind, self.kind)
        return f"a list (each {one})" if self.is_list else one


@dataclass(frozen=True)
class Expression:
    """A formula, or a part of one, whose type has been checked."""

    tree: Tree
    type: Type
    style: Style = field(default_factory=Style)
    """How to write the value, if the tree is a name or a stat."""
    size: int = 1
    words: tuple[str, ...] = ()
    """All that it can be, if it is a choice among words."""


NONE = Expression(["none"], Type("none"))
UNKNOWN = Expression(["none"], Type("none", unknown=True))
NUMBER, TOGGLE, TEXT = Type("number"), Type("toggle"), Type("text")


def branch(head: list[Any], parts: list[Expression], type: Type) -> Expression:
    return Expression(
        [*head, *(part.tree for part in parts)], type, size=1 + sum(part.size for part in parts)
    )


def expect(found: Expression, wanted: Type, what: str) -> Expression:
    if "none" not in (found.type.kind, wanted.kind) and (found.type.kind, found.type.is_list) != (
        wanted.kind,
        wanted.is_list,
    ):
        hint = "; compare it, as in x > 0" if (found.type.kind, wanted.kind) == ("number", "toggle") else ""
        raise UserError(f"{what} must be {wanted}, not {found.type}{hint}")
    return found


def alike(parts: list[Expression], what: str) -> tuple[list[Expression], Type]:
    """Give parts one kind. A number among dice counts as dice that always roll it."""
    if any(part.type.unknown for part in parts):
        return parts, UNKNOWN.type
    kinds = {part.type.kind for part in parts} - {"none"}
    if kinds == {"number", "dice"}:
        parts, kinds = [_as_dice(part) for part in parts], {"dice"}
    if len(kinds) > 1:
        raise UserError(f"{what} cannot mix {' and '.join(str(Type(kind)) for kind in sorted(kinds))}")
    entries = frozenset[str]().union(*(part.type.entries for part in parts))
    return parts, Type(kinds.pop() if kinds else "none", any(part.type.is_list for part in parts), entries)


def typed_call(name: str, arguments: list[Expression]) -> Expression:
    if any(argument.type.unknown for argument in arguments):
        return UNKNOWN
    overloads = _overloads(name)
    if name == "*" and arguments[1].type.kind == "dice":
        arguments = arguments[::-1]
    for key, function in overloads.items():
        if len(function.takes) == len(arguments) and (fitted := _fit(key, function, arguments)):
            return fitted
    given = " and ".join(str(argument.type) for argument in arguments) or "nothing"
    forms = " or ".join(f"({', '.join(function.takes)})" for function in overloads.values())
    forms = forms.replace("T[]", "list").replace("[]", " list").replace("T", "value")
    if {argument.type.kind for argument in arguments} == {"entry", "text"}:
        raise UserError("an entry is not text; name it with no quotes, and with _ for each hyphen")
    raise UserError(f"'{name}' cannot take {given}; it takes {forms}")


@cache
def _overloads(name: str) -> dict[str, Function]:
    return {key: function for key, function in FUNCTIONS.items() if key.split()[0] == name}


def _fit(key: str, function: Function, arguments: list[Expression]) -> Expression | None:
    pairs = list(zip(arguments, function.takes, strict=True))
    fitted = [_as_dice(argument) if wanted == "dice" else argument for argument, wanted in pairs]
    generic = [argument for argument, wanted in pairs if wanted.startswith("T")]
    kinds = {argument.type.kind for argument in generic} - {"none"}
    if len(kinds) > 1 or (kinds == {"dice"} and key in ("==", "!=", "in", "unique")):
        return None
    maps = function.maps and not function.gives.endswith("[]")
    for argument, wanted in zip(fitted, function.takes, strict=True):
        right_kind = wanted.removesuffix("[]") in ("T", argument.type.kind)
        if argument.type.kind != "none" and not (
            right_kind and (maps or argument.type.is_list == ("[]" in wanted))
        ):
            return None
    gives = (
        alike(generic, key)[1] if function.gives.startswith("T") else Type(function.gives.removesuffix("[]"))
    )
    is_list = "[]" in function.gives or (maps and any(argument.type.is_list for argument in fitted))
    return branch(["call", key], fitted, replace(gives, is_list=is_list))


def _as_dice(part: Expression) -> Expression:
    if part.type.kind != "number":
        return part
    return branch(["call", "dice flat"], [part], Type("dice", part.type.is_list))
