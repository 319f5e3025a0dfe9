"""The former names of tools, inputs and choices. None may be in use, or it would take another's values."""

from wainwright.book.entries.ids import former_id
from wainwright.book.model import Book, Calculator, full_id
from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler
from wainwright.book.tools.schema import InputSpec
from wainwright.rules.values import Pick, Value


def calculators_by_any_id(book: Book) -> dict[str, Calculator]:
    """Each calculator and tracker, under its id and its former ids."""
    former = {id: tool for tool in book.calculators.values() for id in tool.sheet.formerly}
    return former | book.calculators


def former_tool_ids(compiler: Compiler, names: list[str], place: Place) -> list[str]:
    system_id = compiler.namespace.system_id
    own_id, ids = full_id(str(place.keys[-1]), system_id), []
    for index, name in enumerate(names):
        with compiler.problems.caught(place.at("formerly", index)):
            ids.append(former_id(name, system_id))
    taken = calculators_by_any_id(compiler.namespace.book)
    for id in (own_id, *ids):
        if id in taken:
            compiler.fault(place.at("formerly"), f"the id '{id}' already leads to '{taken[id].id}'")
    if own_id in ids:
        compiler.fault(place.at("formerly"), f"'{own_id}' is this tool's id, so it cannot be a former one")
    return ids


def check_former_names(compiler: Compiler, inputs: dict[str, InputSpec], place: Place) -> None:
    holders = {name: name for name in inputs}
    for name, spec in inputs.items():
        for key, olds in (("formerly", spec.formerly), ("former_toggles", spec.former_toggles)):
            for old in olds:
                if old in holders:
                    compiler.fault(place.at(name, key), f"the name '{old}' already leads to '{holders[old]}'")
                holders[old] = name
        if spec.former_toggles and not (spec.many and spec.unique and (spec.pick or spec.choices)):
            needs = "a list of choices, with 'many' and 'unique'"
            compiler.fault(place.at(name, "former_toggles"), f"'former_toggles' needs {needs}")


def former_keys(book: Book, values: list[Value], keys: list[str]) -> list[list[str]]:
    """For each choice, the old slugs that stand for it."""
    slugs: dict[str, list[str]] = {}
    for old_id, entry in book.former_ids.items():
        if (slug := old_id.partition("/")[2].lower()) not in keys:
            slugs.setdefault(entry.id, []).append(slug)
    return [slugs.get(value.id, []) if isinstance(value, Pick) else [] for value in values]
