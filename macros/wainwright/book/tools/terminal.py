"""Runs a calculator on `name=value` words, and writes its results as text or JSON."""

import json
from collections.abc import Iterable

from wainwright.book.entries.stats import json_value
from wainwright.book.model import Book
from wainwright.book.tools.renames import calculators_by_any_id
from wainwright.errors import UserError
from wainwright.rules.dice import Dice
from wainwright.rules.inputs import neutral_input
from wainwright.rules.numbers import json_number, write_number
from wainwright.rules.renames import current_key
from wainwright.rules.sheet import Sheet
from wainwright.rules.toggles import own_toggles
from wainwright.rules.values import HOUSE_MARK, Value


def calculator_list(book: Book) -> str:
    return "\n".join(
        f"{tool.id}  {tool.name}\n    inputs: {', '.join(spec.name for spec in tool.sheet.inputs)}"
        for tool in book.calculators.values()
        if tool.kind != "tracker"
    )


def calculate(book: Book, id: str, words: Iterable[str], as_json: bool) -> str:
    calculator = book.find(calculators_by_any_id(book), "calculator", id, "")
    typed: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals or name in typed:
            raise UserError(f"'{name}' must be given once, as {name}=value")
        typed[name] = _neutral(calculator.sheet, name, value)
    outcome = calculator.run(typed)
    shown = [(result, outcome.cells[result.name]) for result in calculator.sheet.results if not result.hidden]
    if as_json:
        return json.dumps({result.name: _as_json(cell.value) for result, cell in shown}, ensure_ascii=False)
    lines = [outcome.answer, *outcome.warnings]
    lines += [
        f"  {result.label}: {cell.written(result.style)}{_spread(cell.value)}" for result, cell in shown
    ]
    if any(HOUSE_MARK in line for line in lines):
        lines.append(f"{HOUSE_MARK} Worked out from a house figure, which is not the source's.")
    return "\n".join(filter(None, lines))


def _neutral(sheet: Sheet, key: str, typed: str) -> str:
    """A command is typed in the book's language."""
    spec = current_key(sheet, key)[1]
    text, mark = typed.removesuffix(HOUSE_MARK), HOUSE_MARK * typed.endswith(HOUSE_MARK)
    if spec and spec.type == "toggle":
        return str(own_toggles().get(text.lower(), text)) + mark
    return neutral_input(spec, text) + mark if spec else typed


def _as_json(value: Value) -> object:
    if isinstance(value, Dice):
        return {
            "notation": value.notation,
            "min": value.lowest,
            "max": value.highest,
            "mean": json_number(value.mean),
        }
    if isinstance(value, list):
        return [_as_json(item) if isinstance(item, str) else json_value(item) for item in value]
    return value.replace(HOUSE_MARK, "") if isinstance(value, str) else json_value(value)


def _spread(value: Value) -> str:
    if not isinstance(value, Dice):
        return ""
    return f" ({value.lowest} to {value.highest}, average {write_number(value.mean)})"
