"""What a page holds of a calculator: its worked example, and what the browser is told."""

from collections.abc import Iterator

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from wainwright.book.model import Calculator
from wainwright.rules.sheet import Input, Result


def tool_json(calculator: Calculator) -> Markup:
    """The `Tool` of `browser/scripts/tools/engine/types.js`."""
    send = calculator.send
    tool = {
        "id": calculator.id,
        "name": calculator.name,
        "isTracker": calculator.kind == "tracker",
        "isCard": calculator.own_page and calculator.kind != "tracker",
        "sheet": calculator.sheet,
        "entries": calculator.entries,
        "send": send and vars(send) | {"to": send.to.id},
    }
    return htmlsafe_json_dumps(tool, default=vars, separators=(",", ":"), ensure_ascii=False)


def example_rows(specs: list[Input] | list[Result], tool: Calculator) -> Iterator[tuple[str, Markup]]:
    """The inputs or results of a calculator's worked example, as the rows of a stat block."""
    cells = tool.example.cells if tool.example else {}
    for spec in specs:
        cell = cells.get(spec.name)
        if cell and cell.value is not None and not spec.hidden and not getattr(spec, "rows", None):
            text = cell.written(spec.style)
            classes = "figure figure-short" if len(text) < 16 else "figure"
            yield spec.label, Markup('<span class="{}">{}</span>').format(classes, text)
