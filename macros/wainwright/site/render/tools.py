"""What the browser is told about a calculator."""

import json
from collections import Counter
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from wainwright.book.model import Calculator

SHORTEST_SHARED = 120


def tool_json(calculator: Calculator) -> Markup:
    """The `Tool` of `browser/scripts/tools/engine/types.js`, as `unpack.js` beside it reads it."""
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
    plain = json.loads(json.dumps(tool, default=vars))
    return htmlsafe_json_dumps(_packed(plain), separators=(",", ":"), ensure_ascii=False)


def _packed(whole: object) -> list[object]:
    """Lists each long part that repeats only once, as shared formulas and routines repeat a lot.

    `{"#": 3}` stands for the part at that index. The whole comes last.
    """
    uses = Counter[str]()
    indexes: dict[str, int] = {}
    parts: list[object] = []

    def count(part: Any) -> None:
        if isinstance(part, dict | list) and len(text := repr(part)) >= SHORTEST_SHARED:
            uses[text] += 1
            if uses[text] == 1:
                for inner in part.values() if isinstance(part, dict) else part:
                    count(inner)

    def pack(part: Any) -> object:
        if not isinstance(part, dict | list) or (text := repr(part)) not in uses:
            return part
        if text not in indexes:
            packed = {k: pack(v) for k, v in part.items()} if isinstance(part, dict) else [*map(pack, part)]
            if uses[text] == 1:
                return packed
            indexes[text] = len(parts)
            parts.append(packed)
        return {"#": indexes[text]}

    count(whole)
    parts.append(pack(whole))
    return parts
