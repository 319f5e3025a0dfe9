"""What the browser is told about a calculator."""

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from wainwright.book.model import Calculator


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
