"""The type of every part of a formula, so that a wrong one is caught before any input is typed."""

from functools import lru_cache
from typing import Any, NamedTuple

from wainwright.errors import UserError
from wainwright.rules.functions import FUNCTIONS, Function
from wainwright.rules.values import PLAIN, Style

Tree = list[Any]
"""A formula as JSON. `speed + 5` is `["call", "+", ["name", "speed"], ["number", "5"]]`."""


class Type(NamedTuple):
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


class Expression(NamedTuple):
    """A formula, or a part of one, whose type has been checked."""

    tree: Tree
    type: Type
    style: Style = PLAIN
    """How to write the value, if the tree is a name or a stat."""
    size: int = 1
    words: tuple[str, ...] = ()
    """All that it can be, if it is a choice among words."""


NONE = Expression(["none"], Type("none"))
UNKNOWN = Expression(["none"], Type("none", unknown=True))
NUMBER, TOGGLE, TEXT = Type("number"), Type("toggle"), Type("text")


def branch(head: list[Any], parts: list[Expression], type: Type) -> Expression:
    tree, size = head.copy(), 1
    for part in parts:
        tree.append(part.tree)
        size += part.size
    return Expression(tree, type, PLAIN, size)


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
    shared = _shared_type(tuple([part.type for part in parts]), what)
    return [_as_dice(part) for part in parts] if shared.kind == "dice" else parts, shared


def typed_call(name: str, arguments: list[Expression]) -> Expression:
    if name == "*" and arguments[1].type.kind == "dice" != arguments[0].type.kind:
        arguments = arguments[::-1]
    key, gives = _overload(name, tuple([argument.type for argument in arguments]))
    if not key:
        return UNKNOWN
    if "dice" in (takes := FUNCTIONS[key].takes):
        arguments = [_as_dice(a) if kind == "dice" else a for a, kind in zip(arguments, takes, strict=True)]
    return branch(["call", key], arguments, gives)


@lru_cache(maxsize=1024)
def _shared_type(types: tuple[Type, ...], what: str) -> Type:
    if any(type.unknown for type in types):
        return UNKNOWN.type
    kinds = {type.kind for type in types} - {"none"}
    if kinds == {"number", "dice"}:
        kinds = {"dice"}
    if len(kinds) > 1:
        raise UserError(f"{what} cannot mix {' and '.join(str(Type(kind)) for kind in sorted(kinds))}")
    entries = frozenset[str]().union(*(type.entries for type in types))
    return Type(kinds.pop() if kinds else "none", any(type.is_list for type in types), entries)


@lru_cache(maxsize=1024)
def _overload(name: str, given: tuple[Type, ...]) -> tuple[str, Type]:
    """The key of the function of this name that takes these types, and the type that it gives."""
    if any(type.unknown for type in given):
        return "", UNKNOWN.type
    overloads = {key: function for key, function in FUNCTIONS.items() if key.partition(" ")[0] == name}
    for key, function in overloads.items():
        if len(function.takes) == len(given) and (gives := _fit(key, function, given)):
            return key, gives
    forms = " or ".join(f"({', '.join(function.takes)})" for function in overloads.values())
    forms = forms.replace("T[]", "list").replace("[]", " list").replace("T", "value")
    if {type.kind for type in given} == {"entry", "text"}:
        raise UserError("an entry is not text; name it with no quotes, and with _ for each hyphen")
    raise UserError(f"'{name}' cannot take {' and '.join(map(str, given)) or 'nothing'}; it takes {forms}")


def _fit(key: str, function: Function, given: tuple[Type, ...]) -> Type | None:
    pairs = list(zip(given, function.takes, strict=True))
    generic = tuple(type for type, wanted in pairs if wanted.startswith("T"))
    kinds = {type.kind for type in generic} - {"none"}
    if len(kinds) > 1 or (kinds == {"dice"} and key in ("==", "!=", "in", "unique")):
        return None
    maps = function.maps and not function.gives.endswith("[]")
    for type, wanted in pairs:
        right_kind = wanted.removesuffix("[]") in ("T", type.kind) or (type.kind, wanted) == (
            "number",
            "dice",
        )
        if type.kind != "none" and not (right_kind and (maps or type.is_list == ("[]" in wanted))):
            return None
    kind = function.gives.removesuffix("[]")
    gives = _shared_type(generic, key) if kind == "T" else Type(kind)
    return gives._replace(is_list="[]" in function.gives or (maps and any(type.is_list for type in given)))


def _as_dice(part: Expression) -> Expression:
    if part.type.kind != "number":
        return part
    return branch(["call", "dice flat"], [part], Type("dice", part.type.is_list))
