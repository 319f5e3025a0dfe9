"""Where calculators and computed tables go, and what the browser is told about them."""

from collections import defaultdict

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from wainwright.book.model import Calculator, Entry, Tool, full_id
from wainwright.site.macros import MARKER, Call
from wainwright.site.model import Site

Followers = dict[Entry, list[Tool]]


def followers_of_rules(site: Site) -> Followers:
    """The tools that no page places by name, under the entries that they follow."""
    calls = [(Call.of(marker), page) for page in site.pages for marker in MARKER.finditer(page.html)]
    placed = {(call.macro, full_id(call.name, page.system_id)) for call, page in calls}
    followers: Followers = defaultdict(list)
    tools: dict[str, list[Tool]] = {
        "calculator": list(site.book.calculators.values()),
        "computed_table": list(site.book.tables.values()),
    }
    for macro, some_tools in tools.items():
        for tool in some_tools:
            has_own_page = isinstance(tool, Calculator) and tool.own_page
            if tool.rule and (has_own_page or (macro, tool.id) not in placed):
                followers[tool.rule].append(tool)
    return followers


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
