"""Runs a sheet on typed inputs. `browser/scripts/tools/engine/run.js` is its twin.

Inputs are one flat mapping of text, the same in a command, a link and a saved tracker. Rows are a count,
`crew=2`, and keys such as `crew.1.level`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from wainwright.errors import UserError
from wainwright.rules.evaluate import Cell, Facts, evaluate
from wainwright.rules.inputs import TOGGLE_HINT, checked, read_input
from wainwright.rules.renames import renamed
from wainwright.rules.sheet import Input, Sheet
from wainwright.rules.types import Tree
from wainwright.rules.values import HOUSE_MARK, Value


@dataclass
class Outcome:
    cells: dict[str, Cell]
    errors: dict[str, str] = field(default_factory=dict)
    """By the key of the input or result at fault. With any error there is no answer."""
    answer: str = ""
    warnings: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    """Every input's key, those of rows included, and any former key that was read."""


def run(sheet: Sheet, typed: Mapping[str, str], entries: Mapping[str, Facts]) -> Outcome:
    current, former_keys = renamed(sheet, typed)
    outcome = _run(sheet, current, entries, "", {})
    # A value that was moved to a row that is not there has still not been read.
    if current.keys() <= {*outcome.keys, *typed}:
        outcome.keys += former_keys
    return outcome


def _run(
    sheet: Sheet, typed: Mapping[str, str], entries: Mapping[str, Facts], prefix: str, outer: dict[str, Cell]
) -> Outcome:
    outcome = Outcome(outer)
    cells = outcome.cells
    for spec in sheet.inputs:
        key = prefix + spec.name
        outcome.keys.append(key)
        try:
            cells[spec.name] = _input_cell(spec, typed.get(key), cells, entries)
        except UserError as error:
            outcome.errors[key] = str(error)
            cells[spec.name] = Cell(None)
        # Any that could be read have already joined the list.
        for toggle in (prefix + name for name in spec.former_toggles if prefix + name in typed):
            outcome.keys.append(toggle)
            outcome.errors[toggle] = TOGGLE_HINT
        if spec.rows:
            _run_rows(spec.name, spec.rows, typed, entries, outcome)
    if outcome.errors:
        return outcome
    formulas = {result.name: result.formula for result in sheet.results}
    name = "answer"
    try:
        for name in sheet.order:
            cells[name] = evaluate(formulas[name], cells, entries)
        name = "answer"
        said = [evaluate(tree, cells, entries) for tree in (sheet.answer or ["none"], *sheet.warnings)]
    except UserError as error:
        outcome.errors[prefix + name] = str(error)
        return outcome
    outcome.answer, *warnings = (str(cell.value or "") for cell in said)
    outcome.warnings += filter(None, warnings)
    return outcome


def _input_cell(
    spec: Input, typed: str | None, cells: Mapping[str, Cell], entries: Mapping[str, Facts]
) -> Cell:
    def value_of(tree: Tree) -> Value:
        return evaluate(tree, cells, entries).value

    if spec.when and not value_of(spec.when):
        return Cell(None)
    is_blank_text = spec.type == "text" and not spec.optional and not (typed or "").strip()
    if spec.fill and (typed is None or is_blank_text):
        filled = evaluate(spec.fill, cells, entries)
        if spec.type == "number" and isinstance(filled.value, Fraction):
            checked(spec, filled.value, value_of)
        if filled.value is not None:
            return filled
    text = spec.default if typed is None else typed
    # A figure sent from another tool keeps its mark.
    house = spec.type != "text" and text.endswith(HOUSE_MARK)
    return Cell(read_input(spec, text[:-1] if house else text, value_of), house)


def _run_rows(
    name: str, sheet: Sheet, typed: Mapping[str, str], entries: Mapping[str, Facts], outcome: Outcome
) -> None:
    count = outcome.cells[name].value
    rows = []
    for number in range(1, int(count) + 1 if isinstance(count, Fraction) else 0):
        outer = outcome.cells | {"row": Cell(Fraction(number))}
        rows.append(_run(sheet, typed, entries, f"{name}.{number}.", outer))
        outcome.errors |= rows[-1].errors
        outcome.keys += rows[-1].keys
        outcome.warnings += rows[-1].warnings
    for column in (*(spec.name for spec in sheet.inputs), *sheet.order):
        found = [row.cells.get(column, Cell(None)) for row in rows]
        outcome.cells[f"{name}.{column}"] = Cell([cell.value for cell in found], any(c.house for c in found))
