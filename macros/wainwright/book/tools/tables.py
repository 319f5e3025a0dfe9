"""Works out every cell of a computed table."""

from wainwright.book.model import Grid
from wainwright.book.problems import Place
from wainwright.book.tools.compiler import Compiler, named, style_for
from wainwright.book.tools.schema import AxisSpec, TableSpec
from wainwright.errors import UserError
from wainwright.rules.evaluate import Cell, evaluate
from wainwright.rules.types import UNKNOWN, Expression
from wainwright.rules.work import spend, work_limit

MAX_CELLS = 5000
CELL_STEPS = 20


def compute_table(compiler: Compiler, spec: TableSpec, place: Place) -> Grid:
    with compiler.problems.caught(place), work_limit("this table"):
        return _grid(compiler, spec, place)
    return Grid([], [])


def _grid(compiler: Compiler, spec: TableSpec, place: Place) -> Grid:
    names: dict[str, Expression] = {}
    rows = _axis(compiler, spec.rows, names, place.at("rows"))
    across = _axis(compiler, spec.across, names, place.at("across")) if spec.across else [Cell(None)]
    values = {
        name: compiler.value(column, names, place.at("columns", name))
        for name, column in spec.columns.items()
    }
    if not values or (spec.across and len(values) > 1):
        compiler.fault(place.at("columns"), "a table needs a column, and with 'across' exactly one")
    if len(rows) * len(across) * len(values) > MAX_CELLS:
        compiler.fault(place, f"the table is past the limit of {MAX_CELLS:,} cells")

    corner = compiler.label(spec.rows, spec.rows.name, place.at("rows"))
    if spec.across:
        heads = [cell.written(style_for(spec.across)) for cell in across]
    else:
        heads = [
            compiler.label(column, name, place.at("columns", name)) for name, column in spec.columns.items()
        ]
    grid = Grid([corner, *heads], [])
    for row in rows if compiler.sound else ():
        texts = [row.written(style_for(spec.rows))]
        for column in across:
            cells = {spec.rows.name: row} | ({spec.across.name: column} if spec.across else {})
            for name, expression in values.items():
                try:
                    texts.append(
                        evaluate(expression.tree, cells, compiler.namespace.entries).written(expression.style)
                    )
                except UserError as error:
                    compiler.fault(place.at("columns", name), f"in the row for {texts[0]}: {error}")
                    return grid
                spend(CELL_STEPS + 3 * expression.size + len(texts[-1]))
        grid.rows.append((row.value, texts))
    return grid


def _axis(compiler: Compiler, spec: AxisSpec, names: dict[str, Expression], place: Place) -> list[Cell]:
    expression = compiler.formula(spec.values, {}, place.at("values"))
    names[spec.name] = named(spec.name, expression.type._replace(is_list=False), style_for(spec))
    try:
        found = evaluate(expression.tree, {}, compiler.namespace.entries)
        if isinstance(found.value, list):
            return [Cell(value, found.house) for value in found.value]
        raise UserError("'values' must give a list, such as [1, 2, 4] or steps(0, 100, 20)")
    except UserError as error:
        if expression is not UNKNOWN:
            compiler.fault(place.at("values"), error)
        return []
